//! Stage 2 for input whose boxes nearly all meet though its segments do not: fans, slanted hatching,
//! concentric circles.
//!
//! The plane is cut again and again, along the segments' own lines where that parts them best (after
//! Paterson and Yao's auto-partitions, 1990). A segment goes to each side that it has a point strictly
//! on, so two that cross end up together in some *cell*, and only segments of one cell are paired.
//!
//! A hot point well clear of every cut on its way meets all segments near it in its one cell, where
//! the usual reasoning holds. Each other one is offered to every segment of every cell that it is near.

use alloc::{vec, vec::Vec};
use core::ops::{ControlFlow, Range};

use super::contacts::{Contacts, Tester};
use super::segments::{Band, Segments, magnitude};
use crate::Point;
use crate::arith::max;
use crate::arith::orient::side;
use crate::arith::point::scramble;
use crate::search::run_tree::RunTree;
use crate::threads::Share;

/// Up to this many segments, testing all pairs is quicker than cutting.
const FEW: usize = 12;
/// How many lines are tried for a cut, and on how many segments.
const CANDIDATES: u64 = 6;
const SAMPLE: usize = 24;

enum Node {
    /// The nodes to the left and right of a line.
    Cut(Band, [u32; 2]),
    /// A range of `Partition::members`.
    Cell(Range<usize>),
}

pub(super) struct Partition<'a> {
    tester: Tester<'a>,
    nodes: Vec<Node>,
    members: Vec<u32>,
}

impl<'a> Partition<'a> {
    pub(super) fn new(tester: Tester<'a>, paths: &[Range<u32>]) -> Self {
        let mut partition = Self { tester, nodes: vec![Node::Cell(0..0)], members: Vec::new() };
        let mut pending = vec![(0, paths.iter().flat_map(Clone::clone).collect::<Vec<u32>>())];
        while let Some((node, members)) = pending.pop() {
            partition.nodes[node as usize] = match best_cut(tester.segments, &members) {
                Some((band, halves)) => {
                    let children = [0, 1].map(|side| partition.nodes.len() as u32 + side);
                    partition.nodes.extend([Node::Cell(0..0), Node::Cell(0..0)]);
                    pending.extend(children.into_iter().zip(halves));
                    Node::Cut(band, children)
                }
                None => {
                    partition.members.extend(&members);
                    Node::Cell(partition.members.len() - members.len()..partition.members.len())
                }
            };
        }
        partition
    }

    /// Finds what pairing all segments would. It breaks off past `limit` contacts.
    pub(super) fn find_contacts(
        &self,
        paths: &[Range<u32>],
        limit: usize,
        found: &mut Contacts,
    ) -> ControlFlow<()> {
        paths.iter().for_each(|path| self.tester.test_folds(path, found));
        for node in &self.nodes {
            if let Node::Cell(members) = node {
                self.pair_within(&self.members[members.clone()], limit, found)?;
            }
        }
        // Two segments can share several cells.
        found.crossings.sort_unstable_by_key(|crossing| crossing.segments);
        found.crossings.dedup_by_key(|crossing| crossing.segments);
        self.offer_points_on_cuts(paths, found);
        ControlFlow::Continue(())
    }

    fn pair_within(&self, members: &[u32], limit: usize, found: &mut Contacts) -> ControlFlow<()> {
        let Tester { segments, is_path_end } = self.tester;
        let are_apart =
            |&[first, second]: &[u32; 2]| first + 1 != second || is_path_end[second as usize];
        let mut test = |pairs: &[[u32; 2]]| {
            self.tester.test_pairs(pairs, found);
            if found.len() > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        if members.len() <= FEW {
            let (mut pairs, mut count) = ([[0; 2]; FEW * FEW / 2], 0);
            for (index, &first) in members.iter().enumerate() {
                for &second in &members[index + 1..] {
                    pairs[count] = [first, second];
                    count += usize::from(
                        are_apart(&[first, second])
                            & segments.bounds(first).meets(segments.bounds(second)),
                    );
                }
            }
            return test(&pairs[..count]);
        }
        // No line parts these, so they do cross a lot, and their boxes are a fair guide.
        let points: Vec<Point> =
            members.iter().flat_map(|&segment| segments.rounded_ends(segment)).collect();
        let (mut tree, mut pairs) = (RunTree::default(), Vec::new());
        tree.build(&points, (0..members.len() as u32).map(|index| 2 * index..2 * index + 1));
        tree.pairs(Share::WHOLE, |batch| {
            pairs.clear();
            let named =
                batch.pairs.iter().map(|pair| pair.map(|point| members[point as usize / 2]));
            pairs.extend(named.filter(are_apart));
            test(&pairs)
        })
    }

    fn offer_points_on_cuts(&self, paths: &[Range<u32>], found: &mut Contacts) {
        const CROSSING: u32 = u32::MAX;
        let segments = self.tester.segments;
        let vertices = paths.iter().flat_map(|path| path.start..=path.end);
        let vertices = vertices.map(|vertex| (segments.rounded[vertex as usize], vertex));
        let hot_points =
            vertices.chain(found.crossings.iter().map(|crossing| (crossing.point, CROSSING)));
        let mut on_cuts: Vec<_> =
            hot_points.filter(|&(point, _)| self.is_on_a_cut(point)).collect();
        on_cuts.sort_unstable();

        let mut pending = Vec::new();
        for alike in on_cuts.chunk_by(|one, next| one.0 == next.0) {
            let ((point, first), (_, last)) = (alike[0], alike[alike.len() - 1]);
            if alike.len() > 1 && first != CROSSING {
                found.shared_vertices.push(first);
            }
            pending.push(0);
            while let Some(node) = pending.pop() {
                match &self.nodes[node as usize] {
                    Node::Cut(band, [left, right]) => {
                        let [is_left, is_right] = band.beyond(point);
                        pending.extend(
                            [(!is_right).then_some(left), (!is_left).then_some(right)]
                                .into_iter()
                                .flatten(),
                        );
                    }
                    Node::Cell(members) => {
                        for &segment in &self.members[members.clone()] {
                            self.tester.test_point(segment, point, last == CROSSING, found);
                        }
                    }
                }
            }
        }
    }

    fn is_on_a_cut(&self, point: Point) -> bool {
        let mut node = &self.nodes[0];
        while let Node::Cut(band, children) = node {
            let [is_left, is_right] = band.beyond(point);
            if !(is_left | is_right) {
                return true;
            }
            node = &self.nodes[children[usize::from(is_right)] as usize];
        }
        false
    }
}

/// Whether a segment goes to the left of a line, and to its right. One along the line goes left.
#[inline(always)]
fn sides_of([a, b]: [Point; 2], [c, d]: [Point; 2]) -> [bool; 2] {
    let (first, second) = (side(a, b, c), side(a, b, d));
    let goes_right = (first < 0.0) | (second < 0.0);
    [(first > 0.0) | (second > 0.0) | !goes_right, goes_right]
}

/// A line that leaves clearly fewer pairs than there are now, and the segments on either side.
fn best_cut(segments: Segments<'_>, members: &[u32]) -> Option<(Band, [Vec<u32>; 2])> {
    let pairs = |[left, right]: [usize; 2]| (left as u64).pow(2) + (right as u64).pow(2);
    // The more is at stake, the more often to try.
    let rounds = if members.len() <= FEW { 0 } else { u64::from(members.len().ilog2()) / 2 };
    (0..rounds).find_map(|round| {
        let pick = |draw: u64| {
            let random =
                scramble(u64::from(members[0]) << 32 | members.len() as u64, round << 8 | draw);
            segments.ends(members[(random % members.len() as u64) as usize])
        };
        let candidates = (0..CANDIDATES).map(|draw| match (draw, pick(draw)) {
            (0, [a, _]) => [Point { y: 0.0, ..a }, Point { y: 1.0, ..a }],
            (1, [a, _]) => [Point { x: 0.0, ..a }, Point { x: 1.0, ..a }],
            (2, [a, _]) => [a, pick(CANDIDATES)[0]],
            (_, own) => own,
        });
        let line = candidates.min_by_key(|&line| {
            let sample = members.iter().step_by(members.len().div_ceil(SAMPLE));
            let sides = sample.map(|&segment| sides_of(line, segments.ends(segment)));
            pairs(sides.fold([0; 2], |counts, sides| {
                [0, 1].map(|side| counts[side] + usize::from(sides[side]))
            }))
        })?;

        let (mut halves, mut counts) = ([vec![0; members.len()], vec![0; members.len()]], [0; 2]);
        let mut size = magnitude(line);
        for &segment in members {
            let ends = segments.ends(segment);
            size = max(size, magnitude(ends));
            for (side, goes) in sides_of(line, ends).into_iter().enumerate() {
                halves[side][counts[side]] = segment;
                counts[side] += usize::from(goes);
            }
        }
        halves.iter_mut().zip(counts).for_each(|(half, count)| half.truncate(count));
        (4 * pairs(counts) <= 3 * pairs([members.len(), 0]))
            .then(|| (segments.band(line, size), halves))
    })
}
