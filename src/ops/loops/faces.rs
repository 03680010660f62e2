//! The boundary of chosen faces of a planar graph.

use alloc::vec::Vec;

use crate::arrange::boundary::{ArcEnd, Boundary, NONE};
use crate::arrange::graph::Graph;

/// The boundary of each filled face if `apart`, else of their union.
pub(super) fn boundary(graph: &mut Graph, is_filled: &[bool], apart: bool) -> Boundary {
    let mut boundary = Boundary::default();
    boundary.faces = core::mem::take(&mut graph.faces);
    for [below, above] in graph.links.iter().map(|link| link.faces) {
        if !apart && is_filled[below as usize] && is_filled[above as usize] {
            boundary.faces.join(below, above);
        }
    }

    // For each link, the arc with its face below, which falls, and the one with its face above.
    let mut arcs = Vec::with_capacity(graph.links.len());
    for link in &graph.links {
        let parts = boundary.faces.root(link.faces[0]) != boundary.faces.root(link.faces[1]);
        arcs.push([false, true].map(|rises| {
            let face = link.faces[usize::from(rises)];
            if !(parts && is_filled[face as usize]) {
                return NONE;
            }
            let arc = boundary.open(link.points[0], face, rises).arc;
            boundary.witnesses.push(graph.witnesses_of(link).iter().copied(), rises);
            boundary.close(arc, link.points[1], rises).arc
        }));
    }

    let mut around = Vec::new();
    for node in graph.nodes() {
        around.clear();
        for &link in graph.around(node) {
            // Turning clockwise, a link's leaving arc comes just before its arriving one.
            let ends_here = usize::from(graph.links[link as usize].nodes[1] == node);
            let [leaving, arriving] =
                [1 - ends_here, ends_here].map(|side| arcs[link as usize][side]);
            let ends =
                [ArcEnd { arc: leaving, arrives: false }, ArcEnd { arc: arriving, arrives: true }];
            around.extend(ends.into_iter().filter(|end| end.arc != NONE));
        }
        boundary.link(&around);
    }
    boundary
}
