//! Paths with extra vertices on some edges, which remember the numbers that the edges had.

use alloc::vec::Vec;

use crate::Point;
use crate::shape::paths::Paths;

/// Paths whose edges may have been cut in several.
#[derive(Default)]
pub(crate) struct Bent {
    pub(crate) paths: Paths,
    /// For each edge, the number of the edge that it is a part of.
    pub(crate) old_edges: Vec<u32>,
}

/// `paths` with each vertex `moved`, and each edge led through the points that `bends` adds for it,
/// in order of the share of the edge that comes with each.
pub(crate) fn bend(
    paths: &Paths,
    moved: impl Fn(usize) -> Point,
    mut bends: impl FnMut(u32, [Point; 2], &mut Vec<(f64, Point)>),
) -> Bent {
    let (mut bent, mut stops, mut edges) = (Bent::default(), Vec::new(), 0..);
    for path in (0..paths.len()).map(|index| paths.span(index)) {
        bent.paths.points.push(moved(path.start));
        for (end, edge) in path.skip(1).zip(&mut edges) {
            bends(edge, [moved(end - 1), moved(end)], &mut stops);
            stops.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            bent.old_edges.extend(core::iter::repeat_n(edge, stops.len() + 1));
            bent.paths.points.extend(stops.drain(..).map(|(_, point)| point).chain([moved(end)]));
        }
        bent.paths.end_path();
    }
    bent
}
