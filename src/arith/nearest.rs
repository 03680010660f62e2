//! The point of a segment that is nearest to another point, right to a few ulps at any scale. No
//! length is squared at its own scale, so none overflows.

use super::orient::side;
use super::{Point, Rect, max, min, norm, power_of_two, unit_scale};

fn distance(a: Point, b: Point) -> f64 {
    norm(b.x - a.x, b.y - a.y)
}

fn nearest_in(rect: Rect, point: Point) -> Point {
    let clamp = |value, low, high| min(max(value, low), high);
    Point::finite(clamp(point.x, rect.min.x, rect.max.x), clamp(point.y, rect.min.y, rect.max.y))
}

/// The nearest point of an edge, and its distance, which is zero only for a point on the edge.
pub(crate) fn nearest_on([a, b]: [Point; 2], point: Point) -> (Point, f64) {
    let rect = Rect::spanning(a, b);
    if a.x == b.x || a.y == b.y || (rect.contains(point) && side(a, b, point) == 0.0) {
        let foot = nearest_in(rect, point);
        return (foot, distance(point, foot));
    }
    let largest = max(max(a.magnitude(), b.magnitude()), point.magnitude());
    let room = room_for(largest);
    let offset = |from: Point, p: Point| [p.x * room - from.x * room, p.y * room - from.y * room];
    let along = offset(a, b);
    let [dx, dy] = along.map(|value| value * unit_scale(max(along[0].abs(), along[1].abs())));

    let square = dx * dx + dy * dy;
    let [(past_a, across_a), (past_b, across_b)] = [a, b].map(|end| {
        let [x, y] = offset(end, point);
        ((x * dx + y * dy) / square, x * dy - y * dx)
    });
    // An edge that the room has shrunk to nothing gives NaN, and counts as its start.
    if !(past_a > 0.0 && past_b < 0.0) {
        let end = if past_a > 0.0 { b } else { a };
        return (end, distance(point, end));
    }
    // From the nearer end the errors are smallest.
    let (end, steps, across) =
        if past_a <= -past_b { (a, past_a, across_a) } else { (b, past_b, across_b) };
    let foot = Point { x: end.x + steps * dx / room, y: end.y + steps * dy / room };
    // The point is not on the edge, even if its height rounds to nothing.
    let height = max(across.abs() / libm::sqrt(square) / room, 0.0_f64.next_up());
    (nearest_in(rect, foot), height)
}

/// A scale at which differences of such coordinates, times a direction, neither overflow nor underflow.
fn room_for(largest: f64) -> f64 {
    match largest {
        _ if largest > power_of_two(1016) => power_of_two(-8),
        _ if largest < power_of_two(-500) => power_of_two(500),
        _ => 1.0,
    }
}
