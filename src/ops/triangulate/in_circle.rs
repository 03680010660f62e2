//! The circle test is a parameter, because a face in space measures circles along its own plane.

use crate::Point;

/// Whether the fourth point is strictly inside the circle through the first three, which run
/// counter-clockwise. It must be exact for some affine image of the plane.
pub(crate) trait InCircle: Fn([Point; 4]) -> bool + Copy {}

impl<F: Fn([Point; 4]) -> bool + Copy> InCircle for F {}
