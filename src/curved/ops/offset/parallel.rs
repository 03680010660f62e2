//! The parallels of lines: those edges of a line's stroke that come from one side of it.
//!
//! ```text
//!      .───────────.       ──: the parallel
//!     :  >───────┐  :      ··: the rest of the stroke, which only cuts loops away
//!      '·······. │  :
//! ```
//!
//! The ends and the other side are always round, so they cover just what is within the distance.

use alloc::vec::Vec;

use super::corner::Side;
use super::job::{Job, Wanted};
use crate::ops::offset::settings::{Distances, refuse};
use crate::shape::paths::Paths;
use crate::{Curve, CurvedOutline, CurvedTrace, Lines, Offset, PartKind, Result};

impl Offset {
    /// The lines that run beside the given ones at this distance, in their direction and without loops.
    ///
    /// Each line is taken by itself. What would come nearer to it than the distance is cut away, so its
    /// parallel may fall into parts or vanish, and a bay with a narrow mouth gives a closed one. Corners
    /// that open get the [join](Self::join); there are no caps. A negative distance means the other side.
    ///
    /// What fits to within the tolerance of [`apply_curved`](Self::apply_curved) closes: a slot twice the
    /// distance wide has no parallel. Takes about O(n log n) time for lines that seldom cross themselves.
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
        let side = if distance < 0.0 { side.other() } else { side };
        let (mut parallels, mut path) = (CurvedOutline::new(), CurvedOutline::new());
        for (_, curves) in paths.parts() {
            if distance == 0.0 {
                parallels.push_part(PartKind::Line, curves.iter().copied());
                continue;
            }
            path.truncate(0);
            path.push_part(PartKind::Line, curves.iter().copied());
            let job = Job::of_paths(self, &path, Wanted::Parallel { side, is_straight });
            for run in runs(&job.run(distance.abs())?, curves, side) {
                parallels.push_part(PartKind::Line, run.iter().map(|edge| edge.curve));
            }
        }
        Ok(parallels)
    }
}

/// An edge of a stroke, in the direction of the path.
#[derive(Clone, Copy)]
struct Edge {
    curve: Curve,
    /// If it is on the parallel: its [place](super::sources::Namer::Side), and its position there.
    order: Option<(usize, f64)>,
}

/// The longest stretches of the stroke's rings that are on the parallel, in the order of the path.
fn runs(stroke: &CurvedTrace, path: &[Curve], side: Side) -> Vec<Vec<Edge>> {
    let (mut runs, mut numbers) = (Vec::<Vec<Edge>>::new(), 0..);
    let compare = |a: &Edge, b: &Edge| {
        let [(a, along_a), (b, along_b)] = [a, b].map(|edge| edge.order.unwrap_or_default());
        a.cmp(&b).then(along_a.total_cmp(&along_b))
    };
    for ring in stroke.region().rings() {
        let edge = |(curve, number): (&Curve, usize)| {
            let place = stroke.sources(number).next().map(|source| source.place().1);
            let position = |place: usize| path[place / 2].carrier().position(curve.point_at(0.5));
            let curve = if side == Side::Left { curve.reversed() } else { *curve };
            Edge { curve, order: place.map(|place| (place, position(place))) }
        };
        let mut edges = Vec::from_iter(ring.iter().zip(&mut numbers).map(edge));
        if side == Side::Left {
            edges.reverse();
        }
        let start = edges.iter().position(|edge| edge.order.is_none());
        let earliest = || (0..edges.len()).min_by(|&a, &b| compare(&edges[a], &edges[b]));
        let start = start.or_else(earliest).unwrap_or(0);
        edges.rotate_left(start);
        let own = edges.split(|edge| edge.order.is_none()).filter(|run| !run.is_empty());
        runs.extend(own.map(<[Edge]>::to_vec));
    }
    runs.sort_by(|a, b| compare(&a[0], &b[0]));
    runs
}
