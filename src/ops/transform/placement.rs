//! Maps as readers place blocks and groups with them: about the origin, and unchecked, since the
//! reader checks every point that comes out.

use core::array::from_fn;

use super::{Transform, sin_cos};
use crate::arith::vector3::{AXES, Vector, dot, length, times};

impl Transform {
    /// The map with these images of the three axes and of the origin.
    pub(crate) fn from_axes(axes: [Vector; 3], origin: Vector) -> Self {
        Self { rows: from_fn(|k| axes.map(|axis| axis[k])), from: [0.0; 3], to: origin }
    }

    pub(crate) fn shift(by: Vector) -> Self {
        Self::from_axes(AXES, by)
    }

    /// Scales each axis by its own factor.
    pub(crate) fn stretch(factors: Vector) -> Self {
        Self::from_axes(from_fn(|k| times(AXES[k], factors[k])), [0.0; 3])
    }

    /// Turns counter-clockwise about the z axis.
    pub(crate) fn turn(degrees: f64) -> Self {
        let (sin, cos) = sin_cos(degrees);
        Self::from_axes([[cos, sin, 0.0], [-sin, cos, 0.0], AXES[2]], [0.0; 3])
    }

    /// The image of a difference of points.
    #[inline]
    pub(crate) fn map_vector(&self, vector: Vector) -> Vector {
        self.rows.map(|row| dot(row, vector))
    }

    /// What it does to x and y, if z has no say in that.
    pub(crate) fn in_plan(&self) -> Option<Self> {
        let ([x, y, z], level) = (self.rows, |[x, y, _]: Vector| [x, y, 0.0]);
        let plan = Self { rows: [x, y, AXES[2]], from: level(self.from), to: level(self.to) };
        ([x[2], y[2], z[0], z[1]] == [0.0; 4]).then_some(plan)
    }

    /// No length grows by more than this factor, which is positive.
    pub(crate) fn stretch_bound(&self) -> f64 {
        self.rows.into_iter().map(length).sum::<f64>().max(f64::MIN_POSITIVE)
    }

    /// Whether it only swaps and mirrors axes, and so rounds nothing.
    pub(crate) fn is_exact(&self) -> bool {
        let is_axis = |row: &Vector| AXES.contains(&row.map(f64::abs));
        self.from == [0.0; 3] && self.to == [0.0; 3] && self.rows.iter().all(is_axis)
    }
}
