//! Chooses how each ring and line is drawn, so that the overlay meets few buried crossings.
//!
//! Whatever is chosen, the curves wind positively round the same points as the plain raw curves.

use alloc::vec::Vec;

use super::curves::Curves;
use super::parts::{Part, add_parts, is_small};
use super::pen::{Pen, Shape, Style};
use super::piles::{Tip, add_in_stretches, add_tips};
use super::roll::roll;
use super::track::{Track, error};
use crate::arith::power_of_two;
use crate::arith::vector::Vector;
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
    /// The rings of a region, which wind positively round it once grown.
    pub(super) fn grow(&mut self, region: &Outline) -> Result<()> {
        let (rings, polygon) = (&region.rings, |index| span(&region.polygon_ends, index));
        let part = |index| Part { index, ..ring_part(rings, polygon(index).start) };
        self.parts((0..region.polygon_ends.len()).map(part), |this, Part { index, bounds }| {
            this.lay_ring(rings, Part { index: polygon(index).start, bounds }, false);
            this.ring()?;
            polygon(index).skip(1).map(|hole| ring_part(rings, hole)).try_for_each(|hole| {
                this.lay_ring(rings, hole, false);
                if this.vanishes(hole.bounds) { this.only_tips() } else { this.ring() }
            })
        })
    }

    /// The rings of a region backward, which wind negatively round it once shrunk.
    pub(super) fn shrink(&mut self, region: &Outline) -> Result<()> {
        let rings = &region.rings;
        // No corner opens inside a convex ring, and alone it has nothing outside to cut into.
        let is_bevelled = self.style.join == Shape::Bevel;
        if is_bevelled && rings.len() == 1 && Ring::new(rings.get(0)).is_convex() {
            self.style.join = Shape::Miter(1.0);
        }
        if region.polygons().all(|polygon| self.vanishes(polygon.bounds())) {
            return Ok(());
        }
        (0..region.polygon_ends.len()).try_for_each(|polygon| {
            let mut own = span(&region.polygon_ends, polygon).map(|ring| ring_part(rings, ring));
            let shell = own.next().expect("a polygon has a shell");
            if self.vanishes(shell.bounds) {
                return [shell].into_iter().chain(own).try_for_each(|ring| {
                    self.lay_ring(rings, ring, true);
                    self.only_tips()
                });
            }
            let draw = |this: &mut Drawing<'_>, ring| {
                this.lay_ring(rings, ring, true);
                this.ring()
            };
            draw(self, shell)?;
            // United holes cover an island once however many reach it, so it must vanish anyway.
            match self.style.holds_discs(true) {
                true => self.parts(own, draw),
                false => own.try_for_each(|hole| draw(self, hole)),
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

    fn lay_ring(&mut self, rings: &Paths, Part { index, bounds }: Part, backward: bool) {
        let ring = rings.get(index);
        self.track.lay(ring, bounds, first_edge(rings, index));
        if backward {
            self.track.reverse(0, ring[0]);
        }
        self.track.close(self.style.widths);
    }

    fn ring(&mut self) -> Result<()> {
        if self.style.holds_discs(true) && self.can_roll() { self.rolled() } else { self.drawn() }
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
            let vanishes = is_inside && self.vanishes(bounds) && is_simple(line);
            if vanishes { self.only_tips() } else { self.side_of(line, true) }?;
        }
        Ok(())
    }

    fn side_of(&mut self, line: &[Point], closed: bool) -> Result<()> {
        let rolls = self.style.holds_discs(closed) && self.can_roll() && self.is_crowded();
        if rolls && is_simple(line) { self.rolled() } else { self.drawn() }
    }

    /// Whether a ring with these bounds covers all its inside, as no disc fits there.
    fn vanishes(&self, bounds: Rect) -> bool {
        self.style.holds_discs(true) && is_small(bounds, self.reach())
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

    /// All that counts of a track whose discs are covered anyway: miters reach further.
    fn only_tips(&mut self) -> Result<()> {
        let mut pen = Pen::new(self.curves, self.style, self.track);
        let tip = |corner| Tip::at(&pen, &self.track.edges, corner).map(|(tip, _)| tip);
        let mut tips: Vec<_> = (1..=self.track.len()).filter_map(tip).collect();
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

fn ring_part(rings: &Paths, index: usize) -> Part {
    Part { index, bounds: Ring::new(rings.get(index)).bounds() }
}

/// The number of a path's first edge.
pub(super) fn first_edge(paths: &Paths, index: usize) -> usize {
    paths.span(index).start - index
}

pub(super) fn edge_count(paths: &Paths) -> usize {
    paths.points.len() - paths.len()
}
