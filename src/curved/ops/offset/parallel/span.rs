//! A line, or an arc of at most a quarter turn, as one kind of rational curve.
//!
//! In complex numbers, with b the tangent of half the sweep, the point at *share* u is
//! `start + chord · (1 − ib) · u / (1 − ibu)`. The level of any [`Carrier`] along it, times 1 + b²u², is
//! a quadratic in u. So one formula cuts lines and arcs by lines and circles.

use core::f64::consts::FRAC_PI_2;

use super::super::track::TrackEdge;
use crate::arith::vector::Vector;
use crate::curved::shape::carrier::Carrier;
use crate::index::oriented_box::OrientedBox;
use crate::{CircularArc, Point};

#[derive(Clone, Copy)]
pub(super) struct Span {
    pub(super) ends: [Point; 2],
    /// They come from the path, since the direction between two close, rounded ends is noise.
    pub(super) tangents: [Vector; 2],
    /// The tangent of half the sweep.
    pub(super) bend: f64,
    /// Negative if it runs clockwise, and infinite for a line.
    pub(super) radius: f64,
}

impl Span {
    pub(super) fn line(ends: [Point; 2], tangent: Vector) -> Self {
        Self { ends, tangents: [tangent; 2], bend: 0.0, radius: f64::INFINITY }
    }

    /// A turn on the spot. Moved aside, it is a round join.
    pub(super) fn pivot(vertex: Point, tangents: [Vector; 2], sweep: f64) -> Self {
        Self { ends: [vertex; 2], tangents, bend: libm::tan(sweep / 2.0), radius: 0.0 }
    }

    /// The fewest spans that make up a sweep.
    pub(super) fn count(sweep: f64) -> usize {
        libm::ceil(sweep.abs() / FRAC_PI_2) as usize
    }

    pub(super) fn all(step: &TrackEdge) -> impl Iterator<Item = Self> + use<> {
        let arc = step.curve.as_arc();
        let line = arc.is_none().then(|| Self::line(step.curve.ends(), step.tangents[0]));
        let arcs = arc.into_iter().flat_map(|arc| arc.pieces(Self::count(arc.sweep)));
        line.into_iter().chain(arcs.map(Self::arc))
    }

    pub(super) fn arc(arc: CircularArc) -> Self {
        let outward = [0.0, 1.0].map(|share| arc.outward_at(share));
        // An end may lie a little off its circle.
        let on_circle =
            |end: usize| (outward[end] * -arc.circle.excess(arc.ends[end])).added_to(arc.ends[end]);
        // The ends of a tiny arc are rounded by a sizeable angle. Moved far, it would leave its circle
        // unless its bend were that of those ends.
        let bend = outward[0].cross(outward[1]) / (1.0 + outward[0].dot(outward[1]));
        let is_sound = bend * arc.sweep > 0.0 && bend.abs() < 2.0;
        Self {
            ends: [0, 1].map(on_circle),
            tangents: outward.map(|outward| outward.left() * arc.sweep.signum()),
            bend: if is_sound { bend } else { libm::tan(arc.sweep / 2.0) },
            radius: arc.radius().copysign(arc.sweep),
        }
    }

    pub(super) fn is_straight(&self) -> bool {
        self.bend == 0.0
    }

    /// The span this far to the right.
    #[inline]
    pub(super) fn moved(&self, distance: f64) -> Self {
        let end = |end: usize| (self.tangents[end].right() * distance).added_to(self.ends[end]);
        Self { ends: [end(0), end(1)], radius: self.radius + distance, ..*self }
    }

    /// Whether it is an arc that was moved to within `least` of its centre, or past it.
    pub(super) fn has_collapsed(&self, least: f64) -> bool {
        !self.is_straight() && self.radius * self.bend.signum() <= least
    }

    #[inline]
    pub(super) fn carrier(&self) -> Carrier {
        let normal = self.tangents[0].right();
        Carrier { anchor: self.ends[0], normal, curvature: 1.0 / self.radius, anchor_level: 0.0 }
    }

    /// The derivative at the start.
    #[inline]
    fn velocity(&self) -> Vector {
        let chord = Vector::between(self.ends[0], self.ends[1]);
        chord + chord.right() * self.bend
    }

    #[inline]
    pub(super) fn at(&self, share: f64) -> Point {
        if share == 1.0 {
            return self.ends[1];
        }
        let (velocity, bend) = (self.velocity(), self.bend * share);
        if bend == 0.0 {
            return (velocity * share).added_to(self.ends[0]);
        }
        ((velocity + velocity.left() * bend) * (share / (1.0 + bend * bend))).added_to(self.ends[0])
    }

    pub(super) fn part(&self, shares: [f64; 2]) -> Self {
        let tangent = |share: f64| {
            let (first, bend) = (self.tangents[0], self.bend * share);
            (first * (1.0 - bend * bend) + first.left() * (2.0 * bend))
                * (1.0 / (1.0 + bend * bend))
        };
        let ends = shares.map(|share| self.at(share));
        Self { ends, tangents: shares.map(tangent), bend: self.bend_of(shares), ..*self }
    }

    #[inline]
    fn bend_of(&self, [from, to]: [f64; 2]) -> f64 {
        self.bend * (to - from) / (1.0 + self.bend * self.bend * from * to)
    }

    pub(super) fn sweep(&self, shares: [f64; 2]) -> f64 {
        2.0 * libm::atan(self.bend_of(shares))
    }

    /// A box around the ends of a part, and the point where their tangents meet.
    pub(super) fn bounds(&self, shares: [f64; 2]) -> OrientedBox {
        let [start, end] = shares.map(|share| self.at(share));
        if self.is_straight() {
            return OrientedBox::along(self.tangents[0], &[start, end]);
        }
        OrientedBox::around(&[start, apex([start, end], self.bend_of(shares)), end])
    }

    /// How far the carrier's level is above `floor` along the span, times a positive weight.
    #[inline]
    pub(super) fn height(&self, carrier: &Carrier, floor: f64) -> Quadratic {
        let (start, velocity, squared) = (self.ends[0], self.velocity(), self.bend * self.bend);
        let (level, gradient) = (carrier.level(start) - floor, carrier.gradient(start));
        let slope = gradient.dot(velocity);
        let bow = level * squared
            + gradient.dot(velocity.left()) * self.bend
            + (velocity * (carrier.curvature / 2.0)).dot(velocity);
        if carrier.is_straight() || bow == 0.0 {
            return Quadratic { origin: 0.0, terms: [level, slope, bow] };
        }
        // Far from a small circle its level is large, and the roots would be lost in its rounding.
        let origin = (-slope / (2.0 * bow)).clamp(0.0, 1.0);
        let (point, bend) = (self.at(origin), self.bend * origin);
        let (level, weight) = (carrier.level(point) - floor, 1.0 + bend * bend);
        let heading =
            (velocity * (1.0 - bend * bend) + velocity.left() * (2.0 * bend)) * (1.0 / weight);
        let slope = carrier.gradient(point).dot(heading) + 2.0 * level * squared * origin;
        Quadratic { origin, terms: [level * weight, slope, bow] }
    }
}

/// Where the tangents at the ends of an arc meet.
pub(super) fn apex([start, end]: [Point; 2], bend: f64) -> Point {
    let half = Vector::between(start, end) * 0.5;
    (half + half.right() * bend).added_to(start)
}

/// In powers of the share less the origin.
pub(super) struct Quadratic {
    origin: f64,
    terms: [f64; 3],
}

impl Quadratic {
    /// The shares at which it falls through zero and rises through it. One may be infinite.
    #[inline]
    pub(super) fn roots(&self) -> Option<[f64; 2]> {
        // Scaled, so that no square underflows.
        let scale = crate::arith::unit_scale(self.terms.iter().map(|term| term.abs()).sum());
        let [value, slope, bow] = self.terms.map(|term| term * scale);
        let discriminant = slope * slope - 4.0 * value * bow;
        (discriminant > 0.0).then(|| {
            let sum = -(slope + libm::sqrt(discriminant).copysign(slope)) / 2.0;
            let [near, far] = [value / sum, sum / bow].map(|root| self.origin + root);
            if slope.is_sign_negative() { [near, far] } else { [far, near] }
        })
    }

    /// A filter that takes no root: its sign in that stretch, if all control points there have one.
    #[inline]
    pub(super) fn is_negative_between(&self, from: f64, to: f64) -> Option<bool> {
        let ([value, slope, bow], [from, to]) =
            (self.terms, [from - self.origin, to - self.origin]);
        let blossom = |a: f64, b: f64| value + slope * (a + b) / 2.0 + bow * a * b;
        let [a, b, c] = [blossom(from, from), blossom(from, to), blossom(to, to)];
        let is_negative = (a < 0.0) & (b < 0.0) & (c < 0.0);
        (is_negative | ((a > 0.0) & (b > 0.0) & (c > 0.0))).then_some(is_negative)
    }

    /// Its sign, if it has no roots.
    pub(super) fn is_negative(&self) -> bool {
        self.terms[0] + self.terms[2] < 0.0
    }

    /// The share of its extreme value, if that is within `bound` of zero.
    pub(super) fn touch(&self, bound: f64) -> Option<f64> {
        let [value, slope, bow] = self.terms;
        let way = -slope / (2.0 * bow);
        ((value + slope * way / 2.0).abs() <= bound).then_some(self.origin + way)
    }
}
