//! The fill of one ring that is plainly simple. Small offsets would spend most of their time on
//! setting up an overlay, which gives the same region.

use crate::arith::orient::side;
use crate::shape::ring::{convexity, corner, corners};
use crate::{Fill, Intersection, Outline, Point, Region, intersect_segments};

/// Up to this many edges, testing all pairs takes a fraction of the time of an overlay.
const FEW_EDGES: usize = 32;

/// What the outline covers, if it is one ring that is convex, or short and simple, and covers anything.
pub(super) fn fill(outline: &Outline, fill: Fill) -> Option<Region> {
    let ([_], closed @ [ring @ .., _]) = (&outline.rings.ends[..], &outline.rings.points[..])
    else {
        return None;
    };
    let convex = convexity(corners(ring)).filter(|convex| convex.is_strict);
    let least = convex.map(|convex| convex.least).or_else(|| least_if_simple(closed))?;
    let [before, at, after] = corner(ring, least);
    let runs_left = side(before, at, after) > 0.0;
    if fill == if runs_left { Fill::Negative } else { Fill::Positive } {
        return None;
    }
    let mut result = Outline::new();
    result.rings.points = [&ring[least..], &ring[..=least]].concat();
    if !runs_left {
        result.rings.points.reverse();
    }
    result.rings.end_path();
    result.end_polygon();
    Some(Region::from_canonical(result))
}

/// The index of the least vertex, if the ring is short, and only neighbours meet, end to end.
fn least_if_simple(closed: &[Point]) -> Option<usize> {
    let ring = &closed[..closed.len() - 1];
    let goes_on = |[before, at, after]: [Point; 3]| {
        (before < at && at < after) || (after < at && at < before) || side(before, at, after) != 0.0
    };
    let is_apart = |first: usize| {
        let others = &closed[first + 2..closed.len() - usize::from(first == 0)];
        let edge = [closed[first], closed[first + 1]];
        others
            .windows(2)
            .all(|ends| intersect_segments(edge, [ends[0], ends[1]]) == Intersection::Apart)
    };
    let is_simple = (3..=FEW_EDGES).contains(&ring.len())
        && corners(ring).all(goes_on)
        && (0..ring.len() - 2).all(is_apart);
    is_simple.then(|| (0..ring.len()).min_by_key(|&index| ring[index]))?
}
