//! What one ring of a drawing encloses, and whether it lies in another.
//!
//! A ring with curves, or one that a transform has rounded, is known only to within its slack. A hole
//! that touches its outline in the drawing may then stick out of it. So one ring lies in another if the
//! least that it may enclose lies in the most that the other may, which is decided exactly.

use alloc::{boxed::Box, vec::Vec};
use std::cell::OnceCell;

use crate::{Face, Geometry, PartKind, Point, Rect, Region, RegionIndex, Result};

use super::path::{Path, clamped};
use crate::arith::vector3::{magnitude, minus};

/// A ring is seen along z, or else y, if its normal has this much of that axis. The figure is one that
/// no usual slope has, so that rounding does not part a hole from its shell.
const LEAST_FACING: f64 = 0.3;

/// How far from flat a face may be, as a share of its size: enough for files with six decimals.
const FLATNESS: f64 = 1e-6;
/// A wall with less than this share of the area is the same ring with other last digits.
const THINNEST_WALL: f64 = 1e-9;

pub(crate) struct Area<'a> {
    path: &'a Path,
    /// The axis along which it is seen, if the rings are the faces of a solid.
    view: Option<usize>,
    region: Region,
    /// The ring's least and greatest coordinates, as seen.
    corners: [[f64; 2]; 2],
    /// Area, width, height, and the share of its box that it fills. A ring inside has less of the first
    /// that differs. Areas alone tie where they overflow or underflow.
    pub(crate) size: [f64; 4],
    most: OnceCell<Result<Box<RegionIndex>>>,
}

impl<'a> Area<'a> {
    /// Rings that are level, or draped over terrain, are seen from above.
    pub(crate) fn all(paths: &[&'a Path]) -> Result<Vec<Self>> {
        let views: Option<Vec<_>> = if paths.iter().all(|path| path.is_level()) {
            None
        } else {
            paths.iter().map(|path| view(path)).collect()
        };
        let view = |ring: usize| views.as_ref().map(|views| views[ring]);
        paths.iter().enumerate().map(|(ring, path)| Self::new(path, view(ring))).collect()
    }

    fn new(path: &'a Path, view: Option<usize>) -> Result<Self> {
        let kept = [1, 2].map(|step| (view.unwrap_or(2) + step) % 3);
        let seen = path.points.iter().map(|point| kept.map(|axis| point[axis]));
        let seen = Vec::from_iter(seen);
        let region = Region::from_points(seen.iter().copied())?;
        let corners = Vec::from_iter(seen.iter().map(|&[x, y]| Point::finite(x, y)));
        let bounds = Rect::around(&corners).expect("a path has a point");
        let [low, high]: [[f64; 2]; 2] = [bounds.min.into(), bounds.max.into()];
        let sides = [0, 1].map(|axis| high[axis] - low[axis]);
        let in_box = |point: [f64; 2]| [0, 1].map(|axis| (point[axis] - low[axis]) / sides[axis]);
        let steps = seen.iter().zip(seen.iter().cycle().skip(1)).map(|(&a, &b)| [a, b].map(in_box));
        let share: f64 = steps.map(|[a, b]| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum();
        let size = [region.area(), sides[0], sides[1], share.abs()];
        Ok(Self { path, view, region, corners: [low, high], size, most: OnceCell::new() })
    }

    /// A box around the most that it may enclose.
    pub(crate) fn bounds(&self) -> Rect {
        let ([low, high], slack) = (self.corners, self.path.slack);
        Rect::spanning(clamped(low.map(|low| low - slack)), clamped(high.map(|high| high + slack)))
    }

    /// A point within the [`bounds`](Self::bounds) of every area that this one lies in.
    pub(crate) fn middle(&self) -> Point {
        clamped([0, 1].map(|axis| self.corners[0][axis].midpoint(self.corners[1][axis])))
    }

    pub(crate) fn covers(&self, other: &Self) -> Result<bool> {
        let ([low, high], slack) = (self.corners, self.path.slack + other.path.slack);
        let fits = |axis: usize| {
            low[axis] - slack <= other.corners[0][axis]
                && other.corners[1][axis] <= high[axis] + slack
        };
        if !(fits(0) && fits(1) && self.shares_plane(other)) {
            return Ok(false);
        }
        let most = self.most.get_or_init(|| Ok(Box::new(RegionIndex::new(self.grown(1.0)?))));
        let least = other.grown(-1.0)?;
        let least = if least.is_empty() { &other.region } else { &least };
        Ok(most.as_ref().map_err(Clone::clone)?.covers(least))
    }

    /// Whether this ring, which lies in the other, is that one drawn again. The wall of a tube is not,
    /// however thin, as long as its two rings stay apart.
    pub(crate) fn repeats(&self, outer: &Self) -> Result<bool> {
        let is_less = self.size[0] < outer.size[0] * (1.0 - THINNEST_WALL);
        let is_wall = || is_less && outer.region.covers(&self.region);
        Ok(self.covers(outer)? && !is_wall())
    }

    fn grown(&self, sign: f64) -> Result<Region> {
        match self.path.slack {
            0.0 => Ok(self.region.clone()),
            slack => self.region.offset(sign * slack),
        }
    }

    fn shares_plane(&self, other: &Self) -> bool {
        self.view.is_none() || (self.view == other.view && face(&[self.path, other.path]).is_some())
    }
}

/// The rings as one face, if they are flat enough.
fn face(paths: &[&Path]) -> Option<Face> {
    let (mut rings, mut size, first) = (Geometry::new(), 0.0_f64, paths[0].points[0]);
    for path in paths {
        rings.push_z(PartKind::Shell, path.points.iter().copied()).ok()?;
        size = path.points.iter().map(|&point| magnitude(minus(point, first))).fold(size, f64::max);
    }
    Face::new(&rings, size.min(f64::MAX) * FLATNESS).ok()
}

/// The axis along which a ring shows its area, if it is flat.
fn view(path: &Path) -> Option<usize> {
    let normal = face(&[path])?.plane().normal();
    (0..3).rfind(|&axis| normal[axis].abs() >= LEAST_FACING)
}
