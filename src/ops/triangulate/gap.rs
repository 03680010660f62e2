//! The spaces between chains that are neighbours on the sweep line.
//!
//! A gap lags behind the sweep until a turn needs it, and then catches up in one run. A gap of the
//! interior is triangulated on the way, and one of the exterior is checked. In both, the chains may
//! share vertices and nothing else.

use super::chains::{Chain, Cursor};
use super::front::{Clipper, Corner, Front};
use super::{HIGH, LOW, Tangled};
use crate::sweep::status::{Slot, SweepLine};
use crate::{Fill, Point};

/// A chain on the sweep line, and the gap above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    pub(super) low: Chain,
    /// Gaps are inside and outside in turn.
    pub(super) inside: bool,
    /// For hints, which outlive what they point to.
    pub(super) removed: bool,
    /// Of no meaning outside.
    pub(super) front: Front,
}

/// All gaps, each known by the slot of its low chain.
pub(super) struct Gaps<'a> {
    pub(super) line: &'a mut SweepLine<Gap>,
    pub(super) clipper: Clipper<'a>,
    pub(super) vertices: &'a [Point],
    pub(super) fill: Fill,
}

impl Gaps<'_> {
    #[inline(always)]
    pub(super) fn low(&self, gap: Slot) -> &Chain {
        &self.line[gap].low
    }

    #[inline(always)]
    pub(super) fn high(&self, gap: Slot) -> &Chain {
        self.low(self.line.above(gap))
    }

    #[inline(always)]
    fn cursors(&self, gap: Slot) -> [Cursor; 2] {
        [self.low(gap).cursors[LOW], self.high(gap).cursors[HIGH]]
    }

    #[inline(always)]
    fn set_cursors(&mut self, gap: Slot, [low, high]: [Cursor; 2]) {
        let above = self.line.above(gap);
        self.line[gap].low.cursors[LOW] = low;
        self.line[above].low.cursors[HIGH] = high;
    }

    /// Whether there is nothing to triangulate, and a level line parts the chains.
    #[inline(always)]
    pub(super) fn is_idle(&self, gap: Slot) -> bool {
        !self.line[gap].inside & (self.low(gap).top < self.high(gap).bottom)
    }

    /// Takes note that the gap's chains are neighbours from `point` on.
    ///
    /// If every inside gap passes this test, the fill rule agrees with plain alternation. Ring
    /// direction and nesting need no other check.
    #[inline(always)]
    pub(super) fn begin(&mut self, gap: Slot, point: Point) -> Result<(), Tangled> {
        if self.line[gap].inside {
            let (low, high) = (self.low(gap), self.high(gap));
            let forward = [low.route.is_forward(), high.route.is_forward()];
            return Tangled::unless(match self.fill {
                Fill::Polygons => low.polygon == high.polygon,
                Fill::EvenOdd => true,
                Fill::NonZero => forward[LOW] != forward[HIGH],
                Fill::Positive => forward == [true, false],
                Fill::Negative => forward == [false, true],
            });
        }
        if !self.is_idle(gap) {
            // Either chain may come from an idle gap, which does not keep up.
            self.skip(gap, point);
        }
        Ok(())
    }

    /// Takes in all vertices of both chains that come before `point`.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, gap: Slot, point: Point) -> Result<(), Tangled> {
        let [low, high] = self.cursors(gap);
        if !((low.to < point) | (high.to < point)) {
            Ok(())
        } else if self.line[gap].inside {
            self.triangulate(gap, point)
        } else {
            self.check(gap, point)
        }
    }

    #[inline(never)]
    fn triangulate(&mut self, gap: Slot, point: Point) -> Result<(), Tangled> {
        let ([mut low, mut high], mut front) = (self.cursors(gap), self.line[gap].front);
        let routes = [self.low(gap).route, self.high(gap).route];
        let corner = |cursor: Cursor| Corner { point: cursor.to, vertex: cursor.vertex };
        while (low.to < point) | (high.to < point) {
            if low.to < high.to {
                self.clipper.extend::<LOW>(&mut front, corner(low));
                low.step(routes[LOW], self.vertices);
            } else if high.to != low.to {
                self.clipper.extend::<HIGH>(&mut front, corner(high));
                high.step(routes[HIGH], self.vertices);
            } else {
                self.clipper.close(front, corner(low))?;
                front = self.clipper.open(corner(low));
                low.step(routes[LOW], self.vertices);
                high.step(routes[HIGH], self.vertices);
            }
        }
        self.line[gap].front = front;
        self.set_cursors(gap, [low, high]);
        Ok(())
    }

    #[inline(never)]
    fn check(&mut self, gap: Slot, point: Point) -> Result<(), Tangled> {
        if self.is_idle(gap) {
            self.skip(gap, point);
            return Ok(());
        }
        let ([mut low, mut high], vertices) = (self.cursors(gap), self.vertices);
        let routes = [self.low(gap).route, self.high(gap).route];
        while (low.to < point) | (high.to < point) {
            if low.to < high.to {
                Tangled::unless(high.side(low.to, vertices) < 0.0)?;
                low.step(routes[LOW], vertices);
            } else if high.to != low.to {
                Tangled::unless(low.side(high.to, vertices) > 0.0)?;
                high.step(routes[HIGH], vertices);
            } else {
                Tangled::unless(low.from(vertices) != high.from(vertices))?;
                low.step(routes[LOW], vertices);
                high.step(routes[HIGH], vertices);
            }
        }
        self.set_cursors(gap, [low, high]);
        Ok(())
    }

    #[inline(always)]
    fn skip(&mut self, gap: Slot, point: Point) {
        for (slot, role) in [(gap, LOW), (self.line.above(gap), HIGH)] {
            let chain = &mut self.line[slot].low;
            chain.cursors[role].seek(point, chain.route, self.vertices);
        }
    }

    /// Ends a gap at the vertex to which both its chains have caught up.
    #[inline(always)]
    pub(super) fn close(&mut self, gap: Slot, corner: Corner) -> Result<(), Tangled> {
        if self.line[gap].inside {
            return self.clipper.close(self.line[gap].front, corner);
        }
        let [low, high] = self.cursors(gap);
        Tangled::unless(low.from(self.vertices) != high.from(self.vertices))
    }
}
