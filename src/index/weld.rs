//! The welder: each point, or other thing with a place, becomes the first earlier one within reach.
//!
//! Things that stay are filed in a hash table, by the cell of a grid that they lie in. They are over
//! the reach apart, so a cell holds few, and each weld takes constant time. Unlike a tree, the table
//! can grow while the caller works, as crossings are found and arcs are split.

use alloc::{vec, vec::Vec};

use crate::Point;
use crate::arith::point::scramble;
use crate::arith::ruler::distance;
use crate::arith::vector::Vector;
use crate::arith::{max, min, power_of_two};

const EMPTY: u32 = u32::MAX;

pub(crate) struct Welder<T = Point> {
    /// Those that stay, by their numbers.
    pub(crate) all: Vec<T>,
    reach: f64,
    per_cell: f64,
    /// The low half of a cell's hash, and a number. At most half are in use.
    slots: Vec<[u32; 2]>,
    used: usize,
}

impl Welder {
    /// The number of the first point within reach of this one, which is new if there is none.
    pub(crate) fn weld(&mut self, point: Point) -> u32 {
        if self.slots.is_empty() {
            self.refile();
        }
        let reach = self.reach;
        self.weld_at(point, point.into(), |&other| {
            other == point
                || (Vector::between(other, point).extent() <= reach
                    && distance(other, point) <= reach)
        })
    }

    /// Adds a point that nothing else can come near.
    pub(crate) fn push_lone(&mut self, point: Point) -> u32 {
        self.all.push(point);
        self.all.len() as u32 - 1
    }

    /// Frees the table, which is larger than the points. The next weld makes it again.
    pub(crate) fn free_table(&mut self) {
        self.slots = Vec::new();
    }

    #[cold]
    fn refile(&mut self) {
        (self.slots, self.used) = (table(self.all.len()), self.all.len());
        for (&Point { x, y }, number) in self.all.iter().zip(0..) {
            let entry = [hash([self.cell(x), self.cell(y)]), number];
            file(&mut self.slots, entry);
        }
    }
}

impl<T> Welder<T> {
    /// Most places are then out of reach of every other cell.
    const REACHES_PER_CELL: f64 = 16.0;

    pub(crate) fn new(reach: f64, expected: usize) -> Self {
        let per_cell = 1.0 / max(reach, f64::MIN_POSITIVE) / Self::REACHES_PER_CELL;
        Self { all: Vec::with_capacity(expected), reach, per_cell, slots: table(expected), used: 0 }
    }

    /// A name for the cell of a coordinate. Adding 1.5 · 2^52 rounds to a whole number of cells. So far
    /// out that this overflows, no two doubles are within reach, and each is a cell of its own.
    #[inline(always)]
    fn cell(&self, coordinate: f64) -> u64 {
        let coordinate = max(min(coordinate, f64::MAX), f64::MIN);
        let cell = coordinate * self.per_cell + 1.5 * power_of_two(52);
        if cell.is_finite() { cell } else { coordinate }.to_bits()
    }

    /// The number of the first thing that `is_near` confirms, or else that of the new `item`. What is
    /// near must be within reach of its `place`, in each coordinate.
    #[inline(always)]
    pub(crate) fn weld_at<const N: usize>(
        &mut self,
        item: T,
        place: [f64; N],
        is_near: impl Fn(&T) -> bool,
    ) -> u32 {
        let sides = place.map(|at| [self.cell(at - self.reach), self.cell(at + self.reach)]);
        let new = self.all.len() as u32;
        let straddled = (0..N)
            .fold(0, |bits, axis| bits | usize::from(sides[axis][0] != sides[axis][1]) << axis);
        let mut first = new;
        for corner in (0..=straddled).filter(|corner| corner & !straddled == 0) {
            let wanted = hash::<N>(core::array::from_fn(|axis| sides[axis][corner >> axis & 1]));
            let mut slot = wanted as usize;
            while let [found, number] = self.slots[slot & (self.slots.len() - 1)]
                && number != EMPTY
            {
                if found == wanted && number < first && is_near(&self.all[number as usize]) {
                    first = number;
                }
                slot += 1;
            }
        }
        if first == new {
            self.make_room();
            let entry = [hash(place.map(|at| self.cell(at))), new];
            file(&mut self.slots, entry);
            self.all.push(item);
        }
        first
    }

    fn make_room(&mut self) {
        self.used += 1;
        if 2 * self.used > self.slots.len() {
            let mut slots = vec![[0, EMPTY]; 2 * self.slots.len()];
            self.slots
                .iter()
                .filter(|entry| entry[1] != EMPTY)
                .for_each(|&entry| file(&mut slots, entry));
            self.slots = slots;
        }
    }
}

fn table(expected: usize) -> Vec<[u32; 2]> {
    vec![[0, EMPTY]; (2 * expected + 2).next_power_of_two()]
}

#[inline(always)]
fn hash<const N: usize>(cells: [u64; N]) -> u32 {
    cells.into_iter().reduce(scramble).unwrap_or(0) as u32
}

#[inline(always)]
fn file(slots: &mut [[u32; 2]], entry: [u32; 2]) {
    let (mask, mut slot) = (slots.len() - 1, entry[0] as usize);
    while slots[slot & mask][1] != EMPTY {
        slot += 1;
    }
    slots[slot & mask] = entry;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_are_still_found_after_the_table_was_freed() {
        let mut welder = Welder::new(0.1, 0);
        let at = |number: u32, off: f64| Point::finite(f64::from(number) + off, 7.0 - off);
        (0..100).for_each(|number| assert_eq!(welder.weld(at(number, 0.0)), number));
        welder.free_table();
        (0..200).for_each(|number| assert_eq!(welder.weld(at(number, 0.05)), number));
        assert_eq!(welder.all[99], at(99, 0.0));
    }
}
