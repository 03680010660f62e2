//! DXF of release 12, which needs no handles or tables, and which every program reads.

use std::io::{self, Write};

use crate::{Geometry, Part, PartKind};

use super::records::{CLOSED, IN_SPACE};
use super::units::unit_code;
use crate::formats::members::corners;

/// The flag of a vertex of a polyline in space.
const VERTEX_IN_SPACE: i64 = 32;

/// Each geometry goes on a layer of its own, numbered from 0.
pub(crate) fn write(all: &[Geometry], unit: Option<f64>, out: &mut impl Write) -> io::Result<()> {
    write!(out, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n")?;
    if let Some(code) = unit.and_then(unit_code) {
        write!(out, "9\n$INSUNITS\n70\n{code}\n")?;
    }
    write!(out, "0\nENDSEC\n0\nSECTION\n2\nENTITIES\n")?;
    for (layer, geometry) in all.iter().enumerate() {
        geometry.parts().try_for_each(|part| write_part(part, layer, out))?;
    }
    write!(out, "0\nENDSEC\n0\nEOF\n")
}

fn write_part<W: Write>(part: Part<'_>, layer: usize, out: &mut W) -> io::Result<()> {
    let (points, is_ring) = corners(part);
    let write_point = |out: &mut W, kind: &str, index: usize| {
        let [x, y] = points[index].into();
        let z = part.heights().map_or(0.0, |heights| heights[index]);
        write!(out, "0\n{kind}\n8\n{layer}\n10\n{x:?}\n20\n{y:?}\n30\n{z:?}\n")
    };
    if part.kind() == PartKind::Point {
        return write_point(out, "POINT", 0);
    }
    let in_space = part.heights().is_some();
    let flags = (i64::from(is_ring) * CLOSED) | (i64::from(in_space) * IN_SPACE);
    write!(out, "0\nPOLYLINE\n8\n{layer}\n66\n1\n10\n0.0\n20\n0.0\n30\n0.0\n70\n{flags}\n")?;
    for index in 0..points.len() {
        write_point(out, "VERTEX", index)?;
        if in_space {
            write!(out, "70\n{VERTEX_IN_SPACE}\n")?;
        }
    }
    write!(out, "0\nSEQEND\n8\n{layer}\n")
}
