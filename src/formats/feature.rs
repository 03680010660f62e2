//! One feature of a drawing: geometry, with what the file says about it.

use alloc::{borrow::ToOwned, string::String, vec::Vec};
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::sketch::{Element, Style};
use super::source::malformed;
use crate::Result;
use crate::Shape;

/// A feature of GeoJSON, all that lies on one layer of DXF, or a named top-level group of SVG.
///
/// The rest of a file, and any WKT, is one feature without a name. To get at its geometry,
/// [split](crate::Drawing::split) the drawing.
///
/// ```
/// # use exactgon::{Feature, Region};
/// let lot: Region = "POLYGON ((0 0, 4 0, 4 2, 0 2))".parse()?;
/// let lot = Feature::new(lot).with_layer("Lots").with_properties(r#"{"owner": "Ada"}"#)?;
/// assert_eq!(lot.layer(), Some("Lots"));
/// # Ok::<(), exactgon::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Feature {
    pub(super) content: Content,
    pub(super) labels: Labels,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Shape(Shape),
    /// The elements of SVG or DXF, as drawn.
    Sketch(Vec<Element>),
}

/// All that a feature carries beside its geometry. JSON stays the text that it was, so no digit is lost.
#[derive(Clone, Debug, Default)]
pub(super) struct Labels {
    pub(super) layer: Option<String>,
    pub(super) id: Option<String>,
    pub(super) properties: Option<String>,
    /// The members that GeoJSON does not define, each with its name.
    pub(super) foreign: Vec<(String, String)>,
    /// The colour and linetype of a layer of DXF.
    pub(super) style: Style,
    /// Whether DXF marks the layer as an aid, which is not plotted.
    pub(super) is_unplotted: bool,
    /// Which of several results it belongs to. They are cut one after the other.
    pub(super) pass: usize,
    /// How GeoJSON gave the geometry, if it came in a feature.
    pub(super) given_as: Option<GivenAs>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GivenAs {
    Null,
    /// One point, line or polygon.
    Single,
    Several,
}

impl Feature {
    /// A feature that carries nothing but its shape.
    pub fn new(shape: impl Into<Shape>) -> Self {
        Self { content: Content::Shape(shape.into()), labels: Labels::default() }
    }

    /// Another shape with this feature's layer, id and properties.
    #[must_use]
    pub fn with_shape(&self, shape: impl Into<Shape>) -> Self {
        Self { content: Content::Shape(shape.into()), labels: self.labels.clone() }
    }

    /// Puts it on a layer.
    #[must_use]
    pub fn with_layer(mut self, name: impl Into<String>) -> Self {
        self.labels.layer = Some(name.into());
        self
    }

    /// Gives it an id: a string or a number, as JSON.
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) for any other text.
    pub fn with_id(mut self, json: &str) -> Result<Self> {
        let id = serde_json::from_str::<serde_json::Value>(json).ok();
        id.filter(|id| id.is_string() || id.is_number())
            .ok_or_else(|| malformed("an id is a string or a number, as JSON"))?;
        self.labels.id = Some(json.trim().to_owned());
        Ok(self)
    }

    /// Gives it properties: an object, as JSON.
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) for any other text.
    pub fn with_properties(mut self, json: &str) -> Result<Self> {
        let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(json)
            .map_err(|_| malformed("properties are an object, as JSON"))?;
        self.labels.properties = (!members.is_empty()).then(|| json.trim().to_owned());
        Ok(self)
    }

    /// The name of its layer or group, or in GeoJSON its property `layer`. DXF's layer 0 is no name.
    pub fn layer(&self) -> Option<&str> {
        self.labels.layer.as_deref()
    }

    /// Its id, as JSON.
    pub fn id(&self) -> Option<&str> {
        self.labels.id.as_deref()
    }

    /// Its properties, as the JSON that the file had, unless there are none.
    pub fn properties(&self) -> Option<&str> {
        self.labels.properties.as_deref()
    }

    pub(super) fn to_elements(&self) -> Vec<Element> {
        match &self.content {
            Content::Shape(shape) => shape.to_elements(),
            Content::Sketch(elements) => elements.clone(),
        }
    }

    pub(super) fn into_elements(self) -> Vec<Element> {
        match self.content {
            Content::Shape(shape) => shape.to_elements(),
            Content::Sketch(elements) => elements,
        }
    }
}

impl Labels {
    /// The id as people would write it: a string without its quotes.
    pub(super) fn id_text(&self) -> Option<String> {
        self.id.as_ref().map(|json| serde_json::from_str(json).unwrap_or_else(|_| json.clone()))
    }
}

/// The elements of all features, in the order of the file.
pub(super) fn merged(features: impl Iterator<Item = Vec<Element>>) -> Vec<Element> {
    let numbered = features.enumerate().map(|(feature, mut own)| {
        own.iter_mut().for_each(|element| element.feature = feature);
        own
    });
    let joined = |mut all: Vec<Element>, own| {
        all.extend(own);
        all
    };
    let mut all = numbered.reduce(joined).unwrap_or_default();
    all.sort_by_key(|element| element.order);
    all
}

/// A feature for each of the `layers` on which any of the elements lies.
pub(super) fn by_layer(
    elements: Vec<Element>,
    layers: Vec<Labels>,
) -> impl Iterator<Item = Feature> {
    let mut contents = alloc::vec![Vec::new(); layers.len()];
    elements.into_iter().for_each(|element| contents[element.feature].push(element));
    let used = contents.into_iter().zip(layers).filter(|(elements, _)| !elements.is_empty());
    used.map(|(elements, labels)| Feature { content: Content::Sketch(elements), labels })
}

/// Whether the properties leave no room for a layer, as they name one or use its key otherwise.
pub(super) fn has_layer_key(properties: &str) -> bool {
    let members = serde_json::from_str::<BTreeMap<String, &RawValue>>(properties);
    members.is_ok_and(|members| members.contains_key("layer"))
        || layer_property(properties).is_some()
}

/// The property that names a layer, as GDAL and QGIS write it.
pub(super) fn layer_property(properties: &str) -> Option<String> {
    let members: BTreeMap<String, &RawValue> = serde_json::from_str(properties).ok()?;
    let value = members.get("layer").or(members.get("Layer"))?;
    serde_json::from_str(value.get()).ok()
}

impl<S: Into<Shape>> From<S> for Feature {
    fn from(shape: S) -> Self {
        Self::new(shape)
    }
}
