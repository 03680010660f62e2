//! Which ring lies in which, from one sweep. Rings may touch and run along each other, but not cross.

use alloc::{vec, vec::Vec};
use core::mem;
use core::ops::ControlFlow;

use super::bentley_ottmann::MonotoneChains;
use super::ring_sets::RingSets;
use crate::Point;

/// For each closed ring, the innermost one around it. A ring must come after all that are around it.
pub(crate) fn parents<'a>(rings: impl ExactSizeIterator<Item = &'a [Point]>) -> Vec<Option<u32>> {
    let count = rings.len();
    let (mut sets, mut parents, mut is_met) =
        (RingSets::new(count), vec![None; count], vec![false; count]);
    let _: ControlFlow<()> = MonotoneChains::new(rings).sweep(|event| {
        sets.label_gaps(event, |ring| ring);
        // A ring's lowest chain at its least vertex has the ring's inside above it, once past all
        // chains that run along with it.
        for pile in event.leaving.chunk_by(|lower, upper| lower.overlaps(upper)) {
            for ring in pile.iter().map(|active| active.path) {
                if !mem::replace(&mut is_met[ring as usize], true) {
                    parents[ring as usize] = sets.last_before(pile[pile.len() - 1].label, ring);
                }
            }
        }
        ControlFlow::Continue(())
    });
    parents
}
