//! Path data: every command of SVG 1.1, section 8.3.

use svgtypes::{Error, PathParser, PathSegment};

use super::super::sketch::{Affine, Arc, Control, Drawn, Pen, Stroke, Xyz};
use super::super::source::{DECIMAL_COMMA, quoted};

/// A stroke for each subpath.
pub fn draw(pen: &mut Pen, data: &str) -> Drawn<Vec<Stroke>> {
    let origin = Xyz::default();
    let mut path = Path { pen, strokes: Vec::new(), start: origin, at: origin, handle: None };
    for segment in PathParser::from(data) {
        path.follow(segment.map_err(|error| unreadable_numbers("path data", data, &error))?)?;
    }
    path.strokes.extend(path.pen.lift(false));
    Ok(path.strokes)
}

/// The complaint about a list of numbers, with the text at which reading stopped.
pub fn unreadable_numbers(what: &str, data: &str, error: &Error) -> String {
    let (Error::UnexpectedData(column) | Error::InvalidNumber(column)) = *error else {
        return format!("a number is missing in the {what}; {DECIMAL_COMMA}");
    };
    let rest: String = data.chars().skip(column.saturating_sub(1)).take(16).collect();
    format!("cannot read the {what} at character {column}, {}; {DECIMAL_COMMA}", quoted(&rest))
}

struct Path<'a> {
    pen: &'a mut Pen,
    strokes: Vec<Stroke>,
    /// Where the subpath started.
    start: Xyz,
    at: Xyz,
    /// The degree of the curve just drawn, and its last inner control point.
    handle: Option<(usize, Xyz)>,
}

impl Path<'_> {
    fn follow(&mut self, segment: PathSegment) -> Drawn {
        let (at, handle) = (self.at, self.handle.take());
        let base = if segment.is_abs() { Xyz::default() } else { at };
        let point = |x, y| base + Xyz::flat(x, y);
        let mirrored = |degree| match handle {
            Some((of, handle)) if of == degree => at + (at - handle),
            _ => at,
        };
        if !matches!(segment, PathSegment::MoveTo { .. }) && !self.pen.is_down() {
            self.pen.line_to(at)?;
        }
        if !segment.is_abs() && !matches!(segment, PathSegment::ClosePath { .. }) {
            self.pen.mark_rounded();
        }
        match segment {
            PathSegment::MoveTo { x, y, .. } => {
                self.strokes.extend(self.pen.lift(false));
                (self.start, self.at) = (point(x, y), point(x, y));
                Ok(())
            }
            PathSegment::ClosePath { .. } => {
                self.strokes.extend(self.pen.lift(true));
                self.at = self.start;
                Ok(())
            }
            PathSegment::LineTo { x, y, .. } => self.line(point(x, y)),
            PathSegment::HorizontalLineTo { x, .. } => self.line(Xyz::flat(base.0[0] + x, at.0[1])),
            PathSegment::VerticalLineTo { y, .. } => self.line(Xyz::flat(at.0[0], base.0[1] + y)),
            PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => {
                self.curve([at, point(x1, y1), point(x2, y2), point(x, y)])
            }
            PathSegment::SmoothCurveTo { x2, y2, x, y, .. } => {
                self.curve([at, mirrored(3), point(x2, y2), point(x, y)])
            }
            PathSegment::Quadratic { x1, y1, x, y, .. } => {
                self.curve([at, point(x1, y1), point(x, y)])
            }
            PathSegment::SmoothQuadratic { x, y, .. } => self.curve([at, mirrored(2), point(x, y)]),
            PathSegment::EllipticalArc {
                rx, ry, x_axis_rotation, large_arc, sweep, x, y, ..
            } => self.arc([rx.abs(), ry.abs()], x_axis_rotation, large_arc, sweep, point(x, y)),
        }
    }

    fn line(&mut self, end: Xyz) -> Drawn {
        self.at = end;
        self.pen.line_to(end)
    }

    fn curve<const ORDER: usize>(&mut self, controls: [Xyz; ORDER]) -> Drawn {
        (self.at, self.handle) = (controls[ORDER - 1], Some((ORDER - 1, controls[ORDER - 2])));
        self.pen.curve_to(&controls.map(Control::plain))
    }

    /// Finds the centre from the ends, as in appendix F.6.5, where the ellipse is a unit circle.
    fn arc(&mut self, [rx, ry]: [f64; 2], tilt: f64, large: bool, left: bool, end: Xyz) -> Drawn {
        if end == self.at {
            return Ok(());
        }
        if rx == 0.0 || ry == 0.0 {
            return self.line(end);
        }
        let Xyz([x, y, _]) = Affine::rotation(-tilt).vector((end - self.at) * 0.5);
        let half_chord = Xyz::flat(x / rx, y / ry);
        // Radii too short to span the chord grow until they do.
        let (sine, growth) = (half_chord.length().min(1.0), half_chord.length().max(1.0));
        let cosine = (1.0 - sine * sine).sqrt() * if large { -1.0 } else { 1.0 };
        let turn = if left { 1.0 } else { -1.0 };
        let along = half_chord.direction();
        let to_start = along * -sine - along.left() * (cosine * turn);

        let ellipse = Affine::rotation(tilt) * Affine::scaling([rx * growth, ry * growth, 1.0]);
        let [u, v] = [to_start, to_start.left()].map(|axis| ellipse.vector(axis));
        let sweep = 2.0 * libm::atan2(sine, cosine).to_degrees() * turn;
        let centre = std::mem::replace(&mut self.at, end) - u;
        self.pen.arc_to(&Arc { centre, u, v, start: 0.0, sweep }, end)
    }
}
