//! Areas.

use super::{Polygon, Region, Ring};
use crate::arith::orient::rough_determinant;
use crate::arith::power_of_two;

/// A power of two that brings `magnitude` near 1, or as near as a normal number can.
pub(crate) fn unit_scale(magnitude: f64) -> f64 {
    power_of_two((1023 - (magnitude.to_bits() >> 52) as i32).max(-1022))
}

impl Ring<'_> {
    pub(crate) fn runs_clockwise(self) -> bool {
        self.signed_area() < 0.0
    }

    /// The area enclosed, positive if the ring runs counter-clockwise.
    pub fn signed_area(self) -> f64 {
        // Measured from a vertex, so that accuracy does not fall far from the origin.
        let origin = self.closed[0];
        self.edges().map(|[a, b]| rough_determinant(origin, a, b)).sum::<f64>() / 2.0
    }
}

impl Polygon<'_> {
    /// The area of the shell less that of the holes.
    pub fn area(self) -> f64 {
        let enclosed = |ring: Ring<'_>| ring.signed_area().abs();
        enclosed(self.shell()) - self.holes().map(enclosed).sum::<f64>()
    }
}

impl Region {
    /// The area.
    pub fn area(&self) -> f64 {
        self.polygons().fold(0.0, |sum, polygon| sum + polygon.area())
    }
}
