//! A stage for computed input, between noding and rounding: what fits within the bound is made to meet.
//!
//! Noding with a [`Fit`] has found every vertex and crossing that is near a
//! segment. Those points are welded, and the segments led through them, as in JTS's `SnappingNoder`.
//! Edges that nearly coincided then do, and cancel or add up exactly.

mod check;
mod welds;

use welds::Welds;

use super::node::Ordered;
use super::prepare::Input;
use super::settings::is_checked;
use crate::provenance::Provenance;

/// How often a result may be welded in its turn. Nothing proves that welds settle, so this ends them.
/// Of the fuzzers' offsets about one in 200 takes four, and none has taken all.
pub(super) const MOST_REFITS: usize = 16;

/// Whether there is anything to weld.
pub(super) fn has_near_misses(ordered: &Ordered<'_, '_>) -> bool {
    let has_any = ordered.has_near_misses();
    if !has_any && !ordered.is_partial && is_small(ordered) {
        check::nothing_misses(ordered);
    }
    has_any
}

/// The input with its near misses closed, and where its edges came from if it `traces`.
pub(super) fn weld(ordered: &Ordered<'_, '_>, traces: bool) -> (Input<'static>, Provenance) {
    let (segments, welds) = (ordered.points.segments(), Welds::new(ordered));
    if is_small(ordered) {
        check::routes(ordered, &welds);
    }
    let mut input = Input { polygons: ordered.uses.polygons, ..Input::default() };
    let (mut provenance, mut route, mut offsets) = Default::default();
    for path_use in &ordered.uses.uses {
        let path = ordered.uses.paths[path_use.path as usize].clone();
        welds.route(segments, path, &mut route, traces.then_some(&mut offsets));
        if path_use.reversed {
            route.reverse();
            offsets.reverse();
        }
        input.extend_contour(&route, path_use.operand, path_use.role);
        for &offset in &offsets {
            Provenance::push_edge(&mut provenance, path_use.source(offset, !path_use.reversed));
        }
    }
    (input, provenance)
}

fn is_small(ordered: &Ordered<'_, '_>) -> bool {
    is_checked(ordered.is_node.len() + ordered.crossings().len())
}
