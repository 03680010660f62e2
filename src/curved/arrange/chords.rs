//! The chords of each edge, as a list that can be split anywhere.
//!
//! An edge's vertices are in the order of their positions, and of their numbers where those tie. So a
//! vertex has one place on an edge, and is never there twice.

use alloc::vec::Vec;
use core::f64::consts::{FRAC_PI_2, TAU};

use super::meet::{Stop, too_many_vertices};
use super::network::{Edge, NONE, Network};
use crate::arith::power_of_two;
use crate::arith::tolerance::{OFF_EDGE, RIGHT_ANGLE_SLACK};
use crate::arith::vector::Vector;
use crate::curved::shape::arc::AXES;
use crate::curved::shape::flatten::Fineness;
use crate::ops::transform::sin_cos;
use crate::{CircularArc, Point, Result};

#[derive(Clone, Copy)]
pub(super) struct Chord {
    pub(super) edge: u32,
    pub(super) ends: [u32; 2],
    /// The next chord of the edge, or [`NONE`].
    pub(super) next: u32,
}

pub(super) struct Chords {
    pub(super) network: Network,
    /// The first chord of each edge has the edge's number.
    pub(super) all: Vec<Chord>,
    /// Vertices that may be near other edges, and that step 3 has yet to compare with the chords.
    /// Some are listed twice.
    pub(super) fresh: Vec<u32>,
    limit: usize,
}

impl Chords {
    /// One chord from each of an edge's ends and stops to the next. Up to `limit` more may be made.
    pub(super) fn new(mut network: Network, mut stops: Vec<Stop>, limit: usize) -> Self {
        let mut all = Vec::with_capacity(2 * network.edges.len() + stops.len());
        let mut fresh = Vec::new();
        for (edge, number) in network.edges.iter_mut().zip(0..) {
            if edge.ends[0] == NONE {
                let start = edge.carrier.anchor;
                let vertices = &mut network.vertices;
                edge.ends = [if edge.has_neighbours {
                    vertices.weld(start)
                } else {
                    vertices.push_lone(start)
                }; 2];
            }
            if edge.is_neighbour {
                fresh.extend(edge.ends);
            }
            all.push(Chord { edge: number, ends: edge.ends, next: NONE });
        }
        let mut chords = Self { network, all, fresh, limit: limit.saturating_add(stops.len()) };
        stops.sort_unstable_by_key(|stop| (stop.edge, stop.position.to_bits(), stop.vertex));
        for of_edge in stops.chunk_by(|a, b| a.edge == b.edge) {
            of_edge.iter().fold(of_edge[0].edge, |chord, stop| {
                chords.insert(chord, stop.position, stop.vertex).unwrap_or(chord)
            });
        }
        chords.fresh.extend(stops.iter().map(|stop| stop.vertex));
        chords
    }

    pub(super) fn into_network(self) -> Network {
        self.network
    }

    #[inline]
    pub(super) fn get(&self, chord: u32) -> &Chord {
        &self.all[chord as usize]
    }

    #[inline]
    pub(super) fn edge_of(&self, chord: u32) -> &Edge {
        &self.network.edges[self.get(chord).edge as usize]
    }

    #[inline]
    pub(super) fn points(&self, chord: u32) -> [Point; 2] {
        self.get(chord).ends.map(|end| self.network.point(end))
    }

    /// The positions of its ends along the edge. Where the edge itself ends, the position is just
    /// beyond that, so that any vertex on the edge sorts between the two.
    #[inline]
    pub(super) fn positions(&self, chord: u32) -> [f64; 2] {
        let (own, edge) = (self.get(chord), self.edge_of(chord));
        let at = |end: usize| edge.carrier.position(self.network.point(own.ends[end])) + 0.0;
        let start = if chord == own.edge { -f64::MIN_POSITIVE } else { at(0) };
        [start, if own.next == NONE { edge.extent.next_up() } else { at(1) }]
    }

    /// The chords of an edge, in order.
    pub(super) fn along(&self, edge: u32) -> impl Iterator<Item = u32> {
        core::iter::successors(Some(edge), |&chord| {
            Some(self.get(chord).next).filter(|&next| next != NONE)
        })
    }

    /// The depth of the chord's circular segment.
    pub(super) fn depth(&self, chord: u32) -> f64 {
        let ([from, to], carrier) = (self.points(chord), &self.edge_of(chord).carrier);
        if carrier.is_straight() { 0.0 } else { carrier.depth(Vector::between(from, to).length()) }
    }

    /// Splits the chord at a vertex, and gives the number of the second part. Nothing, if the
    /// vertex's position is not within the chord, or the vertex is an end of the edge.
    #[inline]
    pub(super) fn insert(&mut self, chord: u32, position: f64, vertex: u32) -> Option<u32> {
        let (old, new) = (*self.get(chord), self.all.len() as u32);
        let ([from, to], place) = (self.positions(chord), (position, vertex));
        let is_within = (from, old.ends[0]) < place && place < (to, old.ends[1]);
        if !is_within || self.edge_of(chord).ends.contains(&vertex) {
            return None;
        }
        self.all.push(Chord { ends: [vertex, old.ends[1]], ..old });
        self.all[chord as usize] = Chord { ends: [old.ends[0], vertex], next: new, ..old };
        Some(new)
    }

    pub(super) fn check_limit(&self) -> Result<()> {
        let added = self.all.len() - self.network.edges.len();
        if added > self.limit { Err(too_many_vertices(self.limit)) } else { Ok(()) }
    }

    /// As [`insert`](Self::insert), for a point of the arc, which is welded first.
    pub(super) fn split_at(&mut self, chord: u32, point: Point) -> Result<Option<u32>> {
        self.check_limit()?;
        let (&Edge { has_neighbours, is_neighbour, .. }, snap) =
            (self.edge_of(chord), self.network.snap);
        let is_clear = |end: Point| Vector::between(end, point).length() > snap;
        if !self.points(chord).into_iter().all(is_clear) {
            return Ok(None);
        }
        let vertices = &mut self.network.vertices;
        let vertex = if has_neighbours { vertices.weld(point) } else { vertices.push_lone(point) };
        let position = self.edge_of(chord).position(self.network.point(vertex));
        let rest = position.and_then(|position| self.insert(chord, position, vertex));
        if is_neighbour && rest.is_some() {
            self.fresh.push(vertex);
        }
        Ok(rest)
    }

    /// Splits at the simplest binary fraction of a turn that is well clear of the chord's ends.
    ///
    /// Concentric circles are then split on the same rays, where no vertex of one is in a circular
    /// segment of the next. Splits at the middle would cascade through them all.
    pub(super) fn split(&mut self, chord: u32) -> Result<Option<u32>> {
        /// The unit of angles here, in turns, and the least sweep that it resolves well.
        const UNIT: f64 = power_of_two(-50);
        const RESOLVED: f64 = power_of_two(-30);
        let Some(arc) = self.arc(chord) else { return Ok(None) };
        let sweep = arc.sweep.abs() / TAU;
        if sweep < RESOLVED {
            return self.split_at_middle(chord);
        }
        let spoke = arc.circle.spoke(arc.ends[usize::from(arc.sweep < 0.0)]);
        let first = libm::atan2(spoke.y, spoke.x) / TAU + 1.0;
        let clearance =
            (OFF_EDGE * self.network.snap / arc.radius() / TAU).clamp(sweep / 1024.0, 0.4 * sweep);
        let [least, most] =
            [first + clearance, first + sweep - clearance].map(|turns| (turns / UNIT) as u64);
        let simplest = most & u64::MAX << (least ^ most | 1).ilog2();
        let (y, x) = sin_cos(simplest as f64 * UNIT * 360.0);
        self.split_at(chord, self.network.point_towards(self.edge_of(chord), Vector { x, y }))
    }

    /// For a chord that spans less than half a turn.
    pub(super) fn split_at_middle(&mut self, chord: u32) -> Result<Option<u32>> {
        self.split_at(chord, self.edge_of(chord).carrier.foot(self.middle(chord)))
    }

    pub(super) fn middle(&self, chord: u32) -> Point {
        let [from, to] = self.points(chord);
        Point::finite(from.x.midpoint(to.x), from.y.midpoint(to.y))
    }

    /// The arc that a chord stands for, if it stands for one.
    pub(super) fn arc(&self, chord: u32) -> Option<CircularArc> {
        let (edge, [from, to]) = (self.edge_of(chord), self.positions(chord));
        let roughly = ((to - from) * FRAC_PI_2).copysign(edge.carrier.curvature);
        CircularArc::on(
            *self.network.circles.all.get(edge.circle as usize)?,
            self.points(chord),
            roughly,
        )
    }

    /// Splits every chord that spans more than a right angle.
    pub(super) fn split_wide(&mut self) -> Result<()> {
        let mut chord = 0;
        while let Some(&Chord { next, .. }) = self.all.get(chord as usize) {
            let (edge, [from, to]) = (self.edge_of(chord), self.positions(chord));
            if edge.circle == NONE || to - from <= 1.0 + RIGHT_ANGLE_SLACK {
                chord += 1;
            } else if edge.curve == NONE && from < 0.0 && next == NONE {
                self.quarter(chord)?;
                chord += 1;
            } else if self.split(chord)?.is_none() {
                chord += 1;
            }
        }
        Ok(())
    }

    /// Splits a whole circle that nothing meets into quarters. [`split`](Self::split) would give
    /// the same, but takes an arctangent.
    fn quarter(&mut self, mut chord: u32) -> Result<()> {
        let edge = self.edge_of(chord);
        let order = if edge.carrier.curvature > 0.0 { [1, 2, 3] } else { [3, 2, 1] };
        for point in order.map(|axis| self.network.circle_of(edge).at(AXES[axis])) {
            chord = self.split_at(chord, point)?.unwrap_or(chord);
        }
        Ok(())
    }

    /// Splits every chord into equal ones that follow their arcs this closely.
    pub(super) fn split_evenly(&mut self, fineness: Fineness) -> Result<()> {
        for mut chord in 0..self.all.len() as u32 {
            let Some(arc) = self.arc(chord) else { continue };
            for piece in arc.pieces(fineness.steps(&arc) as usize).skip(1) {
                chord = self.split_at(chord, piece.start())?.unwrap_or(chord);
            }
        }
        Ok(())
    }
}
