//! Draws lines and curves as straight edges, within a budget.
//!
//! Every vertex lies on its curve, but for rounding. Curves are placed first and flattened after, so
//! the tolerance holds in the units of the result, however a block or group is scaled.

use super::space::{Affine, Xyz, heading};

/// Why drawing stopped. The reader adds the place.
pub type Drawn<T = ()> = Result<T, String>;

/// How many vertices curves and copies may add to those that a file spells out.
const MAX_ADDED: usize = 10_000_000;
/// The memory and time that an entity or element takes, counted in vertices.
const ENTITY_COST: usize = 8;
/// The same for each stroke, of which an element may have many.
const STROKE_COST: usize = 4;
/// How many bytes can be read in the time that a vertex takes.
const BYTES_PER_VERTEX: usize = 16;
/// An arc's default tolerance, as a share of its radius or of its length, whichever is less.
const ARC_TOLERANCE: f64 = 1e-3;
/// A Bézier curve's, as a share of its control polygon. For up to half a circle that polygon is at
/// most 14/3 radii long, so this too is under a thousandth of the radius.
const BEZIER_TOLERANCE: f64 = 2e-4;
/// How far an end given by an angle may lie from the point that was meant, as a share of the arc's
/// size: a tenth of the default tolerance, and enough for files with five or six digits.
const ANGLE_REACH: f64 = ARC_TOLERANCE / 10.0;
/// The same for an end that went through transforms or relative steps, as a share of the greatest
/// term: 256 ulps, the usual drift of 2^16 roundings.
const ROUNDING_REACH: f64 = 256.0 * f64::EPSILON;

/// A path of straight edges, with at least one point.
pub struct Stroke {
    pub points: Vec<Xyz>,
    pub closed: bool,
    /// How far its ends may be from where the drawing means them; zero if they are as written.
    pub reach: f64,
    /// The same for its edges, which stand for curves or were rounded.
    pub slack: f64,
}

impl Stroke {
    pub fn is_level(&self) -> bool {
        self.points.iter().all(|point| point.0[2] == self.points[0].0[2])
    }
}

/// The points `centre + u cos t + v sin t`, for t in degrees from `start` to `start + sweep`.
#[derive(Clone, Copy)]
pub struct Arc {
    pub centre: Xyz,
    pub u: Xyz,
    pub v: Xyz,
    pub start: f64,
    pub sweep: f64,
}

impl Arc {
    pub fn whole(centre: Xyz, u: Xyz, v: Xyz) -> Self {
        Self { centre, u, v, start: 0.0, sweep: 360.0 }
    }

    fn at(&self, share: f64) -> Xyz {
        let Xyz([cos, sin, _]) = heading(self.start + self.sweep * share);
        self.centre + (self.u * cos + self.v * sin)
    }

    /// The greater radius, and the size that sets the default tolerance.
    fn radius_and_size(&self, placement: &Affine) -> (f64, f64) {
        let [u, v] = [self.u, self.v].map(|axis| placement.vector(axis));
        let scale = u.magnitude().max(v.magnitude()).max(f64::MIN_POSITIVE);
        let [u, v] = [u, v].map(|axis| axis.over(scale));
        // The radii are the singular values of the matrix (u v).
        let (uu, vv) = (u.dot(u), v.dot(v));
        let major = ((uu + vv + libm::hypot(uu - vv, 2.0 * u.dot(v))) / 2.0).sqrt();
        // A needle of an ellipse would otherwise need vertices without end.
        let minor = (u.cross(v).length() / major).max(major * ARC_TOLERANCE);
        (major * scale, minor * scale * self.sweep.abs().to_radians().min(1.0))
    }
}

/// A control point of a rational curve. Its weight is positive.
#[derive(Clone, Copy)]
pub struct Control {
    pub at: Xyz,
    pub weight: f64,
}

impl Control {
    pub fn plain(at: Xyz) -> Self {
        Self { at, weight: 1.0 }
    }

    /// One step of de Casteljau's algorithm. It is exact at 0, at 1, and where coordinates agree.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let (near, far) = (self.weight * (1.0 - share), other.weight * share);
        let weight = near + far;
        let mix =
            |a: f64, b: f64| if a == b { a } else { a * (near / weight) + b * (far / weight) };
        Self { at: self.at.zip(other.at, mix), weight }
    }
}

pub struct Pen {
    /// From the coordinates of what is being drawn to those of the result.
    pub placement: Affine,
    tolerance: Option<f64>,
    /// How many more vertices may be made.
    budget: usize,
    points: Vec<Xyz>,
    reach: f64,
    /// How far a chord has strayed from its curve.
    stray: f64,
    /// The greatest term that went into the points.
    magnitude: f64,
    is_rounded: bool,
}

impl Pen {
    /// A pen for a file of `length` bytes. What the file spells out costs less than its bytes.
    pub fn new(tolerance: Option<f64>, length: usize) -> Self {
        Self {
            placement: Affine::IDENTITY,
            tolerance,
            budget: MAX_ADDED + length,
            points: Vec::new(),
            reach: 0.0,
            stray: 0.0,
            magnitude: 0.0,
            is_rounded: false,
        }
    }

    /// Pays for an entity, and for reading its text, each time that it is placed.
    pub fn visit(&mut self, bytes: usize) -> Drawn {
        self.spend(ENTITY_COST + bytes / BYTES_PER_VERTEX)
    }

    fn spend(&mut self, vertices: usize) -> Drawn {
        self.afford(vertices as f64)?;
        self.budget -= vertices;
        Ok(())
    }

    fn afford(&self, vertices: f64) -> Drawn {
        if vertices > self.budget as f64 {
            return Err(format!(
                "curves and copies expand the drawing past the limit of {MAX_ADDED} vertices; \
                 a greater --curve-tolerance gives curves fewer"
            ));
        }
        Ok(())
    }

    /// Notes that the stroke's coordinates were worked out, not read.
    pub fn mark_rounded(&mut self) {
        self.is_rounded = true;
    }

    pub fn is_down(&self) -> bool {
        !self.points.is_empty()
    }

    /// Starts a stroke at the point, or goes on to it.
    pub fn line_to(&mut self, point: Xyz) -> Drawn {
        self.magnitude = self.magnitude.max(self.placement.vector(point).magnitude());
        self.push(self.placement.point(point))
    }

    fn push(&mut self, placed: Xyz) -> Drawn {
        if !placed.0.iter().all(|value| value.is_finite()) {
            return Err("a point of this shape is not a finite 64-bit number".into());
        }
        self.points.push(placed);
        self.spend(if self.points.len() == 1 { 1 + STROKE_COST } else { 1 })
    }

    /// Follows an arc that starts at the last point and ends at `end`.
    pub fn arc_to(&mut self, arc: &Arc, end: Xyz) -> Drawn {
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

    /// A stroke that is one arc, with ends that are known only by their angles.
    pub fn lone_arc(&mut self, arc: &Arc) -> Drawn<Option<Stroke>> {
        self.line_to(arc.at(0.0))?;
        self.arc_to(arc, arc.at(1.0))?;
        self.reach = arc.radius_and_size(&self.placement).1 * ANGLE_REACH;
        self.mark_rounded();
        Ok(self.lift(arc.sweep == 360.0))
    }

    /// Follows a rational Bézier curve that starts at the last point. It is halved until the control
    /// points, and with them the curve, lie within the tolerance of the chord.
    pub fn curve_to(&mut self, controls: &[Control]) -> Drawn {
        let place =
            |control: &Control| Control { at: self.placement.point(control.at), ..*control };
        let mut pending: Vec<_> = controls.iter().map(place).collect();
        let legs =
            pending.windows(2).map(|leg| (leg[1].at - leg[0].at).length() * BEZIER_TOLERANCE);
        let tolerance = self.tolerance.unwrap_or(legs.sum()).max(f64::MIN_POSITIVE);
        // Each halving quarters the deviation, which tells the cost beforehand.
        self.afford((deviation(&pending) / tolerance).sqrt())?;
        // Halving stops making progress at the spacing of the doubles.
        let magnitude = pending.iter().map(|control| control.at.magnitude()).fold(0.0, f64::max);
        let tolerance = tolerance.max(magnitude * ROUNDING_REACH);
        self.magnitude = self.magnitude.max(magnitude);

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

    /// Ends the stroke, if one was started.
    pub fn lift(&mut self, closed: bool) -> Option<Stroke> {
        let mut points = std::mem::take(&mut self.points);
        let magnitude = std::mem::take(&mut self.magnitude).max(self.placement.origin.magnitude());
        let is_rounded = std::mem::take(&mut self.is_rounded) || !self.placement.is_exact();
        let rounding = if is_rounded { magnitude * ROUNDING_REACH } else { 0.0 };
        let reach = std::mem::take(&mut self.reach).max(rounding);
        let slack = std::mem::take(&mut self.stray) + rounding;
        if let [first, _, .., last] = &mut points[..]
            && (*last - *first).length() <= reach
        {
            *last = *first;
        }
        points.shrink_to_fit();
        (!points.is_empty()).then_some(Stroke { points, closed, reach, slack })
    }
}

/// How far the control points lie from the segment between the first and the last.
fn deviation(controls: &[Control]) -> f64 {
    let start = controls[0].at;
    let chord = controls[controls.len() - 1].at - start;
    let (along, length) = (chord.direction(), chord.length());
    let distance = |control: &Control| {
        let offset = control.at - start;
        (offset - along * offset.dot(along).max(0.0).min(length)).length()
    };
    controls[1..controls.len() - 1].iter().map(distance).fold(0.0, f64::max)
}
