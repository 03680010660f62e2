//! The one pipeline behind every operation that makes a region.
//!
//! | Stage | Makes | In |
//! | --- | --- | --- |
//! | 1 | distinct paths, and the strands along them | `repeats`, `strands` |
//! | 2 | crossings and near vertices | `pairing`, `partition`, `contacts` |
//! | 3 | each segment's crossings in order, and near crossings | `cuts` |
//! | 4 | paths that meet only at vertices | `rounding`, `route` |
//! | 5 | bounds between local extrema, and their events | `bounds`, `schedule` |
//! | 6 | windings, and the arcs of the boundary | `sweep`, `winding`, `outliner` |
//! | 7 | rings and polygons | `rings` |
//!
//! `noding` runs the first four and `extraction` the rest. No stage repairs an earlier one.

pub(crate) mod bend;
pub(crate) mod boundary;
mod bounds;
mod check;
mod contacts;
mod cuts;
pub(crate) mod extraction;
pub(crate) mod graph;
pub(crate) mod input;
pub(crate) mod lattice;
mod noding;
pub(crate) mod origins;
mod outliner;
mod pairing;
mod partition;
pub(crate) mod planar;
mod repeats;
pub(crate) mod rings;
mod rounding;
mod route;
pub(crate) mod schedule;
pub(crate) mod segments;
pub(crate) mod strands;
pub(crate) mod sweep;
mod tally;
pub(crate) mod weld;
pub(crate) mod winding;
pub(crate) mod witnesses;

use extraction::Extractor;
use input::Input;
use lattice::Lattice;
use noding::Noder;
pub(crate) use noding::too_many_points;
use origins::OriginSink;
use planar::Planar;
use strands::Strands;
use winding::Rule;

use crate::{Point, Region, Result};

/// How to node.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) lattice: Lattice,
    /// The most points that noding may add.
    pub(crate) limit: usize,
    /// Whether to carry the input's edge numbers through.
    pub(crate) origins: bool,
}

/// The highest limit, at which indices still leave room for their flag bits.
pub(crate) const HIGHEST_LIMIT: usize = 1 << 27;
/// The limit unless the caller sets another. A boolean at this limit takes about 5 GB.
pub(crate) const DEFAULT_LIMIT: usize = 50_000_000;

/// The stages, with buffers that are reused from one run to the next.
#[derive(Default)]
pub(crate) struct Pipeline {
    noder: Noder,
    pub(crate) strands: Strands,
    pub(crate) planar: Planar<Point>,
    extractor: Extractor<Point>,
}

impl Pipeline {
    /// Stages 1 to 4, which leave their result in `strands` and `planar`.
    pub(crate) fn node(&mut self, input: Input<'_>, settings: &Settings) -> Result<()> {
        self.noder.node(&input, settings, &mut self.strands, &mut self.planar)
    }

    /// All stages.
    pub(crate) fn overlay(
        &mut self,
        input: Input<'_>,
        rule: &Rule,
        settings: &Settings,
    ) -> Result<Region> {
        let polygons = input.polygons;
        self.node(input, settings)?;
        Ok(self.extractor.extract(&self.planar, &self.strands.strands, rule, polygons).into())
    }

    /// Reports the origins of the edges of the last overlay, if its settings asked for them.
    pub(crate) fn origins(&self, sink: &mut impl OriginSink) {
        self.extractor.origins(&self.planar, &self.strands.strands, sink);
    }

    /// Ends a run.
    pub(crate) fn finish(&mut self) {
        self.spare(self.planar.points.len());
    }
}

/// Buffers that have served their stage.
pub(crate) trait Spare: Default {
    /// Keeps them for the next run if this one has few `points`. Otherwise it frees them at once: the
    /// next stage then gets memory that is already mapped, which saves more than reuse would.
    fn spare(&mut self, points: usize) {
        const FEW: usize = 1 << 13;
        if points > FEW {
            *self = Self::default();
        }
    }
}

impl<T: Default> Spare for T {}
