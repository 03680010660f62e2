//! The sections of a file: its unit, layers, linetypes, blocks, entities and objects.

use alloc::{string::String, vec::Vec};
use std::collections::HashMap;

use super::records::Record;
use crate::Result;
use crate::formats::options::folded;
use crate::formats::sketch::is_chain_line;
use crate::formats::source::{Source, malformed};
use crate::formats::units;

/// The flag of a frozen layer.
const FROZEN: i64 = 1;

/// What is in the names of the linetypes for axes: AutoCAD's, and the long dash and dot of ISO 128.
const AXIS_NAMES: [&str; 8] =
    ["center", "centre", "dashdot", "phantom", "mittel", "iso04", "iso08", "iso10"];

#[derive(Clone, Default)]
pub(super) struct Layer {
    pub(super) name: String,
    /// It hides what lies on the layer.
    pub(super) is_off: bool,
    /// It also hides all of a block that is inserted on the layer.
    pub(super) is_frozen: bool,
    pub(super) linetype: String,
    pub(super) colour: Option<i16>,
}

/// Names are [`folded`].
#[derive(Default)]
pub(super) struct Sections<'a> {
    pub(super) unit: Option<f64>,
    pub(super) layers: HashMap<String, Layer>,
    /// For each linetype that has a pattern, whether that is a chain line.
    linetypes: HashMap<String, bool>,
    /// For each name its definitions, of which there should be one: `BLOCK`, then its entities.
    pub(super) blocks: HashMap<String, Vec<&'a [Record<'a>]>>,
    pub(super) entities: &'a [Record<'a>],
    /// Dictionaries and clip boundaries, by their handles.
    pub(super) objects: HashMap<String, Record<'a>>,
    /// Whether the file ends with `EOF`, so that no section can be missing.
    pub(super) has_end: bool,
}

impl<'a> Sections<'a> {
    pub(super) fn new(
        source: Source<'_>,
        records: &'a [Record<'a>],
        has_end: bool,
    ) -> Result<Self> {
        let (mut sections, mut entities) = (Self { has_end, ..Self::default() }, None);
        for section in runs(records, "SECTION") {
            match section[0].name(2).as_str() {
                "HEADER" => {
                    let unit = section[0].items(9).find(|variable| variable.is("$INSUNITS"));
                    sections.unit =
                        units::of_dxf_code(unit.map_or(Ok(0), |unit| unit.integer(70))?);
                }
                "TABLES" => section.iter().try_for_each(|&entry| sections.enter(entry))?,
                "BLOCKS" => {
                    for block in runs(section, "BLOCK") {
                        sections.blocks.entry(folded(&block[0].label(2))).or_default().push(block);
                    }
                }
                "ENTITIES" if entities.is_some() => {
                    return Err(section[0].fail("a second ENTITIES section"));
                }
                "ENTITIES" => entities = Some(&section[1..]),
                "OBJECTS" => {
                    let needed = section
                        .iter()
                        .filter(|one| one.is("DICTIONARY") || one.is("SPATIAL_FILTER"));
                    sections.objects.extend(needed.map(|&object| (object.name(5), object)));
                }
                _ => {}
            }
        }
        let missing =
            || if has_end { source.fail_at(0, "no ENTITIES section") } else { source.cut_off() };
        sections.entities = entities.ok_or_else(missing)?;
        Ok(sections)
    }

    fn enter(&mut self, entry: Record<'_>) -> Result<()> {
        let name = entry.label(2);
        if entry.is("LTYPE") && entry.text(49).is_some() {
            // Negative lengths are the gaps.
            let dashes = entry.numbers(49)?.into_iter().filter(|&length| length >= 0.0);
            self.linetypes.insert(folded(&name), is_chain_line(dashes));
        } else if entry.is("LAYER") {
            // A negative colour means that the layer is off.
            let (colour, is_frozen) = (entry.integer(62)?, entry.integer(70)? & FROZEN != 0);
            let (linetype, key) = (folded(&entry.label(6)), folded(&name));
            let is_garbled = name.contains(char::REPLACEMENT_CHARACTER);
            let layer = Layer {
                name,
                is_off: colour < 0,
                is_frozen,
                linetype,
                colour: index_colour(colour.saturating_abs()),
            };
            if self.layers.insert(key, layer).is_some() && is_garbled {
                let cause =
                    "two layers cannot be told apart: no $DWGCODEPAGE says what their letters are";
                return Err(entry.blame(malformed(cause)));
            }
        }
        Ok(())
    }

    /// Whether lines of this type mark an axis.
    pub(super) fn is_axis(&self, linetype: &str) -> bool {
        AXIS_NAMES.iter().any(|name| linetype.contains(name))
            || self.linetypes.get(linetype) == Some(&true)
    }
}

/// One of AutoCAD's 255 colours. Other numbers say that the colour goes by the block or the layer.
pub(super) fn index_colour(number: i64) -> Option<i16> {
    (1..=255).contains(&number).then_some(number as i16)
}

/// The runs of records from one of this kind to the next.
fn runs<'a>(records: &'a [Record<'a>], kind: &str) -> impl Iterator<Item = &'a [Record<'a>]> {
    records.chunk_by(|_, next| !next.is(kind)).filter(|run| run[0].is(kind))
}
