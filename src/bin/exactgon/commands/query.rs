//! query

use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;

/// `--flatness`, for every command that takes polygons in space.
#[derive(clap::Args, Clone, Copy)]
pub struct FlatnessOption {
    /// How far a vertex in space may be from its polygon's plane, beyond what rounding explains
    #[arg(long, value_name = "TOL", default_value_t = 0.0, allow_hyphen_values = true)]
    pub flatness: f64,
}

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &mut Context) -> Outcome<Answer> {
        match self {}
    }
}
