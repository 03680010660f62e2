//! Makes ends that meet in a drawing meet bit for bit.
//!
//! An arc's end comes from a sine, and misses the line that was drawn to it. So an end that was
//! worked out moves to the nearest better-known end within its reach. One that was read never moves.

use rstar::primitives::GeomWithData;
use rstar::{AABB, RTree};

use super::pen::Stroke;
use super::space::Xyz;

struct End {
    at: Xyz,
    reach: f64,
    stroke: usize,
    vertex: usize,
}

pub fn weld(strokes: &mut [&mut Stroke]) {
    let mut ends = Vec::new();
    for (stroke, Stroke { points, closed, reach, .. }) in strokes.iter().map(|s| &**s).enumerate() {
        if !closed && points.len() > 1 {
            let end = |vertex| End { at: points[vertex], reach: *reach, stroke, vertex };
            ends.extend([0, points.len() - 1].map(end));
        }
    }
    if ends.iter().all(|end| end.reach == 0.0) {
        return;
    }

    // Ends at one place stay together, and count as the best known of them.
    let place = |end: &End| end.at.0.map(|value| (value + 0.0).to_bits());
    ends.sort_by(|a, b| place(a).cmp(&place(b)).then(a.reach.total_cmp(&b.reach)));
    let mut joints: Vec<_> = ends.chunk_by(|a, b| a.at == b.at).collect();
    joints.sort_by(|a, b| a[0].reach.total_cmp(&b[0].reach));

    let mut places: Vec<_> = joints.iter().map(|joint| joint[0].at).collect();
    let entry = |(rank, at): (usize, &Xyz)| GeomWithData::new(<[f64; 2]>::from(at), rank);
    let tree = RTree::bulk_load(places.iter().enumerate().map(entry).collect());
    for (rank, joint) in joints.into_iter().enumerate() {
        let End { at, reach, .. } = joint[0];
        let [low, high] = [-reach, reach].map(|by| (&(at + Xyz::flat(by, by))).into());
        let nearest = tree
            .locate_in_envelope(AABB::from_corners(low, high))
            .filter(|other| other.data < rank)
            .map(|other| ((places[other.data] - at).length(), other.data))
            .min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        if let Some((_, other)) = nearest.filter(|&(distance, _)| distance <= reach) {
            places[rank] = places[other];
            joint.iter().for_each(|end| strokes[end.stroke].points[end.vertex] = places[rank]);
        }
    }
}
