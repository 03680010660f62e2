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

/// `count` numbers with ASCII spaces between them, and the rest, which starts with "," or ")".
#[inline(always)]
fn plain_vertex(mut rest: &[u8], count: usize) -> Option<([f64; 3], &[u8])> {
    let mut numbers = [0.0; 3];
    for (index, number) in numbers[..count].iter_mut().enumerate() {
        let start = rest.trim_ascii_start();
        if index > 0 && start.len() == rest.len() {
            return None;
        }
        // Unlike `str::parse`, this finds the number's end as it goes.
        let (value, length) = fast_float2::parse_partial(start).ok()?;
        (*number, rest) = (value, &start[length..]);
    }
    rest = rest.trim_ascii_start();
    matches!(rest, [b',' | b')', ..]).then_some((numbers, rest))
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
        self.resume(self.next.offset + self.next.text.len())
    }

    /// Replaces the next token by the first from `offset` on.
    fn resume(&mut self, offset: usize) -> Token<'a> {
        let rest = &self.source[offset..];
        // Byte-order marks turn up in the middle of files that were joined together.
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let length = match rest.bytes().take_while(|&byte| is_atom_byte(byte)).count() {
            0 => rest.chars().next().map_or(0, char::len_utf8),
            length => length,
        };
        let token = Token { text: &rest[..length], offset: self.source.len() - rest.len() };
        core::mem::replace(&mut self.next, token)
    }

    /// Takes vertices of `count` numbers, and the commas between them, without making tokens. It stops
    /// before one that is written in any other way or that `take` refuses, and tells if it took any.
    #[inline]
    pub(super) fn plain_vertices(
        &mut self,
        count: usize,
        mut take: impl FnMut([f64; 3]) -> bool,
    ) -> bool {
        let (mut rest, mut end) = (&self.source.as_bytes()[self.next.offset..], None);
        while let Some((numbers, after)) = plain_vertex(rest, count)
            && take(numbers)
        {
            end = Some(self.source.len() - after.len());
            let [b',', next @ ..] = after else { break };
            rest = next;
        }
        end.map(|end| self.resume(end)).is_some()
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
