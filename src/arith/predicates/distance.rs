//! Distances compared with a length, without rounding.

use dashu_int::IBig;

use crate::arith::{Point, big};

/// Whether the point is more than `tolerance` from the segment. It has no filter, and so is slow.
pub(crate) fn is_farther(point: Point, [a, b]: [Point; 2], tolerance: f64) -> bool {
    let ([x, y, ax, ay, bx, by, limit], _) =
        big::integers([point.x, point.y, a.x, a.y, b.x, b.y, tolerance]);
    let dot = |u: &[IBig; 2], v: &[IBig; 2]| &u[0] * &v[0] + &u[1] * &v[1];
    let (chord, from_a, from_b) = ([&bx - &ax, &by - &ay], [&x - ax, &y - ay], [x - bx, y - by]);
    let limit = &limit * &limit;
    if dot(&from_a, &chord) <= IBig::ZERO {
        dot(&from_a, &from_a) > limit
    } else if dot(&from_b, &chord) >= IBig::ZERO {
        dot(&from_b, &from_b) > limit
    } else {
        let area = &chord[0] * &from_a[1] - &chord[1] * &from_a[0];
        &area * &area > limit * dot(&chord, &chord)
    }
}
