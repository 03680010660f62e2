//! Draws the raw curve of a track: its moved curves, and what joins them at each corner.
//!
//! The raw curve is the sum of the track and the outlines of all strips and joins, so its winding number
//! counts the pieces that cover a point (Chen and McMains, "Polygon Offsetting by Computing Winding
//! Numbers", 2005). An arc that the distance collapses has the sector up to its centre for a strip.

use alloc::vec::Vec;

use super::corner::{Corner, Style};
use super::sources::{Corners, Label};
use super::track::{Step, Track};
use crate::arith::vector::Vector;
use crate::curved::arrange::path::Named;
use crate::curved::shape::circle::Circle;
use crate::{CircularArc, Curve, PartKind, Point, Result};

/// The steps in one stretch. Few enough that it cannot be a pile by itself.
const STRETCH: usize = 4;

pub(super) struct Pen<'a> {
    style: Style,
    /// Only if sources are wanted.
    corners: Option<&'a Corners<'a>>,
    raw: &'a mut Named,
    /// The raw curve of the present track, and where each step's part of it starts.
    curves: Vec<(Curve, Label)>,
    starts: Vec<usize>,
}

impl<'a> Pen<'a> {
    pub(super) fn new(style: Style, corners: Option<&'a Corners<'a>>, raw: &'a mut Named) -> Self {
        Self { style, corners, raw, curves: Vec::new(), starts: Vec::new() }
    }

    /// Adds the whole raw curve as one ring.
    pub(super) fn circuit(&mut self, track: &Track<'_>) -> Result<()> {
        self.draw(track.steps, true)?;
        add_ring(self.raw, self.corners, track, self.curves.iter().copied());
        Ok(())
    }

    /// Adds rings round the strips and joins of a few steps each.
    pub(super) fn stretches(&mut self, track: &Track<'_>) -> Result<()> {
        self.draw(track.steps, false)?;
        for first in (0..track.steps.len()).step_by(STRETCH) {
            let beyond = track.steps.len().min(first + STRETCH);
            let (moved, steps) = (
                &self.curves[self.starts[first]..self.starts[beyond]],
                &track.steps[first..beyond],
            );
            let inward =
                Curve::Line([moved[moved.len() - 1].0.end(), steps[steps.len() - 1].curve.end()]);
            let outward = Curve::Line([steps[0].curve.start(), moved[0].0.start()]);
            let back = (first..beyond)
                .rev()
                .map(|step| (track.steps[step].curve.reversed(), Label::Against(step)));
            let before = first.checked_sub(1).unwrap_or(track.steps.len() - 1);
            let ring = (moved.iter().copied().chain([(inward, Label::After(beyond - 1))]))
                .chain(back)
                .chain([(outward, Label::After(before))]);
            add_ring(self.raw, self.corners, track, ring);
        }
        Ok(())
    }

    fn draw(&mut self, steps: &[Step], may_trim: bool) -> Result<()> {
        self.curves.clear();
        self.starts.clear();
        let (mut start, mut is_all_trimmed) = (self.moved_end(&steps[0], 0), true);
        for (index, step) in steps.iter().enumerate() {
            let next = if index + 1 == steps.len() { 0 } else { index + 1 };
            let (end, next_start) = (self.moved_end(step, 1), self.moved_end(&steps[next], 0));
            self.starts.push(self.curves.len());
            self.push_moved(step, [start, end], Label::Along(index))?;
            // A point in the kites of all corners would lose all its cover.
            let may_trim = may_trim && !(is_all_trimmed && next == 0);
            let gap = Vector::between(end, next_start).length();
            let corner = self.style.corner(step, &steps[next], gap, may_trim);
            is_all_trimmed &= matches!(corner, Corner::Miter(..0.0));
            start = self.push_corner(corner, steps, [index, next], [end, next_start])?;
        }
        *ends_mut(&mut self.curves[0].0)[0] = start;
        self.starts.push(self.curves.len());
        Ok(())
    }

    fn moved_end(&self, step: &Step, end: usize) -> Point {
        let vertex = step.curve.ends()[end];
        // An end may lie off its circle, and must not be further off the moved one.
        let off =
            step.curve.as_arc().map_or(0.0, |arc| arc.circle.excess(vertex) * arc.sweep.signum());
        let off = if off.abs() > self.style.snap / 64.0 { off } else { 0.0 };
        (step.tangents[end].right() * (self.style.distance - off)).added_to(vertex)
    }

    fn push_moved(&mut self, step: &Step, ends: [Point; 2], label: Label) -> Result<()> {
        let Curve::Arc(arc) = step.curve else {
            self.curves.push((Curve::Line(ends), label));
            return Ok(());
        };
        let circle = arc.circle.grown(self.style.distance * arc.sweep.signum());
        if circle.radius.high > self.style.snap {
            self.curves
                .push((CircularArc { ends, circle: circle.checked()?, ..arc }.into(), label));
        } else {
            // The arc beyond the centre would run backwards, and leave a false disc.
            let spokes = [[ends[0], arc.centre()], [arc.centre(), ends[1]]];
            self.curves.extend(spokes.map(|ends| (Curve::Line(ends), label)));
        }
        Ok(())
    }

    /// Leads from the moved `end` of one step towards the moved `start` of the next, and gives the point
    /// where that is to start.
    fn push_corner(
        &mut self,
        corner: Corner,
        steps: &[Step],
        [index, next]: [usize; 2],
        [end, start]: [Point; 2],
    ) -> Result<Point> {
        let (before, after, label) = (&steps[index], &steps[next], Label::After(index));
        let vertex = before.curve.end();
        let tips = |reach: f64| {
            [
                (before.tangents[1] * reach).added_to(end),
                (after.tangents[0] * -reach).added_to(start),
            ]
        };
        let [one, other] = match corner {
            Corner::Smooth(share) => {
                let point = if share == 1.0 {
                    start
                } else {
                    (Vector::between(end, start) * share).added_to(end)
                };
                self.move_last_end(point);
                return Ok(point);
            }
            Corner::Round(sweep) => {
                let circle = Circle::new(vertex, self.style.distance.abs())?;
                self.curves.push((CircularArc { ends: [end, start], circle, sweep }.into(), label));
                return Ok(start);
            }
            Corner::Spokes => {
                self.curves.extend(
                    [[end, vertex], [vertex, start]].map(|ends| (Curve::Line(ends), label)),
                );
                return Ok(start);
            }
            Corner::Cut(reach) => tips(reach),
            Corner::Miter(reach) => [shared_tip(tips(reach), after.tangents[0]); 2],
        };
        if before.curve.sweep() == 0.0 {
            self.move_last_end(one);
        } else {
            self.push_line([end, one], Label::Along(index));
        }
        self.push_line([one, other], label);
        if after.curve.sweep() == 0.0 {
            return Ok(other);
        }
        self.push_line([other, start], Label::Along(next));
        Ok(start)
    }

    fn push_line(&mut self, ends: [Point; 2], label: Label) {
        self.curves.extend((ends[0] != ends[1]).then_some((Curve::Line(ends), label)));
    }

    fn move_last_end(&mut self, point: Point) {
        let last = self.curves.len() - 1;
        *ends_mut(&mut self.curves[last].0)[1] = point;
    }
}

/// One point for two that differ by rounding. An edge along an axis stays exactly so.
pub(super) fn shared_tip([one, other]: [Point; 2], second_tangent: Vector) -> Point {
    Point {
        x: if second_tangent.x == 0.0 { other.x } else { one.x },
        y: if second_tangent.y == 0.0 { other.y } else { one.y },
    }
}

/// An arc's sweep is then only about right, which is all that an arrangement asks.
fn ends_mut(curve: &mut Curve) -> [&mut Point; 2] {
    let (Curve::Line(ends) | Curve::Arc(CircularArc { ends, .. })) = curve;
    ends.each_mut()
}

fn add_ring(
    raw: &mut Named,
    corners: Option<&Corners<'_>>,
    track: &Track<'_>,
    curves: impl Iterator<Item = (Curve, Label)>,
) {
    for (curve, label) in curves {
        raw.outline.curves.push(curve);
        if let Some(corners) = corners {
            raw.sources.push_sources(corners.sources(track, label));
        }
    }
    raw.outline.end_part(PartKind::Shell);
}
