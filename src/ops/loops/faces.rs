//! Choosing faces of a planar graph, and the boundary of those chosen.

use alloc::{vec, vec::Vec};

use crate::arrange::boundary::{ArcEnd, Boundary, NONE};
use crate::arrange::graph::{Graph, OUTSIDE};
use crate::shape::paths::span;

/// The boundary of each bounded face if `apart`, else of the union of those at odd depth.
pub(super) fn boundary(graph: &mut Graph, apart: bool) -> Boundary {
    let mut is_filled = if apart { vec![true; graph.faces.len()] } else { odd_depths(graph) };
    is_filled[OUTSIDE as usize] = false;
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
            boundary.witness(graph.witnesses_of(link).iter().copied(), rises);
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

/// For each face, whether the fewest links crossed from outside are odd in number.
fn odd_depths(graph: &Graph) -> Vec<bool> {
    let sides = || graph.links.iter().flat_map(|link| [link.faces, [link.faces[1], link.faces[0]]]);
    let mut ends = vec![0; graph.faces.len()];
    sides().for_each(|[face, _]| ends[face as usize] += 1);
    crate::search::sort::counts_to_starts(&mut ends);
    let mut neighbours = vec![0; 2 * graph.links.len()];
    for [face, neighbour] in sides() {
        neighbours[ends[face as usize] as usize] = neighbour;
        ends[face as usize] += 1;
    }

    let (mut is_odd, mut is_reached) = (vec![false; ends.len()], vec![false; ends.len()]);
    let mut queue = alloc::collections::VecDeque::from([OUTSIDE as usize]);
    is_reached[OUTSIDE as usize] = true;
    while let Some(face) = queue.pop_front() {
        for neighbour in neighbours[span(&ends, face)].iter().map(|&neighbour| neighbour as usize) {
            if !core::mem::replace(&mut is_reached[neighbour], true) {
                is_odd[neighbour] = !is_odd[face];
                queue.push_back(neighbour);
            }
        }
    }
    is_odd
}
