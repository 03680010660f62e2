//! New rings, from the stretches that are kept.

use core::ops::Range;

use super::geometry::{END, Geometry, Rings, START};
use super::state::{NONE, Node, Origin, Stop, Walk};
use crate::Point;

impl<T: Copy> Walk<T> {
    /// Follows the boundary of each face, which turns left wherever it has a choice. Where that comes
    /// back to a node, the loop since is a ring of its own.
    ///
    /// Nothing, if the result passes twice through a node that is no exact crossing.
    #[inline]
    pub(crate) fn link<G: Geometry<Item = T>>(
        &mut self,
        geometry: &G,
        operands: &[Rings<'_, T>],
    ) -> Option<()> {
        for index in 0..self.stops.len() as u32 {
            let keep = self.stops[index as usize].keep;
            if keep != 0 {
                let from = self.nodes_of(index)[0];
                let Node { exits, meeting, .. } = &mut self.nodes[from];
                let is_free = *exits == [NONE; 2] || G::IS_EXACT && meeting.is_crossing();
                if !is_free || core::mem::replace(&mut exits[usize::from(keep < 0)], index) != NONE
                {
                    return None;
                }
            }
        }
        self.numbers.clear();
        for first in 0..self.stops.len() as u32 {
            let mut stop = first;
            if self.stops[stop as usize].keep == 0 || self.stops[stop as usize].is_linked {
                continue;
            }
            while !core::mem::replace(&mut self.stops[stop as usize].is_linked, true) {
                let [from, to] = self.nodes_of(stop);
                self.nodes[from].passed = self.numbers.len() as u32;
                self.numbers.push(stop);
                let passed = self.nodes[to].passed as usize;
                if self.numbers.get(passed).is_some_and(|&since| self.nodes_of(since)[0] == to) {
                    self.push_ring(geometry, operands, passed)?;
                }
                stop = self.onward::<G>(stop, to, operands.len())?;
            }
            if stop != first {
                return None;
            }
            self.end_face();
        }
        Some(())
    }

    /// The nodes that a kept stretch leads from and to.
    #[inline(always)]
    fn nodes_of(&self, stop: u32) -> [usize; 2] {
        let stop = &self.stops[stop as usize];
        let [own, next] = [stop.node as usize, self.stops[stop.next as usize].node as usize];
        if stop.keep > 0 { [own, next] } else { [next, own] }
    }

    /// The stretch that follows one which has reached a node.
    #[inline(always)]
    fn onward<G: Geometry>(&self, stop: u32, node: usize, operands: usize) -> Option<u32> {
        let (stop, node) = (&self.stops[stop as usize], &self.nodes[node]);
        let onward = match node.exits {
            [only, NONE] | [NONE, only] => only,
            [forward, backward] => {
                let side =
                    if stop.keep > 0 { self.stops[stop.next as usize].side } else { stop.side };
                let other_goes_left = node.meeting.goes_left == (side == 1);
                if other_goes_left == (stop.keep > 0) { forward } else { backward }
            }
        };
        let goes_through =
            operands == 2 && self.stops.get(onward as usize)?.operand == stop.operand;
        (onward != NONE && (G::IS_EXACT || !goes_through)).then_some(onward)
    }

    /// Makes a ring of the stretches in `numbers` from this one on.
    #[inline]
    fn push_ring<G: Geometry<Item = T>>(
        &mut self,
        geometry: &G,
        operands: &[Rings<'_, T>],
        first: usize,
    ) -> Option<()> {
        let start = self.made.len();
        for index in first..self.numbers.len() {
            let stop = self.stops[self.numbers[index] as usize];
            let rings = operands[usize::from(stop.operand)];
            self.push_stretch(geometry, rings, [stop, self.stops[stop.next as usize]])?;
        }
        self.numbers.truncate(first);
        self.end_ring::<G>(start);
        Some(())
    }

    #[inline]
    fn end_face(&mut self) {
        self.face_ends.push(self.made_ends.len() as u32);
    }

    #[inline]
    fn push_stretch<G: Geometry<Item = T>>(
        &mut self,
        geometry: &G,
        rings: Rings<'_, T>,
        [from, to]: [Stop; 2],
    ) -> Option<()> {
        let (first, ring, operand) = (from.edge as usize, from.ring as usize, from.operand);
        let (last, position) = match to.position {
            START => (rings.before::<G>(to.edge as usize, ring), END),
            position => (to.edge as usize, position),
        };
        let (span, items, start) = (rings.span(ring), rings.items, self.made.len());
        let (beyond, ends) = (span.end - G::CLOSING, [self.point(&from), self.point(&to)]);
        let push_part = |walk: &mut Self, edge: usize, ends: [Point; 2], positions: [f64; 2]| {
            walk.made.push(geometry.part(&items[edge], ends, positions)?);
            walk.trace(operand, edge..edge + 1);
            Some(())
        };
        if first == last && from.position < position || span.len() == 1 {
            push_part(self, first, ends, [from.position, position])?;
        } else {
            let second = if first + 1 == beyond { span.start } else { first + 1 };
            push_part(self, first, [ends[0], G::start(&items[second])], [from.position, END])?;
            if second > last {
                self.push_edges(operand, rings, second..beyond);
            }
            self.push_edges(operand, rings, if second > last { span.start } else { second }..last);
            push_part(self, last, [G::start(&items[last]), ends[1]], [START, position])?;
        }
        if from.keep < 0 {
            self.reverse_from::<G>(start, ends[1]);
        }
        Some(())
    }

    /// Makes a new ring of a whole one.
    #[inline]
    pub(crate) fn copy_ring<G: Geometry<Item = T>>(
        &mut self,
        operand: usize,
        rings: Rings<'_, T>,
        ring: usize,
        is_reversed: bool,
    ) {
        let (span, start) = (rings.span(ring), self.made.len());
        self.push_edges(operand as u8, rings, span.start..span.end - G::CLOSING);
        if is_reversed {
            self.reverse_from::<G>(start, G::start(&rings.items[span.start]));
        }
        self.end_ring::<G>(start);
        self.end_face();
    }

    #[inline]
    fn push_edges(&mut self, operand: u8, rings: Rings<'_, T>, edges: Range<usize>) {
        self.made.extend_from_slice(&rings.items[edges.clone()]);
        self.trace(operand, edges);
    }

    #[inline]
    fn trace(&mut self, operand: u8, edges: Range<usize>) {
        if self.traces {
            self.origins.extend(edges.map(|edge| Origin {
                operand,
                edge: edge as u32,
                is_reversed: false,
            }));
        }
    }

    #[inline]
    fn reverse_from<G: Geometry<Item = T>>(&mut self, start: usize, end: Point) {
        G::reverse(&mut self.made[start..], end);
        if self.traces {
            self.origins[start..].reverse();
            self.origins[start..].iter_mut().for_each(|origin| origin.is_reversed = true);
        }
    }

    #[inline]
    fn end_ring<G: Geometry<Item = T>>(&mut self, start: usize) {
        if G::CLOSING > 0 {
            self.made.push(self.made[start]);
        }
        self.made_ends.push(self.made.len() as u32);
    }
}
