//! Makes ends that meet in a drawing meet bit for bit.
//!
//! An arc's end comes from a sine, and misses the line that was drawn to it. So an end that was
//! worked out moves to the nearest better-known end within its reach. One that was read never moves.

use alloc::vec::Vec;

use super::curves::length;
use super::path::{Path, clamped};
use crate::Rect;
use crate::arith::vector3::{Vector, minus};
use crate::index::rtree::BoxTree;

struct End {
    at: Vector,
    reach: f64,
    path: usize,
    vertex: usize,
}

pub(crate) fn weld(paths: &mut [&mut Path]) {
    let mut ends = Vec::new();
    for (path, Path { points, closed, reach, .. }) in paths.iter().map(|s| &**s).enumerate() {
        if !closed && points.len() > 1 {
            let end = |vertex| End { at: points[vertex], reach: *reach, path, vertex };
            ends.extend([0, points.len() - 1].map(end));
        }
    }
    if ends.iter().all(|end| end.reach == 0.0) {
        return;
    }

    // Ends at one place stay together, and count as the best known of them.
    let place = |end: &End| end.at.map(|value| (value + 0.0).to_bits());
    ends.sort_by(|a, b| place(a).cmp(&place(b)).then(a.reach.total_cmp(&b.reach)));
    let mut joints: Vec<_> = ends.chunk_by(|a, b| a.at == b.at).collect();
    joints.sort_by(|a, b| a[0].reach.total_cmp(&b[0].reach));

    let mut places: Vec<_> = joints.iter().map(|joint| joint[0].at).collect();
    let around = |[x, y, _]: Vector, by: f64| {
        Rect::spanning(clamped([x - by, y - by]), clamped([x + by, y + by]))
    };
    let tree = BoxTree::new(places.iter().map(|&at| around(at, 0.0)).zip(0..));
    for (rank, joint) in joints.into_iter().enumerate() {
        let (End { at, reach, .. }, mut near) = (&joint[0], Vec::new());
        tree.meeting(around(*at, *reach), |other| near.push(other as usize));
        let nearest = near
            .into_iter()
            .filter(|&other| other < rank)
            .map(|other| (length(minus(places[other], *at)), other))
            .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        if let Some((_, other)) = nearest.filter(|&(distance, _)| distance <= *reach) {
            places[rank] = places[other];
            joint.iter().for_each(|end| paths[end.path].points[end.vertex] = places[rank]);
        }
    }
}
