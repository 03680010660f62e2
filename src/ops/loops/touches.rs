//! Vertices that touch a segment in the rounded graph, and so are no loose ends.
//!
//! Such a vertex may stop less than an ulp short of the segment, or come to when the foot of a bridge
//! bends that. Depth is exact, and would leak through. So the segment is led through the vertex.

use alloc::vec::Vec;

use super::Drawing;
use crate::Point;
use crate::search::point_tree::{Ruler, distance};
use crate::shape::paths::Paths;

/// A point that a segment is led through.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) segment: u32,
    pub(super) point: Point,
}

impl Stop {
    /// The point of the segment that is nearest to `point`.
    pub(super) fn nearest(segment: u32, ends: [Point; 2], point: Point) -> Self {
        let ruler = Ruler::new(ends);
        let (share, [x, y]) = (ruler.project(point).0, ruler.foot(point));
        let inner = Point::new(x, y).ok().filter(|_| 0.0 < share && share < 1.0);
        Self { segment, point: inner.unwrap_or(ends[usize::from(share >= 1.0)]) }
    }
}

/// Each vertex within `gap` of a segment whose rounded route passes through it.
pub(super) fn touches(drawing: &Drawing, lines: &Paths, gap: f64) -> Vec<Stop> {
    let (mut stops, mut segments) = (Vec::new(), Vec::new());
    for node in drawing.graph.nodes() {
        let (point, links) = (drawing.point(node), drawing.graph.around(node));
        let origins = links.iter().flat_map(|&link| drawing.origins_of(link));
        segments.clear();
        segments.extend(origins.map(|origin| (origin.edge, lines.edge(origin.edge as usize))));
        if segments.iter().any(|(_, ends)| ends.contains(&point)) {
            segments.retain(|(_, ends)| !ends.contains(&point));
            segments.sort_unstable();
            segments.dedup();
            let feet = segments.iter().map(|&(segment, ends)| Stop::nearest(segment, ends, point));
            let near = feet.filter(|foot| distance(point, foot.point) <= gap);
            stops.extend(near.map(|foot| Stop { point, ..foot }));
        }
    }
    stops
}
