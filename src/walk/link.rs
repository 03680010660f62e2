//! New rings, from the stretches that are kept.

use core::ops::Range;

use super::contacts::NONE;
use super::{END, Geometry, Rings, START, Stop, Walk};
use crate::Point;

/// The edge that an item of the result is a part of.
#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub(crate) operand: u8,
    pub(crate) edge: u32,
    pub(crate) is_reversed: bool,
}

impl<T: Copy> Walk<T> {
    /// Nothing, if the result passes a node twice.
    #[inline]
    pub(crate) fn link<G: Geometry<Item = T>>(
        &mut self,
        geometry: &G,
        operands: &[Rings<'_, T>],
    ) -> Option<()> {
        for (stop, index) in self.stops.iter().zip(0..).filter(|(stop, _)| stop.keep != 0) {
            let from = if stop.keep > 0 { stop } else { &self.stops[stop.next as usize] };
            if core::mem::replace(&mut self.nodes[from.node as usize].exit, index) != NONE {
                return None;
            }
        }
        for first in 0..self.nodes.len() {
            if self.nodes[first].exit == NONE {
                continue;
            }
            let (start, mut node) = (self.made.len(), first);
            let first_stop = self.stops[self.nodes[first].exit as usize];
            loop {
                let stop = *self
                    .stops
                    .get(core::mem::replace(&mut self.nodes[node].exit, NONE) as usize)?;
                let next = self.stops[stop.next as usize];
                self.push_stretch(geometry, operands[usize::from(stop.operand)], [stop, next])?;
                let reached = if stop.keep > 0 { next } else { stop };
                node = reached.node as usize;
                let onward = if node == first {
                    &first_stop
                } else {
                    self.stops.get(self.nodes[node].exit as usize)?
                };
                if !G::KEEPS_CONTACTS && operands.len() == 2 && onward.operand == stop.operand {
                    return None;
                }
                if node == first {
                    break;
                }
            }
            self.end_ring::<G>(start);
        }
        Some(())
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
