//! Which bounds run along each arc of the boundary, so that its edges can be traced to the input.

use alloc::vec::Vec;

use super::planar::Vertex;
use super::sweep::Active;

/// A bound that runs along an arc.
#[derive(Clone, Copy)]
pub(crate) struct Witness {
    pub(crate) bound: u32,
    /// The index of the bound's point at the arc's lesser end.
    pub(crate) start: u32,
}

impl Witness {
    #[inline(always)]
    pub(crate) fn of<V: Vertex, D>(active: &Active<V, D>) -> Self {
        Self { bound: active.bound, start: active.start() }
    }
}

/// What runs along one arc, in a word: the number of its only bound, or of a bundle.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Along(u32);

const BUNDLE: u32 = 1 << 31;

/// An [`Along`], looked up.
pub(super) enum Found<'a> {
    /// The bound whose points the arc is made of.
    Only(u32),
    Bundle {
        witnesses: &'a [Witness],
        arc_rises: bool,
    },
}

#[derive(Default)]
pub(crate) struct Witnesses {
    /// One for each arc.
    pub(super) along: Vec<Along>,
    bundled: Vec<Witness>,
    /// Where each bundle ends, and whether its arc rises.
    bundles: Vec<(u32, bool)>,
}

impl Witnesses {
    pub(super) fn clear(&mut self) {
        self.along.clear();
        self.bundled.clear();
        self.bundles.clear();
    }

    /// Names the bounds along the next arc.
    #[inline(always)]
    pub(crate) fn push(
        &mut self,
        mut witnesses: impl ExactSizeIterator<Item = Witness>,
        arc_rises: bool,
    ) {
        if witnesses.len() == 1 {
            return self.along.extend(witnesses.next().map(|only| Along(only.bound)));
        }
        self.along.push(Along(BUNDLE | self.bundles.len() as u32));
        self.bundled.extend(witnesses);
        self.bundles.push((self.bundled.len() as u32, arc_rises));
    }

    #[inline(always)]
    pub(super) fn get(&self, Along(word): Along) -> Found<'_> {
        let Some(bundle) = word.checked_sub(BUNDLE) else { return Found::Only(word) };
        let start = bundle.checked_sub(1).map_or(0, |before| self.bundles[before as usize].0);
        let (end, arc_rises) = self.bundles[bundle as usize];
        Found::Bundle { witnesses: &self.bundled[start as usize..end as usize], arc_rises }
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
