//! A group for each feature and a path for each point, line and polygon, with the coordinates as they
//! are, under a mirror.

use alloc::{format, string::String, vec::Vec};
use std::collections::HashSet;
use std::f64::consts::TAU;
use std::io::{self, Write};

use super::state::LINETYPE;
use super::xml::{INKSCAPE, escaped};
use crate::formats::drawing::Drawing;
use crate::formats::feature::{Feature, Labels};
use crate::formats::sketch::{Colour, Element, Paint, Path, Style, bounds_of};
use crate::{Curve, Fill};

/// The room around the drawing, as a share of its longer side.
const MARGIN: f64 = 1.0 / 32.0;
/// The widest arc of one command, a third of a turn but for rounding. The ends and the radius of a half
/// circle would fix its centre badly.
const WIDEST_ARC: f64 = TAU / 3.0 * (1.0 + 8.0 * f64::EPSILON);

pub(crate) fn write(drawing: &Drawing, out: &mut impl Write) -> io::Result<()> {
    let all = Vec::from_iter(drawing.features.iter().map(Feature::to_elements));
    let bounds = bounds_of(all.iter().flatten().flat_map(|element| &element.paths));
    let [low, high]: [[f64; 2]; 2] =
        bounds.map_or([[0.0; 2]; 2], |all| [all.min.into(), all.max.into()]);
    let side = (high[0] - low[0]).max(high[1] - low[1]);
    let margin = if side > 0.0 { side * MARGIN } else { 1.0 };
    let finite = |value: f64| value.clamp(f64::MIN, f64::MAX);
    // A page stays as it was, and grows only on the sides where the drawing leaves it.
    let ([low, high], room) = match drawing.header.page {
        Some(page) => {
            let page = bounds.map_or(page, |all| all.joined(page));
            ([page.min.into(), page.max.into()], 0.0)
        }
        None => ([low, high], margin),
    };
    let [x, y] = [low[0] - room, -high[1] - room].map(|value| finite(value + 0.0));
    let [width, height] = [0, 1].map(|axis| finite(high[axis] - low[axis] + 2.0 * room));

    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg""#)?;
    if drawing.features.iter().any(|feature| feature.layer().is_some()) {
        write!(out, r#" xmlns:inkscape="{INKSCAPE}""#)?;
    }
    if let Some(unit) = drawing.unit() {
        write!(
            out,
            r#" width="{:?}mm" height="{:?}mm""#,
            finite(width * unit),
            finite(height * unit)
        )?;
    }
    writeln!(out, r#" viewBox="{x:?} {y:?} {width:?} {height:?}">"#)?;
    let (stroke_width, mut ids) = (finite(margin / 16.0), HashSet::new());
    for (feature, elements) in drawing.features.iter().zip(&all) {
        // What has no colours of its own is blue with a black edge.
        let is_plain = elements.iter().any(|element| element.style.colour().is_none());
        let paint =
            if is_plain { r##"fill="#4c8bd6" fill-opacity="0.4""## } else { r#"fill="none""# };
        // SVG has no layer that shows and is not plotted, and a cutter must not follow one.
        let display = if feature.labels.is_unplotted { r#" display="none""# } else { "" };
        writeln!(
            out,
            r##"<g{}{display} transform="scale(1 -1)" {paint} fill-rule="evenodd" stroke="#000" stroke-width="{stroke_width:?}" stroke-linecap="round" stroke-linejoin="round">"##,
            names(&feature.labels, &mut ids)
        )?;
        elements.iter().try_for_each(|element| write_element(element, out))?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</svg>")
}

/// The attributes that name a group. An id may stand only once in a file.
fn names(labels: &Labels, ids: &mut HashSet<String>) -> String {
    let id = labels.id_text().or(labels.layer.clone()).filter(|id| ids.insert(id.clone()));
    let id = id.map(|id| format!(r#" id="{}""#, escaped(&id)));
    let layer = |name: &String| {
        format!(r#" inkscape:groupmode="layer" inkscape:label="{}""#, escaped(name))
    };
    id.into_iter().chain(labels.layer.as_ref().map(layer)).collect()
}

fn write_element(element: &Element, out: &mut impl Write) -> io::Result<()> {
    match element.paint {
        Paint::Polygon | Paint::Filled(Fill::EvenOdd) => write!(out, "<path")?,
        Paint::Filled(_) => write!(out, r#"<path fill-rule="nonzero""#)?,
        _ => write!(out, r#"<path fill="none""#)?,
    }
    write_style(&element.style, element.fill().is_some(), out)?;
    write!(out, r#" d=""#)?;
    element.paths.iter().try_for_each(|path| write_path(path, out))?;
    writeln!(out, r#""/>"#)
}

fn write_style(style: &Style, is_filled: bool, out: &mut impl Write) -> io::Result<()> {
    let opacity = |colour: Colour| (f64::from(colour.alpha) / 0.255).round() / 1000.0;
    if let Some(fill) = style.fill.filter(|_| is_filled) {
        write!(out, r#" fill="{}" fill-opacity="{}""#, fill.hex(), opacity(fill))?;
    }
    match style.stroke {
        Some(stroke) if stroke.alpha == u8::MAX => write!(out, r#" stroke="{}""#, stroke.hex())?,
        Some(stroke) => {
            write!(out, r#" stroke="{}" stroke-opacity="{}""#, stroke.hex(), opacity(stroke))?
        }
        None if is_filled && style.fill.is_some() => write!(out, r#" stroke="none""#)?,
        None => {}
    }
    style.width.map_or(Ok(()), |width| write!(out, r#" stroke-width="{width:?}""#))?;
    let Some(linetype) = &style.linetype else { return Ok(()) };
    if !linetype.name.is_empty() {
        write!(out, r#" {LINETYPE}="{}""#, escaped(&linetype.name))?;
    }
    // Dashes and gaps take turns, and a dash comes first.
    let mut lengths = Vec::new();
    for length in &linetype.dashes {
        lengths.extend(
            (length.is_sign_negative() == lengths.len().is_multiple_of(2)).then(|| "0".into()),
        );
        lengths.push(format!("{:?}", length.abs()));
    }
    lengths.extend((lengths.len() % 2 == 1).then(|| "0".into()));
    if lengths.is_empty() {
        Ok(())
    } else {
        write!(out, r#" stroke-dasharray="{}""#, lengths.join(" "))
    }
}

fn write_path(path: &Path, out: &mut impl Write) -> io::Result<()> {
    write!(out, "M{:?} {:?}", path.points[0][0], path.points[0][1])?;
    for (edge, curve) in path.curves().enumerate() {
        match curve {
            Curve::Arc(arc) => {
                let (radius, sweep) = (arc.radius(), u8::from(arc.sweep() > 0.0));
                for end in
                    arc.pieces((arc.sweep().abs() / WIDEST_ARC).ceil() as usize).map(|it| it.end())
                {
                    write!(out, "A{radius:?} {radius:?} 0 0 {sweep} {:?} {:?}", end.x, end.y)?;
                }
            }
            Curve::Line(_) if path.closed && edge + 2 == path.points.len() => {}
            Curve::Line([_, end]) => write!(out, "L{:?} {:?}", end.x, end.y)?,
        }
    }
    // A closed subpath of one point shows as a dot.
    write!(out, "{}", if path.closed || path.is_point() { "Z" } else { "" })
}
