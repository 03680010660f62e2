//! Points, and the exact predicates and constructions that every algorithm decides through.
//!
//! Each works in tiers: plain `f64` with a bound on its error, then more precision only when the
//! bound does not settle the answer, and last big integers, which settle it for any finite input.

pub(crate) mod big;
pub(crate) mod crossing;
pub(crate) mod double;
pub(crate) mod incircle;
pub(crate) mod orient;
pub(crate) mod point;
mod rect;
pub(crate) mod segment;
pub(crate) mod vector;
pub(crate) mod vector3;

pub use incircle::{Location, incircle};
pub use orient::{Orientation, orient2d};
pub use point::Point;
pub use rect::Rect;
pub use segment::{Intersection, intersect_segments};

/// The greatest relative error of one rounded operation, 2^-53.
pub(crate) const UNIT_ROUNDOFF: f64 = f64::EPSILON / 2.0;

/// 2^`exponent`, for an exponent of a normal number.
pub(crate) const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// The lesser value. Unlike [`f64::min`] it ignores NaN's special rules, so it is one instruction.
#[inline(always)]
pub(crate) fn min<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// The greater value; see [`min`].
#[inline(always)]
pub(crate) fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// Whether every value is zero or has a magnitude from 2^`least` to 2^`most`.
fn all_within(values: &[f64], least: i32, most: i32) -> bool {
    let range = power_of_two(least)..=power_of_two(most);
    values.iter().all(|value| *value == 0.0 || range.contains(&value.abs()))
}
