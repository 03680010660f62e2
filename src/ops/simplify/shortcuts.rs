//! The trees of Douglas–Peucker's splits, which also serve as a hierarchy of boxes.
//!
//! The *current* chains go round each ring end to end, and each is within the tolerance of its chord.
//! Their chords are the simplified rings.

use alloc::{vec, vec::Vec};
use core::ops::Index;

use super::Touch;
use super::deviation::Gauge;
use crate::shape::paths::Paths;
use crate::{Point, Rect};

/// Below this depth a split must lie in the middle half of its chain. Spirals and zigzags would
/// otherwise lose one vertex at a time, in quadratic time.
const FREE_DEPTH: u32 = 64;

/// Consecutive edges of a ring.
#[derive(Clone, Copy)]
pub(super) struct Chain {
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
    chains: Vec<Chain>,
    /// The chains between the vertices that must stay.
    pub(super) roots: Vec<u32>,
    /// For each kept vertex, the current chains that start and end there.
    leaving: Vec<u32>,
    arriving: Vec<u32>,
    /// Chains that have become current, and wait to be checked.
    pub(super) fresh: Vec<u32>,
}

impl Index<u32> for Shortcuts<'_> {
    type Output = Chain;

    fn index(&self, chain: u32) -> &Chain {
        &self.chains[chain as usize]
    }
}

impl<'a> Shortcuts<'a> {
    pub(super) fn new(rings: &'a Paths, touches: &[Touch], tolerance: f64) -> Self {
        let count = rings.points.len();
        let (leaving, arriving) = (vec![0; count], vec![0; count]);
        let (chains, roots, fresh) = Default::default();
        let mut all = Self { rings, tolerance, chains, roots, leaving, arriving, fresh };
        let mut stays = vec![false; count];
        touches.iter().for_each(|touch| stays[touch.vertex as usize] = true);
        for ring in 0..rings.len() {
            let span = rings.span(ring);
            let mut from = span.start;
            for to in (from + 1..span.end).filter(|&to| stays[to] || to + 1 == span.end) {
                let root = all.add_chain(ring as u32, [from, to], 0);
                all.roots.push(root);
                all.adopt(root);
                from = to;
            }
        }
        all
    }

    fn add_chain(&mut self, ring: u32, [from, to]: [usize; 2], depth: u32) -> u32 {
        let (points, edges) = (&self.rings.points[from..=to], to - from);
        let bounds = Rect::around(points).expect("a chain has points");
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
        let chain = Chain { from, to, split, ring, depth, bounds, deviation, strays, halves: None };
        self.chains.push(chain);
        self.chains.len() as u32 - 1
    }

    /// The two halves of a chain, unless it is a single edge.
    pub(super) fn halves(&mut self, chain: u32) -> Option<[u32; 2]> {
        let Chain { from, to, split, ring, depth, halves, .. } = self[chain];
        if halves.is_none() && to - from > 1 {
            let first = self.add_chain(ring, [from, split], depth + 1);
            self.add_chain(ring, [split, to], depth + 1);
            self.chains[chain as usize].halves = Some(first);
        }
        self[chain].halves.map(|first| [first, first + 1])
    }

    /// Makes the chain current, or else as few of its parts as the tolerance allows.
    fn adopt(&mut self, chain: u32) {
        let Chain { from, to, strays, .. } = self[chain];
        if strays {
            return self.split(chain);
        }
        (self.leaving[from], self.arriving[to]) = (chain, chain);
        self.fresh.push(chain);
    }

    pub(super) fn split(&mut self, chain: u32) {
        self.halves(chain).into_iter().flatten().for_each(|half| self.adopt(half));
    }

    pub(super) fn is_current(&self, chain: u32) -> bool {
        self.leaving[self[chain].from] == chain
    }

    pub(super) fn chord(&self, chain: u32) -> [Point; 2] {
        [self[chain].from, self[chain].to].map(|index| self.rings.points[index])
    }

    /// The current chains into and out of a kept vertex.
    pub(super) fn around(&self, ring: u32, vertex: u32) -> [u32; 2] {
        let (span, vertex) = (self.rings.span(ring as usize), vertex as usize);
        let end = if vertex == span.start { span.end - 1 } else { vertex };
        [self.arriving[end], self.leaving[vertex]]
    }

    /// Adds the current chains within `chain` whose boxes meet `window`.
    pub(super) fn find_current(&self, chain: u32, window: Rect, found: &mut Vec<u32>) {
        if !self[chain].bounds.meets(window) {
            return;
        }
        if self.is_current(chain) {
            return found.push(chain);
        }
        let first = self[chain].halves.expect("a chain above the current ones has been split");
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
