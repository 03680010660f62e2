//! A file of WKT. The grammar is in `shape::wkt`, which needs no `std`.

use alloc::{borrow::ToOwned, vec::Vec};

use super::drawing::Drawing;
use super::source::Source;
use crate::{Error, Geometry, Remedy, Result};

pub(super) fn read(Source { text }: Source<'_>) -> Result<Drawing> {
    let starts_as_wkt = text.trim_start().starts_with(char::is_alphabetic);
    let advise =
        |error: Error| if starts_as_wkt { error } else { error.with_remedy(Remedy::OtherFormat) };
    let geometry: Geometry = text.parse().map_err(advise)?;
    // No geometries are a valid operand, but also what a failed export leaves behind.
    let notes = Vec::from_iter(text.trim().is_empty().then(|| "it is empty".to_owned()));
    Ok(Drawing { notes, ..Drawing::new([geometry]) })
}
