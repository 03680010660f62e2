//! The stages, in order.

use super::label::{self, Piece, Rule};
use super::node::{self, Ordered};
use super::prepare::{self, Input};
use super::rings::{self, Polygons};
use super::round::{self, Noded, Vertex};
use super::{fit, precision::PrecisionModel, settings::Settings};
use crate::provenance::Provenance;
use crate::{Point, Region, Result};

/// The buffers of all stages, which are reused from one run to the next.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) noding: NodingScratch,
    extraction: ExtractionScratch<Point>,
}

#[derive(Default)]
pub(super) struct NodingScratch {
    order: OrderScratch,
    round: round::Scratch,
}

#[derive(Default)]
struct OrderScratch {
    merge: prepare::Scratch,
    intersect: node::IntersectScratch,
    order: node::OrderScratch,
}

#[derive(Default)]
struct ExtractionScratch<V: Default> {
    queue: label::QueueScratch,
    sweep: label::SweepScratch<V>,
    rings: rings::Scratch,
}

/// What the `rule` keeps of the input and, if the settings ask, where each of its edges came from.
pub(crate) fn overlay(
    input: Input<'_>,
    rule: &Rule,
    settings: &Settings,
    scratch: &mut Scratch,
) -> Result<(Region, Provenance)> {
    let Scratch { noding, extraction } = scratch;
    // A grid is for the result. What fits is found first, among the points as they are.
    let is_gridded = settings.fit.is_some() && settings.precision.cell_size() > 0.0;
    let first = if is_gridded {
        Settings { precision: PrecisionModel::Floating, ..*settings }
    } else {
        *settings
    };
    let ordered = order(input, &first, &mut noding.order)?;
    if is_gridded || (settings.fit.is_some() && ordered.has_near_misses()) {
        let (welded, earlier) = fit::weld(&ordered, settings.traces);
        drop(ordered);
        let (region, found) = overlay(welded, rule, &Settings { fit: None, ..*settings }, scratch)?;
        return Ok((region, found.through(|_| &earlier)));
    }
    let noded = round::snap(ordered, settings, &mut noding.round);
    let (polygons, provenance) = extract(&noded, rule, settings, extraction);
    Ok((polygons.into(), provenance))
}

/// The first half: from raw contours to paths that meet only at vertices.
pub(super) fn node<'s>(
    input: Input<'_>,
    settings: &Settings,
    scratch: &'s mut NodingScratch,
) -> Result<Noded<'s, Point>> {
    let ordered = order(input, settings, &mut scratch.order)?;
    Ok(round::snap(ordered, settings, &mut scratch.round))
}

/// From raw contours to each segment's crossings and near points.
fn order<'a, 's>(
    input: Input<'a>,
    settings: &Settings,
    scratch: &'s mut OrderScratch,
) -> Result<Ordered<'a, 's>> {
    let merged = prepare::merge(input, settings, &mut scratch.merge)?;
    let contacts = node::intersect(merged, settings, &mut scratch.intersect)?;
    node::order(contacts, settings, &mut scratch.order)
}

/// The second half, which serves doubles and rationals alike.
fn extract<V: Vertex>(
    noded: &Noded<'_, V>,
    rule: &Rule,
    settings: &Settings,
    scratch: &mut ExtractionScratch<V>,
) -> (Polygons<V>, Provenance) {
    let queued = label::queue(noded, settings, &mut scratch.queue);
    let half_edges = label::boundary(queued, rule, settings, &mut scratch.sweep);
    rings::assemble(noded, half_edges, settings, &mut scratch.rings)
}

/// What the `rule` keeps of paths that the caller has noded.
#[cfg(feature = "rational")]
pub(crate) fn overlay_noded<V: Vertex>(
    mut routes: round::Routes<V>,
    mut uses: prepare::PathUses,
    rule: &Rule,
) -> Polygons<V> {
    let noded = Noded::new(&mut routes, super::scratch::Lease(&mut uses));
    extract(&noded, rule, &Settings::default(), &mut ExtractionScratch::default()).0.checked()
}

/// Visits the pieces of the input's lines in order, with whether the `rule` covers a side of each.
pub(crate) fn covered_pieces(
    input: Input<'_>,
    rule: &Rule,
    settings: &Settings,
    scratch: &mut Scratch,
    visit: impl FnMut(Piece),
) -> Result<()> {
    let noded = node(input, settings, &mut scratch.noding)?;
    let queued = label::queue(&noded, settings, &mut scratch.extraction.queue);
    label::covered_pieces(&queued, rule, visit);
    Ok(())
}
