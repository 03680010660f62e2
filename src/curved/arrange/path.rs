//! What goes into an arrangement and what comes out: curves that know their sources.

use alloc::vec::Vec;

use crate::provenance::Provenance;
use crate::{Curve, CurvedOutline, PartKind, Source};

/// One ring or open path. It has at least one curve.
#[derive(Clone, Copy)]
pub(crate) struct Path<'a> {
    pub(crate) kind: PartKind,
    pub(crate) curves: &'a [Curve],
    /// The operand of the straight operation that its chords go to.
    pub(super) group: u32,
    naming: Naming<'a>,
    /// The number of its first curve in the outline that it is from.
    first: u32,
}

/// How the curves of an outline are known to the caller.
#[derive(Clone, Copy)]
pub(crate) enum Naming<'a> {
    /// As the edges of this operand.
    Operand(usize),
    /// By what an earlier step has listed.
    Listed(&'a Provenance),
    Unnamed,
}

impl<'a> Path<'a> {
    /// The parts of an outline, in group 0.
    pub(crate) fn all(
        outline: &'a CurvedOutline,
        naming: Naming<'a>,
    ) -> impl Iterator<Item = Self> + Clone {
        outline.parts().enumerate().map(move |(part, (kind, curves))| Self {
            kind,
            curves,
            group: 0,
            naming,
            first: outline.span(part).start as u32,
        })
    }

    pub(crate) fn in_group(self, group: usize) -> Self {
        Self { group: group as u32, ..self }
    }

    /// Adds the sources of a curve, as those of an edge that runs along it or against it.
    pub(crate) fn name(&self, curve: usize, against: bool, sources: &mut Vec<Source>) {
        let edge = self.first as usize + curve;
        match self.naming {
            Naming::Operand(operand) => {
                sources.push(Source::Edge { operand, edge, reversed: against })
            }
            Naming::Listed(lists) => sources.extend(lists.of(edge).map(|one| one.turned(against))),
            Naming::Unnamed => {}
        }
    }
}

/// An outline, and if it was traced, the sources of its edges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Named {
    pub(crate) outline: CurvedOutline,
    pub(crate) sources: Provenance,
}

impl Named {
    pub(crate) fn clear(&mut self) {
        self.outline.truncate(0);
        self.sources = Provenance::default();
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = Path<'_>> + Clone {
        Path::all(&self.outline, Naming::Listed(&self.sources))
    }
}
