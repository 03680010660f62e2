//! The layout and the searches that [`BoxTree`](super::box_tree::BoxTree) and
//! [`ObbTree`](super::obb_tree::ObbTree) share. They differ in their boxes, and in how they are built.

use alloc::{collections::BinaryHeap, vec, vec::Vec};
use core::cmp::Ordering;
use core::mem;
use core::ops::Range;

/// A binary tree of items `T`, with a box `V` around the items below each node.
#[derive(Clone)]
pub(crate) struct Tree<V, T> {
    /// Depth first: a node's first child follows it. Empty if there are no items.
    pub(super) nodes: Vec<Node<V>>,
    /// In the order of the leaves, so that near ones are close together.
    pub(crate) items: Vec<T>,
}

#[derive(Clone)]
pub(super) struct Node<V> {
    pub(super) bounds: V,
    pub(super) items: Range<u32>,
    /// The second child, or 0 for a leaf.
    pub(super) second: u32,
}

impl<V, T: Copy> Tree<V, T> {
    /// The root is node 0, if there are any, and each node comes before its children.
    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub(crate) fn bounds(&self, node: usize) -> &V {
        &self.nodes[node].bounds
    }

    #[inline(always)]
    pub(crate) fn children(&self, node: usize) -> Option<[usize; 2]> {
        let second = self.nodes[node].second as usize;
        (second != 0).then_some([node + 1, second])
    }

    /// All items below a node.
    #[inline(always)]
    pub(crate) fn items_of(&self, node: usize) -> &[T] {
        let Range { start, end } = self.nodes[node].items;
        &self.items[start as usize..end as usize]
    }

    /// The first item that `is_found`, among the leaves whose boxes, and all above them, are `wanted`.
    #[inline]
    pub(crate) fn find(
        &self,
        wanted: impl Fn(&V) -> bool,
        mut is_found: impl FnMut(T) -> bool,
    ) -> Option<T> {
        self.nodes.first()?;
        self.find_from(0, &wanted, &mut is_found)
    }

    /// Visits all items that [`find`](Self::find) would try.
    #[inline]
    pub(crate) fn for_each(&self, wanted: impl Fn(&V) -> bool, mut visit: impl FnMut(T)) {
        self.find(wanted, |item| {
            visit(item);
            false
        });
    }

    fn find_from(
        &self,
        mut node: usize,
        wanted: &impl Fn(&V) -> bool,
        is_found: &mut impl FnMut(T) -> bool,
    ) -> Option<T> {
        while wanted(&self.nodes[node].bounds) {
            let Some([first, second]) = self.children(node) else {
                return self.items_of(node).iter().copied().find(|&item| is_found(item));
            };
            if let found @ Some(_) = self.find_from(first, wanted, is_found) {
                return found;
            }
            node = second;
        }
        None
    }

    /// As [`find`](Self::find), among the boxes whose `gap` is at most `reach`. The nearer child of each
    /// node is tried first, and a gap may grow as items are tried.
    #[inline]
    pub(crate) fn find_nearest_first(
        &self,
        reach: f64,
        gap: impl Fn(&V) -> f64,
        mut is_found: impl FnMut(T) -> bool,
    ) -> Option<T> {
        self.nodes.first().filter(|root| gap(&root.bounds) <= reach)?;
        self.find_nearest_from(0, reach, &gap, &mut is_found)
    }

    fn find_nearest_from(
        &self,
        mut node: usize,
        reach: f64,
        gap: &impl Fn(&V) -> f64,
        is_found: &mut impl FnMut(T) -> bool,
    ) -> Option<T> {
        while let Some(children) = self.children(node) {
            let [near, far] = cheaper_first(children.map(|child| (gap(self.bounds(child)), child)));
            if near.0 > reach {
                return None;
            } else if far.0 > reach {
                node = near.1;
            } else if let found @ Some(_) = self.find_nearest_from(near.1, reach, gap, is_found) {
                return found;
            } else {
                node = Some(far.1).filter(|&far| gap(self.bounds(far)) <= reach)?;
            }
        }
        self.items_of(node).iter().copied().find(|&item| is_found(item))
    }

    /// For each node, the least and the greatest `number` of the items below it.
    pub(crate) fn ranges(&self, number: impl Fn(T) -> u32) -> Vec<[u32; 2]> {
        let mut ranges = vec![[u32::MAX, 0]; self.nodes.len()];
        let joined = |[a, b]: [u32; 2], [c, d]: [u32; 2]| [a.min(c), b.max(d)];
        for node in (0..ranges.len()).rev() {
            let own = self.items_of(node).iter().map(|&item| [number(item); 2]);
            ranges[node] = match self.children(node) {
                Some([first, second]) => joined(ranges[first], ranges[second]),
                None => own.fold(ranges[node], joined),
            };
        }
        ranges
    }

    /// Branch and bound: visits the items of the leaves by rising `cost`, for as long as that is at
    /// most the `bound`, which a visit may lower.
    ///
    /// Going depth first would need no queue, but from a wrong branch of a fan all spokes are equally
    /// near, at their hub.
    #[inline]
    pub(crate) fn minimise(
        &self,
        mut bound: f64,
        cost: impl Fn(&V) -> f64,
        mut visit: impl FnMut(T, &mut f64),
    ) {
        let mut queue = BinaryHeap::new();
        let mut next = self.nodes.first().map(|_| Candidate(f64::NEG_INFINITY, 0));
        while let Some(Candidate(_, node)) = next.filter(|next| next.0 <= bound) {
            let Some(children) = self.children(node) else {
                self.items_of(node).iter().for_each(|&item| visit(item, &mut bound));
                next = queue.pop();
                continue;
            };
            let costs = children.map(|child| (cost(self.bounds(child)), child));
            let [mut first, second] = cheaper_first(costs).map(|(cost, at)| Candidate(cost, at));
            if second.0 <= bound {
                queue.push(second);
            }
            if let Some(mut waiting) = queue.peek_mut().filter(|waiting| waiting.0 < first.0) {
                mem::swap(&mut first, &mut waiting);
            }
            next = Some(first);
        }
    }
}

/// A cost and a node. The cheapest is the greatest, so that a heap gives it first.
#[derive(Clone, Copy)]
struct Candidate(f64, usize);

compare_by_ord!(Candidate);

impl Ord for Candidate {
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.total_cmp(&self.0)
    }
}

#[inline(always)]
pub(crate) fn cheaper_first<T>([first, second]: [(f64, T); 2]) -> [(f64, T); 2] {
    if second.0 < first.0 { [second, first] } else { [first, second] }
}
