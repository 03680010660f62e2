//! Curves in a tree of oriented boxes, and what the nearest of them say about a point.

use alloc::vec::Vec;

use crate::arith::tolerance::{CLEAR, NEAR_TIE};
use crate::arith::vector::Vector;
use crate::arith::{max, min};
use crate::curved::shape::curve::bounds_of;
use crate::curved::shape::measure::winding;
use crate::index::obb_tree::{Item, ObbTree};
use crate::index::oriented_box::OrientedBox;
use crate::index::sort::sorted_set;
use crate::{Curve, Location, Point};

/// Where boxes overlap much, as those of concentric circles do, a quarter circle gives way to this many
/// pieces. Their boxes are 1/800 of the radius thick. Tune it by the benchmark `curves/locate-rings`.
pub(crate) const FINE_PIECES: usize = 16;

/// A line, or at most a quarter turn of an arc. Only its box is its own: tests take the whole curve.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub(crate) edge: u32,
    shares: [f64; 2],
}

impl Piece {
    /// The pieces of a curve with this number, each in its box.
    pub(crate) fn all(curve: &Curve, edge: u32) -> impl Iterator<Item = Item<Self>> {
        let count = libm::ceil(curve.sweep().abs() / core::f64::consts::FRAC_PI_2) as usize;
        Self { edge, shares: [0.0, 1.0] }.parts(curve, count)
    }

    pub(crate) fn parts(self, curve: &Curve, count: usize) -> impl Iterator<Item = Item<Self>> {
        let (count, [from, to]) = (if curve.sweep() == 0.0 { 1 } else { count }, self.shares);
        (0..count).map(move |part| {
            let shares =
                [0.0, 0.5, 1.0].map(|it| from + (to - from) * (part as f64 + it) / count as f64);
            // The box lies along the chord, so the middle of an arc is its furthest point.
            let bounds = OrientedBox::around(&shares.map(|share| curve.point_at(share)));
            (bounds, Self { shares: [shares[0], shares[2]], ..self })
        })
    }
}

/// It does not hold the curves, so each question passes them again.
#[derive(Clone)]
pub(crate) struct CurveTree {
    pub(crate) pieces: ObbTree<Piece>,
    /// The most that an end lies off its circle, as a large `snap` can leave it.
    pub(crate) slack: f64,
    /// The least y.
    bottom: f64,
}

impl CurveTree {
    pub(crate) fn new(curves: &[Curve]) -> Self {
        Self::for_reach(curves, 0.0)
    }

    /// A tree for finding all that is within `reach`. Boxes that are thinner than that would rule out
    /// little more, so arcs get fewer pieces.
    pub(super) fn for_reach(curves: &[Curve], reach: f64) -> Self {
        let coarse = curves.iter().zip(0..).flat_map(|(curve, edge)| Piece::all(curve, edge));
        let pieces = ObbTree::refining(coarse.collect(), &|piece: Piece, items| {
            let curve = &curves[piece.edge as usize];
            let sweep = curve.sweep().abs() * (piece.shares[1] - piece.shares[0]);
            // An arc bulges from its chord by at most radius · sweep² / 8.
            let radius = curve.as_arc().map_or(0.0, |arc| arc.radius());
            let enough = sweep * libm::sqrt(radius / 8.0) / libm::sqrt(reach);
            let count = if enough < FINE_PIECES as f64 { enough as usize + 1 } else { FINE_PIECES };
            items.extend(piece.parts(curve, count));
        });
        let slacks = curves.iter().filter_map(Curve::as_arc).map(|arc| arc.slack());
        let bottom = bounds_of(curves).map_or(0.0, |bounds| bounds.min.y);
        Self { pieces, slack: slacks.fold(0.0, max), bottom }
    }

    /// The numbers of all curves within `reach` of the boxes and a few more, in rising order.
    pub(crate) fn near(&self, windows: impl Iterator<Item = OrientedBox>, reach: f64) -> Vec<u32> {
        let mut edges = Vec::new();
        for window in windows {
            let is_near = |bounds: &OrientedBox| bounds.distance(&window) <= reach + self.slack;
            self.pieces.for_each(is_near, |piece| edges.push(piece.edge));
        }
        sorted_set(edges)
    }

    /// Visits curves near the point, each with its number, its nearest point and its distance. A visit
    /// says how far away curves still matter.
    #[inline]
    pub(crate) fn search(
        &self,
        curves: &[Curve],
        point: Point,
        mut visit: impl FnMut(usize, Point, f64) -> f64,
    ) {
        let mut last = u32::MAX;
        let cost = |bounds: &OrientedBox| bounds.distance_to_point(point);
        self.pieces.minimise(f64::INFINITY, cost, |Piece { edge, .. }, reach| {
            if core::mem::replace(&mut last, edge) != edge {
                let (foot, distance) = curves[edge as usize].nearest(point);
                *reach = min(*reach, visit(edge as usize, foot, distance) + self.slack);
            }
        });
    }

    /// Where a point lies, if the curves bound a region. Within `snap` of them it is on the boundary.
    ///
    /// Nothing lies between a point and its nearest curve, so the side of that curve tells. But at a
    /// sharp corner, or where curves touch, several are about as near and may disagree. Only then are
    /// the crossings of a ray counted, which takes time for each line of a hatching.
    pub(crate) fn locate(&self, curves: &[Curve], point: Point, snap: f64) -> Location {
        if curves.is_empty() || self.pieces.bounds(0).distance_to_point(point) > snap + self.slack {
            return Location::Outside;
        }
        let tie = |distance: f64| distance * (1.0 + NEAR_TIE) + CLEAR * max(snap, self.slack);
        // The nearest curves that may have the point on their left, and on their right.
        let [mut left, mut right] = [f64::INFINITY; 2];
        self.search(curves, point, |edge, foot, distance| {
            let outward = match &curves[edge] {
                Curve::Arc(arc) => arc.circle.spoke(foot) * (arc.sweep.signum() / arc.radius()),
                line => line.tangent(0.0).right(),
            };
            let height = outward.dot(Vector::between(foot, point));
            left = if height > NEAR_TIE * distance { left } else { min(left, distance) };
            right = if height < -NEAR_TIE * distance { right } else { min(right, distance) };
            if distance <= snap { f64::NEG_INFINITY } else { tie(distance) }
        });
        let is_inside = match min(left, right) {
            nearest if nearest <= snap => return Location::Boundary,
            nearest if max(left, right) > tie(nearest) => left < right,
            _ => self.winding(curves, point, snap) > 0,
        };
        if is_inside { Location::Inside } else { Location::Outside }
    }

    /// Only the curves that a ray straight down meets add to it.
    fn winding(&self, curves: &[Curve], point: Point, snap: f64) -> i64 {
        let ray = OrientedBox::around(&[point, Point { y: min(self.bottom, point.y), ..point }]);
        let edges = self.near([ray].into_iter(), snap);
        edges.into_iter().map(|edge| winding(&curves[edge as usize], point)).sum()
    }
}
