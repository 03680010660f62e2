//! From points and pieces back to the numbers that the caller's vertices and edges have.

use alloc::vec::Vec;

use super::editor::Segment;
use crate::Point;
use crate::index::sort::Sorter;

/// The first place of each wanted point in `known`, to which those that are missing are added.
pub(super) fn find_or_append(wanted: &[Point], known: &mut Vec<Point>) -> Vec<u32> {
    let count = known.len() as u32;
    let mut all: Vec<(Point, u32)> = known.iter().chain(wanted).copied().zip(0..).collect();
    Sorter::default().sort(&mut all, |(point, _)| *point);
    let mut numbers = alloc::vec![0; wanted.len()];
    for copies in all.chunk_by(|a, b| a.0 == b.0) {
        let places = copies.iter().map(|(_, place)| *place);
        let number = places.clone().filter(|place| *place < count).min().unwrap_or_else(|| {
            known.push(copies[0].0);
            known.len() as u32 - 1
        });
        places
            .filter_map(|place| place.checked_sub(count))
            .for_each(|k| numbers[k as usize] = number);
    }
    numbers
}

/// Finds the number of an edge by its ends, whichever way it runs.
pub(super) struct EdgeNumbers(Vec<([Point; 2], u32)>);

impl EdgeNumbers {
    pub(super) fn new(pieces: impl Iterator<Item = ([Point; 2], u32)>) -> Self {
        let mut sorted: Vec<_> = pieces.map(|(ends, edge)| (in_order(ends), edge)).collect();
        sorted.sort_unstable();
        Self(sorted)
    }

    /// Each vertex from number `given` on that lies on an edge, with the least number of such an edge.
    /// They are the crossings, at which `segments` end, and the `splits` of refinement.
    pub(super) fn of_added_vertices(
        &self,
        vertices: &[Point],
        given: u32,
        segments: &[Segment],
        splits: &[(u32, u32)],
    ) -> Vec<(u32, u32)> {
        let crossings = segments.iter().zip(0..).flat_map(|(segment, number)| {
            segment.ends.into_iter().filter(|&end| end >= given).map(move |end| (end, number))
        });
        let edge =
            |segment: u32| self.get(segments[segment as usize].ends.map(|k| vertices[k as usize]));
        let mut found: Vec<_> = (crossings.chain(splits.iter().copied()))
            .filter_map(|(vertex, segment)| Some((vertex, edge(segment)?)))
            .collect();
        found.sort_unstable();
        found.dedup_by_key(|(vertex, _)| *vertex);
        found
    }

    /// The least number of an edge that has a piece with these ends.
    fn get(&self, ends: [Point; 2]) -> Option<u32> {
        let ends = in_order(ends);
        let &(found, edge) = self.0.get(self.0.partition_point(|(other, _)| *other < ends))?;
        (found == ends).then_some(edge)
    }
}

fn in_order([from, to]: [Point; 2]) -> [Point; 2] {
    [from.min(to), from.max(to)]
}
