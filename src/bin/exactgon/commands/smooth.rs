//! `fit` and `corners`: the commands that make arcs.

use exactgon::{
    AnyRegion, Convexity, Corners, CurvedOutline, CurvedRegion, Fill, Length, PartKind, Shape, View,
};

use super::trace::traced;
use super::values::FillOption;
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::tell::{note, tell};

/// The share of the tolerance of `fit` that goes to reading splines, or to flattening the result.
const SPARE: f64 = 0.1;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Replace many short edges by few lines and arcs, and keep every part, hole and end of a line
    ///
    /// Nothing comes to cross. A ring within T of a circle is that circle. With a tiny T, just the
    /// spare vertices of lines and arcs go.
    #[command(after_help = "Example:
  exactgon fit 'LINESTRING (5 -9, 5 -4, 5 0, 4 3, 3 4, 0 5)' --tolerance 0.3 --arcs")]
    Fit {
        /// A region, or lines; either may have arcs
        a: String,
        /// How far the boundary may move
        #[arg(long, value_name = "T", allow_hyphen_values = true)]
        tolerance: Length,
        #[command(flatten)]
        fill: FillOption,
    },

    /// Put fillets, chamfers, dog-bones or T-bones in the corners between lines and arcs
    ///
    /// An edge that is used up exactly goes. A corner that has no room is refused, with its number.
    #[command(after_help = "Examples:
  exactgon corners 'POLYGON ((0 0, 40 0, 40 20, 0 20))' --fillet 5 --at 0,1 --arcs
  exactgon corners plate.dxf --dogbone 1.5mm -o milled.dxf")]
    Corners(CornerArguments),
}

#[derive(clap::Args)]
pub struct CornerArguments {
    /// A region; or lines, for fillets and chamfers
    a: String,
    #[command(flatten)]
    treatment: Treatment,
    /// Treat only the corners that turn this way; the convex corners of lines turn left
    #[arg(long, value_name = "KIND")]
    only: Option<Turn>,
    /// Treat only these corners; corner K is where edge K starts
    #[arg(long, value_name = "K[,K...]", value_delimiter = ',', allow_negative_numbers = true)]
    at: Vec<usize>,
    /// Print a report with the input edge or corner behind each edge of a region
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    fill: FillOption,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Treatment {
    /// An arc of radius R, tangent to both edges
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    fillet: Option<Length>,
    /// A line between the points that are L from the corner
    #[arg(long, value_name = "L", allow_hyphen_values = true)]
    chamfer: Option<Length>,
    /// Take a disc of radius R from each concave corner, with its centre on the bisector
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    dogbone: Option<Length>,
    /// The same, with its centre on the longer edge
    #[arg(long, value_name = "R", allow_hyphen_values = true)]
    tbone: Option<Length>,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Turn {
    Convex,
    Concave,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        // The chords of a spline would each have corners.
        context.read_splines_as_arcs(true);
        let answer = match self {
            Self::Fit { a, tolerance, fill } => fit(&a, tolerance, fill, context)?,
            Self::Corners(arguments) => arguments.run(context)?,
        };
        Ok(Answer { is_offset: true, ..answer })
    }
}

/// The operand's name and shape. The loose lines of a drawing are joined, as a joint is no end.
fn read(operand: &str, view: View, context: &mut Context) -> Outcome<(String, Shape)> {
    let input = context.read(operand)?;
    let (name, is_sketch) = (input.name.clone(), input.drawing.is_sketch());
    let join = |shape| if is_sketch && is_lines(&shape) { shape.into_chained() } else { Ok(shape) };
    Ok((name, input.planar(view, join)?))
}

fn is_lines(shape: &Shape) -> bool {
    !shape.kinds().is_empty() && shape.kinds().iter().all(|&kind| kind == PartKind::Line)
}

fn fit(a: &str, tolerance: Length, fill: FillOption, context: &mut Context) -> Outcome<Answer> {
    let is_proper = tolerance.number().is_normal() && tolerance.number() > 0.0;
    if is_proper {
        context.read_splines_within(tolerance.with_number(SPARE * tolerance.number()));
    }
    let (name, shape) = read(a, View::Closed, context)?;
    let whole = context.length("tolerance", tolerance)?;
    // Chords in place of new arcs must keep within the tolerance too.
    let is_flattened = !context.options.keeps_arcs();
    let spare = (is_proper && is_flattened && !shape.has_arcs()).then_some(SPARE * whole);
    let (rest, chords) = (whole - spare.unwrap_or(0.0), context.curve_tolerance().or(spare));
    let refuse = |error| Failure::within(&name, &error);

    let tell_flattened = |has_arcs: bool| {
        if has_arcs && is_flattened {
            tell("note: flattened the fitted arcs; `--arcs`, SVG and DXF keep them");
        }
    };
    if context.records[0].is_sketch
        && fill.rule() == Fill::Polygons
        && let Some(parts) = context.timed(|| side_by_side(&shape)).map_err(refuse)?
    {
        let fitted = context.timed(|| parts.fit(rest)).map_err(refuse)?;
        tell_flattened(fitted.has_arcs());
        return context.paths(fitted.into(), chords);
    }
    if shape.kinds().iter().all(|kind| matches!(kind, PartKind::Shell | PartKind::Hole)) {
        let fitted = context.timed(|| AnyRegion::fill(shape, fill.rule())?.fit(rest));
        let fitted = fitted.map_err(refuse)?.into_curved();
        tell_flattened(fitted.as_outline().has_arcs());
        return context.answer_with(vec![fitted.into()], |it| Shape::flatten_region(it, chords));
    }
    let fitted = context.timed(|| shape.into_fitted(rest, fill.rule())).map_err(refuse)?;
    tell_flattened(fitted.has_arcs());
    context.paths(fitted.into(), chords)
}

/// The lines, and what each polygon covers by itself, if a union would merge parts though none overlap.
fn side_by_side(shape: &Shape) -> exactgon::Result<Option<CurvedOutline>> {
    if shape.kinds().iter().filter(|&&kind| kind == PartKind::Shell).count() < 2 {
        return Ok(None);
    }
    let (drawn, mut parts) = (shape.clone().into_curved()?, CurvedOutline::new());
    for polygon in drawn.polygons() {
        let mut own = CurvedOutline::new();
        own.push_polygon(polygon.rings().map(|ring| ring.iter().copied()))?;
        parts.append(CurvedRegion::fill(&own, Fill::Polygons)?.as_outline());
    }
    let union = CurvedRegion::fill(&parts, Fill::NonZero)?;
    // The two rules differ where two parts overlap.
    if union.as_outline().polygons().count() >= parts.polygons().count()
        || union != CurvedRegion::fill(&parts, Fill::EvenOdd)?
    {
        return Ok(None);
    }
    let mut all = CurvedOutline::new();
    drawn.paths().try_for_each(|path| all.push_path(path.iter().copied()))?;
    all.append(&parts);
    Ok(Some(all))
}

impl CornerArguments {
    fn run(self, context: &mut Context) -> Outcome<Answer> {
        let (name, shape) = read(&self.a, View::Figure, context)?;
        let (corners, fill) = (self.corners(context)?, self.fill.rule());
        let refuse = |error| Failure::within(&name, &error);
        if is_lines(&shape) && !self.trace {
            let given = shape.clone().into_curved().map_err(refuse)?;
            let lines = context.timed(|| corners.apply_any(shape, fill)).map_err(refuse)?;
            if lines == given && given.paths().count() > 1 {
                note(&name, "treated no corner; `exactgon chain` joins lines whose ends meet");
            }
            return context.lines(lines.into(), None);
        }
        let trace = context.timed(|| corners.trace_any(shape, fill)).map_err(refuse)?;
        if self.trace { Ok(traced(trace, context)) } else { context.answer(trace.into()) }
    }

    fn corners(&self, context: &Context) -> Outcome<Corners> {
        let Treatment { fillet, chamfer, dogbone, tbone } = self.treatment;
        let mut corners = match (fillet, chamfer, dogbone, tbone) {
            (Some(radius), ..) => Corners::fillet(context.length("radius", radius)?),
            (_, Some(length), ..) => Corners::chamfer(context.length("chamfer", length)?),
            (_, _, Some(radius), _) => Corners::dogbone(context.length("radius", radius)?),
            (.., Some(radius)) => Corners::tbone(context.length("radius", radius)?),
            _ => unreachable!("the parser requires one of them"),
        };
        if let Some(turn) = self.only {
            corners = corners.only(match turn {
                Turn::Convex => Convexity::Convex,
                Turn::Concave => Convexity::Concave,
            });
        }
        Ok(if self.at.is_empty() { corners } else { corners.at(self.at.iter().copied()) })
    }
}
