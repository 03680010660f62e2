//! Branch and bound on pairs of nodes from two trees, whether those hold straight edges or curves.

use super::nearest::Nearest;
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;
use crate::index::tree::cheaper_first;

/// Edges in a tree.
pub(crate) trait Branches: Sized {
    type Item: Copy;

    fn tree(&self) -> &ObbTree<Self::Item>;

    /// How much nearer than their boxes its edges may count as being.
    fn slack(&self) -> f64;

    /// Offers the search the nearest points of two leaves.
    fn leaves(pair: [Branch<'_, Self>; 2], search: &mut Search);

    /// As [`nearest`](Self::nearest), for two of its items.
    fn nearest_of_items(&self, items: [Self::Item; 2], reach: f64) -> Option<Nearest>;

    /// The nearest points of two branches, unless they are more than `reach` apart.
    fn nearest(pair: [Branch<'_, Self>; 2], reach: f64) -> Option<Nearest> {
        let mut search = Search::new(reach);
        search.branches(pair);
        search.best
    }
}

/// The edges below one node of a tree.
pub(crate) type Branch<'a, B> = (&'a B, usize);

/// The two pairs that result from opening the larger of two branches, unless both are leaves.
#[inline(always)]
pub(super) fn open<B: Branches>(
    pair @ [one, other]: [Branch<'_, B>; 2],
) -> Option<[[Branch<'_, B>; 2]; 2]> {
    let [first, second] = pair.map(|(edges, node)| edges.tree().children(node));
    let is_larger = bounds(one).girth() >= bounds(other).girth();
    match first.filter(|_| is_larger || second.is_none()) {
        Some(children) => Some(children.map(|child| [(one.0, child), other])),
        None => Some(second?.map(|child| [one, (other.0, child)])),
    }
}

/// At most the distance between two branches. It may be negative.
#[inline(always)]
pub(super) fn gap<B: Branches>([one, other]: [Branch<'_, B>; 2]) -> f64 {
    bounds(one).distance(bounds(other)) - (one.0.slack() + other.0.slack())
}

#[inline(always)]
pub(super) fn bounds<B: Branches>((edges, node): Branch<'_, B>) -> &OrientedBox {
    edges.tree().bounds(node)
}

pub(crate) struct Search {
    /// Only what is this near can count. It is minus infinity once the shapes have met.
    pub(crate) reach: f64,
    pub(crate) best: Option<Nearest>,
}

impl Search {
    pub(crate) fn new(reach: f64) -> Self {
        Self { reach, best: None }
    }

    /// Of several that are equally near, the first stays.
    #[inline(always)]
    pub(crate) fn offer(&mut self, found @ Nearest { distance, .. }: Nearest) {
        if distance < self.reach || (distance == self.reach && self.best.is_none()) {
            *self = Self { reach: distance, best: Some(found) };
        }
    }

    /// Ends the search where the shapes meet.
    pub(crate) fn end(&mut self, found: Nearest) {
        *self = Self { reach: f64::NEG_INFINITY, best: Some(found) };
    }

    fn branches<B: Branches>(&mut self, pair: [Branch<'_, B>; 2]) {
        let Some(pairs) = open(pair) else { return B::leaves(pair, self) };
        for (gap, pair) in cheaper_first(pairs.map(|pair| (gap(pair), pair))) {
            if gap <= self.reach {
                self.branches(pair);
            }
        }
    }
}
