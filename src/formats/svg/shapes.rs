//! The elements that draw, each as paths in the direction that SVG 2, chapter 10, gives it.

use alloc::vec::Vec;

use svgtypes::{Error, NumberListParser};

use super::attributes::{Element, attribute};
use super::path;
use crate::Result;
use crate::arith::vector3::{plus, times};
use crate::formats::sketch::{EllipticArc, Path, PathBuilder};

/// The paths of a shape, or nothing if `name` is not that of a shape.
pub(crate) fn draw(
    builder: &mut PathBuilder,
    name: &str,
    element: Element<'_>,
) -> Result<Option<Vec<Path>>> {
    let data = |name| attribute(element.node, name).filter(|&text| text != "none").unwrap_or("");
    let path = match name {
        "path" => return path::draw(builder, data("d")).map(Some),
        "polygon" | "polyline" => polyline(builder, data("points"), name == "polygon")?,
        "rect" => rectangle(builder, element)?,
        "circle" => ellipse(builder, element, [element.size("r")?.unwrap_or(0.0); 2])?,
        "ellipse" => ellipse(builder, element, radii(element)?)?,
        "line" => {
            builder.line_to(element.point("x1", "y1")?)?;
            builder.line_to(element.point("x2", "y2")?)?;
            builder.finish(false)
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
    Ok(builder.finish(closed))
}

/// Either radius stands in for the other.
fn radii(element: Element<'_>) -> Result<[f64; 2]> {
    let (rx, ry) = (element.size("rx")?, element.size("ry")?);
    Ok([rx.or(ry), ry.or(rx)].map(|radius| radius.unwrap_or(0.0)))
}

fn ellipse(
    builder: &mut PathBuilder,
    element: Element<'_>,
    [rx, ry]: [f64; 2],
) -> Result<Option<Path>> {
    if rx == 0.0 || ry == 0.0 {
        return Ok(None);
    }
    builder.lone_arc(&EllipticArc::whole(
        element.point("cx", "cy")?,
        [rx, 0.0, 0.0],
        [0.0, ry, 0.0],
    ))
}

fn rectangle(builder: &mut PathBuilder, element: Element<'_>) -> Result<Option<Path>> {
    let [width, height] =
        [element.size("width")?, element.size("height")?].map(|s| s.unwrap_or(0.0));
    if width == 0.0 || height == 0.0 {
        return Ok(None);
    }
    let [rx, ry] = radii(element)?;
    let (rx, ry) = (rx.min(width / 2.0), ry.min(height / 2.0));
    let (origin, u, v) = (element.point("x", "y")?, [rx, 0.0, 0.0], [0.0, ry, 0.0]);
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
        builder.arc_to(&EllipticArc { centre, u, v, start, sweep: 90.0 }, to)?;
    }
    Ok(builder.finish(true))
}
