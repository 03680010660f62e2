//! WKT, GeoJSON, SVG and DXF, read into a [`Drawing`] and written from one.
//!
//! This file is the door: it picks the reader or writer. SVG and DXF are read through `sketch`.

mod drawing;
mod dxf;
mod geojson;
mod members;
mod options;
mod sketch;
mod source;
mod svg;
mod wkt;

use std::io::Write;
use std::path::Path;

use crate::{Error, Result};
pub use drawing::Drawing;
pub use options::ReadOptions;
use source::Source;

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Well-known text.
    Wkt,
    /// GeoJSON, RFC 7946.
    Geojson,
    /// Scalable Vector Graphics.
    Svg,
    /// AutoCAD's drawing exchange format.
    Dxf,
}

impl Format {
    /// The format that a file's extension names, in any letter case, if it names one.
    pub fn of(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "wkt" => Some(Self::Wkt),
            "geojson" | "json" => Some(Self::Geojson),
            "svg" => Some(Self::Svg),
            "dxf" => Some(Self::Dxf),
            _ => None,
        }
    }

    /// Whether a file of this format can say that a unit is so many millimetres long.
    pub fn can_state_unit(self, millimetres: f64) -> bool {
        self == Self::Svg || (self == Self::Dxf && dxf::unit_code(millimetres).is_some())
    }
}

impl Drawing {
    /// Reads the bytes of a file.
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) for a file that is not well formed, and
    /// [`TooLarge`](crate::ErrorKind::TooLarge) past a limit, with the place in the file.
    pub fn read(bytes: impl AsRef<[u8]>, format: Format, options: &ReadOptions) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(bytes.as_ref()).0;
        let source = Source { text: &text };
        match format {
            Format::Wkt => wkt::read(source),
            Format::Geojson => geojson::read(source),
            Format::Svg => svg::read(source, options),
            Format::Dxf => dxf::read(source, options),
        }
    }

    /// Writes one file. Each number has the fewest digits that read back the same.
    ///
    /// # Errors
    /// [`Io`](crate::ErrorKind::Io) if `out` fails.
    pub fn write(&self, format: Format, mut out: impl Write) -> Result<()> {
        let (all, out) = (self.geometries(), &mut out);
        let written = match format {
            Format::Wkt => all.iter().try_for_each(|geometry| writeln!(out, "{geometry}")),
            Format::Geojson => geojson::write(all, out),
            Format::Svg => svg::write(all, self.unit, out),
            Format::Dxf => dxf::write(all, self.unit, out),
        };
        written.map_err(|error| Error::io(&error))
    }
}
