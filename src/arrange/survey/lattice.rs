//! The lines along which a survey may cut the plane.

use crate::arith::{max, power_of_two};
use crate::arrange::precision::PrecisionModel;
use crate::arrange::prepare::Segments;
use crate::{Point, Rect};

/// How many units around a cell its members come from: one for its mask, which is that much larger,
/// and one for the points that can bend a route, with the segments that make them.
const MARGIN: i64 = 2;

/// Lines one *unit* apart, on points of the precision model. A route keeps within half a unit of its segment.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    unit: f64,
    precision: PrecisionModel,
}

/// A box between even lines: for x and for y, the least and the greatest.
#[derive(Clone, Copy)]
pub(super) struct Window([[i64; 2]; 2]);

impl Lattice {
    /// The lattice, and a window around all segments. `None` where products could leave the range of `f64`.
    pub(super) fn around(segments: Segments<'_>) -> Option<(Self, Window)> {
        let bounds = Rect::around(segments.exact)?;
        let slack = segments.fit.map_or(segments.precision.cell_size(), |fit| 2.0 * fit.at(0.0));
        let size = max(bounds.magnitude(), slack);
        if !(power_of_two(-400)..power_of_two(400)).contains(&size) {
            return None;
        }
        let unit = power_of_two(-45) * size + slack;
        let even = |value: f64, out: i64| ((value / unit) as i64 + out) & !1;
        let lines = |least, most| [even(least, -3 * MARGIN), even(most, 3 * MARGIN)];
        let window = Window([lines(bounds.min.x, bounds.max.x), lines(bounds.min.y, bounds.max.y)]);
        Some((Self { unit, precision: segments.precision }, window))
    }

    fn point(self, [x, y]: [i64; 2]) -> Point {
        self.precision.round(Point::finite(x as f64 * self.unit, y as f64 * self.unit))
    }

    fn grown(self, Window(lines): Window, below: i64, above: i64) -> Rect {
        let min = self.point(lines.map(|[least, _]| least - below));
        Rect { min, max: self.point(lines.map(|[_, most]| most + above)) }
    }

    pub(super) fn centre(self, Window(lines): Window) -> Point {
        self.point(lines.map(|[least, most]| least.midpoint(most)))
    }

    /// The window with its margin.
    pub(super) fn reach(self, window: Window) -> Rect {
        self.grown(window, MARGIN, MARGIN)
    }

    /// The window's part of the mask. Its upper lines are odd, so no two parts meet only at a corner.
    pub(super) fn mask(self, window: Window) -> Rect {
        self.grown(window, 0, 1)
    }
}

impl Window {
    /// Cut across its longer side, unless that would hardly narrow its reach.
    pub(super) fn halves(self) -> Option<[Self; 2]> {
        let sizes = self.0.map(|[least, most]| most - least);
        let axis = usize::from(sizes[1] > sizes[0]);
        let (mut lower, mut upper) = (self, self);
        lower.0[axis][1] = self.0[axis][0].midpoint(self.0[axis][1]) & !1;
        upper.0[axis][0] = lower.0[axis][1];
        (sizes[axis] >= 2 * MARGIN).then_some([lower, upper])
    }
}
