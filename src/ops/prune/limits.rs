//! The least area and width of a face, and what its measures alone say about them.

use core::f64::consts::PI;

use crate::arith::tolerance::check_tolerance;
use crate::arith::{max, min, power_of_two};
use crate::{Rect, Result};

/// Offsets close what fits to within 64 ulps. A disc that fits exactly is tried twice that smaller.
const FIT: f64 = power_of_two(-45);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    area: f64,
    pub(super) radius: f64,
}

/// The measures of a face.
pub(super) struct Size {
    pub(super) area: f64,
    pub(super) perimeter: f64,
    pub(super) holes: usize,
    pub(super) bounds: Rect,
}

impl Size {
    /// The greatest coordinate.
    pub(super) fn magnitude(&self) -> f64 {
        max(self.bounds.min.magnitude(), self.bounds.max.magnitude())
    }

    /// By how much rounding may narrow the face.
    pub(super) fn rounding(&self) -> f64 {
        FIT * self.magnitude()
    }
}

impl Limits {
    pub(super) fn new(area: f64, width: f64) -> Result<Self> {
        check_tolerance("area", area)?;
        check_tolerance("width", width)?;
        Ok(Self { area, radius: width / 2.0 })
    }

    /// Whether a face is large enough, unless it takes an offset to tell.
    pub(super) fn verdict(self, size: &Size) -> Option<bool> {
        let radius = self.radius - size.rounding();
        if size.area < self.area {
            return Some(false);
        }
        if radius <= 0.0 {
            return Some(true);
        }
        let (disc, width) = (PI * radius * radius, min(size.bounds.width(), size.bounds.height()));
        if width < 2.0 * radius || size.area < disc {
            return Some(false);
        }
        // What is within the radius of the boundary has no more area than a strip along each ring,
        // and a disc for the turn round each hole.
        (size.area > size.perimeter * radius + size.holes as f64 * disc).then_some(true)
    }
}
