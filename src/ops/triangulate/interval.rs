//! The intervals into which the chains cut the sweep line. They are inside and outside in turn.
//!
//! An interval lags behind the sweep until a turn needs it, and then catches up in one run. An
//! interval of the interior is triangulated on the way, and one of the exterior is checked. In
//! both, the chains may share vertices and nothing else.

use super::chains::{Cursor, HIGH, LOW, RingChain};
use super::front::{EarClipper, Front, NumberedPoint};
use super::tangled::Tangled;
use crate::sweep::status::{Slot, SweepLine};
use crate::{Fill, Point};

/// A chain on the sweep line, and the interval above it.
#[derive(Clone, Copy, Default)]
pub(super) struct Interval {
    pub(super) low: RingChain,
    /// Intervals are inside and outside in turn.
    pub(super) inside: bool,
    /// Set when the chain leaves the line, because a hint may still point to its slot.
    pub(super) removed: bool,
    /// How far the interval is triangulated, if it is inside.
    pub(super) front: Front,
}

/// All intervals, each known by the slot of its low chain.
pub(super) struct Intervals<'a> {
    pub(super) line: &'a mut SweepLine<Interval>,
    pub(super) clipper: EarClipper<'a>,
    pub(super) vertices: &'a [Point],
    pub(super) fill: Fill,
}

impl Intervals<'_> {
    #[inline(always)]
    pub(super) fn low(&self, interval: Slot) -> &RingChain {
        &self.line[interval].low
    }

    #[inline(always)]
    pub(super) fn high(&self, interval: Slot) -> &RingChain {
        self.low(self.line.above(interval))
    }

    #[inline(always)]
    fn cursors(&self, interval: Slot) -> [Cursor; 2] {
        [self.low(interval).cursors[LOW], self.high(interval).cursors[HIGH]]
    }

    #[inline(always)]
    fn set_cursors(&mut self, interval: Slot, [low, high]: [Cursor; 2]) {
        let above = self.line.above(interval);
        self.line[interval].low.cursors[LOW] = low;
        self.line[above].low.cursors[HIGH] = high;
    }

    /// Whether the interval needs no work: it is outside, and its low chain lies wholly below its high
    /// one, so they cannot meet.
    #[inline(always)]
    pub(super) fn is_idle(&self, interval: Slot) -> bool {
        !self.line[interval].inside & (self.low(interval).top < self.high(interval).bottom)
    }

    /// Takes note that the interval's chains are neighbours from `point` on.
    ///
    /// If every inside interval passes this test, the fill rule agrees with plain alternation. Ring
    /// direction and nesting need no other check.
    #[inline(always)]
    pub(super) fn begin(&mut self, interval: Slot, point: Point) -> Result<(), Tangled> {
        if self.line[interval].inside {
            let (low, high) = (self.low(interval), self.high(interval));
            let forward = [low.stepping.is_forward(), high.stepping.is_forward()];
            return Tangled::unless(match self.fill {
                Fill::Polygons => low.polygon == high.polygon,
                Fill::EvenOdd => true,
                Fill::NonZero => forward[LOW] != forward[HIGH],
                Fill::Positive => forward == [true, false],
                Fill::Negative => forward == [false, true],
            });
        }
        if !self.is_idle(interval) {
            // Either chain may come from an idle interval, whose cursors were left behind.
            self.skip(interval, point);
        }
        Ok(())
    }

    /// Takes in all vertices of both chains that come before `point`.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, interval: Slot, point: Point) -> Result<(), Tangled> {
        let [low, high] = self.cursors(interval);
        if !((low.to < point) | (high.to < point)) {
            Ok(())
        } else if self.line[interval].inside {
            self.triangulate(interval, point)
        } else {
            self.check(interval, point)
        }
    }

    #[inline(never)]
    fn triangulate(&mut self, interval: Slot, point: Point) -> Result<(), Tangled> {
        let ([mut low, mut high], mut front) = (self.cursors(interval), self.line[interval].front);
        let steppings = [self.low(interval).stepping, self.high(interval).stepping];
        let numbered = |cursor: Cursor| NumberedPoint { point: cursor.to, vertex: cursor.vertex };
        while (low.to < point) | (high.to < point) {
            if low.to < high.to {
                self.clipper.extend::<LOW>(&mut front, numbered(low));
                low.step(steppings[LOW], self.vertices);
            } else if high.to != low.to {
                self.clipper.extend::<HIGH>(&mut front, numbered(high));
                high.step(steppings[HIGH], self.vertices);
            } else {
                self.clipper.close(front, numbered(low))?;
                front = self.clipper.open(numbered(low));
                low.step(steppings[LOW], self.vertices);
                high.step(steppings[HIGH], self.vertices);
            }
        }
        self.line[interval].front = front;
        self.set_cursors(interval, [low, high]);
        Ok(())
    }

    #[inline(never)]
    fn check(&mut self, interval: Slot, point: Point) -> Result<(), Tangled> {
        if self.is_idle(interval) {
            self.skip(interval, point);
            return Ok(());
        }
        let ([mut low, mut high], vertices) = (self.cursors(interval), self.vertices);
        let steppings = [self.low(interval).stepping, self.high(interval).stepping];
        while (low.to < point) | (high.to < point) {
            if low.to < high.to {
                Tangled::unless(high.side(low.to, vertices) < 0.0)?;
                low.step(steppings[LOW], vertices);
            } else if high.to != low.to {
                Tangled::unless(low.side(high.to, vertices) > 0.0)?;
                high.step(steppings[HIGH], vertices);
            } else {
                Tangled::unless(low.from(vertices) != high.from(vertices))?;
                low.step(steppings[LOW], vertices);
                high.step(steppings[HIGH], vertices);
            }
        }
        self.set_cursors(interval, [low, high]);
        Ok(())
    }

    #[inline(always)]
    fn skip(&mut self, interval: Slot, point: Point) {
        for (slot, role) in [(interval, LOW), (self.line.above(interval), HIGH)] {
            let chain = &mut self.line[slot].low;
            chain.cursors[role].seek(point, chain.stepping, self.vertices);
        }
    }

    /// Ends an interval at the vertex to which both its chains have caught up.
    #[inline(always)]
    pub(super) fn close(&mut self, interval: Slot, at: NumberedPoint) -> Result<(), Tangled> {
        if self.line[interval].inside {
            return self.clipper.close(self.line[interval].front, at);
        }
        let [low, high] = self.cursors(interval);
        Tangled::unless(low.from(self.vertices) != high.from(self.vertices))
    }
}
