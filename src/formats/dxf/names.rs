//! The name of the layer that each feature is written on.

use alloc::{borrow::ToOwned, format, string::String, string::ToString, vec::Vec};
use std::collections::{HashMap, HashSet};

use crate::formats::drawing::Drawing;
use crate::formats::feature::Feature;
use crate::formats::options::folded;
use crate::formats::source::quoted;

/// AutoCAD refuses a file with any of these in the name of a layer.
const FORBIDDEN: &str = "<>/\\\":;?*|=`,";
const MOST_LETTERS: usize = 240;

fn wanted(feature: &Feature) -> Option<String> {
    feature.labels.layer.clone().or_else(|| feature.labels.id_text())
}

/// A feature's layer, or else its id, as far as DXF allows. Names that differ stay different. If no
/// feature has either, they are numbered from 0.
pub(super) fn layer_names(drawing: &Drawing) -> Vec<String> {
    let wanted = Vec::from_iter(drawing.features.iter().map(wanted));
    if wanted.iter().all(Option::is_none) {
        return (0..wanted.len()).map(|number| number.to_string()).collect();
    }
    let mut taken: HashSet<_> = wanted.iter().flatten().map(|name| folded(name)).collect();
    let mut renamed = HashMap::new();
    let name = |wanted: Option<String>| {
        let Some(wanted) = wanted else { return "0".to_owned() };
        let is_forbidden = |letter: char| letter.is_control() || FORBIDDEN.contains(letter);
        let allowed: String =
            wanted.trim().replace(is_forbidden, "_").chars().take(MOST_LETTERS).collect();
        if allowed == wanted && !allowed.is_empty() {
            return wanted;
        }
        let count = renamed.len();
        let fresh = || {
            let mut names = [allowed.clone()]
                .into_iter()
                .chain((count + 1..).map(|n| format!("{allowed}_{n}")));
            names.find(|name| !name.is_empty() && taken.insert(folded(name))).unwrap_or_default()
        };
        renamed.entry(wanted).or_insert_with(fresh).clone()
    };
    wanted.into_iter().map(name).collect()
}

/// A note on the first name that had to change, if any had to.
pub(crate) fn renamed_layers(drawing: &Drawing) -> Option<String> {
    let pairs = drawing.features.iter().map(wanted).zip(layer_names(drawing));
    let (old, new) =
        pairs.filter_map(|(old, new)| Some((old?, new))).find(|(old, new)| old != new)?;
    Some(format!(
        "renamed the layers whose names DXF forbids, such as {} to {}",
        quoted(&old),
        quoted(&new)
    ))
}
