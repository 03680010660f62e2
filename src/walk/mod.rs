//! Booleans that pay only for contacts: a filter in front of the pipeline, for straight and curved edges.
//!
//! A valid region does not cross itself. So only the edges near the other operand are searched, and
//! between two *nodes*, where the boundaries meet, a ring keeps to one side of the other (Weiler and
//! Atherton, 1977).
//!
//! | Step | Gives |
//! | --- | --- |
//! | `contacts` | the nodes, and along each ring a *stop* at each of them |
//! | `label` | for the *stretch* from each stop to the next, and for each whole ring, whether it is kept |
//! | `link` | new rings, of the stretches that are kept |
//! | `nest` | the shell of each hole, and the canonical order |
//!
//! Rings that are no valid region can be walked too, if they meet only in crossings. Those of a [`Tangle`]
//! come from the pipeline's own search, and winding numbers take the place of `label`.
//!
//! Each step proves that its case is plain, or gives `None`: for rings that touch, for a
//! crossing that rounding could move past something, or when its budget is spent. The pipeline then
//! does all the work. So it alone defines the result, and the fuzzers compare the two.

mod contacts;
mod label;
mod link;
mod nest;
mod straight;
mod tangle;

use alloc::vec::Vec;
use core::ops::Range;

use crate::arrange::FEW;
use crate::index::run_tree::{Budget, RunTree};
use crate::shape::paths::span;
use crate::{Point, Rect};
pub(crate) use contacts::{END, Meeting, Node, START, Stop};
pub(crate) use link::Origin;
use nest::Placed;
pub(crate) use tangle::Tangle;

/// What the walk asks of edges. An edge is given as the items from its own on.
pub(crate) trait Geometry {
    type Item: Copy;
    /// A direction in which an edge leaves a node.
    type Ray: Copy;
    /// How many items a ring has beyond those that start an edge.
    const CLOSING: usize;
    /// Whether there is no tolerance. Only then is it plain what becomes of a contact that the result runs
    /// straight through, or along, or passes twice.
    const IS_EXACT: bool;

    fn start(item: &Self::Item) -> Point;

    /// A box around some rings, unless there are none.
    fn bounds(&self, items: &[Self::Item]) -> Option<Rect>;

    /// Visits the edges whose boxes meet the window, in order. It may visit closing items too.
    fn near(&self, items: &[Self::Item], window: Rect, visit: impl FnMut(usize, Rect));

    fn meet(&self, edges: [&[Self::Item]; 2], found: impl FnMut(Meeting)) -> Option<()>;

    /// Whether two nodes on one edge are in a sure order.
    fn are_apart(&self, nodes: [Point; 2]) -> bool;

    fn ray(&self, edge: &[Self::Item], from: Point, is_backward: bool) -> Self::Ray;

    fn turn(&self, from: Self::Ray, to: Self::Ray) -> Option<Turn>;

    /// The part of an edge between two positions. If they fall, it is a circle that is passed round.
    fn part(&self, edge: &Self::Item, ends: [Point; 2], positions: [f64; 2]) -> Option<Self::Item>;

    /// Turns round a stretch that leads to `end`.
    fn reverse(stretch: &mut [Self::Item], end: Point);

    /// Whether a ring runs counter-clockwise. Its least vertex is given.
    fn is_shell(ring: &[Self::Item], least: usize) -> Option<bool>;

    /// Points of the ring, of which other rings are unlikely to touch all.
    fn probes(ring: &[Self::Item]) -> impl Iterator<Item = Point>;

    /// Whether valid rings hold a point, unless it is on one.
    fn holds(&self, rings: Rings<'_, Self::Item>, point: Point) -> Option<bool>;
}

/// Where one ray lies as seen along another.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Turn {
    Left,
    Right,
    Same,
    Opposite,
}

#[derive(Clone, Copy)]
pub(crate) struct Rings<'a, T> {
    pub(crate) items: &'a [T],
    pub(crate) ends: &'a [u32],
}

impl<'a, T> Rings<'a, T> {
    #[inline]
    pub(crate) fn span(&self, ring: usize) -> Range<usize> {
        span(self.ends, ring)
    }

    #[inline]
    pub(crate) fn get(&self, ring: usize) -> &'a [T] {
        &self.items[self.span(ring)]
    }

    #[inline]
    pub(crate) fn ring_of(&self, item: usize) -> usize {
        self.ends.partition_point(|&end| end as usize <= item)
    }
}

/// The state of one call, in buffers that serve the next.
pub(crate) struct Walk<T> {
    pub(crate) budget: Budget,
    /// For each operand, its edges that are near the other.
    pub(crate) near: [RunTree; 2],
    /// For each operand, a box around it if that is known.
    bounds: [Option<Rect>; 2],
    pub(crate) nodes: Vec<Node>,
    /// By operand, and then along its rings.
    pub(crate) stops: Vec<Stop>,
    /// The new rings, and if they are traced, where each item is from.
    made: Vec<T>,
    made_ends: Vec<u32>,
    origins: Vec<Origin>,
    /// Where the new rings of each connected part of a face's boundary end.
    face_ends: Vec<u32>,
    traces: bool,
    shells: Vec<Placed>,
    holes: Vec<Placed>,
    /// For any step's own use.
    numbers: Vec<u32>,
    boxes: RunTree,
}

impl<T> Default for Walk<T> {
    fn default() -> Self {
        let (near, bounds, nodes, stops, made, made_ends, origins) = Default::default();
        let (face_ends, traces, shells, holes, numbers, boxes) = Default::default();
        let budget = Budget(0);
        Self {
            budget,
            near,
            bounds,
            nodes,
            stops,
            made,
            made_ends,
            origins,
            face_ends,
            traces,
            shells,
            holes,
            numbers,
            boxes,
        }
    }
}

impl<T: Copy> Walk<T> {
    /// Runs the steps on input of this many items. They may take a share of the pipeline's time.
    #[inline]
    pub(crate) fn run<R>(
        &mut self,
        size: usize,
        traces: bool,
        steps: impl FnOnce(&mut Self) -> Option<R>,
    ) -> Option<R> {
        (self.budget, self.traces) = (Budget(16 * size + 256), traces);
        self.nodes.clear();
        self.stops.clear();
        self.made.clear();
        self.made_ends.clear();
        self.origins.clear();
        self.face_ends.clear();
        self.shells.clear();
        self.holes.clear();
        let result = steps(self);
        let sizes = [self.made.len(), self.near[0].len(), self.near[1].len(), self.nodes.len()];
        if sizes
            .iter()
            .chain(&[self.holes.len(), self.shells.len(), self.numbers.len()])
            .any(|&size| size > FEW)
        {
            *self = Self::default();
        }
        result
    }
}
