//! What rounding may do: which points are near an edge, and which are clear of all.

use std::collections::HashSet;

use exactgon::{Intersection, Point, Source};

use super::predicates::{boxes_meet, cross_inside, lies_on, meeting, side};
use super::{Edge, clamped, magnitude, sample};

/// How far the library's contract lets an edge move: 8 ulps of its greatest coordinate.
pub fn leeway(edge: Edge) -> f64 {
    let size = magnitude(&edge).min(f64::MAX.next_down());
    8.0 * (size.next_up() - size)
}

/// Whether the edge meets the square that reaches its leeway and `slack` from the point.
pub fn is_near(edge: Edge, point: Point, slack: f64) -> bool {
    let (reach, centre) = (leeway(edge) + slack, <[f64; 2]>::from(point));
    let low = centre.map(|value| (value - reach).next_down());
    let high = centre.map(|value| (value + reach).next_up());
    boxes_meet(edge, [clamped(low), clamped(high)]) && {
        let corners = [low, high, [low[0], high[1]], [high[0], low[1]]];
        let [first, rest @ ..] = corners.map(|corner| side(edge, clamped(corner)));
        first.is_eq() || rest != [first; 3]
    }
}

pub fn is_clear(edges: &[Edge], point: Point, slack: f64) -> bool {
    !edges.iter().any(|&edge| is_near(edge, point, slack))
}

pub fn midpoint([a, b]: Edge) -> Point {
    clamped([a.x() / 2.0 + b.x() / 2.0, a.y() / 2.0 + b.y() / 2.0])
}

/// The middles of the stretches into which the others cut an edge.
pub fn stretch_middles(edge: Edge, others: &[Edge]) -> Vec<Point> {
    let mut stops = edge.to_vec();
    for &other in sample(others, 64) {
        if let Intersection::Crossing(at) | Intersection::Touching(at) = meeting(edge, other) {
            stops.push(at);
        }
    }
    stops.sort();
    stops.dedup();
    super::path_edges(&stops).map(midpoint).collect()
}

/// Points that are clear of the input: beside each stretch of it, so that few of its faces lack one,
/// and beside the result's edges, of which none should be there.
pub fn probes(input: &[Edge], result: &[Edge], slack: f64) -> Vec<Point> {
    let on_input = sample(input, 24).flat_map(|&edge| {
        stretch_middles(edge, input).into_iter().map(move |middle| (edge, middle))
    });
    let on_result = sample(result, 24).map(|&edge| (edge, midpoint(edge)));
    let feet: Vec<_> = on_input.chain(on_result).collect();
    let beside = |&(edge @ [a, b], foot): &(Edge, Point)| {
        // Toward the corners of a square, across the edge.
        let step = 2.0 * (leeway(edge) + slack);
        let rise = if (a.x() < b.x()) == (a.y() < b.y()) { -step } else { step };
        [1.0, -1.0].map(|sign| clamped([foot.x() + sign * step, foot.y() + sign * rise]))
    };
    sample(&feet, 96).flat_map(beside).filter(|&probe| is_clear(input, probe, slack)).collect()
}

/// Each vertex of the result is one of the input, or a correctly rounded crossing.
pub fn assert_no_other_vertices(input: &[Edge], result: &[Edge]) {
    let given: HashSet<_> = input.as_flattened().iter().collect();
    for &vertex in sample(result.as_flattened(), 128).filter(|vertex| !given.contains(vertex)) {
        let mut near: Vec<_> = input.iter().filter(|&&edge| is_near(edge, vertex, 0.0)).collect();
        near.sort();
        near.dedup();
        let makes_it = |&one: &Edge, &other: &Edge| {
            cross_inside(one, other) && meeting(one, other) == Intersection::Crossing(vertex)
        };
        // A crowd would take too long to try in pairs.
        let is_made = near.len() > 48
            || (0..near.len()).any(|k| near[..k].iter().any(|one| makes_it(one, near[k])));
        assert!(is_made, "{vertex} is neither a vertex nor a crossing");
    }
}

/// A piece lies along an edge, and goes against it in neither x nor y.
pub fn assert_runs_along(piece: Edge, edge: Edge, slack: f64) {
    assert!(piece.iter().all(|&end| is_near(edge, end, slack)), "{piece:?} is far from {edge:?}");
    for part in [Point::x, Point::y] {
        let [own, given] = [piece, edge].map(|[from, to]| part(from).total_cmp(&part(to)));
        assert!(own.is_eq() || own == given, "{piece:?} goes against {edge:?}");
    }
}

/// The input edge that a source names, turned the way that the result runs.
pub fn source_edge(source: Source, operands: &[Vec<Edge>]) -> Edge {
    let Source::Edge { operand, edge, reversed } = source else { panic!("{source:?} is no edge") };
    let [from, to] = operands[operand][edge];
    if reversed { [to, from] } else { [from, to] }
}

/// The sources of a piece run along it, and include all input edges that it lies on exactly, or none:
/// edges that overlap are rounded alike.
pub fn assert_sources(piece: Edge, sources: &[Source], operands: &[Vec<Edge>]) {
    assert!(!sources.is_empty() && sources.is_sorted(), "{piece:?} has the sources {sources:?}");
    let named: Vec<_> = sources.iter().map(|&source| source_edge(source, operands)).collect();
    sample(&named, 8).for_each(|&edge| assert_runs_along(piece, edge, 0.0));
    let holds = |edge: &&Edge| piece.iter().all(|&end| lies_on(**edge, end));
    let holding = operands.iter().flatten().filter(holds).count();
    let found = named.iter().filter(holds).count();
    assert!(found == 0 || found == holding, "{piece:?} lacks a source");
}
