//! The entities that are curves, each as one path. Group codes are those of Autodesk's reference.

use alloc::vec::Vec;
use std::f64::consts::TAU;

use super::records::{CLOSED, IN_SPACE, Record};
use super::spline;
use crate::arith::vector3::{AXES, Vector, cross, minus, times};
use crate::formats::sketch::{EllipticArc, Path, PathBuilder, direction, left};
use crate::{Result, Transform};

/// The flags of a polyline that is a mesh.
const MESH: i64 = 16 | 64;
/// The flag of a vertex that steers a smoothed polyline without lying on it.
const FRAME: i64 = 16;

/// How near to a whole turn, in degrees, a sweep counts as one. 2π to four decimals is 0.001° off.
const WHOLE_TURN_SLACK: f64 = 0.01;

pub(crate) enum Shape {
    Drawn(Option<Path>),
    Unknown,
}

/// Draws an entity: a record, and the vertices that follow it.
pub(crate) fn draw(
    builder: &mut PathBuilder,
    entity: &[Record<'_>],
    placement: Transform,
) -> Result<Shape> {
    let head = entity[0];
    let kind = head.name(0);
    let flags = if kind.ends_with("POLYLINE") { head.integer(70)? } else { 0 };
    let is_flat = matches!(kind.as_str(), "CIRCLE" | "ARC" | "LWPOLYLINE" | "POLYLINE");
    let has_own_axes = is_flat && flags & IN_SPACE == 0;
    builder.placement = if has_own_axes { placement * object_axes(head)? } else { placement };

    let drawn = match kind.as_str() {
        "POINT" => polyline(builder, &[(head.point(10)?, 0.0)], false),
        "LINE" => polyline(builder, &[(head.point(10)?, 0.0), (head.point(11)?, 0.0)], false),
        "LWPOLYLINE" => {
            let vertices = vertices(head.items(10), Some(head.number_or(38, 0.0)?))?;
            polyline(builder, &vertices, flags & CLOSED != 0)
        }
        "POLYLINE" if flags & MESH == 0 => {
            let elevation = has_own_axes.then_some(head.number_or(30, 0.0)?);
            polyline(
                builder,
                &vertices(entity[1..].iter().copied(), elevation)?,
                flags & CLOSED != 0,
            )
        }
        "CIRCLE" => builder.lone_arc(&circle(head)?),
        "ARC" => part(builder, circle(head)?, head.number(50)?, head.number(51)?),
        "ELLIPSE" => {
            let major = head.point(11)?;
            let minor = times(cross(normal(head)?, major), head.number(40)?);
            let [start, end] = [head.number_or(41, 0.0)?, head.number_or(42, TAU)?];
            let end = if end == start { start + TAU } else { end };
            part(
                builder,
                EllipticArc::whole(head.point(10)?, major, minor),
                start.to_degrees(),
                end.to_degrees(),
            )
        }
        "SPLINE" => return spline::draw(builder, head).map(Shape::Drawn),
        _ => return Ok(Shape::Unknown),
    };
    drawn.map(Shape::Drawn).map_err(|error| head.blame(error))
}

/// The extrusion direction. Some programs write zero for the default.
fn normal(entity: Record<'_>) -> Result<Vector> {
    let normal = entity.point_or(210, AXES[2])?;
    Ok(if normal == [0.0; 3] { AXES[2] } else { direction(normal) })
}

/// The axes that a flat entity is drawn in, by the reference's "arbitrary axis algorithm". Those of
/// a mirrored entity, whose normal is -z, have x reversed.
pub(crate) fn object_axes(entity: Record<'_>) -> Result<Transform> {
    let z = normal(entity)?;
    let is_near_z = z[0].abs() < 1.0 / 64.0 && z[1].abs() < 1.0 / 64.0;
    let x = direction(cross(AXES[if is_near_z { 1 } else { 2 }], z));
    Ok(Transform::from_axes([x, cross(z, x), z], [0.0; 3]))
}

fn circle(entity: Record<'_>) -> Result<EllipticArc> {
    let radius = entity.number(40)?.abs();
    Ok(EllipticArc::whole(entity.point(10)?, [radius, 0.0, 0.0], [0.0, radius, 0.0]))
}

/// The part of a whole ellipse that runs counter-clockwise from one angle to another.
fn part(
    builder: &mut PathBuilder,
    whole: EllipticArc,
    start: f64,
    end: f64,
) -> Result<Option<Path>> {
    let is_whole = ((end - start).abs() - 360.0).abs() < WHOLE_TURN_SLACK;
    let sweep = if is_whole { 360.0 } else { (end - start).rem_euclid(360.0) };
    if sweep == 0.0 { Ok(None) } else { builder.lone_arc(&EllipticArc { start, sweep, ..whole }) }
}

/// Each vertex with the bulge of the edge that leaves it. A flat polyline has an elevation.
fn vertices<'a>(
    records: impl Iterator<Item = Record<'a>>,
    elevation: Option<f64>,
) -> Result<Vec<(Vector, f64)>> {
    let mut vertices = Vec::new();
    for record in records {
        if record.tags[0].code != 0 || record.integer(70)? & FRAME == 0 {
            let [x, y, z] = record.point(10)?;
            vertices.push(([x, y, elevation.unwrap_or(z)], record.number_or(42, 0.0)?));
        }
    }
    Ok(vertices)
}

fn polyline(
    builder: &mut PathBuilder,
    vertices: &[(Vector, f64)],
    closed: bool,
) -> Result<Option<Path>> {
    let (Some(&first), Some(&last)) = (vertices.first(), vertices.last()) else { return Ok(None) };
    builder.line_to(first.0)?;
    for pair in vertices.windows(2) {
        edge(builder, pair[0], pair[1].0)?;
    }
    if closed && last.0 != first.0 {
        edge(builder, last, first.0)?;
    }
    Ok(builder.finish(closed))
}

/// A bulge is the tangent of a quarter of the angle that the edge turns through, to the left.
fn edge(builder: &mut PathBuilder, (start, bulge): (Vector, f64), end: Vector) -> Result<()> {
    // A bulge below an ulp moves the edge's middle by less than an ulp of its length.
    if bulge.abs() < f64::EPSILON || start == end {
        return builder.line_to(end);
    }
    let half_chord = times(minus(end, start), 0.5);
    let u = minus(times(left(half_chord), (bulge - 1.0 / bulge) / 2.0), half_chord);
    let sweep = 4.0 * libm::atan(bulge).to_degrees();
    builder.arc_to(&EllipticArc { centre: minus(start, u), u, v: left(u), start: 0.0, sweep }, end)
}
