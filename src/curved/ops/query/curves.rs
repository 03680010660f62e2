//! Curves in a tree, and the nearest points of two of them.

use super::tree::{CurveTree, Piece};
use crate::index::obb_tree::ObbTree;
use crate::ops::distance::{Branch, Branches, Search};
use crate::{Curve, Nearest};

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
    match one.nearest_to(other, pair[0].0.snap) {
        found if found.distance == 0.0 => search.end(found),
        found => search.offer(found),
    }
}
