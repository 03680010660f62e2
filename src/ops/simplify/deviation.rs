//! How far a chain of vertices strays from the segment between its ends.

use core::ops::Range;

use dashu_int::IBig;

use crate::arith::vector::Vector;
use crate::arith::{big, max, min, power_of_two};
use crate::{Point, Rect};

/// A bound on a distance's error, as a share of the chain's extent: a dozen roundings of numbers
/// that are at most √2 extents.
const ERROR: f64 = 32.0 * f64::EPSILON;

/// Distances from a chain's chord, in a unit in which squares neither overflow nor vanish.
pub(super) struct Gauge<'a> {
    chain: &'a [Point],
    /// Powers of two, for coordinates and for their differences.
    scales: [f64; 2],
    chord: Vector,
    error: f64,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(chain: &'a [Point], bounds: Rect) -> Self {
        let scales = match Vector::between(bounds.min, bounds.max).extent() {
            extent if extent > power_of_two(400) => [power_of_two(-600), 1.0],
            extent if extent < power_of_two(-400) => [1.0, power_of_two(700)],
            _ => [1.0, 1.0],
        };
        let chord = scaled(chain[0], chain[chain.len() - 1], scales);
        Self {
            chain,
            scales,
            chord,
            error: ERROR * scaled(bounds.min, bounds.max, scales).extent(),
        }
    }

    #[inline(always)]
    fn squared(&self, index: usize) -> f64 {
        let offset = scaled(self.chain[0], self.chain[index], self.scales);
        // A chord of no length gives NaN, for which `max` takes its second argument.
        let share = min(max(offset.dot(self.chord) / self.chord.squared(), 0.0), 1.0);
        (offset - self.chord * share).squared()
    }

    /// The first of these vertices that is about the farthest, and its distance in the gauge's unit.
    pub(super) fn farthest(&self, among: Range<usize>) -> (usize, f64) {
        let farther =
            |best: (usize, f64), next: (usize, f64)| if next.1 > best.1 { next } else { best };
        let start = (among.start, 0.0);
        let (index, squared) = among.map(|index| (index, self.squared(index))).fold(start, farther);
        (index, libm::sqrt(squared))
    }

    pub(super) fn unit(&self) -> f64 {
        1.0 / (self.scales[0] * self.scales[1])
    }

    /// Whether any vertex is farther than `tolerance`, given the result of `farthest`. Exact.
    pub(super) fn exceeds(&self, farthest: f64, tolerance: f64) -> bool {
        let limit = tolerance / self.unit();
        if (farthest - limit).abs() > self.error {
            return farthest > limit;
        }
        let ends = [self.chain[0], self.chain[self.chain.len() - 1]];
        (1..self.chain.len() - 1)
            .filter(|&index| libm::sqrt(self.squared(index)) >= limit - self.error)
            .any(|index| is_farther(self.chain[index], ends, tolerance))
    }
}

#[inline(always)]
fn scaled(from: Point, to: Point, [before, after]: [f64; 2]) -> Vector {
    Vector { x: to.x * before - from.x * before, y: to.y * before - from.y * before } * after
}

fn is_farther(point: Point, [a, b]: [Point; 2], tolerance: f64) -> bool {
    let ([x, y, ax, ay, bx, by, limit], _) =
        big::integers([point.x, point.y, a.x, a.y, b.x, b.y, tolerance]);
    let dot = |u: &[IBig; 2], v: &[IBig; 2]| &u[0] * &v[0] + &u[1] * &v[1];
    let (chord, from_a, from_b) = ([&bx - &ax, &by - &ay], [&x - ax, &y - ay], [x - bx, y - by]);
    let limit = &limit * &limit;
    if dot(&from_a, &chord) <= IBig::ZERO {
        dot(&from_a, &from_a) > limit
    } else if dot(&from_b, &chord) >= IBig::ZERO {
        dot(&from_b, &from_b) > limit
    } else {
        let area = &chord[0] * &from_a[1] - &chord[1] * &from_a[0];
        &area * &area > limit * dot(&chord, &chord)
    }
}
