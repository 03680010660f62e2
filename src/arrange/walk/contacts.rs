//! Where the boundaries meet, and in what order along each ring.

use super::geometry::{END, Geometry, Rings};
use super::state::{NONE, Node, Stop, Walk};
use crate::Point;

impl<T: Copy> Walk<T> {
    /// Finds the nodes of two regions. The larger one is only scanned, for edges near the smaller.
    #[inline]
    pub(crate) fn meet<G: Geometry<Item = T>>(
        &mut self,
        geometry: &G,
        operands: [Rings<'_, T>; 2],
    ) -> Option<()> {
        let small = usize::from(operands[1].items.len() <= operands[0].items.len());
        let mut window = geometry.bounds(operands[small].items);
        self.bounds = [0, 1].map(|operand| window.filter(|_| operand == small));
        for operand in [1 - small, small] {
            let tree = &mut self.near[operand];
            tree.clear();
            if let Some(window) = window {
                operands[operand].near(geometry, window, |edge, bounds| tree.push(edge, bounds));
            }
            window = tree.finish();
        }
        let nodes = &mut self.nodes;
        self.near[0].pairs_with(&self.near[1], &mut self.budget, |edges| {
            let items = [&operands[0].items[edges[0]..], &operands[1].items[edges[1]..]];
            geometry.meet(items, |meeting| {
                // A vertex belongs to the edge that it starts, so each node is found once.
                if !meeting.positions.contains(&END) {
                    nodes.push(Node::new(meeting, edges));
                }
            })
        })?;
        self.order(geometry, &operands)
    }

    /// Makes the stops, for two operands or for one that meets itself. Nothing, if two are at one place.
    #[inline]
    pub(crate) fn order<G: Geometry<Item = T>>(
        &mut self,
        geometry: &G,
        operands: &[Rings<'_, T>],
    ) -> Option<()> {
        for side in 0..2 {
            let (operand, first) = (side.min(operands.len() - 1), self.stops.len());
            self.stops.extend(self.nodes.iter().zip(0..).map(|(found, node)| {
                let (edge, position) = (found.edges[side], found.meeting.positions[side]);
                let ring = operands[operand].ring_of(edge as usize) as u32;
                let (operand, side) = (operand as u8, side as u8);
                Stop { position, edge, ring, node, next: NONE, operand, side, keep: 0 }
            }));
            if side == 1 || operands.len() == 2 {
                self.stops[first * operand..].sort_unstable_by(|a, b| {
                    a.edge.cmp(&b.edge).then_with(|| a.position.total_cmp(&b.position))
                });
            }
        }
        self.chain(geometry)
    }

    /// Leads each stop to the next on its ring, for stops that are in order.
    #[inline]
    fn chain<G: Geometry<Item = T>>(&mut self, geometry: &G) -> Option<()> {
        let mut first = 0;
        for index in 0..self.stops.len() {
            let stop = self.stops[index];
            let is_on_ring = |next: &&Stop| (next.operand, next.ring) == (stop.operand, stop.ring);
            let Some(next) = self.stops.get(index + 1).filter(is_on_ring) else {
                self.stops[index].next = core::mem::replace(&mut first, index as u32 + 1);
                continue;
            };
            let points = [self.point(&stop), self.point(next)];
            if next.edge == stop.edge
                && (next.position == stop.position || !geometry.are_apart(points))
            {
                return None;
            }
            self.stops[index].next = index as u32 + 1;
        }
        Some(())
    }

    /// Whether a ring passes to the left of the edge that it crosses at a stop.
    #[inline]
    pub(crate) fn goes_left(&self, stop: &Stop) -> bool {
        self.nodes[stop.node as usize].meeting.goes_left == (stop.side == 0)
    }

    #[inline]
    pub(crate) fn point(&self, stop: &Stop) -> Point {
        self.nodes[stop.node as usize].meeting.point
    }
}
