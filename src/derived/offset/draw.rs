//! Chooses how each ring and line is drawn, so that the overlay meets few buried crossings.
//!
//! Whatever is chosen, the curves wind positively round the same points as the plain raw curves.

use super::curves::Curves;
use super::pen::{Pen, Shape, Style};
use super::piles::{add_in_stretches, add_tips};
use super::roll::roll;
use super::track::{Track, error};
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
        for polygon in 0..region.polygon_ends.len() {
            let rings = span(&region.polygon_ends, polygon);
            for index in rings.clone() {
                let (ring, is_shell) = (region.rings.get(index), index == rings.start);
                let bounds = Rect::around(ring).expect("a ring has points");
                let moves_in = is_shell == shrinks;
                // No corner opens inside a convex ring, so its bevels do not matter.
                let has_no_joins = || moves_in && Ring::new(ring).is_convex();
                let holds_discs =
                    self.holds_discs(true) || (self.style.widths.each.is_empty() && has_no_joins());
                if moves_in && holds_discs && self.closes_up(bounds) {
                    if is_shell { break } else { continue }
                }
                self.track.lay(ring, bounds, first_edge(&region.rings, index));
                if shrinks {
                    self.track.reverse(0, ring[0]);
                }
                self.track.close(self.style.widths);
                if holds_discs && self.can_roll() { self.rolled() } else { self.drawn() }?;
            }
        }
        Ok(())
    }

    /// Both sides of each line. Their edges are numbered from `first`.
    pub(super) fn lines(&mut self, lines: &Paths, first: usize) -> Result<()> {
        for (index, line) in lines.iter().enumerate() {
            let bounds = Rect::around(line).expect("a line has points");
            let (first, end) = (first + first_edge(lines, index), line[line.len() - 1]);
            if bounds.min != bounds.max && line[0] == end {
                self.closed_line(line, bounds, first)?;
                continue;
            }
            self.track.lay(line, bounds, first);
            if self.track.edges.is_empty() {
                if self.style.cap == Shape::Bevel {
                    continue;
                }
                self.track.lay_dot(end, first);
            }
            let count = self.track.edges.len();
            self.track.edges.extend_from_within(..);
            self.track.reverse(count, end);
            self.track.start_at_least();
            self.track.close(self.style.widths);
            self.side_of(line, false)?;
        }
        Ok(())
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
    fn closes_up(&self, Rect { min, max }: Rect) -> bool {
        let width = self.style.widths.most;
        max.x / 2.0 - min.x / 2.0 <= width || max.y / 2.0 - min.y / 2.0 <= width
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
