//! Straight edges in a tree, and the nearest points of two runs of them.

use super::branches::{Branch, Branches, Search, bounds};
use super::nearest::Nearest;
use crate::arith::nearest::nearest_on;
use crate::index::edge_tree::{EdgeRun, EdgeTree};
use crate::index::oriented_box::OrientedBox;
use crate::shape::paths::Paths;
use crate::{Intersection, Point, Rect, intersect_segments};

pub(super) struct Edges<'a> {
    paths: &'a Paths,
    tree: EdgeTree,
}

impl<'a> Edges<'a> {
    pub(super) fn new(paths: &'a Paths) -> Self {
        Self { paths, tree: EdgeTree::of_edges(paths) }
    }
}

impl Branches for Edges<'_> {
    type Item = EdgeRun;

    #[inline(always)]
    fn tree(&self) -> &EdgeTree {
        &self.tree
    }

    #[inline(always)]
    fn slack(&self) -> f64 {
        0.0
    }

    #[inline]
    fn leaves([one, other]: [Branch<'_, Self>; 2], search: &mut Search) {
        for &first in one.0.tree.items_of(one.1) {
            for &second in other.0.tree.items_of(other.1) {
                search.runs([
                    (one.0.paths, first, bounds(one)),
                    (other.0.paths, second, bounds(other)),
                ]);
            }
        }
    }

    fn nearest_of_items(&self, runs: [EdgeRun; 2], reach: f64) -> Option<Nearest> {
        nearest_of_runs(runs.map(|run| (self.paths, run)), reach)
    }
}

/// The nearest points of two runs, unless they are more than `reach` apart.
pub(super) fn nearest_of_runs(
    runs @ [one, other]: [(&Paths, EdgeRun); 2],
    reach: f64,
) -> Option<Nearest> {
    let mut search = Search::new(reach);
    let boxes = runs.map(|(paths, run)| OrientedBox::around(run.points(paths)));
    search.runs([(one.0, one.1, &boxes[0]), (other.0, other.1, &boxes[1])]);
    search.best
}

impl Search {
    /// Edges that do not meet are nearest at an end of one of them.
    fn runs(&mut self, both @ [one, other]: [(&Paths, EdgeRun, &OrientedBox); 2]) {
        if self.reach < 0.0 {
            return;
        }
        if one.2.may_meet(other.2) {
            let meeting = |edge| other.1.edges(other.0).find_map(|second| meeting(edge, second));
            if let Some(point) = one.1.edges(one.0).find_map(meeting) {
                return self.end(Nearest::at(point));
            }
        }
        for side in 0..2 {
            let ((paths, run, _), (across, edges, bounds)) = (both[side], both[1 - side]);
            for &vertex in run.points(paths) {
                if bounds.distance_to_point(vertex) <= self.reach {
                    edges.edges(across).for_each(|edge| self.vertex_and_edge(vertex, edge, side));
                }
            }
        }
    }

    #[inline(always)]
    fn vertex_and_edge(&mut self, vertex: Point, edge @ [a, b]: [Point; 2], side: usize) {
        if Rect::spanning(a, b).gap(Rect::spanning(vertex, vertex)) > self.reach {
            return;
        }
        let (foot, distance) = nearest_on(edge, vertex);
        let points = if side == 0 { [vertex, foot] } else { [foot, vertex] };
        self.offer(Nearest { distance, points });
    }
}

fn meeting(first: [Point; 2], second: [Point; 2]) -> Option<Point> {
    match intersect_segments(first, second) {
        Intersection::Apart => None,
        Intersection::Touching(at)
        | Intersection::Crossing(at)
        | Intersection::Overlapping(at, _) => Some(at),
    }
}
