//! Stage 1: the distinct geometry as *paths*, and the input's uses of it as *strands*.
//!
//! A path is a range of consecutive segments, none of zero length. Only paths are searched for
//! contacts and rounded. A strand is a stretch of one contour that runs along one path, in either
//! direction, so an edge that the input repeats costs one search however many strands it has.
//!
//! Merging is for speed alone. Repeats that it leaves are found as contacts, with the same result.

use alloc::vec::Vec;
use core::ops::Range;

use super::input::{Contour, Role};
use super::repeats::{Repeat, Repeats};

/// Longer paths are cut, so that threads can share the work on one great ring.
const LONGEST_PATH: u32 = 4096;

/// A stretch of a contour that runs along the whole of one path.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strand {
    pub(crate) path: u32,
    /// Whether the contour runs against the path.
    pub(crate) reversed: bool,
    /// The number, within the operand, of the edge along the path's first segment.
    pub(crate) edge: u32,
    pub(crate) operand: u32,
    pub(crate) role: Role,
}

impl Strand {
    /// The operand's edge along the path's segment number `offset`.
    #[inline]
    pub(crate) fn edge_at(&self, offset: u32) -> u32 {
        if self.reversed { self.edge - offset } else { self.edge + offset }
    }
}

#[derive(Default)]
pub(crate) struct Strands {
    /// In rising order, and disjoint.
    pub(crate) paths: Vec<Range<u32>>,
    /// In the order of the input.
    pub(crate) strands: Vec<Strand>,
}

impl Strands {
    /// Strands without any merging, for points of any kind.
    #[cfg(feature = "rational")]
    pub(crate) fn unmerged<V: PartialEq>(points: &[V], contours: &[Contour]) -> Self {
        let mut strands = Self::default();
        strands.cut(points, contours, &Repeats::default());
        strands
    }

    /// Cuts the contours at repeated points, and at the ends of the `repeats` and of their originals.
    pub(super) fn cut<V: PartialEq>(
        &mut self,
        points: &[V],
        contours: &[Contour],
        repeats: &Repeats,
    ) {
        self.paths.clear();
        self.strands.clear();
        self.paths.reserve(contours.len());
        self.strands.reserve(contours.len());
        let (mut stretches, mut breaks) = (&repeats.stretches[..], &repeats.breaks[..]);
        for contour in contours {
            let mut segment = contour.segments.start;
            while segment < contour.segments.end {
                let next_repeat = stretches.first().map_or(u32::MAX, |repeat| repeat.copy.start);
                if segment == next_repeat {
                    let repeat = stretches.split_off_first().expect("it was just seen");
                    self.follow(contour, repeat);
                    segment = repeat.copy.end;
                    continue;
                }
                while breaks.first().is_some_and(|&at| at <= segment) {
                    breaks = &breaks[1..];
                }
                let next_break = breaks.first().map_or(u32::MAX, |&at| at);
                let limit = contour.segments.end.min(next_repeat).min(next_break);
                let ahead = &points[segment as usize..=limit.min(segment + LONGEST_PATH) as usize];
                let length = ahead.windows(2).take_while(|ends| ends[0] != ends[1]).count() as u32;
                if length > 0 {
                    self.push_strand(contour, self.paths.len(), segment, false);
                    self.paths.push(segment..segment + length);
                }
                segment += length.max(1);
            }
        }
    }

    /// Adds a strand on each of the paths that the repeat's original was cut into.
    fn follow(&mut self, contour: &Contour, Repeat { copy, original, reversed }: &Repeat) {
        let first = self.paths.partition_point(|path| path.start < *original);
        let (first_strand, end) = (self.strands.len(), original + copy.len() as u32);
        for index in first..self.paths.len() {
            let start = self.paths[index].start;
            if start >= end {
                break;
            }
            let offset = start - original;
            let segment = if *reversed { copy.end - 1 - offset } else { copy.start + offset };
            self.push_strand(contour, index, segment, *reversed);
        }
        if *reversed {
            self.strands[first_strand..].reverse();
        }
    }

    fn push_strand(&mut self, contour: &Contour, path: usize, segment: u32, reversed: bool) {
        let edge = contour.first_edge + (segment - contour.segments.start);
        let Contour { operand, role, .. } = *contour;
        self.strands.push(Strand { path: path as u32, reversed, edge, operand, role });
    }
}
