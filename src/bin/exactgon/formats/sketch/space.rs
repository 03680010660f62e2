//! Vectors and affine maps in space. Quarter turns and mirrors are exact, on every platform.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xyz(pub [f64; 3]);

impl Xyz {
    pub const X: Self = Self([1.0, 0.0, 0.0]);
    pub const Y: Self = Self([0.0, 1.0, 0.0]);
    pub const Z: Self = Self([0.0, 0.0, 1.0]);

    pub fn flat(x: f64, y: f64) -> Self {
        Self([x, y, 0.0])
    }

    pub fn zip(self, other: Self, combine: impl Fn(f64, f64) -> f64) -> Self {
        Self(std::array::from_fn(|axis| combine(self.0[axis], other.0[axis])))
    }

    pub fn dot(self, other: Self) -> f64 {
        self.zip(other, f64::mul).0.iter().sum()
    }

    pub fn cross(self, Self([x, y, z]): Self) -> Self {
        let [a, b, c] = self.0;
        Self([b * z - c * y, c * x - a * z, a * y - b * x])
    }

    pub fn length(self) -> f64 {
        // `hypot` is slow, and needed only where a square overflows or underflows.
        let square = self.dot(self);
        if square.is_normal() { square.sqrt() } else { self.0.into_iter().fold(0.0, libm::hypot) }
    }

    /// The greatest coordinate, without its sign.
    pub fn magnitude(self) -> f64 {
        self.0.into_iter().map(f64::abs).fold(0.0, f64::max)
    }

    pub fn over(self, divisor: f64) -> Self {
        Self(self.0.map(|value| value / divisor))
    }

    /// The unit vector, or zero for zero.
    pub fn direction(self) -> Self {
        if self == Self::default() { self } else { self.over(self.length()) }
    }

    /// Turned a quarter counter-clockwise, in the xy plane.
    pub fn left(self) -> Self {
        Self::flat(-self.0[1], self.0[0])
    }
}

impl Add for Xyz {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, f64::add)
    }
}

impl Sub for Xyz {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, f64::sub)
    }
}

impl Mul<f64> for Xyz {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0.map(|value| value * factor))
    }
}

impl From<&Xyz> for [f64; 2] {
    fn from(&Xyz([x, y, _]): &Xyz) -> Self {
        [x, y]
    }
}

/// The unit vector at an angle from the x axis.
pub fn heading(degrees: f64) -> Xyz {
    let (rest, quarters) = libm::remquo(degrees, 90.0);
    let (sin, cos) = libm::sincos(rest.to_radians());
    (0..quarters.rem_euclid(4)).fold(Xyz::flat(cos, sin), |vector, _| vector.left())
}

/// A map given by the images of the three axes and of the origin.
#[derive(Clone, Copy, PartialEq)]
pub struct Affine {
    pub axes: [Xyz; 3],
    pub origin: Xyz,
}

impl Affine {
    pub const IDENTITY: Self = Self::linear([Xyz::X, Xyz::Y, Xyz::Z]);

    pub const fn linear(axes: [Xyz; 3]) -> Self {
        Self { axes, origin: Xyz([0.0; 3]) }
    }

    pub fn translation(origin: Xyz) -> Self {
        Self { origin, ..Self::IDENTITY }
    }

    pub fn scaling([x, y, z]: [f64; 3]) -> Self {
        Self::linear([Xyz::X * x, Xyz::Y * y, Xyz::Z * z])
    }

    pub fn rotation(degrees: f64) -> Self {
        let x = heading(degrees);
        Self::linear([x, x.left(), Xyz::Z])
    }

    pub fn vector(&self, Xyz([x, y, z]): Xyz) -> Xyz {
        self.axes[0] * x + self.axes[1] * y + self.axes[2] * z
    }

    pub fn point(&self, point: Xyz) -> Xyz {
        self.vector(point) + self.origin
    }

    /// Whether it only swaps and mirrors axes, and so rounds nothing.
    pub fn is_exact(&self) -> bool {
        let is_axis = |axis: &Xyz| [Xyz::X, Xyz::Y, Xyz::Z].contains(&Xyz(axis.0.map(f64::abs)));
        self.origin == Xyz::default() && self.axes.iter().all(is_axis)
    }
}

/// `outer * inner` applies `inner` first.
impl Mul for Affine {
    type Output = Self;

    fn mul(self, inner: Self) -> Self {
        Self { axes: inner.axes.map(|axis| self.vector(axis)), origin: self.point(inner.origin) }
    }
}
