//! Stage 2 for input whose boxes nearly all meet though its segments do not: fans, slanted hatching,
//! concentric circles.
//!
//! The plane is cut again and again, along the segments' own lines where that parts them best (after
//! Paterson and Yao's auto-partitions, 1990). Two segments that cross end up together in some *cell*,
//! and only segments of one cell are paired.
//!
//! A hot point well clear of every cut on its way meets all segments near it in its one cell, where
//! the usual reasoning holds. Each other one is offered to every segment of every cell that it is near.

mod cut;

use alloc::{vec, vec::Vec};
use core::ops::{ControlFlow, Range};

use cut::Group;

use super::contacts::{Contacts, FEW, Tester};
use super::segments::Band;
use crate::Point;
use crate::index::segment_bvh::SegmentBvh;
use crate::threads::Share;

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
        let all = Group::of(tester.segments, paths.iter().flat_map(Clone::clone));
        let mut pending = vec![(0, all)];
        while let Some((node, group)) = pending.pop() {
            let cut = if group.pieces.len() > FEW { group.cut(tester.segments) } else { None };
            partition.nodes[node as usize] = match cut {
                Some((band, halves)) => {
                    let children = [0, 1].map(|side| partition.nodes.len() as u32 + side);
                    partition.nodes.extend([Node::Cell(0..0), Node::Cell(0..0)]);
                    pending.extend(children.into_iter().zip(halves));
                    Node::Cut(band, children)
                }
                None => {
                    let start = partition.members.len();
                    partition.members.extend(group.pieces.iter().map(|piece| piece.segment));
                    Node::Cell(start..partition.members.len())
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
        let tester = self.tester;
        let go_on = |found: &Contacts| {
            if tester.count(found) > limit {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if members.len() <= FEW {
            tester.test_among(members.iter().copied(), found);
            return go_on(found);
        }
        // No line parts these, so they do cross a lot, and their boxes are a fair guide.
        let points: Vec<Point> =
            members.iter().flat_map(|&segment| tester.segments.rounded_ends(segment)).collect();
        let (mut tree, mut pairs) = (SegmentBvh::default(), Vec::new());
        tree.build(&points, (0..members.len() as u32).map(|index| 2 * index..2 * index + 1));
        tree.pairs(Share::WHOLE, |batch| {
            pairs.clear();
            let named =
                batch.pairs.iter().map(|pair| pair.map(|point| members[point as usize / 2]));
            pairs.extend(named.filter(|&pair| !tester.are_consecutive(pair)));
            tester.test_pairs(&pairs, found);
            go_on(found)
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
