//! The first half of the pipeline: from raw contours to paths that meet only at vertices.

use alloc::{format, vec::Vec};
use core::ops::{ControlFlow, Range};

use super::contacts::{Contacts, Crossing, FEW, Tester};
use super::cuts::Cuts;
use super::input::Input;
use super::lattice::Lattice;
use super::partition::Partition;
use super::planar::Planar;
use super::repeats::{Effort, Repeats};
use super::rounding::{Found, Output, Rounder};
use super::segments::Segments;
use super::strands::Strands;
use super::{Settings, Spare, check};
use crate::search::run_tree::RunTree;
use crate::threads::{self, Share, take_front};
use crate::{Error, ErrorKind, Point, Result};

/// Fewer points and crossings than this are not worth a thread.
const LEAST_WORK_PER_THREAD: usize = 4096;

/// Past this many tests of boxes for each point and crossing, a partition is quicker. Both find the same.
const TESTS_PER_CONTACT: usize = 32;
/// Small inputs are never worth a partition.
const FREE_CONTACTS: usize = 256;
/// Boxes that each meet this many others would use up the tests, unless they hold crossings.
const CROWDED: usize = 256;

/// The buffers of the stages.
#[derive(Default)]
pub(super) struct Noder {
    rounded: Vec<Point>,
    repeats: Repeats,
    /// For each point: at first whether a path ends there, later also whether paths meet there.
    is_node: Vec<bool>,
    tree: RunTree,
    contacts: Vec<Contacts>,
    crossings: Vec<Crossing>,
    cuts: Vec<Cuts>,
    rounders: Vec<Rounder>,
}

/// Why a search for contacts stopped early.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    /// Far more boxes meet than segments do.
    Wasteful,
    TooMany,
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
        if segments.exact.len() <= FEW {
            self.contacts.resize_with(1, Contacts::default);
            let found = &mut self.contacts[0];
            found.clear();
            paths.iter().for_each(|path| tester.test_folds(path, found));
            tester.test_among(paths.iter().flat_map(Clone::clone), found);
            return Ok(());
        }
        self.tree.build(segments.rounded, paths.iter().cloned());
        // Even a small input can have many crossings.
        let workers = threads::part_count(8 * segments.exact.len(), LEAST_WORK_PER_THREAD);
        self.contacts.resize_with(workers, Contacts::default);
        let tree = &self.tree;
        // Where boxes are crowded, crossings must show early on that the tests are worth it.
        let patience = segments.exact.len() / if tree.crowding() > CROWDED { 32 } else { 1 };
        let outcomes = threads::map(self.contacts.iter_mut().enumerate(), |(index, found)| {
            let share = Share { index, count: workers };
            found.clear();
            paths[threads::part(paths.len(), share)]
                .iter()
                .for_each(|path| tester.test_folds(path, found));
            let (allowance, mut tests) = (patience / workers + FREE_CONTACTS, 0);
            tree.pairs(share, |batch| {
                tester.test_pairs(batch.pairs, found);
                tests += batch.pairs.len() + batch.run_tests;
                if tester.exceeds(limit, found) {
                    ControlFlow::Break(Stop::TooMany)
                } else if tests > TESTS_PER_CONTACT * (allowance + found.crossings.len()) {
                    ControlFlow::Break(Stop::Wasteful)
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        self.tree.spare(segments.exact.len());
        outcomes.into_iter().find_map(ControlFlow::break_value).map_or(Ok(()), Err)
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
        threads::share_out(&mut self.cuts, workers, |share, cuts| {
            cuts.gather(segments, share_of(paths, share), &self.crossings, &self.contacts, limit);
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
