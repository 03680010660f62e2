//! `loops`.

use std::io;

use exactgon::{Curve, Length, LoopFinder, Loops, PartKind, Point, Shape, Source, View};
use serde_json::{Value, json};

use super::trace::{Traced, step, steps};
use super::values::FillOption;
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;
use crate::report::Report;
use crate::tell::tell;

/// The region that loose segments enclose
///
/// Segments may come in any order and direction, cross and repeat. Faces that lie an odd number of
/// segments in from the outside are filled.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  exactgon loops part.dxf --gap 0.01")]
pub struct Command {
    /// Lines: a file, `-` or WKT text
    lines: String,
    /// First weld ends and edges that are at most TOL apart; unlike --gap, this moves vertices
    #[arg(long, value_name = "TOL", allow_hyphen_values = true)]
    snap: Option<Length>,
    #[command(flatten)]
    fill: FillOption,
    /// Print every bounded face as a polygon
    #[arg(long)]
    faces: bool,
    /// Print JSON that names the segments along each edge, and those that bound nothing
    #[arg(long)]
    trace: bool,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        let Self { lines, snap, fill, faces, trace } = self;
        let lines = context.read(&lines)?.planar(View::Boundaries, Shape::into_paths)?;
        context.takes_gap = true;
        let (gap, snap) = (
            context.optional_length("gap", context.options.gap)?,
            context.optional_length("snap", snap)?,
        );
        let finder = gap.into_iter().fold(LoopFinder::new().faces(faces), LoopFinder::gap);
        let finder = snap.into_iter().fold(finder.fill(fill.rule()), LoopFinder::snap);
        let loops = context.timed(|| finder.find_any(&lines))?;
        if !trace {
            tell_leftovers(&loops);
            if !loops.loose_ends().is_empty()
                && let Some(needed) = finder.closing_gap_any(&lines)?.filter(|&it| Some(it) > gap)
            {
                tell(format_args!("note: --gap {} would close them", rounded_up(needed)));
            }
        }
        if faces
            && context.options.writes_drawing()
            && loops.outline().kinds().contains(&PartKind::Hole)
        {
            tell(
                "note: a face that fills a hole has that hole's outline, so a drawing of outlines reads back without it; WKT and GeoJSON hold faces",
            );
        }
        let bridges = loops.bridges().iter().map(|&ends| (Curve::Line(ends), "bridge".to_owned()));
        let dangles = loops.dangles().map(|(edge, curve)| (curve, format!("dangle {edge}")));
        let (highlights, labels): (Vec<_>, Vec<_>) = bridges.chain(dangles).unzip();
        let ends = loops.loose_ends().iter().map(|&end| (end, "loose end".to_owned()));
        let marks = highlights.iter().map(|it| it.point_at(0.5)).zip(labels).chain(ends).collect();
        let answer = match (trace, faces) {
            (true, _) => report(loops, context),
            (_, true) => context.paths(loops.into_outline(), None)?,
            (_, false) => context.answer(loops.into_region()?)?,
        };
        Ok(Answer { marks, highlights, ..answer })
    }
}

fn report(loops: Loops<Shape, Curve>, context: &Context) -> Answer {
    let picture = context.picture(|| loops.outline().clone());
    let dangles: Value = loops.dangles().map(|dangle| dangle.0).collect();
    let polygons = Report::default().streamed("polygons", move |out| {
        let describe = |edge, at| loop_step(at, loops.sources(edge));
        match loops.outline() {
            Shape::Curved(outline) => steps(out, Traced::Curved(outline), describe),
            Shape::Straight(it) => {
                let outline = it.clone().into_outline().map_err(io::Error::other)?;
                steps(out, Traced::Straight(&outline), describe)
            }
        }
    });
    Answer { picture, ..Answer::report(polygons.with("dangles", dangles)) }
}

fn loop_step(at: Point, sources: impl ExactSizeIterator<Item = Source>) -> Value {
    let is_bridge = sources.len() == 0;
    let mut step = step(at, sources);
    if is_bridge {
        step["bridge"] = json!(true);
    }
    step
}

/// Tells what was added to the lines, and what of them bounds nothing.
fn tell_leftovers(loops: &Loops<Shape, Curve>) {
    let dangle = |(edge, curve): (usize, Curve)| {
        format!("edge {edge} from {}", stretch([curve.start(), curve.end()]))
    };
    tell_bridges(loops.bridges());
    note("dangles left out", loops.dangles().map(dangle));
    note("loose ends", loops.loose_ends().iter().map(Point::to_string));
}

pub fn tell_bridges(bridges: &[[Point; 2]]) {
    note("bridges built", bridges.iter().copied().map(stretch));
}

fn stretch([from, to]: [Point; 2]) -> String {
    format!("{from} to {to}")
}

/// The least number of two significant digits that is no less.
fn rounded_up(width: f64) -> f64 {
    let short = |value: f64| format!("{value:.1e}").parse::<f64>().unwrap_or(width);
    (0..12)
        .map(|hundredths| short(width * (1.0 + f64::from(hundredths) / 100.0)))
        .find(|&near| near >= width)
        .unwrap_or(width)
}

/// Tells how many there are of something, and where the first few are.
fn note(what: &str, places: impl ExactSizeIterator<Item = String>) {
    const SHOWN: usize = 5;
    let count = places.len();
    if count > 0 {
        let shown = places.take(SHOWN).collect::<Vec<_>>().join("; ");
        tell(format_args!(
            "note: {what}: {count}: {shown}{}",
            if count > SHOWN { "; …" } else { "" }
        ));
    }
}
