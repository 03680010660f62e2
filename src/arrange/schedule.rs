//! The events in the order of their points, and their division among threads.
//!
//! Events are dealt into narrow *columns* by x, and each column is sorted only when the sweep gets
//! there. So an event is two words until then, and its point is still in the cache when it is used.

use alloc::vec::Vec;
use core::ops::Range;

use super::Spare;
use super::bounds::{Action, Bound, Bounds, Event};
use super::planar::{Planar, Vertex};
use super::strands::Strand;
use crate::arith::min;
use crate::index::sort::{Sorter, counts_to_starts};
use crate::shape::paths::span;
use crate::threads::{self, Share};

const EVENTS_PER_COLUMN: usize = 256;
/// Dealing into more columns than this would leave the cache.
const MOST_COLUMNS: usize = 4096;
const LEAST_POINTS_PER_THREAD: usize = 8192;

/// One thread's events, column by column.
#[derive(Default)]
struct Hand {
    cut: Bounds,
    /// How many bounds the threads before it have.
    bounds_before: u32,
    dealt: Vec<Event>,
    column_ends: Vec<u32>,
}

#[derive(Default)]
pub(crate) struct Schedule {
    pub(crate) bounds: Vec<Bound>,
    shares: Vec<Hand>,
    columns: usize,
}

/// The events of one column, with their points.
#[derive(Default)]
pub(super) struct Column<V> {
    pub(super) events: Vec<(V, Action)>,
    sorter: Sorter<(V, Action)>,
}

impl Schedule {
    pub(crate) fn plan<V: Vertex>(&mut self, planar: &Planar<V>, strands: &[Strand]) {
        let workers = threads::part_count(planar.points.len(), LEAST_POINTS_PER_THREAD);
        threads::share_out(&mut self.shares, workers, |share, own| {
            let range = strands_of(planar, strands, share);
            own.cut.cut(planar, &strands[range.clone()], range.start);
        });
        core::mem::swap(&mut self.bounds, &mut self.shares[0].cut.bounds);
        for share in &mut self.shares[1..] {
            share.bounds_before = self.bounds.len() as u32;
            self.bounds.append(&mut core::mem::take(&mut share.cut.bounds));
        }

        let events: usize = self.shares.iter().map(|share| share.cut.events.len()).sum();
        self.columns = (events / EVENTS_PER_COLUMN).clamp(1, MOST_COLUMNS);
        let x = |event: &Event| planar.points[event.at as usize].near().x;
        let (columns, extent) = (self.columns, self.extent(events, x));
        let scale = columns as f64 / (extent.end - extent.start);
        let scale = if scale.is_finite() { scale } else { 0.0 };
        let column = |event: &Event| {
            min((columns - 1) as f64, (x(event) - extent.start) * scale) as u32 as usize
        };
        threads::each(&mut self.shares, workers > 1, |_, share| share.deal(columns, column));
    }

    /// Lets go of the events once they are swept.
    pub(super) fn spare_events(&mut self, points: usize) {
        self.shares.spare(points);
    }

    /// The range of x that holds all but a few events, which may be far away.
    fn extent(&self, events: usize, x: impl Fn(&Event) -> f64) -> Range<f64> {
        const SAMPLE: usize = 128;
        if self.columns == 1 {
            return 0.0..0.0;
        }
        let sample = self
            .shares
            .iter()
            .flat_map(|share| share.cut.events.iter().step_by(events / SAMPLE + 1));
        let mut sample: Vec<f64> = sample.map(x).collect();
        sample.sort_unstable_by(f64::total_cmp);
        sample[1]..sample[sample.len() - 2]
    }

    fn events_in(&self, column: usize) -> impl Iterator<Item = (&[Event], u32)> {
        self.shares
            .iter()
            .map(move |share| (&share.dealt[span(&share.column_ends, column)], share.bounds_before))
    }

    pub(crate) fn len(&self) -> usize {
        self.shares.iter().map(|share| share.dealt.len()).sum()
    }

    /// A worker's columns, with about as many events as each other worker's.
    pub(super) fn slab(&self, share: Share) -> Range<usize> {
        let up_to = |column: usize| {
            self.shares.iter().map(|own| own.column_ends[column] as usize).sum::<usize>()
        };
        // A border column is never empty, so that a slab has a first point.
        let border =
            |events: usize| (0..self.columns).take_while(|&column| up_to(column) <= events).count();
        let events = threads::part(self.len(), share);
        if share.count == 1 { 0..self.columns } else { border(events.start)..border(events.end) }
    }

    /// The least point in a column, if it has one.
    pub(super) fn first_point<V: Vertex>(&self, column: usize, points: &[V]) -> Option<V> {
        let events = (column < self.columns)
            .then(|| self.events_in(column).flat_map(|(events, _)| events))?;
        events.map(|event| points[event.at as usize]).min()
    }

    pub(super) fn load<V: Vertex>(&self, column: usize, points: &[V], into: &mut Column<V>) {
        into.events.clear();
        for (events, bounds_before) in self.events_in(column) {
            let with_point =
                |event: &Event| (points[event.at as usize], event.action.shifted(bounds_before));
            into.events.extend(events.iter().map(with_point));
        }
        into.sorter.sort(&mut into.events, |(point, _)| point.near());
        if !V::IS_DOUBLE {
            for alike in into.events.chunk_by_mut(|one, next| one.0.near().x == next.0.near().x) {
                alike.sort_by_key(|&(point, _)| point);
            }
        }
    }
}

impl Hand {
    fn deal(&mut self, columns: usize, column_of: impl Fn(&Event) -> usize) {
        let events = &mut self.cut.events;
        self.column_ends.clear();
        if columns == 1 {
            self.column_ends.push(events.len() as u32);
            return core::mem::swap(events, &mut self.dealt);
        }
        self.column_ends.resize(columns, 0);
        events.iter().for_each(|event| self.column_ends[column_of(event)] += 1);
        counts_to_starts(&mut self.column_ends);
        self.dealt.clear();
        self.dealt.resize(events.len(), Event::default());
        for event in events.iter() {
            let end = &mut self.column_ends[column_of(event)];
            self.dealt[*end as usize] = *event;
            *end += 1;
        }
        self.cut.spare(self.dealt.len());
    }
}

/// A worker's strands, with about as many points as each other worker's.
fn strands_of<V>(planar: &Planar<V>, strands: &[Strand], share: Share) -> Range<usize> {
    if share.count == 1 {
        return 0..strands.len();
    }
    let lengths = || strands.iter().map(|strand| planar.paths[strand.path as usize].len());
    let pieces = threads::part(lengths().sum(), share);
    let starts =
        || lengths().scan(0, |total, length| Some(core::mem::replace(total, *total + length)));
    let first_from = |piece: usize| starts().take_while(|&start| start < piece).count();
    first_from(pieces.start)..first_from(pieces.end)
}
