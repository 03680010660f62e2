//! The point where two segments cross, correctly rounded, and the cells that rounding makes.

use dashu_int::IBig;
use wide::f64x2;

use super::double::{ABSOLUTE_ERROR, Double, RELATIVE_ERROR};
use super::{Point, big};

/// The crossing of `a`–`b` and `c`–`d`, each coordinate rounded to the nearest double, ties to even.
///
/// The segments must meet in exactly one point.
#[inline]
pub(crate) fn rounded_crossing(a: Point, b: Point, c: Point, d: Point) -> Point {
    if (a.x == b.x) & (c.y == d.y) {
        return Point { x: a.x, y: c.y };
    }
    if (a.y == b.y) & (c.x == d.x) {
        return Point { x: c.x, y: a.y };
    }
    by_double_doubles(a, b, c, d).unwrap_or_else(|| ExactCrossing::new(a, b, c, d).rounded())
}

/// The side of `a`→`b`, as `orient::side` gives it, of the point `corner` + `step` / 2.
///
/// With steps to the next doubles, that is a corner of the cell of points that round to `corner`.
pub(crate) fn side_of_half_step(a: Point, b: Point, corner: Point, step: [f64; 2]) -> f64 {
    let along = Vector::difference(lanes(b), lanes(a));
    let (whole, error) = cross(along, Vector::difference(swapped(corner), swapped(a)));
    let [left, right] = (along.high * f64x2::new([step[1], step[0]])).to_array();
    let doubled = 2.0 * whole.high + (left - right);
    let rounding = 4.0 * f64::EPSILON * (whole.high.abs() + left.abs() + right.abs());
    if doubled.abs() > 4.0 * error + rounding {
        return doubled;
    }
    let ([ax, ay, bx, by, x, y, step_x, step_y], _) =
        big::integers([a.x, a.y, b.x, b.y, corner.x, corner.y, step[0], step[1]]);
    let left = (bx - &ax) * (((y - &ay) << 1) + step_y);
    let right = (by - ay) * (((x - ax) << 1) + step_x);
    f64::from(left.cmp(&right) as i8)
}

type Vector = Double<f64x2>;

#[inline(always)]
fn lanes(point: Point) -> f64x2 {
    f64x2::new([point.x, point.y])
}

#[inline(always)]
fn swapped(point: Point) -> f64x2 {
    f64x2::new([point.y, point.x])
}

/// The cross product of `u` and a vector given as (y, x), and a bound on its error.
#[inline(always)]
fn cross(u: Vector, swapped: Vector) -> (Double, f64) {
    let products = u.times(swapped);
    let (high, low) = (products.high.to_array(), products.low.to_array());
    let [left, right] = [0, 1].map(|lane| Double { high: high[lane], low: low[lane] });
    (left.minus(right), RELATIVE_ERROR * (left.high.abs() + right.high.abs()) + ABSOLUTE_ERROR)
}

/// The crossing as a + t·(b − a), if both ends of its error interval round to the same point.
#[inline(always)]
fn by_double_doubles(a: Point, b: Point, c: Point, d: Point) -> Option<Point> {
    let along = Vector::difference(lanes(b), lanes(a));
    let other = Vector::difference(swapped(d), swapped(c));
    let (numerator, numerator_error) = cross(Vector::difference(lanes(c), lanes(a)), other);
    let (denominator, denominator_error) = cross(along, other);

    // One step of long division refines t.
    let reciprocal = 1.0 / denominator.high;
    let t = numerator.high * reciprocal;
    let undone = Double::product(t, denominator.high);
    let rest =
        ((numerator.high - undone.high) - undone.low) + (numerator.low - t * denominator.low);
    // This bound is of first order, and holds because 0 ≤ t ≤ 1 and it is required to be small.
    let t_error = 2.0 * (numerator_error + denominator_error) * reciprocal.abs() + RELATIVE_ERROR;
    const FIRST_ORDER_LIMIT: f64 = 1.0 / 1024.0;

    let step = along.times(Double { high: t.into(), low: (rest * reciprocal).into() });
    let Double { high, low } = Vector::sum(lanes(a), step.high);
    let low = low + step.low;
    let error = along.high.abs() * t_error + lanes(a).abs() * RELATIVE_ERROR + ABSOLUTE_ERROR;
    let (least, most) = ((high + (low - error)).to_array(), (high + (low + error)).to_array());

    // A segment along an axis fixes that coordinate, even at zero, where no interval rounds alike.
    let settle = |lane: usize, [a, b, c, d]: [f64; 4]| {
        if (most[lane] - least[lane] == 0.0) & (t_error < FIRST_ORDER_LIMIT) {
            Some(least[lane])
        } else {
            (a == b).then_some(a).or((c == d).then_some(c))
        }
    };
    Some(Point::finite(settle(0, [a.x, b.x, c.x, d.x])?, settle(1, [a.y, b.y, c.y, d.y])?))
}

/// The point (`x`, `y`) / `weight` · 2^`exponent`. The weight is not zero, but may be negative.
pub(crate) struct ExactCrossing {
    pub(crate) x: IBig,
    pub(crate) y: IBig,
    pub(crate) weight: IBig,
    pub(crate) exponent: i32,
}

impl ExactCrossing {
    /// Where the lines through `a`, `b` and through `c`, `d` cross. They must not be parallel.
    #[inline(never)]
    pub(crate) fn new(a: Point, b: Point, c: Point, d: Point) -> Self {
        let ([ax, ay, bx, by, cx, cy, dx, dy], exponent) =
            big::integers([a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y]);
        let (along, other) = ((bx - &ax, by - &ay), (dx - &cx, dy - &cy));
        let weight = &along.0 * &other.1 - &along.1 * &other.0;
        let share = (cx - &ax) * other.1 - (cy - &ay) * other.0;
        let (x, y) = (ax * &weight + along.0 * &share, ay * &weight + along.1 * share);
        Self { x, y, weight, exponent }
    }

    #[inline(never)]
    pub(crate) fn rounded(&self) -> Point {
        let round = |value| big::round_quotient(value, &self.weight, self.exponent);
        Point::finite(round(&self.x), round(&self.y))
    }
}
