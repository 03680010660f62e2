//! What a file holds, whatever its format.

use alloc::{string::String, vec::Vec};

use crate::Geometry;

/// What a file holds: geometry, and what the file says about it.
///
/// ```
/// # use exactgon::{Drawing, Format, ReadOptions};
/// let svg = r#"<svg><rect width="4" height="3"/></svg>"#;
/// let drawing = Drawing::read(svg, Format::Svg, &ReadOptions::new())?;
/// let mut wkt = Vec::new();
/// drawing.write(Format::Wkt, &mut wkt)?;
/// assert_eq!(wkt, b"POLYGON ((0 0, 4 0, 4 -3, 0 -3, 0 0))\n");
/// # Ok::<(), exactgon::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub(super) geometries: Vec<Geometry>,
    pub(super) paths: Option<Geometry>,
    pub(super) unit: Option<f64>,
    pub(super) notes: Vec<String>,
}

impl Drawing {
    /// A drawing of the geometries, which are written as lines of text, features, groups or layers.
    pub fn new(geometries: impl IntoIterator<Item = impl Into<Geometry>>) -> Self {
        Self { geometries: geometries.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// Sets the length of a unit in millimetres.
    #[must_use]
    pub fn with_unit(self, unit: Option<f64>) -> Self {
        Self { unit, ..self }
    }

    /// The geometries. A drawing that was read has one.
    pub fn geometries(&self) -> &[Geometry] {
        &self.geometries
    }

    /// The geometries, without a copy.
    pub fn into_geometries(self) -> Vec<Geometry> {
        self.geometries
    }

    /// The paths of SVG or DXF in the file's order, before any was closed, nested or filled.
    pub fn paths(&self) -> Option<&Geometry> {
        self.paths.as_ref()
    }

    /// The length of a unit in millimetres, if the file tells.
    pub fn unit(&self) -> Option<f64> {
        self.unit
    }

    /// What the user should know about the reading, such as what was skipped.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}
