//! Moved edges in plain doubles, scaled to about 1. Answers count only beyond a margin for rounding.

use exactgon::Point;

use super::Edge;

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

    /// So many ulps, in this unit.
    pub fn ulps(self, count: f64) -> f64 {
        count * (f64::EPSILON + f64::from_bits(1) / self.0)
    }
}
