//! The choices that a caller has in reading a file.

use alloc::{format, string::String, vec::Vec};
use std::collections::BTreeSet;

use super::source::quoted;
use crate::{Error, ErrorKind, Result, Transform};

/// How a file is read.
///
/// ```
/// # use exactgon::ReadOptions;
/// let options = ReadOptions::new().layer("Cut").curve_tolerance(0.01).unit(1.0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) tolerance: Option<f64>,
    pub(super) spline_tolerance: Option<f64>,
    pub(super) layers: Vec<String>,
    pub(super) raw_rings: bool,
    pub(super) unit: Option<f64>,
}

impl ReadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// How far an edge may stray from the curve that it stands for, wherever a curve is flattened. By
    /// default it goes by the curve: at most a thousandth of the radius.
    #[must_use]
    pub fn curve_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// Caps the default tolerance of ellipses and splines, which are flattened as they are read.
    #[must_use]
    pub fn spline_tolerance(self, tolerance: f64) -> Self {
        Self { spline_tolerance: Some(tolerance), ..self }
    }

    /// Adds a layer to read, in any letter case, even if it is switched off. If none is named, those
    /// are read that show. WKT, and SVG or GeoJSON without any layers, is read whole.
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

    /// Converts a file that states its unit into units of so many millimetres.
    #[must_use]
    pub fn unit(self, millimetres: f64) -> Self {
        Self { unit: Some(millimetres), ..self }
    }

    pub(super) fn check(&self) -> Result<()> {
        let numbers = [self.tolerance, self.spline_tolerance, self.unit];
        match numbers.into_iter().flatten().find(|value| !(value.is_finite() && *value > 0.0)) {
            Some(value) => {
                let cause = format!("a tolerance or unit must be positive and finite, not {value}");
                Err(Error::new(ErrorKind::Argument, cause))
            }
            None => Ok(()),
        }
    }

    /// The map from a file's `stated` unit to that of the result.
    pub(super) fn conversion(&self, stated: Option<f64>) -> Transform {
        Transform::stretch([stated.zip(self.unit).map_or(1.0, |(from, to)| from / to); 3])
    }

    pub(super) fn wants_layer(&self, name: &str) -> bool {
        self.layers.is_empty() || self.layers.iter().any(|wanted| folded(wanted) == folded(name))
    }

    /// Refuses a choice of layers of which none is `used`, and names those that are not.
    pub(super) fn check_layers(&self, used: &BTreeSet<String>) -> Result<Option<String>> {
        const MOST_NAMES: usize = 40;
        let known = BTreeSet::from_iter(used.iter().map(|name| folded(name)));
        let missing =
            Vec::from_iter(self.layers.iter().filter(|name| !known.contains(&folded(name))));
        let list = |names: &[&String]| {
            Vec::from_iter(names.iter().take(MOST_NAMES).map(|name| quoted(name))).join(", ")
        };
        let cause = || {
            format!(
                "nothing lies on layer {}; in use: {}",
                list(&missing),
                list(&Vec::from_iter(used))
            )
        };
        match missing.len() {
            0 => Ok(None),
            count if count < self.layers.len() => Ok(Some(cause())),
            _ => Err(Error::new(ErrorKind::Argument, cause())),
        }
    }
}

/// Equal for two names of one layer.
pub(super) fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}
