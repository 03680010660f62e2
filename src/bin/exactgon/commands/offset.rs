//! `offset`.

use std::num::NonZero;

use exactgon::{AnyOperand, Cap, Join, Length, Offset, PartKind, Shape, Side, View};

use super::trace::traced;
use super::values::{FillOption, one_of};
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;
use crate::tell::tell_idle;

#[derive(clap::Args)]
pub struct OffsetArguments {
    /// Polygons, lines or points
    a: String,
    /// How far edges move, outward if positive: one distance, or one for each edge
    ///
    /// Several must all have one sign or be zero, and need miter or round joins; with round ones the
    /// result is a true setback. Edges are numbered in the
    /// order written, through all rings and lines.
    #[arg(long, value_name = "D[,D...]", value_delimiter = ',')]
    #[arg(required = true, allow_hyphen_values = true, action = clap::ArgAction::Set)]
    distance: Vec<Length>,
    /// What fills a corner that opens
    #[arg(long, default_value = "miter", value_parser = one_of(Join::NAMES))]
    join: Join,
    /// Cut a miter off at this many times the distance from its vertex [default: 2]
    #[arg(long, value_name = "LIMIT", allow_hyphen_values = true)]
    miter_limit: Option<f64>,
    /// How open lines end [default: butt]
    #[arg(long, value_parser = one_of(Cap::NAMES))]
    cap: Option<Cap>,
    /// How far arcs may lie beyond the true circle, and miters beyond a square or bevel [default: |D|/1000]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    tolerance: Option<Length>,
    /// Print N regions, one to a line, at D, 2D, ... ND, each computed from A itself
    ///
    /// With `all` and a negative D they go on until nothing is left.
    #[arg(long, value_name = "N|all", allow_negative_numbers = true, value_parser = steps)]
    steps: Option<Steps>,
    /// Put the steps at D0, D0 + D, ...
    #[arg(long, value_name = "D0", allow_hyphen_values = true, requires = "steps")]
    first: Option<Length>,
    /// Weld the input, and close fits that are off by at most TOL
    #[arg(long, value_name = "TOL", allow_hyphen_values = true)]
    snap: Option<Length>,
    /// Put every coordinate of the result on a multiple of SIZE
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    grid: Option<Length>,
    /// Take all of A as lines, even its rings and the loose lines of a drawing that close
    #[arg(long)]
    stroke: bool,
    /// Take A as lines, and join them wherever their ends meet, as walls are
    #[arg(long)]
    joints: bool,
    /// Print the lines that run beside A's on this side, in place of a region
    #[arg(long, conflicts_with_all = ["steps", "trace", "cap", "grid", "stroke", "joints", "fill"])]
    #[arg(value_parser = one_of(Side::NAMES))]
    side: Option<Side>,
    /// Print a report with the input edge or corner behind each edge of the result
    #[arg(long, conflicts_with = "steps")]
    trace: bool,
    #[command(flatten)]
    fill: FillOption,
}

#[derive(Clone, Copy)]
enum Steps {
    Count(NonZero<usize>),
    All,
}

fn steps(text: &str) -> Result<Steps, &'static str> {
    match text {
        "all" => Ok(Steps::All),
        _ => text.parse().map(Steps::Count).map_err(|_| "expected a count from 1 up, or `all`"),
    }
}

impl OffsetArguments {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        // One distance for each edge takes straight edges, and so does a grid.
        let takes_arcs = self.distance.len() == 1 && self.grid.is_none();
        let gives_arcs = takes_arcs && context.options.keeps_arcs();
        context.read_splines_as_arcs(gives_arcs);
        if let Some(tolerance) = self.spline_tolerance(gives_arcs) {
            context.read_splines_within(tolerance);
        }
        let input = context.read(&self.a)?;
        let is_lines = self.stroke || self.joints || self.side.is_some();
        let view = if is_lines { View::Paths } else { View::Figure };
        let shape = match takes_arcs {
            true => input.planar(view, if is_lines { Shape::into_paths } else { Ok })?,
            false if is_lines => input.lines()?.into(),
            false => input.flattened(view, Ok)?.into(),
        };
        let is_round = self.join == Join::Round || self.cap == Some(Cap::Round);
        let arcs = gives_arcs && is_round;
        let is_open = |kind: &PartKind| matches!(kind, PartKind::Line | PartKind::Point);
        self.tell_idle_options(
            shape.kinds().iter().any(is_open),
            matches!(shape, Shape::Curved(_)),
        );

        let distances = context.lengths("distance", &self.distance)?;
        let (given, own) =
            (context.curve_tolerance(), context.optional_length("tolerance", self.tolerance)?);
        // How far a flattened result may lie from the true one, unless nothing moves.
        let most = distances.iter().map(|distance| distance.abs()).fold(0.0, f64::max);
        let tolerance = Some(own.unwrap_or(most / 1000.0)).filter(|it| it.is_normal() && *it > 0.0);
        let tolerance = tolerance.map(|own| given.map_or(own, |given| given.min(own)));
        let mut offset =
            own.into_iter().fold(self.offset(&distances, context)?, Offset::tolerance).arcs(arcs);
        if let Some(side) = self.side {
            let parallels = context.timed(|| offset.parallel_any(shape, side))?;
            return context.lines(parallels, tolerance);
        }
        let figure = AnyOperand::Shape(shape, self.fill.rule());
        if self.trace {
            return Ok(traced(context.timed(|| offset.trace_any(figure))?, context));
        }
        let regions = context.timed(|| match self.steps {
            Some(Steps::Count(count)) => offset.steps_any(figure, Some(count.get())),
            Some(Steps::All) => offset.steps_any(figure, None),
            None => offset.apply_any(figure).map(|region| vec![region]),
        })?;
        // Chords err away from the part, so that a tool on them cannot cut it.
        let answer = context.answer_with(regions, |region| match tolerance {
            Some(tolerance) if distances[0] > 0.0 => region.flatten_outward(tolerance),
            Some(tolerance) if distances[0] < 0.0 => region.flatten_inward(tolerance),
            _ => Shape::flatten_region(region, given),
        })?;
        Ok(Answer { is_offset: true, ..answer })
    }

    /// Ellipses and splines may take up half of the tolerance. Without one, their arcs may take a tenth
    /// of the distance. The operand has not yet told its unit.
    fn spline_tolerance(&self, as_arcs: bool) -> Option<Length> {
        let most =
            self.distance.iter().max_by(|a, b| a.number().abs().total_cmp(&b.number().abs()))?;
        let default = most.with_number(most.number().abs() / if as_arcs { 10.0 } else { 2000.0 });
        let tolerance = self.tolerance.map_or(default, |own| own.with_number(own.number() / 2.0));
        Some(tolerance).filter(|it| it.number().is_normal() && it.number() > 0.0)
    }

    fn tell_idle_options(&self, has_lines: bool, has_arcs: bool) {
        if self.miter_limit.is_some() && self.join == Join::Round {
            tell_idle("--miter-limit", "the joins are no miters");
        }
        let is_sharp =
            matches!(self.join, Join::Miter | Join::Extend) && self.cap != Some(Cap::Round);
        if self.tolerance.is_some() && is_sharp && !has_arcs {
            tell_idle("--tolerance", "the joins are miters, and no cap is round");
        }
        if self.cap.is_some() && !has_lines && !self.stroke {
            tell_idle("--cap", "there are no lines; --join sets the corners");
        }
    }

    fn offset(&self, distances: &[f64], context: &Context) -> Outcome<Offset> {
        let offset = Offset::new_any(distances);
        let offset = offset.join(self.join).cap(self.cap.unwrap_or_default()).joints(self.joints);
        let offset = self.miter_limit.into_iter().fold(offset, Offset::miter_limit);
        let offset = context
            .optional_length("first distance", self.first)?
            .into_iter()
            .fold(offset, Offset::first);
        let offset =
            context.optional_length("snap", self.snap)?.into_iter().fold(offset, Offset::snap);
        Ok(context.optional_length("grid", self.grid)?.into_iter().fold(offset, Offset::grid))
    }
}
