//! Leaving out the borders that cancel, as between the countries of a map.
//!
//! A path that is used as often in one direction as in the other changes no winding number. It can
//! leave a trace only as a vertex on a path that does count, so it goes if its box is clear of those.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::input::Role;
use super::uses::PathUses;
use crate::{Point, Rect};

/// The boxes of paths that count are taken in runs of this many segments.
const RUN: usize = 8;
const MOST_COLUMNS: usize = 512;

/// A square raster over a box, with a number in each cell, and an empty row and column before them.
struct Raster {
    bounds: Rect,
    side: usize,
    cells: Vec<i32>,
}

pub(super) fn drop_cancelled(points: &[Point], uses: &mut PathUses) {
    let counts = paths_that_count(uses);
    let lengths = |counting: bool| {
        let own = uses.paths.iter().zip(&counts).filter(|&(_, &counts)| counts == counting);
        own.map(|(path, _)| path.len()).sum::<usize>()
    };
    if lengths(false) <= lengths(true) {
        return;
    }
    let bounds = |segments: Range<u32>| {
        Rect::around(&points[segments.start as usize..=segments.end as usize])
            .expect("it has points")
    };
    let runs =
        uses.paths.iter().zip(&counts).filter(|(_, counts)| **counts).flat_map(|(path, _)| {
            path.clone().step_by(RUN).map(|first| bounds(first..path.end.min(first + RUN as u32)))
        });
    let raster = Raster::covered_by(&Vec::from_iter(runs), (points.len() / RUN).isqrt());
    let (mut numbers, mut kept) = (Vec::with_capacity(counts.len()), 0);
    let mut counts = counts.into_iter();
    uses.paths.retain(|path| {
        let stays = counts.next() == Some(true)
            || raster.as_ref().is_some_and(|raster| raster.is_covered_in(bounds(path.clone())));
        numbers.push(stays.then_some(kept));
        kept += u32::from(stays);
        stays
    });
    uses.uses.retain_mut(|it| numbers[it.path as usize].map(|number| it.path = number).is_some());
}

fn paths_that_count(uses: &PathUses) -> Vec<bool> {
    let mut counts = vec![false; uses.paths.len()];
    // For each path, the operand that used it last, and the sum of that one's weights.
    let mut sums = vec![(0, 0); uses.paths.len()];
    for path_use in &uses.uses {
        let (counts, (operand, sum)) =
            (&mut counts[path_use.path as usize], &mut sums[path_use.path as usize]);
        // Operands after the first share a count, unless they are kept apart. That is not known here.
        *counts |= core::mem::replace(operand, path_use.operand) != path_use.operand && *sum != 0;
        match path_use.role {
            Role::Directed(weight) => *sum += if path_use.reversed { -weight } else { weight },
            _ => *counts = true,
        }
    }
    counts.iter_mut().zip(sums).for_each(|(counts, (_, sum))| *counts |= sum != 0);
    counts
}

impl Raster {
    /// Each cell holds how many cells up to it, in both directions, a box reaches.
    fn covered_by(boxes: &[Rect], columns: usize) -> Option<Self> {
        let bounds = boxes
            .iter()
            .fold(*boxes.first()?, |all, one| all.including(one.min).including(one.max));
        let side = columns.clamp(1, MOST_COLUMNS) + 2;
        let mut raster = Self { bounds, side, cells: vec![0; side * side] };
        for &rect in boxes {
            for (cell, sign) in raster.corners(rect, 1) {
                raster.cells[cell] += sign;
            }
        }
        raster.accumulate();
        raster.cells.iter_mut().for_each(|cell| *cell = i32::from(*cell > 0));
        raster.accumulate();
        Some(raster)
    }

    fn accumulate(&mut self) {
        for row in 1..self.side {
            let mut sum = 0;
            for cell in row * self.side..(row + 1) * self.side {
                sum += self.cells[cell];
                self.cells[cell] = sum + self.cells[cell - self.side];
            }
        }
    }

    /// The cells, `shift` further on, whose sums with these signs give that over the box.
    fn corners(&self, Rect { min, max }: Rect, shift: usize) -> [(usize, i32); 4] {
        // Every step is monotone, so boxes that meet share a cell whatever the rounding.
        let index = |value: f64, least: f64, most: f64| {
            let share = (value / 2.0 - least / 2.0) / (most / 2.0 - least / 2.0);
            ((share * (self.side - 2) as f64) as usize).min(self.side - 3) + shift
        };
        let Rect { min: least, max: most } = self.bounds;
        let [left, right] = [min, max].map(|corner| index(corner.x, least.x, most.x));
        let [bottom, top] = [min, max].map(|corner| index(corner.y, least.y, most.y));
        [(left, bottom, 1), (right + 1, bottom, -1), (left, top + 1, -1), (right + 1, top + 1, 1)]
            .map(|(column, row, sign)| (row * self.side + column, sign))
    }

    fn is_covered_in(&self, rect: Rect) -> bool {
        let covered = self.corners(rect, 0).into_iter().map(|(cell, sign)| sign * self.cells[cell]);
        rect.meets(self.bounds) && covered.sum::<i32>() > 0
    }
}
