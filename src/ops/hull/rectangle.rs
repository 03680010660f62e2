//! The enclosing rectangle of least area, by rotating calipers (Toussaint, 1983).
//!
//! One of its sides lies along an edge of the hull (Freeman and Shapira, 1975). As that edge goes
//! round, so do the corners that the other three sides touch. Those are found exactly; only areas
//! and the rectangle's own corners are rounded.

use alloc::vec::Vec;

use super::graham::convex_hull;
use crate::arith::direction::cross;
use crate::arith::orient::side;
use crate::arith::unit_scale;
use crate::arith::vector::Vector;
use crate::{Error, ErrorKind, Point, Rect, Result};

/// How far a computed corner may be from the true one, relative to the rectangle's size plus its
/// distance from the origin: a difference, a dot product, a quotient, a product and two sums.
const ERROR: f64 = 8.0 * f64::EPSILON;

/// An edge of the hull, and the corners that lie furthest ahead of it, left of it and behind it.
#[derive(Clone, Copy)]
struct Calipers {
    edge: [Point; 2],
    touched: [Point; 3],
}

/// The corners, for those of a convex hull, and in the same order.
pub(super) fn least_rectangle(hull: Vec<Point>) -> Result<Vec<Point>> {
    let Some(bounds) = Rect::around(&hull).filter(|_| hull.len() > 2) else { return Ok(hull) };
    let scale = unit_scale(bounds.magnitude());
    let areas = positions(&hull).map(|calipers| (calipers.area(scale), calipers));
    let (_, best) = areas.min_by(|a, b| a.0.total_cmp(&b.0)).expect("a hull has edges");
    let [from, to] = best.edge;
    if from.x == to.x || from.y == to.y {
        let Rect { min, max } = bounds;
        return Ok([min, Point { x: max.x, ..min }, max, Point { y: max.y, ..min }].into());
    }
    let tight = best.corners(scale, 0.0)?;
    let covers = |k: usize| hull.iter().all(|&at| side(tight[k], tight[(k + 1) % 4], at) >= 0.0);
    if tight.len() == 4 && (0..4).all(covers) { Ok(tight) } else { best.corners(scale, ERROR) }
}

fn positions(hull: &[Point]) -> impl Iterator<Item = Calipers> {
    let edge = |index: usize| [hull[index], *hull.get(index + 1).unwrap_or(&hull[0])];
    let turned = |Point { x, y }| Point { x: y, y: 0.0 - x };
    let mut touched = [0; 3];
    (0..hull.len()).map(move |index| {
        let [from, to] = edge(index);
        // A corner is passed while the edge after it leads to the left of one of these.
        let directions = [[from, to].map(turned), [from, to], [to, from].map(turned)];
        for (k, direction) in directions.into_iter().enumerate() {
            if index == 0 {
                touched[k] = k.checked_sub(1).map_or(0, |before| touched[before]);
            }
            while cross(direction, edge(touched[k])) > 0.0 {
                touched[k] = if touched[k] + 1 == hull.len() { 0 } else { touched[k] + 1 };
            }
        }
        Calipers { edge: [from, to], touched: touched.map(|corner| hull[corner]) }
    })
}

impl Calipers {
    /// A vector along the edge, and in multiples of it how far the rectangle reaches ahead of the
    /// edge's start, to its left and behind it (negative). Coordinates are multiplied by `scale`.
    fn reaches(&self, scale: f64) -> (Vector, [f64; 3]) {
        let [from, to] = self.edge;
        let offset = |point: Point| Vector::from(point) * scale - Vector::from(from) * scale;
        // At the common scale, a very short edge could underflow.
        let step = Some(Vector::between(from, to)).filter(|step| step.extent().is_finite());
        let step = step.unwrap_or_else(|| offset(to));
        let (along, [ahead, left, behind]) =
            (step * unit_scale(step.extent()), self.touched.map(offset));
        let products = [along.dot(ahead), along.cross(left), along.dot(behind)];
        (along, products.map(|product| product / along.squared()))
    }

    fn area(&self, scale: f64) -> f64 {
        let (along, [ahead, left, behind]) = self.reaches(scale);
        (ahead - behind) * left * along.squared()
    }

    /// The corners, with each side moved out by this relative `error`.
    fn corners(&self, scale: f64, error: f64) -> Result<Vec<Point>> {
        let (along, [ahead, left, behind]) = self.reaches(scale);
        let (origin, length) = (Vector::from(self.edge[0]) * scale, along.length());
        let size = origin.extent() + (ahead - behind + left) * length;
        let margin = error * (size + f64::MIN_POSITIVE * scale) / length;
        let [ahead, left, behind, right] =
            [ahead + margin, left + margin, behind - margin, -margin];
        let corner = |[forward, aside]: [f64; 2]| {
            let Vector { x, y } = origin + (along * forward + along.left() * aside);
            let overflow = |_| Error::new(ErrorKind::Overflow, "a corner does not fit in an f64");
            Point::new(x / scale, y / scale).map_err(overflow)
        };
        let corners = [[behind, right], [ahead, right], [ahead, left], [behind, left]].map(corner);
        Ok(convex_hull(&corners.into_iter().collect::<Result<Vec<_>>>()?))
    }
}
