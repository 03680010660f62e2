//! The `coordinates` of a point, a line or a polygon.

use alloc::{format, vec::Vec};

use serde_json::value::RawValue;

use super::text::{list, malformed};
use crate::formats::source::{DECIMAL_COMMA, Source, quoted};
use crate::{Geometry, PartKind, Result};

/// The types with coordinates, each of which also has a `Multi` form.
pub(super) const TYPES: [(&str, PartKind); 3] =
    [("Point", PartKind::Point), ("LineString", PartKind::Line), ("Polygon", PartKind::Shell)];

/// Adds one point, line or polygon.
pub(super) fn read_member(
    source: Source<'_>,
    mut kind: PartKind,
    coordinates: &RawValue,
    out: &mut Geometry,
) -> Result<()> {
    let items = list(source, coordinates)?;
    match kind {
        _ if items.is_empty() => Ok(()),
        PartKind::Point => read_part(source, kind, &[coordinates], out),
        PartKind::Line => read_part(source, kind, &items, out),
        PartKind::Shell | PartKind::Hole => items.into_iter().try_for_each(|ring| {
            let positions = list(source, ring)?;
            read_part(source, kind, &positions, out)?;
            kind = if positions.is_empty() { kind } else { PartKind::Hole };
            Ok(())
        }),
    }
}

/// Each position may have a height or not (RFC 7946, 3.1.1). One without lies at 0.
fn read_part(
    source: Source<'_>,
    kind: PartKind,
    positions: &[&RawValue],
    out: &mut Geometry,
) -> Result<()> {
    let mut vertices = Vec::with_capacity(positions.len());
    for text in positions.iter().map(|position| position.get()) {
        let numbers: Vec<f64> =
            serde_json::from_str(text).map_err(|error| malformed(source, text, &error))?;
        if numbers.len() < 2 {
            return Err(
                source.fail(text, format!("expected 2 coordinates, found {}", numbers.len()))
            );
        }
        if numbers.len() > 2 && has_decimal_comma(text) {
            return Err(
                source.fail(text, format!("{} is ambiguous; {DECIMAL_COMMA}", quoted(text)))
            );
        }
        out.dropped_m |= numbers.len() > 3;
        vertices.push(([numbers[0], numbers[1]], numbers.get(2).copied()));
    }
    // A ring that closes in the plane is closed, whether or not its last position repeats the height.
    if let [first, .., last] = &mut vertices[..]
        && first.0 == last.0
    {
        (first.1, last.1) = (first.1.or(last.1), last.1.or(first.1));
    }
    vertices.into_iter().try_for_each(|(xy, z)| out.push_vertex(xy, z))?;
    out.end_part(kind);
    Ok(())
}

/// Whether a position of whole numbers is spaced as `[1,5, 2,5]` is, which no program writes.
fn has_decimal_comma(position: &str) -> bool {
    let spaced = position.split(',').skip(1).map(|item| item.starts_with(char::is_whitespace));
    !position.contains('.') && spaced.clone().any(|is| is) && spaced.clone().any(|is| !is)
}
