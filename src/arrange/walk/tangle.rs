//! Labels by walking, for straight rings of any kind that meet only in crossings.
//!
//! Along a ring, the counts of the two operands change by one at each crossing, and there they also give
//! the counts along the other ring. So one ray for each connected part replaces the sweep.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::geometry::{Meeting, Rings};
use super::state::{NONE, Node, SCAN, Stop, Walk};
use super::straight::Straight;
use crate::arith::orient::side;
use crate::arith::{direction, nudged};
use crate::arrange::prepare::Role;
use crate::arrange::rule::Rule;
use crate::shape::ring::corner;
use crate::{Point, Region};

/// Closed rings without repeated points, whose rounded crossings are near nothing else.
pub(super) struct Tangle<'a> {
    pub(super) points: &'a [Point],
    pub(super) ends: Vec<u32>,
    /// For each ring: which of the rule's two counts it adds to, and how. A directed one adds 1.
    pub(super) roles: Vec<(usize, Role)>,
    pub(super) rule: &'a Rule,
}

/// The rule's counts, on the left of a stretch.
type Counts = [i32; 2];

impl Walk<Point> {
    /// What the rule keeps. `cuts` are in order along the rings: each an edge, the number of a crossing, and
    /// which of its two edges that is.
    pub(super) fn untangle(
        &mut self,
        tangle: &Tangle<'_>,
        crossings: impl ExactSizeIterator<Item = (Point, [u32; 2])>,
        cuts: impl Iterator<Item = (u32, u32, u8)>,
    ) -> Option<Region> {
        let rings = Rings { items: tangle.points, ends: &tangle.ends };
        self.run(rings.items.len() + crossings.len(), false, |walk| {
            walk.stops.reserve(2 * crossings.len());
            let mut is_inner = true;
            walk.nodes.extend(crossings.map(|(point, edges)| {
                let edges = edges.map(|edge| edge as usize);
                let [one, other] = edges.map(|edge| [rings.items[edge], rings.items[edge + 1]]);
                is_inner &= !one.contains(&point) & !other.contains(&point);
                let goes_left = direction::cross(other, one) > 0.0;
                Node::new(Meeting { point, positions: [0.0; 2], goes_left }, edges)
            }));
            let mut ring = 0;
            walk.stops.extend(cuts.zip(0_u32..).map(|((edge, node, side), place)| {
                while rings.ends[ring as usize] <= edge {
                    ring += 1;
                }
                Stop::new([ring, edge], place.into(), node, side)
            }));
            is_inner.then_some(())?;
            walk.chain(&Straight)?;
            Labeller::new(walk, tangle, rings)?.label()?;
            walk.region(&[rings])
        })
    }
}

struct Labeller<'a> {
    walk: &'a mut Walk<Point>,
    tangle: &'a Tangle<'a>,
    rings: Rings<'a, Point>,
    /// For each ring, its stops, and whether its own polygon is on its left where it starts.
    starts: Vec<(Range<usize>, bool)>,
    /// For each stop, the same of its stretch.
    is_inward: Vec<bool>,
    /// For each node, its two stops.
    pairs: Vec<[u32; 2]>,
}

impl<'a> Labeller<'a> {
    /// Finds the inner side of each stretch, which changes where a polygon crosses itself.
    fn new(
        walk: &'a mut Walk<Point>,
        tangle: &'a Tangle<'a>,
        rings: Rings<'a, Point>,
    ) -> Option<Self> {
        let mut pairs = vec![[NONE; 2]; walk.nodes.len()];
        for (stop, index) in walk.stops.iter().zip(0..) {
            pairs[stop.node as usize][usize::from(stop.side)] = index;
        }
        let (starts, is_inward) =
            (Vec::with_capacity(rings.ends.len()), Vec::with_capacity(walk.stops.len()));
        let mut this = Self { walk, tangle, rings, starts, is_inward, pairs };
        for polygon in polygons(&tangle.roles) {
            let is_directed = matches!(tangle.roles[polygon.start].1, Role::Directed(_));
            for ring in polygon.clone() {
                let mut is_inward = is_directed
                    || this.count_at(polygon.clone(), ring)? == i32::from(this.starts_left(ring));
                let (first, starts_inward) = (this.is_inward.len(), is_inward);
                for stop in
                    this.walk.stops[first..].iter().take_while(|stop| stop.ring as usize == ring)
                {
                    let other =
                        this.walk.nodes[stop.node as usize].edges[usize::from(1 - stop.side)];
                    let own = rings.span(polygon.start).start..rings.ends[polygon.end - 1] as usize;
                    is_inward ^= !is_directed && own.contains(&(other as usize));
                    this.is_inward.push(is_inward);
                }
                this.starts.push((first..this.is_inward.len(), starts_inward));
            }
        }
        Some(this)
    }

    /// What some rings add to their count at the nudged start of a ring.
    fn count_at(&mut self, polygon: Range<usize>, ring: usize) -> Option<i32> {
        let (point, mut winding) = (self.rings.get(ring)[0], 0);
        for points in polygon.clone().map(|ring| self.rings.get(ring)) {
            self.walk.budget.spend(points.len() / SCAN + 1)?;
            for edge in points.windows(2).map(|ends| [ends[0], ends[1]]) {
                let rises = edge[1].y >= point.y;
                if rises != (edge[0].y >= point.y) && nudged::is_left(edge, point) == rises {
                    winding += if rises { 1 } else { -1 };
                }
            }
        }
        Some(if let Role::SideOf(_) = self.tangle.roles[polygon.start].1 {
            winding & 1
        } else {
            winding
        })
    }

    /// Whether the nudged start of a ring is on its left.
    fn starts_left(&self, ring: usize) -> bool {
        let ring = self.rings.get(ring);
        let [before, at, after] = corner(&ring[..ring.len() - 1], 0);
        let [one, other] = [[before, at], [at, after]].map(nudged::leads_left);
        if side(before, at, after) > 0.0 { one && other } else { one || other }
    }

    /// The counts on the right of a stretch of this ring, or for a `sign` of −1, on its left.
    fn across(&self, mut counts: Counts, ring: usize, is_inward: bool, sign: i32) -> Counts {
        counts[self.tangle.roles[ring].0] -= if is_inward { sign } else { -sign };
        counts
    }

    fn keep(&self, left: Counts, ring: usize, is_inward: bool) -> i8 {
        let [left, right] = [left, self.across(left, ring, is_inward, 1)]
            .map(|counts| self.tangle.rule.holds_at(counts));
        i8::from(left) - i8::from(right)
    }

    fn label(mut self) -> Option<()> {
        let (mut is_reached, mut open) = (vec![false; self.starts.len()], Vec::new());
        for ring in 0..self.starts.len() {
            if core::mem::replace(&mut is_reached[ring], true) {
                continue;
            }
            let mut counts = [0, self.tangle.rule.second_outside];
            for polygon in polygons(&self.tangle.roles) {
                counts[self.tangle.roles[polygon.start].0] +=
                    self.count_at(polygon.clone(), ring)?;
            }
            let (stops, is_inward) = self.starts[ring].clone();
            let left = if self.starts_left(ring) {
                counts
            } else {
                self.across(counts, ring, is_inward, -1)
            };
            match (stops.last(), self.keep(left, ring, is_inward)) {
                (Some(last), _) => open.push((last, left)),
                (None, 0) => {}
                (None, keep) => self.walk.copy_ring::<Straight>(0, self.rings, ring, keep < 0),
            }
            while let Some((stop, left)) = open.pop() {
                self.go_round(stop, left, &mut is_reached, &mut open);
            }
        }
        Some(())
    }

    /// Labels a ring from the counts on one stretch, and opens the rings that it is the first to cross.
    fn go_round(
        &mut self,
        known: usize,
        mut left: Counts,
        is_reached: &mut [bool],
        open: &mut Vec<(usize, Counts)>,
    ) {
        let ring = self.walk.stops[known].ring as usize;
        let stops = self.starts[ring].0.clone();
        let mut was_inward = self.is_inward[known];
        for index in (known + 1..stops.end).chain(stops.start..=known) {
            let Stop { node, side, .. } = self.walk.stops[index];
            let other = self.pairs[node as usize][usize::from(1 - side)] as usize;
            let (other_ring, is_inward) =
                (self.walk.stops[other].ring as usize, self.is_inward[index]);
            let goes_left = self.walk.nodes[node as usize].meeting.goes_left == (side == 0);
            // The left side crosses the other ring's stretch from this node, or the one before it.
            let is_other_inward = self.is_inward[other] ^ (goes_left && is_inward != was_inward);
            let before = left;
            left = self.across(left, other_ring, is_other_inward, if goes_left { -1 } else { 1 });
            self.walk.stops[index].keep = self.keep(left, ring, is_inward);
            if !core::mem::replace(&mut is_reached[other_ring], true) {
                open.push((
                    other,
                    if goes_left { self.across(left, ring, is_inward, 1) } else { before },
                ));
            }
            was_inward = is_inward;
        }
    }
}

/// The rings that count together: those of a polygon, or directed ones of one count.
fn polygons(roles: &[(usize, Role)]) -> impl Iterator<Item = Range<usize>> {
    roles
        .chunk_by(|one, next| one == next)
        .scan(0, |first, rings| Some(core::mem::replace(first, *first + rings.len())..*first))
}
