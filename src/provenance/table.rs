//! The sources of each edge of some shape.

use alloc::vec::Vec;

use super::source::{Packed, Source};
use crate::shape::paths::span;

/// For each edge its sources, in rising order and each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Provenance {
    sources: Vec<Packed>,
    /// Where each edge's sources end.
    ends: Vec<u32>,
}

impl Provenance {
    pub(crate) fn with_room_for(edges: usize) -> Self {
        Self { sources: Vec::with_capacity(edges), ends: Vec::with_capacity(edges) }
    }

    /// The number of edges.
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    /// Past the last edge there are none.
    pub(crate) fn of(&self, edge: usize) -> impl ExactSizeIterator<Item = Source> + Clone + '_ {
        let span = if edge < self.len() { span(&self.ends, edge) } else { 0..0 };
        self.sources[span].iter().map(|&packed| packed.into())
    }

    /// The number of an edge's one source, in a table that only renumbers. An empty one changes none.
    pub(crate) fn number(&self, edge: usize) -> usize {
        self.of(edge).next().map_or(edge, |source| source.place().1)
    }

    /// Adds an edge that has one source.
    #[inline(always)]
    pub(crate) fn push_edge(&mut self, source: Source) {
        self.sources.push(source.into());
        self.ends.push(self.sources.len() as u32);
    }

    /// Adds an edge that has any number of sources.
    #[inline]
    pub(crate) fn push_sources(&mut self, sources: impl IntoIterator<Item = Source>) {
        let start = self.sources.len();
        self.sources.extend(sources.into_iter().map(Packed::from));
        if self.sources.len() > start + 1 {
            self.sources[start..].sort_unstable();
            let mut kept = start + 1;
            for index in start + 1..self.sources.len() {
                self.sources[kept] = self.sources[index];
                kept += usize::from(self.sources[kept] != self.sources[kept - 1]);
            }
            self.sources.truncate(kept);
        }
        self.ends.push(self.sources.len() as u32);
    }

    /// The same edges, with each source replaced by any number of others.
    pub(crate) fn map<I: IntoIterator<Item = Source>>(
        &self,
        mut map: impl FnMut(Source) -> I,
    ) -> Self {
        let mut mapped = Self::with_room_for(self.len());
        (0..self.len()).for_each(|edge| mapped.push_sources(self.of(edge).flat_map(&mut map)));
        mapped
    }

    /// The same edges, traced one step further back. `earlier` has the table of each operand.
    pub(crate) fn through<'a>(&self, earlier: impl Fn(usize) -> &'a Self) -> Self {
        self.map(|source| {
            let (operand, edge) = source.place();
            earlier(operand).of(edge).map(move |first| first.turned(source.is_reversed()))
        })
    }

    /// Takes away the edges from `first` on, as a table of their own.
    pub(crate) fn split_off(&mut self, first: usize) -> Self {
        let start = first.checked_sub(1).map_or(0, |before| self.ends[before]);
        let ends = self.ends.drain(first..).map(|end| end - start).collect();
        Self { sources: self.sources.split_off(start as usize), ends }
    }

    pub(crate) fn append(&mut self, next: &Self) {
        let start = self.sources.len() as u32;
        self.sources.extend_from_slice(&next.sources);
        self.ends.extend(next.ends.iter().map(|end| end + start));
    }

    /// Puts the first of the last `count` edges, which have one source each, behind the others.
    pub(crate) fn rotate_last(&mut self, count: usize) {
        let start = self.sources.len() - count;
        self.sources[start..].rotate_left(1);
    }
}
