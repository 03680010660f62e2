//! Maps from small whole numbers to doubles, chosen so that coincidences are exact or nearly so.

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::Point;
use crate::arith::power_of_two;

/// A place on a lattice, in cells from its middle.
pub(super) type Cell = [f64; 2];

/// Zero, the edges of binades, of the subnormals and of `f32`, and the ends of the doubles.
const LANDMARKS: [f64; 12] = [
    0.0,
    1.0,
    -2.0,
    0.1,
    3.0,
    1e9,
    f64::MIN_POSITIVE,
    power_of_two(53),
    power_of_two(-511),
    power_of_two(512),
    f32::MAX as f64,
    f64::MAX,
];

#[derive(Clone, Copy, Debug)]
enum Axis {
    Even {
        middle: f64,
        step: f64,
    },
    /// Every `stride`-th double.
    Doubles {
        middle: f64,
        stride: f64,
    },
    /// Each cell outward is 2^`bits` times as far from zero.
    Powers {
        first: f64,
        bits: f64,
    },
}

impl Axis {
    fn at(self, cell: f64) -> f64 {
        match self {
            Self::Even { middle, step } => middle + step * cell,
            Self::Doubles { middle, stride } => nudged(middle, libm::round(cell * stride) as i64),
            Self::Powers { .. } if cell == 0.0 => 0.0,
            Self::Powers { first, bits } => libm::exp2(first + bits * cell.abs()).copysign(cell),
        }
    }
}

impl Arbitrary<'_> for Axis {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let middle = *u.choose(&LANDMARKS)?;
        Ok(match u.int_in_range(0..=9)? {
            0..=2 => Self::Even { middle: 0.0, step: 1.0 },
            3 => Self::Even { middle: 0.0, step: 0.1 },
            4 => {
                Self::Even { middle, step: middle.abs().max(1e-3) / *u.choose(&[7.0, 1e6, 1e14])? }
            }
            5 => {
                let base = *u.choose(&[1.0, 1.1])?;
                Self::Even { middle: 0.0, step: libm::scalbn(base, u.int_in_range(-1074..=1023)?) }
            }
            6..=8 => Self::Doubles { middle, stride: *u.choose(&[1.0, 1.0, 2.0, 3.0, 17.0, 1e3])? },
            _ => {
                let first = *u.choose(&[0.0, -60.0, -1074.0])?;
                Self::Powers { first, bits: *u.choose(&[1.0, 7.3, 27.0, 250.0])? }
            }
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Lattice {
    axes: [Axis; 2],
    /// The cosine and sine of a turn, after which lines of the lattice are only nearly straight.
    turn: [f64; 2],
    /// How many cells it has on each side of the middle.
    pub(super) reach: i8,
}

impl Lattice {
    pub(super) fn cell(&self, u: &mut Unstructured<'_>) -> Result<Cell> {
        let mut part = || u.int_in_range(-self.reach..=self.reach).map(f64::from);
        Ok([part()?, part()?])
    }

    pub(super) fn at(&self, [x, y]: Cell) -> Point {
        let [cos, sin] = self.turn;
        clamped(self.axes[0].at(x * cos - y * sin), self.axes[1].at(x * sin + y * cos))
    }

    /// The width of a cell at the middle.
    pub(super) fn pitch(&self) -> f64 {
        let [before, after] = [-1.0, 1.0].map(|cell| self.axes[0].at(cell));
        if before + after == 0.0 { after } else { (after - before) / 2.0 }
    }
}

impl Arbitrary<'_> for Lattice {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let across = u.arbitrary()?;
        let up = if one_in(4, u)? { u.arbitrary()? } else { across };
        let angle = if one_in(4, u)? { *u.choose(&[0.5, 1e-15, 1e-8, 2.0])? } else { 0.0 };
        let reach = *u.choose(&[2, 1, 3, 4, 8, 20, 100])?;
        Ok(Self { axes: [across, up], turn: [libm::cos(angle), libm::sin(angle)], reach })
    }
}

/// False once the bytes have run out, so that short input is simple.
pub(super) fn one_in(count: u8, u: &mut Unstructured<'_>) -> Result<bool> {
    Ok(u.int_in_range(1..=count)? == count)
}

/// The double that is `ulps` places up from a finite one, or the last in that direction.
pub(super) fn nudged(value: f64, ulps: i64) -> f64 {
    let rank = value.abs().to_bits() as i64 * if value < 0.0 { -1 } else { 1 } + ulps;
    f64::from_bits(rank.unsigned_abs().min(f64::MAX.to_bits())).copysign(rank as f64)
}

/// The nearest point, with 0 for NaN.
pub(super) fn clamped(x: f64, y: f64) -> Point {
    let finite = |value: f64| if value.is_nan() { 0.0 } else { value.clamp(f64::MIN, f64::MAX) };
    Point::finite(finite(x), finite(y))
}
