//! A k-d tree of points (Bentley, 1975), for finding those within a caller's tolerance.
//!
//! Distances are rounded. They choose what to weld or bridge, never how edges meet.

use alloc::vec::Vec;

use crate::arith::min;
use crate::arith::ruler::{Ruler, distance};
use crate::{Point, Rect};

const LEAF_SIZE: usize = 8;

/// Each point with its number. A slice's middle item splits the rest across their box's longer side.
pub(crate) struct KdTree {
    items: Vec<(Point, u32)>,
    bounds: Rect,
}

impl KdTree {
    pub(crate) fn new(points: impl Iterator<Item = (Point, u32)>) -> Self {
        let mut items: Vec<_> = points.collect();
        let first = items.first().map_or(Point::default(), |item| item.0);
        let bounds =
            items.iter().fold(Rect::spanning(first, first), |rect, item| rect.including(item.0));
        arrange(&mut items, bounds);
        Self { items, bounds }
    }

    /// Visits every point within `radius` of the segment, which may have no length, and a few more.
    pub(crate) fn near(&self, segment: [Point; 2], radius: f64, mut visit: impl FnMut(Point, u32)) {
        let (ruler, bounds) = (Ruler::new(segment), Rect::spanning(segment[0], segment[1]));
        let mut is_near = |cell: Rect| {
            let corners = [
                cell.min,
                cell.max,
                Point { y: cell.max.y, ..cell.min },
                Point { y: cell.min.y, ..cell.max },
            ];
            let sides = corners.map(|corner| ruler.halves(corner)[1]);
            // The sides are halves, which leaves as much again for their rounding.
            let is_beside =
                sides.iter().all(|&side| side > radius) || sides.iter().all(|&side| side < -radius);
            cell.gap(bounds) <= radius && !is_beside
        };
        descend(&self.items, self.bounds, segment[0], &mut is_near, &mut visit);
    }

    /// The nearest point within `radius` that is `wanted`: its distance, and the least such number.
    pub(crate) fn nearest(
        &self,
        to: Point,
        radius: f64,
        mut wanted: impl FnMut(u32, f64) -> bool,
    ) -> Option<(f64, u32)> {
        let best = core::cell::Cell::new((radius, u32::MAX));
        let mut is_near = |cell: Rect| cell.gap(Rect::spanning(to, to)) <= best.get().0;
        descend(&self.items, self.bounds, to, &mut is_near, &mut |point, number| {
            let candidate = (distance(to, point), number);
            if candidate < best.get() && wanted(number, candidate.0) {
                best.set(candidate);
            }
        });
        Some(best.get()).filter(|best| best.1 != u32::MAX)
    }
}

fn splits_x(cell: Rect) -> bool {
    cell.max.x - cell.min.x >= cell.max.y - cell.min.y
}

fn halves(cell: Rect, at: Point) -> [Rect; 2] {
    let (mut lower, mut upper) = (cell, cell);
    if splits_x(cell) {
        (lower.max.x, upper.min.x) = (at.x, at.x);
    } else {
        (lower.max.y, upper.min.y) = (at.y, at.y);
    }
    [lower, upper]
}

fn arrange(items: &mut [(Point, u32)], cell: Rect) {
    if items.len() > LEAF_SIZE {
        let key =
            |point: Point| if splits_x(cell) { point } else { Point { x: point.y, y: point.x } };
        let (before, middle, after) =
            items.select_nth_unstable_by_key(items.len() / 2, |item| key(item.0));
        let [lower, upper] = halves(cell, middle.0);
        arrange(before, lower);
        arrange(after, upper);
    }
}

/// Visits the points of the cells that are near, those on the side of `towards` first.
fn descend(
    items: &[(Point, u32)],
    cell: Rect,
    towards: Point,
    is_near: &mut impl FnMut(Rect) -> bool,
    visit: &mut impl FnMut(Point, u32),
) {
    if !is_near(cell) {
        return;
    }
    if items.len() <= LEAF_SIZE {
        return items.iter().for_each(|&(point, number)| visit(point, number));
    }
    let middle = items.len() / 2;
    let (parts, cells) = ([&items[..middle], &items[middle + 1..]], halves(cell, items[middle].0));
    visit(items[middle].0, items[middle].1);
    let clamped = Point { x: min(towards.x, cell.max.x), y: min(towards.y, cell.max.y) };
    let first = usize::from(clamped.x > cells[0].max.x || clamped.y > cells[0].max.y);
    for side in [first, 1 - first] {
        descend(parts[side], cells[side], towards, is_near, visit);
    }
}
