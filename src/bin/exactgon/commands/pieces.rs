//! `split`, `decompose`, `prune` and `chain`: shapes taken apart, cleaned and joined.

use exactgon::{CurvedOutline, CurvedRegion, Geometry, Lines, Outline, Region, Ring, View};

use super::values::FillOption;
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::{Planar, require_polygons};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Cut a region along lines, into pieces that share their borders
    ///
    /// A line that does not cut through cuts nothing.
    #[command(after_help = "Example:\n  exactgon split plate.wkt 'LINESTRING (5 -1, 5 99)'")]
    Split {
        /// The region
        a: String,
        /// The lines; rings count as closed lines
        lines: String,
        #[command(flatten)]
        fill: FillOption,
    },
    /// Cut a region into few convex pieces, or few pieces without holes, on its own vertices
    #[command(after_help = "Example:\n  exactgon decompose plate.wkt --into simple")]
    Decompose {
        /// The region
        a: String,
        /// What each piece must be
        #[arg(long, default_value = "convex")]
        into: Piece,
        #[command(flatten)]
        fill: FillOption,
    },
    /// Drop the parts and holes that are too small or too thin, and leave the rest untouched
    #[command(after_help = "Example:\n  exactgon prune plate.wkt --area 0.5 --width 0.1")]
    #[command(group = clap::ArgGroup::new("limit").required(true).multiple(true))]
    Prune {
        /// The region
        a: String,
        /// Drop those with less area than S
        #[arg(long, value_name = "S", group = "limit", allow_hyphen_values = true)]
        area: Option<f64>,
        /// Drop those that hold no disc of diameter W
        #[arg(long, value_name = "W", group = "limit", allow_hyphen_values = true)]
        width: Option<f64>,
        #[command(flatten)]
        fill: FillOption,
    },
    /// Join lines wherever exactly two ends meet
    #[command(after_help = "Example:\n  exactgon chain 'MULTILINESTRING ((0 0, 9 0), (9 9, 9 0))'")]
    Chain {
        /// The lines; rings count as closed lines
        lines: String,
    },
}

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Piece {
    /// Convex, for physics and nesting
    Convex,
    /// Without holes, for Gerber and GDS
    Simple,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        match self {
            Self::Split { a, lines, fill } => {
                let region = planar_region(context, &a, fill)?;
                let lines = context.read(&lines)?.planar(View::Paths, Geometry::into_lines)?;
                split(region, lines, context)
            }
            Self::Decompose { a, into, fill } => {
                let region = region(context, &a, fill)?;
                side_by_side(&context.timed(|| match into {
                    Piece::Convex => region.convex_pieces(),
                    Piece::Simple => region.simple_pieces(),
                })?)
            }
            Self::Prune { a, area, width, fill } => {
                let [area, width] = [area, width].map(Option::unwrap_or_default);
                match planar_region(context, &a, fill)? {
                    Planar::Straight(region) => {
                        Ok(Answer::geometry(context.timed(|| region.prune(area, width))?))
                    }
                    Planar::Curved(region) => {
                        let pruned = context.timed(|| region.prune(area, width))?;
                        context.curved(pruned)
                    }
                }
            }
            Self::Chain { lines } => match context
                .read(&lines)?
                .planar(View::Paths, Geometry::into_lines)?
            {
                Planar::Straight(lines) => Ok(Answer::geometry(context.timed(|| lines.chained()))),
                Planar::Curved(curves) => {
                    let chained = context.timed(|| curves.chained());
                    context.paths(chained, None)
                }
            },
        }
    }
}

fn split(
    region: Planar<Region, CurvedRegion>,
    lines: Planar<Lines>,
    context: &mut Context,
) -> Outcome<Answer> {
    if let (Planar::Straight(region), Planar::Straight(lines)) = (&region, &lines) {
        return side_by_side(&context.timed(|| region.split(lines))?);
    }
    let (region, lines) = (region.into_curved(), lines.into_curved());
    let mut all = CurvedOutline::new();
    context.timed(|| region.split(&lines))?.iter().for_each(|piece| all.append(piece.as_outline()));
    context.paths(all, None)
}

fn planar_region(
    context: &mut Context,
    operand: &str,
    fill: FillOption,
) -> Outcome<Planar<Region, CurvedRegion>> {
    let input = context.read(operand)?;
    let name = input.name.clone();
    Ok(match input.planar(View::Region, Geometry::into_outline)? {
        Planar::Straight(outline) => {
            Planar::Straight(context.timed(|| Region::new_or_fill(&outline, fill.rule()))?)
        }
        Planar::Curved(outline) => {
            require_polygons(&name, &outline)?;
            Planar::Curved(context.timed(|| CurvedRegion::fill(&outline, fill.rule()))?)
        }
    })
}

fn region(context: &mut Context, operand: &str, fill: FillOption) -> Outcome<Region> {
    let outline = context.read(operand)?.outline()?;
    Ok(context.timed(|| Region::new_or_fill(&outline, fill.rule()))?)
}

/// The pieces as the polygons of one geometry.
fn side_by_side(pieces: &[Region]) -> Outcome<Answer> {
    let mut all = Outline::new();
    for polygon in pieces.iter().flat_map(Region::polygons) {
        all.push_polygon(polygon.rings().map(Ring::vertices))?;
    }
    Ok(Answer::geometry(all))
}
