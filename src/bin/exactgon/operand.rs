//! Operands: where their bytes come from, and which of their layers count.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use exactgon::Format;

use crate::failure::{Failure, Outcome};

/// The most bytes in one operand: some 25 million vertices of WKT with all their digits.
const MAX_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub origin: Origin<'a>,
    /// What follows the `#` of `FILE#NAME,NAME`.
    pub layers: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin<'a> {
    StandardInput,
    Wkt(&'a str),
    File(&'a str),
}

impl<'a> Origin<'a> {
    fn new(argument: &'a str) -> Self {
        let path = Path::new(argument);
        let may_be_wkt = argument.contains('(') || argument.to_ascii_uppercase().ends_with("EMPTY");
        match argument {
            "-" => Self::StandardInput,
            // A mistyped "part (1).dxf" is a missing file, not bad WKT.
            _ if may_be_wkt && Format::of(path).is_none() && !path.exists() => Self::Wkt(argument),
            _ => Self::File(argument),
        }
    }
}

impl<'a> Operand<'a> {
    /// A file whose own name has a `#` is that file.
    pub fn new(argument: &'a str) -> Self {
        let exists = |path: &str| Path::new(path).exists() && !Path::new(path).is_dir();
        let cuts =
            argument.match_indices('#').map(|(at, _)| (&argument[..at], &argument[at + 1..]));
        match cuts.rev().find(|(file, _)| !exists(argument) && exists(file)) {
            Some((file, layers)) => Self { origin: Origin::File(file), layers: Some(layers) },
            None => Self { origin: Origin::new(argument), layers: None },
        }
    }

    pub fn name(self) -> &'a str {
        match self.origin {
            Origin::StandardInput => "<stdin>",
            Origin::Wkt(_) => "<argument>",
            Origin::File(path) => path,
        }
    }

    pub fn format(self, named: Option<Format>) -> Format {
        match self.origin {
            Origin::StandardInput => named,
            Origin::Wkt(_) => None,
            Origin::File(path) => named.or(Format::of(path)),
        }
        .unwrap_or(Format::Wkt)
    }

    pub fn bytes(self) -> Outcome<Vec<u8>> {
        let bytes = match self.origin {
            Origin::Wkt(text) => return Ok(text.into()),
            Origin::StandardInput => read_within_limit(io::stdin().lock(), 0),
            Origin::File(path) => {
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
