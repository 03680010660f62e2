//! The elements that draw, each as strokes in the direction that SVG 2, chapter 10, gives it.

use svgtypes::{Error, NumberListParser};

use super::super::sketch::{Arc, Drawn, Pen, Stroke, Xyz};
use super::attributes::{Element, attribute};
use super::path;

/// The strokes of a shape, or nothing if `name` is not that of a shape.
pub fn draw(pen: &mut Pen, name: &str, element: Element<'_>) -> Drawn<Option<Vec<Stroke>>> {
    let data = |name| attribute(element.node, name).filter(|&text| text != "none").unwrap_or("");
    let stroke = match name {
        "path" => return path::draw(pen, data("d")).map(Some),
        "polygon" | "polyline" => polyline(pen, data("points"), name == "polygon")?,
        "rect" => rectangle(pen, element)?,
        "circle" => ellipse(pen, element, [element.size("r")?.unwrap_or(0.0); 2])?,
        "ellipse" => ellipse(pen, element, radii(element)?)?,
        "line" => {
            pen.line_to(element.point("x1", "y1")?)?;
            pen.line_to(element.point("x2", "y2")?)?;
            pen.lift(false)
        }
        _ => return Ok(None),
    };
    Ok(Some(Vec::from_iter(stroke)))
}

fn polyline(pen: &mut Pen, data: &str, closed: bool) -> Drawn<Option<Stroke>> {
    let unreadable = |error| path::unreadable_numbers("points", data, &error);
    let mut numbers = NumberListParser::from(data);
    while let Some(x) = numbers.next() {
        let y = numbers.next().unwrap_or(Err(Error::UnexpectedEndOfStream));
        pen.line_to(Xyz::flat(x.map_err(unreadable)?, y.map_err(unreadable)?))?;
    }
    Ok(pen.lift(closed))
}

/// Either radius stands in for the other.
fn radii(element: Element<'_>) -> Drawn<[f64; 2]> {
    let (rx, ry) = (element.size("rx")?, element.size("ry")?);
    Ok([rx.or(ry), ry.or(rx)].map(|radius| radius.unwrap_or(0.0)))
}

fn ellipse(pen: &mut Pen, element: Element<'_>, [rx, ry]: [f64; 2]) -> Drawn<Option<Stroke>> {
    if rx == 0.0 || ry == 0.0 {
        return Ok(None);
    }
    pen.lone_arc(&Arc::whole(element.point("cx", "cy")?, Xyz::X * rx, Xyz::Y * ry))
}

fn rectangle(pen: &mut Pen, element: Element<'_>) -> Drawn<Option<Stroke>> {
    let [width, height] =
        [element.size("width")?, element.size("height")?].map(|s| s.unwrap_or(0.0));
    if width == 0.0 || height == 0.0 {
        return Ok(None);
    }
    let [rx, ry] = radii(element)?;
    let (rx, ry) = (rx.min(width / 2.0), ry.min(height / 2.0));
    let (origin, u, v) = (element.point("x", "y")?, Xyz::X * rx, Xyz::Y * ry);
    let mut last = None;
    for (x, y, start) in [(0., 0., 180.), (1., 0., 270.), (1., 1., 0.), (0., 1., 90.)] {
        let corner = Xyz::flat(x * width, y * height);
        if rx == 0.0 || ry == 0.0 {
            pen.line_to(origin + corner)?;
            continue;
        }
        let (across, down) = (u * (1.0 - 2.0 * x), v * (1.0 - 2.0 * y));
        let (from, to) = if x == y { (down, across) } else { (across, down) };
        let [from, to, centre] = [from, to, across + down].map(|step| origin + (corner + step));
        // Where the corners take up a whole side, their arcs join.
        if last.replace(to) != Some(from) {
            pen.line_to(from)?;
        }
        pen.arc_to(&Arc { centre, u, v, start, sweep: 90.0 }, to)?;
    }
    Ok(pen.lift(true))
}
