//! The choices that a caller has in reading a file.

use alloc::{string::String, vec::Vec};

/// How SVG and DXF are read.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) tolerance: Option<f64>,
    pub(super) layers: Vec<String>,
    pub(super) raw_rings: bool,
}

impl ReadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// How far an edge may stray from the curve that it stands for. By default it goes by the curve:
    /// at most a thousandth of the radius.
    #[must_use]
    pub fn curve_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// Adds a layer to read. If none is named, those are read that are switched on.
    #[must_use]
    pub fn layer(mut self, name: impl Into<String>) -> Self {
        self.layers.push(name.into());
        self
    }

    /// Leaves rings as drawn, neither nested nor filled, for a [`Fill`](crate::Fill) of your own.
    #[must_use]
    pub fn raw_rings(self, raw_rings: bool) -> Self {
        Self { raw_rings, ..self }
    }
}
