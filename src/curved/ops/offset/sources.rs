//! The caller's edges and corners behind the parts of a raw curve.

use alloc::vec::Vec;

use super::corner::Side;
use super::track::Track;
use crate::arith::vector::Vector;
use crate::{CurvedOutline, Point, Source};

/// What a part of a raw curve belongs to, by the number of a step in its track.
#[derive(Clone, Copy)]
pub(super) enum Label {
    Along(usize),
    Against(usize),
    /// The corner at the step's end.
    After(usize),
}

/// Gives the parts of a raw curve their sources.
pub(super) enum Namer<'a> {
    Corners(Corners<'a>),
    /// Only this side of a path has any: place 2k for curve k, and 2k + 1 for the corner at its end.
    Side(Side),
}

impl Namer<'_> {
    pub(super) fn sources(&self, track: &Track<'_>, label: Label) -> Vec<Source> {
        let side = match self {
            Self::Corners(corners) => return corners.sources(track, label),
            Self::Side(side) => *side,
        };
        let own = |step: usize| Some(&track.steps[step]).filter(|step| side.has(step));
        let place = match label {
            Label::Along(step) => own(step).map(|step| 2 * step.number as usize),
            Label::Against(_) => None,
            Label::After(step) => own(step).filter(|before| !before.is_capped).map(|before| {
                let after = &track.steps[(step + 1) % track.steps.len()];
                2 * (if before.against { after.number } else { before.number }) as usize + 1
            }),
        };
        Vec::from_iter(place.map(|edge| Source::Edge { operand: 0, edge, reversed: false }))
    }
}

/// The corners of the figure as it was given.
pub(super) struct Corners<'a> {
    figure: &'a CurvedOutline,
    snap: f64,
}

impl<'a> Corners<'a> {
    pub(super) fn new(figure: &'a CurvedOutline, snap: f64) -> Self {
        Self { figure, snap }
    }

    /// A corner that the caller has no number for names the edges that meet there.
    fn sources(&self, track: &Track<'_>, label: Label) -> Vec<Source> {
        let mut edges = Vec::new();
        let mut name = |step: usize, against: bool| {
            let step = &track.steps[step % track.steps.len()];
            track.path.name(step.number as usize, step.against != against, &mut edges);
        };
        match label {
            Label::Along(step) => name(step, false),
            Label::Against(step) => name(step, true),
            Label::After(step) => {
                name(step, false);
                name(step + 1, false);
                let vertex = track.steps[step].curve.end();
                let corners =
                    Vec::from_iter(edges.iter().flat_map(|edge| self.at(edge.place().1, vertex)));
                if !corners.is_empty() {
                    return corners;
                }
            }
        }
        edges
    }

    /// The corners at the ends of an edge that are at this vertex.
    fn at(&self, edge: usize, vertex: Point) -> impl Iterator<Item = Source> {
        let (figure, snap) = (self.figure, self.snap);
        let part = figure.span(figure.ends.partition_point(|&end| end as usize <= edge));
        let next = if edge + 1 == part.end { part.start } else { edge + 1 };
        let is_here = move |corner: &usize| {
            Vector::between(figure.edges()[*corner].start(), vertex).length() <= 2.0 * snap
        };
        [edge, next].into_iter().filter(is_here).map(|corner| Source::Corner { operand: 0, corner })
    }
}
