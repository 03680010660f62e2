//! Finds the sections, then draws model space, with each block where it is inserted.

use alloc::{borrow::ToOwned, format, string::String, vec::Vec};
use std::collections::{BTreeSet, HashMap, HashSet};

use super::entities::{self, Shape};
use super::records::{self, Record};
use super::units::UNITS;
use crate::formats::sketch::{Paint, PathBuilder, Sketch};
use crate::formats::source::{MAX_DEPTH, Source, quoted, too_large};
use crate::formats::{drawing::Drawing, options::ReadOptions};
use crate::{Error, ErrorKind, Result, Transform};

/// The layer whose entities, in a block, take the layer of the `INSERT`.
const DEFAULT_LAYER: &str = "0";
/// The flag of a frozen layer.
const FROZEN: i64 = 1;
/// The flag of a block that lies in another file.
const EXTERNAL: i64 = 4;

pub(crate) fn read(source: Source<'_>, options: &ReadOptions) -> Result<Drawing> {
    let tags = records::tags(source)?;
    let records: Vec<_> = Record { source: &source, tags: &tags }.items(0).collect();
    let sections = Sections::new(source, &records)?;
    let mut reader = Reader {
        sections: &sections,
        chosen: options.layers.iter().map(|name| name.trim().to_uppercase()).collect(),
        used: BTreeSet::new(),
        builder: PathBuilder::new(options.tolerance, source.text.len()),
        sketch: Sketch::default(),
    };
    reader.draw(sections.entities, Transform::default(), DEFAULT_LAYER, 0)?;

    let missing = reader.missing_layers();
    if let Some(cause) = &missing
        && reader.chosen.is_disjoint(&reader.used)
    {
        return Err(Error::new(ErrorKind::Argument, cause));
    }
    let mut drawing = reader.sketch.finish(options)?;
    drawing.notes.extend(missing);
    Ok(Drawing { unit: sections.unit, ..drawing })
}

#[derive(Default)]
struct Sections<'a> {
    entities: &'a [Record<'a>],
    /// For each name its definitions, of which there should be one: `BLOCK`, then its entities.
    blocks: HashMap<String, Vec<&'a [Record<'a>]>>,
    hidden_layers: HashSet<String>,
    unit: Option<f64>,
}

impl<'a> Sections<'a> {
    fn new(source: Source<'_>, records: &'a [Record<'a>]) -> Result<Self> {
        let (mut sections, mut entities) = (Self::default(), None);
        for section in runs(records, "SECTION") {
            match section[0].name(2).as_str() {
                "HEADER" => {
                    let unit = section[0].items(9).find(|variable| variable.is("$INSUNITS"));
                    let code = unit.map_or(Ok(0), |unit| unit.integer(70))?;
                    sections.unit = UNITS.iter().find(|unit| unit.0 == code).map(|unit| unit.1);
                }
                "TABLES" => {
                    for layer in section.iter().filter(|record| record.is("LAYER")) {
                        // A negative colour means that the layer is off.
                        if layer.integer(70)? & FROZEN != 0 || layer.integer(62)? < 0 {
                            sections.hidden_layers.insert(layer.name(2));
                        }
                    }
                }
                "BLOCKS" => {
                    for block in runs(section, "BLOCK") {
                        sections.blocks.entry(block[0].name(2)).or_default().push(block);
                    }
                }
                "ENTITIES" if entities.is_some() => {
                    return Err(section[0].fail("a second ENTITIES section"));
                }
                "ENTITIES" => entities = Some(&section[1..]),
                _ => {}
            }
        }
        sections.entities = entities.ok_or_else(|| source.fail_at(0, "no ENTITIES section"))?;
        Ok(sections)
    }
}

/// The runs of records from one of this kind to the next.
fn runs<'a>(records: &'a [Record<'a>], kind: &str) -> impl Iterator<Item = &'a [Record<'a>]> {
    records.chunk_by(|_, next| !next.is(kind)).filter(|run| run[0].is(kind))
}

struct Reader<'a> {
    sections: &'a Sections<'a>,
    chosen: BTreeSet<String>,
    /// The layers on which anything lies.
    used: BTreeSet<String>,
    builder: PathBuilder,
    sketch: Sketch,
}

impl Reader<'_> {
    fn draw(
        &mut self,
        records: &[Record<'_>],
        placement: Transform,
        outer_layer: &str,
        depth: usize,
    ) -> Result<()> {
        for entity in records.chunk_by(|_, next| next.is("VERTEX")) {
            let head = entity[0];
            let bytes: usize = entity.iter().copied().map(Record::bytes).sum();
            self.builder.visit(bytes + outer_layer.len()).map_err(|error| head.blame(error))?;
            if ["SEQEND", "ENDBLK", "ENDSEC"].iter().any(|end| head.is(end)) {
                continue;
            }
            let own = head.name(8);
            let layer = if own.is_empty() || own == DEFAULT_LAYER { outer_layer } else { &own };
            if let Some(why) = self.left_out(head, layer)? {
                self.sketch.skip(why);
            } else if head.is("INSERT") {
                self.insert(head, placement, layer, depth + 1)?;
            } else {
                match entities::draw(&mut self.builder, entity, placement)? {
                    Shape::Drawn(Some(path)) => self.sketch.add([path], Paint::Outline),
                    Shape::Drawn(None) => self.sketch.skip(&format!("empty {}", head.name(0))),
                    Shape::Unknown => self.sketch.skip(&head.name(0)),
                }
            }
        }
        Ok(())
    }

    /// Why an entity is not drawn, if it is not.
    fn left_out(&mut self, entity: Record<'_>, layer: &str) -> Result<Option<&'static str>> {
        if entity.integer(67)? == 1 {
            return Ok(Some("in paper space"));
        }
        if entity.integer(60)? == 1 {
            return Ok(Some("invisible"));
        }
        if self.chosen.is_empty() {
            return Ok(self.sections.hidden_layers.contains(layer).then_some("on hidden layers"));
        }
        // A block may hold entities of a chosen layer, wherever it is inserted.
        if entity.is("INSERT") {
            return Ok(None);
        }
        self.used.insert(layer.to_owned());
        Ok((!self.chosen.contains(layer)).then_some("on other layers"))
    }

    fn insert(
        &mut self,
        insert: Record,
        outer: Transform,
        layer: &str,
        depth: usize,
    ) -> Result<()> {
        let name = insert.name(2);
        let fail = |cause: &str| insert.fail(format!("block {} {cause}", quoted(&name)));
        let block = match self.sections.blocks.get(&name).map(Vec::as_slice) {
            Some(&[block]) => block,
            Some(_) => return Err(fail("is defined twice, or its name is not in UTF-8")),
            None => return Err(fail("is not defined")),
        };
        if depth > MAX_DEPTH {
            let cause = format!(
                "block {} nests more than {MAX_DEPTH} deep, or holds itself",
                quoted(&name)
            );
            return Err(insert.blame(too_large(cause)));
        }
        if block[0].integer(70)? & EXTERNAL != 0 {
            self.sketch.skip("external reference");
            return Ok(());
        }
        let scale =
            [insert.number_or(41, 1.0)?, insert.number_or(42, 1.0)?, insert.number_or(43, 1.0)?];
        let base = block[0].point_or(10, [0.0; 3])?;
        let within_cell = Transform::stretch(scale) * Transform::shift(base.map(|value| -value));
        let grid = outer
            * entities::object_axes(insert)?
            * Transform::shift(insert.point_or(10, [0.0; 3])?)
            * Transform::turn(insert.number_or(50, 0.0)?);

        // Copies that are no distance apart count once.
        let steps = [insert.number_or(44, 0.0)?, insert.number_or(45, 0.0)?];
        let count =
            |code, step: f64| insert.integer(code).map(|n| if step == 0.0 { 1 } else { n.max(1) });
        let (columns, rows) = (count(70, steps[0])?, count(71, steps[1])?);
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            self.builder.visit(block[0].bytes()).map_err(|error| insert.blame(error))?;
            let cell = Transform::shift([column as f64 * steps[0], row as f64 * steps[1], 0.0]);
            self.draw(&block[1..], grid * cell * within_cell, layer, depth)?;
        }
        Ok(())
    }

    /// Names the chosen layers on which nothing lies, if there are any.
    fn missing_layers(&self) -> Option<String> {
        let list = |names: Vec<&String>| {
            Vec::from_iter(names.into_iter().map(|name| quoted(name))).join(", ")
        };
        let missing = list(self.chosen.difference(&self.used).collect());
        let used = list(self.used.iter().collect());
        (!missing.is_empty()).then(|| format!("nothing lies on layer {missing}; in use: {used}"))
    }
}
