//! `loops`.

use std::rc::Rc;

use exactgon::{LoopFinder, Loops, Point};
use serde_json::{Value, json};

use super::FillOption;
use super::trace::{step, steps};
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;
use crate::report::Report;
use crate::tell;

#[derive(clap::Subcommand)]
pub enum Command {
    /// The region that loose segments enclose
    ///
    /// Segments may come in any order and direction, cross and repeat. Faces that lie an odd number of
    /// segments in from the outside are filled.
    #[command(after_help = "Example:\n  exactgon loops part.dxf --gap 0.01")]
    Loops {
        /// Lines: a file, `-` or WKT text
        lines: String,
        /// Bridge loose ends to each other, or else to a segment, if at most G away
        #[arg(long, value_name = "G", allow_hyphen_values = true)]
        gap: Option<f64>,
        /// First weld ends and edges that are at most TOL apart; unlike --gap, this moves vertices
        #[arg(long, value_name = "TOL", allow_hyphen_values = true)]
        snap: Option<f64>,
        #[command(flatten)]
        fill: FillOption,
        /// Print every bounded face as a polygon
        #[arg(long)]
        faces: bool,
        /// Print JSON that names the segments along each edge, and those that bound nothing
        #[arg(long)]
        trace: bool,
    },
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        let Self::Loops { lines, gap, snap, fill, faces, trace } = self;
        let lines = context.read(&lines)?.lines()?;
        let finder = gap.into_iter().fold(LoopFinder::new().faces(faces), LoopFinder::gap);
        let finder = snap.into_iter().fold(finder.fill(fill.rule()), LoopFinder::snap);
        let loops = Rc::new(context.timed(|| finder.find(&lines))?);
        let mut answer = Answer::geometry(loops.outline().clone());
        if trace {
            answer = Answer::report(report(loops.clone()));
            answer.picture.push(loops.outline().clone().into());
        } else {
            let stretch = |[from, to]: [Point; 2]| format!("{from} to {to}");
            note("bridges built", loops.bridges().iter().copied().map(stretch));
            note(
                "dangles left out",
                loops.dangles().map(|(edge, ends)| format!("edge {edge} from {}", stretch(ends))),
            );
            note("loose ends", loops.loose_ends().iter().map(Point::to_string));
            if !loops.loose_ends().is_empty()
                && let Some(needed) =
                    finder.closing_gap(&lines)?.filter(|&needed| Some(needed) > gap)
            {
                tell(format_args!("note: --gap {} would close them", rounded_up(needed)));
            }
        }
        let bridges = loops.bridges().iter().map(|&ends| (ends, "bridge".to_owned()));
        let dangles = loops.dangles().map(|(edge, ends)| (ends, format!("dangle {edge}")));
        for (ends @ [a, b], label) in bridges.chain(dangles) {
            answer.marks.push((Point::new(a.x().midpoint(b.x()), a.y().midpoint(b.y()))?, label));
            answer.highlights.push(ends);
        }
        answer.marks.extend(loops.loose_ends().iter().map(|&end| (end, "loose end".to_owned())));
        Ok(answer)
    }
}

fn report(loops: Rc<Loops>) -> Report {
    let dangles: Value = loops.dangles().map(|(edge, _)| edge).collect();
    let polygons = Report::default().streamed("polygons", move |out| {
        steps(out, loops.outline().polygons(), |edge, at| {
            let mut step = step(at, loops.sources(edge));
            if loops.sources(edge).len() == 0 {
                step["bridge"] = json!(true);
            }
            step
        })
    });
    polygons.with("dangles", dangles)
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
