//! The predicates and rounded crossings against their formulas in exact arithmetic.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

use dashu_int::IBig;
use exactgon::{Intersection, Location, Point, incircle, intersect_segments, orient2d};
use proptest::array::{uniform2, uniform4};
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;

use crate::awkward::awkward;
use crate::support::{point, seeded};

/// Numbers that hold every double exactly, up to a common factor.
trait Exact: Clone + Ord + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> {
    fn of(value: f64) -> Self;

    fn sign(&self) -> Ordering {
        self.cmp(&Self::of(0.0))
    }
}

/// In units of the least subnormal.
impl Exact for IBig {
    fn of(value: f64) -> Self {
        let bits = value.abs().to_bits();
        let shift = (bits >> 52).saturating_sub(1);
        (IBig::from(bits - (shift << 52)) << shift as usize) * value.signum() as i8
    }
}

#[cfg(feature = "rational")]
impl Exact for rug::Rational {
    fn of(value: f64) -> Self {
        Self::from_f64(value).unwrap()
    }
}

fn from_to<T: Exact>(from: Point, to: Point) -> [T; 2] {
    [T::of(to.x()) - T::of(from.x()), T::of(to.y()) - T::of(from.y())]
}

fn cross<T: Exact>([ux, uy]: [T; 2], [vx, vy]: [T; 2]) -> T {
    ux * vy - uy * vx
}

fn turn<T: Exact>(a: Point, b: Point, c: Point) -> Ordering {
    cross::<T>(from_to(a, b), from_to(a, c)).sign()
}

fn circle<T: Exact>([a, b, c, d]: [Point; 4]) -> Option<Location> {
    let term = |own, next, last| {
        let [x, y] = from_to::<T>(d, own);
        (x.clone() * x + y.clone() * y) * cross(from_to(d, next), from_to(d, last))
    };
    match (turn::<T>(a, b, c), (term(a, b, c) + term(b, c, a) + term(c, a, b)).sign()) {
        (Ordering::Equal, _) => None,
        (_, Ordering::Equal) => Some(Location::Boundary),
        (turn, depth) => Some(if turn == depth { Location::Inside } else { Location::Outside }),
    }
}

/// Whether no double is nearer to `numerator` / `weight` than `value`, which is even if one is as near.
fn is_nearest<T: Exact>(value: f64, numerator: &T, weight: &T) -> bool {
    let miss = |double: f64| {
        let miss = T::of(double) * weight.clone() - numerator.clone();
        miss.clone() * miss
    };
    let tie = (value.to_bits() & 1).cmp(&0);
    let mut rivals = [value.next_down(), value.next_up()].into_iter().filter(|x| x.is_finite());
    rivals.all(|rival| miss(value).cmp(&miss(rival)).then(tie).is_le())
}

fn check_meeting<T: Exact>([a, b, c, d]: [Point; 4]) {
    let found = intersect_segments([a, b], [c, d]);
    assert_eq!(found, intersect_segments([d, c], [a, b]));
    let parts = |a, b, c, d| turn::<T>(a, b, c) as i8 * turn::<T>(a, b, d) as i8 == -1;
    if parts(a, b, c, d) && parts(c, d, a, b) {
        let Intersection::Crossing(at) = found else { panic!("{found:?} is no crossing") };
        let weight: T = cross(from_to(a, b), from_to(c, d));
        let share: T = cross(from_to(a, c), from_to(c, d));
        for (axis, along) in from_to::<T>(a, b).into_iter().enumerate() {
            let [start, rounded] = [a, at].map(|point| <[f64; 2]>::from(point)[axis]);
            let numerator = T::of(start) * weight.clone() + along * share.clone();
            assert!(is_nearest(rounded, &numerator, &weight), "{at} is not the nearest");
        }
        return;
    }
    let is_on = |p, from: Point, to| {
        (from.min(to)..=from.max(to)).contains(&p) && turn::<T>(from, to, p).is_eq()
    };
    let shared = [a, b, c, d].into_iter().filter(|&end| is_on(end, a, b) && is_on(end, c, d));
    let expected = match (shared.clone().min(), shared.max()) {
        (Some(from), Some(to)) if from < to => Intersection::Overlapping(from, to),
        (Some(at), _) => Intersection::Touching(at),
        _ => Intersection::Apart,
    };
    assert_eq!(found, expected);
}

fn check_against<T: Exact>(points @ [a, b, c, d]: [Point; 4]) {
    assert_eq!(orient2d(a, b, c) as i8, turn::<T>(a, b, c) as i8);
    assert_eq!(incircle(a, b, c, d), circle::<T>(points));
    check_meeting::<T>(points);
}

fn check(points: [Point; 4]) {
    check_against::<IBig>(points);
    #[cfg(feature = "rational")]
    check_against::<rug::Rational>(points);
}

/// Ordinary sizes, and all others up to where squares and fourth powers overflow or vanish.
fn scale() -> impl Strategy<Value = f64> {
    prop_oneof![-3..3, -1070..1020].prop_map(|exponent: i32| f64::from(exponent).exp2())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn exact_on_degenerate_points(points in awkward(uniform4)) {
        check(points);
    }

    #[test]
    fn exact_on_any_doubles(pairs in uniform4(uniform2(POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO))) {
        check(pairs.map(|[x, y]| point(x, y)));
    }

    #[test]
    fn exact_near_one_line(xs in uniform4(-1.0..1.0), [slope, height] in uniform2(-2.0..2.0), scale in scale()) {
        check(xs.map(|x: f64| point(x * scale, (slope * x + height) * scale)));
    }

    #[test]
    fn exact_near_one_circle(angles in uniform4(0.0..7.0), shift in -2.0..2.0, scale in scale()) {
        check(angles.map(|angle: f64| point((angle.cos() + shift) * scale, angle.sin() * scale)));
    }

    #[test]
    fn shallow_crossings_are_rounded_correctly(
        [a, b, c, d] in uniform4(0.0..1.0_f64),
        narrowness in 0..56,
        scale in scale(),
    ) {
        let ends = [(-a, -b), (c, d), (-b, c), (d, -a)];
        check(ends.map(|(x, y)| point(x * scale, (0.7 * x + y * 0.5_f64.powi(narrowness)) * scale)));
    }
}

#[test]
fn a_crossing_halfway_between_doubles_goes_to_the_even_one() {
    let across = [point(0.0, 1.0), point(9.0, 1.0)];
    let odd = 1.0_f64.next_up();
    for (from, to, even) in [(1.0, odd, 1.0), (odd, odd.next_up(), odd.next_up())] {
        let found = intersect_segments([point(from, 0.0), point(to, 2.0)], across);
        assert_eq!(found, Intersection::Crossing(point(even, 1.0)));
    }
}

#[test]
fn the_corners_of_a_rectangle_share_a_circle_whatever_their_digits() {
    for k in 1..200 {
        let [left, right, bottom, top] = [0.1, 37.0, -1e-9, 5.0].map(|at| at / f64::from(k).sqrt());
        let [a, b, c] = [point(left, bottom), point(right, bottom), point(right, top)];
        assert_eq!(incircle(a, b, c, point(left, top)), Some(Location::Boundary));
        assert_eq!(incircle(a, b, c, point(left.next_up(), top)), Some(Location::Inside));
    }
}
