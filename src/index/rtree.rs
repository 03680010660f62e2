//! An R-tree of numbered boxes.
//!
//! `rstar` packs the tree, for which it only compares coordinates. Its own distances are squared, and
//! so wrong beyond 1e154; the searches here therefore walk its nodes themselves.

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, ParentNode, RTree, RTreeNode, RTreeObject};

use crate::{Point, Rect};

type Item = GeomWithData<Rectangle<[f64; 2]>, u32>;

#[derive(Clone)]
pub(crate) struct BoxTree(RTree<Item>);

impl BoxTree {
    /// Takes O(n log n) time.
    pub(crate) fn new(items: impl Iterator<Item = (Rect, u32)>) -> Self {
        let item = |(rect, number): (Rect, u32)| {
            Item::new(Rectangle::from_corners(rect.min.into(), rect.max.into()), number)
        };
        Self(RTree::bulk_load(items.map(item).collect()))
    }

    /// Visits each item whose box meets `window`.
    #[inline]
    pub(crate) fn meeting(&self, window: Rect, mut visit: impl FnMut(u32)) {
        descend(self.0.root(), window, &mut visit);
    }
}

fn descend(parent: &ParentNode<Item>, window: Rect, visit: &mut impl FnMut(u32)) {
    for node in parent.children().iter().filter(|node| rect(node.envelope()).meets(window)) {
        match node {
            RTreeNode::Parent(parent) => descend(parent, window, visit),
            RTreeNode::Leaf(item) => visit(item.data),
        }
    }
}

#[inline(always)]
fn rect(envelope: AABB<[f64; 2]>) -> Rect {
    let [min, max] = [envelope.lower(), envelope.upper()].map(|[x, y]| Point { x, y });
    Rect { min, max }
}
