//! WKT, GeoJSON, SVG and DXF, read and written.
//!
//! Of the program this tree uses only `failure`, so a fuzz target can include it by its path.

mod dxf;
mod geojson;
mod sketch;
mod source;
mod svg;

use std::io::{self, Write};
use std::path::Path;

use exactgon::{Geometry, Part, PartKind, Point};

use crate::failure::{Failure, Outcome};
use source::Source;

/// How deep elements, blocks and JSON values may nest. It bounds the readers' recursion.
const MAX_DEPTH: usize = 256;

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Wkt,
    #[value(alias = "json")]
    Geojson,
    Svg,
    Dxf,
}

/// How drawings are read.
#[derive(Default)]
pub struct Settings {
    /// How far an edge may stray from the curve that it stands for. By default, it goes by the curve.
    pub tolerance: Option<f64>,
    /// The DXF layers to read; if there are none, those that are switched on.
    pub layers: Vec<String>,
    /// Leave rings as drawn, for a fill rule of the user's.
    pub raw_rings: bool,
}

/// What a file holds.
#[derive(Default)]
pub struct Contents {
    pub geometry: Geometry,
    /// A drawing's paths in its own order, before any was closed, nested or filled.
    pub strokes: Option<Geometry>,
    /// The length of a unit in millimetres, if the file tells.
    pub unit: Option<f64>,
    /// What the user should know, such as what was skipped.
    pub notes: Vec<String>,
}

/// The text of a file: UTF-8, or UTF-16 if its byte-order mark says so.
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

impl Format {
    /// The format that the extension names, if it names one.
    pub fn of(path: &Path) -> Option<Self> {
        clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok()
    }

    /// Reads `text`, which messages call `name`.
    pub fn read(self, name: &str, text: &str, settings: &Settings) -> Outcome<Contents> {
        let source = Source { name, text };
        match self {
            Self::Wkt => read_wkt(source),
            Self::Geojson => geojson::read(source),
            Self::Svg => svg::read(source, settings),
            Self::Dxf => dxf::read(source, settings),
        }
    }

    /// Writes one file. Each number has the fewest digits that read back the same.
    pub fn write(
        self,
        all: &[Geometry],
        unit: Option<f64>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        match self {
            Self::Wkt => all.iter().try_for_each(|geometry| writeln!(out, "{geometry}")),
            Self::Geojson => geojson::write(all, out),
            Self::Svg => svg::write(all, unit, out),
            Self::Dxf => dxf::write(all, unit, out),
        }
    }
}

/// Whether DXF has a name for a unit of so many millimetres.
pub fn is_dxf_unit(millimetres: f64) -> bool {
    dxf::unit_code(millimetres).is_some()
}

fn read_wkt(Source { name, text }: Source<'_>) -> Outcome<Contents> {
    let geometry = text.parse().map_err(|error| {
        let failure = Failure::within(name, &error);
        if text.trim_start().starts_with(char::is_alphabetic) {
            return failure;
        }
        Failure(format!("{failure}; if this is not WKT, name its format with --from"))
    })?;
    // No geometries are a valid operand, but also what a failed export leaves behind.
    let notes = Vec::from_iter(text.trim().is_empty().then(|| "it is empty".to_owned()));
    Ok(Contents { geometry, notes, ..Contents::default() })
}

/// Each point, each line, and each polygon with all its rings.
pub fn members(geometry: &Geometry) -> impl Iterator<Item = Vec<Part<'_>>> {
    let mut parts = geometry.parts().peekable();
    std::iter::from_fn(move || {
        let mut member = vec![parts.next()?];
        member.extend(std::iter::from_fn(|| parts.next_if(|part| part.kind() == PartKind::Hole)));
        Some(member)
    })
}

/// The least and the greatest coordinates, if there are any points.
pub fn bounds<'a>(points: impl IntoIterator<Item = &'a Point>) -> Option<[[f64; 2]; 2]> {
    points.into_iter().map(|point| [point.into(); 2]).reduce(
        |[low, high]: [[f64; 2]; 2], [at, _]| {
            [[low[0].min(at[0]), low[1].min(at[1])], [high[0].max(at[0]), high[1].max(at[1])]]
        },
    )
}

/// A part's points without the one that closes a ring, and whether it is a ring.
fn corners(part: Part<'_>) -> (&[Point], bool) {
    match (part.kind(), part.points()) {
        (PartKind::Shell | PartKind::Hole, [corners @ .., _]) if !corners.is_empty() => {
            (corners, true)
        }
        (_, points) => (points, false),
    }
}
