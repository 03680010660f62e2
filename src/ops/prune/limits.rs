//! The least area and width of a face, and what its measures alone say about them.

use core::f64::consts::PI;

use crate::arith::min;
use crate::arith::tolerance::check_tolerance;
use crate::{Rect, Result};

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    area: f64,
    pub(crate) radius: f64,
}

/// The measures of a face.
pub(crate) struct Size {
    pub(crate) area: f64,
    pub(crate) perimeter: f64,
    pub(crate) holes: usize,
    pub(crate) bounds: Rect,
    /// By how much a disc that fits exactly must be smaller, to be left by an offset.
    pub(crate) rounding: f64,
}

impl Limits {
    pub(crate) fn new(area: f64, width: f64) -> Result<Self> {
        check_tolerance("area", area)?;
        check_tolerance("width", width)?;
        Ok(Self { area, radius: width / 2.0 })
    }

    /// Whether a face is large enough, unless it takes an offset to tell.
    pub(crate) fn verdict(self, size: &Size) -> Option<bool> {
        let radius = self.radius - size.rounding;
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
