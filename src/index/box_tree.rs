//! A binary tree of numbered boxes or points, which callers may also walk with tests of their own.
//!
//! A box counts as a point with four coordinates, and each node splits the one that varies most. So
//! boxes are grouped by size as well as by place, and those of concentric circles by radius. An R-tree
//! groups by place alone, and would pair all such circles. No distance is squared, so none overflows.
//!
//! The benchmark `trees/BoxTree` compares it with an R-tree; `docs/figures.md` has the ratios.

use alloc::vec::Vec;

use super::tree::{Node, Tree};
use crate::arith::ruler::{Ruler, distance};
use crate::arith::{max, min};
use crate::{Point, Rect};

/// The most items in a leaf. Tune it by `trees/BoxTree`.
const LEAF_SIZE: usize = 6;

/// Each item is a box and its number.
pub(crate) type BoxTree = Tree<Rect, (Rect, u32)>;

impl BoxTree {
    /// Takes O(n log n) time.
    pub(crate) fn new(items: impl Iterator<Item = (Rect, u32)>) -> Self {
        let mut items: Vec<_> = items.collect();
        let mut nodes = Vec::with_capacity(items.len() / 2 + 1);
        if !items.is_empty() {
            build(&mut items, 0, &mut nodes);
        }
        Self { nodes, items }
    }

    pub(crate) fn of_points(points: impl Iterator<Item = (Point, u32)>) -> Self {
        Self::new(points.map(|(point, number)| (Rect { min: point, max: point }, number)))
    }

    /// Whether `visit` is true of an item whose box, and every box around it, is `wanted`.
    #[inline]
    pub(crate) fn any(
        &self,
        wanted: impl Fn(Rect) -> bool,
        mut visit: impl FnMut(u32) -> bool,
    ) -> bool {
        let is_found = |(bounds, number)| wanted(bounds) && visit(number);
        self.find(|&bounds| wanted(bounds), is_found).is_some()
    }

    /// Visits each item whose box, and every box around it, is `wanted`.
    #[inline]
    pub(crate) fn each(&self, wanted: impl Fn(Rect) -> bool, mut visit: impl FnMut(u32)) {
        self.any(wanted, |number| {
            visit(number);
            false
        });
    }

    /// Visits each item whose box meets `window`.
    pub(crate) fn meeting(&self, window: Rect, visit: impl FnMut(u32)) {
        self.each(|bounds| bounds.meets(window), visit);
    }

    /// Visits every point within `radius` of the segment, which may have no length, and a few more.
    pub(crate) fn near(&self, segment: [Point; 2], radius: f64, mut visit: impl FnMut(Point, u32)) {
        let (ruler, window) = (Ruler::new(segment), Rect::spanning(segment[0], segment[1]));
        let (rises, goes_right) = (ruler.direction.y > 0.0, ruler.direction.x > 0.0);
        // These are half the distances to the line, which leaves as much again for rounding.
        let left = |x: f64, y: f64| ruler.halves(Point { x, y })[1];
        let is_near = |cell @ &Rect { min, max }: &Rect| {
            // The corners that are furthest to the right of the line, and to its left.
            let xs = if rises { (max.x, min.x) } else { (min.x, max.x) };
            let ys = if goes_right { (min.y, max.y) } else { (max.y, min.y) };
            let is_aside = (left(xs.0, ys.0) > radius) | (left(xs.1, ys.1) < -radius);
            !is_aside & (cell.gap(window) <= radius)
        };
        self.for_each(is_near, |(own, number)| {
            let is_aside = left(own.min.x, own.min.y).abs() > radius;
            if !is_aside && own.gap(window) <= radius {
                visit(own.min, number)
            }
        });
    }

    /// The nearest point within `radius` that is `wanted`: its distance, and the least such number.
    pub(crate) fn nearest(
        &self,
        to: Point,
        radius: f64,
        mut wanted: impl FnMut(u32, f64) -> bool,
    ) -> Option<(f64, u32)> {
        let (mut best, gap) = ((radius, u32::MAX), |it: &Rect| it.gap(Rect::spanning(to, to)));
        self.minimise(radius, gap, |(own, number), reach| {
            if gap(&own) <= *reach
                && let candidate = (distance(to, own.min), number)
                && candidate < best
                && wanted(number, candidate.0)
            {
                (best, *reach) = (candidate, candidate.0);
            }
        });
        Some(best).filter(|best| best.1 != u32::MAX)
    }
}

#[inline(always)]
fn coordinates(Rect { min, max }: Rect) -> [f64; 4] {
    [min.x, min.y, max.x, max.y]
}

fn build(items: &mut [(Rect, u32)], first: u32, nodes: &mut Vec<Node<Rect>>) {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arith::nearest::nearest_on;

    #[test]
    fn no_point_near_a_segment_is_missed_whichever_way_it_runs_or_if_it_has_no_length() {
        let at = |k: u32| Point::finite(f64::from(k % 9), f64::from(k / 9));
        let tree = BoxTree::of_points((0..81).map(|k| (at(k), k)));
        for segment in (0..81).map(|k| [at(40), at(k)]) {
            let mut is_found = [false; 81];
            tree.near(segment, 0.3, |_, k| is_found[k as usize] = true);
            assert!((0..81).all(|k| is_found[k as usize] || nearest_on(segment, at(k)).1 > 0.3));
        }
    }
}
