//! loops

use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &mut Context) -> Outcome<Answer> {
        match self {}
    }
}
