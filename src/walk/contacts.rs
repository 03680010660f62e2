//! Where the boundaries meet, and in what order along each ring.

use super::{Geometry, Rings, Walk};
use crate::{Point, Rect};

/// The positions of an edge's ends. Those inside it are finite, and rise along it.
pub(crate) const START: f64 = f64::NEG_INFINITY;
pub(crate) const END: f64 = f64::INFINITY;
/// No stop.
pub(super) const NONE: u32 = u32::MAX;

/// A point of two edges.
#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    pub(crate) point: Point,
    pub(crate) positions: [f64; 2],
    /// If it is inside both: whether the first edge passes to the left of the second.
    pub(crate) goes_left: bool,
}

impl Meeting {
    #[inline]
    pub(crate) fn is_crossing(&self) -> bool {
        self.positions[0].is_finite() & self.positions[1].is_finite()
    }
}

pub(crate) struct Node {
    pub(crate) meeting: Meeting,
    pub(crate) edges: [u32; 2],
    /// The stops whose stretches the result leaves by: along its ring, and against it.
    pub(super) exits: [u32; 2],
    /// How many stretches the open ring had when it last left from here.
    pub(super) passed: u32,
}

impl Node {
    #[inline]
    pub(crate) fn new(meeting: Meeting, edges: [usize; 2]) -> Self {
        Self { meeting, edges: edges.map(|edge| edge as u32), exits: [NONE; 2], passed: NONE }
    }
}

/// A ring's pass through a node.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub(crate) position: f64,
    pub(crate) edge: u32,
    pub(crate) ring: u32,
    pub(crate) node: u32,
    /// The next stop on its ring.
    pub(super) next: u32,
    pub(super) operand: u8,
    /// Which of the node's two edges it is on.
    pub(crate) side: u8,
    /// 1 if the stretch from here is kept, −1 if it is kept reversed, and 0 if not.
    pub(crate) keep: i8,
    pub(super) is_linked: bool,
}

impl Stop {
    /// A stop of the first operand.
    #[inline]
    pub(crate) fn new([ring, edge]: [u32; 2], position: f64, node: u32, side: u8) -> Self {
        Self { position, edge, ring, node, next: NONE, operand: 0, side, keep: 0, is_linked: false }
    }
}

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
                Stop {
                    operand: operand as u8,
                    ..Stop::new([ring, edge], position, node, side as u8)
                }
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
    pub(super) fn chain<G: Geometry<Item = T>>(&mut self, geometry: &G) -> Option<()> {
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

    #[inline]
    pub(crate) fn point(&self, stop: &Stop) -> Point {
        self.nodes[stop.node as usize].meeting.point
    }
}

impl<T> Rings<'_, T> {
    /// As [`Geometry::near`], without the closing items.
    #[inline]
    pub(super) fn near<G: Geometry<Item = T>>(
        &self,
        geometry: &G,
        window: Rect,
        mut visit: impl FnMut(usize, Rect),
    ) {
        let mut ends = self.ends;
        geometry.near(self.items, window, |edge, bounds| {
            while ends[0] as usize <= edge {
                ends = &ends[1..];
            }
            if edge + G::CLOSING < ends[0] as usize {
                visit(edge, bounds);
            }
        });
    }

    /// The edge that leads to this one.
    #[inline]
    pub(super) fn before<G: Geometry<Item = T>>(&self, edge: usize, ring: usize) -> usize {
        let span = self.span(ring);
        if edge == span.start { span.end - G::CLOSING - 1 } else { edge - 1 }
    }
}
