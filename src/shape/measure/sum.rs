//! Sums and means whose error does not grow with the number of terms.

use crate::arith::double::Double;
use crate::arith::unit_scale;

/// A sum that carries its rounding errors along (Neumaier, 1974).
#[derive(Clone, Copy, Default)]
pub(super) struct Sum {
    rounded: f64,
    lost: f64,
}

impl Sum {
    #[inline(always)]
    pub(super) fn add(&mut self, term: f64) {
        let Double { high, low } = Double::sum(self.rounded, term);
        *self = Self { rounded: high, lost: self.lost + low };
    }

    pub(super) fn value(self) -> f64 {
        if self.rounded.is_finite() { self.rounded + self.lost } else { self.rounded }
    }
}

/// The sum, with an error that does not grow with the number of terms.
pub(crate) fn total(terms: impl Iterator<Item = f64>) -> f64 {
    let mut sum = Sum::default();
    terms.for_each(|term| sum.add(term));
    sum.value()
}

/// The mean of finite values, if there are any.
pub(crate) fn mean(values: impl Iterator<Item = f64> + Clone) -> Option<f64> {
    let least = values.clone().reduce(f64::min)?;
    let most = values.clone().fold(least, f64::max);
    let (scale, count) = (unit_scale(most.max(-least).abs()), values.clone().count() as f64);
    Some((total(values.map(|value| value * scale)) / count / scale).clamp(least, most))
}
