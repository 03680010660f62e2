//! The promises of a boolean, checked by brute force from its input and its result.

use std::collections::BTreeSet;

use exactgon::{
    Fill, Intersection, Lines, Operand, Operation, Orientation, Outline, Overlay, Point, Region,
    Ring, Source, Trace, intersect_segments, orient2d,
};

use crate::support::point;

pub type Edge = [Point; 2];

pub fn edges(outline: &Outline) -> Vec<Edge> {
    outline.rings().flat_map(Ring::edges).collect()
}

pub fn operands(filled: &[(Outline, Fill)]) -> impl Iterator<Item = Operand<'_>> {
    filled.iter().map(|(outline, fill)| Operand::new(outline, *fill))
}

/// The result of a plain boolean, which has kept every promise.
pub fn checked(operation: Operation, filled: &[(Outline, Fill)]) -> Region {
    let region = checked_within(Overlay::new(), 0.0, operation, filled);
    let mut lines = Lines::new();
    for (outline, _) in filled {
        Lines::from(outline.clone()).iter().for_each(|line| lines.push(line).unwrap());
    }
    let crossings = lines.crossings().unwrap();
    let allowed: BTreeSet<_> = lines.iter().flatten().chain(&crossings).collect();
    for vertex in region.rings().flat_map(Ring::vertices) {
        assert!(allowed.contains(vertex), "{vertex} is neither a vertex nor a crossing");
    }
    region
}

/// The result of a boolean whose settings may move the boundary by `slack`.
pub fn checked_within(
    mut overlay: Overlay,
    slack: f64,
    operation: Operation,
    filled: &[(Outline, Fill)],
) -> Region {
    let region = overlay.apply(operation, operands(filled)).unwrap();
    assert_eq!(Region::new(region.as_outline()).as_ref(), Ok(&region), "not in canonical form");
    let trace = overlay.trace(operation, operands(filled)).unwrap();
    assert_eq!(trace.region(), &region, "tracing changes the result");

    let input: Vec<_> = filled.iter().map(|(outline, _)| edges(outline)).collect();
    assert_runs_along_sources(&trace, &input, slack);
    let wrong = misplaced_probe(&region, slack, operation, filled);
    assert_eq!(wrong, None, "it is on the wrong side of {region}");
    region
}

/// A point that the region gets wrong, and that is too far from the input for rounding to excuse it.
fn misplaced_probe(
    region: &Region,
    slack: f64,
    operation: Operation,
    filled: &[(Outline, Fill)],
) -> Option<Point> {
    let input: Vec<_> = filled.iter().flat_map(|(outline, _)| outline.edges()).collect();
    let output = edges(region.as_outline());
    probes(&input).chain(probes(&output)).find(|&probe| {
        let votes = filled.iter().map(|(outline, fill)| covers(outline, *fill, probe));
        combine(operation, votes) != covers(region.as_outline(), Fill::Positive, probe)
            && !input.iter().any(|&edge| is_near(probe, edge, slack))
    })
}

#[test]
fn a_lost_square_is_noticed_on_every_awkward_set() {
    for values in crate::awkward::axes() {
        let (low, high) = (values[0], values[values.len() - 1]);
        let square = Outline::from_points([(low, low), (high, low), (high, high), (low, high)]);
        let filled = [(square.unwrap(), Fill::Polygons)];
        let wrong = misplaced_probe(&Region::default(), 0.0, Operation::Union, &filled);
        assert!(wrong.is_some(), "{values:?}");
    }
}

fn assert_runs_along_sources(trace: &Trace, input: &[Vec<Edge>], slack: f64) {
    for (number, ends) in edges(trace.region().as_outline()).into_iter().enumerate() {
        assert_ne!(trace.sources(number).len(), 0, "{ends:?} has no source");
        for source in trace.sources(number) {
            let Source::Edge { operand, edge, .. } = source else { panic!("{source:?}") };
            let is_along = ends.iter().all(|&end| is_near(end, input[operand][edge], slack));
            assert!(is_along, "{ends:?} is far from {source:?}");
        }
    }
}

/// No two edges cross, and none ends inside another.
pub fn assert_noded(edges: &[Edge]) {
    for (index, &one) in edges.iter().enumerate() {
        for &other in &edges[..index] {
            let is_shared = |end| one.contains(&end) && other.contains(&end);
            let is_noded = match intersect_segments(one, other) {
                Intersection::Apart => true,
                Intersection::Touching(at) => is_shared(at),
                Intersection::Overlapping(from, to) => is_shared(from) && is_shared(to),
                Intersection::Crossing(_) => false,
            };
            assert!(is_noded, "{one:?} meets {other:?}");
        }
    }
}

/// Points on both sides of some of the edges, close by and further off.
fn probes(edges: &[Edge]) -> impl Iterator<Item = Point> {
    const MOST_EDGES: usize = 24;
    edges.iter().step_by(edges.len() / MOST_EDGES + 1).flat_map(|[a, b]| {
        let (dx, dy) = (b.x() / 2.0 - a.x() / 2.0, b.y() / 2.0 - a.y() / 2.0);
        let (x, y) = (a.x() + 0.74 * dx, a.y() + 0.74 * dy);
        let beside = move |aside: f64| Point::new(x - aside * dy, y + aside * dx).ok();
        [-0.43, -1e-7, 1e-7, 0.43].into_iter().filter_map(beside)
    })
}

/// Whether the edge comes within `slack` and 8 of its own ulps of the point, along each axis.
pub fn is_near(at: Point, [a, b]: Edge, slack: f64) -> bool {
    let size = [a.x(), a.y(), b.x(), b.y()].into_iter().map(f64::abs).fold(5e-324, f64::max);
    let reach = slack + 8.0 * (size - size.next_down());
    let span = |middle: f64| [(middle - reach).max(f64::MIN), (middle + reach).min(f64::MAX)];
    let meets = |[low, high]: [f64; 2], a: f64, b: f64| low <= a.max(b) && a.min(b) <= high;
    let (xs, ys) = (span(at.x()), span(at.y()));
    meets(xs, a.x(), b.x()) && meets(ys, a.y(), b.y()) && {
        let sides = xs.map(|x| ys.map(|y| orient2d(a, b, point(x, y)) as i8));
        sides.as_flattened().iter().sum::<i8>().abs() < 4
    }
}

/// Whether the outline covers a point that is not on it.
pub fn covers(outline: &Outline, fill: Fill, probe: Point) -> bool {
    let crossed = |[a, b]: Edge| match (a.y() <= probe.y(), b.y() <= probe.y()) {
        (true, false) => i32::from(orient2d(a, b, probe) == Orientation::CounterClockwise),
        (false, true) => -i32::from(orient2d(a, b, probe) == Orientation::Clockwise),
        _ => 0,
    };
    let mut windings =
        outline.polygons().map(|one| one.rings().flat_map(Ring::edges).map(crossed).sum::<i32>());
    match fill {
        Fill::Polygons => windings.any(|winding| winding % 2 != 0),
        Fill::EvenOdd => windings.sum::<i32>() % 2 != 0,
        Fill::NonZero => windings.sum::<i32>() != 0,
        Fill::Positive => windings.sum::<i32>() > 0,
        Fill::Negative => windings.sum::<i32>() < 0,
        other => panic!("no rule for {other:?}"),
    }
}

/// Whether the result has a point, given which operands do.
pub fn combine(operation: Operation, votes: impl Iterator<Item = bool>) -> bool {
    let step = |so_far: bool, next: bool| match operation {
        Operation::Union => so_far || next,
        Operation::Intersection => so_far && next,
        Operation::Difference => so_far && !next,
        Operation::Xor => so_far != next,
        other => panic!("no rule for {other:?}"),
    };
    votes.reduce(step).unwrap_or(false)
}
