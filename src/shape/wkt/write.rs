//! WKT on one line, each number with the fewest digits that read back the same.

use alloc::vec::Vec;
use core::fmt::{Display, Formatter, Result};

use crate::arith::point::Shortest;
use crate::{Geometry, Lines, Outline, Part, PartKind, Point, Region};

/// The items in parentheses, or `EMPTY`.
pub(crate) fn list<T>(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut Formatter<'_>, T) -> Result,
) -> Result {
    let mut any = false;
    for item in items {
        f.write_str(if any { ", " } else { "(" })?;
        write(f, item)?;
        any = true;
    }
    f.write_str(if any { ")" } else { "EMPTY" })
}

fn path(f: &mut Formatter<'_>, points: &[Point], heights: Option<&[f64]>) -> Result {
    list(f, points.iter().enumerate(), |f, (index, &point)| {
        vertex(f, point)?;
        heights.map_or(Ok(()), |heights| coordinate(f, heights[index]))
    })
}

/// x and y. `write!` would cost as much again as their digits.
pub(crate) fn vertex(f: &mut Formatter<'_>, point: Point) -> Result {
    Shortest(point.x).fmt(f)?;
    coordinate(f, point.y)
}

/// Any but a vertex's first.
fn coordinate(f: &mut Formatter<'_>, value: f64) -> Result {
    f.write_str(" ")?;
    Shortest(value).fmt(f)
}

/// A point or a line, which is one part, or a polygon with all its rings.
fn member(f: &mut Formatter<'_>, parts: &[Part<'_>]) -> Result {
    let part = |f: &mut Formatter<'_>, part: &Part<'_>| path(f, part.points(), part.heights());
    if parts[0].kind().is_ring() { list(f, parts, part) } else { part(f, &parts[0]) }
}

/// WKT of the narrowest type that fits. What came from an [`Outline`], a [`Region`], [`Lines`] or a
/// list of points is always a `MULTI…`.
impl Display for Geometry {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let tag = if self.has_z() { "Z " } else { "" };
        let name = |kind| match kind {
            PartKind::Point => "POINT",
            PartKind::Line => "LINESTRING",
            PartKind::Shell | PartKind::Hole => "POLYGON",
        };
        let named = |f: &mut Formatter<'_>, parts: &[Part<'_>]| {
            write!(f, "{} {tag}", name(parts[0].kind()))?;
            member(f, parts)
        };
        let parts: Vec<_> = self.parts().collect();
        let members = || parts.chunk_by(|_, next| next.kind() == PartKind::Hole);
        let shared = self.kinds.first().copied().or(self.multi);
        match shared.filter(|&kind| members().all(|parts| parts[0].kind() == kind)) {
            Some(_) if self.multi.is_none() && members().nth(1).is_none() => named(f, &parts),
            Some(kind) => {
                write!(f, "MULTI{} {tag}", name(kind))?;
                list(f, members(), member)
            }
            None => {
                write!(f, "GEOMETRYCOLLECTION {tag}")?;
                list(f, members(), named)
            }
        }
    }
}

/// WKT: a `MULTIPOLYGON` with closed rings.
impl Display for Outline {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str("MULTIPOLYGON ")?;
        list(f, self.polygons(), |f, polygon| {
            list(f, polygon.rings(), |f, ring| path(f, ring.closed, None))
        })
    }
}

/// WKT: a `MULTIPOLYGON` with closed rings.
impl Display for Region {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        Display::fmt(self.as_outline(), f)
    }
}

/// WKT: a `MULTILINESTRING`.
impl Display for Lines {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str("MULTILINESTRING ")?;
        list(f, self.iter(), |f, line| path(f, line, None))
    }
}

macro_rules! debug_as_wkt {
    ($($shape:ty),*) => {$(
        impl core::fmt::Debug for $shape {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(self, f)
            }
        }
    )*};
}

pub(crate) use debug_as_wkt;

debug_as_wkt!(Geometry, Lines, Outline, Region);
