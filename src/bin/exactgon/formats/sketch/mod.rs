//! What SVG and DXF have in common: strokes, which become points, lines and polygons at the end.

mod area;
mod nest;
mod pen;
mod space;
mod weld;

use std::collections::BTreeMap;

use exactgon::{Fill, Geometry, PartKind, Point, convex_hull};

use super::source::Source;
use super::{Contents, Settings};
use crate::failure::{Failure, Outcome};
pub use pen::{Arc, Control, Drawn, Pen, Stroke};
pub use space::{Affine, Xyz, heading};

/// What a stroke encloses.
#[derive(Clone, Copy, PartialEq)]
pub enum Paint {
    /// If it is closed, an area; but a hole if it lies in another outline.
    Outline,
    /// Its share of what all strokes of one element cover under this rule, closed or not.
    Filled { element: usize, rule: Fill },
    /// Neither filled nor stroked. Beside filled shapes it is the frame of an icon, and is skipped.
    Unseen,
}

#[derive(Default)]
pub struct Sketch {
    strokes: Vec<(Stroke, Paint)>,
    skipped: BTreeMap<String, usize>,
}

impl Sketch {
    pub fn add(&mut self, strokes: impl IntoIterator<Item = Stroke>, paint: Paint) {
        self.strokes.extend(strokes.into_iter().map(|stroke| (stroke, paint)));
    }

    /// Counts something that the result leaves out.
    pub fn skip(&mut self, what: &str) {
        *self.skipped.entry(what.escape_debug().take(40).collect()).or_default() += 1;
    }

    pub fn finish(mut self, source: Source<'_>, settings: &Settings) -> Outcome<Contents> {
        weld::weld(&mut self.strokes.iter_mut().map(|(stroke, _)| stroke).collect::<Vec<_>>());
        if self.strokes.iter().any(|(stroke, _)| stroke.points.len() > 1) {
            self.skip_where("lone point", |stroke, _| stroke.points.len() == 1);
        }
        if self.strokes.iter().any(|(stroke, paint)| is_filled(stroke, *paint)) {
            self.skip_where("unpainted", |stroke, paint| stroke.closed && paint == Paint::Unseen);
        }
        let within = |error| Failure::within(source.name, &error);
        let (geometry, repeats) = self.painted(settings.raw_rings).map_err(within)?;
        let counts: Vec<_> = self.skipped.iter().map(|(what, n)| format!("{n} {what}")).collect();
        Ok(Contents {
            geometry,
            strokes: Some(self.as_drawn().map_err(within)?),
            unit: None,
            notes: [
                (repeats > 0)
                    .then(|| format!("{repeats} of the rings repeat another, and count once")),
                (!counts.is_empty()).then(|| format!("skipped {}", counts.join(", "))),
            ]
            .into_iter()
            .flatten()
            .collect(),
        })
    }

    fn skip_where(&mut self, what: &str, is_skipped: impl Fn(&Stroke, Paint) -> bool) {
        let before = self.strokes.len();
        self.strokes.retain(|(stroke, paint)| !is_skipped(stroke, *paint));
        (self.strokes.len()..before).for_each(|_| self.skip(what));
    }

    fn as_drawn(&self) -> exactgon::Result<Geometry> {
        let mut geometry = Geometry::new();
        for (stroke, _) in &self.strokes {
            push(&mut geometry, kind(stroke), &stroke.points)?;
        }
        Ok(geometry)
    }

    /// Polygons that cover what the drawing shows, and the strokes that enclose nothing. Also the
    /// number of outlines that were drawn twice.
    fn painted(&self, raw_rings: bool) -> exactgon::Result<(Geometry, usize)> {
        let (mut geometry, mut outlines) = (Geometry::new(), Vec::new());
        for element in self.strokes.chunk_by(|a, b| a.1 == b.1) {
            let (paint, mut rings) = (element[0].1, Vec::new());
            for (stroke, _) in element {
                match if is_filled(stroke, paint) { PartKind::Shell } else { kind(stroke) } {
                    PartKind::Shell if !raw_rings => rings.push(stroke),
                    kind => push(&mut geometry, kind, &stroke.points)?,
                }
            }
            match paint {
                Paint::Filled { rule, .. } => nest::fill(&rings, rule, &mut geometry)?,
                Paint::Outline | Paint::Unseen => outlines.append(&mut rings),
            }
        }
        let repeats = nest::cut_holes(&outlines, &mut geometry)?;
        Ok((geometry, repeats))
    }
}

fn is_filled(stroke: &Stroke, paint: Paint) -> bool {
    matches!(paint, Paint::Filled { .. })
        && stroke.points.len() > 2
        && (stroke.closed || !is_straight(stroke))
}

/// Whether the points span a line and no more, so that there is nothing to fill.
fn is_straight(stroke: &Stroke) -> bool {
    let points = stroke.points.iter().flat_map(|Xyz([x, y, _])| Point::new(*x, *y));
    convex_hull(&Vec::from_iter(points)).len() == 2
}

fn kind(stroke: &Stroke) -> PartKind {
    match &stroke.points[..] {
        [_] => PartKind::Point,
        [first, _, _, .., last] if first == last => PartKind::Shell,
        _ if stroke.closed => PartKind::Shell,
        _ => PartKind::Line,
    }
}

/// Adds a part, with heights only if it leaves the xy plane.
fn push(geometry: &mut Geometry, kind: PartKind, points: &[Xyz]) -> exactgon::Result<()> {
    if points.iter().all(|point| point.0[2] == 0.0) {
        geometry.push(kind, points)
    } else {
        geometry.push_z(kind, points.iter().map(|point| point.0))
    }
}
