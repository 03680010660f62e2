//! Curves as chords that the exact pipeline can take, and its answer as curves again.
//!
//! | Step | Makes | In |
//! | --- | --- | --- |
//! | 1 | edges whose near vertices and circles are one | `network` |
//! | 2 | a vertex wherever two true curves cross or touch | `meet`, `pairs` |
//! | 3 | chords that lie among one another as the curves do | `chords`, `settle` |
//! | 4 | rings of chords, with their sources | the caller's straight operation on a `layout`; `reading` |
//! | 5 | rings of curves; no vertex moves | `rebuild`, `runs`, `canonical` |
//!
//! A *circular segment* is the area between a chord and its arc. With no vertex in any of them,
//! each arc can slide onto its chord without passing one, so what is inside stays the same.
//!
//! In debug builds, `check` tests the promise of each step.

pub(super) mod canonical;
mod check;
mod chord_box;
mod chords;
mod gaps;
pub(super) mod layout;
mod meet;
mod network;
mod pairs;
pub(super) mod path;
mod reading;
mod rebuild;
mod runs;
mod settle;

use alloc::vec::Vec;

use chords::Chords;
use layout::{Answer, Layout};
use meet::Stop;
use network::Network;
pub(super) use network::extent;
use path::{Path, TracedOutline};
pub(super) use reading::Reading;
use rebuild::Rebuilder;

use super::shape::curve::Curve;
use super::shape::flatten::Fineness;
use crate::arith::max;
use crate::arith::tolerance::snap_for;
use crate::arrange::is_checked;
use crate::{Outline, Point, Rect, Result};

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
            Self::Given(given) => snap_for(boxes.map(Rect::magnitude).fold(0.0, max), given),
            Self::Known(snap) => snap,
        }
    }
}

impl<'a> Arrangement<'a> {
    /// Steps 1 to 3, which may add `limit` vertices.
    pub(super) fn new(paths: &'a [Path<'a>], snap: Snap, limit: usize) -> Result<Self> {
        let mut network = welded(paths, snap);
        let stops = meet::meet(&mut network, limit)?;
        Self::settled(paths, chords(network, stops, limit))
    }

    /// As [`new`](Self::new), but nothing if the paths turn out to be a pile.
    pub(super) fn unless_pile(
        paths: &'a [Path<'a>],
        snap: Snap,
        limit: usize,
    ) -> Result<Option<Self>> {
        let mut network = welded(paths, snap);
        let stops = meet::meet_unless_pile(&mut network, limit);
        stops.map(|stops| Self::settled(paths, chords(network, stops, limit))).transpose()
    }

    /// As [`new`](Self::new), with chords that follow their arcs this closely.
    pub(super) fn fine(
        paths: &'a [Path<'a>],
        snap: Snap,
        limit: usize,
        fineness: Fineness,
    ) -> Result<Self> {
        let mut network = welded(paths, snap);
        let stops = meet::meet(&mut network, limit)?;
        let mut chords = chords(network, stops, limit);
        chords.split_evenly(fineness)?;
        Self::settled(paths, chords)
    }

    fn settled(paths: &'a [Path<'a>], mut chords: Chords) -> Result<Self> {
        chords.split_wide()?;
        settle::settle(&mut chords)?;
        Ok(Self { paths, chords })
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
    pub(super) fn solve(
        mut self,
        groups: usize,
        traces: bool,
        straight: &mut dyn FnMut(Vec<Outline>) -> Result<Answer>,
    ) -> Result<TracedOutline> {
        let reading = self.answer(groups, straight)?;
        Ok(self.rebuild(reading, traces))
    }

    /// Step 4: what the `straight` operation makes of the chords.
    ///
    /// Where curves are nearly equal, chords can cross although their circular segments are empty.
    /// The straight operation shows that exactly, by cutting them; those that are far from their
    /// arcs are then split.
    pub(super) fn answer(
        &mut self,
        groups: usize,
        straight: &mut dyn FnMut(Vec<Outline>) -> Result<Answer>,
    ) -> Result<Reading> {
        let mut reading = Reading::with_room_for(&self.chords);
        loop {
            self.chords.network.vertices.free_table();
            let Layout { outlines, behind } = self.layout(groups);
            let answer = straight(outlines)?;
            if is_checked(self.chords.all.len()) {
                check::answered(&self.chords, &behind, &answer);
            }
            let crossed = reading.read(&self.chords, &behind, &answer);
            if !settle::split_crossed(&mut self.chords, &crossed)? {
                return Ok(reading);
            }
        }
    }

    /// Step 5. Curves are large, so all else is freed before they are made.
    pub(super) fn rebuild(self, reading: Reading, traces: bool) -> TracedOutline {
        let (paths, snap, count) = (self.paths, self.snap(), self.chords.all.len());
        let network = self.chords.into_network();
        let corners = is_checked(count).then(|| reading.points(&network));
        let traced = canonical::canonical(Rebuilder { paths, network }.rebuild(reading, traces));
        corners.iter().for_each(|it| check::rebuilt(paths, snap, it, &traced.outline));
        traced
    }
}

fn welded(paths: &[Path<'_>], snap: Snap) -> Network {
    let boxes: Vec<Rect> = paths.iter().flat_map(|path| path.curves).map(Curve::bounds).collect();
    let network = Network::weld(paths, &boxes, snap.within(boxes.iter().copied()));
    if is_checked(boxes.len()) {
        check::welded(&network);
    }
    network
}

fn chords(network: Network, stops: Vec<Stop>, limit: usize) -> Chords {
    if is_checked(network.edges.len() + stops.len()) {
        check::met(&network, &stops);
    }
    Chords::new(network, stops, limit)
}
