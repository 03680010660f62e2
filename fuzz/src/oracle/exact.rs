//! Numbers that are never rounded.

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::float::FloatCore;
use num_traits::{ToPrimitive, Zero};

/// `mantissa` · 2^`exponent`: a double, or any sum or product of doubles.
#[derive(Clone, Debug, Default)]
pub struct Exact {
    mantissa: BigInt,
    exponent: i32,
}

impl Exact {
    pub fn sign(&self) -> Ordering {
        self.mantissa.cmp(&BigInt::ZERO)
    }

    /// Both as whole numbers, and the exponent that they then share.
    fn aligned(self, other: Self) -> (BigInt, BigInt, i32) {
        let exponent = match (self.mantissa.is_zero(), other.mantissa.is_zero()) {
            (true, _) => other.exponent,
            (_, true) => self.exponent,
            _ => self.exponent.min(other.exponent),
        };
        let whole = |number: Self| number.mantissa << (number.exponent - exponent).max(0);
        (whole(self), whole(other), exponent)
    }
}

impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        let (bits, exponent, sign) = value.integer_decode();
        let zeros = bits.trailing_zeros() % 64;
        let mantissa = BigInt::from((bits >> zeros) as i64 * i64::from(sign));
        Self { mantissa, exponent: i32::from(exponent) + zeros as i32 }
    }
}

impl Add for Exact {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (a, b, exponent) = self.aligned(other);
        Self { mantissa: a + b, exponent }
    }
}

impl Neg for Exact {
    type Output = Self;

    fn neg(self) -> Self {
        Self { mantissa: -self.mantissa, ..self }
    }
}

impl Sub for Exact {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Mul for &Exact {
    type Output = Exact;

    fn mul(self, other: Self) -> Exact {
        Exact {
            mantissa: &self.mantissa * &other.mantissa,
            exponent: self.exponent.add(other.exponent),
        }
    }
}

/// A quotient, not in lowest terms, whose denominator is positive.
#[derive(Clone, Debug)]
pub struct Fraction {
    pub over: Exact,
    pub under: Exact,
}

impl Fraction {
    pub fn new(over: Exact, under: Exact) -> Self {
        if under.sign().is_lt() {
            Self { over: -over, under: -under }
        } else {
            Self { over, under }
        }
    }

    /// The nearest double, ties to even.
    pub fn rounded(self) -> f64 {
        let (over, under, _) = self.over.aligned(self.under);
        BigRational::new_raw(over, under).to_f64().expect("the denominator is not zero")
    }
}

impl From<f64> for Fraction {
    fn from(value: f64) -> Self {
        Self::new(value.into(), 1.0.into())
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.over * &other.under - &other.over * &self.under).sign()
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}
