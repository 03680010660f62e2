//! The first half of the pipeline: from raw contours to paths that meet only at vertices.

use alloc::{format, vec::Vec};
use core::ops::Range;

use super::contacts::{Contacts, Crossing, Tester};
use super::cuts::Cuts;
use super::input::Input;
use super::lattice::Lattice;
use super::pairing::{self, Stop};
use super::partition::Partition;
use super::planar::Planar;
use super::repeats::{Effort, Repeats};
use super::rounding::{Found, Output, Rounder};
use super::segments::Segments;
use super::strands::Strands;
use super::tally::Tally;
use super::{Settings, Spare, check};
use crate::index::segment_bvh::SegmentBvh;
use crate::threads::{self, Share, take_front};
use crate::{Error, ErrorKind, Point, Result};

/// Fewer points and crossings than this are not worth a thread.
const LEAST_WORK_PER_THREAD: usize = 4096;

/// The buffers of the stages.
#[derive(Default)]
pub(super) struct Noder {
    rounded: Vec<Point>,
    repeats: Repeats,
    /// For each point: at first whether a path ends there, later also whether paths meet there.
    is_node: Vec<bool>,
    tree: SegmentBvh,
    contacts: Vec<Contacts>,
    crossings: Vec<Crossing>,
    cuts: Vec<Cuts>,
    rounders: Vec<Rounder>,
}

impl Noder {
    pub(super) fn node(
        &mut self,
        input: &Input<'_>,
        settings: &Settings,
        strands: &mut Strands,
        planar: &mut Planar<Point>,
    ) -> Result<()> {
        let mut rounded = core::mem::take(&mut self.rounded);
        let segments = onto_lattice(&input.points, settings.lattice, &mut rounded)?;
        self.merge_repeats(input, segments, Effort::Sampled, strands);
        let searched = match self.find_contacts(segments, &strands.paths, settings.limit) {
            Err(Stop::Wasteful) => {
                self.merge_repeats(input, segments, Effort::Full, strands);
                self.find_contacts_by_partition(segments, &strands.paths, settings.limit)
            }
            searched => searched,
        };
        searched.map_err(|_| too_many_points(settings.limit))?;
        self.order_cuts(segments, &strands.paths, settings.limit)?;
        self.round(segments, &strands.paths, settings.origins, planar);
        self.rounded = rounded;
        self.spare(planar.points.len());
        Ok(())
    }

    fn merge_repeats(
        &mut self,
        input: &Input<'_>,
        segments: Segments<'_>,
        effort: Effort,
        strands: &mut Strands,
    ) {
        self.repeats.find(segments.exact, &input.contours, effort);
        strands.cut(segments.rounded, &input.contours, &self.repeats);
        if check::is_due(segments.exact.len()) {
            check::strands(input, segments.rounded, strands);
        }
        self.repeats.spare(segments.exact.len());
        self.is_node.clear();
        self.is_node.resize(segments.exact.len(), false);
        for path in &strands.paths {
            self.is_node[path.start as usize] = true;
            self.is_node[path.end as usize] = true;
        }
    }

    fn find_contacts(
        &mut self,
        segments: Segments<'_>,
        paths: &[Range<u32>],
        limit: usize,
    ) -> Result<(), Stop> {
        let tester = Tester { segments, is_path_end: &self.is_node };
        let searched =
            pairing::find_contacts(tester, paths, limit, &mut self.tree, &mut self.contacts);
        self.tree.spare(segments.exact.len());
        searched
    }

    fn find_contacts_by_partition(
        &mut self,
        segments: Segments<'_>,
        paths: &[Range<u32>],
        limit: usize,
    ) -> Result<(), Stop> {
        self.contacts.truncate(1);
        self.contacts[0].clear();
        let partition = Partition::new(Tester { segments, is_path_end: &self.is_node }, paths);
        partition
            .find_contacts(paths, limit, &mut self.contacts[0])
            .continue_value()
            .ok_or(Stop::TooMany)
    }

    fn order_cuts(
        &mut self,
        segments: Segments<'_>,
        paths: &[Range<u32>],
        limit: usize,
    ) -> Result<()> {
        core::mem::swap(&mut self.crossings, &mut self.contacts[0].crossings);
        for found in &mut self.contacts[1..] {
            self.crossings.append(&mut core::mem::take(&mut found.crossings));
        }
        for &vertex in self.contacts.iter().flat_map(|found| &found.shared_vertices) {
            self.is_node[vertex as usize] = true;
        }
        let workers =
            threads::part_count(segments.exact.len() + self.crossings.len(), LEAST_WORK_PER_THREAD);
        let tally = Tally::new(limit);
        threads::share_out(&mut self.cuts, workers, |share, cuts| {
            cuts.gather(segments, share_of(paths, share), &self.crossings, &self.contacts, &tally);
        });
        let near_points = self.contacts.iter().map(|found| found.near_points.len());
        let near_points = near_points.chain(self.cuts.iter().map(|cuts| cuts.near_points.len()));
        if self.crossings.len() + near_points.sum::<usize>() > limit {
            return Err(too_many_points(limit));
        }
        Ok(())
    }

    fn round(
        &mut self,
        segments: Segments<'_>,
        paths: &[Range<u32>],
        origins: bool,
        planar: &mut Planar<Point>,
    ) {
        let count = self.cuts.len();
        threads::share_out(&mut self.rounders, count, |share, rounder| {
            let vertices = self.contacts.iter().flat_map(|found| &found.near_points);
            let crossings = self.cuts.iter().flat_map(|cuts| &cuts.near_points);
            rounder.collect(share_of(paths, share), vertices.chain(crossings));
        });
        let own_paths = |index| share_of(paths, Share { index, count });
        let room =
            |index: usize, rounder: &Rounder| rounder.room(own_paths(index), &self.cuts[index]);
        let total =
            self.rounders.iter().enumerate().map(|(index, rounder)| room(index, rounder)).sum();
        threads::refill(&mut planar.points, total, Point::default());
        threads::refill(&mut planar.is_node, total, false);
        threads::refill(&mut planar.origins, if origins { total } else { 0 }, 0);
        planar.paths.resize(paths.len(), 0..0);

        let (mut points, mut is_node) = (&mut planar.points[..], &mut planar.is_node[..]);
        let (mut all_origins, mut new_paths) = (&mut planar.origins[..], &mut planar.paths[..]);
        let jobs = self.rounders.iter_mut().enumerate().map(|(index, rounder)| {
            let room = room(index, rounder);
            let output = Output {
                base: total - points.len(),
                written: 0,
                points: take_front(&mut points, room),
                is_node: take_front(&mut is_node, room),
                origins: take_front(&mut all_origins, if origins { room } else { 0 }),
                paths: take_front(&mut new_paths, own_paths(index).len()),
            };
            (index, rounder, output)
        });
        let found = Found { segments, crossings: &self.crossings, is_node: &self.is_node };
        threads::map(jobs, |(index, rounder, mut output)| {
            rounder.write(found, own_paths(index), &self.cuts[index], &mut output);
        });
    }
}

fn onto_lattice<'a>(
    exact: &'a [Point],
    lattice: Lattice,
    buffer: &'a mut Vec<Point>,
) -> Result<Segments<'a>> {
    let Lattice::Grid(grid) = lattice else {
        return Ok(Segments { exact, rounded: exact, lattice });
    };
    grid.admit(exact)?;
    buffer.clear();
    buffer.extend(exact.iter().map(|&point| lattice.round(point)));
    Ok(Segments { exact, rounded: buffer, lattice })
}

/// A worker's paths, with about as many segments as each other worker's.
fn share_of(paths: &[Range<u32>], share: Share) -> &[Range<u32>] {
    let segments = threads::part(paths.last().map_or(0, |last| last.end as usize), share);
    let first_from = |segment: usize| paths.partition_point(|path| (path.start as usize) < segment);
    if share.count == 1 {
        paths
    } else {
        &paths[first_from(segments.start)..first_from(segments.end)]
    }
}

pub(crate) fn too_many_points(limit: usize) -> Error {
    Error::new(ErrorKind::TooLarge, format!("the edges cross or touch more than {limit} times"))
}
