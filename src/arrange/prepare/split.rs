//! Paths with extra vertices on some edges, which remember the edges that they had.

use alloc::vec::Vec;

use crate::provenance::Provenance;
use crate::shape::paths::Paths;
use crate::{Point, Source};

/// Paths whose edges may have been split in several.
#[derive(Default)]
pub(crate) struct SplitPaths {
    pub(crate) paths: Paths,
    /// For each edge, the one that it is a part of.
    pub(crate) provenance: Provenance,
}

/// The `paths` of an operand with each vertex `moved`, and each edge led through the points that
/// `splits` adds for it, in order of the share of the edge that comes with each.
pub(crate) fn split(
    paths: &Paths,
    operand: usize,
    moved: impl Fn(usize) -> Point,
    mut splits: impl FnMut(usize, [Point; 2], &mut Vec<(f64, Point)>),
) -> SplitPaths {
    let (mut split, mut inner, mut edges) = (SplitPaths::default(), Vec::new(), 0..);
    for path in (0..paths.len()).map(|index| paths.span(index)) {
        split.paths.points.push(moved(path.start));
        for (end, edge) in path.skip(1).zip(&mut edges) {
            splits(edge, [moved(end - 1), moved(end)], &mut inner);
            inner.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            for point in inner.drain(..).map(|(_, point)| point).chain([moved(end)]) {
                split.paths.points.push(point);
                split.provenance.push_edge(Source::Edge { operand, edge, reversed: false });
            }
        }
        split.paths.end_path();
    }
    split
}
