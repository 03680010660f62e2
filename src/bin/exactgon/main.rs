//! The `exactgon` program: a thin front on the library, with no geometry of its own.

mod answer;
mod commands;
mod context;
mod failure;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use context::{Context, Options};
use failure::Outcome;

/// Polygon geometry in which every decision is exact.
///
/// An operand is a file, `-` for standard input, or WKT text. Geometry is printed as one line of WKT,
/// a report as one JSON object. The exit status is 0 when done, 1 for the answer "no good", and 2 for
/// bad input or usage.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    options: Options,
}

fn run(Arguments { command, options }: Arguments) -> Outcome<ExitCode> {
    let mut context = Context::new(options)?;
    let answer = command.run(&mut context)?;
    context.deliver(answer)
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|failure| {
        tell(format_args!("error: {failure}"));
        ExitCode::from(2)
    })
}

/// Writes a line to standard error. Unlike `eprintln!` it does not panic if that is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}
