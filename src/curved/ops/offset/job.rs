//! From a figure to its offset: one arrangement of its raw curves or, if those turn out to be a pile,
//! a cascade of short stretches of them.

use alloc::vec::Vec;

use super::corner::Style;
use super::pen::Pen;
use super::sources::Corners;
use super::track::{self, Track};
use crate::curved::arrange::path::{Named, Naming, Path};
use crate::curved::arrange::{Patience, Snap};
use crate::curved::ops::operand::{CurvedOperand, Layer};
use crate::curved::ops::overlay::{CurvedTrace, check_settings};
use crate::curved::ops::solver::Solver;
use crate::curved::shape::snap::{magnitude, snap_for};
use crate::ops::offset::settings::{Distances, refuse};
use crate::ops::overlay::operand::Coverage;
use crate::{CurvedOutline, CurvedRegion, Error, ErrorKind, Fill, Offset, Operation, Result};

/// The greatest coordinate of an offset, so that it can hold any arc.
const MOST_MAGNITUDE: f64 = 1e99;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Region,
    Trace,
}

/// A figure that is ready to be drawn at any multiple of the distance.
pub(super) struct Job<'a> {
    offset: &'a Offset,
    figure: &'a CurvedOutline,
    /// What its rings cover, unless they are a region already.
    repaired: Option<Named>,
    pub(super) distance: f64,
    magnitude: f64,
    wanted: Wanted,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        offset: &'a Offset,
        figure: CurvedOperand<'a>,
        wanted: Wanted,
    ) -> Result<Self> {
        let distance = offset.settings.check()?;
        check_settings(offset.settings.snap, offset.settings.grid)?;
        if let Distances::Each(_) = offset.settings.distances {
            return refuse(
                "one distance for each edge needs straight edges; flatten the shape first",
            );
        }
        let magnitude = figure.outline.bounds().map_or(0.0, magnitude);
        let mut job =
            Self { offset, figure: figure.outline, repaired: None, distance, magnitude, wanted };
        if figure.coverage != Coverage::Once || offset.settings.snap.is_some() {
            let unite =
                |solver: &mut Solver<'_>| solver.combine(Operation::Union, &[figure.layer(0)]);
            job.repaired = Some(job.with_solver(job.style(distance)?.snap, unite)?);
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
        let (overlay, traces) = (&mut crate::Overlay::new(), self.wanted != Wanted::Region);
        work(&mut Solver { overlay, snap: Snap::Known(snap), traces })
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

    pub(super) fn run(&self, distance: f64) -> Result<CurvedTrace> {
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
        let corners = (self.wanted == Wanted::Trace).then(|| Corners::new(self.figure, style.snap));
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

/// The greatest coordinate of what is moved by a distance.
pub(super) fn moved_magnitude(magnitude: f64, distance: f64) -> Result<f64> {
    let cause = "an offset with arcs must have coordinates within 1e99";
    let moved = Some(magnitude + distance.abs()).filter(|&moved| moved <= MOST_MAGNITUDE);
    moved.ok_or_else(|| Error::new(ErrorKind::Overflow, cause))
}
