//! Stage 7: from linked arcs to rings and polygons, in canonical order.
//!
//! Arcs were made in the order of the sweep, so the first one not yet walked is at the least vertex of
//! its ring, rings are met already sorted, and the first ring of each face is its shell.

use alloc::vec::Vec;
use core::ops::Range;

use super::Spare;
use super::boundary::{Arc, Boundary, NONE};
use super::planar::Vertex;
use super::witnesses::Along;
use crate::index::sort::counts_to_starts;
use crate::shape::paths::Paths;
use crate::threads::{self, Share, take_front};
use crate::{Outline, Point, Region};

const LEAST_POINTS_PER_THREAD: usize = 16384;

/// Polygons in the layout of an `Outline`, with any kind of vertex.
pub(crate) struct Polygons<V> {
    pub(crate) points: Vec<V>,
    pub(crate) ring_ends: Vec<u32>,
    pub(crate) polygon_ends: Vec<u32>,
}

impl From<Polygons<Point>> for Outline {
    fn from(Polygons { points, ring_ends, polygon_ends }: Polygons<Point>) -> Self {
        Self { rings: Paths { points, ends: ring_ends }, polygon_ends }
    }
}

impl From<Polygons<Point>> for Region {
    fn from(polygons: Polygons<Point>) -> Self {
        Self::from_canonical(polygons.into())
    }
}

/// Consecutive points, from one index up or down to just before another.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) from: u32,
    pub(super) to: u32,
}

#[derive(Clone, Default)]
struct Ring {
    polygon: u32,
    vertices: u32,
    stretches: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Rings {
    /// For each face that is a root, its polygon.
    polygons: Vec<u32>,
    found: Vec<Ring>,
    /// The same rings, by polygon.
    sorted: Vec<Ring>,
    stretches: Vec<Stretch>,
    /// If origins were asked for: what runs along each stretch.
    along: Vec<Along>,
    wedges: Vec<(u32, u32, u32)>,
}

impl Rings {
    pub(crate) fn assemble<V: Vertex>(
        &mut self,
        boundary: &mut Boundary,
        points: &[V],
    ) -> Polygons<V> {
        self.part_at_touches(boundary);
        let mut polygon_ends = self.walk(boundary);
        self.sort_by_polygon(&mut polygon_ends);
        self.found.spare(points.len());
        boundary.arcs.spare(points.len());
        boundary.touches.spare(points.len());
        boundary.witnesses.along.spare(points.len());
        let (points, ring_ends) = self.copy_points(points);
        Polygons { points, ring_ends, polygon_ends }
    }

    /// The stretches of the assembled rings, in order, if origins were asked for.
    pub(super) fn stretches(&self) -> impl Iterator<Item = (Stretch, Along)> {
        let numbers = self.sorted.iter().flat_map(|ring| ring.stretches.clone());
        numbers.map(|number| (self.stretches[number as usize], self.along[number as usize]))
    }

    /// Where one face has several wedges at a point, following each wedge would make a ring that
    /// touches itself. Going on along the previous wedge of that face parts it into simple rings.
    fn part_at_touches(&mut self, boundary: &mut Boundary) {
        let Boundary { arcs, faces, touches, .. } = boundary;
        for arriving in touches.split(|&arc| arc == NONE) {
            let mut root = |arc: u32| faces.root(arcs[arc as usize].face);
            if let [one, other] = *arriving
                && root(one) != root(other)
            {
                continue;
            }
            self.wedges.clear();
            self.wedges
                .extend(arriving.iter().map(|&arc| (root(arc), arc, arcs[arc as usize].next)));
            self.wedges.sort_by_key(|&(face, ..)| face);
            for wedges in self.wedges.chunk_by(|one, next| one.0 == next.0) {
                let mut previous = wedges[wedges.len() - 1].2;
                for &(_, arc, leaving) in wedges {
                    arcs[arc as usize].next = core::mem::replace(&mut previous, leaving);
                }
            }
        }
    }

    /// Finds the rings. Gives the number of rings of each polygon.
    fn walk(&mut self, boundary: &mut Boundary) -> Vec<u32> {
        let Boundary { arcs, faces, witnesses, .. } = boundary;
        let keeps_arcs = !witnesses.along.is_empty();
        self.polygons.clear();
        self.polygons.resize(faces.len(), NONE);
        self.found.clear();
        self.along.clear();
        self.along.reserve(witnesses.along.len());
        self.stretches.clear();
        self.stretches.reserve(arcs.len());
        let mut ring_counts = Vec::new();
        for lowest in 0..arcs.len() {
            let Arc { next, face, .. } = arcs[lowest];
            if next == NONE {
                continue;
            }
            let polygon = &mut self.polygons[faces.root(face) as usize];
            // A shell's lowest arc leaves its least vertex; a hole's arrives there.
            let first = if *polygon == NONE { lowest as u32 } else { next };
            if *polygon == NONE {
                *polygon = ring_counts.len() as u32;
                ring_counts.push(0);
            }
            ring_counts[*polygon as usize] += 1;

            let (start, mut arc, mut vertices) = (self.stretches.len() as u32, first, 0);
            let mut stretch =
                Stretch { from: arcs[arc as usize].from, to: arcs[arc as usize].from };
            loop {
                let Arc { from, to, next, .. } = arcs[arc as usize];
                arcs[arc as usize].next = NONE;
                vertices += from.abs_diff(to);
                // Arcs that follow each other along a path are copied as one. A ring never turns back.
                if arc != first && (keeps_arcs || from != stretch.to) {
                    self.stretches.push(stretch);
                    stretch.from = from;
                }
                stretch.to = to;
                if keeps_arcs {
                    self.along.push(witnesses.along[arc as usize]);
                }
                arc = next;
                if arc == first {
                    break;
                }
            }
            self.stretches.push(stretch);
            self.found.push(Ring {
                polygon: *polygon,
                vertices,
                stretches: start..self.stretches.len() as u32,
            });
        }
        ring_counts
    }

    /// A counting sort, which turns the counts into the ends of the polygons.
    fn sort_by_polygon(&mut self, counts: &mut [u32]) {
        counts_to_starts(counts);
        self.sorted.clear();
        self.sorted.resize(self.found.len(), Ring::default());
        for ring in &self.found {
            let end = &mut counts[ring.polygon as usize];
            self.sorted[*end as usize] = ring.clone();
            *end += 1;
        }
    }

    /// The points of the rings, and where each ring ends.
    fn copy_points<V: Vertex>(&self, source: &[V]) -> (Vec<V>, Vec<u32>) {
        let (mut points, mut ends, mut total) =
            (Vec::new(), Vec::with_capacity(self.sorted.len()), 0);
        for ring in &self.sorted {
            total += ring.vertices + 1;
            ends.push(total);
        }
        threads::refill(&mut points, total as usize, V::default());
        let mut rest = &mut points[..];
        let count = threads::part_count(total as usize, LEAST_POINTS_PER_THREAD);
        let jobs = (0..count).map(|index| {
            let share = threads::part(total as usize, Share { index, count });
            let [first, beyond] = [share.start, share.end]
                .map(|point| ends.partition_point(|&end| end as usize <= point));
            let length =
                self.sorted[first..beyond].iter().map(|ring| ring.vertices as usize + 1).sum();
            (&self.sorted[first..beyond], take_front(&mut rest, length))
        });
        threads::map(jobs, |(rings, mut target)| {
            for ring in rings {
                let stretches =
                    &self.stretches[ring.stretches.start as usize..ring.stretches.end as usize];
                stretches.iter().for_each(|stretch| stretch.copy(source, &mut target));
                take_front(&mut target, 1)[0] = source[stretches[0].from as usize];
            }
        });
        (points, ends)
    }
}

impl Stretch {
    /// Fills the front of `target`, and cuts that off.
    #[inline(always)]
    fn copy<V: Copy>(self, source: &[V], target: &mut &mut [V]) {
        let (from, to) = (self.from as usize, self.to as usize);
        match take_front(target, from.abs_diff(to)) {
            [only] => *only = source[from],
            front if from < to => front.copy_from_slice(&source[from..to]),
            front => front
                .iter_mut()
                .zip(source[..=from].iter().rev())
                .for_each(|(place, &point)| *place = point),
        }
    }
}
