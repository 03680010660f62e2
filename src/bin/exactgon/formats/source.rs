//! The text of a file with its name, for messages that point into it.

use std::fmt::Display;

use crate::failure::Failure;

pub const CUT_OFF: &str = "the text ends too early; is it cut off?";
pub const DECIMAL_COMMA: &str = "if a comma here is a decimal comma, write a point instead";

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl Source<'_> {
    /// A failure at a byte of the text.
    pub fn fail_at(self, offset: usize, cause: impl Display) -> Failure {
        let before = self.text.char_indices().take_while(|&(index, _)| index < offset);
        let (mut line, mut column, mut last) = (1, 1, ' ');
        for (_, next) in before {
            match (std::mem::replace(&mut last, next), next) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => (line, column) = (line + 1, 1),
                _ => column += 1,
            }
        }
        Failure(format!("{}:{line}:{column}: {cause}", self.name))
    }

    /// A failure at the start of `piece`, which is a slice of the text.
    pub fn fail(self, piece: &str, cause: impl Display) -> Failure {
        self.fail_at(self.offset(piece), cause)
    }

    pub fn cut_off(self) -> Failure {
        self.fail_at(self.text.len(), CUT_OFF)
    }

    /// Where a slice of the text starts.
    pub fn offset(self, piece: &str) -> usize {
        piece.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

/// The user's text for a message: quoted, short, and free of control characters.
pub fn quoted(text: &str) -> String {
    const MOST: usize = 40;
    match text.char_indices().nth(MOST) {
        Some((end, _)) => format!("{:?}", format!("{}…", &text[..end])),
        None => format!("{text:?}"),
    }
}
