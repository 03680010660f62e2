//! What one ring of a drawing encloses, and whether it lies in another.
//!
//! A ring with splines, or one that a transform has rounded, is known only to within its slack. A hole
//! that touches its outline in the drawing may then stick out of it. So one ring lies in another if the
//! least that it may enclose lies in the most that the other may. Arcs count as arcs: their chords
//! settle only the clear cases.

use alloc::{boxed::Box, vec::Vec};
use std::borrow::Cow;
use std::cell::OnceCell;

use super::overlay::curved;
use super::path::{Path, box_region, from_above, grown};
use crate::arith::vector3::{magnitude, minus};
use crate::{Curve, Result};
use crate::{CurvedRegion, Face, Fill, Geometry, Location, PartKind, Rect, Region, RegionIndex};

/// A ring is seen along z, or else y, if its normal has this much of that axis. The figure is one that
/// no usual slope has, so that rounding does not part a hole from its shell.
const LEAST_FACING: f64 = 0.3;

/// What a file with six decimals may be off by, as a share of a ring's size: a face from its plane, or
/// an arc from what it is meant to touch.
const SIX_DIGITS: f64 = 1e-6;
/// A wall with less than this share of the area is the same ring with other last digits.
const THINNEST_WALL: f64 = 1e-9;

/// A value that is worked out when first needed. It is boxed, as most never are.
type Lazy<T> = OnceCell<Result<Box<T>>>;

fn force<T>(lazy: &Lazy<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    lazy.get_or_init(|| make().map(Box::new)).as_deref().map_err(Clone::clone)
}

pub(super) struct Area<'a> {
    path: &'a Path,
    /// The axis along which it is seen, if the rings are the faces of a solid.
    view: Option<usize>,
    /// The ring as it is seen.
    pub(super) seen: Cow<'a, Path>,
    bounds: Rect,
    /// Area, width, height, and the share of its box that it fills. A ring inside has less of the first
    /// that differs. Areas alone tie where they overflow or underflow.
    pub(super) size: [f64; 4],
    /// What it encloses with chords for arcs, and the most that it may so enclose.
    flat: Lazy<Region>,
    most_flat: Lazy<RegionIndex>,
    /// The most that it may enclose, with arcs.
    most_curved: Lazy<CurvedRegion>,
}

impl<'a> Area<'a> {
    /// Rings draped over terrain are seen from above. So are level ones, unless they count `in_space`.
    pub(super) fn all(paths: &[&'a Path], in_space: bool) -> Result<Vec<Self>> {
        let is_plan =
            |path: &&Path| if in_space { path.lies_at(paths[0].height()) } else { is_level(path) };
        let views: Option<Vec<_>> = if paths.iter().all(is_plan) {
            None
        } else {
            paths.iter().map(|path| view(path)).collect()
        };
        let view = |ring: usize| views.as_ref().map(|views| views[ring]);
        paths.iter().enumerate().map(|(ring, path)| Self::new(path, view(ring))).collect()
    }

    fn new(path: &'a Path, view: Option<usize>) -> Result<Self> {
        let mut seen = Cow::Borrowed(path);
        if let Some(axis @ (0 | 1)) = view {
            seen.to_mut().points.iter_mut().for_each(|point| point.rotate_left(axis + 1));
        }
        let bounds = seen.bounds();
        let (flat, most_flat, most_curved) = Default::default();
        let mut area =
            Self { path, view, seen, bounds, size: [0.0; 4], flat, most_flat, most_curved };
        let (width, height) = (bounds.width(), bounds.height());
        let in_box =
            |&[x, y, _]: &[f64; 3]| [(x - bounds.min.x) / width, (y - bounds.min.y) / height];
        let steps = area.seen.points.windows(2).map(|ends| [in_box(&ends[0]), in_box(&ends[1])]);
        let share: f64 = steps.map(|[a, b]| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum();
        let enclosed = match area.has_arcs() {
            true => {
                crate::curved::shape::measure::signed_area(&Vec::from_iter(path.curves())).abs()
            }
            false => area.flat()?.area(),
        };
        area.size = [enclosed, width, height, share.abs()];
        Ok(area)
    }

    fn has_arcs(&self) -> bool {
        !self.path.arcs.is_empty()
    }

    /// How far another ring may stick out of it, if either has arcs.
    fn allowance(&self) -> f64 {
        self.path.slack + SIX_DIGITS * self.size[1].max(self.size[2]).min(f64::MAX)
    }

    /// A box around the most that it may enclose.
    pub(super) fn outer_bounds(&self) -> Rect {
        grown(self.bounds, self.allowance())
    }

    /// A box within the [`outer_bounds`](Self::outer_bounds) of every area that this one lies in.
    pub(super) fn inner_bounds(&self) -> Rect {
        grown(self.bounds, -self.path.slack)
    }

    pub(super) fn covers(&self, other: &Self) -> Result<bool> {
        let (outer, inner) = (self.outer_bounds(), other.inner_bounds());
        if !(outer.contains(inner.min) && outer.contains(inner.max) && self.shares_plane(other)) {
            return Ok(false);
        }
        let most =
            force(&self.most_flat, || Ok(RegionIndex::new(self.flat_grown(self.path.slack)?)))?;
        if !self.has_arcs() && !other.has_arcs() {
            let least = other.flat_grown(-other.path.slack)?;
            return Ok(most.covers(if least.is_empty() { other.flat()? } else { &least }));
        }
        if let Some(is_inside) = self.covers_clearly(most, other)? {
            return Ok(is_inside);
        }
        let whole = other.curved()?;
        let least = if other.path.slack > self.allowance() / 2.0 {
            Some(whole.offset(-other.path.slack)?)
        } else {
            None
        };
        let most = force(&self.most_curved, || self.curved()?.offset(self.allowance()))?;
        Ok(most.covers(least.as_ref().filter(|least| !least.is_empty()).unwrap_or(&whole)))
    }

    /// The answer, if it is the same wherever the arcs lie beside their chords.
    fn covers_clearly(&self, chords: &RegionIndex, other: &Self) -> Result<Option<bool>> {
        let (margin, vertex) = (self.path.chord_error(), from_above(other.seen.points[0]));
        if chords.locate(vertex) == Location::Outside {
            let far = margin + self.allowance() + other.path.slack;
            return Ok(chords
                .closest(vertex)
                .is_none_or(|to| to.distance() > far)
                .then_some(false));
        }
        let is_inside = chords.covers(&box_region(grown(other.bounds, margin))?)
            || chords.covers(&other.flat_grown(margin + other.path.chord_error())?);
        Ok(is_inside.then_some(true))
    }

    /// Whether this ring, which lies in the other, is that one drawn again. The wall of a tube is not,
    /// however thin, as long as its two rings stay apart.
    pub(super) fn repeats(&self, outer: &Self) -> Result<bool> {
        if !self.covers(outer)? {
            return Ok(false);
        }
        let is_apart = || match self.has_arcs() || outer.has_arcs() {
            true => Ok::<_, crate::Error>(outer.curved()?.covers(&self.curved()?)),
            false => Ok(outer.flat()?.covers(self.flat()?)),
        };
        Ok(!(self.size[0] < outer.size[0] * (1.0 - THINNEST_WALL) && is_apart()?))
    }

    fn flat(&self) -> Result<&Region> {
        force(&self.flat, || {
            Region::from_points(self.seen.flattened(None)?.into_iter().map(from_above))
        })
    }

    fn flat_grown(&self, by: f64) -> Result<Region> {
        if by == 0.0 { self.flat().cloned() } else { self.flat()?.offset(by) }
    }

    fn curved(&self) -> Result<CurvedRegion> {
        CurvedRegion::fill(&curved(std::slice::from_ref(&self.seen)), Fill::Polygons)
    }

    fn shares_plane(&self, other: &Self) -> bool {
        self.view.is_none() || (self.view == other.view && face(&[self.path, other.path]).is_some())
    }
}

/// The greatest step along an axis from the first point of the first ring to any point of any.
fn extent(paths: &[&Path]) -> f64 {
    let reach = |path: &&Path| {
        let size = path.arcs.iter().map(|arc| Curve::Arc(arc.1).length()).fold(0.0, f64::max);
        path.points.iter().map(|&at| magnitude(minus(at, paths[0].points[0]))).fold(size, f64::max)
    };
    paths.iter().map(reach).fold(0.0, f64::max).min(f64::MAX)
}

fn is_level(path: &Path) -> bool {
    let flatness = extent(&[path]) * SIX_DIGITS;
    path.points.iter().all(|point| (point[2] - path.height()).abs() <= flatness)
}

/// The rings as one face, if they are flat enough.
fn face(paths: &[&Path]) -> Option<Face> {
    let mut rings = Geometry::new();
    for path in paths {
        rings.push_z(PartKind::Shell, path.flattened(None).ok()?).ok()?;
    }
    Face::new(&rings, extent(paths) * SIX_DIGITS).ok()
}

/// The axis along which a ring shows its area, if it is flat.
fn view(path: &Path) -> Option<usize> {
    let normal = face(&[path])?.plane().normal();
    (0..3)
        .rfind(|&axis| normal[axis].abs() >= LEAST_FACING)
        .filter(|&axis| axis == 2 || path.arcs.is_empty())
}
