//! The directed line or circle that a curve lies on, as one kind of function.
//!
//! With d the way from an *anchor* near the curve, the *level* of a point is
//! `curvature / 2 · d·d + normal · d + level at the anchor`. It is zero on the carrier, positive to its
//! right, and near it the distance. No centre occurs, so plain `f64` is right to a few ulps of d,
//! however nearly straight an arc is.

use super::circle::Circle;
use crate::Point;
use crate::arith::vector::Vector;

/// The [position](Carrier::position) at which a circle is back at its anchor.
pub(crate) const WHOLE_TURN: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Carrier {
    pub(crate) anchor: Point,
    /// The level's gradient at the anchor: to the right, and of length 1 if that is on the carrier.
    pub(crate) normal: Vector,
    /// One over the radius, negative if clockwise, and zero for a line.
    pub(crate) curvature: f64,
    pub(crate) anchor_level: f64,
}

impl Carrier {
    /// Through two distinct points.
    pub(crate) fn line([from, to]: [Point; 2]) -> Self {
        let normal = Vector::heading(from, to).0.right();
        Self { anchor: from, normal, curvature: 0.0, anchor_level: 0.0 }
    }

    /// The circle, in the direction of a sweep.
    pub(crate) fn circle(circle: &Circle, anchor: Point, sweep: f64) -> Self {
        let (spoke, radius) = (circle.spoke(anchor), circle.radius.high.copysign(sweep));
        Self {
            anchor,
            normal: Vector { x: spoke.x / radius, y: spoke.y / radius },
            curvature: 1.0 / radius,
            anchor_level: circle.excess(anchor) * sweep.signum(),
        }
    }

    #[inline(always)]
    pub(crate) fn is_straight(&self) -> bool {
        self.curvature == 0.0
    }

    #[inline(always)]
    pub(crate) fn level(&self, point: Point) -> f64 {
        let way = Vector::between(self.anchor, point);
        (way * (self.curvature / 2.0) + self.normal).dot(way) + self.anchor_level
    }

    #[inline(always)]
    pub(crate) fn gradient(&self, point: Point) -> Vector {
        self.normal + Vector::between(self.anchor, point) * self.curvature
    }

    /// How far to the right of the carrier the point lies.
    #[inline]
    pub(crate) fn distance(&self, point: Point) -> f64 {
        self.level(point) * 2.0 / (1.0 + self.gradient(point).length())
    }

    /// The nearest point of the carrier. For a circle's centre it is not finite.
    #[inline]
    pub(crate) fn foot(&self, point: Point) -> Point {
        let (right, slope) = self.gradient(point).normalized();
        (right * (self.level(point) * -2.0 / (1.0 + slope))).added_to(point)
    }

    /// A number that rises as the point's foot goes on from the anchor. On a line it is the length. On
    /// a circle it runs from 0 to [`WHOLE_TURN`], by 1 for any quarter turn, and takes no arctangent.
    #[inline]
    pub(crate) fn position(&self, point: Point) -> f64 {
        let ahead = self.normal.cross(Vector::between(self.anchor, point));
        if self.is_straight() {
            return ahead;
        }
        let (cos, sin) = (self.normal.dot(self.gradient(point)), ahead * self.curvature.abs());
        let share = sin / (cos.abs() + sin.abs());
        match (cos >= 0.0, sin >= 0.0) {
            (true, true) => share,
            (true, false) => WHOLE_TURN + share,
            (false, _) => 2.0 - share,
        }
    }

    /// How far the curve bulges from a chord of this length, which spans at most half a turn.
    #[inline]
    pub(crate) fn depth(&self, length: f64) -> f64 {
        let sin = length / 2.0 * self.curvature.abs();
        length / 2.0 * sin / (1.0 + libm::sqrt((1.0 - sin * sin).max(0.0)))
    }
}
