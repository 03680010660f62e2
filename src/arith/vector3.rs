//! Rounded arithmetic on vectors in space. Nothing here decides topology.

use core::array::from_fn;

use crate::arith::{norm, unit_scale};

pub(crate) type Vector = [f64; 3];

pub(crate) const AXES: [Vector; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

pub(crate) fn plus(a: Vector, b: Vector) -> Vector {
    from_fn(|k| a[k] + b[k])
}

pub(crate) fn minus(a: Vector, b: Vector) -> Vector {
    from_fn(|k| a[k] - b[k])
}

pub(crate) fn times(a: Vector, factor: f64) -> Vector {
    a.map(|value| value * factor)
}

pub(crate) fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn cross([ax, ay, az]: Vector, [bx, by, bz]: Vector) -> Vector {
    [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]
}

/// The greatest size of a component.
pub(crate) fn magnitude(a: Vector) -> f64 {
    a[dominant_axis(a)].abs()
}

/// The axis of the largest component; of equals, the last.
pub(crate) fn dominant_axis(a: Vector) -> usize {
    (1..3).fold(0, |best, k| if a[k].abs() >= a[best].abs() { k } else { best })
}

/// The length, with no overflow or underflow on the way.
pub(crate) fn length(a: Vector) -> f64 {
    if a[2] == 0.0 { norm(a[0], a[1]) } else { norm(norm(a[0], a[1]), a[2]) }
}

/// The same direction with length 1, unless there is none.
pub(crate) fn unit(a: Vector) -> Option<Vector> {
    let a = times(a, unit_scale(magnitude(a)));
    let length = length(a);
    (length > 0.0 && length.is_finite()).then(|| a.map(|value| value / length + 0.0))
}

pub(crate) fn is_finite(a: Vector) -> bool {
    a.iter().all(|value| value.is_finite())
}
