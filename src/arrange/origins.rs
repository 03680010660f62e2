//! Reading off, for each edge of the result, the input edges that the stages carried along with it.

use super::boundary::{Boundary, Witness};
use super::planar::Planar;
use super::rings::Rings;
use super::schedule::Schedule;
use super::strands::Strand;

/// An input edge that runs along an edge of the result.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) operand: u32,
    pub(crate) edge: u32,
    /// Whether it runs against the result's edge.
    pub(crate) reversed: bool,
}

/// Takes the origins of the result's edges, in order.
pub(crate) trait OriginSink {
    fn origin(&mut self, origin: Origin);
    fn end_edge(&mut self);
}

pub(crate) fn read_origins<V>(
    planar: &Planar<V>,
    strands: &[Strand],
    schedule: &Schedule,
    (boundary, rings): (&Boundary, &Rings),
    sink: &mut impl OriginSink,
) {
    for arc in rings.arcs().map(|arc| arc as usize) {
        let first = arc.checked_sub(1).map_or(0, |before| boundary.witness_ends[before].0);
        let (end, arc_rises) = boundary.witness_ends[arc];
        let pieces = boundary.arcs[arc].from.abs_diff(boundary.arcs[arc].to);
        for along in 0..pieces {
            let from_below = if arc_rises { along } else { pieces - 1 - along };
            for &witness in &boundary.witnesses[first as usize..end as usize] {
                let origin = origin_of(planar, strands, schedule, witness, from_below);
                sink.origin(Origin { reversed: origin.reversed == arc_rises, ..origin });
            }
            sink.end_edge();
        }
    }
}

/// The input edge of a witness's piece number `from_below`. It is `reversed` if it falls.
#[inline(always)]
pub(crate) fn origin_of<V>(
    planar: &Planar<V>,
    strands: &[Strand],
    schedule: &Schedule,
    witness: Witness,
    from_below: u32,
) -> Origin {
    let bound = schedule.bounds[witness.bound as usize];
    let (strand, path_rises) = (&strands[bound.strand as usize], bound.low < bound.high);
    let piece =
        if path_rises { witness.start + from_below } else { witness.start - from_below - 1 };
    let edge = strand.edge_at(planar.origins[piece as usize]);
    Origin { operand: strand.operand, edge, reversed: path_rises == strand.reversed }
}
