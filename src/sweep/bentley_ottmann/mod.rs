//! A sweep that stops at every place where paths meet, in exact order.
//!
//! After Bentley and Ottmann, "Algorithms for Reporting and Counting Geometric Intersections" (1979):
//! two strands that meet are neighbours on the sweep line just before, so only neighbours are tested.
//! The line holds monotone chains rather than edges, and so most vertices are no stop at all.
//!
//! Places are swept by x, then y, as if the line leaned a little. A vertical edge is then like any
//! other. All strands through a place are handled in one step, which covers overlaps, vertices on
//! edges and many edges through one point.
//!
//! The time is O((n + k) log n) for n edges, where k counts each edge once for each place at which it
//! meets another. A caller who [hides overlaps](Stop::hide_overlaps) pays for only one edge of a pile.

mod chains;
mod site;
mod stop;
mod strand;

use alloc::collections::binary_heap::PeekMut;
use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::ControlFlow;

use super::status::{Slot, SweepLine};
use crate::Point;
use crate::index::sort::Sorter;
pub(crate) use chains::Chains;
use chains::{Chain, Joint};
use site::Site;
pub(crate) use stop::Stop;
pub(crate) use strand::Strand;

/// How far from a likely slot to look before searching the whole line.
const NEARBY: usize = 3;

impl<'a> Chains<'a> {
    /// Shows `visit`, in order, each place where edges meet other than as neighbours in a chain,
    /// until it breaks off. Those include the ends of all paths and the vertices where they turn back.
    #[inline(always)]
    pub(crate) fn sweep<B>(
        self,
        mut visit: impl FnMut(&mut Stop<'_, 'a>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Self { paths, chains, mut joints } = self;
        Sorter::default().sort(&mut joints, |joint| joint.at);
        let mut sweep = Sweep { paths, chains, ..Sweep::default() };
        sweep.line.reset(Strand::default());

        let mut ahead = &joints[..];
        while let Some((site, known)) = sweep.next_site(ahead.first()) {
            let here = ahead.iter().take_while(|joint| site.is_at(joint.at)).count();
            let joints;
            (joints, ahead) = ahead.split_at(here);

            let known = known.or(sweep.start_chains(joints));
            let starting = sweep.leaving.len();
            let below = sweep.slot_below(&site, known, joints);
            sweep.gather(below, &site);
            let mut stop = Stop {
                site: &site,
                joints,
                chains: &sweep.chains,
                passing: sweep.leaving.len() - starting,
                label_below: sweep.line[below].label,
                arriving: &sweep.arriving,
                leaving: &mut sweep.leaving,
                hides_overlaps: false,
            };
            visit(&mut stop)?;
            if stop.hides_overlaps {
                sweep.hide_overlaps();
            }
            sweep.exchange(below);
            let mut lower = below;
            for _ in 0..=sweep.leaving.len() {
                sweep.foresee_contact(lower, &site);
                lower = sweep.line.above(lower);
            }
        }
        ControlFlow::Continue(())
    }
}

#[derive(Default)]
struct Sweep<'a> {
    paths: Vec<&'a [Point]>,
    chains: Vec<Chain>,
    line: SweepLine<Strand<'a>>,
    /// Places ahead where strands meet, each with the chain of one. A place may be listed many times.
    contacts: BinaryHeap<Reverse<(Site<'a>, u32)>>,
    /// By chain, the strands that are off the line while a longer edge stands in for theirs.
    hidden: BTreeMap<u32, Strand<'a>>,
    /// Whether some of those came back at the current stop, in no order.
    has_recalled: bool,
    /// The strands of the current stop.
    arriving: Vec<Strand<'a>>,
    leaving: Vec<Strand<'a>>,
}

impl<'a> Sweep<'a> {
    /// The next joint or contact, and for a contact the slot of a strand through it.
    #[inline(always)]
    fn next_site(&mut self, joint: Option<&Joint>) -> Option<(Site<'a>, Option<Slot>)> {
        let joint = joint.map(|joint| Site::from(joint.at));
        let is_due = |contact: &Site<'a>| joint.as_ref().is_none_or(|joint| contact <= joint);
        let Some((site, first)) = self.take_contact(is_due) else { return Some((joint?, None)) };
        self.recall(first, &site);
        while let Some((_, chain)) = self.take_contact(|contact| *contact == site) {
            self.recall(chain, &site);
        }
        Some((site, Some(self.chains[first as usize].slot)))
    }

    #[inline(always)]
    fn take_contact(&mut self, is_due: impl Fn(&Site<'a>) -> bool) -> Option<(Site<'a>, u32)> {
        let first = self.contacts.peek_mut().filter(|first| is_due(&first.0.0))?;
        Some(PeekMut::pop(first).0)
    }

    /// Makes strands of the chains that start at the joints. Gives the slot of one that ends there.
    #[inline(always)]
    fn start_chains(&mut self, joints: &[Joint]) -> Option<Slot> {
        self.leaving.clear();
        let mut ending = None;
        for joint in joints {
            for number in joint.chains {
                match self.chains.get(number as usize) {
                    Some(chain) if chain.slot != Slot::EDGE => ending = Some(chain.slot),
                    Some(&chain) if chain.least != chain.greatest => {
                        let points = self.paths[chain.path as usize];
                        self.leaving.push(Strand::new(number, chain, points));
                    }
                    // The end of an open path, or a path of one point.
                    _ => {}
                }
            }
        }
        ending
    }

    /// The highest strand strictly below the site, given perhaps one that is `known` to be on it.
    #[inline(always)]
    fn slot_below(&mut self, site: &Site<'_>, known: Option<Slot>, joints: &[Joint]) -> Slot {
        if let Some(mut slot) = known {
            loop {
                slot = self.line.below(slot);
                if slot == Slot::EDGE || self.line[slot].side_of(site) != 0.0 {
                    return slot;
                }
            }
        }
        let is_below = |strand: &mut Strand<'_>| strand.side_of(site) > 0.0;
        // Chains that are close in their path are mostly close on the line.
        let [before, after] = joints[0].chains;
        let slot = |chain: u32| self.chains.get(chain as usize).map(|chain| chain.slot);
        let mut hints =
            [before.wrapping_sub(1), after.wrapping_add(1)].into_iter().filter_map(slot);
        (hints.find(|&hint| hint != Slot::EDGE))
            .and_then(|hint| self.line.search_near(hint, NEARBY, is_below))
            .unwrap_or_else(|| self.line.search(is_below))
    }

    /// Lists the strands that arrive at the site, and puts those that leave it in order.
    #[inline(always)]
    fn gather(&mut self, below: Slot, site: &Site<'_>) {
        self.arriving.clear();
        let mut slot = self.line.above(below);
        while slot != Slot::EDGE && self.line[slot].side_of(site) == 0.0 {
            let mut strand = self.line[slot];
            self.arriving.push(strand);
            if !site.is_at(strand.head()) {
                self.leaving.push(strand);
            } else if !strand.is_on_last_edge() {
                strand.advance();
                self.leaving.push(strand);
            }
            slot = self.line.above(slot);
        }
        if core::mem::take(&mut self.has_recalled) {
            self.arriving.sort_unstable_by(|a, b| a.order_arriving(b).then(a.chain.cmp(&b.chain)));
        }
        let order = |a: &Strand<'_>, b: &Strand<'_>| a.order_leaving(b).then(a.chain.cmp(&b.chain));
        match &mut self.leaving[..] {
            [] | [_] => {}
            [a, b] if order(a, b).is_lt() => {}
            [a, b] => core::mem::swap(a, b),
            many => many.sort_unstable_by(order),
        }
    }

    /// Of each pile of leaving edges keeps the longest, and hides the others until they end.
    #[inline(never)]
    fn hide_overlaps(&mut self) {
        self.leaving.dedup_by(|strand, kept| {
            if !strand.overlaps(kept) {
                return false;
            }
            if strand.head() > kept.head() {
                core::mem::swap(strand, kept);
            }
            self.contacts.push(Reverse((strand.head().into(), strand.chain)));
            self.hidden.insert(strand.chain, *strand);
            true
        });
    }

    /// If the chain's strand is hidden, puts it back on the line, among those through the site.
    #[inline(always)]
    fn recall(&mut self, chain: u32, site: &Site<'_>) {
        if let Some(strand) = self.hidden.remove(&chain) {
            let below = self.line.search(|other| other.side_of(site) > 0.0);
            self.chains[chain as usize].slot = self.line.insert_above(below, strand);
            self.has_recalled = true;
        }
    }

    /// Puts the leaving strands in place of the arriving ones.
    #[inline(always)]
    fn exchange(&mut self, below: Slot) {
        for strand in &self.arriving {
            self.chains[strand.chain as usize].slot = Slot::EDGE;
        }
        let mut top = below;
        for (index, &strand) in self.leaving.iter().enumerate() {
            if index < self.arriving.len() {
                top = self.line.above(top);
                self.line[top] = strand;
            } else {
                top = self.line.insert_above(top, strand);
            }
            self.chains[strand.chain as usize].slot = top;
        }
        for _ in self.leaving.len()..self.arriving.len() {
            self.line.remove(self.line.above(top));
        }
    }

    /// Notes where the strand at `lower` will next meet the one above it.
    #[inline(always)]
    fn foresee_contact(&mut self, lower: Slot, site: &Site<'_>) {
        let upper = self.line.above(lower);
        if lower != Slot::EDGE
            && upper != Slot::EDGE
            && self.line[lower].may_meet(&self.line[upper])
            && let Some(contact) = self.line[lower].next_contact(self.line[upper], site)
        {
            self.contacts.push(Reverse((contact, self.line[lower].chain)));
        }
    }
}
