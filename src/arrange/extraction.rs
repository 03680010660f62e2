//! The second half of the pipeline: from noded paths to the polygons of a boolean.

use alloc::vec::Vec;

use super::boundary::{ArcEnd, Boundary};
use super::origins::{OriginSink, read_origins};
use super::outliner::{Gap, Outliner};
use super::planar::{Planar, Vertex};
use super::rings::{Polygons, Rings};
use super::schedule::Schedule;
use super::strands::Strand;
use super::sweep::{Scene, Sweep};
use super::winding::{Ledger, Rule};
use super::{Spare, check};
use crate::threads;

const LEAST_EVENTS_PER_THREAD: usize = 4096;

/// One thread's part of the sweep.
#[derive(Default)]
struct Slab<V: Default> {
    sweep: Sweep<V, Gap>,
    ledger: Ledger,
    around: Vec<ArcEnd>,
    boundary: Boundary,
}

/// The buffers of the stages.
#[derive(Default)]
pub(crate) struct Extractor<V: Default> {
    schedule: Schedule,
    slabs: Vec<Slab<V>>,
    boundary: Boundary,
    rings: Rings,
}

impl<V: Vertex> Extractor<V> {
    /// What the `rule` keeps. `polygons` is how many of them count apart.
    pub(crate) fn extract(
        &mut self,
        planar: &Planar<V>,
        strands: &[Strand],
        rule: &Rule,
        polygons: u32,
    ) -> Polygons<V> {
        self.schedule.plan(planar, strands);
        let is_checked = check::is_due(planar.points.len());
        if is_checked {
            check::planar(planar);
            check::bounds(planar, strands, &self.schedule);
        }
        self.sweep(planar, strands, rule, polygons);
        self.schedule.spare_events(planar.points.len());
        if planar.origins.is_empty() {
            self.schedule.bounds.spare(planar.points.len());
        }
        let polygons = self.rings.assemble(&mut self.boundary, &planar.points);
        if is_checked {
            check::polygons(&polygons);
        }
        polygons
    }

    fn sweep(&mut self, planar: &Planar<V>, strands: &[Strand], rule: &Rule, polygons: u32) {
        let scene = Scene { points: &planar.points, strands, schedule: &self.schedule };
        let (origins, workers) = (
            !planar.origins.is_empty(),
            threads::part_count(self.schedule.len(), LEAST_EVENTS_PER_THREAD),
        );
        threads::share_out(&mut self.slabs, workers, |share, slab| {
            let Slab { sweep, ledger, around, boundary } = slab;
            ledger.reset(polygons, rule);
            boundary.clear();
            sweep.run(scene, share, &mut Outliner { rule, origins, ledger, boundary, around });
        });
        core::mem::swap(&mut self.boundary, &mut self.slabs[0].boundary);
        self.slabs[1..].iter().for_each(|slab| self.boundary.append(&slab.boundary));
        self.slabs.spare(planar.points.len());
    }

    /// Reports the origins of the edges last extracted.
    pub(crate) fn origins(
        &self,
        planar: &Planar<V>,
        strands: &[Strand],
        sink: &mut impl OriginSink,
    ) {
        read_origins(
            planar,
            strands,
            &self.schedule,
            (&self.boundary.witnesses, &self.rings),
            sink,
        );
    }
}
