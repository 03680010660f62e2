//! How two segments meet.

use super::orient::side;
use crate::arith::crossing::rounded_crossing;
use crate::arith::{Point, Rect};

/// What two closed segments have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intersection {
    /// Nothing.
    Apart,
    /// One point, which is an end of at least one of them.
    Touching(Point),
    /// One point inside both, here rounded to the nearest `f64` (ties to even) in each coordinate.
    Crossing(Point),
    /// The stretch between these two points, the lesser first.
    Overlapping(Point, Point),
}

/// How two segments meet. The case is exact for all points; only a crossing's place is rounded.
///
/// A segment may have no length. Neither the order of the segments nor their directions matter.
///
/// ```
/// # use exactgon::{intersect_segments, Intersection, Point};
/// let rising = [Point::new(0.0, 0.0)?, Point::new(3.0, 1.0)?];
/// let upright = [Point::new(1.0, -1.0)?, Point::new(1.0, 1.0)?];
/// let third = Point::new(1.0, 1.0 / 3.0)?;
/// assert_eq!(intersect_segments(rising, upright), Intersection::Crossing(third));
/// # Ok::<(), exactgon::Error>(())
/// ```
#[inline]
pub fn intersect_segments([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Intersection {
    if !Rect::spanning(a, b).meets(Rect::spanning(c, d)) {
        return Intersection::Apart;
    }
    let (c_side, d_side) = (side(a, b, c), side(a, b, d));
    if same_side(c_side, d_side) {
        return Intersection::Apart;
    }
    let (a_side, b_side) = (side(c, d, a), side(c, d, b));
    if same_side(a_side, b_side) {
        return Intersection::Apart;
    }
    match [a_side, b_side, c_side, d_side].map(|side| side == 0.0) {
        [false, false, false, false] => Intersection::Crossing(rounded_crossing(a, b, c, d)),
        // On one line, segments whose boxes meet share the stretch between their inner ends.
        [true, true, true, true] => {
            let (from, to) = (a.min(b).max(c.min(d)), a.max(b).min(c.max(d)));
            if from == to {
                Intersection::Touching(from)
            } else {
                Intersection::Overlapping(from, to)
            }
        }
        [true, ..] => Intersection::Touching(a),
        [_, true, ..] => Intersection::Touching(b),
        [_, _, true, _] => Intersection::Touching(c),
        [.., true] => Intersection::Touching(d),
    }
}

/// Whether the segments cross at a point inside both.
#[inline]
pub(crate) fn cross_properly(a: Point, b: Point, c: Point, d: Point) -> bool {
    opposite_sides(side(a, b, c), side(a, b, d)) && opposite_sides(side(c, d, a), side(c, d, b))
}

/// Whether two results of `side` are both positive or both negative.
#[inline(always)]
pub(crate) fn same_side(first: f64, second: f64) -> bool {
    ((first > 0.0) & (second > 0.0)) | ((first < 0.0) & (second < 0.0))
}

/// Whether one result of `side` is positive and the other negative.
#[inline(always)]
pub(crate) fn opposite_sides(first: f64, second: f64) -> bool {
    same_side(first, -second)
}
