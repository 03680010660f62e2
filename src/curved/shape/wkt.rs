//! The curved types of WKT (SQL/MM), in which an arc is three of its points.

use alloc::{format, vec::Vec};
use core::fmt::{self, Display, Formatter};
use core::str::FromStr;

use super::arc::{CircularArc, NEARLY_WHOLE};
use super::curve::Curve;
use super::outline::segments;
use super::outline::{CurvedOutline, CurvedPolygon};
use super::region::CurvedRegion;
use crate::arith::vector::Vector;
use crate::shape::wkt::read::{Scanner, Sink, Token, Vertex, number, read};
use crate::shape::wkt::write::{debug_as_wkt, list, vertex};
use crate::{Error, ErrorKind, PartKind, Place, Point, Result};

#[derive(Default)]
struct Reading {
    outline: CurvedOutline,
    /// Those of the part, and of the string, that is being read.
    curves: Vec<Curve>,
    points: Vec<Point>,
}

impl Reading {
    fn end_segments(&mut self) {
        self.curves.extend(segments(&self.points));
        self.points.clear();
    }

    fn end_arcs(&mut self) -> Result<()> {
        let count = self.points.len();
        if count < 3 || count.is_multiple_of(2) {
            let cause = format!("a CIRCULARSTRING has 3, 5, 7, … points, not {count}");
            return Err(Error::new(ErrorKind::Syntax, cause));
        }
        for three in self.points.windows(3).step_by(2) {
            let edge = self.outline.curves.len() + self.curves.len();
            let curve = Curve::through(three[0], three[1], three[2]);
            let curve = curve.map_err(|error| reworded(error.at(Place::Edge(edge))))?;
            // Three points in line are a line through all of them, even if it doubles back.
            if curve.as_arc().is_none() && !curve.bounds().contains(three[1]) {
                self.curves.extend(segments(three));
            } else {
                self.curves.push(curve);
            }
        }
        self.points.clear();
        Ok(())
    }
}

/// The error with its place in its text, to leave room for the place in the file.
fn reworded(error: Error) -> Error {
    Error::new(error.kind(), format!("{error}"))
}

impl Sink for Reading {
    const TAKES_CURVES: bool = true;

    fn vertex(&mut self, text: &Scanner<'_>, Vertex { xy, z, .. }: Vertex<'_>) -> Result<()> {
        self.points.push(Point::finite(number(text, xy[0])?, number(text, xy[1])?));
        z.map_or(Ok(()), |z| number(text, z).map(drop))
    }

    fn doubles(&mut self, xy: [f64; 2], z: Option<f64>) -> bool {
        z.is_none_or(f64::is_finite) && xy.try_into().map(|point| self.points.push(point)).is_ok()
    }

    fn string(&mut self, text: &Scanner<'_>, is_circular: bool, start: Token<'_>) -> Result<()> {
        if is_circular {
            return self.end_arcs().map_err(|error| error.at(text.place(start)));
        }
        self.end_segments();
        Ok(())
    }

    fn part(&mut self, text: &Scanner<'_>, kind: PartKind, keyword: Token<'_>) -> Result<()> {
        if kind == PartKind::Point {
            let cause = "expected polygons or lines, found a point".into();
            return Err(text.error(keyword, ErrorKind::WrongGeometry, cause));
        }
        // A plain ring is closed if need be, as in straight WKT.
        if let [first, .., last] = self.points[..]
            && kind.is_ring()
            && first != last
        {
            self.points.push(first);
        }
        self.end_segments();
        let pushed = self.outline.push_checked(kind, self.curves.drain(..));
        pushed.map_err(|error| reworded(error).at(text.place(keyword)))
    }
}

/// Reads WKT as [`Geometry`](crate::Geometry) does, and also `CIRCULARSTRING`, `COMPOUNDCURVE`,
/// `CURVEPOLYGON`, `MULTICURVE` and `MULTISURFACE`. Z and M are dropped, and points are refused.
///
/// Three points in line are a line, and `(a, b, a)` is a counter-clockwise circle.
impl FromStr for CurvedOutline {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(read::<Reading>(text)?.outline)
    }
}

/// The points of an arc after its start. Three points fix a circle badly if two are close together.
fn arc_points(arc: CircularArc) -> impl Iterator<Item = Point> {
    let (count, parts) =
        if arc.sweep.abs() > NEARLY_WHOLE { (2, arc.halves()) } else { (1, [arc; 2]) };
    parts.into_iter().take(count).flat_map(|part| [middle(&part), part.end()])
}

/// A snap can leave the ends of a short arc so far off its circle that its middle is not between them.
/// The three would then be read as nearly a whole circle, so the arc of its bulge is written instead.
fn middle(arc: &CircularArc) -> Point {
    let ([start, end], middle) = (arc.ends, arc.middle());
    let chord = Vector::between(start, end);
    let lead = (Vector::between(start, middle) - Vector::between(middle, end)).dot(chord);
    match lead.abs() > chord.squared() / 2.0 {
        true => Curve::from_bulge(start, end, arc.bulge()).map_or(middle, |it| it.point_at(0.5)),
        false => middle,
    }
}

/// Curves that are all lines or all arcs.
fn string(f: &mut Formatter<'_>, curves: &[Curve]) -> fmt::Result {
    if curves[0].as_arc().is_some() {
        f.write_str("CIRCULARSTRING ")?;
    }
    let rest = curves.iter().flat_map(|curve| {
        let arc = curve.as_arc();
        arc.into_iter().flat_map(arc_points).chain(arc.is_none().then(|| curve.end()))
    });
    list(f, [curves[0].start()].into_iter().chain(rest), vertex)
}

fn path(f: &mut Formatter<'_>, curves: &[Curve]) -> fmt::Result {
    let strings = || curves.chunk_by(|a, b| a.as_arc().is_some() == b.as_arc().is_some());
    if strings().nth(1).is_none() {
        return string(f, curves);
    }
    f.write_str("COMPOUNDCURVE ")?;
    list(f, strings(), string)
}

fn polygon(f: &mut Formatter<'_>, polygon: CurvedPolygon<'_>) -> fmt::Result {
    f.write_str("CURVEPOLYGON ")?;
    list(f, polygon.rings(), path)
}

/// WKT: a `MULTISURFACE` of `CURVEPOLYGON`s, a `MULTICURVE`, or if it has both kinds of part, a
/// `GEOMETRYCOLLECTION` of them in order. Centres and radii read back only to within rounding.
impl Display for CurvedOutline {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.paths().next().is_none() {
            f.write_str("MULTISURFACE ")?;
            return list(f, self.polygons(), polygon);
        }
        if self.rings().next().is_none() {
            f.write_str("MULTICURVE ")?;
            return list(f, self.paths(), path);
        }
        f.write_str("GEOMETRYCOLLECTION ")?;
        let mut polygons = self.polygons();
        list(f, self.parts().filter(|part| part.0 != PartKind::Hole), |f, (kind, curves)| {
            if kind == PartKind::Shell {
                return polygons.next().map_or(Ok(()), |next| polygon(f, next));
            }
            if curves.iter().all(|curve| curve.as_arc().is_none()) {
                f.write_str("LINESTRING ")?;
            }
            path(f, curves)
        })
    }
}

/// WKT: a `MULTISURFACE` of `CURVEPOLYGON`s.
impl Display for CurvedRegion {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self.as_outline(), f)
    }
}

debug_as_wkt!(CurvedOutline, CurvedRegion);
