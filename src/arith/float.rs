//! Small helpers on `f64`: its roundoff, its powers of two, and lengths at any scale.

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
pub(super) fn all_within(values: &[f64], least: i32, most: i32) -> bool {
    let range = power_of_two(least)..=power_of_two(most);
    values.iter().all(|value| *value == 0.0 || range.contains(&value.abs()))
}

/// A power of two that brings `magnitude` near 1, or as near as a normal number can.
pub(crate) fn unit_scale(magnitude: f64) -> f64 {
    power_of_two((1023 - (magnitude.to_bits() >> 52) as i32).max(-1022))
}

/// The length of a vector, with no overflow or underflow on the way.
#[inline]
pub(crate) fn norm(x: f64, y: f64) -> f64 {
    let square = x * x + y * y;
    let safe = square.is_finite() && square > power_of_two(-900);
    if safe { libm::sqrt(square) } else { libm::hypot(x, y) }
}
