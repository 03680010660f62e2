//! Conversions to and from geo-types. No coordinate changes, but that -0 becomes 0.
//!
//! Polygons come in as an [`Outline`], since geo-types promises no validity. The caller then chooses
//! between [`Region::new`] and [`Region::fill`]; a conversion straight to a region is the first.

use core::iter::once;

use geo_types::{Coord, LineString, MultiLineString, MultiPolygon};

use crate::{Error, Lines, Outline, Point, Polygon, Region, Result};

impl From<Point> for Coord {
    fn from(point: Point) -> Self {
        Self { x: point.x, y: point.y }
    }
}

impl From<Point> for geo_types::Point {
    fn from(point: Point) -> Self {
        Self(point.into())
    }
}

/// Fails as [`Point::new`] does.
impl TryFrom<Coord> for Point {
    type Error = Error;

    fn try_from(Coord { x, y }: Coord) -> Result<Self> {
        Self::new(x, y)
    }
}

/// Fails as [`Point::new`] does.
impl TryFrom<geo_types::Point> for Point {
    type Error = Error;

    fn try_from(point: geo_types::Point) -> Result<Self> {
        point.0.try_into()
    }
}

fn line_string(points: &[Point]) -> LineString {
    points.iter().copied().collect()
}

impl From<&Lines> for MultiLineString {
    fn from(lines: &Lines) -> Self {
        lines.iter().map(line_string).collect()
    }
}

/// Fails as [`Lines::push`] does.
impl TryFrom<&LineString> for Lines {
    type Error = Error;

    fn try_from(line: &LineString) -> Result<Self> {
        lines([line])
    }
}

/// Fails as [`Lines::push`] does.
impl TryFrom<&MultiLineString> for Lines {
    type Error = Error;

    fn try_from(all: &MultiLineString) -> Result<Self> {
        lines(all)
    }
}

fn lines<'a>(all: impl IntoIterator<Item = &'a LineString>) -> Result<Lines> {
    let mut lines = Lines::new();
    all.into_iter().try_for_each(|line| lines.push(line.coords().copied()))?;
    Ok(lines)
}

impl From<Polygon<'_>> for geo_types::Polygon {
    fn from(polygon: Polygon<'_>) -> Self {
        let holes = polygon.holes().map(|hole| line_string(hole.closed));
        Self::new(line_string(polygon.shell().closed), holes.collect())
    }
}

impl From<&Outline> for MultiPolygon {
    fn from(outline: &Outline) -> Self {
        outline.polygons().collect()
    }
}

/// ```
/// # use exactgon::{Outline, Region};
/// use geo_types::{MultiPolygon, polygon};
///
/// let theirs = polygon![(x: 0.0, y: 0.0), (x: 4.0, y: 0.0), (x: 0.0, y: 3.0)];
/// let ours = Region::new(&Outline::try_from(&theirs)?)?;
/// assert_eq!(MultiPolygon::from(&ours), theirs.into());
/// # Ok::<(), exactgon::Error>(())
/// ```
impl From<&Region> for MultiPolygon {
    fn from(region: &Region) -> Self {
        region.as_outline().into()
    }
}

/// Fails as [`Outline::push_polygon`] does.
impl TryFrom<&geo_types::Polygon> for Outline {
    type Error = Error;

    fn try_from(polygon: &geo_types::Polygon) -> Result<Self> {
        outline([polygon])
    }
}

/// Fails as [`Outline::push_polygon`] does.
impl TryFrom<&MultiPolygon> for Outline {
    type Error = Error;

    fn try_from(polygons: &MultiPolygon) -> Result<Self> {
        outline(polygons)
    }
}

/// Fails as [`Outline::push_polygon`] and [`Region::new`] do.
impl TryFrom<&geo_types::Polygon> for Region {
    type Error = Error;

    fn try_from(polygon: &geo_types::Polygon) -> Result<Self> {
        Self::new(&outline([polygon])?)
    }
}

/// Fails as [`Outline::push_polygon`] and [`Region::new`] do.
impl TryFrom<&MultiPolygon> for Region {
    type Error = Error;

    fn try_from(polygons: &MultiPolygon) -> Result<Self> {
        Self::new(&outline(polygons)?)
    }
}

fn outline<'a>(polygons: impl IntoIterator<Item = &'a geo_types::Polygon>) -> Result<Outline> {
    let mut outline = Outline::new();
    for polygon in polygons {
        let rings = once(polygon.exterior()).chain(polygon.interiors());
        outline.push_polygon(rings.map(|ring| ring.coords().copied()))?;
    }
    Ok(outline)
}
