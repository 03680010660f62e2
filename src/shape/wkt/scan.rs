//! The tokens of WKT, and errors that point into the text.

use alloc::{format, string::String};

use crate::{Error, ErrorKind, Place, Result};

/// A word, a number or one sign; empty at the end of the text.
#[derive(Clone, Copy, Default)]
pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    offset: usize,
}

impl Token<'_> {
    pub(super) fn is(self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// Whether it is a word or a number.
    pub(super) fn is_atom(self) -> bool {
        self.text.bytes().next().is_some_and(is_atom_byte)
    }

    /// The token for a message: quoted, and cut short if it is long.
    pub(crate) fn quoted(self) -> String {
        const MOST: usize = 40;
        match self.text.get(..MOST).filter(|_| self.text.len() > MOST) {
            Some(start) => format!("\"{start}…\""),
            None => format!("{:?}", self.text),
        }
    }
}

/// The slash is for fractions.
fn is_atom_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'+' | b'/')
}

/// Text with one token of lookahead.
pub(crate) struct Scanner<'a> {
    source: &'a str,
    pub(super) next: Token<'a>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        let mut scanner = Self { source, next: Token::default() };
        scanner.advance();
        scanner
    }

    /// Takes the next token.
    pub(super) fn advance(&mut self) -> Token<'a> {
        let rest = &self.source[self.next.offset + self.next.text.len()..];
        // Byte-order marks turn up in the middle of files that were joined together.
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let length = match rest.bytes().take_while(|&byte| is_atom_byte(byte)).count() {
            0 => rest.chars().next().map_or(0, char::len_utf8),
            length => length,
        };
        let token = Token { text: &rest[..length], offset: self.source.len() - rest.len() };
        core::mem::replace(&mut self.next, token)
    }

    /// Takes the next token if it is `text`, in any letter case.
    pub(super) fn accept(&mut self, text: &str) -> bool {
        let found = self.next.is(text);
        if found {
            self.advance();
        }
        found
    }

    pub(super) fn expect(&mut self, text: &str) -> Result<()> {
        if self.accept(text) { Ok(()) } else { Err(self.unexpected(&format!("{text:?}"))) }
    }

    /// The error for a next token that is not `wanted`.
    pub(super) fn unexpected(&self, wanted: &str) -> Error {
        let cause = match self.next.text {
            "" => format!("expected {wanted}, but the text ends here; is it cut off?"),
            _ => format!("expected {wanted}, found {}", self.next.quoted()),
        };
        self.error(self.next, ErrorKind::Syntax, cause)
    }

    pub(crate) fn error(&self, token: Token<'_>, kind: ErrorKind, cause: String) -> Error {
        Error::new(kind, cause).at(self.place(token))
    }

    /// Takes time in proportion to the text before the token.
    pub(crate) fn place(&self, token: Token<'_>) -> Place {
        let before = self.source[..token.offset].trim_start_matches('\u{feff}');
        let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
        let this_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        Place::Text { line: breaks + 1, column: this_line.chars().count() + 1 }
    }
}
