//! Curves as chords that the exact pipeline can take, and its answer as curves again.
//!
//! | Step | Makes | In |
//! | --- | --- | --- |
//! | 1 | edges whose near vertices and circles are one | `network`, `weld` |
//! | 2 | a vertex wherever two true curves cross or touch | `meet`, `pairs` |
//! | 3 | chords that lie among one another as the curves do | `chords`, `settle` |
//! | 4 | rings of chords, with their sources | the caller's straight operation, on a `layout` |
//! | 5 | rings of curves; no vertex moves | `rebuild`, `runs`, `canonical` |
//!
//! A *cap* is the area between a chord and its arc. With no vertex in any cap, each arc can slide onto
//! its chord without passing one, so what is inside stays the same.
//!
//! In debug builds, `check` tests the promise of each step.

pub(super) mod canonical;
mod check;
mod chords;
mod gaps;
pub(super) mod hierarchy;
mod hull;
pub(super) mod layout;
mod meet;
mod network;
mod pairs;
pub(super) mod path;
mod rebuild;
mod runs;
mod settle;
mod weld;

use alloc::vec::Vec;

use chords::Chords;
use layout::{Answer, Layout};
pub(super) use meet::Patience;
use network::Network;
pub(super) use network::{extent, widened};
use path::{Named, Path};
pub(super) use rebuild::FLAT;
use rebuild::Rebuilder;

use super::shape::curve::Curve;
use super::shape::flatten::Fineness;
use super::shape::snap::{magnitude, snap_for};
use crate::arith::max;
use crate::arrange::is_checked;
use crate::{Point, Rect, Result};

/// The paths after step 3.
pub(super) struct Arrangement<'a> {
    paths: &'a [Path<'a>],
    chords: Chords,
}

/// The tolerance for some curves, unless it is known already.
#[derive(Clone, Copy)]
pub(super) enum Snap {
    Given(Option<f64>),
    Known(f64),
}

impl Snap {
    /// For curves with these boxes.
    pub(super) fn within(self, boxes: impl Iterator<Item = Rect>) -> f64 {
        match self {
            Self::Given(given) => snap_for(boxes.map(magnitude).fold(0.0, max), given),
            Self::Known(snap) => snap,
        }
    }
}

impl<'a> Arrangement<'a> {
    /// Steps 1 to 3, which may add `limit` vertices. Nothing, if `patience` runs out.
    pub(super) fn new(
        paths: &'a [Path<'a>],
        snap: Snap,
        limit: usize,
        patience: Patience,
    ) -> Result<Option<Self>> {
        Self::refined(paths, snap, limit, patience, |_| Ok(()))
    }

    pub(super) fn patient(paths: &'a [Path<'a>], snap: Snap, limit: usize) -> Result<Self> {
        Ok(Self::new(paths, snap, limit, Patience::Endless)?.expect("it never gives up"))
    }

    /// As [`patient`](Self::patient), with chords that follow their arcs this closely.
    pub(super) fn fine(
        paths: &'a [Path<'a>],
        snap: Snap,
        limit: usize,
        fineness: Fineness,
    ) -> Result<Self> {
        let refine = |chords: &mut Chords| chords.split_evenly(fineness);
        Ok(Self::refined(paths, snap, limit, Patience::Endless, refine)?
            .expect("it never gives up"))
    }

    fn refined(
        paths: &'a [Path<'a>],
        snap: Snap,
        limit: usize,
        patience: Patience,
        refine: impl FnOnce(&mut Chords) -> Result<()>,
    ) -> Result<Option<Self>> {
        let boxes: Vec<Rect> =
            paths.iter().flat_map(|path| path.curves).map(Curve::bounds).collect();
        let mut network = Network::weld(paths, &boxes, snap.within(boxes.iter().copied()));
        if is_checked(boxes.len()) {
            check::welded(&network);
        }
        let Some(stops) = meet::meet(&mut network, limit, patience)? else { return Ok(None) };
        if is_checked(network.edges.len() + stops.len()) {
            check::met(&network, &stops);
        }
        let mut chords = Chords::new(network, stops, limit);
        refine(&mut chords)?;
        chords.split_wide()?;
        settle::settle(&mut chords)?;
        Ok(Some(Self { paths, chords }))
    }

    pub(super) fn snap(&self) -> f64 {
        self.chords.network.snap
    }

    /// Makes the chords within `reach` of the points follow their arcs to within a small share of it.
    pub(super) fn refine_near(&mut self, points: &[Point], reach: f64) -> Result<()> {
        gaps::refine_near(&mut self.chords, points, reach)
    }

    /// Moves the end of each bridge that lies within a chord onto that chord's arc.
    pub(super) fn land_on_curves(&self, bridges: &mut [[Point; 2]]) {
        gaps::land_on_curves(&self.chords, bridges);
    }

    /// The chords as straight paths, in as many groups as the paths name.
    pub(super) fn layout(&self, groups: usize) -> Layout {
        Layout::new(self.paths, &self.chords, groups)
    }

    /// Steps 4 and 5. Sources are listed only if `traces`.
    ///
    /// Where curves are nearly equal, chords can cross although their caps are empty. The straight
    /// operation shows that exactly, by cutting them; those that are far from their arcs are then split.
    pub(super) fn solve<A: Answer>(
        &mut self,
        groups: usize,
        traces: bool,
        mut straight: impl FnMut(&Layout) -> Result<A>,
    ) -> Result<(Named, A)> {
        loop {
            let layout = self.layout(groups);
            let answer = straight(&layout)?;
            let rebuilder = Rebuilder::new(self.paths, &self.chords, &layout, &answer);
            let crossed = rebuilder.crossed_chords();
            let named = rebuilder.rebuild(traces);
            let is_small = is_checked(self.chords.all.len());
            if is_small {
                check::answered(&self.chords, &layout, &answer);
            }
            if !settle::split_crossed(&mut self.chords, &crossed)? {
                if is_small {
                    check::rebuilt(self.paths, self.snap(), &answer, &named.outline);
                }
                return Ok((named, answer));
            }
        }
    }
}
