//! Stage 2: where the segments meet or come close, and in what order along each.

mod bsp;
mod check;
mod cuts;
mod intersector;
mod pairs;
mod plan;
mod search;
mod tally;
mod touches;

use alloc::vec::Vec;
use core::ops::Range;

pub(super) use cuts::{Cut, Cuts};
use intersector::Found;
pub(super) use intersector::{Crossing, NearPoint};
pub(super) use search::SearchScratch;
use tally::{Allowance, Tally};

use super::prepare::{Merged, PathUses, Points};
use super::scratch::{Lease, PerShare};
use super::settings::{Settings, is_checked, too_many_touches};
use crate::arith::orient::side;
use crate::arith::vector::Vector;
use crate::index::sort::sorted_set;
use crate::threads::{self, Share};
use crate::{Point, Result};

/// Fewer points and crossings than this are not worth a thread that orders them. Benchmark:
/// `boolean/settings/scribbles`.
const LEAST_WORK_PER_THREAD: usize = 4096;

pub(super) type OrderScratch = PerShare<Cuts>;

/// All crossings, and the vertices that are near segments.
pub(super) struct Contacts<'a, 's> {
    merged: Merged<'a, 's>,
    /// The first share holds the crossings of all.
    found: Lease<'s, PerShare<Found>>,
    is_partial: bool,
}

/// Each segment's crossings in order, and all hot points that are near it.
pub(super) struct Ordered<'a, 's> {
    pub(super) points: Points<'a, 's>,
    pub(super) uses: Lease<'s, PathUses>,
    /// For each point, whether a path ends there or another meets it.
    pub(super) is_node: Lease<'s, Vec<bool>>,
    /// Whether contacts that cannot matter are missing.
    pub(super) is_partial: bool,
    found: Lease<'s, PerShare<Found>>,
    cuts: Lease<'s, PerShare<Cuts>>,
}

/// Finds the contacts. For input that `may_be_pile`, the `survey` may be asked for its open cells.
pub(super) fn contacts<'a, 's>(
    mut merged: Merged<'a, 's>,
    may_be_pile: bool,
    settings: &Settings,
    scratch: &'s mut SearchScratch,
    survey: impl FnMut(&mut Merged<'_, '_>) -> Result<Option<Vec<Vec<u32>>>>,
) -> Result<Contacts<'a, 's>> {
    let (mut found, is_partial) =
        search::search(&mut merged, may_be_pile, settings, scratch, survey)?;
    let (first, others) = found.shares.split_first_mut().expect("there is a share");
    for other in others {
        first.crossings.append(&mut core::mem::take(&mut other.crossings));
    }
    let has_all = || !is_partial && !found.shares.iter().any(|own| own.has_left_crossings);
    if is_checked(merged.is_path_end.len()) && has_all() {
        check::crossings(merged.points.segments(), &merged.uses.paths, &found.shares[0].crossings);
    }
    Ok(Contacts { merged, found, is_partial })
}

pub(super) fn order<'a, 's>(
    Contacts { merged, found, is_partial }: Contacts<'a, 's>,
    settings: &Settings,
    scratch: &'s mut OrderScratch,
) -> Result<Ordered<'a, 's>> {
    let Merged { points, uses, is_path_end: mut is_node, .. } = merged;
    for &vertex in found.shares.iter().flat_map(|found| &found.shared_vertices) {
        is_node[vertex as usize] = true;
    }
    let (segments, crossings) = (points.segments(), &found.shares[0].crossings[..]);
    let most_touches = Allowance::new(settings.limit, is_node.len()).touches;
    let tally = Tally::new(most_touches);
    let mut cuts = Lease(scratch);
    let shares = settings.shares(is_node.len() + crossings.len(), LEAST_WORK_PER_THREAD);
    threads::share_out(&mut cuts.shares, shares, |share, cuts| {
        cuts.gather(segments, uses.share(share), crossings, &found.shares, &tally);
    });
    let ordered = Ordered { points, uses, is_node, is_partial, found, cuts };
    let listed = ordered.near_points().count();
    if listed > settings.limit && (listed > most_touches || ordered.touches() > settings.limit) {
        return Err(too_many_touches(settings.limit));
    }
    if !is_partial && is_checked(ordered.is_node.len() + ordered.crossings().len()) {
        for (paths, cuts) in ordered.shares() {
            check::cuts(ordered.points.segments(), paths, cuts, ordered.crossings());
        }
    }
    Ok(ordered)
}

impl<'a, 's> Contacts<'a, 's> {
    /// The points, and the crossings in no order.
    pub(super) fn into_crossings(mut self) -> (Points<'a, 's>, Vec<Crossing>) {
        (self.merged.points, core::mem::take(&mut self.found.shares[0].crossings))
    }
}

impl Ordered<'_, '_> {
    pub(super) fn crossings(&self) -> &[Crossing] {
        &self.found.shares[0].crossings
    }

    /// In no order.
    pub(super) fn near_points(&self) -> impl Iterator<Item = &NearPoint> {
        let vertices = self.found.shares.iter().flat_map(|found| &found.near_points);
        vertices.chain(self.cuts.shares.iter().flat_map(|cuts| &cuts.near_points))
    }

    /// Whether any point is near a segment, any vertex inside a path is on another, or any two crossings
    /// are one.
    pub(super) fn has_touches(&self) -> bool {
        self.near_points().next().is_some()
            || self.cuts.shares.iter().any(|cuts| cuts.has_ties)
            || self.found.shares.iter().any(|own| !own.shared_vertices.is_empty())
    }

    /// Among them are all pairs of segments that share an end, unless they are consecutive on a path.
    pub(super) fn close_pairs(&self) -> impl Iterator<Item = &[u32; 2]> {
        self.found.shares.iter().flat_map(|found| &found.close_pairs)
    }

    /// How many distinct pairs there are of a segment and an input point near it.
    #[cold]
    fn touches(&self) -> usize {
        let segments = self.points.segments();
        let pair = |near: &NearPoint| {
            let [a, b] = segments.ends(near.segment);
            [a.min(b), a.max(b), near.point]
        };
        sorted_set(self.near_points().filter(|near| !near.is_rounded).map(pair)).len()
    }

    /// Whether any point is within the fit bound of a segment, and not simply one that lies inside it.
    pub(super) fn has_near_misses(&self) -> bool {
        let segments = self.points.segments();
        let misses = |near: &NearPoint| {
            let (ends @ [a, b], point) = (segments.ends(near.segment), near.point);
            let bound = segments.fit_bound(near.segment);
            let is_at =
                |end: &Point| *end != point && Vector::between(*end, point).extent() <= bound;
            side(a, b, point) != 0.0 || ends.iter().any(is_at)
        };
        self.found.shares.iter().any(|own| own.has_left_crossings) || self.near_points().any(misses)
    }

    /// Some consecutive paths, and their cuts.
    pub(super) fn share(&self, index: usize) -> (&[Range<u32>], &Cuts) {
        let all = &self.cuts.shares;
        (self.uses.share(Share { index, count: all.len() }), &all[index])
    }

    pub(super) fn shares(&self) -> impl ExactSizeIterator<Item = (&[Range<u32>], &Cuts)> {
        (0..self.cuts.shares.len()).map(|index| self.share(index))
    }
}
