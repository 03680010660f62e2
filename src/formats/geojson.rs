//! GeoJSON (RFC 7946). Values stay slices of the text until needed, so every message has a place.

use alloc::{borrow::ToOwned, format, string::String, string::ToString, vec, vec::Vec};
use std::collections::BTreeMap;
use std::io::{self, Write};

use serde_json::value::RawValue;

use super::drawing::Drawing;
use super::members::members;
use super::source::{DECIMAL_COMMA, MAX_DEPTH, Source, quoted, too_large};
use crate::{Error, Geometry, Part, PartKind, Result};

/// The types with coordinates, each of which also has a `Multi` form.
const TYPES: [(&str, PartKind); 3] =
    [("Point", PartKind::Point), ("LineString", PartKind::Line), ("Polygon", PartKind::Shell)];

/// Reads one object or several in a row, as in newline-delimited files and in RFC 8142.
pub(crate) fn read(source: Source<'_>) -> Result<Drawing> {
    const RECORD_SEPARATOR: char = '\u{1e}';
    if source.text.trim().is_empty() {
        return Err(source.cut_off());
    }
    check_depth(source)?;
    let mut reader = Reader { source, geometry: Geometry::new(), has_m: false };
    for record in source.text.split(RECORD_SEPARATOR) {
        for value in serde_json::Deserializer::from_str(record).into_iter() {
            reader.object(value.map_err(|error| reader.malformed(record, &error))?)?;
        }
    }
    let notes = reader.has_m.then(|| "dropped M".to_owned()).into_iter().collect();
    Ok(Drawing { notes, ..Drawing::new([reader.geometry]) })
}

/// Each level reads its text once more, so depth is checked first, in one pass.
fn check_depth(source: Source<'_>) -> Result<()> {
    let (mut bytes, mut depth, mut in_string) = (source.text.bytes().enumerate(), 0_usize, false);
    while let Some((offset, byte)) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == MAX_DEPTH => {
                let error = too_large(format!("JSON nests more than {MAX_DEPTH} deep"));
                return Err(error.at(source.place(offset)));
            }
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

struct Reader<'a> {
    source: Source<'a>,
    geometry: Geometry,
    has_m: bool,
}

impl<'a> Reader<'a> {
    /// A geometry, a feature, a collection or a list of them, or null.
    fn object(&mut self, value: &'a RawValue) -> Result<()> {
        let (source, text) = (self.source, value.get());
        if text == "null" || text.starts_with('[') {
            return self.list(value)?.into_iter().try_for_each(|item| self.object(item));
        }
        let object: BTreeMap<String, &RawValue> = serde_json::from_str(text).map_err(|_| {
            source.fail(text, format!("expected a GeoJSON object, found {}", quoted(text)))
        })?;
        let member = |name: &str| {
            let in_any_case = || object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
            let found = object.get(name).or_else(|| Some(in_any_case()?.1));
            found.copied().ok_or_else(|| source.fail(text, format!("this object has no {name:?}")))
        };
        let tag = member("type")?.get();
        let name: String = serde_json::from_str(tag).unwrap_or_else(|_| tag.to_owned());
        match name.trim().to_ascii_lowercase().as_str() {
            "feature" => self.object(member("geometry")?),
            "featurecollection" => self.object(member("features")?),
            "geometrycollection" => self.object(member("geometries")?),
            lower => {
                let single = lower.strip_prefix("multi");
                let is_named = |name: &str| name.eq_ignore_ascii_case(single.unwrap_or(lower));
                let Some(&(_, kind)) = TYPES.iter().find(|(name, _)| is_named(name)) else {
                    return Err(source.fail(tag, format!("{} is no GeoJSON type", quoted(&name))));
                };
                let coordinates = member("coordinates")?;
                let all =
                    if single.is_some() { self.list(coordinates)? } else { vec![coordinates] };
                all.into_iter().try_for_each(|one| self.member(kind, one))
            }
        }
    }

    /// One point, line or polygon.
    fn member(&mut self, mut kind: PartKind, coordinates: &'a RawValue) -> Result<()> {
        let items = self.list(coordinates)?;
        match kind {
            _ if items.is_empty() => Ok(()),
            PartKind::Point => self.part(kind, &[coordinates]),
            PartKind::Line => self.part(kind, &items),
            PartKind::Shell | PartKind::Hole => items.into_iter().try_for_each(|ring| {
                let positions = self.list(ring)?;
                self.part(kind, &positions)?;
                kind = if positions.is_empty() { kind } else { PartKind::Hole };
                Ok(())
            }),
        }
    }

    fn part(&mut self, kind: PartKind, positions: &[&RawValue]) -> Result<()> {
        let (mut vertices, mut axes) = (Vec::with_capacity(positions.len()), None);
        for text in positions.iter().map(|position| position.get()) {
            let numbers: Vec<f64> =
                serde_json::from_str(text).map_err(|error| self.malformed(text, &error))?;
            let (found, wanted) = (numbers.len(), *axes.get_or_insert(numbers.len().max(2)));
            if found != wanted {
                let hint = if found < 2 { String::new() } else { format!("; {DECIMAL_COMMA}") };
                let cause = format!("expected {wanted} coordinates, found {found}{hint}");
                return Err(self.source.fail(text, cause));
            }
            if found > 2 && has_decimal_comma(text) {
                let cause = format!("{} is ambiguous; {DECIMAL_COMMA}", quoted(text));
                return Err(self.source.fail(text, cause));
            }
            vertices.push([numbers[0], numbers[1], numbers.get(2).copied().unwrap_or(0.0)]);
        }
        self.has_m |= axes > Some(3);
        match axes {
            Some(2) => self.geometry.push(kind, vertices.into_iter().map(|[x, y, _]| [x, y])),
            _ => self.geometry.push_z(kind, vertices),
        }
    }

    /// The items of an array; none for null.
    fn list(&self, value: &'a RawValue) -> Result<Vec<&'a RawValue>> {
        let text = value.get();
        serde_json::from_str(text).map(Option::unwrap_or_default).map_err(|_| {
            self.source.fail(text, format!("expected an array, found {}", quoted(text)))
        })
    }

    /// The parser's complaint about `piece`, placed in the whole text.
    fn malformed(&self, piece: &str, error: &serde_json::Error) -> Error {
        if error.is_eof() {
            return self.source.cut_off();
        }
        let lines = piece.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let hint = match piece.as_bytes().get(offset) {
            Some(b'+' | b'.') => "; in JSON a number starts with a digit or a minus sign",
            Some(b'N' | b'I') => "; JSON has no NaN or Infinity",
            Some(b'/') => "; JSON has no comments",
            Some(b']' | b'}') if error.is_syntax() => "; is there a comma too many before this?",
            _ => "",
        };
        self.source.fail_at(self.source.offset(piece) + offset, format!("{cause}{hint}"))
    }
}

/// Whether a position of whole numbers is spaced as `[1,5, 2,5]` is, which no program writes.
fn has_decimal_comma(position: &str) -> bool {
    let spaced = position.split(',').skip(1).map(|item| item.starts_with(char::is_whitespace));
    !position.contains('.') && spaced.clone().any(|is| is) && spaced.clone().any(|is| !is)
}

/// Writes a bare geometry, or a feature for each of several.
pub(crate) fn write(all: &[Geometry], out: &mut impl Write) -> io::Result<()> {
    if let [geometry] = all {
        write_geometry(out, geometry)?;
    } else {
        write!(out, r#"{{"type":"FeatureCollection","features":"#)?;
        write_list(out, all, |out, geometry| {
            write!(out, r#"{{"type":"Feature","properties":{{}},"geometry":"#)?;
            write_geometry(out, geometry)?;
            write!(out, "}}")
        })?;
        write!(out, "}}")?;
    }
    writeln!(out)
}

fn write_geometry<W: Write>(out: &mut W, geometry: &Geometry) -> io::Result<()> {
    let is_all = |kind| match geometry.points() {
        // Only its WKT tells what an empty geometry is empty of.
        [] => geometry.to_string().contains(&type_name(kind).to_ascii_uppercase()),
        _ => geometry.parts().all(|part| [kind, PartKind::Hole].contains(&part.kind())),
    };
    if let Some((name, _)) = TYPES.into_iter().find(|&(_, kind)| is_all(kind)) {
        write!(out, r#"{{"type":"Multi{name}","coordinates":"#)?;
        write_list(out, members(geometry), |out, member| write_member(out, &member))?;
    } else {
        write!(out, r#"{{"type":"GeometryCollection","geometries":"#)?;
        write_list(out, members(geometry), |out, member| {
            write!(out, r#"{{"type":"{}","coordinates":"#, type_name(member[0].kind()))?;
            write_member(out, &member)?;
            write!(out, "}}")
        })?;
    }
    write!(out, "}}")
}

fn type_name(kind: PartKind) -> &'static str {
    TYPES.into_iter().find(|&(_, of)| of == kind).map_or("Polygon", |(name, _)| name)
}

fn write_member<W: Write>(out: &mut W, member: &[Part<'_>]) -> io::Result<()> {
    let position = |out: &mut W, part: &Part<'_>, index: usize| {
        let point = part.points()[index];
        write!(out, "[{:?},{:?}", point.x(), point.y())?;
        part.heights().map_or(Ok(()), |heights| write!(out, ",{:?}", heights[index]))?;
        write!(out, "]")
    };
    let path = |out: &mut W, part: &Part<'_>| {
        write_list(out, 0..part.points().len(), |out, index| position(out, part, index))
    };
    match member[0].kind() {
        PartKind::Point => position(out, &member[0], 0),
        PartKind::Line => path(out, &member[0]),
        PartKind::Shell | PartKind::Hole => write_list(out, member, path),
    }
}

fn write_list<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    mut write_item: impl FnMut(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write_item(out, item)?;
    }
    out.write_all(b"]")
}
