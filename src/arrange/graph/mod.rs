//! Loose lines as a planar graph, whose faces the caller chooses among.

use core::mem::take;
use core::ops::Range;

use super::label::{self, Link, Subdivision};
use super::pipeline::{NodingScratch, node};
use super::prepare::Input;
use super::round::Noded;
use super::scratch::Lease;
use super::{rings, settings::Settings};
use crate::provenance::Provenance;
use crate::{Outline, Point, Result, Source};

/// The buffers that a [`Graph`] lives in.
#[derive(Default)]
pub(crate) struct GraphScratch(NodingScratch);

/// Nodes in the order of their points, the links between them, and the faces that those bound.
pub(crate) struct Graph<'s> {
    noded: Noded<'s, Point>,
    subdivision: Subdivision,
    settings: Settings,
    /// Whether no point was rounded, and so no line bent.
    pub(crate) is_exact: bool,
}

impl<'s> Graph<'s> {
    pub(crate) fn new(
        input: Input<'_>,
        settings: Settings,
        scratch: &'s mut GraphScratch,
    ) -> Result<Self> {
        let settings = Settings { traces: true, ..settings };
        let (mut noded, is_exact) = node(input, &settings, &mut scratch.0)?;
        noded.routes.is_node.fill(true);
        let subdivision = label::subdivide(&label::queue(&noded, &settings, &mut <_>::default()));
        Ok(Self { noded, subdivision, settings, is_exact })
    }

    pub(crate) fn nodes(&self) -> Range<u32> {
        self.subdivision.nodes()
    }

    /// The nodes that have one link.
    pub(crate) fn loose_ends(&self) -> impl Iterator<Item = u32> {
        self.nodes().filter(|&node| self.around(node).len() == 1)
    }

    /// In the order of their lesser nodes, and from below to above at each.
    pub(crate) fn links(&self) -> &[Link] {
        &self.subdivision.links
    }

    /// One more than the greatest number of a face.
    pub(crate) fn face_count(&self) -> usize {
        self.subdivision.faces.len()
    }

    /// The links at a node, in clockwise order.
    pub(crate) fn around(&self, node: u32) -> &[u32] {
        self.subdivision.around(node)
    }

    /// The node at the other end of a link.
    pub(crate) fn across(&self, link: u32, node: u32) -> u32 {
        let [lesser, greater] = self.links()[link as usize].nodes;
        if node == lesser { greater } else { lesser }
    }

    pub(crate) fn point(&self, node: u32) -> Point {
        let link = self.around(node)[0];
        let end = usize::from(self.links()[link as usize].nodes[1] == node);
        self.noded.routes.points[self.subdivision.points_of(link)[end] as usize]
    }

    /// The input edges along a link. One is reversed if it runs to the link's lesser node.
    pub(crate) fn sources(&self, link: u32) -> impl Iterator<Item = Source> {
        let contributors = self.subdivision.contributors_of(link).iter();
        contributors.map(|contributor| contributor.source(&self.noded, 0, true))
    }

    /// Each filled face as a polygon if `apart`, else their union.
    pub(crate) fn into_polygons(
        mut self,
        is_filled: &[bool],
        apart: bool,
    ) -> (Outline, Provenance) {
        let mut half_edges = take(&mut self.subdivision).into_boundary(is_filled, apart);
        let (half_edges, scratch) = (Lease(&mut half_edges), &mut rings::Scratch::default());
        let (polygons, provenance) =
            rings::assemble(&self.noded, half_edges, &self.settings, scratch);
        (polygons.into(), provenance)
    }
}
