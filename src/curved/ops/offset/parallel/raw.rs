//! The raw parallel of a path: its moved curves, and the joins of the corners that open.

use alloc::vec::Vec;
use core::f64::consts::FRAC_PI_2;

use super::super::corner::{Corner, Style};
use super::super::pen::shared_tip;
use super::super::sources::Label;
use super::super::track::TrackEdge;
use super::span::Span;
use crate::arith::max;
use crate::arith::tolerance::LEAST_RADIUS;
use crate::arith::vector::Vector;
use crate::curved::shape::circle::Circle;
use crate::{CircularArc, Join, Point, Result};

pub(in super::super) struct Raw {
    /// The path itself, or several closed ones.
    pub(super) path: Vec<Span>,
    pub(super) path_count: usize,
    pub(super) is_closed: bool,
    pub(super) pieces: Vec<Piece>,
    /// What the pieces make up.
    pub(in super::super) curves: Vec<RawCurve>,
    pub(super) circles: Vec<Circle>,
    pub(super) tips: Vec<Tip>,
    style: Style,
    /// Whether round joins are drawn as tangents.
    is_straight: bool,
    /// Whether the last piece is the side of a tip, which a line may continue.
    is_at_tip: bool,
    label: Label,
}

pub(in super::super) struct RawCurve {
    /// The number of its circle, unless it is to be drawn straight.
    pub(super) circle: Option<u32>,
    pub(in super::super) label: Label,
}

pub(super) struct Piece {
    pub(super) span: Span,
    pub(super) curve: usize,
    /// The last span of the path that it runs beside, or that comes before its corner.
    pub(super) along: u32,
    /// The edge that a line runs beside, or else the vertex of its tip, twice.
    pub(super) base: Option<[Point; 2]>,
}

/// A join that is not round, and so stands out from the disc about its vertex.
pub(super) struct Tip {
    pub(super) vertex: Point,
    /// The span of the path that ends there.
    pub(super) along: u32,
    pub(super) tangents: [Vector; 2],
    /// From the moved end of one curve to the moved start of the next. A miter has one corner twice.
    pub(super) outline: [Point; 4],
    /// Those of its two sides, if moved arcs run on to its corner. Otherwise its sides are straight.
    pub(super) curvatures: Option<[f64; 2]>,
}

impl Tip {
    /// The direction of the edge that cuts it off. Both terms point that way, and one is not small.
    pub(super) fn cut(&self, distance: f64) -> Vector {
        let [from, to] = self.tangents;
        (from + to + (from - to).left() * distance.signum()).normalized().0
    }
}

impl Raw {
    pub(in super::super) fn new(style: Style, is_closed: bool, is_straight: bool) -> Self {
        let (path, pieces, curves, circles, tips, is_at_tip) = Default::default();
        Self {
            path,
            path_count: 0,
            is_closed,
            pieces,
            curves,
            circles,
            tips,
            style,
            is_straight,
            is_at_tip,
            label: Label::Along(0),
        }
    }

    pub(in super::super) fn add(&mut self, steps: &[TrackEdge]) -> Result<()> {
        let first = self.pieces.len();
        self.path_count += 1;
        self.path.reserve(steps.len());
        self.curves.reserve(steps.len());
        self.pieces.reserve(steps.len());
        for (index, step) in steps.iter().enumerate() {
            self.label = Label::Along(index);
            self.add_step(step)?;
            (self.label, self.is_at_tip) = (Label::After(index), false);
            if let Some(next) = steps.get(index + 1).or(steps.first().filter(|_| self.is_closed)) {
                self.add_corner(step, next)?;
            }
        }
        let (count, pieces) = (self.curves.len(), &mut self.pieces[first..]);
        let first_curve = pieces.first().map_or(0, |piece| piece.curve);
        let coming = pieces.iter_mut().rev().take_while(|piece| piece.curve == count);
        coming.for_each(|piece| piece.curve = first_curve);
        if let [first, .., last] = &mut self.pieces[first..]
            && core::mem::take(&mut self.is_at_tip)
            && runs_on(&last.span, &first.span)
        {
            first.span.ends[0] = last.span.ends[0];
            self.pieces.pop();
        }
        Ok(())
    }

    /// The greatest coordinate of a tip.
    pub(super) fn magnitude(&self) -> f64 {
        self.tips.iter().flat_map(|tip| tip.outline).map(Point::magnitude).fold(0.0, max)
    }

    fn add_step(&mut self, step: &TrackEdge) -> Result<()> {
        let (first, distance) = (self.path.len(), self.style.distance);
        self.path.extend(Span::all(step));
        let moved = self.path[first].moved(distance);
        match step.curve.as_arc() {
            None => self.add_line(moved.ends, moved.tangents[0], step.curve.ends()),
            Some(_) if moved.has_collapsed(LEAST_RADIUS * self.style.snap) => {}
            Some(arc) => {
                let circle = arc.circle.grown(distance * arc.sweep.signum()).checked()?;
                let (curve, along) = (self.add_curve(Some(circle)), self.last_span());
                let spans = self.path[first..].iter().map(|span| span.moved(distance));
                self.pieces.extend(spans.map(|span| Piece { span, curve, along, base: None }));
            }
        }
        Ok(())
    }

    fn add_corner(&mut self, before: &TrackEdge, after: &TrackEdge) -> Result<()> {
        let (vertex, tangents) = (before.curve.end(), [before.tangents[1], after.tangents[0]]);
        let width = self.style.distance.abs();
        match self.style.opening(before, after, (tangents[1] - tangents[0]).length() * width) {
            Some(Corner::Miter(reach)) => self.add_tip(vertex, tangents, reach, true),
            Some(Corner::Cut(reach)) => self.add_tip(vertex, tangents, reach, false),
            Some(Corner::Round(sweep)) if self.is_straight && self.style.join == Join::Round => {
                let count = self.style.corners_round(sweep);
                let reach = width * libm::tan(sweep.abs() / count as f64 / 2.0);
                for tangents in fan(tangents, sweep, count) {
                    self.add_tip(vertex, tangents, reach, true);
                }
            }
            Some(Corner::Round(sweep)) => {
                let (count, along) = (Span::count(sweep), self.last_span());
                let is_round = self.style.join == Join::Round;
                let curve =
                    self.add_curve(is_round.then(|| Circle::new(vertex, width)).transpose()?);
                self.pieces.extend(fan(tangents, sweep, count).map(|tangents| {
                    let pivot = Span::pivot(vertex, tangents, sweep / count as f64);
                    Piece { span: pivot.moved(self.style.distance), curve, along, base: None }
                }));
            }
            Some(Corner::Crossing(point)) => self.extend([before, after], point)?,
            Some(Corner::Smooth(_) | Corner::Spokes) | None => {}
        }
        Ok(())
    }

    /// Both moved curves run on to where they cross. The first is the last curve so far, and the second
    /// the next, which is the first of all once a closed path has come round.
    fn extend(&mut self, edges: [&TrackEdge; 2], tip: Point) -> Result<()> {
        let (vertex, distance) = (edges[0].curve.end(), self.style.distance);
        let tangents = [edges[0].tangents[1], edges[1].tangents[0]];
        let moved = tangents.map(|tangent| (tangent.right() * distance).added_to(vertex));
        let curvatures = Some(edges.map(|edge| {
            edge.moved_radius(distance).map_or(0.0, |radius| edge.curve.sweep().signum() / radius)
        }));
        let along = self.last_span();
        self.tips.push(Tip {
            vertex,
            along,
            tangents,
            outline: [moved[0], tip, tip, moved[1]],
            curvatures,
        });
        for (own, edge) in edges.into_iter().enumerate() {
            let (tangent, end) = (tangents[own], moved[own]);
            let (ends, curve) = ([[end, tip], [tip, end]][own], self.curves.len() - 1 + own);
            let Some(arc) = edge.curve.as_arc() else {
                self.is_at_tip = true;
                self.add_line(ends, tangent, [vertex; 2]);
                continue;
            };
            let circle = arc.circle.grown(distance * arc.sweep.signum()).checked()?;
            let arcs = CircularArc::on(circle, ends, FRAC_PI_2.copysign(arc.sweep));
            let spans =
                arcs.iter().flat_map(|arc| arc.pieces(Span::count(arc.sweep))).map(Span::arc);
            self.pieces.extend(spans.map(|span| Piece {
                span,
                curve,
                along,
                base: Some([vertex; 2]),
            }));
            self.is_at_tip = false;
        }
        Ok(())
    }

    /// Both tangents go on by `reach`. They then meet if it `is_miter`, and are joined if not.
    fn add_tip(&mut self, vertex: Point, tangents: [Vector; 2], reach: f64, is_miter: bool) {
        let [from, to] = tangents;
        let [end, start] =
            tangents.map(|along| (along.right() * self.style.distance).added_to(vertex));
        let corners = [(from * reach).added_to(end), (to * -reach).added_to(start)];
        let [one, other] = if is_miter { [shared_tip(corners, to); 2] } else { corners };
        let (along, outline) = (self.last_span(), [end, one, other, start]);
        let tip = Tip { vertex, along, tangents, outline, curvatures: None };
        self.is_at_tip = true;
        self.add_line([end, one], from, [vertex; 2]);
        if one != other {
            self.add_line([one, other], tip.cut(self.style.distance), [vertex; 2]);
        }
        self.add_line([other, start], to, [vertex; 2]);
        self.tips.push(tip);
    }

    fn add_line(&mut self, ends: [Point; 2], tangent: Vector, base: [Point; 2]) {
        let (span, along) = (Span::line(ends, tangent), self.last_span());
        match self.pieces.last_mut() {
            Some(last) if self.is_at_tip && runs_on(&last.span, &span) => {
                (last.span.ends[1], last.along) = (ends[1], along);
                last.base = last.base.map(|[start, _]| [start, base[1]]);
            }

            _ => {
                let curve = self.add_curve(None);
                self.pieces.push(Piece { span, curve, along, base: Some(base) });
            }
        }
    }

    fn last_span(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    fn add_curve(&mut self, circle: Option<Circle>) -> usize {
        let number = circle.map(|_| self.circles.len() as u32);
        self.circles.extend(circle);
        self.curves.push(RawCurve { circle: number, label: self.label });
        self.curves.len() - 1
    }
}

/// Whether two spans are one line.
fn runs_on(before: &Span, after: &Span) -> bool {
    before.is_straight()
        && after.is_straight()
        && before.ends[1] == after.ends[0]
        && before.tangents == after.tangents
}

/// The tangents before and after each of `count` equal parts of a turn.
fn fan([from, to]: [Vector; 2], sweep: f64, count: usize) -> impl Iterator<Item = [Vector; 2]> {
    (1..=count).scan(from, move |last, part| {
        let (sin, cos) = libm::sincos(sweep * part as f64 / count as f64);
        let next = if part == count { to } else { from * cos + from.left() * sin };
        Some([core::mem::replace(last, next), next])
    })
}
