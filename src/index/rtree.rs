//! An R-tree of numbered boxes.
//!
//! `rstar` packs the tree, for which it only compares coordinates. Its own distances are squared, and
//! so wrong beyond 1e154; the searches here therefore walk its nodes themselves.

use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;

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

    /// Visits items by rising `gap` of their boxes, for as long as that is at most the distance which
    /// the last visit returned. A box's gap must be 0 or more, and no less than that of a box around it.
    pub(crate) fn nearest_first(
        &self,
        gap: impl Fn(Rect) -> f64,
        mut visit: impl FnMut(u32) -> f64,
    ) {
        let (mut nodes, mut queue) = (Vec::new(), BinaryHeap::new());
        let (mut opened, mut reach) = (self.0.root().children(), f64::INFINITY);
        loop {
            for node in opened {
                // The bits of doubles that are not negative are in the order of their values.
                queue.push(Reverse((gap(rect(node.envelope())).to_bits(), nodes.len())));
                nodes.push(node);
            }
            let Some(Reverse((gap, index))) = queue.pop() else { return };
            opened = match nodes[index] {
                _ if f64::from_bits(gap) > reach => return,
                RTreeNode::Parent(parent) => parent.children(),
                RTreeNode::Leaf(item) => {
                    reach = visit(item.data);
                    &[]
                }
            };
        }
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
