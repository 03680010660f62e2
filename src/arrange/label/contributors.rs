//! Which uses of paths run along each half-edge, so that its pieces can be traced to the input.

use alloc::vec::Vec;

use super::chains::MonotoneChain;
use super::sweep::Active;
use crate::Source;
use crate::arrange::round::{Noded, Vertex};
use crate::provenance::Provenance;

/// A use of a path that runs along a half-edge.
#[derive(Clone, Copy)]
pub(in crate::arrange) struct Contributor {
    path_use: u32,
    /// The index of the path's point at the half-edge's lesser end.
    start: u32,
    /// Whether the path rises there.
    rises: bool,
}

impl Contributor {
    /// An active chain, from its point with the index `start` on.
    #[inline(always)]
    pub(super) fn of<V, D>(active: &Active<V, D>, start: u32, chains: &[MonotoneChain]) -> Self {
        Self { path_use: chains[active.chain as usize].path_use, start, rises: active.step > 0 }
    }

    /// The indices of the points of its first piece, the lesser point first.
    pub(super) fn first_piece(self) -> [u32; 2] {
        [self.start, if self.rises { self.start + 1 } else { self.start - 1 }]
    }

    /// The input edge along the piece that is so many pieces `from_below`, walked upward if `rises`.
    #[inline(always)]
    pub(in crate::arrange) fn source<V: Vertex>(
        self,
        noded: &Noded<'_, V>,
        from_below: u32,
        rises: bool,
    ) -> Source {
        let piece = if self.rises { self.start + from_below } else { self.start - from_below - 1 };
        noded.source(&noded.uses.uses[self.path_use as usize], piece, self.rises == rises)
    }
}

/// What runs along one half-edge, in a word: the number of its only use, or of a bundle.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::arrange) struct Along(u32);

const BUNDLE: u32 = 1 << 31;

#[derive(Default)]
pub(in crate::arrange) struct Contributors {
    /// One for each half-edge.
    pub(in crate::arrange) along: Vec<Along>,
    bundled: Vec<Contributor>,
    /// Where each bundle ends, and whether its half-edge rises.
    bundles: Vec<(u32, bool)>,
}

impl Contributors {
    pub(super) fn clear(&mut self) {
        self.along.clear();
        self.bundled.clear();
        self.bundles.clear();
    }

    /// Names the contributors of the next half-edge. The last is the one whose points it is made of.
    #[inline(always)]
    pub(super) fn push(
        &mut self,
        mut all: impl ExactSizeIterator<Item = Contributor>,
        rises: bool,
    ) {
        if all.len() == 1 {
            return self.along.extend(all.next().map(|only| Along(only.path_use)));
        }
        self.along.push(Along(BUNDLE | self.bundles.len() as u32));
        self.bundled.extend(all);
        self.bundles.push((self.bundled.len() as u32, rises));
    }

    /// Adds the sources of each piece of a half-edge, which leads `from` one point's index `to` another.
    #[inline(always)]
    pub(in crate::arrange) fn trace<V: Vertex>(
        &self,
        noded: &Noded<'_, V>,
        (Along(word), [from, to]): (Along, [u32; 2]),
        provenance: &mut Provenance,
    ) {
        let pieces = from.abs_diff(to);
        let Some(bundle) = word.checked_sub(BUNDLE) else {
            let path_use = &noded.uses.uses[word as usize];
            for step in 0..pieces {
                let piece = if from < to { from + step } else { from - step - 1 };
                provenance.push_edge(noded.source(path_use, piece, from < to));
            }
            return;
        };
        let start = bundle.checked_sub(1).map_or(0, |before| self.bundles[before as usize].0);
        let (end, rises) = self.bundles[bundle as usize];
        for step in 0..pieces {
            let from_below = if rises { step } else { pieces - 1 - step };
            let contributors = self.bundled[start as usize..end as usize].iter();
            provenance.push_sources(contributors.map(|one| one.source(noded, from_below, rises)));
        }
    }

    pub(super) fn append(&mut self, next: &Self) {
        let (bundles, bundled) = (self.bundles.len() as u32, self.bundled.len() as u32);
        let shifted =
            |&Along(word): &Along| Along(if word < BUNDLE { word } else { word + bundles });
        self.along.extend(next.along.iter().map(shifted));
        self.bundled.extend_from_slice(&next.bundled);
        self.bundles.extend(next.bundles.iter().map(|&(end, rises)| (end + bundled, rises)));
    }
}
