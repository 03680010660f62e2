//! The canonical order of rings, which the vertices that only chords had may have upset.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::path::Named;
use crate::arith::vector::Vector;
use crate::{Curve, CurvedOutline};

/// Sorts the polygons, and the holes of each, by where they start, and from below to above if that ties.
pub(super) fn sorted(named: Named) -> Named {
    let outline = &named.outline;
    let order = |&a: &usize, &b: &usize| compare(first(outline, a), first(outline, b));
    let mut polygons: Vec<_> = outline.polygons().map(|polygon| polygon.parts()).collect();
    polygons.sort_by(|a, b| order(&a.start, &b.start));
    let mut parts = Vec::with_capacity(outline.kinds.len());
    for rings in polygons {
        let holes = parts.len() + 1;
        parts.extend(rings);
        parts[holes..].sort_by(order);
    }
    if parts.is_sorted() {
        return named;
    }
    let mut sorted = Named::default();
    sorted.outline.curves.reserve(outline.curves.len());
    for part in parts {
        sorted
            .outline
            .push_part(outline.kinds[part], outline.curves[outline.span(part)].iter().copied());
        for edge in outline.span(part).filter(|&edge| edge < named.sources.len()) {
            sorted.sources.push_sources(named.sources.of(edge));
        }
    }
    sorted
}

fn first(outline: &CurvedOutline, part: usize) -> &Curve {
    &outline.curves[outline.span(part).start]
}

fn compare(a: &Curve, b: &Curve) -> Ordering {
    let rise = |curve: &Curve| {
        let way = Vector::between(curve.start(), curve.point_at(0.5));
        libm::atan2(way.y, way.x)
    };
    a.start().cmp(&b.start()).then_with(|| rise(a).total_cmp(&rise(b)))
}
