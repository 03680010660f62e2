//! `offset`, `minkowski` and `simplify`.

use std::num::NonZero;

use exactgon::{Figure, Geometry, Offset, PartKind, Region};

use super::FillOption;
use super::trace::traced;
use crate::answer::{Answer, Body};
use crate::context::Context;
use crate::failure::Outcome;
use crate::tell_idle;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Grow or shrink a region, or stroke lines
    ///
    /// Adds, or takes away, a strip along every edge and a join at every corner that opens. Parts
    /// merge, split and vanish as they should; an empty result is no error.
    #[command(after_help = "Examples:
  exactgon offset 'POLYGON ((0 0, 10 0, 10 4, 0 4))' --distance -1
  exactgon offset pocket.wkt --distance -3 --join round --steps 5
  exactgon offset parcel.wkt --distance -6,-3,-8,0
  exactgon offset 'LINESTRING (0 0, 8 0, 8 5)' --distance 1 --cap round")]
    Offset(OffsetArguments),

    /// Print the Minkowski sum: every point of A plus every point of B
    #[command(after_help = "Example:
  exactgon minkowski 'POLYGON ((0 0, 4 0, 4 4, 0 4))' 'POLYGON ((0 0, 1 0, 0 1))'")]
    Minkowski {
        /// A region
        a: String,
        /// Another region
        b: String,
        #[command(flatten)]
        fill: FillOption,
    },

    /// Drop vertices, but keep every shell and hole, and keep the region valid
    ///
    /// Lines keep their ends, and come to cross nowhere new.
    #[command(after_help = "Example:
  exactgon simplify 'POLYGON ((0 0, 5 0.1, 10 0, 10 4, 0 4))' --tolerance 0.5")]
    Simplify {
        /// A region, or lines
        a: String,
        /// How far the boundary may move; 0 drops only collinear vertices
        #[arg(long, value_name = "T", allow_hyphen_values = true)]
        tolerance: f64,
        #[command(flatten)]
        fill: FillOption,
    },
}

#[derive(clap::Args)]
pub struct OffsetArguments {
    /// Polygons, lines or both
    a: String,
    /// How far edges move, outward if positive: one distance, or one for each edge
    ///
    /// Several must all have one sign or be zero, and need miter or round joins; with round ones the
    /// result is a true setback. Edges are numbered in the
    /// order written, through all rings and lines.
    #[arg(long, value_name = "D[,D...]", value_delimiter = ',', value_parser = super::number)]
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

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        let region = match self {
            Self::Offset(arguments) => return arguments.run(context),
            Self::Minkowski { a, b, fill } => {
                let (a, b) = (context.read(&a)?.outline()?, context.read(&b)?.outline()?);
                context.timed(|| {
                    Region::fill(&a, fill.rule())?.minkowski_sum(&Region::fill(&b, fill.rule())?)
                })
            }
            Self::Simplify { a, tolerance, fill } => {
                let input = context.read(&a)?;
                if input.is_lines() {
                    let lines = input.lines()?;
                    return Ok(Answer::geometry(context.timed(|| lines.simplify(tolerance))?));
                }
                let a = input.outline()?;
                context.timed(|| Region::new_or_fill(&a, fill.rule())?.simplify(tolerance))
            }
        };
        Ok(Answer::geometry(region?))
    }
}

impl OffsetArguments {
    fn run(self, context: &mut Context) -> Outcome<Answer> {
        let input = context.read(&self.a)?;
        self.tell_idle_options(&input.geometry);
        let figure = input.flat(|all| Figure::new(all, self.fill.rule()))?;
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

    fn tell_idle_options(&self, geometry: &Geometry) {
        if self.miter_limit.is_some() && self.join == Join::Round {
            tell_idle("--miter-limit", "the joins are no miters");
        }
        if self.tolerance.is_some() && self.join == Join::Miter && self.cap != Some(Cap::Round) {
            tell_idle("--tolerance", "the joins are miters, and no cap is round");
        }
        if self.cap.is_some() && geometry.parts().all(|part| part.kind() != PartKind::Line) {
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
