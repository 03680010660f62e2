//! JSON values as slices of the text, which stay unparsed until needed, so every message has a place.

use alloc::{format, string::ToString, vec::Vec};

use serde_json::value::RawValue;

use crate::formats::source::{MAX_DEPTH, Source, quoted, too_large};
use crate::{Error, Result};

/// Each level reads its text once more, so depth is checked first, in one pass.
pub(super) fn check_depth(source: Source<'_>) -> Result<()> {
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

/// The items of an array; none for null.
pub(super) fn list<'a>(source: Source<'_>, value: &'a RawValue) -> Result<Vec<&'a RawValue>> {
    let text = value.get();
    serde_json::from_str(text)
        .map(Option::unwrap_or_default)
        .map_err(|_| source.fail(text, format!("expected an array, found {}", quoted(text))))
}

/// The parser's complaint about `piece`, placed in the whole text.
pub(super) fn malformed(source: Source<'_>, piece: &str, error: &serde_json::Error) -> Error {
    if error.is_eof() {
        return source.cut_off();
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
    source.fail_at(source.offset(piece) + offset, format!("{cause}{hint}"))
}
