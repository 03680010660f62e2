//! The report of `--trace`.

use std::io;

use exactgon::{AnyRegion, Curve, CurvedOutline, Outline, Point, Source, Trace};
use serde_json::{Value, json};

use crate::answer::{Answer, xy};
use crate::context::Context;
use crate::output::Sink;
use crate::report::{Report, list, values};

/// One vertex, with the sources of the edge that leaves it.
pub fn step(at: Point, sources: impl Iterator<Item = Source>) -> Value {
    let sources = sources.map(|source| match source {
        Source::Edge { operand, edge, reversed } => {
            json!({ "operand": operand, "edge": edge, "reversed": reversed })
        }
        Source::Corner { operand, corner } => json!({ "operand": operand, "corner": corner }),
        other => json!(format!("{other:?}")),
    });
    json!({ "at": xy(at), "sources": sources.collect::<Value>() })
}

/// Polygons of either kind, which a report reads without a copy.
pub enum Traced<'a> {
    Straight(&'a Outline),
    Curved(&'a CurvedOutline),
}

/// Writes the polygons as rings of steps. `describe` makes the step from a vertex, given the edge's number.
/// The step along an arc also has its centre, radius and sweep in radians.
pub fn steps(
    out: &mut Sink<'_>,
    polygons: Traced<'_>,
    describe: impl Fn(usize, Point) -> Value,
) -> io::Result<()> {
    let step = |(curve, edge): (&Curve, usize)| {
        let mut step = describe(edge, curve.start());
        if let Some(arc) = curve.as_arc() {
            step["centre"] = json!(xy(arc.centre()));
            (step["radius"], step["sweep"]) = (json!(arc.radius()), json!(arc.sweep()));
        }
        step
    };
    let mut edges = 0..;
    match polygons {
        Traced::Curved(outline) => list(out, outline.polygons(), |out, polygon| {
            list(out, polygon.rings(), |out, ring| {
                values(out, ring.iter().zip(&mut edges).map(step))
            })
        }),
        Traced::Straight(outline) => list(out, outline.polygons(), |out, polygon| {
            list(out, polygon.rings(), |out, ring| {
                let starts = ring.edges().map(|[start, _]| start);
                values(out, starts.zip(&mut edges).map(|(at, edge)| describe(edge, at)))
            })
        }),
    }
}

pub fn traced(trace: Trace<AnyRegion>, context: &Context) -> Answer {
    let picture = context.picture(|| trace.region().clone().into());
    let report = Report::default().streamed("polygons", move |out| {
        let describe = |edge, at| step(at, trace.sources(edge));
        match trace.region() {
            AnyRegion::Curved(region) => steps(out, Traced::Curved(region.as_outline()), describe),
            AnyRegion::Straight(region) => {
                steps(out, Traced::Straight(region.as_outline()), describe)
            }
        }
    });
    Answer { picture, ..Answer::report(report) }
}
