//! The checkers of fitting. They work by brute force, and share nothing with it but the bound.

use alloc::vec::Vec;

use super::welds::Welds;
use crate::Point;
use crate::arith::max;
use crate::arith::orient::side;
use crate::arith::ruler::distance;
use crate::arrange::node::Ordered;
use crate::arrange::precision::Fit;

fn all_segments(ordered: &Ordered<'_, '_>) -> Vec<u32> {
    ordered.uses.paths.iter().flat_map(Clone::clone).collect()
}

/// Every vertex and crossing is exactly on each segment that it is near, but for a crossing's own two.
pub(super) fn nothing_misses(ordered: &Ordered<'_, '_>) {
    let (segments, all) = (ordered.points.segments(), all_segments(ordered));
    let fit = segments.fit.expect("the input is being fitted");
    let is_crossed_at = |segment: u32, point: Point| {
        ordered.crossings().iter().any(|one| one.point == point && one.segments.contains(&segment))
    };
    let vertices = all.iter().flat_map(|&segment| segments.ends(segment));
    for point in vertices.chain(ordered.crossings().iter().map(|crossing| crossing.point)) {
        for &segment in all.iter().filter(|&&it| segments.bounds(it).contains(point)) {
            let ends @ [a, b] = segments.ends(segment);
            let misses = fit.is_near(ends, point) && side(a, b, point) != 0.0;
            assert!(!misses || is_crossed_at(segment, point), "{point} misses {ends:?}");
        }
    }
}

/// Each route keeps to the vertices and crossings, and within two bounds of its segment: one for a
/// point to be near it, and one for that point's weld. Segments that shared an end still do.
pub(super) fn routes(ordered: &Ordered<'_, '_>, welds: &Welds) {
    let (segments, all) = (ordered.points.segments(), all_segments(ordered));
    let bound = all.iter().map(|&segment| segments.fit_bound(segment)).fold(0.0, max);
    // A third bound leaves room for the rounding of these distances. Quarters cannot overflow.
    let (wide, quarter) =
        (Fit::new(0.0, 0.75 * bound), |at: Point| Point::finite(at.x / 4.0, at.y / 4.0));
    let mut known = Vec::from_iter(all.iter().flat_map(|&segment| segments.ends(segment)));
    known.extend(ordered.crossings().iter().map(|crossing| crossing.point));
    known.sort_unstable();
    let (mut route, mut moves) = (Vec::new(), Vec::new());
    for segment in all {
        let ends = segments.ends(segment);
        welds.route(segments, segment..segment + 1, &mut route, None);
        for &point in &route {
            assert!(known.binary_search(&point).is_ok(), "{point} is new");
            assert!(wide.is_near(ends.map(quarter), quarter(point)), "{ends:?} strays to {point}");
        }
        moves.extend([(ends[0], route[0]), (ends[1], route[route.len() - 1])]);
    }
    moves.sort_unstable();
    moves.dedup();
    assert!(moves.windows(2).all(|two| two[0].0 != two[1].0), "a vertex moves two ways");
    for &(from, to) in &moves {
        assert!(distance(from, to) <= bound, "{from} moves to {to}");
        assert!(moves.iter().all(|&(old, new)| old != to || new == to), "{to} moves on");
    }
}
