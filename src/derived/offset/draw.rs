//! Chooses how each ring and line is drawn, so that the overlay meets few buried crossings.
//!
//! Whatever is chosen, the curves wind positively round the same points as the plain raw curves.

use super::curves::Curves;
use super::parts::{Part, add_parts, is_small};
use super::pen::{Pen, Shape, Style};
use super::piles::{add_in_stretches, add_tips};
use super::roll::roll;
use super::track::{Track, error};
use super::vector::Vector;
use crate::arith::orient::side;
use crate::arith::power_of_two;
use crate::ops::simple::is_simple;
use crate::shape::paths::{Paths, span};
use crate::{Outline, Overlay, Point, Rect, Result, Ring};

/// A plain raw curve is quickest up to a [crowding](Track::crowding) of one for each edge, and this.
const TOLERABLE_CROWDING: usize = 64;
/// Rolling needs a width that is this many times the rounding error.
const LEAST_PRECISION: f64 = 1024.0;

pub(super) struct Drawing<'a> {
    pub(super) style: Style<'a>,
    pub(super) track: &'a mut Track,
    pub(super) curves: &'a mut Curves,
    pub(super) overlay: &'a mut Overlay,
}

impl Drawing<'_> {
    /// The rings of a region. To shrink it they run backward, and the result winds negatively.
    pub(super) fn region(&mut self, region: &Outline, shrinks: bool) -> Result<()> {
        let (rings, polygon) = (&region.rings, |index| span(&region.polygon_ends, index));
        let ring = |index| Part { index, bounds: Ring::new(rings.get(index)).bounds() };
        let mut shells =
            (0..region.polygon_ends.len()).map(|index| (index, ring(polygon(index).start)));
        if !shrinks {
            let polygons = shells.map(|(index, shell)| Part { index, ..shell });
            return self.parts(polygons, |this, part| {
                let own = polygon(part.index);
                this.ring(rings, Part { index: own.start, ..part }, false)?;
                own.skip(1).map(ring).try_for_each(|hole| match this.vanishes(rings, hole) {
                    true => Ok(()),
                    false => this.ring(rings, hole, false),
                })
            });
        }
        shells.try_for_each(|(index, shell)| {
            if self.vanishes(rings, shell) {
                return Ok(());
            }
            self.ring(rings, shell, true)?;
            let mut holes = polygon(index).skip(1).map(ring);
            // United holes cover an island once however many reach it, so it must vanish anyway.
            match self.holds_discs(true) {
                true => self.parts(holes, |this, hole| this.ring(rings, hole, true)),
                false => holes.try_for_each(|hole| self.ring(rings, hole, true)),
            }
        })
    }

    /// Both sides of each line. Their edges are numbered from `first`.
    pub(super) fn lines(&mut self, lines: &Paths, first: usize) -> Result<()> {
        let bounds = |line| Rect::around(line).expect("a line has points");
        let parts =
            lines.iter().enumerate().map(|(index, line)| Part { index, bounds: bounds(line) });
        self.parts(parts, |this, Part { index, bounds }| {
            this.line(lines.get(index), bounds, first + first_edge(lines, index))
        })
    }

    fn parts(
        &mut self,
        parts: impl ExactSizeIterator<Item = Part>,
        draw: impl Fn(&mut Drawing<'_>, Part) -> Result<()>,
    ) -> Result<()> {
        let (reach, Self { style, track, curves, overlay }) = (self.reach(), self);
        add_parts(parts, reach, curves, overlay, |part, curves, overlay| {
            draw(&mut Drawing { style: *style, track, curves, overlay }, part)
        })
    }

    fn ring(&mut self, rings: &Paths, Part { index, bounds }: Part, shrinks: bool) -> Result<()> {
        let ring = rings.get(index);
        let is_shell = side(ring[ring.len() - 2], ring[0], ring[1]) > 0.0;
        let moves_in = is_shell == shrinks;
        self.track.lay(ring, bounds, first_edge(rings, index));
        if shrinks {
            self.track.reverse(0, ring[0]);
        }
        self.track.close(self.style.widths);
        let holds_discs = self.holds_discs(true) || (moves_in && self.is_plain_inside(ring));
        if holds_discs && self.can_roll() { self.rolled() } else { self.drawn() }
    }

    /// Whether nothing is left inside a ring that moves inward.
    fn vanishes(&self, rings: &Paths, Part { index, bounds }: Part) -> bool {
        self.closes_up(bounds) && (self.holds_discs(true) || self.is_plain_inside(rings.get(index)))
    }

    /// No corner opens inside a convex ring, so its bevels do not matter.
    fn is_plain_inside(&self, ring: &[Point]) -> bool {
        self.style.widths.each.is_empty() && Ring::new(ring).is_convex()
    }

    fn line(&mut self, line: &[Point], bounds: Rect, first: usize) -> Result<()> {
        let end = line[line.len() - 1];
        if bounds.min != bounds.max && line[0] == end {
            return self.closed_line(line, bounds, first);
        }
        self.track.lay(line, bounds, first);
        if self.track.edges.is_empty() {
            if self.style.cap == Shape::Bevel {
                return Ok(());
            }
            self.track.lay_dot(end, first);
        }
        let count = self.track.edges.len();
        self.track.edges.extend_from_within(..);
        self.track.reverse(count, end);
        self.track.start_at_least();
        self.track.close(self.style.widths);
        self.side_of(line, false)
    }

    fn closed_line(&mut self, line: &[Point], bounds: Rect, first: usize) -> Result<()> {
        for backward in [false, true] {
            self.track.lay(line, bounds, first);
            if backward {
                self.track.reverse(0, line[0]);
            }
            let is_inside = !self.track.start_at_least();
            self.track.close(self.style.widths);
            if !(is_inside && self.holds_discs(true) && self.closes_up(bounds) && is_simple(line)) {
                self.side_of(line, true)?;
            }
        }
        Ok(())
    }

    fn side_of(&mut self, line: &[Point], closed: bool) -> Result<()> {
        let rolls = self.holds_discs(closed) && self.can_roll() && self.is_crowded();
        if rolls && is_simple(line) { self.rolled() } else { self.drawn() }
    }

    /// Whether the offset covers every point within one width of the path.
    fn holds_discs(&self, closed: bool) -> bool {
        let Style { widths, join, cap } = self.style;
        widths.each.is_empty() && join != Shape::Bevel && (closed || cap != Shape::Bevel)
    }

    /// Whether no disc fits inside a ring with these bounds.
    fn closes_up(&self, bounds: Rect) -> bool {
        is_small(bounds, self.reach())
    }

    fn reach(&self) -> Vector {
        Vector { x: self.style.widths.most, y: self.style.widths.most }
    }

    /// Whether positions can be measured in widths: precisely enough, and without overflow.
    fn can_roll(&self) -> bool {
        let (magnitude, width) = (self.track.magnitude, self.style.widths.most);
        let range = power_of_two(-1020)..power_of_two(1020);
        range.contains(&width)
            && magnitude < range.end
            && error(magnitude, width) * LEAST_PRECISION < width
    }

    fn is_crowded(&self) -> bool {
        self.track.crowding(self.style.widths.most) > self.track.len() + TOLERABLE_CROWDING
    }

    fn rolled(&mut self) -> Result<()> {
        let mut pen = Pen::new(self.curves, self.style, self.track);
        let mut tips = roll(&mut pen, self.track);
        add_tips(&mut pen, self.track, &mut tips, self.overlay)
    }

    fn drawn(&mut self) -> Result<()> {
        let is_crowded = self.is_crowded();
        let mut pen = Pen::new(self.curves, self.style, self.track);
        if is_crowded {
            return add_in_stretches(&mut pen, self.track, self.overlay);
        }
        pen.circuit(self.track);
        Ok(())
    }
}

/// The number of a path's first edge.
pub(super) fn first_edge(paths: &Paths, index: usize) -> usize {
    paths.span(index).start - index
}

pub(super) fn edge_count(paths: &Paths) -> usize {
    paths.points.len() - paths.len()
}
