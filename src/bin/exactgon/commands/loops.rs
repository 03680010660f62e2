//! `loops`.

use exactgon::{Curve, CurvedLoops, Geometry, LoopFinder, Loops, Point, Source, View};
use serde_json::{Value, json};

use super::trace::{curved_steps, step, steps};
use super::values::FillOption;
use crate::answer::Answer;
use crate::context::Context;
use crate::failure::Outcome;
use crate::input::Planar;
use crate::report::Report;
use crate::tell::tell;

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
        let lines = context.read(&lines)?.planar(View::Boundaries, Geometry::into_lines)?;
        let finder = gap.into_iter().fold(LoopFinder::new().faces(faces), LoopFinder::gap);
        let finder = snap.into_iter().fold(finder.fill(fill.rule()), LoopFinder::snap);
        let (mut answer, left) = match &lines {
            Planar::Straight(lines) => straight(context.timed(|| finder.find(lines))?, trace),
            Planar::Curved(curves) => {
                curved(context.timed(|| finder.find_curved(curves))?, (faces, trace), context)?
            }
        };
        if !trace {
            left.tell();
            let needed = match &lines {
                _ if left.loose_ends.is_empty() => None,
                Planar::Straight(lines) => finder.closing_gap(lines)?,
                Planar::Curved(curves) => finder.closing_gap_curved(curves)?,
            };
            if let Some(needed) = needed.filter(|&needed| Some(needed) > gap) {
                tell(format_args!("note: --gap {} would close them", rounded_up(needed)));
            }
        }
        left.mark(&mut answer);
        Ok(answer)
    }
}

fn straight(loops: Loops, trace: bool) -> (Answer, Leftovers) {
    let dangles = loops.dangles().map(|(edge, ends)| (edge, Curve::Line(ends))).collect();
    let left = Leftovers {
        bridges: loops.bridges().to_vec(),
        dangles,
        loose_ends: loops.loose_ends().to_vec(),
    };
    if !trace {
        return (Answer::geometry(loops.outline().clone()), left);
    }
    let picture = vec![loops.outline().clone().into()];
    let polygons = Report::default().streamed("polygons", move |out| {
        steps(out, loops.outline().polygons(), |edge, at| loop_step(at, loops.sources(edge)))
    });
    (Answer { picture, ..left.report(polygons) }, left)
}

fn curved(
    loops: CurvedLoops,
    (faces, trace): (bool, bool),
    context: &mut Context,
) -> Outcome<(Answer, Leftovers)> {
    let (bridges, loose_ends) = (loops.bridges().to_vec(), loops.loose_ends().to_vec());
    let left = Leftovers { bridges, dangles: loops.dangles().collect(), loose_ends };
    let outline = loops.outline().clone();
    let answer = if trace {
        let polygons = Report::default().streamed("polygons", move |out| {
            curved_steps(out, loops.outline(), |edge, at| loop_step(at, loops.sources(edge)))
        });
        Answer { curves: vec![outline], ..left.report(polygons) }
    } else if !faces {
        context.curved(loops.into_region()?)?
    } else {
        context.paths(outline, None)?
    };
    Ok((answer, left))
}

fn loop_step(at: Point, sources: impl ExactSizeIterator<Item = Source>) -> Value {
    let is_bridge = sources.len() == 0;
    let mut step = step(at, sources);
    if is_bridge {
        step["bridge"] = json!(true);
    }
    step
}

/// What was added to the lines, and what of them bounds nothing.
struct Leftovers {
    bridges: Vec<[Point; 2]>,
    dangles: Vec<(usize, Curve)>,
    loose_ends: Vec<Point>,
}

impl Leftovers {
    fn report(&self, polygons: Report) -> Answer {
        let dangles: Value = self.dangles.iter().map(|dangle| dangle.0).collect();
        Answer::report(polygons.with("dangles", dangles))
    }

    fn tell(&self) {
        let stretch = |[from, to]: [Point; 2]| format!("{from} to {to}");
        let dangle = |(edge, curve): &(usize, Curve)| {
            format!("edge {edge} from {}", stretch([curve.start(), curve.end()]))
        };
        note("bridges built", self.bridges.iter().copied().map(stretch));
        note("dangles left out", self.dangles.iter().map(dangle));
        note("loose ends", self.loose_ends.iter().map(Point::to_string));
    }

    fn mark(&self, answer: &mut Answer) {
        let bridges = self.bridges.iter().map(|&ends| (Curve::Line(ends), "bridge".to_owned()));
        let dangles = self.dangles.iter().map(|&(edge, curve)| (curve, format!("dangle {edge}")));
        for (curve, label) in bridges.chain(dangles) {
            answer.marks.push((curve.point_at(0.5), label));
            answer.highlights.push(curve);
        }
        answer.marks.extend(self.loose_ends.iter().map(|&end| (end, "loose end".to_owned())));
    }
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
