//! `union`, `intersection`, `difference`, `xor` and `clip`.

use exactgon::{AnyOperand, Fill, Keep, Length, Operation, Overlay};

use super::trace::traced;
use super::values::FillOption;
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::Input;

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
    /// The parts of lines in a region, its boundary included; directions are kept
    #[command(after_help = "Example:\n  exactgon clip hatching.wkt plate.wkt")]
    Clip {
        /// Lines: a file, `-` or WKT text
        lines: String,
        /// Polygons: a file, `-` or WKT text
        region: String,
        /// Keep the other parts instead
        #[arg(long)]
        outside: bool,
        #[command(flatten)]
        settings: Settings,
    },
}

#[derive(clap::Args)]
pub struct Several {
    /// Polygons: two or more files, `-` or WKT text
    #[arg(required = true)]
    operands: Vec<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    settings: Settings,
    /// Print JSON that names the input edges along each edge of the result
    #[arg(long)]
    trace: bool,
    /// Round nothing: print coordinates as n/d, and read them so too
    #[arg(long)]
    rational: bool,
}

#[derive(clap::Args)]
pub struct Settings {
    #[command(flatten)]
    fill: FillOption,
    /// Put every coordinate of the result on a multiple of SIZE
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    grid: Option<Length>,
    /// First weld vertices to vertices and edges that are within TOL
    #[arg(long, value_name = "TOL", allow_hyphen_values = true)]
    snap: Option<Length>,
    /// Refuse input whose edges cross or touch more than N times [default: 2^24, or 2^22 with arcs; at most 2^27]
    #[arg(long, value_name = "N")]
    max_crossings: Option<usize>,
}

impl Settings {
    /// A grid takes a flattened region.
    fn operand(&self, input: Input) -> Outcome<AnyOperand<'static>> {
        let shape = if self.grid.is_some() { input.outline()?.into() } else { input.polygons()? };
        Ok(AnyOperand::Shape(shape, self.fill.rule()))
    }

    /// The operands have been read, and so have told their unit.
    fn overlay(&self, context: &Context) -> Outcome<Overlay> {
        let overlay = context
            .optional_length("grid", self.grid)?
            .into_iter()
            .fold(Overlay::new(), Overlay::grid);
        let overlay =
            context.optional_length("snap", self.snap)?.into_iter().fold(overlay, Overlay::snap);
        Ok(self.max_crossings.into_iter().fold(overlay, Overlay::max_crossings))
    }
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        match self {
            Self::Union { operands, options } => {
                Several { operands, options }.run(Operation::Union, context)
            }
            Self::Intersection(several) => several.run(Operation::Intersection, context),
            Self::Difference(several) => several.run(Operation::Difference, context),
            Self::Xor(several) => several.run(Operation::Xor, context),
            Self::Clip { lines, region, outside, settings } => {
                if settings.grid.is_some() {
                    context.read_splines_as_arcs(false);
                }
                let (lines, region) = (context.read(&lines)?, context.read(&region)?);
                let lines =
                    if settings.grid.is_some() { lines.lines()?.into() } else { lines.paths()? };
                let operand = settings.operand(region)?;
                let keep = if outside { Keep::Outside } else { Keep::Inside };
                let mut overlay = settings.overlay(context)?;
                let clipped = context.timed(|| overlay.clip_any(lines, operand, keep))?;
                context.lines(clipped.into_lines(), None)
            }
        }
    }
}

impl Several {
    fn run(self, operation: Operation, context: &mut Context) -> Outcome<Answer> {
        let Options { settings, trace, rational } = self.options;
        let fill = settings.fill.rule();
        // Were the parser to count them, it would take no option between two operands.
        if operation != Operation::Union && self.operands.len() < 2 {
            return Err(Failure("this command takes two operands or more".into()));
        }
        if rational || settings.grid.is_some() {
            context.read_splines_as_arcs(false);
        }
        if rational {
            let conflicts = [
                (settings.grid.is_some(), "--grid, which rounds"),
                (settings.snap.is_some(), "--snap, which moves vertices"),
                (trace, "--trace, whose JSON numbers cannot hold fractions"),
                (settings.max_crossings.is_some(), "--max-crossings; its limit is fixed"),
            ];
            if let Some((_, conflict)) = conflicts.iter().find(|(is_given, _)| *is_given) {
                return Err(Failure(format!("--rational cannot be used with {conflict}")));
            }
            return without_rounding(operation, &self.operands, fill, context);
        }
        let operands = self.operands.iter().map(|operand| settings.operand(context.read(operand)?));
        let operands = operands.collect::<Outcome<Vec<_>>>()?;
        let mut overlay = settings.overlay(context)?;
        if trace {
            return Ok(traced(context.timed(|| overlay.trace_any(operation, operands))?, context));
        }
        let region = context.timed(|| overlay.apply_any(operation, operands))?;
        context.answer(region)
    }
}

#[cfg(feature = "rational")]
fn without_rounding(
    operation: Operation,
    operands: &[String],
    fill: Fill,
    context: &mut Context,
) -> Outcome<Answer> {
    use exactgon::{Drawing, Error, Format, RationalOutline, RationalRegion, ReadOptions};

    if context.options.each {
        return Err(Failure(
            "--rational cannot be used with --each, as fractions carry no properties".into(),
        ));
    }
    let mut read = |operand: &str| match context.read_text(operand)? {
        (name, Some(text)) => text.parse().or_else(|error: Error| {
            // Fractions come without Z, M and arcs; those of other numbers go as everywhere.
            let drawing = Drawing::read(&text, Format::Wkt, &ReadOptions::new());
            let drawing = drawing.map_err(|_| Failure::within(&name, &error))?;
            Ok((&context.input(name, drawing).outline()?).into())
        }),
        (_, None) => Ok(RationalOutline::from(&context.read(operand)?.outline()?)),
    };
    let outlines = operands.iter().map(|operand| read(operand)).collect::<Outcome<Vec<_>>>()?;
    let region = context.timed(|| RationalRegion::overlay(operation, &outlines, fill))?;
    let picture = context.picture(|| region.to_region().unwrap_or_default().into());
    Ok(Answer { picture, ..Answer::new(crate::answer::Body::Wkt(Box::new(region))) })
}

#[cfg(not(feature = "rational"))]
fn without_rounding(_: Operation, _: &[String], _: Fill, _: &mut Context) -> Outcome<Answer> {
    Err(Failure("--rational needs a build with the cargo feature `rational`".to_owned()))
}
