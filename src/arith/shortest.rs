//! A number as text, with the digits that the standard library gives it.

use core::fmt;

/// Prints the fewest digits that read back as the same number.
pub(crate) struct Shortest(pub(crate) f64);

impl fmt::Display for Shortest {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.0;
        if value != 0.0 && !(1e-5..1e16).contains(&value.abs()) {
            return write!(f, "{value:e}");
        }
        let mut buffer = zmij::Buffer::new();
        let text = buffer.format_finite(value);
        match text.strip_suffix(".0") {
            Some(whole) => f.write_str(whole),
            // zmij rounds a tie to the even digit, and the standard library away from zero.
            None if is_tie(value, text) => write!(f, "{value}"),
            None => f.write_str(text),
        }
    }
}

/// Whether a normal number lies halfway between `text` and the next decimal of that length.
///
/// An odd multiple of 2^-k has k decimals, of which the last is 5. So it does if `text` has k − 1.
#[inline]
fn is_tie(value: f64, text: &str) -> bool {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    let bits = value.abs().to_bits();
    let exponent = (bits >> FRACTION_BITS) as i32 - (f64::MAX_EXP - 1);
    let zeros = (bits | 1 << FRACTION_BITS).trailing_zeros();
    let decimals = (FRACTION_BITS - zeros) as i32 - exponent;
    let point = text.len() as i32 - decimals;
    usize::try_from(point).is_ok_and(|point| text.as_bytes().get(point) == Some(&b'.'))
}
