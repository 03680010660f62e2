//! What a file holds, whatever its format: features, and what it says about all of them.

use alloc::{format, string::String, vec, vec::Vec};

use super::crs::Crs;
use super::feature::{Content, Feature, Labels};
use super::options::ReadOptions;
use super::sketch::Sketch;
use crate::Result;

/// What a file holds: [`Feature`]s, with their unit and reference system.
///
/// The paths of SVG and DXF stay as they were drawn until you say [what you need](Self::into_view).
///
/// ```
/// # use exactgon::{Drawing, Format, ReadOptions, Shape, View};
/// let svg = r#"<svg><g id="Cut" fill="none" stroke="red">
///     <path d="M0 0 H40 V20"/> <path d="M0 0 V20 H40"/> <circle cx="9" cy="9" r="4"/>
/// </g></svg>"#;
/// let drawing = Drawing::read(svg, Format::Svg, &ReadOptions::new())?;
/// assert_eq!(drawing.features()[0].layer(), Some("Cut"));
///
/// let mut dxf = Vec::new();
/// drawing.write(Format::Dxf, &mut dxf)?;
///
/// let Shape::Curved(part) = drawing.into_view(View::Region)?.shape else { unreachable!() };
/// assert_eq!((part.polygons().count(), part.rings().count()), (1, 2));
/// # Ok::<(), exactgon::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub(super) features: Vec<Feature>,
    pub(super) header: Header,
    pub(super) notes: Vec<String>,
    pub(super) is_partial: bool,
}

/// What holds for all features.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub(super) unit: Option<f64>,
    pub(super) crs: Option<Crs>,
    /// If it was a `FeatureCollection`, the members that GeoJSON does not define, such as its name.
    pub(super) collection: Option<Vec<(String, String)>>,
    pub(super) tolerance: Option<f64>,
    pub(super) raw_rings: bool,
}

impl Drawing {
    /// A drawing of these features or shapes.
    pub fn new(features: impl IntoIterator<Item = impl Into<Feature>>) -> Self {
        Self::default().with_features(features)
    }

    /// Other features, with this drawing's unit and reference system.
    #[must_use]
    pub fn with_features(&self, features: impl IntoIterator<Item = impl Into<Feature>>) -> Self {
        let features = features.into_iter().map(Into::into).collect();
        Self { features, header: self.header.clone(), ..Self::default() }
    }

    /// States the length of a unit in millimetres, or that it is unknown. Nothing is converted.
    #[must_use]
    pub fn with_unit(mut self, unit: Option<f64>) -> Self {
        self.header.unit = unit.filter(|unit| unit.is_finite() && *unit > 0.0);
        self
    }

    /// States the reference system, or that it is unknown. Nothing is converted.
    #[must_use]
    pub fn with_crs(mut self, crs: Option<Crs>) -> Self {
        self.header.crs = crs;
        self
    }

    /// The features, in the order of the file.
    pub fn features(&self) -> &[Feature] {
        &self.features
    }

    /// The features, without a copy.
    pub fn into_features(self) -> Vec<Feature> {
        self.features
    }

    /// A drawing for each feature.
    pub fn split(mut self) -> impl ExactSizeIterator<Item = Self> {
        let features = std::mem::take(&mut self.features);
        features.into_iter().map(move |feature| self.with_features([feature]))
    }

    /// The length of a unit in millimetres, if the file tells.
    pub fn unit(&self) -> Option<f64> {
        self.header.unit
    }

    /// The reference system, if the file names one.
    pub fn crs(&self) -> Option<&Crs> {
        self.header.crs.as_ref()
    }

    /// What the user should know about the reading, such as what was skipped.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Whether the file holds more than was read: text, other layers, measures. Writing the drawing
    /// over that file would lose it.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// Whether it has the paths of SVG or DXF, whose rings nest across features.
    pub fn is_sketch(&self) -> bool {
        self.features.iter().any(|feature| matches!(feature.content, Content::Sketch(_)))
    }

    /// A feature for each of the `layers` on which something was drawn, in the file's `stated` unit.
    pub(super) fn of_sketch(
        sketch: Sketch,
        layers: Vec<Labels>,
        stated: Option<f64>,
        options: &ReadOptions,
    ) -> Result<Self> {
        let (elements, skipped) = sketch.finish()?;
        let mut contents = vec![Vec::new(); layers.len()];
        elements.into_iter().for_each(|element| contents[element.feature].push(element));
        let used = contents.into_iter().zip(layers).filter(|(elements, _)| !elements.is_empty());
        let features =
            used.map(|(elements, labels)| Feature { content: Content::Sketch(elements), labels });
        let mut drawing = Self::new(features).with_unit(stated.and(options.unit.or(stated)));
        if let Some((from, to)) = stated.zip(options.unit).filter(|(from, to)| from != to) {
            drawing.notes.push(format!("converted from units of {from} mm to units of {to} mm"));
        }
        drawing.is_partial = skipped.is_some();
        drawing.notes.extend(skipped);
        Ok(drawing)
    }
}
