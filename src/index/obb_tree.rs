//! A hierarchy of oriented boxes, after Gottschalk, Lin and Manocha's OBBTree (1996).
//!
//! In slanted hatching, contours and spirals, nearly all boxes along the axes overlap. Here each box
//! is turned to the edges in it, and long edges are parted across their direction, never along it:
//!
//! ```text
//!    / / / ┊ / / /
//!   / / / ┊ / / /
//! ```

use alloc::vec::Vec;
use core::ops::{ControlFlow, Range};

use super::oriented_box::{OrientedBox, Ranges, axis_along, in_frame};
use crate::arith::vector::Vector;
use crate::arith::{max, unit_scale};

/// The most items in a leaf. A coarse item, which stands for several, has a leaf to itself.
const LEAF_SIZE: usize = 4;
/// Coarse items are refined where their boxes cover that of their node this many times over.
const CROWDED: f64 = 4.0;
/// Items count as short if their centres are spread over this many times their half size.
const SHORT: f64 = 8.0;
/// Down to this depth a node is cut in the middle, which isolates outliers; below it at the median,
/// which bounds the depth.
const FREE_DEPTH: u32 = 40;

/// Something to find, and a box around it.
pub(crate) type Item<T> = (OrientedBox, T);

#[derive(Clone)]
pub(crate) struct ObbTree<T> {
    /// Depth first: a node's first child follows it.
    nodes: Vec<Node>,
    items: Vec<T>,
}

#[derive(Clone)]
struct Node {
    bounds: OrientedBox,
    items: Range<u32>,
    /// The second child, or 0 for a leaf.
    second: u32,
}

/// Adds the parts of a coarse item.
type Refine<'a, T> = &'a dyn Fn(T, &mut Vec<Item<T>>);

impl<T: Copy> ObbTree<T> {
    /// Takes O(n log n) time.
    pub(crate) fn new(items: Vec<Item<T>>) -> Self {
        Self::build(items, None)
    }

    /// A tree of coarse items, each of which gives way to its parts where too many overlap.
    pub(crate) fn refining(items: Vec<Item<T>>, refine: Refine<'_, T>) -> Self {
        Self::build(items, Some(refine))
    }

    fn build(mut items: Vec<Item<T>>, refine: Option<Refine<'_, T>>) -> Self {
        let nodes = Vec::with_capacity(items.len() * if refine.is_some() { 2 } else { 1 });
        let mut tree = Self { nodes, items: Vec::with_capacity(items.len()) };
        if !items.is_empty() {
            tree.add_node(&mut items, refine, 0);
        }
        tree
    }

    fn add_node(&mut self, items: &mut [Item<T>], refine: Option<Refine<'_, T>>, depth: u32) {
        let (node, first) = (self.nodes.len(), self.items.len() as u32);
        if let [(bounds, item)] = *items {
            self.items.push(item);
            return self.nodes.push(Node { bounds, items: first..first + 1, second: 0 });
        }
        let fit = Fit::of(items);
        if let Some(refine) = refine.filter(|_| fit.is_crowded) {
            let mut parts = Vec::new();
            items.iter().for_each(|&(_, item)| refine(item, &mut parts));
            return self.add_node(&mut parts, None, depth);
        }
        self.nodes.push(Node { bounds: fit.bounds, items: first..first, second: 0 });
        if refine.is_none() && items.len() <= LEAF_SIZE {
            self.items.extend(items.iter().map(|&(_, item)| item));
        } else {
            let count = fit.partition(items, depth < FREE_DEPTH);
            self.add_node(&mut items[..count], refine, depth + 1);
            self.nodes[node].second = self.nodes.len() as u32;
            self.add_node(&mut items[count..], refine, depth + 1);
        }
        self.nodes[node].items.end = self.items.len() as u32;
    }

    fn children(&self, node: usize) -> Option<[usize; 2]> {
        let second = self.nodes[node].second as usize;
        (second != 0).then_some([node + 1, second])
    }

    fn items_of(&self, node: usize) -> &[T] {
        let Range { start, end } = self.nodes[node].items;
        &self.items[start as usize..end as usize]
    }

    /// Visits the items of each leaf whose box is `wanted`, with all boxes above it, until a visit
    /// breaks off.
    #[inline]
    pub(crate) fn search<B>(
        &self,
        wanted: impl Fn(&OrientedBox) -> bool,
        mut visit: impl FnMut(T) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.nodes.is_empty() {
            true => ControlFlow::Continue(()),
            false => self.search_from(0, &wanted, &mut visit),
        }
    }

    fn search_from<B>(
        &self,
        mut node: usize,
        wanted: &impl Fn(&OrientedBox) -> bool,
        visit: &mut impl FnMut(T) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        while wanted(&self.nodes[node].bounds) {
            let Some([first, second]) = self.children(node) else {
                return self.items_of(node).iter().copied().try_for_each(visit);
            };
            self.search_from(first, wanted, visit)?;
            node = second;
        }
        ControlFlow::Continue(())
    }

    /// Branch and bound: visits the items of the leaves whose `cost` is at most the `bound`, which a
    /// visit may lower. Of two children, the cheaper comes first.
    #[inline]
    pub(crate) fn minimise(
        &self,
        mut bound: f64,
        cost: impl Fn(&OrientedBox) -> f64,
        mut visit: impl FnMut(T, &mut f64),
    ) {
        if !self.nodes.is_empty() {
            self.minimise_from(0, &mut bound, &cost, &mut visit);
        }
    }

    fn minimise_from(
        &self,
        node: usize,
        bound: &mut f64,
        cost: &impl Fn(&OrientedBox) -> f64,
        visit: &mut impl FnMut(T, &mut f64),
    ) {
        let Some(children) = self.children(node) else {
            return self.items_of(node).iter().for_each(|&item| visit(item, bound));
        };
        for (own, child) in cheaper_first(children.map(|at| (cost(&self.nodes[at].bounds), at))) {
            if own <= *bound {
                self.minimise_from(child, bound, cost, visit);
            }
        }
    }
}

#[inline(always)]
fn cheaper_first<T>([first, second]: [(f64, T); 2]) -> [(f64, T); 2] {
    if second.0 < first.0 { [second, first] } else { [first, second] }
}

/// The box of a node, and how to cut it.
struct Fit {
    bounds: OrientedBox,
    is_crowded: bool,
    /// The items are parted by their centres along this direction, about this point.
    direction: Vector,
    middle: Vector,
}

impl Fit {
    fn of<T>(items: &[Item<T>]) -> Self {
        let boxes = items.iter().map(|(bounds, _)| bounds);
        // Sizes are squared below, so they are brought near 1.
        let scale =
            unit_scale(boxes.clone().map(|own| max(own.half[0], own.half[1])).fold(0.0, max));
        let (origin, axis) = (items[0].0.centre, mean_axis(boxes.clone(), scale));

        let (mut whole, mut centres) = (Ranges::EMPTY, Ranges::EMPTY);
        let (mut area, mut lengths, mut weighted) = (0.0, 0.0, [0.0; 2]);
        for own in boxes {
            let (centre, half) = (in_frame(axis, own.centre - origin), own.half_in_frame(axis));
            whole.include(centre, half);
            centres.include(centre, [0.0; 2]);
            let [along, across] = own.half.map(|half| half * scale);
            area += along * across;
            // A few long items matter more than many short ones.
            lengths += along + across;
            weighted = [0, 1].map(|k| weighted[k] + half[k] * scale * (along + across));
        }
        let bounds = OrientedBox::padded(origin, axis, whole);
        let is_crowded = area > CROWDED * (bounds.half[0] * scale) * (bounds.half[1] * scale);

        let spreads = [0, 1].map(|k| centres.high[k] - centres.low[k]);
        let ratios = [0, 1].map(|k| spreads[k] * scale / (weighted[k] / lengths));
        let merits = if ratios[0] > SHORT && ratios[1] > SHORT { spreads } else { ratios };
        let k = usize::from(merits[1] > merits[0]);
        let direction = [axis, axis.left()][k];
        let middle = origin + direction * ((centres.low[k] + centres.high[k]) / 2.0);
        Self { bounds, is_crowded, direction, middle }
    }

    /// Puts the items of one child first, and returns how many they are: neither none nor all.
    fn partition<T>(&self, items: &mut [Item<T>], in_the_middle: bool) -> usize {
        let place = |item: &Item<T>| self.direction.dot(item.0.centre - self.middle);
        let (mut count, mut end) = (0, if in_the_middle { items.len() } else { 0 });
        while count < end {
            if place(&items[count]) < 0.0 {
                count += 1;
                continue;
            }
            end -= 1;
            while count < end && place(&items[end]) >= 0.0 {
                end -= 1;
            }
            items.swap(count, end);
        }
        if count == 0 || count == items.len() {
            count = items.len() / 2;
            items.select_nth_unstable_by(count, |a, b| place(a).total_cmp(&place(b)));
        }
        count
    }
}

/// The direction in which most of the boxes' length lies. Angles are doubled for the sum, so that
/// opposite directions agree, and then halved again.
fn mean_axis<'a>(boxes: impl Iterator<Item = &'a OrientedBox>, scale: f64) -> Vector {
    let doubled = boxes.fold(Vector::ZERO, |sum, own| {
        let (Vector { x, y }, [along, across]) = (own.axis, own.half.map(|half| half * scale));
        sum + Vector { x: x * x - y * y, y: 2.0 * x * y } * (along * along - across * across)
    });
    let (Vector { x, y }, length) = (doubled, doubled.length());
    axis_along(if x >= 0.0 { Vector { x: x + length, y } } else { Vector { x: y, y: length - x } })
}
