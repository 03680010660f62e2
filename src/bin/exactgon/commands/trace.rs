//! The report of `--trace`.

use exactgon::{Point, Polygon, Source, Trace};
use serde_json::{Value, json};

use crate::answer::{Answer, xy};

/// The polygons as rings of steps. `describe` makes the step from a vertex, given the edge's number.
pub fn steps<'a>(
    polygons: impl Iterator<Item = Polygon<'a>>,
    mut describe: impl FnMut(usize, Point) -> Value,
) -> Value {
    let mut edges = 0..;
    let mut ring = |vertices: &[Point]| {
        vertices.iter().zip(&mut edges).map(|(&at, edge)| describe(edge, at)).collect::<Value>()
    };
    polygons
        .map(|polygon| polygon.rings().map(|one| ring(one.vertices())).collect::<Value>())
        .collect()
}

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

pub fn traced(trace: Trace) -> Answer {
    let polygons = steps(trace.region().polygons(), |edge, at| step(at, trace.sources(edge)));
    let mut answer = Answer::report(Value::from_iter([("polygons", polygons)]));
    answer.picture.push(exactgon::Region::from(trace).into());
    answer
}
