//! Small rings that stand alone, as most faces of a solid do. For them the sweep's setup would cost
//! more than its work. Each way here proves the ring simple as it goes, or else changes nothing.

mod fan;
mod ring;
mod scans;

use self::ring::{MOST_VERTICES, SmallRing};
use super::triangles::Triangles;
use crate::{Fill, Point};

/// Triangulates a ring whose vertices are numbered from `first`, if it is small and easy. Returns
/// whether it is.
#[inline]
pub(super) fn try_clip(
    points: &[Point],
    first: u32,
    fill: Fill,
    triangles: &mut Triangles,
) -> bool {
    let ring = SmallRing { points, first, fill };
    (3..=MOST_VERTICES).contains(&points.len())
        && (ring.try_fan(triangles) || ring.try_scans(triangles))
}
