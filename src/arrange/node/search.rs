//! Which way the contacts are searched for: by boxes, a sweep or a partition, or in the open cells of a survey.

use alloc::vec::Vec;

use super::bsp::Bsp;
use super::intersector::{FEW, Found, Intersector};
use super::pairs::{self, Pairing};
use super::tally::{Allowance, Halt};
use super::touches::find_touches;
use crate::Result;
use crate::arrange::prepare::{Estimate, Merged, Sample};
use crate::arrange::scratch::{Buffers, Lease, PerShare};
use crate::arrange::settings::{Settings, too_many_points};
use crate::index::segment_bvh::SegmentBvh;

/// Even a small input can have many crossings.
const LEAST_POINTS_PER_THREAD: usize = 512;
/// Input is *dense* past two crossings for each point, and this many more if it may be a pile.
const SPARSE_IN_A_PILE: usize = 1 << 12;
/// Otherwise only the limit is at stake, which should be met in little time and memory.
const SPARSE: usize = 1 << 22;
/// A quick look at what may be a pile, and a closer one at what is known to be dense.
const GLANCE: Sample = Sample { enough: 8, density: 16 };
const LOOK: Sample = Sample { enough: 32, density: 2 };
/// With this much work for each point, a search of everything is not even begun.
const PILED: usize = 48;

#[derive(Default)]
pub(in crate::arrange) struct SearchScratch {
    tree: SegmentBvh,
    found: PerShare<Found>,
}

pub(in crate::arrange) struct Search<'s> {
    tree: Lease<'s, SegmentBvh>,
    pub(super) found: Lease<'s, PerShare<Found>>,
    /// Whether contacts that cannot matter are missing.
    pub(super) is_partial: bool,
}

impl<'s> Search<'s> {
    pub(in crate::arrange) fn new(scratch: &'s mut SearchScratch) -> Self {
        Self { tree: Lease(&mut scratch.tree), found: Lease(&mut scratch.found), is_partial: false }
    }

    /// Finds all contacts, unless the input is dense. Then it is left fully merged, and the answer is
    /// about how many crossings it has. Which of the two happens does not depend on the threads.
    pub(in crate::arrange) fn unless_dense(
        &mut self,
        merged: &mut Merged<'_, '_>,
        may_be_pile: bool,
        settings: &Settings,
    ) -> Result<Option<usize>> {
        let points = merged.is_path_end.len();
        let sparse = 2 * points + if may_be_pile { SPARSE_IN_A_PILE } else { SPARSE };
        let allowance = Allowance::new(settings.limit, points);
        let allowance = Allowance { crossings: sparse.min(settings.limit), ..allowance };
        if may_be_pile && merged.lies_deep() && estimate(merged, GLANCE).work > PILED * points {
            merged.merge_fully();
            return Ok(Some(estimate(merged, LOOK).crossings));
        }
        let mut outcome = self.all(merged, allowance, 0, settings);
        if outcome.is_err() && merged.merge_fully() {
            outcome = self.all(merged, allowance, 0, settings);
        }
        match outcome {
            Ok(()) => Ok((may_be_pile && settings.forced.survey).then_some(0)),
            Err(Halt::Crossings) => Ok(Some(estimate(merged, LOOK).crossings)),
            Err(_) => Err(too_many_points(settings.limit)),
        }
    }

    /// Finds all contacts of input that has about so many crossings.
    pub(in crate::arrange) fn everywhere(
        &mut self,
        merged: &mut Merged<'_, '_>,
        expected: usize,
        settings: &Settings,
    ) -> Result<()> {
        let allowance = Allowance::new(settings.limit, merged.is_path_end.len());
        self.all(merged, allowance, expected, settings).map_err(|_| too_many_points(settings.limit))
    }

    /// Finds the contacts of segments that share one of the `cells`.
    pub(in crate::arrange) fn within<'c>(
        &mut self,
        merged: &Merged<'_, '_>,
        mut cells: impl Iterator<Item = &'c [u32]>,
        settings: &Settings,
    ) -> Result<()> {
        self.is_partial = true;
        let allowance = Allowance::new(settings.limit, merged.is_path_end.len());
        let (intersector, found) = (Intersector::of(merged), self.lone_share());
        merged.uses.paths.iter().for_each(|path| intersector.test_folds(path, found));
        let search = |members| match pairs::test_some(intersector, members, allowance, true, found)
        {
            Err(Halt::Wasteful) => {
                let (runs, mut own) =
                    (Vec::from_iter(pairs::runs(intersector, members)), Found::default());
                Bsp::new(intersector, &runs, FEW).find_contacts(&runs, allowance, &mut own)?;
                found.append(&mut own);
                found.keep_within(allowance)
            }
            searched => searched,
        };
        let outcome = cells.try_for_each(search).and_then(|()| found.drop_repeats(allowance));
        outcome.map_err(|_| too_many_points(settings.limit))
    }

    fn lone_share(&mut self) -> &mut Found {
        self.found.shares.resize_with(1, Found::default);
        self.found.shares[0].clear();
        &mut self.found.shares[0]
    }

    fn all(
        &mut self,
        merged: &mut Merged<'_, '_>,
        allowance: Allowance,
        expected: usize,
        settings: &Settings,
    ) -> Result<(), Halt> {
        match self.by_boxes(merged, allowance, expected, settings) {
            Err(Halt::Wasteful) => {
                let (intersector, paths) = (Intersector::of(merged), &merged.uses.paths);
                if !settings.forced.bsp
                    && find_touches(intersector, paths, allowance, self.lone_share())
                {
                    self.is_partial = true;
                    return Ok(());
                }
                // No line parts two copies of a segment.
                merged.merge_fully();
                let (paths, few) = (&merged.uses.paths, if settings.forced.bsp { 2 } else { FEW });
                Bsp::new(Intersector::of(merged), paths, few).find_contacts(
                    paths,
                    allowance,
                    self.lone_share(),
                )
            }
            searched => searched,
        }
    }

    fn by_boxes(
        &mut self,
        merged: &Merged<'_, '_>,
        allowance: Allowance,
        expected: usize,
        settings: &Settings,
    ) -> Result<(), Halt> {
        let (intersector, paths) = (Intersector::of(merged), &merged.uses.paths[..]);
        let points = intersector.segments.rounded;
        if settings.forced.bsp || settings.forced.sweep {
            return Err(Halt::Wasteful);
        }
        if points.len() <= FEW && !settings.forced.bvh {
            let found = self.lone_share();
            pairs::test_all(intersector, paths, found);
            return allowance.admit(found.crossings.len(), 0);
        }
        let shares = settings.shares(points.len(), LEAST_POINTS_PER_THREAD);
        self.found.shares.resize_with(shares, Found::default);
        let margin = settings.fit.map(|fit| move |magnitude| fit.at(magnitude));
        self.tree.build_with_margin(points, paths.iter().cloned(), margin);
        let pairing = Pairing { intersector, paths, tree: &self.tree, expected };
        // Counting first takes no memory.
        if 2 * expected > allowance.crossings
            && pairing.surely_cross_more_than(allowance.crossings, shares)
        {
            return Err(Halt::Crossings);
        }
        pairing.search(allowance, &mut self.found.shares)
    }
}

fn estimate(merged: &Merged<'_, '_>, sample: Sample) -> Estimate {
    let all = Vec::from_iter(merged.uses.paths.iter().flat_map(Clone::clone));
    sample.draw(merged.points.segments(), all.len(), |index| all[index], drop)
}

impl Buffers for SegmentBvh {
    fn size(&self) -> usize {
        self.point_count()
    }
}
