//! An R-tree of numbered boxes.
//!
//! `rstar` packs the tree, for which it only compares coordinates. Its own distances are squared, and
//! so wrong beyond 1e154; the searches here therefore walk its nodes themselves.

use alloc::vec::Vec;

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

    /// The items whose boxes hold all of `window`, in order, unless there are more than `most`.
    pub(crate) fn holding(&self, window: Rect, most: usize) -> Option<Vec<usize>> {
        let (mut found, mut pending) = (Vec::new(), Vec::from_iter(self.0.root().children()));
        while let Some(node) = pending.pop() {
            let bounds = rect(node.envelope());
            match node {
                _ if !(bounds.contains(window.min) && bounds.contains(window.max)) => {}
                RTreeNode::Parent(parent) => pending.extend(parent.children()),
                RTreeNode::Leaf(_) if found.len() == most => return None,
                RTreeNode::Leaf(item) => found.push(item.data as usize),
            }
        }
        found.sort_unstable();
        Some(found)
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
