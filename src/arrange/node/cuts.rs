//! Each segment's crossings in order, and the other crossings that come near it.
//!
//! Near crossings need no search of their own. A crossing near a segment lies on a second segment
//! that is then near the first too: one that crosses it, is close to it, or follows or precedes it.

use alloc::{collections::BTreeSet, vec::Vec};
use core::ops::Range;

use super::intersector::{Crossing, Found, NearPoint};
use super::tally::Tally;
use crate::arith::mirror::Mirror;
use crate::arrange::prepare::{Band, Segments, magnitude};
use crate::arrange::scratch::Buffers;
use crate::index::sort::{Sorter, counts_to_starts};
use crate::{Point, Rect};

/// A crossing as one of its two segments sees it: its number, then which of them that is.
#[derive(Clone, Copy, Default)]
pub(in crate::arrange) struct Cut(u32);

impl Cut {
    #[inline(always)]
    pub(in crate::arrange) fn point(self, crossings: &[Crossing]) -> Point {
        crossings[self.0 as usize / 2].point
    }

    #[inline(always)]
    pub(in crate::arrange) fn number(self) -> usize {
        self.0 as usize
    }

    /// True for one of each crossing's two cuts.
    #[inline(always)]
    pub(in crate::arrange) fn is_first(self) -> bool {
        self.0.is_multiple_of(2)
    }
}

/// A cut with what is needed to sort it and to look at its surroundings.
#[derive(Clone, Copy)]
struct SortedCut {
    mirrored: Point,
    cut: Cut,
    other_segment: u32,
}

/// The cuts of one thread's share of the paths.
#[derive(Default)]
pub(in crate::arrange) struct Cuts {
    segments: Range<u32>,
    /// Where each segment's cuts start. Empty if there are no crossings at all.
    starts: Vec<u32>,
    cuts: Vec<Cut>,
    /// Those that lie on these paths, though they may be near any segment.
    pub(in crate::arrange) near_points: Vec<NearPoint>,
    /// Whether two cuts of a segment are at one point.
    pub(super) has_ties: bool,
    sorted: Vec<SortedCut>,
    sorter: Sorter<SortedCut>,
    /// Once crossings are found to be crowded: those that have been offered.
    offered: BTreeSet<Point>,
}

impl Buffers for Cuts {
    fn size(&self) -> usize {
        self.starts.len() + self.cuts.len() + self.near_points.len()
    }
}

impl Cuts {
    /// Gathers and orders the cuts. It gives up once there are too many near points.
    pub(super) fn gather(
        &mut self,
        segments: Segments<'_>,
        paths: &[Range<u32>],
        crossings: &[Crossing],
        contacts: &[Found],
        tally: &Tally,
    ) {
        let mut is_too_many = tally.watcher();
        self.near_points.clear();
        self.offered.clear();
        self.has_ties = false;
        self.group_by_segment(paths, crossings);
        if self.cuts.is_empty() {
            return;
        }
        for path in paths {
            let mut from = path.start;
            while let Some(segment) = self.next_cut_segment(from..path.end) {
                self.order(segments, segment, crossings);
                self.offer_along(segments, segment, path);
                if is_too_many(self.near_points.len()) {
                    return;
                }
                from = segment + 1;
            }
        }
        for &[first, second] in contacts.iter().flat_map(|found| &found.close_pairs) {
            for (segment, close) in [(first, second), (second, first)] {
                if self.segments.contains(&segment) {
                    self.offer_to_close(segments, segment, close, crossings);
                }
            }
            if is_too_many(self.near_points.len()) {
                return;
            }
        }
    }

    pub(in crate::arrange) fn len(&self) -> usize {
        self.cuts.len()
    }

    #[inline(always)]
    fn span(&self, segment: u32) -> Range<usize> {
        match self.starts.get((segment - self.segments.start) as usize..) {
            Some(&[start, end, ..]) => start as usize..end as usize,
            _ => 0..0,
        }
    }

    /// The segment's cuts, in order along it.
    #[inline(always)]
    pub(in crate::arrange) fn of(&self, segment: u32) -> &[Cut] {
        &self.cuts[self.span(segment)]
    }

    /// The cuts of consecutive segments, of which there is at least one.
    #[inline]
    pub(in crate::arrange) fn along(&self, segments: Range<u32>) -> &[Cut] {
        &self.cuts[self.span(segments.start).start..self.span(segments.end - 1).end]
    }

    /// The first of these segments that has a cut.
    #[inline(always)]
    pub(in crate::arrange) fn next_cut_segment(&self, among: Range<u32>) -> Option<u32> {
        let base = self.segments.start;
        let starts =
            self.starts.get((among.start - base) as usize..=(among.end - base) as usize)?;
        let (&before, ends) = starts.split_first()?;
        if ends.last().is_none_or(|&last| last == before) {
            return None;
        }
        ends.iter().position(|&end| end != before).map(|offset| among.start + offset as u32)
    }

    /// A counting sort.
    fn group_by_segment(&mut self, paths: &[Range<u32>], crossings: &[Crossing]) {
        self.segments =
            paths.first().zip(paths.last()).map_or(0..0, |(first, last)| first.start..last.end);
        self.starts.clear();
        self.cuts.clear();
        if crossings.is_empty() {
            return;
        }
        // Other threads' segments all go to one spare place at the end, which saves a branch.
        let (base, count) = (self.segments.start, self.segments.len());
        let place = |segment: u32| (segment.wrapping_sub(base) as usize).min(count) + 1;
        let all_cuts = || crossings.iter().flat_map(|crossing| crossing.segments).map(place);
        self.starts.resize(count + 2, 0);
        all_cuts().for_each(|place| self.starts[place] += 1);
        counts_to_starts(&mut self.starts);
        let own = self.starts[count + 1] as usize;
        self.cuts.resize(own + 1, Cut::default());
        all_cuts().enumerate().for_each(|(number, place)| {
            self.cuts[self.starts[place] as usize] = Cut(number as u32);
            self.starts[place] += u32::from(place <= count);
        });
        self.cuts.truncate(own);
    }

    /// Sorts the segment's cuts, and leaves them in `sorted` as well.
    #[inline(always)]
    fn order(&mut self, segments: Segments<'_>, segment: u32, crossings: &[Crossing]) {
        let (mirror, span) =
            (Mirror::for_segment(segments.rounded_ends(segment)), self.span(segment));
        let cuts = &mut self.cuts[span];
        self.sorted.clear();
        self.sorted.extend(cuts.iter().map(|&cut| {
            let Crossing { point, segments } = crossings[cut.0 as usize / 2];
            SortedCut {
                mirrored: mirror.apply(point),
                cut,
                other_segment: segments[usize::from(cut.is_first())],
            }
        }));
        if cuts.len() > 1 {
            self.sorter.sort(&mut self.sorted, |placed| placed.mirrored);
            cuts.iter_mut().zip(&self.sorted).for_each(|(cut, placed)| *cut = placed.cut);
        }
    }

    /// Offers the segment's crossings to the segments that cross it and to its two neighbours.
    #[inline(always)]
    fn offer_along(&mut self, segments: Segments<'_>, segment: u32, path: &Range<u32>) {
        let is_crowded = self.near_points.len() > self.cuts.len();
        let mut host = Host::new(segments, segment, &mut self.near_points);
        let (mirror, sorted) =
            (Mirror::for_segment(segments.rounded_ends(segment)), &self.sorted[..]);
        let point = |placed: &SortedCut| mirror.apply(placed.mirrored);
        // Crossings that lead out of a neighbour's box do not come back, and most start outside it.
        let is_in_box =
            |neighbour: u32, placed: &SortedCut| segments.bounds(neighbour).contains(point(placed));
        if segment > path.start && is_in_box(segment - 1, &sorted[0]) {
            host.offer(segment - 1, sorted.iter().map(point));
        }
        if segment + 1 < path.end && is_in_box(segment + 1, &sorted[sorted.len() - 1]) {
            host.offer(segment + 1, sorted.iter().rev().map(point));
        }
        if is_crowded {
            // One segment through a point meets all that are near it, so no other need offer it again.
            let new =
                Vec::from_iter(sorted.iter().map(point).filter(|&at| self.offered.insert(at)));
            for placed in sorted {
                let at = new.partition_point(|&other| mirror.apply(other) < placed.mirrored);
                let past = at + usize::from(new.get(at) == Some(&point(placed)));
                host.offer(placed.other_segment, new[..at].iter().rev().copied());
                host.offer(placed.other_segment, new[past..].iter().copied());
            }
            return;
        }
        let mut start = 0;
        while sorted.len() > 1 && start < sorted.len() {
            // Nearly always the crossings before and after are well clear, and that is all.
            let band = host.band(sorted[start].other_segment);
            let is_clear =
                |index: usize| sorted.get(index).is_none_or(|placed| !band.may_hold(point(placed)));
            if is_clear(start.wrapping_sub(1)) & is_clear(start + 1) {
                start += 1;
                continue;
            }
            let (before, rest) = sorted.split_at(start);
            let count =
                rest.iter().take_while(|placed| placed.mirrored == rest[0].mirrored).count();
            let (alike, after) = rest.split_at(count);
            self.has_ties |= count > 1;
            for placed in alike {
                host.offer(placed.other_segment, before.iter().rev().map(point));
                host.offer(placed.other_segment, after.iter().map(point));
            }
            start += count;
        }
    }

    fn offer_to_close(
        &mut self,
        segments: Segments<'_>,
        segment: u32,
        close: u32,
        crossings: &[Crossing],
    ) {
        let mut cuts = &self.cuts[self.span(segment)];
        if cuts.is_empty() {
            return;
        }
        // Within the close segment's box the two do not cross, so the nearest points are at an end.
        let mirror = Mirror::for_segment(segments.rounded_ends(segment));
        let Rect { min, max } = segments.bounds(close);
        let bounds = Rect::spanning(mirror.apply(min), mirror.apply(max));
        let place = |cut: &Cut| mirror.apply(cut.point(crossings));
        cuts = &cuts[cuts
            .partition_point(|cut| place(cut).x < bounds.min.x || place(cut).y < bounds.min.y)..];
        cuts = &cuts[..cuts
            .partition_point(|cut| place(cut).x <= bounds.max.x && place(cut).y <= bounds.max.y)];
        let mut host = Host::new(segments, segment, &mut self.near_points);
        let mut points = cuts.iter().map(|cut| cut.point(crossings));
        host.offer(close, points.by_ref());
        host.offer(close, points.rev());
    }
}

/// A segment whose crossings are being offered to others.
struct Host<'a> {
    segments: Segments<'a>,
    magnitude: f64,
    near_points: &'a mut Vec<NearPoint>,
}

impl<'a> Host<'a> {
    #[inline(always)]
    fn new(segments: Segments<'a>, segment: u32, near_points: &'a mut Vec<NearPoint>) -> Self {
        Self { segments, magnitude: magnitude(segments.ends(segment)), near_points }
    }

    /// Another segment's band, for points of this one.
    #[inline(always)]
    fn band(&self, segment: u32) -> Band {
        let ends = self.segments.ends(segment);
        self.segments.band(ends, crate::arith::max(self.magnitude, magnitude(ends)))
    }

    /// Offers `segment` points that lead away from it, until one is out of its band.
    #[inline(always)]
    fn offer(&mut self, segment: u32, points: impl Iterator<Item = Point>) {
        let (band, mut last) = (self.band(segment), None);
        for point in points {
            if !band.may_hold(point) {
                return;
            }
            if last.replace(point) != Some(point) && self.segments.is_near(segment, point) {
                self.near_points.push(NearPoint { point, segment, is_rounded: true });
            }
        }
    }
}
