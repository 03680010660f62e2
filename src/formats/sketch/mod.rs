//! What SVG and DXF have in common: paths, which become points, lines and polygons at the end.

mod area;
mod builder;
mod curves;
mod nest;
mod path;
mod weld;

use alloc::{format, string::String, vec, vec::Vec};
use std::collections::BTreeMap;

use crate::{Fill, Geometry, PartKind, Point, Result, convex_hull};

use super::drawing::Drawing;
use super::options::ReadOptions;
pub(crate) use builder::PathBuilder;
pub(crate) use curves::{Control, EllipticArc, direction, left, length};
pub(crate) use path::Path;
use path::push;

/// What a path encloses.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Paint {
    /// If it is closed, an area; but a hole if it lies in another outline.
    Outline,
    /// Its share of what all paths of one element cover under this rule, closed or not.
    Filled { element: usize, rule: Fill },
    /// Neither filled nor stroked. Beside filled shapes it is the frame of an icon, and is skipped.
    Unseen,
}

#[derive(Default)]
pub(crate) struct Sketch {
    paths: Vec<(Path, Paint)>,
    skipped: BTreeMap<String, usize>,
}

impl Sketch {
    pub(crate) fn add(&mut self, paths: impl IntoIterator<Item = Path>, paint: Paint) {
        self.paths.extend(paths.into_iter().map(|path| (path, paint)));
    }

    /// Counts something that the result leaves out.
    pub(crate) fn skip(&mut self, what: &str) {
        *self.skipped.entry(what.escape_debug().take(40).collect()).or_default() += 1;
    }

    pub(crate) fn finish(mut self, options: &ReadOptions) -> Result<Drawing> {
        weld::weld(&mut self.paths.iter_mut().map(|(path, _)| path).collect::<Vec<_>>());
        if self.paths.iter().any(|(path, _)| path.points.len() > 1) {
            self.skip_where("lone point", |path, _| path.points.len() == 1);
        }
        if self.paths.iter().any(|(path, paint)| is_filled(path, *paint)) {
            self.skip_where("unpainted", |path, paint| path.closed && paint == Paint::Unseen);
        }
        let (geometry, repeats) = self.painted(options.raw_rings)?;
        let counts: Vec<_> = self.skipped.iter().map(|(what, n)| format!("{n} {what}")).collect();
        Ok(Drawing {
            geometries: vec![geometry],
            paths: Some(self.as_drawn()?),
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

    fn skip_where(&mut self, what: &str, is_skipped: impl Fn(&Path, Paint) -> bool) {
        let before = self.paths.len();
        self.paths.retain(|(path, paint)| !is_skipped(path, *paint));
        (self.paths.len()..before).for_each(|_| self.skip(what));
    }

    fn as_drawn(&self) -> Result<Geometry> {
        let mut geometry = Geometry::new();
        for (path, _) in &self.paths {
            push(&mut geometry, kind(path), &path.points)?;
        }
        Ok(geometry)
    }

    /// Polygons that cover what the drawing shows, and the paths that enclose nothing. Also the
    /// number of outlines that were drawn twice.
    fn painted(&self, raw_rings: bool) -> Result<(Geometry, usize)> {
        let (mut geometry, mut outlines) = (Geometry::new(), Vec::new());
        for element in self.paths.chunk_by(|a, b| a.1 == b.1) {
            let (paint, mut rings) = (element[0].1, Vec::new());
            for (path, _) in element {
                match if is_filled(path, paint) { PartKind::Shell } else { kind(path) } {
                    PartKind::Shell if !raw_rings => rings.push(path),
                    kind => push(&mut geometry, kind, &path.points)?,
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

fn is_filled(path: &Path, paint: Paint) -> bool {
    matches!(paint, Paint::Filled { .. })
        && path.points.len() > 2
        && (path.closed || !is_straight(path))
}

/// Whether the points span a line and no more, so that there is nothing to fill.
fn is_straight(path: &Path) -> bool {
    let points = path.points.iter().flat_map(|[x, y, _]| Point::new(*x, *y));
    convex_hull(&Vec::from_iter(points)).len() == 2
}

fn kind(path: &Path) -> PartKind {
    match &path.points[..] {
        [_] => PartKind::Point,
        [first, _, _, .., last] if first == last => PartKind::Shell,
        _ if path.closed => PartKind::Shell,
        _ => PartKind::Line,
    }
}
