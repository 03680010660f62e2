//! Reading off, for each edge of the result, the input edges that the stages carried along with it.

use super::planar::Planar;
use super::rings::{Rings, Stretch};
use super::schedule::Schedule;
use super::strands::Strand;
use super::witnesses::{Found, Witness, Witnesses};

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
    (witnesses, rings): (&Witnesses, &Rings),
    sink: &mut impl OriginSink,
) {
    for (Stretch { from, to }, along) in rings.stretches() {
        let pieces = from.abs_diff(to);
        match witnesses.get(along) {
            Found::Only(bound) => {
                let strand = &strands[schedule.bounds[bound as usize].strand as usize];
                let (operand, reversed) = (strand.operand, (from > to) != strand.reversed);
                for step in 0..pieces {
                    let piece = if from < to { from + step } else { from - step - 1 };
                    sink.origin(Origin {
                        operand,
                        edge: strand.edge_at(planar.origins[piece as usize]),
                        reversed,
                    });
                    sink.end_edge();
                }
            }
            Found::Bundle { witnesses, arc_rises } => {
                for step in 0..pieces {
                    let from_below = if arc_rises { step } else { pieces - 1 - step };
                    for &witness in witnesses {
                        let origin = origin_of(planar, strands, schedule, witness, from_below);
                        sink.origin(Origin { reversed: origin.reversed == arc_rises, ..origin });
                    }
                    sink.end_edge();
                }
            }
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
