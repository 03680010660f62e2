//! One path of a drawing, in its final place.

use alloc::vec::Vec;

use crate::arith::vector3::Vector;
use crate::{Geometry, PartKind, Point, Result};

/// A path of straight edges, with at least one point.
pub(crate) struct Path {
    pub(crate) points: Vec<Vector>,
    pub(crate) closed: bool,
    /// How far its ends may be from where the drawing means them; zero if they are as written.
    pub(crate) reach: f64,
    /// The same for its edges, which stand for curves or were rounded.
    pub(crate) slack: f64,
}

impl Path {
    pub(crate) fn is_level(&self) -> bool {
        self.points.iter().all(|point| point[2] == self.points[0][2])
    }
}

/// Adds a part, with heights only if it leaves the xy plane.
pub(super) fn push(geometry: &mut Geometry, kind: PartKind, points: &[Vector]) -> Result<()> {
    if points.iter().all(|point| point[2] == 0.0) {
        geometry.push(kind, points.iter().map(from_above))
    } else {
        geometry.push_z(kind, points.iter().copied())
    }
}

pub(super) fn from_above(&[x, y, _]: &Vector) -> [f64; 2] {
    [x, y]
}

/// The nearest finite point, for the corner of a box.
pub(super) fn clamped([x, y]: [f64; 2]) -> Point {
    Point::finite(x.clamp(f64::MIN, f64::MAX), y.clamp(f64::MIN, f64::MAX))
}
