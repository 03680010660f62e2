//! From text to a tree of elements, without letting entities make a small file huge.

use alloc::{format, string::ToString};

use roxmltree::{Document, Error, ParsingOptions};

use crate::Result;
use crate::formats::source::{Source, too_large};

/// The most bytes that references to entities may stand for.
const MAX_EXPANSION: usize = 1 << 26;

pub(crate) fn parse(source: Source<'_>) -> Result<Document<'_>> {
    check_entities(source)?;
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    Document::parse_with_options(markup(source), options).map_err(|error| match error {
        Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode => {
            source.cut_off()
        }
        _ => {
            let place = error.pos();
            let line =
                markup(source).split_inclusive('\n').nth(place.row as usize - 1).unwrap_or("");
            let column = line.char_indices().nth(place.col as usize - 1);
            let rest = column.map_or(&source.text[source.text.len()..], |(at, _)| &line[at..]);
            let cause = error.to_string().replace(&format!(" at {place}"), "");
            let is_whole = source.text.trim_end().ends_with('>');
            let hint = if is_whole { "" } else { "; is the text cut off?" };
            source.fail(rest, format!("bad XML: {cause}{hint}"))
        }
    })
}

/// The text without the blank lines that XML forbids before its declaration.
pub(crate) fn markup(source: Source<'_>) -> &str {
    source.text.trim_start()
}

/// Illustrator declares short entities for namespaces and styles, so they cannot just be refused.
fn check_entities(source: Source<'_>) -> Result<()> {
    const MAX_ENTITIES: usize = 4096;
    let declarations = source.text.match_indices("<!ENTITY");
    let references = source.text.matches('&').count();
    for (count, (offset, _)) in declarations.enumerate() {
        let rest = &source.text[offset..];
        let value = rest.find(['"', '\'']).and_then(|start| {
            let (quote, rest) = rest[start..].split_at(1);
            rest.split(quote).next()
        });
        let value = value.unwrap_or_default();
        // The parser allows an entity 255 references to others, which may be as long as the file.
        let refers = value.split('&').skip(1).any(|name| !name.starts_with('#'));
        let length = if refers { source.text.len().saturating_mul(256) } else { value.len() };
        if count >= MAX_ENTITIES || length.saturating_mul(references) > MAX_EXPANSION {
            let cause = format!(
                "XML entities are past the limit of {MAX_ENTITIES}, or could expand past {} MiB",
                MAX_EXPANSION >> 20
            );
            return Err(too_large(cause).at(source.place(offset)));
        }
    }
    Ok(())
}
