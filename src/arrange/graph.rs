//! The visitor for loose lines: it records the whole subdivision of the plane, with all its faces.

use alloc::vec::Vec;
use core::ops::Range;

use super::Pipeline;
use super::boundary::{Faces, NONE};
use super::planar::Vertex;
use super::schedule::Schedule;
use super::strands::Strand;
use super::sweep::{Meeting, Scene, Sweep, Visitor};
use super::witnesses::Witness;
use crate::shape::paths::span;
use crate::threads::Share;

/// The face around everything.
pub(crate) const OUTSIDE: u32 = 0;

/// A straight edge between two nodes, however many input segments run along it.
#[derive(Clone)]
pub(crate) struct Link {
    /// The lesser node, then the greater; and the indices of their points.
    pub(crate) nodes: [u32; 2],
    pub(crate) points: [u32; 2],
    /// The face below, then the one above.
    pub(crate) faces: [u32; 2],
    pub(crate) witnesses: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Graph {
    /// In the order of their lesser nodes, and from below to above at each.
    pub(crate) links: Vec<Link>,
    pub(crate) faces: Faces,
    pub(crate) witnesses: Vec<Witness>,
    pub(crate) schedule: Schedule,
    /// For each node in order, its links clockwise from the lowest that ends there.
    around: Vec<u32>,
    around_ends: Vec<u32>,
}

impl Graph {
    /// The graph of what the pipeline has just noded. Each link names its faces by their roots.
    pub(crate) fn of(pipeline: &mut Pipeline) -> Self {
        let (mut graph, mut schedule) = (Self::default(), Schedule::default());
        let (planar, strands) = (&mut pipeline.planar, &pipeline.strands.strands);
        planar.is_node.fill(true);
        schedule.plan(planar, strands);
        graph.faces.add();
        let scene = Scene { points: &planar.points, strands, schedule: &schedule };
        Sweep::default().run(scene, Share::WHOLE, &mut graph);
        for link in &mut graph.links {
            link.faces = link.faces.map(|face| graph.faces.root(face));
        }
        Self { schedule, ..graph }
    }

    pub(crate) fn nodes(&self) -> Range<u32> {
        0..self.around_ends.len() as u32
    }

    /// The links at a node, in clockwise order.
    pub(crate) fn around(&self, node: u32) -> &[u32] {
        &self.around[span(&self.around_ends, node as usize)]
    }

    /// The node at the other end of a link.
    pub(crate) fn across(&self, link: u32, node: u32) -> u32 {
        let [lesser, greater] = self.links[link as usize].nodes;
        if node == lesser { greater } else { lesser }
    }

    /// The index of a node's point.
    pub(crate) fn point_of(&self, node: u32) -> usize {
        let link = &self.links[self.around(node)[0] as usize];
        link.points[usize::from(link.nodes[1] == node)] as usize
    }

    pub(crate) fn witnesses_of(&self, link: &Link) -> &[Witness] {
        &self.witnesses[link.witnesses.start as usize..link.witnesses.end as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Above {
    face: u32,
    /// The link along the bound, unless a bound above runs with it.
    link: u32,
}

impl Visitor for Graph {
    type Data = Above;

    fn outside(&self) -> Above {
        Above { face: OUTSIDE, link: NONE }
    }

    fn admit(&self, _: &Strand, _: bool) -> Above {
        self.outside()
    }

    fn visit<V: Vertex>(
        &mut self,
        Meeting { line, below, ending, starting, .. }: Meeting<'_, V, Above>,
    ) {
        let (node, mut face) = (self.nodes().end, line[below].data.face);
        let top_face = ending.last().map_or(face, |top| top.data.face);
        for link in ending.iter().map(|ended| ended.data.link).filter(|&link| link != NONE) {
            self.links[link as usize].nodes[1] = node;
            self.around.push(link);
        }
        let (first_link, mut rest) = (self.links.len() as u32, starting.len());
        for alike in starting.chunk_by_mut(|one, next| one.runs_with(next)) {
            rest -= alike.len();
            let (first, above) =
                (self.witnesses.len() as u32, if rest == 0 { top_face } else { self.faces.add() });
            self.witnesses.extend(alike.iter().map(Witness::of));
            alike.iter_mut().for_each(|active| active.data.link = NONE);
            let top = &mut alike[alike.len() - 1];
            top.data = Above { face: above, link: self.links.len() as u32 };
            let (points, witnesses) = ([top.start(), top.at], first..self.witnesses.len() as u32);
            self.links.push(Link { nodes: [node, NONE], points, faces: [face, above], witnesses });
            face = above;
        }
        if face != top_face {
            self.faces.join(face, top_face);
        }
        self.around.extend((first_link..self.links.len() as u32).rev());
        self.around_ends.push(self.around.len() as u32);
    }
}
