//! A path for each point, line and polygon, with the coordinates as they are, under a mirror.

use std::io::{self, Write};

use crate::{Geometry, PartKind, Rect};

use crate::formats::members::{corners, members};

/// The room around the drawing, as a share of its longer side.
const MARGIN: f64 = 1.0 / 32.0;

pub(crate) fn write(all: &[Geometry], unit: Option<f64>, out: &mut impl Write) -> io::Result<()> {
    let boxes = all.iter().filter_map(|geometry| Rect::around(geometry.points()));
    let bounds = boxes.reduce(|all, one| all.including(one.min).including(one.max));
    let [low, high]: [[f64; 2]; 2] =
        bounds.map_or([[0.0; 2]; 2], |all| [all.min.into(), all.max.into()]);
    let side = (high[0] - low[0]).max(high[1] - low[1]);
    let margin = if side > 0.0 { side * MARGIN } else { 1.0 };
    let finite = |value: f64| value.clamp(f64::MIN, f64::MAX);
    let [x, y] = [low[0] - margin, -high[1] - margin].map(finite);
    let [width, height] = [0, 1].map(|axis| finite(high[axis] - low[axis] + 2.0 * margin));

    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg""#)?;
    if let Some(unit) = unit {
        write!(
            out,
            r#" width="{:?}mm" height="{:?}mm""#,
            finite(width * unit),
            finite(height * unit)
        )?;
    }
    writeln!(out, r#" viewBox="{x:?} {y:?} {width:?} {height:?}">"#)?;
    for geometry in all {
        writeln!(
            out,
            r##"<g transform="scale(1 -1)" fill="#4c8bd6" fill-opacity="0.4" fill-rule="evenodd" stroke="#000" stroke-width="{:?}" stroke-linecap="round" stroke-linejoin="round">"##,
            finite(margin / 16.0)
        )?;
        for member in members(geometry) {
            let fill = if member[0].kind() == PartKind::Shell { "" } else { r#" fill="none""# };
            write!(out, r#"<path{fill} d=""#)?;
            for (points, is_ring) in member.into_iter().map(corners) {
                for (index, point) in points.iter().enumerate() {
                    let command = if index == 0 { 'M' } else { 'L' };
                    write!(out, "{command}{:?} {:?}", point.x(), point.y())?;
                }
                // A closed subpath of one point shows as a dot.
                write!(out, "{}", if is_ring || points.len() == 1 { "Z" } else { "" })?;
            }
            writeln!(out, r#""/>"#)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}
