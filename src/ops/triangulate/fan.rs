//! Small rings that one of their vertices sees whole: most faces of a solid, and every simple quadrangle.
//!
//! If the triangles from that vertex to the other edges all turn one way, and together by less than
//! a full circle, then they do not overlap. That proves the ring simple, so it needs no sweep.

use super::triangles::{Side, Triangles};
use crate::arith::orient::side;
use crate::{Fill, Point};

/// Past this, a fan's triangles are needlessly thin, and the sweep's fixed cost no longer matters.
const MOST_VERTICES: usize = 32;

/// Triangulates a ring whose vertices are numbered from `first`, if it is seen whole from its first
/// vertex or from the one that blocks that view. Returns whether it is.
#[inline]
pub(super) fn try_fan(ring: &[Point], first: usize, fill: Fill, triangles: &mut Triangles) -> bool {
    if !(3..=MOST_VERTICES).contains(&ring.len()) {
        return false;
    }
    let Ok((hub, forward)) = sees_all(ring, 0).or_else(|hider| sees_all(ring, hider)) else {
        return false;
    };
    if fill == if forward { Fill::Negative } else { Fill::Positive } {
        return true;
    }
    let rim =
        |k: usize| (first + after(hub, if forward { k } else { ring.len() - k }, ring)) as u32;
    for k in 2..ring.len() {
        // As with the sweep's ears, corner 0 is new and side 1 borders what came before.
        let corners = [rim(k), (first + hub) as u32, rim(k - 1)];
        if triangles.linked {
            let ear = triangles.push(corners);
            let before = if k == 2 { Side::OUTSIDE } else { Side::new(ear - 1, 0) };
            triangles.link(Side::new(ear, 1), before);
        } else {
            triangles.corners.push(corners);
        }
    }
    true
}

/// The hub and whether the ring runs counter-clockwise round it, or else the vertex at which the view
/// first turns back.
#[inline(always)]
fn sees_all(ring: &[Point], hub: usize) -> Result<(usize, bool), usize> {
    let rim = |k: usize| ring[after(hub, k, ring)];
    let centre = ring[hub];
    let forward = side(centre, rim(1), rim(2)) > 0.0;
    // A turn through less than half a circle passes the upright through the hub at most once.
    let (mut last, mut passes) = (rim(1), 0);
    for k in 2..ring.len() {
        let (next, turn) = (rim(k), side(centre, last, rim(k)));
        if turn == 0.0 || (turn > 0.0) != forward {
            return Err(after(hub, k - 1, ring));
        }
        passes += u32::from((last < centre) != (next < centre));
        last = next;
    }
    // After two passes the view is back in the half where it began, and must stop short of its start.
    let overlaps = passes > 2
        || passes == 2 && {
            let left = side(centre, last, rim(1));
            left == 0.0 || (left > 0.0) != forward
        };
    if overlaps { Err(hub) } else { Ok((hub, forward)) }
}

#[inline(always)]
fn after(vertex: usize, steps: usize, ring: &[Point]) -> usize {
    (vertex + steps).checked_sub(ring.len()).unwrap_or(vertex + steps)
}
