//! Draws lines and curves as straight edges, within a budget.
//!
//! Every vertex lies on its curve, but for rounding. Curves are placed first and flattened after, so
//! the tolerance holds in the units of the result, however a block or group is scaled.

use alloc::{format, vec::Vec};

use super::curves::{ARC_TOLERANCE, Control, EllipticArc, deviation, length};
use super::path::Path;
use crate::arith::vector3::{Vector, is_finite, magnitude, minus};
use crate::formats::source::too_large;
use crate::{Error, ErrorKind, Remedy, Result, Transform};

/// How many vertices curves and copies may add to those that a file spells out.
const MAX_ADDED: usize = 10_000_000;
/// The memory and time that an entity or element takes, counted in vertices.
const ENTITY_COST: usize = 8;
/// The same for each path, of which an element may have many.
const PATH_COST: usize = 4;
/// How many bytes can be read in the time that a vertex takes.
const BYTES_PER_VERTEX: usize = 16;
/// A Bézier curve's, as a share of its control polygon. For up to half a circle that polygon is at
/// most 14/3 radii long, so this too is under a thousandth of the radius.
const BEZIER_TOLERANCE: f64 = 2e-4;
/// How far an end given by an angle may lie from the point that was meant, as a share of the arc's
/// size: a tenth of the default tolerance, and enough for files with five or six digits.
const ANGLE_REACH: f64 = ARC_TOLERANCE / 10.0;
/// The same for an end that went through transforms or relative steps, as a share of the greatest
/// term: 256 ulps, the usual drift of 2^16 roundings.
const ROUNDING_REACH: f64 = 256.0 * f64::EPSILON;

pub(crate) struct PathBuilder {
    /// From the coordinates of what is being drawn to those of the result.
    pub(crate) placement: Transform,
    tolerance: Option<f64>,
    /// How many more vertices may be made.
    budget: usize,
    points: Vec<Vector>,
    reach: f64,
    /// How far a chord has strayed from its curve.
    stray: f64,
    /// The greatest term that went into the points.
    magnitude: f64,
    is_rounded: bool,
}

impl PathBuilder {
    /// A builder for a file of so many bytes. What the file spells out costs less than its bytes.
    pub(crate) fn new(tolerance: Option<f64>, bytes: usize) -> Self {
        Self {
            placement: Transform::default(),
            tolerance,
            budget: MAX_ADDED + bytes,
            points: Vec::new(),
            reach: 0.0,
            stray: 0.0,
            magnitude: 0.0,
            is_rounded: false,
        }
    }

    /// Pays for an entity, and for reading its text, each time that it is placed.
    pub(crate) fn visit(&mut self, bytes: usize) -> Result<()> {
        self.spend(ENTITY_COST + bytes / BYTES_PER_VERTEX)
    }

    fn spend(&mut self, vertices: usize) -> Result<()> {
        self.afford(vertices as f64)?;
        self.budget -= vertices;
        Ok(())
    }

    fn afford(&self, vertices: f64) -> Result<()> {
        if vertices > self.budget as f64 {
            let cause = format!(
                "curves and copies expand the drawing past the limit of {MAX_ADDED} vertices"
            );
            return Err(too_large(cause).with_remedy(Remedy::CoarserCurves));
        }
        Ok(())
    }

    /// Notes that the path's coordinates were worked out, not read.
    pub(crate) fn mark_rounded(&mut self) {
        self.is_rounded = true;
    }

    pub(crate) fn is_started(&self) -> bool {
        !self.points.is_empty()
    }

    /// Starts a path at the point, or goes on to it.
    pub(crate) fn line_to(&mut self, point: Vector) -> Result<()> {
        self.magnitude = self.magnitude.max(magnitude(self.placement.map_vector(point)));
        self.push(self.placement.map(point))
    }

    fn push(&mut self, placed: Vector) -> Result<()> {
        if !is_finite(placed) {
            let cause = "a point of this shape is not a finite 64-bit number";
            return Err(Error::new(ErrorKind::NotFinite, cause));
        }
        self.points.push(placed);
        self.spend(if self.points.len() == 1 { 1 + PATH_COST } else { 1 })
    }

    /// Follows an arc that starts at the last point and ends at `end`.
    pub(crate) fn arc_to(&mut self, arc: &EllipticArc, end: Vector) -> Result<()> {
        let (radius, size) = arc.radius_and_size(&self.placement);
        let tolerance = self.tolerance.unwrap_or(size * ARC_TOLERANCE);
        // A chord over the angle a strays 2 r sin²(a/4) from its arc.
        let step = 4.0 * libm::asin((tolerance / radius / 2.0).sqrt().min(1.0)).to_degrees();
        // As many edges in each quarter, so that a circle keeps its extreme points.
        let quarters = (arc.sweep.abs() / 90.0).ceil();
        let edges = (arc.sweep.abs() / quarters / step).ceil().max(1.0) * quarters;
        self.afford(edges)?;
        let sine = libm::sin((arc.sweep / edges / 4.0).to_radians());
        self.stray = self.stray.max(radius * sine * sine * 2.0);
        (1..edges as usize).try_for_each(|edge| self.line_to(arc.at(edge as f64 / edges)))?;
        self.line_to(end)
    }

    /// A path that is one arc, with ends that are known only by their angles.
    pub(crate) fn lone_arc(&mut self, arc: &EllipticArc) -> Result<Option<Path>> {
        self.line_to(arc.at(0.0))?;
        self.arc_to(arc, arc.at(1.0))?;
        self.reach = arc.radius_and_size(&self.placement).1 * ANGLE_REACH;
        self.mark_rounded();
        Ok(self.finish(arc.sweep == 360.0))
    }

    /// Follows a rational Bézier curve that starts at the last point. It is halved until the control
    /// points, and with them the curve, lie within the tolerance of the chord.
    pub(crate) fn curve_to(&mut self, controls: &[Control]) -> Result<()> {
        let place = |control: &Control| Control { at: self.placement.map(control.at), ..*control };
        let mut pending: Vec<_> = controls.iter().map(place).collect();
        let legs =
            pending.windows(2).map(|leg| length(minus(leg[1].at, leg[0].at)) * BEZIER_TOLERANCE);
        let tolerance = self.tolerance.unwrap_or(legs.sum()).max(f64::MIN_POSITIVE);
        // Each halving quarters the deviation, which tells the cost beforehand.
        self.afford((deviation(&pending) / tolerance).sqrt())?;
        // Halving stops making progress at the spacing of the doubles.
        let most = pending.iter().map(|control| magnitude(control.at)).fold(0.0, f64::max);
        let tolerance = tolerance.max(most * ROUNDING_REACH);
        self.magnitude = self.magnitude.max(most);

        // A stack of pieces, the next one on top.
        let order = controls.len();
        while let Some(top) = pending.len().checked_sub(order) {
            let stray = deviation(&pending[top..]);
            if stray > tolerance {
                self.spend(order * order / 32)?;
                // De Casteljau's triangle leaves the second half in place; its side is the first.
                for level in (0..order).rev() {
                    pending.push(pending[top]);
                    for index in top..top + level {
                        pending[index] = pending[index].towards(pending[index + 1], 0.5);
                    }
                }
            } else {
                self.stray = self.stray.max(stray);
                self.push(pending[top + order - 1].at)?;
                pending.truncate(top);
            }
        }
        Ok(())
    }

    /// Ends the path, if one was started.
    pub(crate) fn finish(&mut self, closed: bool) -> Option<Path> {
        let mut points = std::mem::take(&mut self.points);
        let magnitude =
            std::mem::take(&mut self.magnitude).max(magnitude(self.placement.map([0.0; 3])));
        let is_rounded = std::mem::take(&mut self.is_rounded) || !self.placement.is_exact();
        let rounding = if is_rounded { magnitude * ROUNDING_REACH } else { 0.0 };
        let reach = std::mem::take(&mut self.reach).max(rounding);
        let slack = std::mem::take(&mut self.stray) + rounding;
        if let [first, _, .., last] = &mut points[..]
            && length(minus(*last, *first)) <= reach
        {
            *last = *first;
        }
        points.shrink_to_fit();
        (!points.is_empty()).then_some(Path { points, closed, reach, slack })
    }
}
