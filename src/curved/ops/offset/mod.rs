//! Offsets and strokes of lines and arcs.
//!
//! Each ring or path is walked as a [`track`], and a [`pen`] draws its raw curve, whose winding number is
//! positive exactly on the offset. One arrangement finds that set. If the raw curves turn out to be a
//! pile, short stretches of them are united in a cascade instead.

mod corner;
mod pen;
mod sources;
mod track;

use alloc::vec::Vec;

use super::operand::{CurvedOperand, Layer};
use super::overlay::{CurvedTrace, check_settings};
use super::solver::Solver;
use crate::curved::arrange::path::{Named, Naming, Path};
use crate::curved::arrange::{Patience, Snap};
use crate::curved::shape::snap::{magnitude, snap_for};
use crate::ops::offset::settings::{Distances, refuse};
use crate::ops::offset::steps::{make_all_steps, make_steps};
use crate::ops::overlay::operand::Coverage;
use crate::ops::overlay::with_overlay;
use crate::{CurvedOutline, CurvedRegion, Error, ErrorKind, Fill, Offset, Operation, Result};
use corner::Style;
use pen::Pen;
use track::Track;

/// The greatest coordinate of an offset, so that it can hold any arc.
const MOST_MAGNITUDE: f64 = 1e99;

impl Offset {
    /// As [`apply`](Self::apply), for lines and circular arcs. An outline's paths are stroked.
    ///
    /// An arc keeps its centre, and a round join or cap is one arc about its vertex. Miters and bevels
    /// follow the tangents at an arc's ends. The result keeps the laws of
    /// [`Overlay::apply_curved`](crate::Overlay::apply_curved), with the distance added to the greatest
    /// coordinate. So a tool of a fillet's radius leaves a sharp corner, and a slot of its width nothing.
    ///
    /// # Errors
    /// [`Argument`](ErrorKind::Argument) for a setting out of its range, a grid, one distance for each
    /// edge, or a negative distance for paths; [`Overflow`](ErrorKind::Overflow) past coordinates of
    /// 1e99; and [`TooLarge`](ErrorKind::TooLarge) past the default limit of an overlay.
    ///
    /// ```
    /// # use exactgon::{CurvedRegion, Join, Offset};
    /// let plate: CurvedRegion = "POLYGON ((0 0, 10 0, 10 4, 0 4))".parse()?;
    /// let rounded = Offset::new(1.5).join(Join::Round).apply_curved(&plate)?;
    /// assert_eq!(rounded.edges().iter().filter_map(|edge| edge.as_arc()).count(), 4);
    /// assert_eq!(rounded.offset(-1.5)?, plate);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn apply_curved<'a>(
        &mut self,
        figure: impl Into<CurvedOperand<'a>>,
    ) -> Result<CurvedRegion> {
        let job = Job::new(self, figure.into(), false)?;
        Ok(job.run(job.distance)?.into())
    }

    /// As [`steps`](Self::steps), for lines and circular arcs.
    ///
    /// # Errors
    /// As [`apply_curved`](Self::apply_curved), and past the limits of [`steps`](Self::steps).
    pub fn steps_curved<'a>(
        &mut self,
        figure: impl Into<CurvedOperand<'a>>,
        count: usize,
    ) -> Result<Vec<CurvedRegion>> {
        let job = Job::new(self, figure.into(), false)?;
        make_steps(count, |step| job.step(step), size)
    }

    /// As [`all_steps`](Self::all_steps), for lines and circular arcs.
    ///
    /// # Errors
    /// As [`steps_curved`](Self::steps_curved) and [`all_steps`](Self::all_steps).
    pub fn all_steps_curved<'a>(
        &mut self,
        figure: impl Into<CurvedOperand<'a>>,
    ) -> Result<Vec<CurvedRegion>> {
        let job = Job::new(self, figure.into(), false)?;
        make_all_steps(job.distance, |step| job.step(step), size)
    }

    /// As [`trace`](Self::trace), for lines and circular arcs.
    ///
    /// The right side of a path runs along its edges, and the left side against them. The cap at a
    /// path's end, which has no corner number, names its last edge in both directions.
    ///
    /// # Errors
    /// As [`apply_curved`](Self::apply_curved).
    pub fn trace_curved<'a>(
        &mut self,
        figure: impl Into<CurvedOperand<'a>>,
    ) -> Result<CurvedTrace> {
        let job = Job::new(self, figure.into(), true)?;
        job.run(job.distance)
    }
}

impl CurvedRegion {
    /// The region grown by `distance`, or shrunk if that is negative, with miter joins.
    ///
    /// # Errors
    /// As [`Offset::apply_curved`].
    pub fn offset(&self, distance: f64) -> Result<Self> {
        Offset::new(distance).apply_curved(self)
    }
}

/// In vertices. A curve takes the room of six, and more while it is made.
fn size(region: &CurvedRegion) -> usize {
    8 * region.edges().len()
}

/// A figure that is ready to be drawn at any multiple of the distance.
struct Job<'a> {
    offset: &'a Offset,
    figure: &'a CurvedOutline,
    /// What its rings cover, unless they are a region already.
    repaired: Option<Named>,
    distance: f64,
    magnitude: f64,
    traces: bool,
}

impl<'a> Job<'a> {
    fn new(offset: &'a Offset, figure: CurvedOperand<'a>, traces: bool) -> Result<Self> {
        let distance = offset.settings.check()?;
        check_settings(None, None)?;
        if let Distances::Each(_) = offset.settings.distances {
            return refuse(
                "one distance for each edge needs straight edges; flatten the shape first",
            );
        }
        let magnitude = figure.outline.bounds().map_or(0.0, magnitude);
        let mut job =
            Self { offset, figure: figure.outline, repaired: None, distance, magnitude, traces };
        if figure.coverage != Coverage::Once || job.given_snap().is_some() {
            let unite =
                |solver: &mut Solver<'_>| solver.combine(Operation::Union, &[figure.layer(0)]);
            job.repaired = Some(job.with_solver(job.style(distance)?.snap, unite)?);
        }
        Ok(job)
    }

    fn step(&self, step: usize) -> Result<CurvedRegion> {
        Ok(self.run(self.offset.settings.step_distance(self.distance, step)?)?.into())
    }

    fn given_snap(&self) -> Option<f64> {
        None
    }

    fn style(&self, distance: f64) -> Result<Style> {
        let settings = &self.offset.settings;
        let magnitude = self.magnitude + distance.abs();
        if magnitude > MOST_MAGNITUDE {
            let cause = "an offset with arcs must have coordinates within 1e99";
            return Err(Error::new(ErrorKind::Overflow, cause));
        }
        Ok(Style::new(settings, distance, snap_for(magnitude, self.given_snap())))
    }

    fn with_solver<T>(&self, snap: f64, work: impl FnOnce(&mut Solver<'_>) -> T) -> T {
        with_overlay(|overlay| {
            overlay.limit = crate::arrange::DEFAULT_LIMIT;
            work(&mut Solver { overlay, snap: Snap::Known(snap), traces: self.traces })
        })
    }

    fn region(&self) -> Layer<'_> {
        match &self.repaired {
            Some(repaired) => Layer::of_region(repaired),
            None => Layer {
                paths: Path::all(self.figure, Naming::Operand(0)).collect(),
                coverage: Coverage::Once,
            },
        }
    }

    fn run(&self, distance: f64) -> Result<CurvedTrace> {
        if distance < 0.0 && self.figure.paths().next().is_some() {
            return refuse("paths have no inside to shrink; stroke them with a positive distance");
        }
        let (style, region) = (self.style(distance)?, self.region());
        let named = self.with_solver(style.snap, |solver| {
            if style.distance == 0.0 {
                return solver.at_once(Operation::Union, &[region]);
            }
            let raw = self.draw(style, &region, |pen, track| pen.circuit(track))?;
            let whole =
                Layer { paths: raw.paths().collect(), coverage: Coverage::Fill(Fill::Positive) };
            match solver.attempt(Operation::Union, &[whole], Patience::Linear)? {
                Some(named) => Ok(named),
                None => self.in_stretches(style, region, solver),
            }
        });
        named.map(CurvedTrace::new)
    }

    /// The region with the union of all stretches added, or taken away.
    fn in_stretches(
        &self,
        style: Style,
        region: Layer<'_>,
        solver: &mut Solver<'_>,
    ) -> Result<Named> {
        let (fill, operation) = match style.distance > 0.0 {
            true => (Fill::Positive, Operation::Union),
            false => (Fill::Negative, Operation::Difference),
        };
        let stretches = self.draw(style, &region, |pen, track| pen.stretches(track))?;
        let layer = |path| Layer { paths: alloc::vec![path], coverage: Coverage::Fill(fill) };
        let band = solver.unite(&Vec::from_iter(stretches.paths().map(layer)))?;
        solver.at_once(operation, &[region, Layer::of_region(&band)])
    }

    /// Draws each ring of the region, and each side of each path.
    fn draw(
        &self,
        style: Style,
        region: &Layer<'_>,
        draw: impl Fn(&mut Pen<'_>, &Track<'_>) -> Result<()>,
    ) -> Result<Named> {
        let mut raw = Named::default();
        let corners = self.traces.then(|| sources::Corners::new(self.figure, style.snap));
        let mut pen = Pen::new(style, corners.as_ref(), &mut raw);
        let strokes =
            Path::all(self.figure, Naming::Operand(0)).filter(|path| !path.kind.is_ring());
        let mut steps = Vec::new();
        for path in region.paths.iter().copied().chain(strokes) {
            track::walk(path, style.snap, &mut steps, |track| draw(&mut pen, track))?;
        }
        Ok(raw)
    }
}
