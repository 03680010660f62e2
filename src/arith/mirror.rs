//! Putting the points of a segment in order without computing anything.

use super::Point;

/// Flips the axes so that a segment rises in both. Then the order of points is the order along it.
#[derive(Clone, Copy)]
pub(crate) struct Mirror([f64; 2]);

impl Mirror {
    #[inline(always)]
    pub(crate) fn for_segment([a, b]: [Point; 2]) -> Self {
        Self([1.0_f64.copysign(b.x - a.x), 1.0_f64.copysign(b.y - a.y)])
    }

    /// Its own inverse, bit for bit.
    #[inline(always)]
    pub(crate) fn apply(self, point: Point) -> Point {
        Point { x: point.x * self.0[0], y: point.y * self.0[1] }
    }
}
