//! Step 5: rings of chords as rings of curves. No vertex moves. The one exception is a whole circle
//! that nothing touches, which starts at its leftmost point.

use alloc::vec::Vec;
use core::f64::consts::PI;

use super::network::{NONE, Network};
use super::path::{Path, TracedOutline};
use super::reading::{Reading, Side, Step};
use super::runs::{ChordRun, Label, Runs, wrapped};
use crate::arith::tolerance::{FLAT_ARC, OFF_EDGE};
use crate::arith::vector::Vector;
use crate::curved::shape::measure::has_area;
use crate::provenance::Provenance;
use crate::{CircularArc, Curve, PartKind, Point, Source};

pub(super) struct Rebuilder<'a> {
    pub(super) paths: &'a [Path<'a>],
    pub(super) network: Network,
}

impl Rebuilder<'_> {
    /// The rings, which are not yet canonical.
    pub(super) fn rebuild(self, reading: Reading, traces: bool) -> TracedOutline {
        let (mut traced, mut runs, mut ring) =
            (TracedOutline::default(), Runs::default(), Vec::new());
        let expected = reading.curves();
        traced.outline.curves.reserve_exact(expected);
        traced.sources = Provenance::with_room_for(if traces { expected } else { 0 });
        for polygon in reading.polygons() {
            for (index, steps) in polygon.enumerate() {
                ring.clear();
                ring.extend(reading.sides(steps, &self.network));
                let kind = if index == 0 { PartKind::Shell } else { PartKind::Hole };
                match self.ring(kind, &ring, &mut runs, &mut traced) {
                    true if traces => self.trace_last_ring(&ring, &runs.runs, &mut traced),
                    false if index == 0 => break,
                    _ => {}
                }
            }
        }
        traced
    }

    /// Adds a ring, unless its curves leave it no area of its own sign, and says whether it did.
    fn ring(
        &self,
        kind: PartKind,
        ring: &[Side<'_>],
        runs: &mut Runs,
        traced: &mut TracedOutline,
    ) -> bool {
        runs.clear();
        for side in ring {
            runs.push_chord(side.starts_run, side.steps.iter().map(|step| self.label(step)));
        }
        runs.cover();
        let least = (0..runs.runs.len()).min_by_key(|&run| ring[runs.runs[run].first].start);
        runs.runs.rotate_left(least.unwrap_or(0));

        let (curves, before) =
            (&mut traced.outline.curves, traced.outline.ends.last().map_or(0, |&end| end as usize));
        let is_free = |run: &ChordRun| run.count == ring.len() && !ring[run.first].starts_run;
        curves.extend(runs.runs.iter().map(|run| self.curve(run, ring, is_free(run))));
        let is_kept = has_area(&curves[before..], kind);
        if is_kept {
            traced.outline.end_part(kind)
        } else {
            curves.truncate(before)
        }
        is_kept
    }

    #[inline]
    fn label(&self, &Step { edge: number, against, .. }: &Step) -> Label {
        let edge = &self.network.edges[number as usize];
        match edge.circle {
            NONE => Label::Line { edge: number, against },
            circle => {
                Label::Arc { circle, is_clockwise: (edge.carrier.curvature < 0.0) != against }
            }
        }
    }

    /// A run that `is_free` is a whole ring that may start anywhere.
    fn curve(&self, run: &ChordRun, ring: &[Side<'_>], is_free: bool) -> Curve {
        let point = |step: usize| ring[wrapped(run.first + step, ring.len())].start;
        let ends = [point(0), point(run.count)];
        let Label::Arc { circle, is_clockwise } = run.label else { return Curve::Line(ends) };
        let (network, sign) = (&self.network, if is_clockwise { -1.0 } else { 1.0 });
        let circle = network.circles.all[circle as usize];
        if is_free {
            return CircularArc::whole(circle, sign).into();
        }
        // No chord spans more than a right angle, so together they are nearly as long as the arc.
        let chords =
            (0..run.count).map(|step| Vector::between(point(step), point(step + 1)).length());
        let roughly = (chords.sum::<f64>() / circle.radius.high).min(2.0 * PI) * sign;
        let bulges = |arc: &CircularArc| {
            arc.sweep.abs() >= 1.0
                || arc.radius() * arc.sweep * arc.sweep / 8.0 > FLAT_ARC * network.snap
        };
        Curve::or_line(CircularArc::on(circle, ends, roughly).filter(bulges), ends)
    }

    fn trace_last_ring(&self, ring: &[Side<'_>], runs: &[ChordRun], traced: &mut TracedOutline) {
        let curves = &traced.outline.curves[traced.outline.curves.len() - runs.len()..];
        let (mut along, mut sources) = (Vec::new(), Vec::new());
        for (run, curve) in runs.iter().zip(curves) {
            let steps =
                (0..run.count).flat_map(|step| ring[wrapped(run.first + step, ring.len())].steps);
            along.extend(steps.map(|step| (step.edge, step.against)));
            along.sort_unstable();
            along.dedup();
            along
                .drain(..)
                .for_each(|(edge, against)| self.add_sources(edge, against, curve, &mut sources));
            traced.sources.push_sources(sources.drain(..));
        }
    }

    /// Adds the sources of an edge that runs along a curve of the result.
    fn add_sources(&self, edge: u32, against: bool, result: &Curve, sources: &mut Vec<Source>) {
        let edge = &self.network.edges[edge as usize];
        let path = &self.paths[edge.path as usize];
        if edge.curve != NONE {
            return path.add_sources(edge.curve as usize, against, sources);
        }
        let margin = OFF_EDGE * self.network.snap;
        for (number, curve) in path.curves.iter().enumerate() {
            if reaches_into(curve, result, margin) || reaches_into(result, curve, margin) {
                path.add_sources(number, against, sources);
            }
        }
    }
}

/// Whether the middle of a curve, or an end by more than `margin`, lies within another on its circle.
fn reaches_into(curve: &Curve, other: &Curve, margin: f64) -> bool {
    let (carrier, [start, end]) = (other.carrier(), other.ends());
    let is_within = |point: Point| (0.0..=carrier.position(end)).contains(&carrier.position(point));
    let is_clear = |point: Point| {
        [start, end].iter().all(|&end| Vector::between(end, point).length() > margin)
    };
    start == end
        || is_within(curve.point_at(0.5))
        || curve.ends().into_iter().any(|point| is_within(point) && is_clear(point))
}
