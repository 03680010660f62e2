//! The tools that simplify, cut, join and move straight shapes, each against its laws.

use std::collections::{BTreeMap, BTreeSet};

use arbitrary::{Result, Unstructured};
use exactgon::{ErrorKind, Fill, Intersection, Lines, Point, Region, ShapeMaker, Transform};

use crate::oracle::cover::covers;
use crate::oracle::near::{is_clear, probes};
use crate::oracle::predicates::{close_pairs, double_area, meeting, side};
use crate::oracle::validity::{assert_noded, assert_region};
use crate::oracle::{Edge, clamped, line_edges, magnitude, ring_edges, sample};

/// Twice what splitting welds, and four fit bounds.
const MARGIN: f64 = 128.0 * f64::EPSILON;
/// A sum takes an overlay for each convex piece of its smaller operand.
const MOST_TOOL_EDGES: usize = 16;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let (mode, length) = (u.int_in_range(0..=8)?, maker.length(u)?);
    let (region, lines) = match mode {
        0 | 1 => (Region::default(), maker.lines(u)?),
        _ => (maker.region(u)?, maker.lines(u)?),
    };
    crate::show((mode, length, &region, &lines));
    match mode {
        0 => assert_lines_simplified(&lines, length),
        1 => assert_chained(&lines),
        2 => assert_simplified(&region, length),
        3 => assert_decomposed(&region),
        4 => assert_split(&region, &lines),
        5 => assert_pruned(&region, length),
        6 => assert_turned(&region, u.arbitrary()?),
        _ => {
            let tool = maker.region(u)?;
            crate::show(&tool);
            if tool.edges().count() <= MOST_TOOL_EDGES {
                assert_summed(&region, &tool, (mode == 8).then_some(&lines));
            }
        }
    }
    Ok(())
}

fn margin<'a>(edges: impl IntoIterator<Item = &'a Edge>) -> f64 {
    MARGIN * magnitude(edges.into_iter().flatten()).max(f64::MIN_POSITIVE)
}

fn holds(region: &Region, point: Point) -> bool {
    covers(region.as_outline(), Fill::NonZero, point)
}

/// The new edges are on old vertices, and pass near all of those.
fn assert_follows(new: &[Edge], old: &[Edge], tolerance: f64) {
    let given = BTreeSet::from_iter(old.as_flattened());
    assert!(new.as_flattened().iter().all(|vertex| given.contains(vertex)), "a vertex is new");
    for &[vertex, _] in sample(old, 32) {
        assert!(!is_clear(new, vertex, tolerance), "{vertex} is left behind");
    }
}

fn assert_lines_simplified(lines: &Lines, tolerance: f64) {
    let got = lines.simplify(tolerance).expect("the tolerance is in range");
    let ends = |line: &[Point]| [line[0], line[line.len() - 1]];
    assert!(got.iter().map(ends).eq(lines.iter().map(ends)), "an end has moved in {got}");
    let [new, old] = [&got, lines].map(line_edges);
    assert_follows(&new, &old, tolerance);
    let overlap = |edges: &[Edge]| {
        let mut meetings = close_pairs(edges).into_iter().map(|[a, b]| meeting(edges[a], edges[b]));
        meetings.any(|found| matches!(found, Intersection::Overlapping(..)))
    };
    assert_eq!(overlap(&new), overlap(&old), "{got} runs together elsewhere");
}

fn assert_chained(lines: &Lines) {
    let got = lines.chained();
    let [new, old] = [&got, lines].map(|lines| {
        let mut edges = Vec::from_iter(lines.edges().map(|[a, b]| [a.min(b), a.max(b)]));
        edges.sort_unstable();
        edges
    });
    assert_eq!(new, old);
    let mut ends = BTreeMap::<Point, Vec<usize>>::new();
    for (number, line) in got.iter().enumerate() {
        if line.iter().any(|&point| point != line[0]) {
            ends.entry(line[0]).or_default().push(number);
            ends.entry(line[line.len() - 1]).or_default().push(number);
        }
    }
    assert!(!ends.values().any(|own| matches!(own[..], [a, b] if a != b)), "{got} could be joined");
}

fn assert_simplified(region: &Region, tolerance: f64) {
    let got = region.simplify(tolerance).expect("the tolerance is in range");
    assert_region(&got);
    assert_eq!(got.polygons().len(), region.polygons().len());
    assert_eq!(got.rings().len(), region.rings().len());
    assert_follows(&ring_edges(got.as_outline()), &ring_edges(region.as_outline()), tolerance);

    let parts = Vec::from_iter(region.parts());
    let map = Region::simplify_all(&parts, tolerance).expect("the tolerance is in range");
    map.iter().for_each(assert_region);
    let edges = Vec::from_iter(map.iter().flat_map(Region::edges));
    assert_noded(&edges);
}

/// Each point that is clear of the `edges` is in one piece if it is in the region, and else in none.
fn assert_tiled(region: &Region, pieces: &[Region], edges: &[Edge], slack: f64) {
    sample(pieces, 32).for_each(assert_region);
    assert!(pieces.iter().all(|piece| piece.polygons().len() == 1));
    for &point in sample(&probes(edges, &[], slack), 32) {
        let count = pieces.iter().filter(|piece| holds(piece, point)).count();
        assert_eq!(count, usize::from(holds(region, point)), "at {point}");
    }
}

fn assert_decomposed(region: &Region) {
    let [convex, simple] =
        [region.convex_pieces(), region.simple_pieces()].map(|all| all.expect("it is small"));
    assert!(simple.len() <= region.rings().len());
    for piece in &convex {
        let edges = ring_edges(piece.as_outline());
        let mut corners = edges.iter().zip(edges.iter().cycle().skip(1));
        assert!(corners.all(|(&edge, next)| side(edge, next[1]).is_ge()), "{piece} is not convex");
    }
    for pieces in [convex, simple] {
        assert!(pieces.iter().all(|piece| piece.rings().len() == 1));
        let edges = Vec::from_iter(pieces.iter().flat_map(Region::edges));
        let excess = double_area(edges.iter().copied()) - double_area(region.edges());
        assert!(excess.sign().is_eq(), "the areas differ");
        assert_tiled(region, &pieces, &edges, 0.0);
    }
}

fn assert_split(region: &Region, lines: &Lines) {
    let pieces = region.split(lines).expect("no limit is near");
    let edges = [ring_edges(region.as_outline()), line_edges(lines)].concat();
    assert_tiled(region, &pieces, &edges, margin(&edges));
}

fn assert_pruned(region: &Region, length: f64) {
    assert_eq!(region.prune(0.0, 0.0).as_ref(), Ok(region));
    let given = BTreeSet::from_iter(region.edges());
    for (area, width) in [((length * length).min(f64::MAX), 0.0), (0.0, length)] {
        let got = match region.prune(area, width) {
            Ok(got) => got,
            Err(error) => return assert_eq!(error.kind(), ErrorKind::Overflow, "{error}"),
        };
        assert_region(&got);
        assert!(got.edges().all(|edge| given.contains(&edge)), "a ring has changed in {got}");
        for ring in got.rings() {
            let [min, max] = [ring.bounds().min(), ring.bounds().max()];
            let [across, up] = [max.x() - min.x(), max.y() - min.y()];
            let least = width - 0.01 * width - 2.0 * margin(&given);
            assert!(across.min(up) >= least, "a narrow ring stays in {got}");
            assert!(across * up >= area / 2.0, "a small ring stays in {got}");
        }
    }
}

fn assert_turned(region: &Region, degrees: u16) {
    let turn = Transform::rotation(degrees.into(), (0.0, 0.0)).expect("it is finite");
    let got = match region.transformed(&turn) {
        Ok(got) => got,
        Err(error) => return assert_eq!(error.kind(), ErrorKind::Overflow, "{error}"),
    };
    assert_region(&got);
    let (edges, (sin, cos)) =
        (ring_edges(region.as_outline()), f64::from(degrees % 360).to_radians().sin_cos());
    for point in probes(&edges, &[], margin(&edges)) {
        let image = [cos * point.x() - sin * point.y(), sin * point.x() + cos * point.y()];
        if let Ok(image) = Point::try_from(image) {
            assert_eq!(holds(&got, image), holds(region, point), "at {point}");
        }
    }
}

/// The sum of a tool with a region, or else with the `lines`, holds the sums of their inner points.
/// Where the tool fits into the region, it has its vertices there.
fn assert_summed(region: &Region, tool: &Region, lines: Option<&Lines>) {
    let own = ring_edges(tool.as_outline());
    let (sum, edges) = match lines {
        Some(lines) => (tool.swept_along(lines), line_edges(lines)),
        None => (region.minkowski_sum(tool), ring_edges(region.as_outline())),
    };
    let sum = match sum {
        Ok(sum) => sum,
        Err(error) => return assert_eq!(error.kind(), ErrorKind::Overflow, "{error}"),
    };
    assert_region(&sum);
    let slack = 4.0 * margin(own.iter().chain(&edges));
    let plus = |a: Point, b: Point| clamped([a.x() + b.x(), a.y() + b.y()]);
    let inner = Vec::from_iter(probes(&own, &[], slack).into_iter().filter(|&at| holds(tool, at)));
    for &from in sample(&inner, 6) {
        for &[to, _] in sample(&edges, 6) {
            assert!(holds(&sum, plus(from, to)), "{sum} lacks {from} + {to}");
        }
    }
    if lines.is_none()
        && let Ok(places) = region.eroded_by(tool)
    {
        assert_region(&places);
        let probes = probes(&ring_edges(places.as_outline()), &[], slack).into_iter();
        for place in probes.filter(|&place| holds(&places, place)).take(6) {
            for point in own.iter().map(|edge| plus(place, edge[0])) {
                let fits = !is_clear(&edges, point, slack) || holds(region, point);
                assert!(fits, "the tool sticks out at {point}");
            }
        }
    }
}
