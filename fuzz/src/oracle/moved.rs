//! Moved edges in plain doubles, scaled to about 1. Answers count only beyond a margin for rounding.

use exactgon::{Point, Region};

use super::{Edge, magnitude, ring_edges, sample};

pub type Vector = [f64; 2];

pub fn dot(u: Vector, v: Vector) -> f64 {
    u[0] * v[0] + u[1] * v[1]
}

pub fn unit(vector: Vector) -> Vector {
    let size = vector[0].abs().max(vector[1].abs());
    let [x, y] = vector.map(|part| part / size);
    [x / x.hypot(y), y / x.hypot(y)]
}

/// The direction of an edge with length.
pub fn along([a, b]: Edge) -> Vector {
    let between = |scale: f64| [b.x() * scale - a.x() * scale, b.y() * scale - a.y() * scale];
    unit(if between(1.0).iter().all(|part| part.is_finite()) { between(1.0) } else { between(0.5) })
}

pub fn right_of([x, y]: Vector) -> Vector {
    [y, -x]
}

/// A unit of length that is at least as great as all coordinates and distances.
#[derive(Clone, Copy)]
pub struct Scale(pub f64);

impl Scale {
    pub fn between(self, from: Point, to: Point) -> Vector {
        [to.x() / self.0 - from.x() / self.0, to.y() / self.0 - from.y() / self.0]
    }

    /// How far a point is from an edge, in this unit.
    pub fn distance(self, edge: Edge, point: Point) -> f64 {
        let [start, end] = edge.map(|end| self.between(end, point));
        let along = if edge[0] == edge[1] { [1.0, 0.0] } else { along(edge) };
        let ahead = dot(start, along).min(-dot(end, along));
        dot(start, right_of(along)).hypot(ahead.min(0.0))
    }

    /// So many ulps, in this unit.
    pub fn ulps(self, count: f64) -> f64 {
        count * (f64::EPSILON + f64::from_bits(1) / self.0)
    }
}

/// No edge of an offset by this distance is as short as the fit bound, and no vertex is within half of
/// it from another edge.
pub fn assert_nothing_thin(offset: &Region, distance: f64) {
    let edges = ring_edges(offset.as_outline());
    for &edge @ [from, to] in sample(&edges, 64) {
        // Nothing is welded to an edge of over twice the greatest `f64`.
        if (to.x() / 2.0 - from.x() / 2.0).hypot(to.y() / 2.0 - from.y() / 2.0).is_infinite() {
            continue;
        }
        // A power of two, so that scaling rounds nothing.
        let size = magnitude(&edge).max(distance).max(f64::MIN_POSITIVE);
        let scale = Scale(f64::from_bits(size.to_bits() >> 52 << 52));
        let bound = 32.0 * f64::EPSILON * (size / scale.0);
        let [x, y] = scale.between(from, to);
        assert!(x.hypot(y) > 0.99 * bound, "{edge:?} is too short in {offset}");
        for &[vertex, _] in edges.iter().filter(|other| !edge.contains(&other[0])) {
            let [start, end] = edge.map(|end| scale.between(end, vertex));
            let is_beside = dot(start, along(edge)) > 0.0 && dot(end, along(edge)) < 0.0;
            let is_near = dot(start, right_of(along(edge))).abs() < bound / 2.0;
            assert!(!(is_beside && is_near), "{vertex} is too near {edge:?} in {offset}");
        }
    }
}
