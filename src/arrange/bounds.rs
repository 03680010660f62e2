//! Stage 5: each strand as *bounds*, chains between its local extrema in the order of points.
//!
//! They are cut only after rounding, which can turn a falling piece upright, against that order. A
//! bound goes on through the nodes on it, as in Vatti, "A Generic Solution to Polygon Clipping" (1992).

use alloc::vec::Vec;

use super::planar::{Planar, Vertex};
use super::strands::Strand;

/// A chain of points that rise in (x, y) order from index `low` to index `high`, which may be less.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bound {
    pub(crate) low: u32,
    pub(crate) high: u32,
    pub(crate) strand: u32,
}

/// What happens to a bound at an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Happening {
    /// It and the next bound start. Anything else at this point has an event of its own.
    Valley,
    /// It and the next bound end, likewise.
    Peak,
    /// It and the next bound start, at a node.
    ValleyAtNode,
    /// It ends at a node, or passes through one.
    Arrival,
    /// It starts at a node.
    Start,
}

/// A bound and what happens to it, in one word.
#[derive(Clone, Copy, Default)]
pub(super) struct Action(u32);

impl Action {
    #[inline(always)]
    fn new(bound: usize, happening: Happening) -> Self {
        Self((bound as u32) << 3 | happening as u32)
    }

    #[inline(always)]
    pub(super) fn bound(self) -> u32 {
        self.0 >> 3
    }

    #[inline(always)]
    pub(super) fn happening(self) -> Happening {
        use Happening::{Arrival, Peak, Start, Valley, ValleyAtNode};
        [Valley, Peak, ValleyAtNode, Arrival, Start, Start, Start, Start][self.0 as usize & 7]
    }

    /// The same action once `count` bounds have been put before its own.
    #[inline(always)]
    pub(super) fn shifted(self, count: u32) -> Self {
        Self(self.0 + (count << 3))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Event {
    /// The index of its point.
    pub(super) at: u32,
    pub(super) action: Action,
}

/// The bounds and events of one thread's share of the strands.
#[derive(Default)]
pub(super) struct Bounds {
    pub(super) bounds: Vec<Bound>,
    pub(super) events: Vec<Event>,
    /// The inner points of one strand that are extrema or nodes.
    stops: Vec<u32>,
}

impl Bounds {
    pub(super) fn cut<V: Vertex>(
        &mut self,
        planar: &Planar<V>,
        strands: &[Strand],
        first_strand: usize,
    ) {
        self.bounds.clear();
        self.events.clear();
        for (number, strand) in (first_strand as u32..).zip(strands) {
            let path = &planar.paths[strand.path as usize];
            let span = path.start as usize..=path.end as usize;
            self.cut_strand(
                &planar.points[span.clone()],
                &planar.is_node[span],
                path.start,
                number,
            );
        }
    }

    #[inline(always)]
    fn cut_strand<V: Vertex>(&mut self, points: &[V], is_node: &[bool], base: u32, strand: u32) {
        use Happening::{Arrival, Peak, Start, Valley, ValleyAtNode};
        const TURNS: u32 = 2;
        const NODE: u32 = 1;

        // Both loops write every time and count only what they keep: turns are too random to predict.
        if self.stops.len() < points.len() {
            self.stops.resize(points.len(), 0);
        }
        let starts_rising = points[0] < points[1];
        let (mut rising, mut count) = (starts_rising, 0);
        for ((ends, &is_node), at) in points.windows(2).zip(is_node).zip(base..).skip(1) {
            let turns = core::mem::replace(&mut rising, ends[0] < ends[1]) != rising;
            let kind = (u32::from(turns) * TURNS) | (u32::from(is_node) * NODE);
            self.stops[count] = at << 2 | kind;
            count += usize::from(kind != 0);
        }

        let between = |from: u32, to: u32, rising: bool| {
            let (low, high) = if rising { (from, to) } else { (to, from) };
            Bound { low, high, strand }
        };
        let (mut bound, mut from) = (self.bounds.len(), base);
        rising = starts_rising;
        self.bounds.resize(bound + count + 1, Bound::default());
        self.events.push(Event {
            at: base,
            action: Action::new(bound, if rising { Start } else { Arrival }),
        });
        self.events.extend(self.stops[..count].iter().map(|&stop| {
            let (at, turns) = (stop >> 2, stop & TURNS != 0);
            let happenings =
                [[Arrival, Arrival, Valley, ValleyAtNode], [Arrival, Arrival, Peak, Arrival]];
            let action = Action::new(bound, happenings[usize::from(rising)][stop as usize & 3]);
            self.bounds[bound] = between(from, at, rising);
            bound += usize::from(turns);
            from = if turns { at } else { from };
            rising ^= turns;
            Event { at, action }
        }));
        let last = base + points.len() as u32 - 1;
        self.bounds[bound] = between(from, last, rising);
        self.bounds.truncate(bound + 1);
        self.events.push(Event {
            at: last,
            action: Action::new(bound, if rising { Arrival } else { Start }),
        });
    }
}
