//! A stage for computed input, between noding and rounding: what fits within the bound is made to meet.
//!
//! Noding with a [`Fit`](super::precision::Fit) has found every vertex and crossing that is near a
//! segment. Those points are welded, and the segments led through them, as in JTS's `SnappingNoder`.
//! Edges that nearly coincided then do, and cancel or add up exactly.

mod welds;

use welds::Welds;

use super::node::Ordered;
use super::prepare::Input;
use crate::provenance::Provenance;

/// The input with its near misses closed, and where its edges came from if it `traces`.
pub(super) fn weld(ordered: &Ordered<'_, '_>, traces: bool) -> (Input<'static>, Provenance) {
    let (segments, welds) = (ordered.points.segments(), Welds::new(ordered));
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
