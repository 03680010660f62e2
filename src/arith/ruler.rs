//! Rounded distances to a point or a segment. They choose what to weld or bridge, never how edges meet.

use super::Point;
use super::vector::Vector;

/// A segment, as the origin and axis of a frame. Halved, so that no difference overflows.
pub(crate) struct Ruler {
    start: Point,
    pub(crate) direction: Vector,
    /// Of lengths along it, against halves: 1, or 1/2 for a diagonal whose half overflows.
    scale: f64,
    length: f64,
}

impl Ruler {
    pub(crate) fn new([start, end]: [Point; 2]) -> Self {
        let at = |scale: f64| {
            let Vector { x, y } = half_step(start, end) * scale;
            let length = libm::hypot(x, y);
            let direction = match length {
                0.0 => -Vector::WEST,
                _ => Vector { x: x / length, y: y / length },
            };
            Self { start, direction, scale, length }
        };
        let ruler = at(1.0);
        if ruler.length.is_finite() { ruler } else { at(0.5) }
    }

    /// How far the point is along the segment, in the unit of its `length`, and half of how far to its left.
    #[inline(always)]
    pub(crate) fn halves(&self, point: Point) -> [f64; 2] {
        let half = half_step(self.start, point);
        [self.direction.dot(half * self.scale), self.direction.cross(half)]
    }

    /// The share of the segment up to the point's foot on its line, and the distance to that foot.
    pub(crate) fn project(&self, point: Point) -> (f64, f64) {
        let [along, across] = self.halves(point);
        (along / self.length, 2.0 * across.abs())
    }

    /// The point's foot on the line.
    pub(crate) fn foot(&self, point: Point) -> [f64; 2] {
        let ([_, across], Vector { x: cos, y: sin }) = (self.halves(point), self.direction);
        // Along an axis, the foot takes the segment's own coordinate.
        let x = if cos == 0.0 { self.start.x } else { point.x + 2.0 * across * sin };
        [x, if sin == 0.0 { self.start.y } else { point.y - 2.0 * across * cos }]
    }
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    libm::hypot(b.x - a.x, b.y - a.y)
}

#[inline(always)]
fn half_step(from: Point, to: Point) -> Vector {
    Vector::from(to) * 0.5 - Vector::from(from) * 0.5
}
