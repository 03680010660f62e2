//! Stage 2: where the segments meet or come close, and in what order along each.

mod bsp;
mod check;
mod cuts;
mod intersector;
mod pairs;
mod tally;

use alloc::vec::Vec;
use core::ops::Range;

use bsp::Bsp;
pub(super) use cuts::Cuts;
pub(super) use intersector::{Crossing, NearPoint};
use intersector::{FEW, Found, Intersector};
use pairs::Halt;
use tally::Tally;

use super::prepare::{Merged, PathUses, Points};
use super::scratch::{Buffers, Lease, PerShare};
use super::settings::{Settings, is_checked, too_many_points};
use crate::arith::orient::side;
use crate::arith::vector::Vector;
use crate::index::segment_bvh::SegmentBvh;
use crate::threads::{self, Share};
use crate::{Point, Result};

/// Even a small input can have many crossings.
const LEAST_POINTS_PER_THREAD: usize = 512;
/// Fewer points and crossings than this are not worth a thread that orders them.
const LEAST_WORK_PER_THREAD: usize = 4096;

#[derive(Default)]
pub(super) struct IntersectScratch {
    tree: SegmentBvh,
    found: PerShare<Found>,
}

#[derive(Default)]
pub(super) struct OrderScratch {
    cuts: PerShare<Cuts>,
}

/// All crossings, and the vertices that are near segments.
pub(super) struct Contacts<'a, 's> {
    merged: Merged<'a, 's>,
    /// The first share holds the crossings of all.
    found: Lease<'s, PerShare<Found>>,
}

/// Each segment's crossings in order, and all hot points that are near it.
pub(super) struct Ordered<'a, 's> {
    pub(super) points: Points<'a, 's>,
    pub(super) uses: Lease<'s, PathUses>,
    /// For each point, whether a path ends there or another meets it.
    pub(super) is_node: Lease<'s, Vec<bool>>,
    found: Lease<'s, PerShare<Found>>,
    cuts: Lease<'s, PerShare<Cuts>>,
}

pub(super) fn intersect<'a, 's>(
    mut merged: Merged<'a, 's>,
    settings: &Settings,
    scratch: &'s mut IntersectScratch,
) -> Result<Contacts<'a, 's>> {
    let mut found = Lease(&mut scratch.found);
    let searched = match by_boxes(&merged, settings, Lease(&mut scratch.tree), &mut found.shares) {
        Err(Halt::Wasteful) => {
            merged.merge_fully();
            by_partition(&merged, settings, &mut found.shares)
        }
        searched => searched,
    };
    searched.map_err(|_| too_many_points(settings.limit))?;
    let (first, others) = found.shares.split_first_mut().expect("there is a share");
    for other in others {
        first.crossings.append(&mut core::mem::take(&mut other.crossings));
    }
    if is_checked(merged.is_path_end.len())
        && !found.shares.iter().any(|own| own.has_left_crossings)
    {
        check::crossings(merged.points.segments(), &merged.uses.paths, &found.shares[0].crossings);
    }
    Ok(Contacts { merged, found })
}

fn by_boxes(
    merged: &Merged<'_, '_>,
    settings: &Settings,
    mut tree: Lease<'_, SegmentBvh>,
    found: &mut Vec<Found>,
) -> Result<(), Halt> {
    let (intersector, paths) = (Intersector::of(merged), &merged.uses.paths[..]);
    let points = intersector.segments.rounded;
    if settings.forced.bsp {
        return Err(Halt::Wasteful);
    }
    if points.len() <= FEW && !settings.forced.bvh {
        found.resize_with(1, Found::default);
        pairs::test_all(intersector, paths, &mut found[0]);
        return Ok(());
    }
    found.resize_with(settings.shares(points.len(), LEAST_POINTS_PER_THREAD), Found::default);
    let margin = settings.fit.map(|fit| move |magnitude| fit.at(magnitude));
    tree.build_with_margin(points, paths.iter().cloned(), margin);
    pairs::test_meeting_boxes(intersector, paths, &tree, settings.limit, found)
}

fn by_partition(
    merged: &Merged<'_, '_>,
    settings: &Settings,
    found: &mut Vec<Found>,
) -> Result<(), Halt> {
    found.resize_with(1, Found::default);
    found[0].clear();
    let paths = &merged.uses.paths;
    let bsp = Bsp::new(Intersector::of(merged), paths, if settings.forced.bsp { 2 } else { FEW });
    bsp.find_contacts(paths, settings.limit, &mut found[0]).continue_value().ok_or(Halt::TooMany)
}

pub(super) fn order<'a, 's>(
    Contacts { merged, found }: Contacts<'a, 's>,
    settings: &Settings,
    scratch: &'s mut OrderScratch,
) -> Result<Ordered<'a, 's>> {
    let Merged { points, uses, is_path_end: mut is_node, .. } = merged;
    for &vertex in found.shares.iter().flat_map(|found| &found.shared_vertices) {
        is_node[vertex as usize] = true;
    }
    let (segments, crossings, tally) =
        (points.segments(), &found.shares[0].crossings[..], Tally::new(settings.limit));
    let mut cuts = Lease(&mut scratch.cuts);
    let shares = settings.shares(is_node.len() + crossings.len(), LEAST_WORK_PER_THREAD);
    threads::share_out(&mut cuts.shares, shares, |share, cuts| {
        cuts.gather(segments, uses.share(share), crossings, &found.shares, &tally);
    });
    let ordered = Ordered { points, uses, is_node, found, cuts };
    if ordered.crossings().len() + ordered.near_points().count() > settings.limit {
        return Err(too_many_points(settings.limit));
    }
    if is_checked(ordered.is_node.len() + ordered.crossings().len()) {
        for (paths, cuts) in ordered.shares() {
            check::cuts(ordered.points.segments(), paths, cuts, ordered.crossings());
        }
    }
    Ok(ordered)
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

impl Buffers for SegmentBvh {
    fn size(&self) -> usize {
        self.point_count()
    }
}
