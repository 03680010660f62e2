//! The values of attributes: lengths, transforms and view boxes (SVG 1.1, chapter 7).

use alloc::format;

use roxmltree::Node;
use svgtypes::{Align, AspectRatio, Length, LengthUnit, TransformListToken, ViewBox};

use crate::arith::vector3::{AXES, Vector};
use crate::formats::source::{DECIMAL_COMMA, malformed, quoted};
use crate::ops::transform::sin_cos;
use crate::{Error, Result, Transform};

/// An element, and the size of the viewport that its percentages refer to.
#[derive(Clone, Copy)]
pub(crate) struct Element<'a> {
    pub(crate) node: Node<'a, 'a>,
    pub(crate) viewport: [f64; 2],
}

/// The value of an attribute in any letter case. Of those with a prefix only `xlink:href` counts.
pub(crate) fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let mut named = node.attributes().filter(|found| found.name().eq_ignore_ascii_case(name));
    Some(named.find(|found| found.namespace().is_none() || name == "href")?.value().trim())
}

pub(crate) fn unreadable(name: &str, value: &str, why: impl std::fmt::Display) -> Error {
    malformed(format!("cannot read {name}={}: {why}", quoted(value)))
}

impl Element<'_> {
    /// A length in user units, if it is given.
    pub(crate) fn length(self, name: &str) -> Result<Option<f64>> {
        let Some(text) = attribute(self.node, name).filter(|&text| text != "auto") else {
            return Ok(None);
        };
        let length: Length = text.to_ascii_lowercase().parse().map_err(|_| {
            let why = if text.contains(',') { DECIMAL_COMMA } else { "expected a finite length" };
            unreadable(name, text, why)
        })?;
        let [width, height] = self.viewport;
        let (times, over) = match (length.unit, name) {
            (LengthUnit::None | LengthUnit::Px, _) => (1.0, 1.0),
            (LengthUnit::Percent, "r") => (libm::hypot(width, height), 100.0 * 2_f64.sqrt()),
            (LengthUnit::Percent, _) if name == "width" || name.contains('x') => (width, 100.0),
            (LengthUnit::Percent, _) => (height, 100.0),
            (unit, _) => {
                (96.0, per_inch(unit).ok_or_else(|| unreadable(name, text, "it needs a font"))?)
            }
        };
        if times.is_nan() {
            return Err(unreadable(name, text, "the <svg> has no viewBox and no size"));
        }
        Ok(Some(length.number * times / over))
    }

    /// A length that may not be negative.
    pub(crate) fn size(self, name: &str) -> Result<Option<f64>> {
        match self.length(name)? {
            Some(size) if size < 0.0 => Err(malformed(format!("{name} is negative"))),
            size => Ok(size),
        }
    }

    pub(crate) fn point(self, x: &str, y: &str) -> Result<Vector> {
        Ok([self.length(x)?.unwrap_or(0.0), self.length(y)?.unwrap_or(0.0), 0.0])
    }

    pub(crate) fn view_box(self) -> Result<Option<ViewBox>> {
        let parse = |text: &str| text.parse().map_err(|why| unreadable("viewBox", text, why));
        attribute(self.node, "viewBox").map(parse).transpose()
    }

    /// The map that fits `view` into a viewport of this size.
    pub(crate) fn fit(self, view: ViewBox, [width, height]: [f64; 2]) -> Result<Transform> {
        const NAME: &str = "preserveAspectRatio";
        let text = attribute(self.node, NAME).unwrap_or("xMidYMid");
        let aspect: AspectRatio = text.parse().map_err(|why| unreadable(NAME, text, why))?;
        let (mut x, mut y) = (width / view.w, height / view.h);
        if aspect.align != Align::None {
            x = if aspect.slice { x.max(y) } else { x.min(y) };
            y = x;
        }
        let share = |middle, end| match (text.contains(middle), text.contains(end)) {
            (true, _) => 0.5,
            (_, is_end) => f64::from(is_end),
        };
        let corner = [
            (width - view.w * x) * share("xMid", "xMax") - view.x * x,
            (height - view.h * y) * share("YMid", "YMax") - view.y * y,
            0.0,
        ];
        Ok(Transform::shift(corner) * Transform::stretch([x, y, 1.0]))
    }

    /// The millimetres in a user unit, if a root element gives its size on paper.
    pub(crate) fn unit(self, view: ViewBox) -> Option<f64> {
        let along = |name, units: f64| {
            let length: Length = attribute(self.node, name)?.parse().ok()?;
            Some(length.number * 25.4 / per_inch(length.unit)? / units)
        };
        let unit = [along("width", view.w), along("height", view.h)].into_iter().flatten();
        // Sizes are written with few digits, and 0.9999999 mm means 1.
        let rounded = format!("{:.5e}", unit.reduce(f64::min)?).parse().ok();
        rounded.filter(|&unit: &f64| unit.is_normal() && unit > 0.0)
    }
}

fn per_inch(unit: LengthUnit) -> Option<f64> {
    match unit {
        LengthUnit::In => Some(1.0),
        LengthUnit::Cm => Some(2.54),
        LengthUnit::Mm => Some(25.4),
        LengthUnit::Pt => Some(72.0),
        LengthUnit::Pc => Some(6.0),
        _ => None,
    }
}

/// The product of a list of transforms.
pub(crate) fn transform(text: &str) -> Result<Transform> {
    let slope = |degrees| sin_cos(degrees).0 / sin_cos(degrees).1;
    let matrix = |[a, b, c, d, e, f]: [f64; 6]| {
        Transform::from_axes([[a, b, 0.0], [c, d, 0.0], AXES[2]], [e, f, 0.0])
    };
    svgtypes::TransformListParser::from(text).try_fold(Transform::default(), |outer, token| {
        let inner = match token.map_err(|why| unreadable("transform", text, why))? {
            TransformListToken::Matrix { a, b, c, d, e, f } => matrix([a, b, c, d, e, f]),
            TransformListToken::Translate { tx, ty } => Transform::shift([tx, ty, 0.0]),
            TransformListToken::Scale { sx, sy } => Transform::stretch([sx, sy, 1.0]),
            TransformListToken::Rotate { angle } => Transform::turn(angle),
            TransformListToken::SkewX { angle } => matrix([1.0, 0.0, slope(angle), 1.0, 0.0, 0.0]),
            TransformListToken::SkewY { angle } => matrix([1.0, slope(angle), 0.0, 1.0, 0.0, 0.0]),
        };
        Ok(outer * inner)
    })
}
