//! The nearest point of a region's boundary. No length is squared at its own scale, so none overflows.

use alloc::vec::Vec;

use super::region_index::{RegionIndex, for_each};
use crate::arith::orient::side;
use crate::arith::{max, min, power_of_two};
use crate::arith::{norm, unit_scale};
use crate::{Point, Rect};

/// The point of a region's boundary that is nearest to some other; see [`RegionIndex::closest`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Closest {
    point: Point,
    distance: f64,
    edge: usize,
    ends: [Point; 2],
}

impl Closest {
    /// The point: a vertex as it is, or a rounded point within an edge.
    pub fn point(&self) -> Point {
        self.point
    }

    /// How far it is, or infinity if that is past the greatest `f64`.
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// The edge it lies on, counted from 0 through the region's rings.
    pub fn edge(&self) -> usize {
        self.edge
    }

    /// Where that edge starts and ends. The region lies to its left.
    pub fn edge_ends(&self) -> [Point; 2] {
        self.ends
    }
}

impl RegionIndex {
    /// The nearest point of the boundary, from inside or outside, unless the region is empty.
    ///
    /// A point on the boundary is its own answer, and only then is the distance zero.
    /// Otherwise point and distance are right to a few ulps of the coordinates concerned, and of edges
    /// that are equally near within that, one is taken, always the same.
    ///
    /// ```
    /// # use exactgon::{Point, RegionIndex};
    /// let plate = RegionIndex::new("POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))".parse()?);
    /// let closest = plate.closest(Point::new(3.0, 2.0)?).unwrap();
    /// assert_eq!(closest.point(), Point::new(4.0, 2.0)?);
    /// assert_eq!((closest.distance(), closest.edge()), (1.0, 1));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn closest(&self, point: Point) -> Option<Closest> {
        let mut best: Option<Closest> = None;
        let gap = |rect| distance(point, nearest_in(rect, point));
        self.edges.tree.nearest_first(gap, |leaf| {
            for (ends, edge) in self.edges.of_leaf(leaf) {
                let reach = best.map_or(f64::INFINITY, |best| best.distance);
                if gap(Rect::spanning(ends[0], ends[1])) > reach {
                    continue;
                }
                let (point, distance) = nearest_on(ends, point);
                if best.is_none_or(|best| (distance, edge) < (best.distance, best.edge)) {
                    best = Some(Closest { point, distance, edge, ends });
                }
            }
            best.map_or(f64::INFINITY, |best| best.distance)
        });
        best
    }

    /// [`closest`](Self::closest) for each point, on several threads under the feature `parallel`.
    pub fn closest_all(&self, points: &[Point]) -> Vec<Option<Closest>> {
        for_each(points, |point| self.closest(point))
    }
}

fn distance(a: Point, b: Point) -> f64 {
    norm(b.x - a.x, b.y - a.y)
}

fn nearest_in(rect: Rect, point: Point) -> Point {
    let clamp = |value, low, high| min(max(value, low), high);
    Point::finite(clamp(point.x, rect.min.x, rect.max.x), clamp(point.y, rect.min.y, rect.max.y))
}

/// The nearest point of an edge, and its distance.
fn nearest_on([a, b]: [Point; 2], point: Point) -> (Point, f64) {
    let rect = Rect::spanning(a, b);
    if a.x == b.x || a.y == b.y || (rect.contains(point) && side(a, b, point) == 0.0) {
        let foot = nearest_in(rect, point);
        return (foot, distance(point, foot));
    }
    let largest = max(max(a.magnitude(), b.magnitude()), point.magnitude());
    let room = room_for(largest);
    let offset = |from: Point, p: Point| [p.x * room - from.x * room, p.y * room - from.y * room];
    let along = offset(a, b);
    let [dx, dy] = along.map(|value| value * unit_scale(max(along[0].abs(), along[1].abs())));

    let square = dx * dx + dy * dy;
    let [(past_a, across_a), (past_b, across_b)] = [a, b].map(|end| {
        let [x, y] = offset(end, point);
        ((x * dx + y * dy) / square, x * dy - y * dx)
    });
    // An edge that the room has shrunk to nothing gives NaN, and counts as its start.
    if !(past_a > 0.0 && past_b < 0.0) {
        let end = if past_a > 0.0 { b } else { a };
        return (end, distance(point, end));
    }
    // From the nearer end the errors are smallest.
    let (end, steps, across) =
        if past_a <= -past_b { (a, past_a, across_a) } else { (b, past_b, across_b) };
    let foot = Point { x: end.x + steps * dx / room, y: end.y + steps * dy / room };
    // The point is not on the edge, even if its height rounds to nothing.
    let height = max(across.abs() / libm::sqrt(square) / room, 0.0_f64.next_up());
    (nearest_in(rect, foot), height)
}

/// A scale at which differences of such coordinates, times a direction, neither overflow nor underflow.
fn room_for(largest: f64) -> f64 {
    match largest {
        _ if largest > power_of_two(1016) => power_of_two(-8),
        _ if largest < power_of_two(-500) => power_of_two(500),
        _ => 1.0,
    }
}
