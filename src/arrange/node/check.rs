//! The checkers of noding. They work by brute force, and share nothing with it but the predicates.

use alloc::vec::Vec;
use core::ops::Range;

use super::cuts::Cuts;
use super::intersector::Crossing;
use crate::arith::crossing::rounded_crossing;
use crate::arith::mirror::Mirror;
use crate::arith::segment::cross_properly;
use crate::arrange::prepare::Segments;

/// Each two segments that cross are listed once, with their rounded crossing, and no others are.
pub(super) fn crossings(segments: Segments<'_>, paths: &[Range<u32>], crossings: &[Crossing]) {
    let all = || paths.iter().flat_map(Clone::clone);
    let pairs = all().flat_map(|first| all().map(move |second| [first, second]));
    let crossing = |pair: [u32; 2]| {
        let [[a, b], [c, d]] = pair.map(|segment| segments.ends(segment));
        let crosses = pair[0] < pair[1]
            && segments.bounds(pair[0]).meets(segments.bounds(pair[1]))
            && cross_properly(a, b, c, d);
        crosses.then(|| (pair, segments.precision.round(rounded_crossing(a, b, c, d))))
    };
    let mut found: Vec<_> = crossings.iter().map(|one| (one.segments, one.point)).collect();
    found.sort_unstable();
    assert_eq!(found, pairs.filter_map(crossing).collect::<Vec<_>>());
}

/// Each segment has a cut for each of its crossings, and they go forward along it in x and in y.
pub(super) fn cuts(
    segments: Segments<'_>,
    paths: &[Range<u32>],
    cuts: &Cuts,
    crossings: &[Crossing],
) {
    for segment in paths.iter().flat_map(Clone::clone) {
        let mirror = Mirror::for_segment(segments.rounded_ends(segment));
        let own = crossings.iter().filter(|crossing| crossing.segments.contains(&segment));
        let mut wanted: Vec<_> = own.map(|crossing| mirror.apply(crossing.point)).collect();
        wanted.sort_unstable();
        assert!(wanted.is_sorted_by_key(|point| point.y));
        let found = cuts.of(segment).iter().map(|cut| mirror.apply(cut.point(crossings)));
        assert_eq!(found.collect::<Vec<_>>(), wanted);
    }
}
