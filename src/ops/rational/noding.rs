//! Noding without rounding: each segment is cut at its crossings, and at the vertices inside it.

use alloc::{vec, vec::Vec};
use core::ops::{ControlFlow, Range};

use super::exact::{LazyCrossing, RationalPoint};
use super::partition;
use crate::arith::segment::{opposite_sides, same_side};
use crate::arrange::too_many_points;
use crate::arrange::{Routes, Vertex};
use crate::index::segment_bvh::SegmentBvh;
use crate::threads::Share;
use crate::{Point, Result};

/// The most crossings and touches. `docs/guarantees.md` has the memory that they take.
const LIMIT: usize = 1 << 22;
/// Past this many pairs of boxes for each point and crossing, a partition is quicker. Ordinary
/// input must stay below it, as in `boolean/settings`, with the feature `rational`.
const TESTS_PER_CONTACT: usize = 32;

#[derive(Default)]
pub(super) struct Contacts {
    crossings: Vec<[u32; 2]>,
    /// A segment, and a vertex inside it.
    touches: Vec<[u32; 2]>,
    /// For each vertex, whether another lies on it.
    is_shared: Vec<bool>,
}

/// `near` has the points' nearest doubles, whose boxes meet wherever the exact ones do.
pub(super) fn find_contacts(
    points: &[RationalPoint<'_>],
    near: &[Point],
    paths: &[Range<u32>],
) -> Result<Contacts> {
    let mut found = Contacts { is_shared: vec![false; points.len()], ..Contacts::default() };
    for first in paths.iter().flat_map(|path| path.start..path.end - 1) {
        let [a, b, c] = [0, 1, 2].map(|offset| points[(first + offset) as usize]);
        if (a < b) != (b < c) && RationalPoint::side(a, b, c) == 0.0 {
            found.test_collinear(points, first, first + 2);
            found.test_collinear(points, first + 1, first);
        }
    }
    let mut tree = SegmentBvh::default();
    tree.build_with_margin(near, paths.iter().cloned(), None::<fn(f64) -> f64>);
    let mut tests = 0;
    let searched = tree.pairs(Share::WHOLE, |batch| {
        tests += batch.pairs.len() + batch.run_tests;
        found.test_pairs(points, batch.pairs)?;
        let is_wasteful = tests > TESTS_PER_CONTACT * (points.len() + found.crossings.len());
        if is_wasteful { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if searched.is_break() && found.distinct() <= LIMIT {
        found.mark_shared(points, paths);
        _ = partition::pairs(points, near, paths, |pairs| found.test_pairs(points, pairs));
    }
    if found.distinct() > LIMIT { Err(too_many_points(LIMIT)) } else { Ok(found) }
}

impl Contacts {
    /// Breaks off past the limit.
    fn test_pairs(&mut self, points: &[RationalPoint<'_>], pairs: &[[u32; 2]]) -> ControlFlow<()> {
        pairs.iter().for_each(|&pair| self.test_pair(points, pair));
        let is_too_many =
            self.crossings.len() + self.touches.len() > 2 * LIMIT && self.distinct() > LIMIT;
        if is_too_many { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Leaves each contact once, and gives their number.
    fn distinct(&mut self) -> usize {
        for list in [&mut self.crossings, &mut self.touches] {
            list.sort_unstable();
            list.dedup();
        }
        self.crossings.len() + self.touches.len()
    }

    fn mark_shared(&mut self, points: &[RationalPoint<'_>], paths: &[Range<u32>]) {
        let mut vertices =
            Vec::from_iter(paths.iter().flat_map(|path| path.start as usize..=path.end as usize));
        vertices.sort_unstable_by_key(|&vertex| points[vertex]);
        for pair in vertices.windows(2).filter(|pair| points[pair[0]] == points[pair[1]]) {
            self.is_shared[pair[0]] = true;
        }
    }

    fn test_pair(&mut self, points: &[RationalPoint<'_>], [first, second]: [u32; 2]) {
        let sides = |segment: u32, other: u32| {
            let (a, b) = (points[segment as usize], points[segment as usize + 1]);
            [other, other + 1].map(|vertex| RationalPoint::side(a, b, points[vertex as usize]))
        };
        let [c, d] = sides(first, second);
        if same_side(c, d) {
            return;
        }
        let [a, b] = sides(second, first);
        if opposite_sides(a, b) && opposite_sides(c, d) {
            return self.crossings.push([first.min(second), first.max(second)]);
        }
        for (side, segment, vertex) in
            [(a, second, first), (b, second, first + 1), (c, first, second), (d, first, second + 1)]
        {
            if side == 0.0 {
                self.test_collinear(points, segment, vertex);
            }
        }
    }

    /// Tests a vertex that is on the segment's line.
    fn test_collinear(&mut self, points: &[RationalPoint<'_>], segment: u32, vertex: u32) {
        let [a, b, point] = [segment, segment + 1, vertex].map(|index| points[index as usize]);
        if point == a || point == b {
            self.is_shared[vertex as usize] = true;
        } else if (a < point) == (point < b) {
            self.touches.push([segment, vertex]);
        }
    }

    pub(super) fn crossings<'a>(&self, points: &'a [RationalPoint<'a>]) -> Vec<LazyCrossing<'a>> {
        let ends = |&[first, second]: &[u32; 2]| {
            [first, first + 1, second, second + 1].map(|end| &points[end as usize])
        };
        self.crossings.iter().map(ends).map(LazyCrossing::new).collect()
    }
}

pub(super) fn split<'a>(
    points: &[RationalPoint<'a>],
    paths: &[Range<u32>],
    contacts: &Contacts,
    crossings: &'a [LazyCrossing<'a>],
) -> Routes<RationalPoint<'a>> {
    // Each cut is a segment and a vertex or crossing inside it. The crossings are numbered after
    // the vertices.
    let mut cuts = contacts.touches.clone();
    let numbered = contacts.crossings.iter().zip(points.len() as u32..);
    cuts.extend(numbered.flat_map(|(pair, number)| pair.map(|segment| [segment, number])));
    cuts.sort_unstable();
    let hot_point = |number: usize| {
        points.get(number).copied().unwrap_or_else(|| crossings[number - points.len()].point())
    };

    let (mut routes, mut cuts, mut inner) =
        (Routes::default(), cuts.into_iter().peekable(), Vec::new());
    routes.points.reserve(points.len() + cuts.len());
    for path in paths {
        let start = routes.points.len() as u32;
        for vertex in path.start..=path.end {
            routes.points.push(points[vertex as usize]);
            routes.is_node.push(contacts.is_shared[vertex as usize]);
            while let Some([_, number]) =
                cuts.next_if(|&[segment, _]| segment == vertex && vertex < path.end)
            {
                inner.push(hot_point(number as usize));
            }
            inner.sort_unstable();
            inner.dedup();
            if inner.first().is_some_and(|&least| least < points[vertex as usize]) {
                inner.reverse();
            }
            routes.points.append(&mut inner);
            routes.is_node.resize(routes.points.len(), true);
        }
        routes.paths.push(start..routes.points.len() as u32 - 1);
    }
    routes
}
