//! The trees of Douglas–Peucker's splits, which also serve as a hierarchy of boxes.
//!
//! The *current* sections go round each ring end to end, and each is within the tolerance of its chord.
//! Their chords are the simplified rings.

use alloc::{vec, vec::Vec};
use core::ops::Index;

use super::corners::SharedVertex;
use super::deviation::Gauge;
use crate::shape::paths::Paths;
use crate::{Point, Rect};

/// Below this depth a split must lie in the middle half of its section. Spirals and zigzags would
/// otherwise lose one vertex at a time, in quadratic time.
const FREE_DEPTH: u32 = 64;

/// Consecutive edges of a ring.
#[derive(Clone, Copy)]
pub(super) struct Section {
    /// Indices of points.
    pub(super) from: usize,
    pub(super) to: usize,
    split: usize,
    pub(super) ring: u32,
    depth: u32,
    pub(super) bounds: Rect,
    /// About how far it strays from its chord; negative for a single edge.
    pub(super) deviation: f64,
    strays: bool,
    /// The first of its halves, once they are made.
    halves: Option<u32>,
}

pub(super) struct Shortcuts<'a> {
    pub(super) rings: &'a Paths,
    tolerance: f64,
    sections: Vec<Section>,
    /// The sections between the vertices that must stay.
    pub(super) roots: Vec<u32>,
    /// For each kept vertex, the current sections that start and end there.
    leaving: Vec<u32>,
    arriving: Vec<u32>,
    /// Sections that have become current, and wait to be checked.
    pub(super) fresh: Vec<u32>,
}

impl Index<u32> for Shortcuts<'_> {
    type Output = Section;

    fn index(&self, section: u32) -> &Section {
        &self.sections[section as usize]
    }
}

impl<'a> Shortcuts<'a> {
    pub(super) fn new(rings: &'a Paths, touches: &[SharedVertex], tolerance: f64) -> Self {
        let count = rings.points.len();
        let (leaving, arriving) = (vec![0; count], vec![0; count]);
        let (sections, roots, fresh) = Default::default();
        let mut all = Self { rings, tolerance, sections, roots, leaving, arriving, fresh };
        let mut stays = vec![false; count];
        touches.iter().for_each(|touch| stays[touch.vertex as usize] = true);
        for ring in 0..rings.len() {
            let span = rings.span(ring);
            let mut from = span.start;
            for to in (from + 1..span.end).filter(|&to| stays[to] || to + 1 == span.end) {
                let root = all.add_section(ring as u32, [from, to], 0);
                all.roots.push(root);
                all.adopt(root);
                from = to;
            }
        }
        all
    }

    fn add_section(&mut self, ring: u32, [from, to]: [usize; 2], depth: u32) -> u32 {
        let (points, edges) = (&self.rings.points[from..=to], to - from);
        let bounds = Rect::around(points).expect("a section has points");
        let (mut split, mut deviation, mut strays) = (0, -1.0, false);
        if edges > 1 {
            let gauge = Gauge::new(points, bounds);
            let (farthest, distance) = gauge.farthest(1..edges);
            strays = points[0] == points[edges] || gauge.exceeds(distance, self.tolerance);
            deviation = distance * gauge.unit();
            let margin = edges.div_ceil(4);
            let is_free = depth < FREE_DEPTH;
            split = if is_free { farthest } else { gauge.farthest(margin..edges + 1 - margin).0 };
        }
        let split = from + split;
        let section =
            Section { from, to, split, ring, depth, bounds, deviation, strays, halves: None };
        self.sections.push(section);
        self.sections.len() as u32 - 1
    }

    /// The two halves of a section, unless it is a single edge.
    pub(super) fn halves(&mut self, section: u32) -> Option<[u32; 2]> {
        let Section { from, to, split, ring, depth, halves, .. } = self[section];
        if halves.is_none() && to - from > 1 {
            let first = self.add_section(ring, [from, split], depth + 1);
            self.add_section(ring, [split, to], depth + 1);
            self.sections[section as usize].halves = Some(first);
        }
        self[section].halves.map(|first| [first, first + 1])
    }

    /// Makes the section current, or else as few of its parts as the tolerance allows.
    fn adopt(&mut self, section: u32) {
        let Section { from, to, strays, .. } = self[section];
        if strays {
            return self.split(section);
        }
        (self.leaving[from], self.arriving[to]) = (section, section);
        self.fresh.push(section);
    }

    pub(super) fn split(&mut self, section: u32) {
        self.halves(section).into_iter().flatten().for_each(|half| self.adopt(half));
    }

    pub(super) fn is_current(&self, section: u32) -> bool {
        self.leaving[self[section].from] == section
    }

    pub(super) fn chord(&self, section: u32) -> [Point; 2] {
        [self[section].from, self[section].to].map(|index| self.rings.points[index])
    }

    /// The current sections into and out of a kept vertex.
    pub(super) fn around(&self, ring: u32, vertex: u32) -> [u32; 2] {
        let (span, vertex) = (self.rings.span(ring as usize), vertex as usize);
        let end = if vertex == span.start { span.end - 1 } else { vertex };
        [self.arriving[end], self.leaving[vertex]]
    }

    /// Adds the current sections within `section` whose boxes meet `window`.
    pub(super) fn find_current(&self, section: u32, window: Rect, found: &mut Vec<u32>) {
        if !self[section].bounds.meets(window) {
            return;
        }
        if self.is_current(section) {
            return found.push(section);
        }
        let first = self[section].halves.expect("a section above the current ones has been split");
        self.find_current(first, window, found);
        self.find_current(first + 1, window, found);
    }

    pub(super) fn rings(&self) -> Paths {
        let mut kept = Paths::default();
        for ring in 0..self.rings.len() {
            let span = self.rings.span(ring);
            let mut vertex = span.start;
            while vertex + 1 < span.end {
                kept.points.push(self.rings.points[vertex]);
                vertex = self[self.leaving[vertex]].to;
            }
            kept.end_ring();
        }
        kept
    }
}
