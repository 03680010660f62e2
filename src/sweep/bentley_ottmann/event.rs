//! What a sweep shows its caller at one place.

use super::active_chain::ActiveChain;
use super::chains::{Joint, MonotoneChain, NO_CHAIN};
use crate::Point;
use crate::arith::exact_point::ExactPoint;

/// Every chain through one place. A path that runs through it both arrives and leaves.
pub(crate) struct Event<'s, 'a> {
    pub(super) place: &'s ExactPoint<'a>,
    pub(super) joints: &'s [Joint],
    pub(super) chains: &'s [MonotoneChain],
    /// How many chains run through without a joint.
    pub(super) passing: usize,
    /// The label of the gap below the place. Below all chains it is 0.
    pub(crate) label_below: u32,
    /// The edges that come from lesser points, from below to above.
    pub(crate) arriving: &'s [ActiveChain<'a>],
    /// The edges that go on to greater points, from below to above; those that overlap, in the order
    /// of their paths. The caller may label them.
    pub(crate) leaving: &'s mut [ActiveChain<'a>],
    pub(super) hides_overlaps: bool,
}

impl Event<'_, '_> {
    /// The place, rounded to the nearest point if it is a crossing.
    pub(crate) fn point(&self) -> Point {
        self.place.near
    }

    /// Whether the place is exactly this vertex.
    pub(crate) fn is_at(&self, vertex: Point) -> bool {
        self.place.is_at(vertex)
    }

    /// Whether this is no more than a vertex of one path, which does not double back there.
    #[inline(always)]
    pub(crate) fn is_plain(&self) -> bool {
        self.joints.len() + self.passing == 1 && !self.has_overlap()
    }

    /// Whether two chains arrive or leave along each other.
    #[inline(always)]
    pub(crate) fn has_overlap(&self) -> bool {
        let overlap = |pair: &[ActiveChain<'_>]| pair[0].overlaps(&pair[1]);
        self.arriving.windows(2).any(overlap) || self.leaving.windows(2).any(overlap)
    }

    /// Lets the longest of each pile of leaving edges stand for it: later events may lack the others,
    /// until the places where they end. Labels mean nothing after this.
    pub(crate) fn hide_overlaps(&mut self) {
        self.hides_overlaps |= self.has_overlap();
    }

    /// Whether every chain here is the end of an open path.
    pub(crate) fn has_only_ends(&self) -> bool {
        self.passing == 0 && self.joints.iter().all(|joint| joint.chains.contains(&NO_CHAIN))
    }

    /// The path of each joint here.
    pub(crate) fn jointed_paths(&self) -> impl Iterator<Item = u32> + Clone {
        self.joints
            .iter()
            .map(|joint| self.chains[joint.chains[0].min(joint.chains[1]) as usize].path)
    }

    /// A number that the two chains of one passage of a closed path share with no others here: that
    /// of the chain by which the path goes on.
    pub(crate) fn passage(&self, active: &ActiveChain<'_>) -> u32 {
        let MonotoneChain { path, least, greatest, .. } = self.chains[active.chain as usize];
        let ends_here = if least < greatest {
            active.is_on_last_edge() && self.place.is_at(active.head())
        } else {
            active.tail_number() == least && self.place.is_at(active.tail())
        };
        match self.chains.get(active.chain as usize + 1) {
            _ if !ends_here => active.chain,
            Some(next) if next.path == path => active.chain + 1,
            _ => self.chains.partition_point(|chain| chain.path < path) as u32,
        }
    }
}
