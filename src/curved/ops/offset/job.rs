//! From a figure to its offset: a walk along its raw curves, or else one arrangement of them or, if
//! they turn out to be a pile, a cascade of short stretches. Round ones may be [sifted](far) first.

use alloc::vec::Vec;

use super::corner::{Style, Trims};
use super::parallel::Effort;
use super::pen::{Ink, Pen};
use super::sources::Corners;
use super::track::{self, Track, TrackEdge};
use super::{far, joints, rolled};
use crate::arith::tolerance::snap_for;
use crate::arrange::walk::Walk;
use crate::arrange::{Buffers, Lease};
use crate::curved::arrange::Snap;
use crate::curved::arrange::path::{Path, TracedOutline, Tracing};
use crate::curved::ops::operand::{CurvedOperand, Layer};
use crate::curved::ops::overlay::{CurvedTrace, check_settings};
use crate::curved::ops::solver::Solver;
use crate::ops::offset::settings::{Distances, refuse};
use crate::ops::overlay::operand::Coverage;
use crate::ops::overlay::spare::Borrowed;
use crate::{
    Curve, CurvedOutline, CurvedRegion, Error, ErrorKind, Fill, Offset, Operation, Rect, Result,
};

/// The greatest coordinate of an offset, so that it can hold any arc.
const MOST_MAGNITUDE: f64 = 1e99;

/// The raw curves, and the buffers that they are drawn and walked with.
#[derive(Default)]
struct OffsetScratch {
    raw: TracedOutline,
    steps: Vec<TrackEdge>,
    ink: Ink,
    walk: Walk<Curve>,
}

impl Buffers for OffsetScratch {
    fn size(&self) -> usize {
        self.raw.outline.curves.capacity()
    }
}

/// A figure that is ready to be drawn at any multiple of the distance.
pub(super) struct Job<'a> {
    offset: &'a Offset,
    figure: &'a CurvedOutline,
    /// What its rings cover, unless they are a region already.
    repaired: Option<TracedOutline>,
    /// For each part whether its ends are at joints, and the paths that draw their joins.
    joints: (Vec<[bool; 2]>, TracedOutline),
    pub(super) distance: f64,
    magnitude: f64,
    traces: bool,
}

impl<'a> Job<'a> {
    pub(super) fn new(offset: &'a Offset, figure: CurvedOperand<'a>, traces: bool) -> Result<Self> {
        let distance = offset.settings.check()?;
        check_settings(offset.settings.snap, offset.settings.grid)?;
        if let Distances::Each(_) = offset.settings.distances {
            return refuse(
                "one distance for each edge needs straight edges; flatten the shape first",
            );
        }
        let magnitude = figure.outline.bounds().map_or(0.0, Rect::magnitude);
        let mut job = Self {
            offset,
            figure: figure.outline,
            repaired: None,
            joints: Default::default(),
            distance,
            magnitude,
            traces,
        };
        if figure.coverage != Coverage::Once || offset.settings.snap.is_some() {
            let unite =
                |solver: &mut Solver<'_>| solver.combine(Operation::Union, &[figure.layer(0)]);
            job.repaired = Some(job.with_solver(job.style(distance)?.snap, unite)?);
        }
        if offset.settings.joints {
            job.joints = joints::find(figure.outline, job.style(distance)?.snap)?;
        }
        Ok(job)
    }

    pub(super) fn step(&self, step: usize) -> Result<CurvedRegion> {
        Ok(self.run(self.offset.settings.step_distance(self.distance, step)?)?.into())
    }

    fn style(&self, distance: f64) -> Result<Style> {
        let settings = &self.offset.settings;
        let magnitude = moved_magnitude(self.magnitude, distance)?;
        Ok(Style::new(settings, distance, snap_for(magnitude, settings.snap)))
    }

    fn with_solver<T>(&self, snap: f64, work: impl FnOnce(&mut Solver<'_>) -> T) -> T {
        let overlay = &mut crate::Overlay::new();
        work(&mut Solver { overlay, snap: Snap::Known(snap), traces: self.traces })
    }

    fn region(&self) -> Layer<'_> {
        let paths = self.paths().filter(|path| path.kind.is_ring()).collect();
        Layer { paths, coverage: Coverage::Once }
    }

    /// The rings of the region, and the paths.
    fn paths(&self) -> impl Iterator<Item = Path<'_>> + Clone {
        let (is_joined, joins) = &self.joints;
        let given = Path::all(self.figure, Tracing::Operand(0)).enumerate();
        let given =
            given.map(|(part, it)| it.joined(is_joined.get(part).copied().unwrap_or_default()));
        let given = given.chain(joins.paths().map(|path| path.joined([true; 2])));
        let repaired = self.repaired.iter().flat_map(TracedOutline::paths);
        repaired.chain(given.filter(|path| self.repaired.is_none() || !path.kind.is_ring()))
    }

    pub(super) fn run(&self, distance: f64) -> Result<CurvedTrace> {
        if distance < 0.0 && self.figure.paths().next().is_some() {
            return refuse("paths have no inside to shrink; stroke them with a positive distance");
        }
        let style = self.style(distance)?;
        let traced = self.with_solver(style.snap, |solver| {
            if style.distance == 0.0 {
                return solver.at_once(Operation::Union, &[self.region()]);
            }
            self.solve(style, &mut Lease(Borrowed::<OffsetScratch>::default().get()), solver)
        });
        traced.map(Into::into)
    }

    fn solve(
        &self,
        style: Style,
        scratch: &mut OffsetScratch,
        solver: &mut Solver<'_>,
    ) -> Result<TracedOutline> {
        let has_filters = self.offset.forced().allows_filters();
        let crowded = far::crowded_length(self.paths(), style).filter(|_| has_filters);
        if crowded.is_some() && self.roll(style, scratch)? {
            self.sift_if_pile(style, scratch)?;
            if let Some(traced) = self.fill(style, scratch, solver)? {
                return Ok(traced);
            }
            if style.distance > 0.0 {
                return solver.unite(&[positive(&scratch.raw)]);
            }
        }
        let is_far = |length| far::is_far(self.paths(), length, style, &mut scratch.steps);
        if !(crowded.map_or(Ok(false), is_far)? && self.sift(style, Effort::Any, scratch)?) {
            let trims = if has_filters { Trims::All } else { Trims::Lines };
            self.draw(style, scratch, |pen, track| pen.circuit(track, trims))?;
            self.sift_if_pile(style, scratch)?;
        }
        match self.fill(style, scratch, solver)? {
            Some(traced) => Ok(traced),
            None => self.in_stretches(style, scratch, solver),
        }
    }

    fn sift_if_pile(&self, style: Style, scratch: &mut OffsetScratch) -> Result<()> {
        if self.offset.forced().allows_filters()
            && far::may_sift(self.paths(), style)
            && far::is_pile(&scratch.raw.outline, style)
        {
            self.sift(style, Effort::Plain, scratch)?;
        }
        Ok(())
    }

    /// Puts the rings of the offset in the place of the raw curves, and says whether it could.
    fn sift(&self, style: Style, effort: Effort, scratch: &mut OffsetScratch) -> Result<bool> {
        let corners = self.corners(style);
        let rings = far::draw(self.paths(), style, corners.as_ref(), effort, &mut scratch.steps)?;
        Ok(rings.map(|rings| scratch.raw = rings).is_some())
    }

    /// What the raw curves wind positively round, unless they are a pile.
    fn fill(
        &self,
        style: Style,
        scratch: &mut OffsetScratch,
        solver: &mut Solver<'_>,
    ) -> Result<Option<TracedOutline>> {
        if self.offset.forced().allows_filters()
            && let Some(traced) = scratch.walk.fill(&scratch.raw, style.snap, solver.traces)
        {
            return Ok(Some(traced));
        }
        solver.unless_pile(Operation::Union, &[positive(&scratch.raw)])
    }

    /// Draws the raw curves by the rolling disc, and says whether it could draw them all.
    fn roll(&self, style: Style, scratch: &mut OffsetScratch) -> Result<bool> {
        let (OffsetScratch { raw, steps, .. }, corners) = (scratch, self.corners(style));
        let mut is_rolled = self.paths().flat_map(|path| path.curves).all(|it| it.sweep() == 0.0);
        raw.clear();
        for path in self.paths() {
            if !is_rolled {
                break;
            }
            track::walk(path, style.snap, steps, |track| {
                is_rolled &= rolled::draw(track, style, corners.as_ref(), raw)?;
                Ok(())
            })?;
        }
        Ok(is_rolled)
    }

    /// The region with the union of all stretches added, or taken away. On the benchmark
    /// `curves/offset/profile, far, mitered`, one arrangement takes several times as long.
    fn in_stretches(
        &self,
        style: Style,
        scratch: &mut OffsetScratch,
        solver: &mut Solver<'_>,
    ) -> Result<TracedOutline> {
        let (fill, operation) = match style.distance > 0.0 {
            true => (Fill::Positive, Operation::Union),
            false => (Fill::Negative, Operation::Difference),
        };
        self.draw(style, scratch, |pen, track| pen.stretches(track))?;
        let layer = |path| Layer { paths: alloc::vec![path], coverage: Coverage::Fill(fill) };
        let band = solver.unite(&Vec::from_iter(scratch.raw.paths().map(layer)))?;
        solver.at_once(operation, &[self.region(), Layer::of_region(&band)])
    }

    fn corners(&self, style: Style) -> Option<Corners<'_>> {
        self.traces.then_some(Corners { figure: self.figure, snap: style.snap })
    }

    /// Draws each ring of the region, and each side of each path.
    fn draw(
        &self,
        style: Style,
        OffsetScratch { raw, steps, ink, .. }: &mut OffsetScratch,
        draw: impl Fn(&mut Pen<'_>, &Track<'_>) -> Result<()>,
    ) -> Result<()> {
        raw.clear();
        let corners = self.corners(style);
        let mut pen = Pen::new(style, corners.as_ref(), raw, ink);
        self.paths().try_for_each(|path| {
            track::walk(path, style.snap, steps, |track| draw(&mut pen, track))
        })
    }
}

fn positive(raw: &TracedOutline) -> Layer<'_> {
    Layer { paths: raw.paths().collect(), coverage: Coverage::Fill(Fill::Positive) }
}

/// The greatest coordinate of what is moved by a distance.
pub(super) fn moved_magnitude(magnitude: f64, distance: f64) -> Result<f64> {
    let cause = "an offset with arcs, or to one side, must have coordinates within 1e99";
    let moved = Some(magnitude + distance.abs()).filter(|&moved| moved <= MOST_MAGNITUDE);
    moved.ok_or_else(|| Error::new(ErrorKind::Overflow, cause))
}
