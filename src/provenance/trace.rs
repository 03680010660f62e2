//! A region that knows where each of its edges came from.

use alloc::vec::Vec;

use crate::Region;
use crate::arrange::origins::{Origin, OriginSink};
use crate::shape::paths::span;

/// A part of the input that gave rise to an edge of a result.
///
/// An operand's edges are numbered from 0 through all its rings and lines, edges of no length included.
/// Corner k is where edge k starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Source {
    /// An input edge that runs along the result's edge or, in an offset, beside it.
    Edge {
        /// The operand, counted from 0.
        operand: usize,
        /// The edge's number in it.
        edge: usize,
        /// Whether it runs against the result's edge.
        reversed: bool,
    },
    /// The corner whose join or cap the edge of an offset belongs to.
    Corner {
        /// The operand, counted from 0.
        operand: usize,
        /// The corner's number in it.
        corner: usize,
    },
}

/// A [`Source`] in one word, which sorts the same way: whether it is a corner, then its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Packed(u64);

impl From<Source> for Packed {
    #[inline(always)]
    fn from(source: Source) -> Self {
        let (is_corner, operand, number, reversed) = match source {
            Source::Edge { operand, edge, reversed } => (false, operand, edge, reversed),
            Source::Corner { operand, corner } => (true, operand, corner, false),
        };
        Self(
            u64::from(is_corner) << 63
                | (operand as u64) << 32
                | (number as u64) << 1
                | u64::from(reversed),
        )
    }
}

impl From<Packed> for Source {
    #[inline]
    fn from(Packed(bits): Packed) -> Self {
        let (operand, number) = ((bits << 1 >> 33) as usize, (bits as u32 >> 1) as usize);
        if bits >> 63 == 1 {
            Self::Corner { operand, corner: number }
        } else {
            Self::Edge { operand, edge: number, reversed: bits & 1 == 1 }
        }
    }
}

/// A region, and the sources of each of its edges.
///
/// ```
/// # use exactgon::{Operation, Overlay, Region, Source};
/// let plate: Region = "POLYGON ((0 0, 4 0, 4 4, 0 4))".parse()?;
/// let notch: Region = "POLYGON ((1 0, 2 0, 1 1))".parse()?;
/// let trace = Overlay::new().trace(Operation::Difference, [&plate, &notch])?;
/// // The result's edge 1 goes up from (1, 0), against the notch's last edge.
/// let sources: Vec<_> = trace.sources(1).collect();
/// assert_eq!(sources, [Source::Edge { operand: 1, edge: 2, reversed: true }]);
/// # Ok::<(), exactgon::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub(super) region: Region,
    pub(super) sources: Sources,
}

/// A list of sources for each edge.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sources {
    sources: Vec<Packed>,
    /// Where each edge's sources end.
    ends: Vec<u32>,
}

impl Trace {
    /// The result, which is the same as without tracing.
    pub fn region(&self) -> &Region {
        &self.region
    }

    /// The sources of an edge of the result, in rising order.
    ///
    /// Edges are numbered from 0 through [`Region::rings`]. Past the last there are no sources.
    pub fn sources(&self, edge: usize) -> impl ExactSizeIterator<Item = Source> + Clone + '_ {
        self.sources.of(edge)
    }

    /// The same region with each source replaced by any number of others.
    pub(crate) fn map_sources<I: IntoIterator<Item = Source>>(
        self,
        map: impl FnMut(Source) -> I,
    ) -> Self {
        Self { sources: self.sources.map(map), ..self }
    }
}

impl Sources {
    pub(crate) fn of(&self, edge: usize) -> impl ExactSizeIterator<Item = Source> + Clone + '_ {
        let span = if edge < self.ends.len() { span(&self.ends, edge) } else { 0..0 };
        self.sources[span].iter().map(|&packed| packed.into())
    }

    pub(super) fn with_room_for(edges: usize) -> Self {
        Self { sources: Vec::with_capacity(edges), ends: Vec::with_capacity(edges) }
    }

    pub(super) fn map<I: IntoIterator<Item = Source>>(
        &self,
        mut map: impl FnMut(Source) -> I,
    ) -> Self {
        let mut mapped = Self::with_room_for(self.ends.len());
        for edge in 0..self.ends.len() {
            mapped.sources.extend(self.of(edge).flat_map(&mut map).map(Packed::from));
            mapped.end_edge();
        }
        mapped
    }
}

impl OriginSink for Sources {
    #[inline(always)]
    fn origin(&mut self, Origin { operand, edge, reversed }: Origin) {
        self.sources
            .push(Source::Edge { operand: operand as usize, edge: edge as usize, reversed }.into());
    }

    #[inline(always)]
    fn end_edge(&mut self) {
        let start = self.ends.last().map_or(0, |&end| end as usize);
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
}

impl From<Trace> for Region {
    fn from(trace: Trace) -> Self {
        trace.region
    }
}
