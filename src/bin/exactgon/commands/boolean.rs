//! `union`, `intersection`, `difference` and `xor`.

use exactgon::{Operand, Operation, Overlay};

use super::FillOption;
use super::trace::traced;
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The points in any operand; one operand alone is dissolved and repaired
    #[command(after_help = "Example:\n  exactgon union parcels.wkt roads.wkt -o land.wkt")]
    Union {
        /// Polygons: files, `-` or WKT text
        #[arg(required = true)]
        operands: Vec<String>,
        #[command(flatten)]
        options: Options,
    },
    /// The points in every operand
    #[command(
        after_help = "Example:\n  exactgon intersection map.wkt 'POLYGON ((0 0, 9 0, 9 9, 0 9))'"
    )]
    Intersection(Several),
    /// The points in the first operand and in no other
    #[command(after_help = "Example:\n  exactgon difference plate.wkt cutouts.wkt --grid 0.001")]
    Difference(Several),
    /// The points in an odd number of operands
    #[command(after_help = "Example:\n  exactgon xor before.wkt after.wkt --fill nonzero")]
    Xor(Several),
}

#[derive(clap::Args)]
pub struct Several {
    /// Polygons: two or more files, `-` or WKT text
    #[arg(required = true, num_args = 2..)]
    operands: Vec<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    fill: FillOption,
    /// Put every coordinate of the result on a multiple of SIZE
    #[arg(long, value_name = "SIZE", allow_negative_numbers = true)]
    grid: Option<f64>,
    /// Print JSON that names the input edges along each edge of the result
    #[arg(long)]
    trace: bool,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        let (operation, Several { operands, options }) = match self {
            Self::Union { operands, options } => (Operation::Union, Several { operands, options }),
            Self::Intersection(several) => (Operation::Intersection, several),
            Self::Difference(several) => (Operation::Difference, several),
            Self::Xor(several) => (Operation::Xor, several),
        };
        let outlines = operands
            .iter()
            .map(|name| context.read(name)?.outline())
            .collect::<Outcome<Vec<_>>>()?;
        let operands = outlines.iter().map(|outline| Operand::new(outline, options.fill.rule()));
        let mut overlay = Overlay::new();
        if let Some(size) = options.grid {
            overlay = overlay.grid(size);
        }
        Ok(if options.trace {
            traced(context.timed(|| overlay.trace(operation, operands))?)
        } else {
            Answer::geometry(context.timed(|| overlay.apply(operation, operands))?)
        })
    }
}
