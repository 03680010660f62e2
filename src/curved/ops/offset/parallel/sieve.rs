//! Takes tiles away from one piece of a raw parallel.
//!
//! A *tile* is one part of what the path covers, such as a strip or a disc. A piece lies on the rim
//! of its own tile, which must not count as covering it. In a slot exactly twice the distance wide
//! it also lies on the rim of the opposite tile, which must. To tell the two apart, the test is
//! made on a *probe*: the piece, moved two bounds further from the path. Tiles are grown by one
//! bound, which also closes the seams between them. The probe decides what is covered. Each cut is
//! then placed where the piece itself meets the rim.

use alloc::vec::Vec;

use super::span::Span;
use crate::Point;
use crate::arith::tolerance::{JOINING, PROBE};
use crate::arith::vector::Vector;
use crate::arith::{max, min};
use crate::curved::shape::carrier::Carrier;
use crate::index::oriented_box::OrientedBox;

#[derive(Clone, Copy)]
pub(in super::super) struct Margin {
    /// To the right of the path, or if negative to its left.
    pub(in super::super) distance: f64,
    pub(in super::super) bound: f64,
}

impl Margin {
    /// How far from a point of tangency a circle stays within about four bounds of its tangent. Where
    /// curves meet at a shallow angle, the place is in doubt by so much.
    pub(super) fn doubt(self, radius: f64) -> f64 {
        3.0 * libm::sqrt(self.bound) * libm::sqrt(radius) + JOINING * self.bound
    }
}

/// An end of a stretch that is not covered, as shares of its piece.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// Where the probe meets the grown tile.
    pub(super) probed: f64,
    /// Where the piece meets the tile.
    pub(super) placed: f64,
}

impl Cut {
    pub(super) const WHOLE: [Self; 2] =
        [Self { probed: 0.0, placed: 0.0 }, Self { probed: 1.0, placed: 1.0 }];
}

/// A share, and the carrier of a tile's side that the probe crosses there.
type Crossing<'a> = (f64, Option<&'a Carrier>);

pub(super) struct Sieve {
    margin: Margin,
    piece: Span,
    probe: Span,
    /// What is left, in order.
    pub(super) free: Vec<[Cut; 2]>,
    /// How many tiles the searches have offered it, for all pieces so far.
    pub(super) tries: usize,
}

impl Sieve {
    pub(super) fn new(margin: Margin) -> Self {
        let nothing = Span::line([Point::default(); 2], Vector::WEST);
        Self { margin, piece: nothing, probe: nothing, free: Vec::new(), tries: 0 }
    }

    pub(super) fn load(&mut self, piece: Span, free: [Cut; 2]) {
        self.piece = piece;
        self.probe = piece.moved((PROBE * self.margin.bound).copysign(self.margin.distance));
        self.free.clear();
        self.free.push(free);
    }

    /// The first and last share of what is left.
    pub(super) fn extent(&self) -> Option<[f64; 2]> {
        Some([self.free.first()?[0].probed, self.free.last()?[1].probed])
    }

    /// A point of the probe that is not covered so far.
    pub(super) fn middle(&self) -> Option<Point> {
        self.free.first().map(|[from, to]| self.probe.at(from.probed.midpoint(to.probed)))
    }

    pub(super) fn bounds(&self) -> Option<OrientedBox> {
        self.extent().map(|shares| self.probe.bounds(shares))
    }

    /// Whether a side of a tile is seen at once to keep out all that is left.
    #[inline]
    pub(super) fn is_beyond(&self, side: &Carrier) -> bool {
        let height = self.probe.height(side, self.margin.bound);
        self.extent().is_none_or(|[from, to]| height.is_negative_between(from, to) == Some(false))
    }

    /// Takes away the *tile* where no carrier's level is positive, and says whether it took anything.
    pub(super) fn take(&mut self, tile: &[Carrier]) -> bool {
        self.extent().is_some_and(|[from, to]| self.take_between([(from, None), (to, None)], tile))
    }

    fn take_between<'a>(&mut self, [from, to]: [Crossing<'a>; 2], sides: &'a [Carrier]) -> bool {
        if from.0 >= to.0 {
            return false;
        }
        let Some((side, others)) = sides.split_first() else { return self.remove([from, to]) };
        let height = self.probe.height(side, self.margin.bound);
        if let Some(is_negative) = height.is_negative_between(from.0, to.0) {
            return is_negative && self.take_between([from, to], others);
        }
        let Some([falls, rises]) = height.roots() else {
            return height.is_negative() && self.take_between([from, to], others);
        };
        let enters = if falls > from.0 { (falls, Some(side)) } else { from };
        let leaves = if rises < to.0 { (rises, Some(side)) } else { to };
        if falls <= rises {
            return self.take_between([enters, leaves], others);
        }
        self.take_between([from, leaves], others) | self.take_between([enters, to], others)
    }

    fn remove(&mut self, [from, to]: [Crossing<'_>; 2]) -> bool {
        let first = self.free.partition_point(|[_, end]| end.probed <= from.0);
        let beyond = self.free.partition_point(|[start, _]| start.probed < to.0);
        if first >= beyond {
            return false;
        }
        let (start, end) = (self.free[first][0], self.free[beyond - 1][1]);
        let before = (start.probed < from.0).then(|| [start, self.cut(from, 0)]);
        let after = (to.0 < end.probed).then(|| [self.cut(to, 1), end]);
        self.free.splice(first..beyond, before.into_iter().chain(after));
        true
    }

    /// `root` is 0 where the probe enters the tile, and 1 where it leaves.
    fn cut(&self, (probed, side): Crossing<'_>, root: usize) -> Cut {
        let placed = side.and_then(|side| {
            let height = self.piece.height(side, 0.0);
            let share = height.touch(self.margin.bound).or_else(|| Some(height.roots()?[root]))?;
            // Curves that run side by side within the bound may meet anywhere, or never.
            let radii = [self.piece.radius, 1.0 / side.curvature].map(f64::abs);
            let radius = radii.into_iter().filter(|radius| radius.is_finite());
            let reach = 2.0 * self.margin.doubt(radius.fold(self.margin.distance.abs(), max));
            let share = min(max(share, 0.0), 1.0);
            let way = Vector::between(self.piece.at(probed), self.piece.at(share));
            (way.extent() <= reach).then_some(share)
        });
        Cut { probed, placed: placed.unwrap_or(probed) }
    }
}
