//! Exact questions about one ring: its corners, whether it is convex, and whether it holds a point.

use crate::arith::orient::side;
use crate::arith::{max, min};
use crate::{Location, Point};

/// Each vertex of a ring that has no closing point, between its neighbours.
///
/// All three are read afresh: LLVM 22 can lose the y of a point that a loop carries over two rounds.
#[inline(always)]
pub(crate) fn corners(ring: &[Point]) -> impl Iterator<Item = [Point; 3]> {
    (0..ring.len()).map(|index| corner(ring, index))
}

/// One item of [`corners`].
#[inline(always)]
pub(crate) fn corner(ring: &[Point], index: usize) -> [Point; 3] {
    let before = index.checked_sub(1).unwrap_or(ring.len() - 1);
    [ring[before], ring[index], *ring.get(index + 1).unwrap_or(&ring[0])]
}

/// What [`convexity`] knows of a convex ring.
#[derive(Clone, Copy)]
pub(crate) struct Convexity {
    /// The number of the corner at the least vertex.
    pub(crate) least: usize,
    pub(crate) is_counter_clockwise: bool,
    /// Whether the ring turns at every corner.
    pub(crate) is_strict: bool,
}

/// `None` unless the ring with these corners goes once round a convex area.
///
/// It must turn one way only, and have one local minimum: a pentagram passes the first test alone.
/// Repeated vertices hide corners, so the answer for a ring with any is `None` or not strict.
#[inline(always)]
pub(crate) fn convexity(corners: impl Iterator<Item = [Point; 3]>) -> Option<Convexity> {
    let (mut least, mut left, mut right, mut is_strict) = (None, false, false, true);
    for (index, [before, at, after]) in corners.enumerate() {
        let turn = side(before, at, after);
        left |= turn > 0.0;
        right |= turn < 0.0;
        is_strict &= turn != 0.0;
        let is_minimum = at < before && at < after;
        if (left && right) || (is_minimum && least.replace(index).is_some()) {
            return None;
        }
    }
    (left || right).then_some(Convexity { least: least?, is_counter_clockwise: left, is_strict })
}

/// Where a point lies with respect to closed rings with these edges, by the even-odd rule.
#[inline]
pub(crate) fn locate(mut edges: impl Iterator<Item = [Point; 2]>, point: Point) -> Location {
    match edges.try_fold(false, |is_odd, edge| Some(is_odd != ray_crosses(point, edge)?)) {
        None => Location::Boundary,
        Some(true) => Location::Inside,
        Some(false) => Location::Outside,
    }
}

/// Whether the ray from a point towards greater x crosses the edge; `None` if the point is on it.
///
/// An edge owns its lower end alone, as if the ray ran just above any vertex on it.
#[inline(always)]
pub(crate) fn ray_crosses(from: Point, [a, b]: [Point; 2]) -> Option<bool> {
    let [low, high] = if a.y < b.y { [a, b] } else { [b, a] };
    if from.y < low.y || from.y > high.y || from.x > max(a.x, b.x) {
        return Some(false);
    }
    if from.x < min(a.x, b.x) {
        return Some(from.y < high.y);
    }
    let side = side(low, high, from);
    (side != 0.0).then_some(side > 0.0 && from.y < high.y)
}
