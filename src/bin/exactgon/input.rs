//! Operands: where their text comes from, and what a command takes from them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use exactgon::{Format, Geometry, Lines, Outline, PartKind, Point};

use crate::failure::{Failure, Outcome};
use crate::tell;

/// The most bytes in one operand: some 25 million vertices of WKT with all their digits.
const MAX_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Operand<'a> {
    StandardInput,
    Wkt(&'a str),
    File(&'a str),
}

impl<'a> Operand<'a> {
    pub fn new(argument: &'a str) -> Self {
        let path = Path::new(argument);
        let may_be_wkt = argument.contains('(') || argument.to_ascii_uppercase().ends_with("EMPTY");
        match argument {
            "-" => Self::StandardInput,
            // A mistyped "part (1).dxf" is a missing file, not bad WKT.
            _ if may_be_wkt && Format::of(path).is_none() && !path.exists() => Self::Wkt(argument),
            _ => Self::File(argument),
        }
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::StandardInput => "<stdin>",
            Self::Wkt(_) => "<argument>",
            Self::File(path) => path,
        }
    }

    pub fn format(self, named: Option<Format>) -> Format {
        match self {
            Self::StandardInput => named,
            Self::Wkt(_) => None,
            Self::File(path) => named.or(Format::of(path)),
        }
        .unwrap_or(Format::Wkt)
    }

    pub fn bytes(self) -> Outcome<Vec<u8>> {
        let bytes = match self {
            Self::Wkt(text) => return Ok(text.into()),
            Self::StandardInput => read_within_limit(io::stdin().lock(), 0),
            Self::File(path) => {
                File::open(path).and_then(|file| read_within_limit(&file, file.metadata()?.len()))
            }
        };
        bytes.map_err(|error| Failure(format!("{}: {error}", self.name())))
    }
}

/// Reads everything. A file tells its `length` beforehand, and a stream passes 0.
fn read_within_limit(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let (mut bytes, mut source) = (Vec::new(), source.take(MAX_BYTES));
    if length <= MAX_BYTES {
        bytes.try_reserve_exact(length as usize)?;
        source.read_to_end(&mut bytes)?;
        if source.limit() > 0 || source.into_inner().read(&mut [0])? == 0 {
            return Ok(bytes);
        }
    }
    Err(io::Error::other(format!("larger than the limit of {} GiB", MAX_BYTES >> 30)))
}

/// One operand, as read.
pub struct Input {
    pub name: String,
    pub geometry: Geometry,
    /// The paths of a drawing as drawn, where `geometry` has what they enclose.
    pub strokes: Option<Geometry>,
}

impl Input {
    /// `take` applied to the geometry, for a command that works in the xy plane.
    pub fn flat<T>(self, take: impl FnOnce(Geometry) -> exactgon::Result<T>) -> Outcome<T> {
        if self.geometry.has_z() || self.geometry.had_m() {
            tell(format_args!(
                "note: {}: dropped Z or M; this command works in the xy plane",
                self.name
            ));
        }
        take(self.geometry).map_err(|error| Failure::within(&self.name, &error))
    }

    /// Whether there are lines, and nothing else.
    pub fn is_lines(&self) -> bool {
        let mut kinds = self.geometry.parts().map(|part| part.kind());
        kinds.len() > 0 && kinds.all(|kind| kind == PartKind::Line)
    }

    pub fn outline(self) -> Outcome<Outline> {
        self.flat(Geometry::into_outline)
    }

    pub fn lines(mut self) -> Outcome<Lines> {
        self.geometry = self.strokes.take().unwrap_or(self.geometry);
        self.flat(Geometry::into_lines)
    }

    pub fn points(self) -> Outcome<Vec<Point>> {
        self.flat(Geometry::into_points)
    }
}
