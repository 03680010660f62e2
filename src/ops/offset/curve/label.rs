//! The [`Source`] of an edge of a raw curve, in half the room.

use crate::Source;

/// An edge of the figure, walked forward or backward, or a corner. Edges are numbered through the
/// rings of the repaired region, and then through the lines.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Label(u32);

impl Label {
    const BACKWARD: u32 = 1;
    const CORNER: u32 = 2;

    fn new(number: usize, kind: u32) -> Self {
        Self((number as u32) << 2 | kind)
    }

    pub(crate) fn edge(number: usize) -> Self {
        Self::new(number, 0)
    }

    pub(crate) fn number(self) -> usize {
        (self.0 >> 2) as usize
    }

    fn kind(self) -> u32 {
        self.0 & 3
    }

    pub(super) fn is_backward(self) -> bool {
        self.kind() == Self::BACKWARD
    }

    pub(crate) fn reversed(self) -> Self {
        if self.kind() <= Self::BACKWARD { Self(self.0 ^ Self::BACKWARD) } else { self }
    }

    /// The corner between this edge and the next. The end of a line has no number of its own.
    #[inline(always)]
    pub(crate) fn corner_with(self, next: Self) -> Self {
        match [self, next].map(Self::is_backward) {
            [_, false] => Self::new(next.number(), Self::CORNER),
            [true, true] => Self::new(self.number(), Self::CORNER),
            [false, true] => self,
        }
    }

    #[inline]
    pub(super) fn source(self) -> Source {
        match self.kind() {
            Self::CORNER => Source::Corner { operand: 0, corner: self.number() },
            kind => Source::Edge { operand: 0, edge: self.number(), reversed: kind != 0 },
        }
    }
}
