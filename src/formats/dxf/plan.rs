//! What a drawing becomes in DXF: its layers, its linetypes, and its entities in order.
//!
//! A cutter follows the entities in order, and a part that is cut free can move. So what lies within
//! an outline comes before it.

use alloc::{borrow::ToOwned, format, string::String, string::ToString, vec, vec::Vec};
use std::collections::{BTreeSet, HashMap};

use super::names::allowed_names;
use super::palette;
use crate::arith::tolerance::SPECK_MILLIMETRES;
use crate::formats::drawing::Drawing;
use crate::formats::feature::{Feature, Labels, merged};
use crate::formats::format::DxfRelease;
use crate::formats::options::folded;
use crate::formats::sketch::{
    Aside, Element, Linetype, Paint, Style, mark_engraving, sort_inner_first, unite_fills,
};
use crate::formats::source::quoted;
use crate::formats::units::dxf_code;
use crate::{Result, Transform};

/// The layer that takes engraving in release 12, which has no fills.
const ENGRAVING: &str = "ENGRAVING";

pub(crate) struct Plan {
    pub(super) release: DxfRelease,
    pub(super) unit_code: Option<usize>,
    /// For each feature the name of its layer, and what else it says about that.
    pub(super) layers: Vec<(String, Labels)>,
    /// The dashes of each linetype under its name in the file, and for each key its number.
    pub(super) linetypes: Vec<(String, Vec<f64>)>,
    numbers: HashMap<String, usize>,
    /// Those that are still `Filled` are hatches.
    pub(super) elements: Vec<Element>,
    /// What had to change, in words for the user.
    pub(crate) losses: Vec<String>,
}

impl Plan {
    pub(crate) fn new(drawing: &Drawing) -> Result<Self> {
        let (release, mut losses) = (drawing.header.release, Vec::new());
        let mut labels = Vec::from_iter(drawing.features.iter().map(|one| one.labels.clone()));
        let mut wanted = wanted_names(&labels);
        let mut elements = entities(drawing)?;
        if release == DxfRelease::R12 {
            let engraved = elements.iter_mut().filter(|one| one.aside == Some(Aside::Engraving));
            if engraved.map(|one| one.feature = labels.len()).count() > 0 {
                let is_free =
                    |name: &String| !wanted.iter().any(|other| folded(other) == folded(name));
                let numbered = (1..).map(|number| format!("{ENGRAVING}_{number}"));
                let name = [ENGRAVING.to_owned()]
                    .into_iter()
                    .chain(numbered)
                    .find(is_free)
                    .unwrap_or_default();
                losses.push(format!("release 12 has no fills, so engraving is outlines on layer {name}: do not cut them"));
                labels.push(Labels::default());
                wanted.push(name);
            }
            let styles = BTreeSet::from_iter(elements.iter().filter_map(|one| one.style.colour()));
            if styles.into_iter().any(|colour| !palette::number(colour).1) {
                losses
                    .push("release 12 has only 255 colours, so the nearest were taken".to_owned());
            }
        }
        let has_own_stroke = |one: &Element| {
            let [stroke, fill] = [one.style.stroke, one.style.fill].map(|it| Some(it?.rgb));
            matches!(one.paint, Paint::Filled(_)) && stroke.is_some() && stroke != fill
        };
        if elements.iter().any(has_own_stroke) {
            losses.push("dropped the strokes round engraving, as a HATCH has none; if they are to be cut, pass `--cut-engraving`".to_owned());
        }
        // A unit that DXF has no name for becomes millimetres.
        let unnamed = drawing.unit().filter(|&unit| dxf_code(unit).is_none());
        if let Some(unit) = unnamed {
            let mut paths = elements.iter_mut().flat_map(|element| &mut element.paths);
            paths.try_for_each(|path| path.transform(&Transform::stretch([unit; 3]), None))?;
            losses.push(format!("wrote mm, as DXF has no unit of {unit} mm"));
        }
        let unit = unnamed.and(Some(1.0)).or(drawing.unit());
        let paths = elements.iter_mut().flat_map(|element| &mut element.paths);
        paths.for_each(|path| path.straighten_specks(SPECK_MILLIMETRES / unit.unwrap_or(1.0)));
        if let Some(unit) = unit.filter(|_| release == DxfRelease::R12) {
            losses.push(format!("release 12 cannot state its unit, which is {unit} mm"));
        }

        // The layers of a sketch nest in one another; other features are cut one after the other.
        let is_sketch = drawing.is_sketch();
        let pass = |one: &Element| if is_sketch { labels[one.feature].pass } else { one.feature };
        elements.sort_by_key(pass);
        elements.chunk_by_mut(|a, b| pass(a) == pass(b)).for_each(sort_inner_first);

        let names = allowed_names(&wanted, release);
        losses.extend(wanted.iter().zip(&names).find(|(old, new)| old != new).map(|(old, new)| {
            format!(
                "renamed the layers whose names DXF forbids, such as {} to {}",
                quoted(old),
                quoted(new)
            )
        }));
        let styles =
            labels.iter().map(|one| &one.style).chain(elements.iter().map(|one| &one.style));
        let (linetypes, numbers) = linetypes(styles, unnamed.unwrap_or(1.0), release);
        let layers = names.into_iter().zip(labels).collect();
        Ok(Self {
            release,
            unit_code: unit.and_then(dxf_code),
            layers,
            linetypes,
            numbers,
            elements,
            losses,
        })
    }

    /// The name of a style's linetype in the file.
    pub(super) fn linetype(&self, style: &Style) -> &str {
        style
            .linetype
            .as_ref()
            .map_or("CONTINUOUS", |own| &self.linetypes[self.numbers[&key(own)]].0)
    }
}

/// A feature's layer, or else its id. If no feature has either, they are numbered from 0.
fn wanted_names(labels: &[Labels]) -> Vec<String> {
    let names =
        Vec::from_iter(labels.iter().map(|one| one.layer.clone().or_else(|| one.id_text())));
    let is_numbered = names.iter().all(Option::is_none);
    let unnamed = |number: usize| if is_numbered { number } else { 0 }.to_string();
    (0..).zip(names).map(|(number, name)| name.unwrap_or_else(|| unnamed(number))).collect()
}

/// Engraving and the fills of DXF are hatches. Other fills are the outlines of what they cover.
fn entities(drawing: &Drawing) -> Result<Vec<Element>> {
    let mut elements = merged(drawing.features.iter().map(Feature::to_elements));
    // The part is what a reader will take for it, which closes gaps within the drawing's tolerance.
    let rules = drawing.header.rules(&elements);
    if !drawing.header.cuts_engraving {
        mark_engraving(&mut elements, rules)?;
    }
    let has_hatches = drawing.header.release != DxfRelease::R12;
    let is_hatch = |one: &mut Element| {
        let is_level = one.paths.iter().all(|path| path.lies_at(one.paths[0].height()));
        has_hatches
            && is_level
            && one.fill().is_some()
            && (one.style.is_hatch || one.aside == Some(Aside::Engraving))
    };
    let mut entities = Vec::from_iter(elements.extract_if(.., is_hatch));
    for hatch in &mut entities {
        hatch.paint = Paint::Filled(crate::Fill::EvenOdd);
        hatch.paths.iter_mut().for_each(|path| path.close());
    }
    let mut engraving =
        Vec::from_iter(elements.extract_if(.., |one| one.aside == Some(Aside::Engraving)));
    unite_fills(&mut engraving)?;
    unite_fills(&mut elements)?;
    for element in engraving.into_iter().chain(elements) {
        match element.paint {
            Paint::Polygon => entities.push(element),
            paint => entities
                .extend(element.paths.iter().map(|path| element.with(vec![path.clone()], paint))),
        }
    }
    Ok(entities)
}

/// Equal for linetypes that are written as one: those of one name, or without one, of one pattern.
fn key(linetype: &Linetype) -> String {
    if linetype.name.is_empty() { format!("{:?}", linetype.dashes) } else { folded(&linetype.name) }
}

type Linetypes = (Vec<(String, Vec<f64>)>, HashMap<String, usize>);

fn linetypes<'a>(
    styles: impl Iterator<Item = &'a Style>,
    scale: f64,
    release: DxfRelease,
) -> Linetypes {
    let (mut numbers, mut names, mut patterns) = (HashMap::new(), Vec::new(), Vec::new());
    for linetype in styles.filter_map(|style| style.linetype.as_deref()) {
        numbers.entry(key(linetype)).or_insert_with(|| {
            let unnamed = || format!("DASHES_{}", names.len() + 1);
            names.push(if linetype.name.is_empty() { unnamed() } else { linetype.name.clone() });
            patterns.push(
                linetype
                    .dashes
                    .iter()
                    .map(|length| length * scale)
                    .filter(|it| it.is_finite())
                    .collect(),
            );
            names.len() - 1
        });
    }
    (allowed_names(&names, release).into_iter().zip(patterns).collect(), numbers)
}
