//! A region's edges, found by place. Each leaf of the tree holds a short run of one ring's edges.

use alloc::vec::Vec;

use crate::index::rtree::BoxTree;
use crate::shape::ring::ray_crosses;
use crate::{Point, Rect, Region};

/// Runs make the tree this many times smaller and quicker to build, and cost a query little.
const RUN: usize = 8;

#[derive(Clone)]
pub(super) struct Edges {
    pub(super) region: Region,
    pub(super) tree: BoxTree,
    runs: Vec<Run>,
}

/// The edges between the points from `first` to `last` of the region's buffer.
#[derive(Clone, Copy)]
struct Run {
    first: u32,
    last: u32,
    ring: u32,
}

impl Edges {
    pub(super) fn new(region: Region) -> Self {
        let rings = &region.as_outline().rings;
        let mut runs = Vec::new();
        for ring in 0..rings.len() {
            let span = rings.span(ring);
            runs.extend((span.start..span.end - 1).step_by(RUN).map(|first| Run {
                first: first as u32,
                last: (first + RUN).min(span.end - 1) as u32,
                ring: ring as u32,
            }));
        }
        let boxes = runs.iter().filter_map(|run| Rect::around(run.points(&region)));
        Self { tree: BoxTree::new(boxes.zip(0..)), runs, region }
    }

    /// The edges of a leaf, each with its number.
    #[inline]
    pub(super) fn of_leaf(&self, leaf: u32) -> impl Iterator<Item = ([Point; 2], usize)> {
        let run = self.runs[leaf as usize];
        // Each earlier ring has one point more than it has edges.
        let numbers = (run.first - run.ring) as usize..;
        run.points(&self.region).windows(2).map(|ends| [ends[0], ends[1]]).zip(numbers)
    }

    /// Visits each edge whose box meets `window`.
    #[inline]
    pub(super) fn near(&self, window: Rect, mut visit: impl FnMut([Point; 2])) {
        self.tree.meeting(window, |leaf| {
            let edges = self.of_leaf(leaf).map(|(edge, _)| edge);
            edges.filter(|&[a, b]| Rect::spanning(a, b).meets(window)).for_each(&mut visit);
        });
    }

    /// Whether the path from `point` straight rightwards or upwards to `end` crosses the boundary an odd
    /// number of times; `None` if `point` is on the boundary. `end` must not be, but may be infinitely far.
    pub(super) fn separates(&self, point: Point, end: Point) -> Option<bool> {
        let (window, upwards) = (Rect { min: point, max: end }, point.x == end.x);
        // With x and y exchanged, an upward path is a rightward one.
        let level = |p: Point| if upwards { Point { x: p.y, y: p.x } } else { p };
        let (point, end) = (level(point), level(end));
        let (mut odd, mut touches) = (false, false);
        self.near(window, |[a, b]| {
            let edge = [level(a), level(b)];
            match ray_crosses(point, edge) {
                None => touches = true,
                // The path is the ray from its start, less that from its end.
                Some(crosses) => odd ^= crosses && ray_crosses(end, edge) == Some(false),
            }
        });
        (!touches).then_some(odd)
    }
}

impl Run {
    #[inline]
    fn points(self, region: &Region) -> &[Point] {
        &region.as_outline().rings.points[self.first as usize..=self.last as usize]
    }
}
