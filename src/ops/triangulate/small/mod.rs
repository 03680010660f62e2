//! Small rings that stand alone, as most faces of a solid do. For them the sweep's setup would cost
//! more than its work. Each way here proves the ring simple as it goes, or else changes nothing.

mod fan;
mod scans;

use super::triangles::Triangles;
use crate::{Fill, Point};

/// Past this, a fan's triangles are needlessly thin, and the scans are slower than the sweep.
const MOST_VERTICES: usize = 32;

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

#[derive(Clone, Copy)]
struct SmallRing<'a> {
    points: &'a [Point],
    first: u32,
    fill: Fill,
}

/// A way round a ring.
#[derive(Clone, Copy)]
struct Walk {
    start: usize,
    forward: bool,
}

impl SmallRing<'_> {
    /// The vertex that is some steps along a walk, up to once round.
    #[inline(always)]
    fn after(self, steps: usize, Walk { start, forward }: Walk) -> usize {
        let count = self.points.len();
        let unwrapped = start + if forward { steps } else { count - steps };
        unwrapped.checked_sub(count).unwrap_or(unwrapped)
    }

    /// Whether the fill rule covers the ring, given a walk that is counter-clockwise.
    #[inline(always)]
    fn is_covered(self, walk: Walk) -> bool {
        self.fill != if walk.forward { Fill::Negative } else { Fill::Positive }
    }
}
