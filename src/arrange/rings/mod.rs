//! Stage 5: from linked half-edges to rings and polygons, in canonical order.

mod assemble;
mod polygons;

use alloc::vec::Vec;

pub(super) use assemble::Scratch;
pub(crate) use polygons::Polygons;

use super::label::HalfEdges;
use super::round::{Noded, Vertex};
use super::scratch::Lease;
use super::settings::Settings;
use crate::provenance::Provenance;
use crate::threads::{self, Share, take_front};

/// Fewer points than this are not worth a thread. Tune it by `boolean/growth/two coastlines`, with
/// the feature `parallel`.
const LEAST_POINTS_PER_THREAD: usize = 16384;

/// The polygons, and the provenance of their edges if the half-edges have contributors.
pub(super) fn assemble<V: Vertex>(
    noded: &Noded<'_, V>,
    mut half_edges: Lease<'_, HalfEdges>,
    settings: &Settings,
    scratch: &mut Scratch,
) -> (Polygons<V>, Provenance) {
    let mut rings = Lease(scratch);
    let polygon_ends = rings.find(&mut half_edges);
    let ring_ends = rings.ends();
    let HalfEdges { list, touches, .. } = &mut *half_edges;
    drop((Lease(list), Lease(touches)));
    let provenance = rings.provenance(noded, &half_edges.contributors);
    drop(half_edges);

    let (mut points, total) = (Vec::new(), ring_ends.last().map_or(0, |&end| end as usize));
    threads::refill(&mut points, total, V::default());
    let (mut rest, count) = (&mut points[..], settings.shares(total, LEAST_POINTS_PER_THREAD));
    let start_of = |ring: usize| ring.checked_sub(1).map_or(0, |before| ring_ends[before] as usize);
    let jobs = (0..count).map(|index| {
        let share = threads::part(total, Share { index, count });
        let [first, beyond] = [share.start, share.end]
            .map(|point| ring_ends.partition_point(|&end| end as usize <= point));
        (first..beyond, take_front(&mut rest, start_of(beyond) - start_of(first)))
    });
    let (rings, source) = (&*rings, &noded.routes.points[..]);
    threads::map(jobs, |(own, target)| rings.copy_points(own, source, target));
    (Polygons { points, ring_ends, polygon_ends }, provenance)
}
