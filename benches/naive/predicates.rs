//! The textbook's determinants. In `f64` they are the naive predicates, and in big integers the truth.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use dashu_int::IBig;

pub type At = [f64; 2];

pub trait Number:
    Clone + PartialOrd + Sum + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    fn of(value: f64) -> Self;

    #[inline]
    fn sign(self) -> i8 {
        i8::from(self > Self::of(0.0)) - i8::from(self < Self::of(0.0))
    }
}

impl Number for f64 {
    #[inline]
    fn of(value: f64) -> Self {
        value
    }
}

impl Number for IBig {
    fn of(value: f64) -> Self {
        let scaled = value * 2.0_f64.powi(128);
        assert_eq!(scaled.fract(), 0.0, "{value} is too small to be scaled to a whole number");
        Self::try_from(scaled).expect("finite")
    }
}

#[inline]
fn determinant<N: Number>(a: At, b: At, c: At) -> N {
    let from_a = |to: At, axis: usize| N::of(to[axis]) - N::of(a[axis]);
    from_a(b, 0) * from_a(c, 1) - from_a(b, 1) * from_a(c, 0)
}

/// 1 if the path turns left, -1 if right.
#[inline]
pub fn turn<N: Number>(a: At, b: At, c: At) -> i8 {
    determinant::<N>(a, b, c).sign()
}

/// 1 if `d` is in the circle through the other three, -1 if it is outside.
#[inline]
pub fn in_circle<N: Number>([a, b, c, d]: [At; 4]) -> i8 {
    let term = |(own, next, last): (At, At, At)| {
        let [x, y] = [0, 1].map(|axis| N::of(own[axis]) - N::of(d[axis]));
        (x.clone() * x + y.clone() * y) * determinant(d, next, last)
    };
    [(a, b, c), (b, c, a), (c, a, b)].into_iter().map(term).sum::<N>().sign() * turn::<N>(a, b, c)
}
