//! Transforms: as an attribute (SVG 1.1, section 7.6), and in CSS, where they have units and an origin
//! (CSS Transforms 1 and 2).

use alloc::{format, vec::Vec};

use svgtypes::{Angle, AngleUnit, Length, TransformListToken, TransformOrigin};

use super::attributes::{Tag, unreadable};
use super::css::functions;
use crate::arith::vector3::AXES;
use crate::formats::source::unsupported;
use crate::ops::transform::sin_cos;
use crate::{Rect, Result, Transform};

/// An element's own transform. `own_box` gives the box around its shapes, which only some need.
pub(super) fn transform(
    tag: Tag<'_>,
    own_box: impl FnOnce() -> Result<Option<Rect>>,
) -> Result<Transform> {
    let style = tag.style;
    let single = ["translate", "rotate", "scale"]
        .into_iter()
        .filter_map(|name| Some((name, style.some(name)?)));
    if style.some("transform").is_none() && single.clone().next().is_none() {
        return Ok(Transform::default());
    }
    let (corner, size) = match style.get("transform-box").map(str::to_ascii_lowercase).as_deref() {
        Some("fill-box" | "content-box") => own_box()?
            .map_or(([0.0; 2], [0.0; 2]), |it| (it.min().into(), [it.width(), it.height()])),
        Some("stroke-box" | "border-box") => {
            return Err(unsupported("transform-box: stroke-box is not read"));
        }
        _ => ([0.0; 2], tag.viewport),
    };
    let tag = Tag { viewport: size, ..tag };

    let mut map = Transform::default();
    for (name, value) in single {
        map = map * function(tag, name, &Vec::from_iter(value.split_whitespace()))?;
    }
    match style.some("transform") {
        Some(list) if style.is_css("transform") => {
            let wrong = || unreadable("transform", list, "expected a list of functions");
            for (name, arguments) in functions(list).ok_or_else(wrong)? {
                map =
                    map * function(tag, &name, &Vec::from_iter(arguments.iter().map(|it| &**it)))?;
            }
        }
        Some(list) => map = map * attribute_list(list)?,
        None => {}
    }

    let mut origin = [corner[0], corner[1], 0.0];
    if let Some(text) = style.get("transform-origin") {
        let wrong = |_| unreadable("transform-origin", text, "expected a position");
        let TransformOrigin { x_offset, y_offset, .. } =
            text.to_ascii_lowercase().parse().map_err(wrong)?;
        origin[0] += tag.resolve("x", x_offset)?;
        origin[1] += tag.resolve("y", y_offset)?;
    }
    Ok(Transform::shift(origin) * map * Transform::shift(origin.map(|value| -value)))
}

fn matrix([a, b, c, d, e, f]: [f64; 6]) -> Transform {
    Transform::from_axes([[a, b, 0.0], [c, d, 0.0], AXES[2]], [e, f, 0.0])
}

fn skew([x, y]: [f64; 2]) -> Transform {
    let slope = |degrees| sin_cos(degrees).0 / sin_cos(degrees).1;
    matrix([1.0, slope(y), slope(x), 1.0, 0.0, 0.0])
}

fn attribute_list(text: &str) -> Result<Transform> {
    svgtypes::TransformListParser::from(text).try_fold(Transform::default(), |outer, token| {
        let inner = match token.map_err(|why| unreadable("transform", text, why))? {
            TransformListToken::Matrix { a, b, c, d, e, f } => matrix([a, b, c, d, e, f]),
            TransformListToken::Translate { tx, ty } => Transform::shift([tx, ty, 0.0]),
            TransformListToken::Scale { sx, sy } => Transform::stretch([sx, sy, 1.0]),
            TransformListToken::Rotate { angle } => Transform::turn(angle),
            TransformListToken::SkewX { angle } => skew([angle, 0.0]),
            TransformListToken::SkewY { angle } => skew([0.0, angle]),
        };
        Ok(outer * inner)
    })
}

/// One function of CSS. Browsers drop one whose length or angle has no unit, and editors do not, so
/// that is refused.
fn function(tag: Tag<'_>, name: &str, arguments: &[&str]) -> Result<Transform> {
    let wrong = |why| unreadable("transform", &format!("{name}({})", arguments.join(", ")), why);
    let with_unit = |text: &str| match text.parse::<f64>() {
        Ok(number) if number != 0.0 => Err(wrong("in CSS it needs a unit, such as px or deg")),
        _ => Ok(text.to_ascii_lowercase()),
    };
    let length = |axis, text| {
        tag.resolve(
            axis,
            with_unit(text)?.parse::<Length>().map_err(|_| wrong("expected a length"))?,
        )
    };
    let angle = |text| {
        let Angle { number, unit } =
            with_unit(text)?.parse().map_err(|_| wrong("expected an angle"))?;
        Ok::<_, crate::Error>(match unit {
            AngleUnit::Degrees => number,
            AngleUnit::Gradians => number * 360.0 / 400.0,
            AngleUnit::Radians => number.to_degrees(),
            AngleUnit::Turns => number * 360.0,
        })
    };
    let number = |text: &str| {
        let (digits, over) = text.strip_suffix('%').map_or((text, 1.0), |digits| (digits, 100.0));
        digits.parse::<f64>().map(|value| value / over).map_err(|_| wrong("expected a number"))
    };
    Ok(match (name, arguments) {
        ("matrix", [a, b, c, d, e, f]) => {
            matrix([number(a)?, number(b)?, number(c)?, number(d)?, number(e)?, number(f)?])
        }
        ("translate" | "translatex", [x]) => Transform::shift([length("x", x)?, 0.0, 0.0]),
        ("translatey", [y]) => Transform::shift([0.0, length("y", y)?, 0.0]),
        ("translate", [x, y]) | ("translate3d", [x, y, _]) => {
            Transform::shift([length("x", x)?, length("y", y)?, 0.0])
        }
        ("translatez", [_]) => Transform::default(),
        ("scale", [both]) => Transform::stretch([number(both)?, number(both)?, 1.0]),
        ("scale", [x, y]) | ("scale3d", [x, y, _]) => {
            Transform::stretch([number(x)?, number(y)?, 1.0])
        }
        ("scalex", [x]) => Transform::stretch([number(x)?, 1.0, 1.0]),
        ("scaley", [y]) => Transform::stretch([1.0, number(y)?, 1.0]),
        ("rotate" | "rotatez", [turn]) => Transform::turn(angle(turn)?),
        ("skew" | "skewx", [x]) => skew([angle(x)?, 0.0]),
        ("skewy", [y]) => skew([0.0, angle(y)?]),
        ("skew", [x, y]) => skew([angle(x)?, angle(y)?]),
        _ => return Err(wrong("it is no transform of the plane")),
    })
}
