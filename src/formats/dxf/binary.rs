//! Binary DXF, which holds the same groups as the text. It is turned into that text.

use alloc::{format, string::String, string::ToString, vec::Vec};
use std::io::Write;

use crate::formats::source::{CUT_OFF, malformed};
use crate::{Error, Place, Result};

const SENTINEL: &[u8] = b"AutoCAD Binary DXF\r\n\x1a\0";

/// The text of a binary file, and for each group its offset in that file.
pub(super) struct Transcript {
    pub(super) text: Vec<u8>,
    offsets: Vec<usize>,
}

impl Transcript {
    /// Nothing, if the file is not binary.
    pub(super) fn new(bytes: &[u8]) -> Result<Option<Self>> {
        let Some(mut rest) = bytes.strip_prefix(SENTINEL) else { return Ok(None) };
        // The first code is 0. From release 13 on, codes take two bytes.
        let has_wide_codes = rest.starts_with(&[0, 0]);
        let (mut text, mut offsets) = (Vec::new(), Vec::new());
        while !rest.is_empty() && !text.ends_with(b"\n0\nEOF\n") {
            let offset = bytes.len() - rest.len();
            offsets.push(offset);
            let copied = copy_group(&mut rest, has_wide_codes, &mut text);
            copied.ok_or_else(|| malformed(CUT_OFF).at(Place::Byte(offset)))?;
        }
        Ok(Some(Self { text, offsets }))
    }

    /// The error with its place in the binary file.
    pub(super) fn locate(&self, error: Error) -> Error {
        let Some(Place::Text { line, .. }) = error.place() else { return error };
        let offset = self.offsets.get((line - 1) / 2).or(self.offsets.last());
        error.at(Place::Byte(offset.copied().unwrap_or(SENTINEL.len())))
    }
}

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, after) = rest.split_first_chunk()?;
    *rest = after;
    Some(*taken)
}

/// A value's type follows from its code, by the reference's table "Group Code Value Types".
fn copy_group(rest: &mut &[u8], has_wide_codes: bool, text: &mut Vec<u8>) -> Option<()> {
    let code = match if has_wide_codes { u8::MAX } else { take::<1>(rest)?[0] } {
        u8::MAX => i16::from_le_bytes(take(rest)?),
        narrow => narrow.into(),
    };
    let value = match code {
        10..=59 | 110..=149 | 210..=239 | 460..=469 | 1010..=1059 => {
            format!("{:?}", f64::from_le_bytes(take(rest)?))
        }
        60..=79 | 170..=179 | 270..=289 | 370..=389 | 400..=409 | 1060..=1070 => {
            i16::from_le_bytes(take(rest)?).to_string()
        }
        90..=99 | 420..=429 | 440..=459 | 1071 => i32::from_le_bytes(take(rest)?).to_string(),
        160..=169 => i64::from_le_bytes(take(rest)?).to_string(),
        290..=299 => take::<1>(rest)?[0].to_string(),
        // A chunk of data, of which none is needed.
        310..=319 | 1004 => {
            let [length] = take(rest)?;
            rest.split_off(..usize::from(length))?;
            String::new()
        }
        _ => {
            let string = rest.split_off(..=rest.iter().position(|&byte| byte == 0)?)?;
            writeln!(text, "{code}").ok()?;
            let on_one_line = |&byte: &u8| if b"\r\n".contains(&byte) { b' ' } else { byte };
            text.extend(string[..string.len() - 1].iter().map(on_one_line).chain([b'\n']));
            return Some(());
        }
    };
    writeln!(text, "{code}\n{value}").ok()
}
