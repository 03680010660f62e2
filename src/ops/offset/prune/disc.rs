//! Where a disc of radius 1 that slides along one site first touches others.
//!
//! All of this is rounded, and only proposes touches. Positions are taken from the vertex at which
//! the disc's own site starts.

use crate::arith::vector::Vector;
use crate::arith::{max, min};

/// How many touches a slide remembers.
const TRIES: usize = 3;

/// A corner or an edge of a walk, in the order of the walk.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Site(usize);

impl Site {
    pub(super) fn corner(index: usize) -> Self {
        Self(2 * index)
    }

    pub(super) fn edge(index: usize) -> Self {
        Self(2 * index + 1)
    }

    pub(super) fn index(self) -> usize {
        self.0 / 2
    }

    pub(super) fn is_edge(self) -> bool {
        self.0 % 2 == 1
    }

    /// The index of the first edge after this site.
    pub(super) fn next_edge(self) -> usize {
        self.0.div_ceil(2)
    }
}

/// The disc against a site.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) site: Site,
    pub(super) centre: Vector,
}

/// The points within 1 of a segment, which may have no length.
#[derive(Clone, Copy)]
pub(super) struct Capsule {
    pub(super) start: Vector,
    pub(super) along: Vector,
    pub(super) length: f64,
}

impl Capsule {
    /// The shortest way from the segment to the point.
    #[inline(always)]
    pub(super) fn away(&self, point: Vector) -> Vector {
        let offset = point - self.start;
        offset - self.along * min(max(offset.dot(self.along), 0.0), self.length)
    }

    #[inline(always)]
    pub(super) fn holds(&self, point: Vector) -> bool {
        self.away(point).squared() < 1.0
    }
}

/// The disc's way along an edge or round a corner, which each touch cuts short.
pub(super) struct Slide {
    from: Touch,
    /// The direction of the edge.
    along: Vector,
    end: Vector,
    /// The last few touches, as a ring buffer, and how many there have been.
    recent: [Touch; TRIES],
    count: usize,
}

impl Slide {
    #[inline(always)]
    pub(super) fn new(from: Touch, along: Vector, end: Vector) -> Self {
        Self { from, along, end, recent: [from; TRIES], count: 0 }
    }

    /// The soonest touches, in order.
    pub(super) fn touches(&self) -> impl Iterator<Item = Touch> {
        (0..self.count).rev().take(TRIES).map(|index| self.recent[index % TRIES])
    }

    /// Tries a corner, which lies between edges with these directions.
    #[inline(always)]
    pub(super) fn meet_corner(&mut self, index: usize, vertex: Vector, sides: [Vector; 2]) {
        // A root of a negative number, where there is no touch, fails every test below.
        let centre = if self.from.site.is_edge() {
            let across = vertex.dot(self.along.right());
            let travel = vertex.dot(self.along) - libm::sqrt(across * (2.0 - across));
            self.along.right() + self.along * travel
        } else {
            vertex * 0.5 + vertex.right() * libm::sqrt(1.0 / vertex.squared() - 0.25)
        };
        if (centre - vertex).dot(sides[0]) >= 0.0 && (centre - vertex).dot(sides[1]) <= 0.0 {
            self.offer(Touch { site: Site::corner(index), centre });
        }
    }

    #[inline(always)]
    pub(super) fn meet_edge(&mut self, index: usize, edge: Capsule) {
        let normal = edge.along.right();
        let height = edge.start.dot(normal);
        let centre = if self.from.site.is_edge() {
            let approach = self.along.dot(normal);
            if approach >= 0.0 {
                return;
            }
            // 1 - cos, in a form that does not cancel.
            let versine = 0.5 * (self.along - edge.along).squared();
            self.along.right() + self.along * ((versine + height) / approach)
        } else {
            normal * (1.0 + height) + edge.along * libm::sqrt(-height * (2.0 + height))
        };
        if (0.0..=edge.length).contains(&(centre - edge.start).dot(edge.along)) {
            self.offer(Touch { site: Site::edge(index), centre });
        }
    }

    #[inline(always)]
    fn offer(&mut self, touch: Touch) {
        let (start, centre, end) = (self.from.centre, touch.centre, self.end);
        let is_on_the_way = if self.from.site.is_edge() {
            (centre - start).dot(self.along) >= 0.0 && (end - centre).dot(self.along) >= 0.0
        } else {
            start.cross(centre) >= 0.0 && centre.cross(end) >= 0.0 && centre.dot(start + end) > 0.0
        };
        if is_on_the_way {
            self.recent[self.count % TRIES] = touch;
            (self.end, self.count) = (centre, self.count + 1);
        }
    }
}
