//! The elements that draw, each as paths in the direction that SVG 2, chapter 10, gives it.

use alloc::vec::Vec;

use svgtypes::{Error, NumberListParser};

use super::attributes::Tag;
use super::path;
use crate::Result;
use crate::arith::vector3::{plus, times};
use crate::formats::sketch::{EllipticArc, Path, PathBuilder};

/// The bulge of a quarter circle, tan 22.5°.
const QUARTER_BULGE: f64 = 0.414_213_562_373_095_03;

/// The paths of a shape, or nothing if `name` is not that of a shape.
pub(crate) fn draw(
    builder: &mut PathBuilder,
    name: &str,
    tag: Tag<'_>,
) -> Result<Option<Vec<Path>>> {
    let data = |name| tag.value(name).filter(|&text| text != "none").unwrap_or("");
    let path = match name {
        "path" => {
            // In CSS the data stands in a string: path("M0 0 …").
            let data = data("d")
                .split(['"', '\''])
                .nth(1)
                .filter(|_| tag.style.is_css("d"))
                .unwrap_or(data("d"));
            return path::draw(builder, data).map(Some);
        }
        "polygon" | "polyline" => polyline(builder, data("points"), name == "polygon")?,
        "rect" => rectangle(builder, tag)?,
        "circle" => ellipse(builder, tag, [tag.size("r")?.unwrap_or(0.0); 2])?,
        "ellipse" => ellipse(builder, tag, radii(tag)?)?,
        "line" => {
            builder.line_to(tag.point("x1", "y1")?)?;
            builder.line_to(tag.point("x2", "y2")?)?;
            builder.finish(false)?
        }
        _ => return Ok(None),
    };
    Ok(Some(Vec::from_iter(path)))
}

fn polyline(builder: &mut PathBuilder, data: &str, closed: bool) -> Result<Option<Path>> {
    let unreadable = |error| path::unreadable_numbers("points", data, &error);
    let mut numbers = NumberListParser::from(data);
    while let Some(x) = numbers.next() {
        let y = numbers.next().unwrap_or(Err(Error::UnexpectedEndOfStream));
        builder.line_to([x.map_err(unreadable)?, y.map_err(unreadable)?, 0.0])?;
    }
    builder.finish(closed)
}

/// The rectangle of this size at the origin.
pub(crate) fn frame(builder: &mut PathBuilder, [width, height]: [f64; 2]) -> Result<Option<Path>> {
    let corners = [[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]];
    corners.into_iter().try_for_each(|[x, y]| builder.line_to([x, y, 0.0]))?;
    builder.finish(true)
}

/// Either radius stands in for the other.
fn radii(tag: Tag<'_>) -> Result<[f64; 2]> {
    let (rx, ry) = (tag.size("rx")?, tag.size("ry")?);
    Ok([rx.or(ry), ry.or(rx)].map(|radius| radius.unwrap_or(0.0)))
}

fn ellipse(builder: &mut PathBuilder, tag: Tag<'_>, [rx, ry]: [f64; 2]) -> Result<Option<Path>> {
    if rx == 0.0 || ry == 0.0 {
        return Ok(None);
    }
    builder.lone_arc(&EllipticArc::whole(tag.point("cx", "cy")?, [rx, 0.0, 0.0], [0.0, ry, 0.0]))
}

fn rectangle(builder: &mut PathBuilder, tag: Tag<'_>) -> Result<Option<Path>> {
    let [width, height] = [tag.size("width")?, tag.size("height")?].map(|s| s.unwrap_or(0.0));
    if width == 0.0 || height == 0.0 {
        return Ok(None);
    }
    let [rx, ry] = radii(tag)?;
    let (rx, ry) = (rx.min(width / 2.0), ry.min(height / 2.0));
    let (origin, u, v) = (tag.point("x", "y")?, [rx, 0.0, 0.0], [0.0, ry, 0.0]);
    let mut last = None;
    for (x, y, start) in [(0., 0., 180.), (1., 0., 270.), (1., 1., 0.), (0., 1., 90.)] {
        let corner = [x * width, y * height, 0.0];
        if rx == 0.0 || ry == 0.0 {
            builder.line_to(plus(origin, corner))?;
            continue;
        }
        let (across, down) = (times(u, 1.0 - 2.0 * x), times(v, 1.0 - 2.0 * y));
        let (from, to) = if x == y { (down, across) } else { (across, down) };
        let [from, to, centre] =
            [from, to, plus(across, down)].map(|step| plus(origin, plus(corner, step)));
        // Where the corners take up a whole side, their arcs join.
        if last.replace(to) != Some(from) {
            builder.line_to(from)?;
        }
        builder.arc_to(&EllipticArc { centre, u, v, start, sweep: 90.0 }, QUARTER_BULGE, to)?;
    }
    builder.finish(true)
}
