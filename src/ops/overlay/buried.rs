//! Leaving out of a union the polygons that lie deep in a pile, before their crossings are computed.
//!
//! A polygon is the union of the triangles between its edges and a point in it. If each triangle is
//! strictly inside one convex polygon that stays, the polygon adds nothing and touches no boundary.
//! That is decided exactly, so the union is the same set.

use alloc::vec::Vec;

use super::operand::{Coverage, Operand};
use crate::arith::orient::side;
use crate::arith::ruler::distance;
use crate::arrange::{Contour, Input};
use crate::shape::paths::span;
use crate::shape::ring::{convexity, corners};
use crate::{Fill, Point, Rect};

/// From about this many polygons over one point, looking for buried ones pays.
const DEEP: usize = 24;
/// The most polygons to test others against, and the most to try in vain before giving up.
const MOST_COVERS: usize = 128;

/// A polygon that turns the same way at every vertex, and only once round.
struct Convex<'a> {
    contour: usize,
    vertices: &'a [Point],
    /// 1 if it runs counter-clockwise, else −1.
    turn: f64,
    bounds: Rect,
}

/// Removes contours from the `input` of a union of `operands`.
pub(super) fn remove_buried(input: &mut Input<'_>, operands: &[Operand<'_>]) {
    if !is_pile(input) {
        return;
    }
    let mut polygons = convex_polygons(input, operands);
    // Those that reach furthest are the likeliest to stay, and to bury others.
    let middle = |part: fn(Point) -> f64| {
        polygons.iter().map(|one| part(centre(one.bounds)) / polygons.len() as f64).sum()
    };
    let middle = Point { x: middle(Point::x), y: middle(Point::y) };
    let reach = |one: &Convex<'_>| {
        distance(middle, centre(one.bounds)) + distance(one.bounds.min, one.bounds.max) / 2.0
    };
    polygons.sort_by_cached_key(|one| core::cmp::Reverse(reach(one).to_bits()));

    let (mut covers, mut buried, mut patience) = (Vec::new(), Vec::new(), MOST_COVERS);
    for polygon in &polygons {
        if is_buried(polygon, &covers) {
            buried.push(polygon.contour);
            patience += DEEP;
        } else if patience == 0 {
            break;
        } else {
            patience -= 1;
            covers.extend((covers.len() < MOST_COVERS).then_some(polygon));
        }
    }
    for contour in buried {
        let segments = &mut input.contours[contour].segments;
        segments.end = segments.start;
    }
}

/// Whether, in a sample, the contours' boxes hold each other's centres often enough.
fn is_pile(input: &Input<'_>) -> bool {
    const SAMPLE: usize = 24;
    let count = input.contours.len();
    if count < 2 * DEEP {
        return false;
    }
    let rough_bounds = |contour: &Contour| {
        let points = &input.points[contour.segments.start as usize..=contour.segments.end as usize];
        let few = points.iter().step_by(points.len().div_ceil(8));
        few.fold(Rect::spanning(points[0], points[0]), |rect, &point| rect.including(point))
    };
    let sample: [Rect; SAMPLE] =
        core::array::from_fn(|index| rough_bounds(&input.contours[index * count / SAMPLE]));
    let holds = |rect: &Rect| sample.iter().filter(|&&other| rect.contains(centre(other))).count();
    let others_held = sample.iter().map(holds).sum::<usize>().saturating_sub(SAMPLE);
    others_held >= SAMPLE && others_held * count >= DEEP * SAMPLE * SAMPLE
}

/// The convex polygons without holes, of the operands that cover all that any of their polygons does.
fn convex_polygons<'a>(input: &'a Input<'_>, operands: &[Operand<'_>]) -> Vec<Convex<'a>> {
    let (mut found, mut first_ring) = (Vec::new(), 0);
    for Operand { outline, coverage } in operands {
        let before = found.len();
        let polygons =
            (0..outline.polygon_ends.len()).map(|polygon| span(&outline.polygon_ends, polygon));
        found.extend(
            polygons
                .filter(|rings| rings.len() == 1)
                .filter_map(|rings| Convex::new(input, first_ring + rings.start)),
        );
        let all_count_up = found.len() - before == outline.rings.len()
            && found[before..].iter().all(|one| one.turn > 0.0);
        match coverage {
            Coverage::Once | Coverage::Fill(Fill::Polygons) => {}
            Coverage::Fill(Fill::NonZero | Fill::Positive) if all_count_up => {}
            Coverage::Fill(_) => found.truncate(before),
        }
        first_ring += outline.rings.len();
    }
    found
}

fn is_buried(polygon: &Convex<'_>, covers: &[&Convex<'_>]) -> bool {
    let (hub, vertices) = (centre(polygon.bounds), polygon.vertices);
    // The vertex up to which the triangles are known to be buried, and how many are left.
    let (mut from, mut left) = (0, vertices.len());
    let next = |index: usize| if index + 1 == vertices.len() { 0 } else { index + 1 };
    while left > 0 {
        let corners = [vertices[from], vertices[next(from)], hub];
        let Some(cover) =
            covers.iter().find(|cover| corners.iter().all(|&corner| cover.holds(corner)))
        else {
            return false;
        };
        loop {
            (from, left) = (next(from), left - 1);
            if left == 0 || !cover.holds(vertices[next(from)]) {
                break;
            }
        }
    }
    true
}

fn centre(rect: Rect) -> Point {
    Point::finite(rect.min.x / 2.0 + rect.max.x / 2.0, rect.min.y / 2.0 + rect.max.y / 2.0)
}

impl<'a> Convex<'a> {
    fn new(input: &'a Input<'_>, contour: usize) -> Option<Self> {
        let segments = &input.contours[contour].segments;
        let vertices = &input.points[segments.start as usize..segments.end as usize];
        let convex = convexity(corners(vertices)).filter(|convex| convex.is_strict)?;
        let turn = if convex.is_counter_clockwise { 1.0 } else { -1.0 };
        Some(Self { contour, vertices, turn, bounds: Rect::around(vertices)? })
    }

    /// Whether the point is strictly inside, by a search of the fan from the first vertex.
    fn holds(&self, point: Point) -> bool {
        let is_left = |from: Point, to: Point| self.turn * side(from, to, point) > 0.0;
        let (apex, rim) = (self.vertices[0], &self.vertices[1..]);
        self.bounds.contains(point) && {
            let beyond = rim.partition_point(|&vertex| is_left(apex, vertex));
            (1..rim.len()).contains(&beyond)
                && is_left(rim[beyond - 1], rim[beyond])
                && is_left(apex, rim[0])
                && is_left(rim[rim.len() - 1], apex)
        }
    }
}
