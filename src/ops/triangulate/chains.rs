//! Rings cut into chains: runs of edges along which the points only grow, by x and then y.
//!
//! Two chains start at each vertex that is less than both its neighbours, and two end at each that is
//! greater. Only these turns are stored. A chain reads the caller's vertices where they lie.

use alloc::vec::Vec;

use super::groups::Member;
use super::{HIGH, LOW, Tangled};
use crate::arith::{max, min, orient::side};
use crate::index::sort::Sorter;
use crate::{Outline, Point};

/// A vertex at which two chains start or end.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) vertex: u32,
    /// The number of this end, or for a start that of the next end along the ring.
    pub(super) end: u32,
    /// The ring of a start, or [`AN_END`].
    ring: u32,
}

const AN_END: u32 = u32::MAX;
/// The third of a chain's cursors.
const SEARCH: usize = 2;

impl Turn {
    #[inline(always)]
    pub(super) fn is_end(self) -> bool {
        self.ring == AN_END
    }
}

/// The first and last of a ring's vertices and of its ends.
#[derive(Clone, Copy)]
struct RingSpan {
    vertices: [u32; 2],
    ends: [u32; 2],
    polygon: u32,
}

/// The turns of all rings.
#[derive(Default)]
pub(super) struct Turns {
    /// In the order of the sweep.
    pub(super) sorted: Vec<Turn>,
    /// The vertex of each end.
    pub(super) ends: Vec<u32>,
    rings: Vec<RingSpan>,
    sorter: Sorter<Turn>,
}

impl Turns {
    /// Finds the turns of some polygons of an outline, whose rings are laid out in `vertices`.
    pub(super) fn find(
        &mut self,
        group: &[Member],
        outline: &Outline,
        vertices: &[Point],
    ) -> Result<(), Tangled> {
        self.sorted.clear();
        self.ends.clear();
        self.rings.clear();
        // Growing would copy, and room that is never touched costs nothing.
        self.sorted.reserve(vertices.len());
        self.ends.reserve(vertices.len() / 2);
        for member in group {
            for ring in member.rings(outline) {
                self.add_ring(&vertices[ring.clone()], ring.start as u32, member.polygon)?;
            }
        }
        self.sorter.sort(&mut self.sorted, |turn| vertices[turn.vertex as usize]);
        Ok(())
    }

    #[inline(always)]
    fn add_ring(&mut self, points: &[Point], first: u32, polygon: u32) -> Result<(), Tangled> {
        let (ring, first_end) = (self.rings.len() as u32, self.ends.len() as u32);
        let before = points.iter().rfind(|point| **point != points[0]).ok_or(Tangled)?;
        let (mut here, mut rising) = (points[0], *before < points[0]);
        for (&next, vertex) in points[1..].iter().chain(&points[..1]).zip(first..) {
            if if rising { next < here } else { here < next } {
                let end = self.ends.len() as u32;
                self.sorted.push(Turn { vertex, end, ring: if rising { AN_END } else { ring } });
                if rising {
                    self.ends.push(vertex);
                }
                rising = !rising;
            }
            here = next;
        }
        if let Some(start) = self.sorted.last_mut().filter(|turn| !turn.is_end()) {
            start.end = first_end;
        }
        let vertices = [first, first + points.len() as u32 - 1];
        self.rings.push(RingSpan {
            vertices,
            ends: [first_end, self.ends.len() as u32 - 1],
            polygon,
        });
        Ok(())
    }

    /// The chains that leave a start: the one that follows the ring, and the one against it.
    #[inline(always)]
    pub(super) fn leaving(&self, start: Turn, vertices: &[Point]) -> [Chain; 2] {
        let ring = &self.rings[start.ring as usize];
        let earlier_end = if start.end == ring.ends[0] { ring.ends[1] } else { start.end - 1 };
        [
            self.chain::<true>(start.vertex, start.end, ring, vertices),
            self.chain::<false>(start.vertex, earlier_end, ring, vertices),
        ]
    }

    #[inline(always)]
    fn chain<const FORWARD: bool>(
        &self,
        start: u32,
        end: u32,
        ring: &RingSpan,
        vertices: &[Point],
    ) -> Chain {
        let ([first, last], stop) = (ring.vertices, self.ends[end as usize]);
        let (route, [from, to]) = if FORWARD {
            (Route { step: 1, seam: last, resume: first }, [start, stop])
        } else {
            (Route { step: -1, seam: first, resume: last }, [stop, start])
        };
        let mut cursor = Cursor { to: vertices[start as usize], vertex: start, previous: start };
        let (mut bottom, mut top) = (cursor.to.y, cursor.to.y);
        let mut include = |from: u32, to: u32| {
            for point in &vertices[from as usize..to as usize + 1] {
                (bottom, top) = (min(bottom, point.y), max(top, point.y));
            }
        };
        if from <= to {
            include(from, to);
        } else {
            include(from, last);
            include(first, to);
        }
        cursor.step(route, vertices);
        Chain { bottom, top, cursors: [cursor; 3], route, end, polygon: ring.polygon }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    /// The least and greatest y on the whole chain, which settle most questions without an edge.
    pub(super) bottom: f64,
    pub(super) top: f64,
    /// How far it has been followed as the low chain of a gap, as the high one, and by searches.
    pub(super) cursors: [Cursor; 3],
    pub(super) route: Route,
    /// The number of the end that it leads to.
    pub(super) end: u32,
    pub(super) polygon: u32,
}

impl Chain {
    /// Below every point as a low chain, and above it as a high one. Its edge is never left or tested.
    pub(super) fn horizon() -> Self {
        let cursor = Cursor { to: Point { x: f64::INFINITY, y: 0.0 }, ..Cursor::default() };
        let (bottom, top) = (f64::INFINITY, f64::NEG_INFINITY);
        Self { bottom, top, cursors: [cursor; 3], end: u32::MAX, ..Self::default() }
    }

    /// For points in the order of the sweep, whatever the gaps have done.
    #[inline(always)]
    pub(super) fn passes_below(&mut self, point: Point, vertices: &[Point]) -> bool {
        if (self.top < point.y) | (self.bottom > point.y) {
            return self.top < point.y;
        }
        self.cursors[SEARCH].seek(point, self.route, vertices);
        self.cursors[SEARCH].side(point, vertices) > 0.0
    }

    /// As a low chain that has been followed up to the point.
    #[inline(always)]
    pub(super) fn is_below(&self, point: Point, vertices: &[Point]) -> bool {
        self.top < point.y || self.cursors[LOW].side(point, vertices) > 0.0
    }

    /// As a high chain that has been followed up to the point.
    #[inline(always)]
    pub(super) fn is_above(&self, point: Point, vertices: &[Point]) -> bool {
        self.bottom > point.y || self.cursors[HIGH].side(point, vertices) < 0.0
    }
}

/// The way from each of a chain's vertices to the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    step: i32,
    /// After the vertex `seam` the ring goes on at `resume`.
    seam: u32,
    resume: u32,
}

impl Route {
    /// Whether it runs the way the ring does.
    #[inline(always)]
    pub(super) fn is_forward(self) -> bool {
        self.step > 0
    }
}

/// An edge of a chain, from the vertex `previous` to `vertex`, which is at `to`.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub(super) to: Point,
    pub(super) vertex: u32,
    previous: u32,
}

impl Cursor {
    #[inline(always)]
    pub(super) fn from(self, vertices: &[Point]) -> Point {
        vertices[self.previous as usize]
    }

    /// Positive if the point is above the edge, and negative if it is below.
    #[inline(always)]
    pub(super) fn side(self, point: Point, vertices: &[Point]) -> f64 {
        side(self.from(vertices), self.to, point)
    }

    /// Moves to the next edge that has a length.
    #[inline(always)]
    pub(super) fn step(&mut self, route: Route, vertices: &[Point]) {
        let (from, mut vertex) = (self.to, self.vertex);
        loop {
            let next = vertex.wrapping_add_signed(route.step);
            vertex = if vertex == route.seam { route.resume } else { next };
            let to = vertices[vertex as usize];
            if to != from {
                *self = Self { to, vertex, previous: self.vertex };
                return;
            }
        }
    }

    /// Moves to the edge that reaches `point`.
    #[inline(always)]
    pub(super) fn seek(&mut self, point: Point, route: Route, vertices: &[Point]) {
        while self.to < point {
            self.step(route, vertices);
        }
    }
}
