//! The commands, in groups. Each reads its operands, calls the library, and returns an answer.

mod boolean;
mod distance;
mod grow;
mod inspect;
mod loops;
mod pieces;
mod query;
mod space;
mod trace;
mod triangulate;

use exactgon::Fill;

use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;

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

/// One number of a list, which may have spaces around it.
fn number(text: &str) -> Result<f64, String> {
    text.trim().parse().map_err(|_| format!("{text:?} is not a number"))
}
