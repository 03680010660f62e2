//! The promise of a [`Region`](crate::Region), checked in debug builds, and so by tests and fuzzers.
//!
//! It works by brute force, and shares nothing with the operations but the predicates.

use alloc::vec::Vec;
use core::fmt::Debug;

use super::paths::span;
use crate::arith::segment::opposite_sides;

/// Up to this many points, the checks that take quadratic time are run too.
const FEW_POINTS: usize = 300;

/// Polygons in the layout of an `Outline`, with any kind of vertex.
pub(crate) struct Polygons<'a, V> {
    pub(crate) points: &'a [V],
    pub(crate) ring_ends: &'a [u32],
    pub(crate) polygon_ends: &'a [u32],
    /// The orientation test for such vertices, as `orient::side`.
    pub(crate) side: fn(V, V, V) -> f64,
}

impl<V: Copy + Ord + Debug> Polygons<'_, V> {
    /// Panics unless the polygons are valid and canonical.
    pub(crate) fn assert_canonical(&self) {
        self.assert_turned_and_sorted();
        if self.points.len() <= FEW_POINTS {
            self.assert_rings_apart();
            self.assert_nested();
        }
    }

    fn ring(&self, index: usize) -> &[V] {
        &self.points[span(self.ring_ends, index)]
    }

    /// The edges of a ring, each with its lesser end first.
    fn rising_edges(&self, ring: usize) -> impl Iterator<Item = [V; 2]> {
        self.ring(ring).windows(2).map(|ends| [ends[0].min(ends[1]), ends[0].max(ends[1])])
    }

    fn assert_turned_and_sorted(&self) {
        let polygons = (0..self.polygon_ends.len()).map(|index| span(self.polygon_ends, index));
        assert!(polygons.clone().map(|rings| self.ring(rings.start)[0]).is_sorted());
        for rings in polygons {
            assert!(rings.clone().map(|index| self.ring(index)[0]).is_sorted());
            for index in rings.clone() {
                let [first, ref others @ .., closing] = *self.ring(index) else { unreachable!() };
                let [second, .., last] = *others else { panic!("a ring is too short") };
                let is_least = first == closing && others.iter().all(|&other| first < other);
                assert!(is_least, "a ring does not start at its least vertex");
                let is_shell = index == rings.start;
                assert_eq!((self.side)(last, first, second) > 0.0, is_shell, "at {first:?}");
            }
        }
    }

    /// Rings are simple, and meet only at vertices of both.
    fn assert_rings_apart(&self) {
        let rings = 0..self.ring_ends.len();
        for mut vertices in rings.clone().map(|index| self.ring(index)[1..].to_vec()) {
            vertices.sort();
            assert!(vertices.windows(2).all(|pair| pair[0] != pair[1]), "a ring touches itself");
        }
        let mut edges: Vec<_> = rings.flat_map(|index| self.rising_edges(index)).collect();
        edges.sort();
        assert!(edges.windows(2).all(|pair| pair[0] != pair[1]), "an edge is used twice");
        assert_noded(&edges, self.side);
    }

    /// Each ring has just the inside of its own polygon on its left.
    fn assert_nested(&self) {
        // Whether a ring surrounds the points just above the start of the rising edge a–b.
        let surrounds = |index: usize, [a, b]: [V; 2]| {
            let is_under = |&[c, d]: &[V; 2]| {
                c <= a && a < d && (self.side)(c, d, if c == a { b } else { a }) >= 0.0
            };
            self.rising_edges(index).filter(is_under).count() % 2 == 1
        };
        let rings_of = |polygon: usize| span(self.polygon_ends, polygon);
        let holds = |polygon: usize, edge| {
            let shell = rings_of(polygon).start;
            rings_of(polygon).all(|index| surrounds(index, edge) == (index == shell))
        };
        let all = 0..self.polygon_ends.len();
        for polygon in all.clone() {
            for edge in rings_of(polygon).map(|index| [0, 1].map(|k| self.ring(index)[k])) {
                let is_own = all.clone().all(|other| holds(other, edge) == (other == polygon));
                assert!(is_own, "the ring at {:?} is in the wrong place", edge[0]);
            }
        }
    }
}

/// No two of these edges cross, and no vertex lies inside an edge.
pub(crate) fn assert_noded<V: Copy + Ord + Debug>(edges: &[[V; 2]], side: fn(V, V, V) -> f64) {
    let mut edges: Vec<_> = edges.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort();
    let parts = |[a, b]: [V; 2], [c, d]: [V; 2]| opposite_sides(side(a, b, c), side(a, b, d));
    let holds_an_end = |[a, b]: [V; 2], other: [V; 2]| {
        other.into_iter().any(|end| a < end && end < b && side(a, b, end) == 0.0)
    };
    for (index, &edge) in edges.iter().enumerate() {
        assert_ne!(edge[0], edge[1], "an edge has no length");
        for &other in edges[index + 1..].iter().take_while(|other| other[0] < edge[1]) {
            assert!(!(parts(edge, other) && parts(other, edge)), "{edge:?} crosses {other:?}");
            let touches = holds_an_end(edge, other) || holds_an_end(other, edge);
            assert!(!touches, "one of {edge:?} and {other:?} ends inside the other");
        }
    }
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use crate::Region;

    #[test]
    fn each_broken_promise_is_caught() {
        let is_refused = |text: &str| {
            let outline = text.parse().unwrap();
            std::panic::catch_unwind(|| Region::from_canonical(outline)).is_err()
        };
        assert!(!is_refused("POLYGON ((0 0, 9 0, 0 9), (1 1, 1 2, 2 1))"));
        for broken in [
            "POLYGON ((0 0, 0 9, 9 0))",
            "POLYGON ((9 0, 0 9, 0 0))",
            "POLYGON ((0 0, 9 0, 1 9, 9 9))",
            "POLYGON ((0 0, 9 0, 0 9), (1 0, 1 2, 2 1))",
            "POLYGON ((0 0, 9 0, 0 9), (7 7, 7 8, 8 7))",
            "MULTIPOLYGON (((0 0, 9 0, 0 9)), ((1 1, 2 1, 1 2)))",
            "MULTIPOLYGON (((5 0, 6 0, 5 1)), ((1 1, 2 1, 1 2)))",
        ] {
            assert!(is_refused(broken), "{broken}");
        }
    }
}
