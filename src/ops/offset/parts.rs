//! Separate parts that grow into one another, united with their neighbours first.
//!
//! Small parts that grow far cross every other within their reach, but the union of a group has
//! little more outline than one of them.

use alloc::vec::Vec;

use super::curves::Curves;
use crate::arith::vector::Vector;
use crate::{Overlay, Rect, Result};

/// So few parts cross too seldom to be worth grouping.
const FEW_PARTS: usize = 8;
/// A group is united once its members would cover its box this many times.
const PILED: f64 = 4.0;

/// A polygon, ring or line, by the caller's number, with its bounds before it grows.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) index: usize,
    pub(crate) bounds: Rect,
}

/// Adds curves that wind positively round a grown part, and negatively round nothing.
pub(crate) trait Draw: FnMut(Part, &mut Curves, &mut Overlay) -> Result<()> {}

impl<F: FnMut(Part, &mut Curves, &mut Overlay) -> Result<()>> Draw for F {}

/// Draws parts that grow by `reach` on each side. Only the [small](is_small) ones are ever united.
pub(crate) fn add_parts(
    parts: impl ExactSizeIterator<Item = Part>,
    reach: Vector,
    curves: &mut Curves,
    overlay: &mut Overlay,
    mut draw: impl Draw,
) -> Result<()> {
    let (are_many, mut small) = (parts.len() > FEW_PARTS, Vec::new());
    for part in parts {
        if are_many && is_small(part.bounds, reach) {
            small.push(part);
        } else {
            draw(part, curves, overlay)?;
        }
    }
    if !small.is_empty() {
        add_group(&mut small, reach, curves, overlay, &mut draw)?;
    }
    Ok(())
}

/// Whether the box is, in one direction, no more than twice the reach.
pub(crate) fn is_small(bounds: Rect, reach: Vector) -> bool {
    let size = Vector::half_size(bounds);
    size.x <= reach.x || size.y <= reach.y
}

/// Returns about how much area the curves drawn cover, each counted apart.
fn add_group(
    parts: &mut [Part],
    reach: Vector,
    curves: &mut Curves,
    overlay: &mut Overlay,
    draw: &mut impl Draw,
) -> Result<f64> {
    let around = |all: Rect, part: &Part| all.including(part.bounds.min).including(part.bounds.max);
    let size = Vector::half_size(parts.iter().fold(parts[0].bounds, around));
    // As a multiple of the area of a grown point.
    let (across, up) = (1.0 + size.x / reach.x, 1.0 + size.y / reach.y);
    if let [part] = *parts {
        return draw(part, curves, overlay).map(|()| across * up);
    }
    let key = |Part { bounds: Rect { min, max }, .. }: &Part| {
        if across > up { min.x.midpoint(max.x) } else { min.y.midpoint(max.y) }
    };
    // There are no ties, so the halves depend on no library's choices.
    let (first, middle) = (curves.len(), parts.len() / 2);
    parts.select_nth_unstable_by(middle, |a, b| {
        key(a).total_cmp(&key(b)).then(a.index.cmp(&b.index))
    });
    let (lower, upper) = parts.split_at_mut(middle);
    let area = add_group(lower, reach, curves, overlay, draw)?
        + add_group(upper, reach, curves, overlay, draw)?;
    if area > PILED * across * up {
        return curves.dissolve(first, overlay).map(|()| across * up);
    }
    Ok(area)
}
