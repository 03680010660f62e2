//! The commands, in groups. Each reads its operands, calls the library, and returns an answer.

mod boolean;
mod distance;
mod grow;
mod inspect;
mod loops;
mod offset;
mod pieces;
mod query;
mod space;
mod trace;
mod triangulate;

use exactgon::{Drawing, Fill, Format};

use crate::answer::{Answer, Body};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::tell::{note, tell};

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Boolean(boolean::Command),
    #[command(flatten)]
    Grow(grow::Command),
    #[command(flatten)]
    Triangulate(triangulate::Command),
    #[command(flatten)]
    Loops(loops::Command),
    #[command(flatten)]
    Pieces(pieces::Command),
    #[command(flatten)]
    Inspect(inspect::Command),
    #[command(flatten)]
    Query(query::Command),
    #[command(flatten)]
    Distance(distance::Command),
    #[command(flatten)]
    Space(space::Command),
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        match self {
            Self::Boolean(command) => command.run(context),
            Self::Grow(command) => command.run(context),
            Self::Triangulate(command) => command.run(context),
            Self::Loops(command) => command.run(context),
            Self::Inspect(command) => command.run(context),
            Self::Query(command) => command.run(context),
            Self::Distance(command) => command.run(context),
            Self::Pieces(command) => command.run(context),
            Self::Space(command) => command.run(context),
        }
    }
}

/// `--fill`, for every command that takes a region.
#[derive(clap::Args, Clone, Copy)]
pub struct FillOption {
    /// Read all rings of an operand as directed contours under this rule
    ///
    /// Without it, direction is ignored: each polygon covers what lies in an odd number of its own
    /// rings, and the operand is the union of its polygons.
    #[arg(long, value_name = "RULE")]
    fill: Option<Rule>,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Rule {
    Evenodd,
    Nonzero,
    Positive,
    Negative,
}

impl FillOption {
    pub fn rule(self) -> Fill {
        match self.fill {
            None => Fill::Polygons,
            Some(Rule::Evenodd) => Fill::EvenOdd,
            Some(Rule::Nonzero) => Fill::NonZero,
            Some(Rule::Positive) => Fill::Positive,
            Some(Rule::Negative) => Fill::Negative,
        }
    }
}

/// The answer of a command that keeps the features of the operand `name` apart.
fn features(name: &str, result: exactgon::Result<Drawing>, context: &Context) -> Outcome<Answer> {
    let finish = |mut drawing: Drawing| {
        drawing.notes().iter().for_each(|text| note(name, text));
        if matches!(context.options.format(), Format::Wkt | Format::Geojson) {
            drawing = drawing.into_nested()?;
            drawing.notes().iter().for_each(|text| note(name, text));
        }
        if context.options.format() == Format::Geojson && drawing.has_arcs() {
            tell("note: flattened arcs, which GeoJSON cannot hold");
        }
        if context.options.keeps_arcs() { Ok(drawing) } else { drawing.flattened() }
    };
    let drawing = result.and_then(finish).map_err(|error| Failure::within(name, &error))?;
    Ok(Answer::new(Body::Drawing(drawing)))
}

/// One number of a list, which may have spaces around it.
fn number(text: &str) -> Result<f64, String> {
    text.trim().parse().map_err(|_| format!("{text:?} is not a number"))
}
