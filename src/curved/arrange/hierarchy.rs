//! A binary tree of boxes that callers walk with tests of their own.
//!
//! A box counts as a point with four coordinates, and each node splits the one that varies most. So
//! boxes are grouped by size as well as by place, and those of concentric circles by radius.

use alloc::vec::Vec;
use core::ops::Range;

use crate::arith::{max, min};
use crate::{Point, Rect};

const LEAF_SIZE: usize = 6;

pub(crate) struct Hierarchy {
    /// Each node is followed by its first child. Empty if there are no items.
    pub(super) nodes: Vec<Node>,
    /// Each box with its number, so that near ones are close together.
    pub(crate) items: Vec<(Rect, u32)>,
}

pub(super) struct Node {
    pub(super) bounds: Rect,
    items: Range<u32>,
    /// The second child, or 0 for a leaf.
    second: u32,
}

impl Hierarchy {
    /// Takes O(n log n) time.
    pub(crate) fn new(items: impl Iterator<Item = (Rect, u32)>) -> Self {
        let mut items: Vec<_> = items.collect();
        let mut nodes = Vec::with_capacity(items.len() / 2 + 1);
        if !items.is_empty() {
            build(&mut items, 0, &mut nodes);
        }
        Self { nodes, items }
    }

    pub(super) fn of_points(points: impl Iterator<Item = (Point, u32)>) -> Self {
        Self::new(points.map(|(point, number)| (Rect { min: point, max: point }, number)))
    }

    #[inline(always)]
    pub(super) fn children(&self, node: usize) -> Option<[usize; 2]> {
        let second = self.nodes[node].second as usize;
        (second != 0).then_some([node + 1, second])
    }

    #[inline(always)]
    pub(super) fn items_of(&self, node: usize) -> &[(Rect, u32)] {
        let Range { start, end } = self.nodes[node].items;
        &self.items[start as usize..end as usize]
    }

    /// Whether `visit` is true of an item whose box, and every box around it, is `wanted`.
    #[inline]
    pub(super) fn any(
        &self,
        wanted: impl Fn(Rect) -> bool,
        mut visit: impl FnMut(u32) -> bool,
    ) -> bool {
        !self.nodes.is_empty()
            && wanted(self.nodes[0].bounds)
            && self.any_in(0, &wanted, &mut visit)
    }

    /// Visits each item whose box, and every box around it, is `wanted`.
    #[inline]
    pub(super) fn each(&self, wanted: impl Fn(Rect) -> bool, mut visit: impl FnMut(u32)) {
        self.any(wanted, |item| {
            visit(item);
            false
        });
    }

    fn any_in(
        &self,
        node: usize,
        wanted: &impl Fn(Rect) -> bool,
        visit: &mut impl FnMut(u32) -> bool,
    ) -> bool {
        match self.children(node) {
            None => self.items_of(node).iter().any(|&(bounds, item)| wanted(bounds) && visit(item)),
            Some(children) => children
                .into_iter()
                .any(|child| wanted(self.nodes[child].bounds) && self.any_in(child, wanted, visit)),
        }
    }
}

#[inline(always)]
fn coordinates(Rect { min, max }: Rect) -> [f64; 4] {
    [min.x, min.y, max.x, max.y]
}

fn build(items: &mut [(Rect, u32)], first: u32, nodes: &mut Vec<Node>) {
    let (mut least, mut most) = (coordinates(items[0].0), coordinates(items[0].0));
    for item in &items[1..] {
        let own = coordinates(item.0);
        least = core::array::from_fn(|axis| min(least[axis], own[axis]));
        most = core::array::from_fn(|axis| max(most[axis], own[axis]));
    }
    let bounds =
        Rect { min: Point { x: least[0], y: least[1] }, max: Point { x: most[2], y: most[3] } };
    let node = nodes.len();
    nodes.push(Node { bounds, items: first..first + items.len() as u32, second: 0 });
    if items.len() > LEAF_SIZE {
        let spread = |axis: usize| most[axis] - least[axis];
        let axis =
            (1..4).fold(0, |best, axis| if spread(axis) > spread(best) { axis } else { best });
        let count = partition(items, axis, least[axis].midpoint(most[axis]));
        let (lower, upper) = items.split_at_mut(count);
        build(lower, first, nodes);
        nodes[node].second = nodes.len() as u32;
        build(upper, first + count as u32, nodes);
    }
}

/// Puts the items below the middle first, or the lower half if that is lopsided, and counts them.
fn partition(items: &mut [(Rect, u32)], axis: usize, middle: f64) -> usize {
    let key = |item: &(Rect, u32)| coordinates(item.0)[axis & 3];
    let mut count = 0;
    for index in 0..items.len() {
        let is_below = key(&items[index]) < middle;
        items.swap(count, index);
        count += usize::from(is_below);
    }
    if min(count, items.len() - count) > items.len() / 8 {
        return count;
    }
    // The numbers break ties, so that the order does not depend on the standard library's.
    let order = |a: &(Rect, u32), b: &(Rect, u32)| key(a).total_cmp(&key(b)).then(a.1.cmp(&b.1));
    items.select_nth_unstable_by(items.len() / 2, order);
    items.len() / 2
}
