//! The parallels of paths.
//!
//! The [`raw`] parallel of a path is its curves, moved to one side, and a join at each corner that opens.
//! The path's [`cover`] is all that is nearer to it than the distance, and what lies under those joins.
//! The *parallel* is the raw parallel less the cover, with what is left [`link`]ed end to start.
//!
//! ```text
//!     >──────────┐          >────────┐        on the left: a path, and its raw parallel
//!     ·········:·│·         ·······┐ │        on the right: what is not covered
//!              : │                 : │
//! ```
//!
//! So each point is judged by its own distance from the path, and no choice about one part of the
//! result can spoil another. One *bound* allows for rounding: the fit bound for a straight path, and
//! the tolerance of arcs for any other. Where the path is smooth and [`clear`] of itself, that distance
//! is known without a search.

mod clear;
mod cover;
mod link;
mod raw;
mod sieve;
mod span;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use super::corner::Style;
use super::job::moved_magnitude;
use super::track::measure;
use crate::arith::max;
use crate::arith::tolerance::{CLOSING, snap_for};
use crate::arrange::{DEFAULT_LIMIT, Fit};
use crate::ops::offset::settings::{Distances, refuse};
use crate::shape::paths::Paths;
use crate::{Curve, CurvedOutline, Lines, Offset, PartKind, Result};
use clear::Clearance;
use cover::Cover;
pub(super) use cover::Effort;
pub(super) use raw::Raw;
pub(super) use sieve::Margin;

/// A side of a line, as seen along it with y up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The inside of a counter-clockwise ring.
    Left,
    /// Its outside.
    Right,
}

impl Offset {
    /// The lines that run beside the given ones at this distance, in their direction and without loops.
    ///
    /// Each line is taken by itself. What would come nearer to it than the distance is cut away, so its
    /// parallel may fall into parts or vanish, and a bay with a narrow mouth gives a closed one. Corners
    /// that open get the [join](Self::join); there are no caps. A bevel is the chord of what is left of
    /// a round join. A negative distance means the other side.
    ///
    /// What fits to within rounding closes, as in [`apply`](Self::apply): a slot twice the distance wide
    /// has no parallel. Takes about O(n log n) time for lines that seldom cross themselves.
    ///
    /// # Errors
    /// As [`apply_curved`](Self::apply_curved), and for round joins as [`apply`](Self::apply).
    ///
    /// ```
    /// # use exactgon::{Offset, Side};
    /// let kerb = "LINESTRING (0 0, 10 0, 10 10)".parse()?;
    /// assert_eq!(Offset::new(1.0).parallel(&kerb, Side::Left)?, "LINESTRING (0 1, 9 1, 9 10)".parse()?);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn parallel(&mut self, lines: &Lines, side: Side) -> Result<Lines> {
        let distance = self.distance_of_parallels()?;
        if distance != 0.0 {
            // It refuses a tolerance that is too fine.
            self.settings.style(distance.abs(), &Paths::default(), &lines.paths)?;
        }
        let mut parallels = Lines::new();
        for path in self.parallels(&lines.into(), side, true)?.paths() {
            parallels.push([path[0].start()].into_iter().chain(path.iter().map(Curve::end)))?;
        }
        Ok(parallels)
    }

    /// As [`parallel`](Self::parallel), for lines and circular arcs. Rings count as closed paths.
    ///
    /// An arc keeps its centre, and a round join is one arc.
    ///
    /// # Errors
    /// As [`apply_curved`](Self::apply_curved).
    ///
    /// ```
    /// # use exactgon::{Offset, Side};
    /// let bend = "CIRCULARSTRING (5 0, 0 5, -5 0)".parse()?;
    /// let outer = Offset::new(1.0).parallel_curved(&bend, Side::Right)?;
    /// assert_eq!(outer, "CIRCULARSTRING (6 0, 0 6, -6 0)".parse()?);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn parallel_curved(&mut self, paths: &CurvedOutline, side: Side) -> Result<CurvedOutline> {
        self.parallels(paths, side, false)
    }

    fn distance_of_parallels(&self) -> Result<f64> {
        if matches!(self.settings.distances, Distances::Each(_)) || self.settings.grid.is_some() {
            return refuse("a parallel takes one distance for all edges, and no grid");
        }
        self.settings.check()
    }

    fn parallels(
        &self,
        paths: &CurvedOutline,
        side: Side,
        is_straight: bool,
    ) -> Result<CurvedOutline> {
        let distance = self.distance_of_parallels()?;
        let to_the_right = if side == Side::Right { distance } else { -distance };
        let mut parallels = CurvedOutline::new();
        for (_, curves) in paths.parts() {
            if distance == 0.0 {
                parallels.push_part(PartKind::Line, curves.iter().copied());
            } else {
                let (raw, margin) = self.raw_parallel(curves, to_the_right, is_straight)?;
                sift(&raw, margin, Effort::Any, |curves, _| {
                    parallels.push_part(PartKind::Line, curves.iter().map(|&(curve, _)| curve));
                })?;
            }
        }
        Ok(parallels)
    }

    /// If it `is_straight`, its round joins are drawn as tangents.
    fn raw_parallel(
        &self,
        path: &[Curve],
        distance: f64,
        is_straight: bool,
    ) -> Result<(Raw, Margin)> {
        let has_arcs = path.iter().any(|curve| curve.as_arc().is_some());
        // A caller's snap is the widest gap that closes.
        let snap = self.settings.snap.map(|snap| snap / CLOSING);
        let bound_at = |magnitude: f64| match has_arcs {
            true => snap_for(magnitude, snap),
            false => Fit::new(distance.abs(), snap.unwrap_or(0.0)).at(magnitude),
        };
        let greatest = path.iter().map(|curve| curve.bounds().magnitude()).fold(0.0, max);
        let bound = bound_at(moved_magnitude(greatest, distance)?);

        let mut steps = Vec::new();
        let is_closed = measure(path, max(bound, self.settings.snap.unwrap_or(0.0)), &mut steps)?;
        let style = Style::new(&self.settings, distance, bound);
        let mut raw = Raw::new(style, is_closed, is_straight);
        raw.add(&steps)?;
        // The tip of a long miter is rounded more coarsely than the path.
        let margin = Margin { distance, bound: max(bound, bound_at(raw.magnitude())) };
        Ok((raw, margin))
    }
}

/// Visits each path of a parallel: its curves with their numbers in the raw one, and whether it is closed.
///
/// It says whether they surely bound what is covered. They may not if the `effort` ran out. Nor if
/// stretches are shorter than the doubt, and lie in another order than that of their paths: they are then
/// linked wrongly, which shows in leaps.
pub(super) fn sift(
    raw: &Raw,
    margin: Margin,
    effort: Effort,
    visit: impl FnMut(&[(Curve, usize)], bool),
) -> Result<bool> {
    let cover = Cover::new(raw, margin, Clearance::new(raw, margin));
    let Some(stretches) = cover.sift(DEFAULT_LIMIT, effort)? else { return Ok(false) };
    let in_doubt = link::link(&cover, stretches, visit)?;
    Ok(in_doubt <= 2.0 * margin.doubt(margin.distance.abs()))
}
