//! How far a section of vertices strays from the segment between its ends.

use core::ops::Range;

use crate::arith::distance::is_farther;
use crate::arith::vector::Vector;
use crate::arith::{max, min, power_of_two};
use crate::{Point, Rect};

/// A bound on a distance's error, as a share of the section's extent: a dozen roundings of numbers
/// that are at most √2 extents.
const ERROR: f64 = 32.0 * f64::EPSILON;

/// Distances from a section's chord, in a unit in which squares neither overflow nor vanish.
pub(super) struct Gauge<'a> {
    section: &'a [Point],
    /// Powers of two, for coordinates and for their differences.
    scales: [f64; 2],
    chord: Vector,
    error: f64,
}

impl<'a> Gauge<'a> {
    pub(super) fn new(section: &'a [Point]) -> Self {
        let bounds = Rect::around(section).expect("a section has points");
        let scales = match Vector::between(bounds.min, bounds.max).extent() {
            extent if extent > power_of_two(400) => [power_of_two(-600), 1.0],
            extent if extent < power_of_two(-400) => [1.0, power_of_two(700)],
            _ => [1.0, 1.0],
        };
        let chord = scaled(section[0], section[section.len() - 1], scales);
        Self {
            section,
            scales,
            chord,
            error: ERROR * scaled(bounds.min, bounds.max, scales).extent(),
        }
    }

    #[inline(always)]
    fn squared(&self, index: usize) -> f64 {
        let offset = scaled(self.section[0], self.section[index], self.scales);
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

    /// About how far the section is from its chord, unless that is more than `tolerance`.
    pub(super) fn deviation_within(&self, tolerance: f64) -> Option<f64> {
        let (_, distance) = self.farthest(1..self.section.len() - 1);
        (!self.exceeds(distance, tolerance)).then(|| distance * self.unit())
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
        let ends = [self.section[0], self.section[self.section.len() - 1]];
        (1..self.section.len() - 1)
            .filter(|&index| libm::sqrt(self.squared(index)) >= limit - self.error)
            .any(|index| is_farther(self.section[index], ends, tolerance))
    }
}

#[inline(always)]
fn scaled(from: Point, to: Point, [before, after]: [f64; 2]) -> Vector {
    Vector { x: to.x * before - from.x * before, y: to.y * before - from.y * before } * after
}
