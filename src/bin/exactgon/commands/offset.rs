//! `offset`.

use std::num::NonZero;

use exactgon::{CurvedOperand, CurvedOutline, Figure, Geometry, Offset, PartKind, Shape, View};

use super::trace::{traced, traced_curved};
use super::values::FillOption;
use crate::answer::{Answer, Body};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::Planar;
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
    #[arg(long, value_name = "D[,D...]", value_delimiter = ',', value_parser = super::values::number)]
    #[arg(required = true, allow_hyphen_values = true, action = clap::ArgAction::Set)]
    distance: Vec<f64>,
    /// What fills a corner that opens
    #[arg(long, default_value = "miter")]
    join: Join,
    /// Cut a miter off at this many times the distance from its vertex [default: 2]
    #[arg(long, value_name = "LIMIT", allow_hyphen_values = true)]
    miter_limit: Option<f64>,
    /// How open lines end [default: butt]
    #[arg(long)]
    cap: Option<Cap>,
    /// How far arcs may lie beyond the true circle, and miters beyond a square or bevel [default: |D|/1000]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    tolerance: Option<f64>,
    /// Print N regions, one to a line, at D, 2D, ... ND, each computed from A itself
    ///
    /// With `all` and a negative D they go on until nothing is left.
    #[arg(long, value_name = "N|all", allow_negative_numbers = true, value_parser = steps)]
    steps: Option<Steps>,
    /// Put the steps at D0, D0 + D, ...
    #[arg(long, value_name = "D0", allow_hyphen_values = true, requires = "steps")]
    first: Option<f64>,
    /// Weld the input, and close fits that are off by at most TOL
    #[arg(long, value_name = "TOL", allow_hyphen_values = true)]
    snap: Option<f64>,
    /// Put every coordinate of the result on a multiple of SIZE
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    grid: Option<f64>,
    /// Take all of A as lines, even its rings and the loose lines of a drawing that close
    #[arg(long)]
    stroke: bool,
    /// Print the lines that run beside A's on this side, in place of a region
    #[arg(long, conflicts_with_all = ["steps", "trace", "cap", "grid", "stroke", "fill"])]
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

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Join {
    Miter,
    Round,
    Bevel,
    Square,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Cap {
    Butt,
    Square,
    Round,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl OffsetArguments {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        // Ellipses and splines may take up half of the tolerance.
        if let Some(tolerance) = self.tolerance() {
            context.read_splines_within(tolerance / 2.0);
        }
        let input = context.read(&self.a)?;
        let name = input.name.clone();
        let view = if self.stroke || self.side.is_some() { View::Paths } else { View::Figure };
        // One distance for each edge takes straight edges, and so does a grid.
        let takes_arcs = self.distance.len() == 1 && self.grid.is_none();
        let shape = match takes_arcs {
            true => input.planar(view, Ok)?,
            false => Planar::Straight(input.flattened(view, Ok)?),
        };
        let is_round = self.join == Join::Round || self.cap == Some(Cap::Round);
        match shape {
            Planar::Curved(outline) => self.curved(outline, context),
            Planar::Straight(geometry)
                if takes_arcs && is_round && context.options.keeps_arcs() =>
            {
                match CurvedOutline::try_from(&self.with_dots(&geometry)?) {
                    Ok(outline) => self.curved(outline, context),
                    Err(_) => self.straight(&name, geometry, context),
                }
            }
            Planar::Straight(geometry) => self.straight(&name, geometry, context),
        }
    }

    /// With a line of no length for each point, if that has caps to show it.
    fn with_dots(&self, geometry: &Geometry) -> exactgon::Result<Geometry> {
        let (mut dotted, has_caps) =
            (Geometry::new(), self.cap.is_some_and(|cap| cap != Cap::Butt));
        for part in geometry.parts() {
            match part.kind() {
                PartKind::Point if has_caps => {
                    dotted.push(PartKind::Line, [part.points()[0]; 2])?
                }
                kind => dotted.push(kind, part.points())?,
            }
        }
        Ok(dotted)
    }

    /// How far a flattened result may lie from the true one, unless nothing moves.
    fn tolerance(&self) -> Option<f64> {
        let most = self.distance.iter().map(|distance| distance.abs()).fold(0.0, f64::max);
        Some(self.tolerance.unwrap_or(most / 1000.0)).filter(|it| it.is_normal() && *it > 0.0)
    }

    fn flattening_tolerance(&self, context: &Context) -> Option<f64> {
        let given = context.options.curve_tolerance;
        self.tolerance().map(|own| given.map_or(own, |given| given.min(own)))
    }

    fn side(&self) -> Option<exactgon::Side> {
        self.side.map(|side| match side {
            Side::Left => exactgon::Side::Left,
            Side::Right => exactgon::Side::Right,
        })
    }

    fn curved(&self, mut outline: CurvedOutline, context: &mut Context) -> Outcome<Answer> {
        if let Some(side) = self.side() {
            let parallels = context.timed(|| self.offset().parallel_curved(&outline, side))?;
            return context.paths(parallels, self.flattening_tolerance(context));
        }
        if self.stroke {
            let rings = std::mem::take(&mut outline);
            rings.parts().try_for_each(|(_, curves)| outline.push_path(curves))?;
        }
        self.tell_idle_options(outline.paths().next().is_some(), true);
        let (operand, mut offset) = (CurvedOperand::new(&outline, self.fill.rule()), self.offset());
        let regions = match self.steps {
            Some(Steps::Count(count)) => {
                context.timed(|| offset.steps_curved(operand, count.get()))?
            }
            Some(Steps::All) => context.timed(|| offset.all_steps_curved(operand))?,
            None if self.trace => {
                return Ok(traced_curved(context.timed(|| offset.trace_curved(operand))?));
            }
            None => vec![context.timed(|| offset.apply_curved(operand))?],
        };
        let (given, tolerance) =
            (context.options.curve_tolerance, self.flattening_tolerance(context));
        // Chords err away from the part, so that a tool on them cannot cut it.
        context.curved_with(regions, |region| match tolerance {
            Some(tolerance) if self.distance[0] > 0.0 => region.flatten_outward(tolerance),
            Some(tolerance) if self.distance[0] < 0.0 => region.flatten_inward(tolerance),
            _ => Shape::flatten_region(region, given),
        })
    }

    fn straight(&self, name: &str, geometry: Geometry, context: &mut Context) -> Outcome<Answer> {
        let is_open = |kind| matches!(kind, PartKind::Line | PartKind::Point);
        self.tell_idle_options(geometry.parts().any(|part| is_open(part.kind())), false);
        if let Some(side) = self.side() {
            let lines = geometry.into_lines().map_err(|error| Failure::within(name, &error))?;
            return Ok(Answer::geometry(context.timed(|| self.offset().parallel(&lines, side))?));
        }
        let geometry =
            if self.stroke { geometry.into_lines().map(Geometry::from) } else { Ok(geometry) };
        let figure = geometry.and_then(|all| Figure::new(all, self.fill.rule()));
        let figure = figure.map_err(|error| Failure::within(name, &error))?;
        let mut offset = self.offset();
        Ok(match self.steps {
            Some(steps) => {
                let regions = context.timed(|| match steps {
                    Steps::Count(count) => offset.steps(figure, count.get()),
                    Steps::All => offset.all_steps(figure),
                })?;
                Answer::new(Body::Geometries(regions.into_iter().map(Geometry::from).collect()))
            }
            None if self.trace => traced(context.timed(|| offset.trace(figure))?),
            None => Answer::geometry(context.timed(|| offset.apply(figure))?),
        })
    }

    fn tell_idle_options(&self, has_lines: bool, has_arcs: bool) {
        if self.miter_limit.is_some() && self.join == Join::Round {
            tell_idle("--miter-limit", "the joins are no miters");
        }
        let is_sharp = self.join == Join::Miter && self.cap != Some(Cap::Round);
        if self.tolerance.is_some() && is_sharp && !has_arcs {
            tell_idle("--tolerance", "the joins are miters, and no cap is round");
        }
        if self.cap.is_some() && !has_lines && !self.stroke {
            tell_idle("--cap", "there are no lines; --join sets the corners");
        }
    }

    fn offset(&self) -> Offset {
        let offset = match self.distance[..] {
            [distance] => Offset::new(distance),
            _ => Offset::per_edge(self.distance.iter().copied()),
        };
        let join = match self.join {
            Join::Miter => exactgon::Join::Miter,
            Join::Round => exactgon::Join::Round,
            Join::Bevel => exactgon::Join::Bevel,
            Join::Square => exactgon::Join::Square,
        };
        let cap = match self.cap.unwrap_or(Cap::Butt) {
            Cap::Butt => exactgon::Cap::Butt,
            Cap::Square => exactgon::Cap::Square,
            Cap::Round => exactgon::Cap::Round,
        };
        let offset =
            self.miter_limit.into_iter().fold(offset.join(join).cap(cap), Offset::miter_limit);
        let offset = self.tolerance.into_iter().fold(offset, Offset::tolerance);
        let offset = self.first.into_iter().fold(offset, Offset::first);
        self.grid.into_iter().fold(self.snap.into_iter().fold(offset, Offset::snap), Offset::grid)
    }
}
