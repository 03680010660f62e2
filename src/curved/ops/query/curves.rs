//! Curves in a tree, and the nearest points of two of them.

use core::f64::consts::PI;

use super::tree::{CurveTree, Piece};
use crate::arith::tolerance::{OFF_EDGE, snap_for};
use crate::arith::vector::Vector;
use crate::arith::{max, min, norm};
use crate::curved::shape::circle::Circle;
use crate::index::obb_tree::ObbTree;
use crate::ops::distance::{Branch, Branches, Search};
use crate::{CircularArc, Curve, Nearest};

pub(super) struct Curves<'a> {
    curves: &'a [Curve],
    tree: CurveTree,
    /// The tolerance, which is the same for all trees of one search.
    snap: f64,
}

impl<'a> Curves<'a> {
    pub(super) fn new(curves: &'a [Curve], snap: f64) -> Self {
        Self { curves, tree: CurveTree::new(curves), snap }
    }

    /// See [`CurveTree::for_reach`].
    pub(super) fn for_reach(curves: &'a [Curve], snap: f64, reach: f64) -> Self {
        Self { curves, tree: CurveTree::for_reach(curves, reach), snap }
    }
}

impl Branches for Curves<'_> {
    type Item = Piece;

    #[inline(always)]
    fn tree(&self) -> &ObbTree<Piece> {
        &self.tree.pieces
    }

    #[inline(always)]
    fn slack(&self) -> f64 {
        self.snap / 2.0 + self.tree.slack
    }

    fn leaves([(ones, one), (others, other)]: [Branch<'_, Self>; 2], search: &mut Search) {
        for &first in ones.tree().items_of(one) {
            for &second in others.tree().items_of(other) {
                offer([(ones, first), (others, second)], search);
            }
        }
    }

    fn nearest_of_items(&self, pieces: [Piece; 2], reach: f64) -> Option<Nearest> {
        let mut search = Search::new(reach);
        offer(pieces.map(|piece| (self, piece)), &mut search);
        search.best
    }
}

fn offer(pair: [(&Curves<'_>, Piece); 2], search: &mut Search) {
    if search.reach < 0.0 {
        return;
    }
    let [one, other] = pair.map(|(all, piece)| &all.curves[piece.edge as usize]);
    let (snap, slack) = (pair[0].0.snap, pair[0].0.tree.slack + pair[1].0.tree.slack);
    // The boxes of arcs that run side by side overlap, but their circles tell them apart.
    if let (Curve::Arc(one), Curve::Arc(other)) = (one, other) {
        // Curves meet at a point that is near enough to both. The gaps are right to a few ulps of the
        // radii or the coordinates, which is far less than the tolerance of either.
        let rounding = snap + snap_for(max(one.radius(), other.radius()), None);
        let reach = search.reach + 2.0 * (OFF_EDGE * snap + slack) + rounding;
        if gap_to_circle(one, &other.circle) > reach || gap_to_circle(other, &one.circle) > reach {
            return;
        }
    }
    match one.nearest_to(other, snap) {
        found if found.distance == 0.0 => search.end(found),
        found => search.offer(found),
    }
}

/// How far an arc stays from a whole circle. It is nearest to that circle's centre, and furthest, at
/// its ends or on the line through both centres.
fn gap_to_circle(arc: &CircularArc, circle: &Circle) -> f64 {
    let length = |Vector { x, y }| norm(x, y);
    let towards = arc.circle.shift_to(circle);
    let apart = length(towards);
    let [first, last] =
        arc.ends.map(|end| arc.circle.spoke(end).cross(towards) * arc.sweep.signum());
    let [start, end] = arc.ends.map(|end| length(circle.spoke(end)));
    let misses = |first: f64, last: f64| arc.sweep.abs() < PI && (first < 0.0 || last > 0.0);
    let least = if misses(first, last) { min(start, end) } else { (apart - arc.radius()).abs() };
    let most = if misses(-first, -last) { max(start, end) } else { apart + arc.radius() };
    max(least - circle.radius.high, circle.radius.high - most)
}
