//! What the caller asks of a mesh.

use alloc::format;

use crate::{Error, ErrorKind, Result};

/// Past this, refinement seldom ends: it makes ever smaller triangles until the budget is spent.
const GREATEST_MIN_ANGLE: f64 = 34.0;
/// A mesh of this size takes about 1 GB.
const DEFAULT_MAX_VERTICES: usize = 10_000_000;
/// Sides are numbered in `u32`, with eight numbers to a vertex, and more for each wall.
const MOST_VERTICES: usize = 1 << 27;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits {
    /// In degrees.
    pub(crate) min_angle: Option<f64>,
    pub(crate) max_area: Option<f64>,
    pub(crate) max_vertices: Option<usize>,
}

impl Limits {
    pub(crate) fn asks_for_refinement(&self) -> bool {
        self.min_angle.is_some() || self.max_area.is_some()
    }

    pub(crate) fn check(&self) -> Result<()> {
        let cause = match (self.min_angle, self.max_area) {
            (Some(angle), _) if !(0.0..=GREATEST_MIN_ANGLE).contains(&angle) => format!(
                "the least angle must be from 0 to {GREATEST_MIN_ANGLE} degrees, not {angle:?}"
            ),
            (_, Some(area)) if area.is_nan() || area <= 0.0 => {
                format!("the greatest area must be positive, not {area:?}")
            }
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::Argument, cause))
    }

    /// The most vertices that a refined mesh may have.
    pub(crate) fn budget(&self) -> usize {
        self.max_vertices.unwrap_or(DEFAULT_MAX_VERTICES).min(MOST_VERTICES)
    }

    /// Refuses a finished mesh that has too many vertices. Only refinement has a budget by default.
    #[inline]
    pub(crate) fn check_size(&self, vertices: usize) -> Result<()> {
        let is_limited = self.max_vertices.is_some() || self.asks_for_refinement();
        if is_limited && vertices > self.budget() { Err(self.over_budget()) } else { Ok(()) }
    }

    pub(crate) fn over_budget(&self) -> Error {
        let cause = format!("the mesh needs more than {} vertices", self.budget());
        Error::new(ErrorKind::TooLarge, cause)
    }
}
