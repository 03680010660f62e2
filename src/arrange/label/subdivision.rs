//! The visitor for loose lines: it records the whole subdivision of the plane, with all its faces.

use alloc::vec::Vec;
use core::ops::Range;

use super::chains::MonotoneChain;
use super::contributors::Contributor;
use super::half_edges::{HalfEdgeEnd, HalfEdges, NONE};
use super::sweep::{Event, Visitor};
use crate::arrange::prepare::PathUse;
use crate::arrange::round::Vertex;
use crate::index::union_find::UnionFind;
use crate::shape::paths::span;

/// The face around everything.
pub(crate) const OUTSIDE: u32 = 0;

/// A straight edge between two nodes, however many input segments run along it.
#[derive(Clone)]
pub(crate) struct Link {
    /// The lesser node, then the greater.
    pub(crate) nodes: [u32; 2],
    /// The face below, then the one above.
    pub(crate) faces: [u32; 2],
}

#[derive(Default)]
pub(in crate::arrange) struct Subdivision {
    /// In the order of their lesser nodes, and from below to above at each.
    pub(in crate::arrange) links: Vec<Link>,
    pub(in crate::arrange) faces: UnionFind,
    /// Those of each link, in order.
    contributors: Vec<Contributor>,
    contributor_ends: Vec<u32>,
    /// For each node in order, its links clockwise from the lowest that ends there.
    around: Vec<u32>,
    around_ends: Vec<u32>,
}

impl Subdivision {
    pub(in crate::arrange) fn nodes(&self) -> Range<u32> {
        0..self.around_ends.len() as u32
    }

    pub(in crate::arrange) fn around(&self, node: u32) -> &[u32] {
        &self.around[span(&self.around_ends, node as usize)]
    }

    pub(in crate::arrange) fn contributors_of(&self, link: u32) -> &[Contributor] {
        &self.contributors[span(&self.contributor_ends, link as usize)]
    }

    /// The indices of the points at a link's nodes.
    pub(in crate::arrange) fn points_of(&self, link: u32) -> [u32; 2] {
        self.contributors[self.contributor_ends[link as usize] as usize - 1].first_piece()
    }

    /// The boundary of each filled face if `apart`, else of their union.
    pub(in crate::arrange) fn into_boundary(
        mut self,
        is_filled: &[bool],
        apart: bool,
    ) -> HalfEdges {
        let mut boundary = HalfEdges { faces: core::mem::take(&mut self.faces), ..<_>::default() };
        for [below, above] in self.links.iter().map(|link| link.faces) {
            if !apart && is_filled[below as usize] && is_filled[above as usize] {
                boundary.faces.join(below, above);
            }
        }

        // Each link's faces give way to its half-edges: the one below, which falls, and the one above.
        let mut links = core::mem::take(&mut self.links);
        boundary.list.reserve(links.len());
        boundary.contributors.along.reserve(links.len());
        for (number, Link { faces, .. }) in (0..).zip(&mut links) {
            let parts = boundary.faces.root(faces[0]) != boundary.faces.root(faces[1]);
            *faces = [false, true].map(|rises| {
                let face = faces[usize::from(rises)];
                if !(parts && is_filled[face as usize]) {
                    return NONE;
                }
                let [lesser, greater] = self.points_of(number);
                let half_edge = boundary.open(lesser, face, rises).half_edge;
                boundary.contributors.push(self.contributors_of(number).iter().copied(), rises);
                boundary.close(half_edge, greater, rises).half_edge
            });
        }
        (self.contributors, self.contributor_ends) = Default::default();

        let mut around = Vec::new();
        for node in self.nodes() {
            around.clear();
            for &link in self.around(node) {
                // Turning clockwise, a link's leaving half-edge comes just before its arriving one.
                let Link { nodes, faces: sides } = links[link as usize];
                let ends_here = nodes[1] == node;
                let ends = [false, true].map(|arrives| HalfEdgeEnd {
                    half_edge: sides[usize::from(ends_here == arrives)],
                    arrives,
                });
                around.extend(ends.into_iter().filter(|end| end.half_edge != NONE));
            }
            boundary.link(&around);
        }
        boundary
    }
}

pub(super) struct SubdivisionVisitor<'a> {
    chains: &'a [MonotoneChain],
    found: Subdivision,
}

impl<'a> SubdivisionVisitor<'a> {
    pub(super) fn new(chains: &'a [MonotoneChain], pieces: usize) -> Self {
        let mut found = Subdivision { faces: UnionFind::new(1), ..Subdivision::default() };
        found.links.reserve(pieces);
        found.contributors.reserve(pieces);
        found.contributor_ends.reserve(pieces);
        found.around.reserve(2 * pieces);
        Self { chains, found }
    }

    /// Each link now names its faces by their roots.
    pub(super) fn finish(self) -> Subdivision {
        let mut found = self.found;
        for link in &mut found.links {
            link.faces = link.faces.map(|face| found.faces.root(face));
        }
        found
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Above {
    face: u32,
    /// The link along the chain, unless a chain above runs with it.
    link: u32,
}

impl Visitor for SubdivisionVisitor<'_> {
    type Data = Above;

    fn outside(&self) -> Above {
        Above { face: OUTSIDE, link: NONE }
    }

    fn admit(&self, _: &PathUse, _: bool) -> Above {
        self.outside()
    }

    fn visit<V: Vertex>(
        &mut self,
        Event { line, below, ending, starting, .. }: Event<'_, V, Above>,
    ) {
        let Self { chains, found } = self;
        let (node, mut face) = (found.nodes().end, line[below].data.face);
        let top_face = ending.last().map_or(face, |top| top.data.face);
        for link in ending.iter().map(|ended| ended.data.link).filter(|&link| link != NONE) {
            found.links[link as usize].nodes[1] = node;
            found.around.push(link);
        }
        let (first_link, mut rest) = (found.links.len() as u32, starting.len());
        for alike in starting.chunk_by_mut(|one, next| one.runs_with(next)) {
            rest -= alike.len();
            let above = if rest == 0 { top_face } else { found.faces.add() };
            found
                .contributors
                .extend(alike.iter().map(|one| Contributor::of(one, one.start(), chains)));
            alike.iter_mut().for_each(|active| active.data.link = NONE);
            let top = &mut alike[alike.len() - 1];
            top.data = Above { face: above, link: found.links.len() as u32 };
            found.contributor_ends.push(found.contributors.len() as u32);
            found.links.push(Link { nodes: [node, NONE], faces: [face, above] });
            face = above;
        }
        if face != top_face {
            found.faces.join(face, top_face);
        }
        found.around.extend((first_link..found.links.len() as u32).rev());
        found.around_ends.push(found.around.len() as u32);
    }
}
