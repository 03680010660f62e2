//! The entities that are curves, each as one stroke. Group codes are those of Autodesk's reference.

use std::f64::consts::TAU;

use super::super::sketch::{Affine, Arc, Drawn, Pen, Stroke, Xyz};
use super::records::Record;
use super::spline;
use crate::failure::Outcome;

/// Flags of a polyline; the first is also a spline's.
pub const CLOSED: i64 = 1;
pub const IN_SPACE: i64 = 8;
const MESH: i64 = 16 | 64;
/// The flag of a vertex that steers a smoothed polyline without lying on it.
const FRAME: i64 = 16;

/// How near to a whole turn, in degrees, a sweep counts as one. 2π to four decimals is 0.001° off.
const WHOLE_TURN_SLACK: f64 = 0.01;

pub enum Shape {
    Drawn(Option<Stroke>),
    Unknown,
}

/// Draws an entity: a record, and the vertices that follow it.
pub fn draw(pen: &mut Pen, entity: &[Record<'_>], placement: Affine) -> Outcome<Shape> {
    let head = entity[0];
    let kind = head.name(0);
    let flags = if kind.ends_with("POLYLINE") { head.integer(70)? } else { 0 };
    let is_flat = matches!(kind.as_str(), "CIRCLE" | "ARC" | "LWPOLYLINE" | "POLYLINE");
    let has_own_axes = is_flat && flags & IN_SPACE == 0;
    pen.placement = if has_own_axes { placement * object_axes(head)? } else { placement };

    let drawn = match kind.as_str() {
        "POINT" => polyline(pen, &[(head.point(10)?, 0.0)], false),
        "LINE" => polyline(pen, &[(head.point(10)?, 0.0), (head.point(11)?, 0.0)], false),
        "LWPOLYLINE" => {
            let vertices = vertices(head.items(10), Some(head.number_or(38, 0.0)?))?;
            polyline(pen, &vertices, flags & CLOSED != 0)
        }
        "POLYLINE" if flags & MESH == 0 => {
            let elevation = has_own_axes.then_some(head.number_or(30, 0.0)?);
            polyline(pen, &vertices(entity[1..].iter().copied(), elevation)?, flags & CLOSED != 0)
        }
        "CIRCLE" => pen.lone_arc(&circle(head)?),
        "ARC" => part(pen, circle(head)?, head.number(50)?, head.number(51)?),
        "ELLIPSE" => {
            let major = head.point(11)?;
            let minor = normal(head)?.cross(major) * head.number(40)?;
            let [start, end] = [head.number_or(41, 0.0)?, head.number_or(42, TAU)?];
            let end = if end == start { start + TAU } else { end };
            part(
                pen,
                Arc::whole(head.point(10)?, major, minor),
                start.to_degrees(),
                end.to_degrees(),
            )
        }
        "SPLINE" => return spline::draw(pen, head).map(Shape::Drawn),
        _ => return Ok(Shape::Unknown),
    };
    drawn.map(Shape::Drawn).map_err(|cause| head.fail(cause))
}

/// The extrusion direction. Some programs write zero for the default.
fn normal(entity: Record<'_>) -> Outcome<Xyz> {
    let normal = entity.point_or(210, Xyz::Z)?;
    Ok(if normal == Xyz::default() { Xyz::Z } else { normal.direction() })
}

/// The axes that a flat entity is drawn in, by the reference's "arbitrary axis algorithm". Those of
/// a mirrored entity, whose normal is -z, have x reversed.
pub fn object_axes(entity: Record<'_>) -> Outcome<Affine> {
    let z = normal(entity)?;
    let is_near_z = z.0[0].abs() < 1.0 / 64.0 && z.0[1].abs() < 1.0 / 64.0;
    let x = if is_near_z { Xyz::Y } else { Xyz::Z }.cross(z).direction();
    Ok(Affine::linear([x, z.cross(x), z]))
}

fn circle(entity: Record<'_>) -> Outcome<Arc> {
    let radius = entity.number(40)?.abs();
    Ok(Arc::whole(entity.point(10)?, Xyz::X * radius, Xyz::Y * radius))
}

/// The part of a whole ellipse that runs counter-clockwise from one angle to another.
fn part(pen: &mut Pen, whole: Arc, start: f64, end: f64) -> Drawn<Option<Stroke>> {
    let is_whole = ((end - start).abs() - 360.0).abs() < WHOLE_TURN_SLACK;
    let sweep = if is_whole { 360.0 } else { (end - start).rem_euclid(360.0) };
    if sweep == 0.0 { Ok(None) } else { pen.lone_arc(&Arc { start, sweep, ..whole }) }
}

/// Each vertex with the bulge of the edge that leaves it. A flat polyline has an elevation.
fn vertices<'a>(
    records: impl Iterator<Item = Record<'a>>,
    elevation: Option<f64>,
) -> Outcome<Vec<(Xyz, f64)>> {
    let mut vertices = Vec::new();
    for record in records {
        if record.tags[0].code != 0 || record.integer(70)? & FRAME == 0 {
            let Xyz([x, y, z]) = record.point(10)?;
            vertices.push((Xyz([x, y, elevation.unwrap_or(z)]), record.number_or(42, 0.0)?));
        }
    }
    Ok(vertices)
}

fn polyline(pen: &mut Pen, vertices: &[(Xyz, f64)], closed: bool) -> Drawn<Option<Stroke>> {
    let (Some(&first), Some(&last)) = (vertices.first(), vertices.last()) else { return Ok(None) };
    pen.line_to(first.0)?;
    for pair in vertices.windows(2) {
        edge(pen, pair[0], pair[1].0)?;
    }
    if closed && last.0 != first.0 {
        edge(pen, last, first.0)?;
    }
    Ok(pen.lift(closed))
}

/// A bulge is the tangent of a quarter of the angle that the edge turns through, to the left.
fn edge(pen: &mut Pen, (start, bulge): (Xyz, f64), end: Xyz) -> Drawn {
    // A bulge below an ulp moves the edge's middle by less than an ulp of its length.
    if bulge.abs() < f64::EPSILON || start == end {
        return pen.line_to(end);
    }
    let half_chord = (end - start) * 0.5;
    let u = half_chord.left() * ((bulge - 1.0 / bulge) / 2.0) - half_chord;
    let sweep = 4.0 * libm::atan(bulge).to_degrees();
    pen.arc_to(&Arc { centre: start - u, u, v: u.left(), start: 0.0, sweep }, end)
}
