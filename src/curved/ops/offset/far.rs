//! Far offsets with round joins, whose raw curves are mostly buried and would cross in a pile.
//!
//! Their boundary is the [parallel](super::parallel) of all rings or paths together. That is found piece
//! by piece, by distances, so buried pieces are dropped before any two meet. On the benchmark
//! `curves/offset/profile, far`, the cascade of stretches takes ten times as long.

use alloc::vec::Vec;

use super::corner::Style;
use super::parallel::{Effort, Margin, Raw, sift};
use super::sources::Corners;
use super::track::{self, TrackEdge};
use crate::arith::tolerance::FAR_BOUND;
use crate::arith::vector::Vector;
use crate::curved::arrange::path::{Path, TracedOutline};
use crate::provenance::Provenance;
use crate::{Cap, Curve, CurvedOutline, Join, PartKind, Rect, Result};

/// Raw curves are a pile if strips of the offset's width along them would cover their box this many
/// times. Tune both numbers by `curves/offset/*`.
const PILED: f64 = 6.0;
/// So few cross too seldom to be worth sifting.
const FEW_CURVES: usize = 64;

/// The sum of the chords, if the joins are round and the distance is over twice their mean. Under that,
/// an edge's strip reaches few others.
pub(super) fn crowded_length<'a>(
    paths: impl Iterator<Item = Path<'a>>,
    style: Style,
) -> Option<f64> {
    let (mut count, mut length) = (0, 0.0);
    for path in paths.take_while(|_| style.join == Join::Round) {
        count += path.curves.len();
        let chords =
            path.curves.iter().map(|curve| Vector::between(curve.start(), curve.end()).extent());
        length += chords.sum::<f64>();
    }
    (style.distance.abs() * count as f64 > 2.0 * length).then_some(length)
}

/// Whether the offset is all that is within the distance of the paths, or of a region's rings. Strokes
/// in a region would have a parallel where the region covers it.
pub(super) fn may_sift<'a>(
    mut paths: impl Iterator<Item = Path<'a>> + Clone,
    style: Style,
) -> bool {
    let is_round = |path: Path<'_>| {
        !path.kind.is_ring() && path.is_joined == [false; 2] && style.cap == Cap::Round
    };
    style.join == Join::Round && (paths.clone().all(|it| it.kind.is_ring()) || paths.all(is_round))
}

/// Whether raw curves are so many and so long that they must cross in a pile.
pub(super) fn is_pile(raw: &CurvedOutline, style: Style) -> bool {
    let starts = raw.edges().iter().map(Curve::start);
    let Some(bounds) = (starts.len() > FEW_CURVES).then(|| Rect::enclosing(starts)).flatten()
    else {
        return false;
    };
    let (width, length) =
        (style.distance.abs(), raw.edges().iter().map(Curve::length).sum::<f64>());
    length / width > PILED * (bounds.width() / width + 1.0) * (bounds.height() / width + 1.0)
}

/// Whether the figure is a region whose raw curves run backwards for more than its own `length`.
pub(super) fn is_far<'a>(
    paths: impl Iterator<Item = Path<'a>> + Clone,
    length: f64,
    style: Style,
    steps: &mut Vec<TrackEdge>,
) -> Result<bool> {
    if !paths.clone().all(|path| path.kind.is_ring()) {
        return Ok(false);
    }
    let mut backwards = 0.0;
    for path in paths {
        track::walk(path, style.snap, steps, |track| {
            for (step, next) in track.steps.iter().zip(track.steps.iter().cycle().skip(1)) {
                let closing = -step.tangents[1].cross(next.tangents[0]) * style.distance;
                let collapse = step
                    .moved_radius(style.distance)
                    .map_or(0.0, |radius| -radius * step.curve.sweep().abs());
                backwards += closing.max(0.0) + collapse.max(0.0);
            }
            Ok(())
        })?;
    }
    Ok(backwards > length)
}

/// The rings of the offset. Nothing, unless all close and no ring of the figure has shrunk to a point,
/// which has no inside.
pub(super) fn draw<'a>(
    paths: impl Iterator<Item = Path<'a>>,
    style: Style,
    corners: Option<&Corners<'_>>,
    effort: Effort,
    steps: &mut Vec<TrackEdge>,
) -> Result<Option<TracedOutline>> {
    let margin = Margin { distance: style.distance, bound: FAR_BOUND * style.snap };
    let (mut raw, mut sources) =
        (Raw::new(style.with_snap(margin.bound), true, false), Provenance::default());
    let mut is_whole = true;
    for path in paths {
        track::walk(path, style.snap, steps, |track| {
            is_whole &= !path.kind.is_ring() || track.steps[0].curve.length() > 0.0;
            raw.add(track.steps)?;
            if let Some(corners) = corners {
                for curve in &raw.curves[sources.len()..] {
                    sources.push_sources(corners.sources(track, curve.label));
                }
            }
            Ok(())
        })?;
    }
    let mut rings = TracedOutline::default();
    let is_sure = sift(&raw, margin, effort, |curves, is_closed| {
        is_whole &= is_closed;
        rings.outline.push_part(PartKind::Shell, curves.iter().map(|&(curve, _)| curve));
        for &(_, number) in curves.iter().filter(|_| corners.is_some()) {
            rings.sources.push_sources(sources.of(number));
        }
    })?;
    Ok((is_sure && is_whole).then_some(rings))
}
