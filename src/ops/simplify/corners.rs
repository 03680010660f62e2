//! The vertices that matter at any tolerance: corners, and the points that rings share.

use alloc::{vec, vec::Vec};

use crate::Point;
use crate::arith::orient::side;
use crate::index::sort::Sorter;
use crate::shape::paths::Paths;

/// A ring's vertex at a point that other rings have too.
#[derive(Clone, Copy)]
pub(super) struct SharedVertex {
    pub(super) at: Point,
    pub(super) ring: u32,
    /// The index among the points of all rings.
    pub(super) vertex: u32,
}

/// The rings with only their corners and touches, and the touches in the order of their points.
pub(super) fn drop_collinear(rings: &Paths) -> (Paths, Vec<SharedVertex>) {
    let is_shared = shared_vertices(rings);
    let (mut corners, mut touches) = (Paths::default(), Vec::new());
    for ring in 0..rings.len() {
        let (span, points) = (rings.span(ring), &rings.points);
        for index in span.start..span.end - 1 {
            let at = points[index];
            if is_shared[index] {
                touches.push(SharedVertex {
                    at,
                    ring: ring as u32,
                    vertex: corners.points.len() as u32,
                });
            }
            // A ring's first vertex is its least, and so a corner.
            if is_shared[index]
                || index == span.start
                || side(points[index - 1], at, points[index + 1]) != 0.0
            {
                corners.points.push(at);
            }
        }
        corners.end_ring();
    }
    touches.sort_by_key(|touch| touch.at);
    (corners, touches)
}

fn shared_vertices(rings: &Paths) -> Vec<bool> {
    let mut is_shared = vec![false; rings.points.len()];
    if rings.len() > 1 {
        let spans = (0..rings.len()).map(|ring| rings.span(ring));
        let vertices = spans.flat_map(|span| span.start..span.end - 1);
        let mut sorted: Vec<_> = vertices.map(|index| (rings.points[index], index)).collect();
        Sorter::default().sort(&mut sorted, |&(point, _)| point);
        for pair in sorted.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            (is_shared[pair[0].1], is_shared[pair[1].1]) = (true, true);
        }
    }
    is_shared
}
