//! The circle test is a parameter, because a face in space measures circles along its own plane.

use crate::Point;
use crate::arith::incircle::circle_side;

/// Whether the fourth point is strictly inside the circle through the first three, which run
/// counter-clockwise. It must be exact for some affine image of the plane.
pub(crate) trait InCircle: Fn([Point; 4]) -> bool + Copy {}

impl<F: Fn([Point; 4]) -> bool + Copy> InCircle for F {}

/// The test in the xy plane.
#[inline(always)]
pub(super) fn is_in_circle([a, b, c, d]: [Point; 4]) -> bool {
    circle_side(a, b, c, d) > 0.0
}
