//! Vertices and circles that become the first one within the tolerance, as they arrive.

use alloc::{vec, vec::Vec};

use crate::Point;
use crate::arith::point::scramble;
use crate::arith::power_of_two;
use crate::arith::vector::Vector;
use crate::curved::shape::circle::Circle;

/// No vertex, circle or chord.
pub(super) const NONE: u32 = u32::MAX;

/// Numbered points, no two of which are within the tolerance.
pub(super) struct Vertices {
    pub(super) points: Vec<Point>,
    cells: Cells,
}

impl Vertices {
    pub(super) fn new(snap: f64, expected: usize) -> Self {
        Self { points: Vec::with_capacity(expected), cells: Cells::new(snap, expected) }
    }

    /// The number of the first vertex within the tolerance of the point, which is new if there is none.
    pub(super) fn weld(&mut self, point: Point) -> u32 {
        let (points, per_snap) = (&self.points, 1.0 / self.cells.snap);
        let is_near = |other: u32| {
            (Vector::between(points[other as usize], point) * per_snap).squared() <= 1.0
        };
        let number = self.cells.first_or_insert([point.x, point.y], points.len() as u32, is_near);
        if number as usize == self.points.len() {
            self.points.push(point);
        }
        number
    }

    /// Adds a point that nothing else can come near.
    pub(super) fn push_lone(&mut self, point: Point) -> u32 {
        self.points.push(point);
        self.points.len() as u32 - 1
    }
}

/// Numbered circles, no two of which are within half the tolerance.
pub(super) struct Circles {
    pub(super) all: Vec<Circle>,
    cells: Cells,
}

impl Circles {
    pub(super) fn new(snap: f64, expected: usize) -> Self {
        Self { all: Vec::with_capacity(expected), cells: Cells::new(snap / 2.0, expected) }
    }

    /// As [`Vertices::weld`].
    pub(super) fn weld(&mut self, circle: &Circle) -> u32 {
        let (all, snap) = (&self.all, self.cells.snap);
        let is_near = |other: u32| all[other as usize].distance(circle) <= snap;
        let place = [circle.x.high, circle.y.high, circle.radius.high];
        let number = self.cells.first_or_insert(place, all.len() as u32, is_near);
        if number as usize == self.all.len() {
            self.all.push(*circle);
        }
        number
    }
}

/// Numbers in a hash table, by the cell of a grid that their places lie in.
struct Cells {
    snap: f64,
    per_cell: f64,
    /// The low half of a cell's hash, and a number. At most half are in use.
    slots: Vec<[u32; 2]>,
    used: usize,
}

impl Cells {
    /// Most places are then further than the tolerance from every other cell, and a cell holds few.
    const SNAPS_PER_CELL: f64 = 16.0;

    fn new(snap: f64, expected: usize) -> Self {
        let slots = vec![[0, NONE]; (2 * expected + 2).next_power_of_two()];
        Self { snap, per_cell: 1.0 / snap / Self::SNAPS_PER_CELL, slots, used: 0 }
    }

    /// Adding a large constant rounds to a whole number, and keeps the order where it cannot.
    #[inline(always)]
    fn cell(&self, coordinate: f64) -> u64 {
        (coordinate * self.per_cell + 1.5 * power_of_two(52)).to_bits()
    }

    /// The least number near the place that `is_near` confirms; or else `new`, which is filed there.
    #[inline(always)]
    fn first_or_insert<const N: usize>(
        &mut self,
        place: [f64; N],
        new: u32,
        is_near: impl Fn(u32) -> bool,
    ) -> u32 {
        let hash = |cells: [u64; N]| cells.into_iter().reduce(scramble).unwrap_or(0) as u32;
        let sides = place.map(|at| [self.cell(at - self.snap), self.cell(at + self.snap)]);
        let straddled = (0..N)
            .fold(0, |bits, axis| bits | usize::from(sides[axis][0] != sides[axis][1]) << axis);
        let mut first = new;
        for corner in (0..=straddled).filter(|corner| corner & !straddled == 0) {
            let wanted = hash(core::array::from_fn(|axis| sides[axis][corner >> axis & 1]));
            let mut slot = wanted as usize;
            while let [found, number] = self.slots[slot & (self.slots.len() - 1)]
                && number != NONE
            {
                if found == wanted && number < first && is_near(number) {
                    first = number;
                }
                slot += 1;
            }
        }
        if first == new {
            self.make_room();
            let entry = [hash(place.map(|at| self.cell(at))), new];
            file(&mut self.slots, entry);
        }
        first
    }

    fn make_room(&mut self) {
        self.used += 1;
        if 2 * self.used > self.slots.len() {
            let mut slots = vec![[0, NONE]; 4 * self.slots.len()];
            self.slots
                .iter()
                .filter(|entry| entry[1] != NONE)
                .for_each(|&entry| file(&mut slots, entry));
            self.slots = slots;
        }
    }
}

#[inline(always)]
fn file(slots: &mut [[u32; 2]], entry: [u32; 2]) {
    let (mask, mut slot) = (slots.len() - 1, entry[0] as usize);
    while slots[slot & mask][1] != NONE {
        slot += 1;
    }
    slots[slot & mask] = entry;
}
