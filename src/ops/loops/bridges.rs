//! Choosing the bridges that close a drawing's gaps: first between loose ends, then onto segments.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::Drawing;
use super::chain::Chain;
use super::stops::{Stop, has_near_miss, lead_through};
use crate::Point;
use crate::arith::orient::side;
use crate::arith::ruler::distance;
use crate::arrange::bend::Bent;
use crate::index::kd_tree::KdTree;
use crate::shape::paths::Paths;

pub(super) struct Plan {
    pub(super) bridges: Paths,
    /// The lines with a vertex at each node and each bridge's foot, which may lie just beside them.
    pub(super) bent: Bent,
}

/// Nothing, if there is no gap to close.
pub(super) fn plan(drawing: &Drawing, lines: &Paths, gap: f64) -> Option<Plan> {
    let mut ends = Ends::of(drawing);
    let mut bridges = Paths::default();
    let mut build = |from: Point, to: Point| {
        bridges.points.extend([from, to]);
        bridges.end_path();
    };
    // A chain turns back if it is more than twice as long as the way between its ends.
    ends.pair_up(gap, |chain, width| chain.length > 2.0 * width, &mut build);
    ends.pair_up(gap, |chain, _| !chain.is_straight, &mut build);

    let mut landings = ends.land(drawing, lines, gap);
    landings.sort_by_key(|landing| landing.foot.segment);
    let wide = landings.iter().filter(|landing| landing.from != landing.foot.point);
    wide.for_each(|landing| build(landing.from, landing.foot.point));

    let feet: Vec<_> = landings.iter().map(|landing| landing.foot).collect();
    let has_gaps = bridges.len() > 0 || !feet.is_empty() || has_near_miss(drawing, lines, gap);
    has_gaps.then(|| Plan { bridges, bent: lead_through(drawing, lines, feet) })
}

struct Ends {
    /// In rising order.
    nodes: Vec<u32>,
    points: Vec<Point>,
    /// `None` once the end has a bridge.
    chains: Vec<Option<Chain>>,
    /// The node that an end is bridged to.
    partners: Vec<Option<u32>>,
}

/// A bridge from a loose end to a segment.
#[derive(Clone, Copy)]
struct Landing {
    from: Point,
    foot: Stop,
}

impl Ends {
    fn of(drawing: &Drawing) -> Self {
        let nodes: Vec<u32> = drawing.loose_ends().collect();
        Self {
            points: nodes.iter().map(|&node| drawing.point(node)).collect(),
            chains: nodes.iter().map(|&node| Some(Chain::follow(drawing, node, &nodes))).collect(),
            partners: vec![None; nodes.len()],
            nodes,
        }
    }

    fn free(&self) -> impl Iterator<Item = (Point, u32)> {
        self.points.iter().copied().zip(0..).filter(|&(_, end)| self.chains[end as usize].is_some())
    }

    /// Joins ends, nearest pair first. Those of one chain are joined only if it `may_close`.
    fn pair_up(
        &mut self,
        gap: f64,
        may_close: fn(Chain, f64) -> bool,
        build: &mut impl FnMut(Point, Point),
    ) {
        let tree = KdTree::new(self.free());
        let fits = |chains: &[Option<Chain>], end: u32, other: u32, width: f64| {
            let (chain, is_free) =
                (chains[end as usize], other != end && chains[other as usize].is_some());
            is_free
                && chain
                    .is_some_and(|chain| chain.far_end != Some(other) || may_close(chain, width))
        };
        // Each end waits with its nearest partner. The bits of distances sort as they do.
        let offer = |chains: &[Option<Chain>], end: u32| {
            chains[end as usize]?;
            let (width, other) = tree.nearest(self.points[end as usize], gap, |other, width| {
                fits(chains, end, other, width)
            })?;
            Some(Reverse((width.to_bits(), end, other)))
        };
        let mut queue: BinaryHeap<_> =
            self.free().filter_map(|(_, end)| offer(&self.chains, end)).collect();
        while let Some(Reverse((width, end, other))) = queue.pop() {
            let width = f64::from_bits(width);
            if !fits(&self.chains, end, other, width) {
                queue.extend(offer(&self.chains, end));
                continue;
            }
            let [near, far] = [end, other].map(|end| self.points[end as usize]);
            build(near, far);
            for (own, partner) in [(end, other), (other, end)] {
                self.partners[own as usize] = Some(self.nodes[partner as usize]);
            }
            let [first, second] =
                [end, other].map(|end| self.chains[end as usize].take().expect("both are free"));
            let is_in_line = |chain: Chain| {
                chain.is_straight
                    && chain
                        .far_end
                        .is_some_and(|end| side(near, far, self.points[end as usize]) == 0.0)
            };
            let (length, is_straight) =
                (first.length + width + second.length, is_in_line(first) && is_in_line(second));
            for (own, far_end) in [(first.far_end, second.far_end), (second.far_end, first.far_end)]
            {
                if let Some(chain) = own.and_then(|own| self.chains[own as usize].as_mut()) {
                    *chain = Chain { far_end, length, is_straight };
                }
            }
        }
    }

    /// For each end still loose, the nearest point within `gap` on a segment that it does not lead to.
    fn land(&self, drawing: &Drawing, lines: &Paths, gap: f64) -> Vec<Landing> {
        let tree = KdTree::new(self.free());
        let mut joined = vec![None; self.nodes.len()];
        let mut best: Vec<Option<(f64, Landing)>> = vec![None; self.nodes.len()];
        for (ends, segment) in lines.iter().flat_map(|line| line.windows(2)).zip(0..) {
            tree.near([ends[0], ends[1]], gap, |from, end| {
                let foot = Stop::nearest(segment, [ends[0], ends[1]], from);
                let (width, best) = (distance(from, foot.point), &mut best[end as usize]);
                if ends[0] != ends[1] && width <= gap && best.is_none_or(|(least, _)| width < least)
                {
                    let joined = joined[end as usize]
                        .get_or_insert_with(|| self.joined_within(drawing, end, gap));
                    if !joined.contains(&segment) {
                        *best = Some((width, Landing { from, foot }));
                    }
                }
            });
        }
        best.into_iter().flatten().map(|(_, landing)| landing).collect()
    }

    /// The segments that links and bridges lead to from an end, without going further than `radius`.
    fn joined_within(&self, drawing: &Drawing, end: u32, radius: f64) -> BTreeSet<u32> {
        let (graph, start) = (&drawing.graph, self.nodes[end as usize]);
        let (mut segments, mut seen, mut pending) =
            (BTreeSet::new(), BTreeSet::from([start]), vec![start]);
        while let Some(node) = pending.pop() {
            let links = graph.around(node).iter();
            segments.extend(
                links.clone().flat_map(|&link| drawing.origins_of(link)).map(|origin| origin.edge),
            );
            let partner = self.nodes.binary_search(&node).ok().and_then(|end| self.partners[end]);
            let neighbours = links.map(|&link| graph.across(link, node)).chain(partner);
            pending.extend(neighbours.filter(|&next| {
                distance(drawing.point(start), drawing.point(next)) <= radius && seen.insert(next)
            }));
        }
        segments
    }
}
