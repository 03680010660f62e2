//! The points that segments are led through once gaps are closed.
//!
//! A bridge's foot bends its segment by up to an ulp. That could open a contact further along, or part
//! the segment from its copy, and depth is exact enough to notice. So every segment is first tied to
//! each node of its rounded route, and all that run along one link go through the same feet.

use alloc::vec::Vec;

use super::Drawing;
use crate::Point;
use crate::arith::orient::side;
use crate::arith::ruler::{Ruler, distance};
use crate::arrange::bend::{Bent, bend};
use crate::arrange::segments::Mirror;
use crate::shape::paths::Paths;

/// A point that a segment is led through.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stop {
    pub(super) segment: u32,
    /// Sorts points that are within rounding of the segment along it. Rounded shares could tie.
    progress: Point,
    pub(super) point: Point,
}

impl Stop {
    fn new(segment: u32, ends @ [from, to]: [Point; 2], point: Point) -> Self {
        let Point { x, y } = Mirror::for_segment(ends).apply(point);
        let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
        Self {
            segment,
            progress: if is_steep { Point { x: y, y: x } } else { Point { x, y } },
            point,
        }
    }

    /// The point of the segment that is nearest to `point`.
    pub(super) fn nearest(segment: u32, ends: [Point; 2], point: Point) -> Self {
        let ruler = Ruler::new(ends);
        let (share, [x, y]) = (ruler.project(point).0, ruler.foot(point));
        let inner = Point::new(x, y).ok().filter(|_| 0.0 < share && share < 1.0);
        Self::new(segment, ends, inner.unwrap_or(ends[usize::from(share >= 1.0)]))
    }
}

/// Whether a vertex misses a segment by at most `gap`, though the rounded route passes through it.
pub(super) fn has_near_miss(drawing: &Drawing, lines: &Paths, gap: f64) -> bool {
    drawing.graph.nodes().any(|node| {
        let (point, links) = (drawing.point(node), drawing.graph.around(node));
        let origins = || links.iter().flat_map(|&link| drawing.origins_of(link));
        let segments = || origins().map(|origin| lines.edge(origin.edge as usize));
        let misses = |ends @ [from, to]: [Point; 2]| {
            side(from, to, point) != 0.0
                && distance(point, Stop::nearest(0, ends, point).point) <= gap
        };
        segments().any(|ends| ends.contains(&point)) && segments().any(misses)
    })
}

/// The lines with a vertex at each of their nodes, and at the `feet` of bridges.
pub(super) fn lead_through(drawing: &Drawing, lines: &Paths, mut feet: Vec<Stop>) -> Bent {
    feet.sort_unstable();
    let (mut stops, mut segments, mut points) = (feet.clone(), Vec::new(), Vec::new());
    for (number, link) in (0..).zip(&drawing.graph.links) {
        let nodes = link.nodes.map(|node| drawing.point(node));
        segments.clear();
        segments.extend(
            drawing
                .origins_of(number)
                .map(|origin| (origin.edge, lines.edge(origin.edge as usize))),
        );
        points.clear();
        points.extend(nodes);
        for &(segment, ends) in &segments {
            let [a, b] = nodes
                .map(|node| feet.partition_point(|&foot| foot < Stop::new(segment, ends, node)));
            points.extend(feet[a.min(b)..a.max(b)].iter().map(|foot| foot.point));
        }
        for &(segment, ends) in &segments {
            let inner = points.iter().filter(|point| !ends.contains(point));
            stops.extend(inner.map(|&point| Stop::new(segment, ends, point)));
        }
    }
    stops.sort_unstable();
    stops.dedup();

    let mut rest = &stops[..];
    bend(
        lines,
        |index| lines.points[index],
        |segment, _, bends| {
            let count = rest.partition_point(|stop| stop.segment == segment);
            let own = rest.split_off(..count).unwrap_or_default();
            bends.extend((0..).zip(own).map(|(rank, stop)| (f64::from(rank), stop.point)));
        },
    )
}
