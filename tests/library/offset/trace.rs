//! The edges and corners that an offset names as its sources.

use exactgon::{Figure, Fill, Join, Offset, Outline, Point, Source, Trace};
use proptest::prelude::*;
use proptest::sample::select;

use super::{JOINS, distances, dot, edges_of, middle, moved, normal, regions};
use crate::support::{lattice_point, outlines, seeded, wkt};

fn distance_to(from: Point, [a, b]: [Point; 2]) -> f64 {
    let (offset, chord) = (moved(from.into(), -1.0, a.into()), moved(b.into(), -1.0, a.into()));
    let share = (dot(offset, chord) / dot(chord, chord).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    let [x, y] = moved(offset, -share, chord);
    x.hypot(y)
}

/// Each edge lies on the moved line of each edge that it names, and near each corner.
fn assert_sources_fit(trace: &Trace, given: &[[Point; 2]], distance: f64) {
    for (index, [start, end]) in edges_of(trace.region()).into_iter().enumerate() {
        assert_ne!(trace.sources(index).len(), 0, "edge {index} has no source");
        for source in trace.sources(index) {
            let (number, reversed) = match source {
                Source::Edge { operand: 0, edge, reversed } => (edge, Some(reversed)),
                Source::Corner { operand: 0, corner } => (corner, None),
                other => panic!("{other:?} is no source of an offset"),
            };
            let [a, b] = given[number];
            let reach = distance.abs() * 5_f64.sqrt() + 1e-9;
            let Some(reversed) = reversed else {
                assert!(distance_to(start, [a, a]) <= reach && distance_to(end, [a, a]) <= reach);
                continue;
            };
            let beside = |at: Point| {
                let across = dot(moved(at.into(), -1.0, a.into()), normal(a.into(), b.into()));
                (across - if reversed { -distance } else { distance }).abs() < 1e-9
            };
            let has_loose_end = !given.iter().any(|edge| edge[0] == b);
            let crosses_another = |&other: &[Point; 2]| {
                ![a, b].contains(&other[0])
                    && ![a, b].contains(&other[1])
                    && exactgon::intersect_segments([a, b], other) != exactgon::Intersection::Apart
            };
            let may_name_corner = has_loose_end || given.iter().any(crosses_another);
            assert!(distance_to(middle([start, end]), [a, b]) <= reach);
            assert!(may_name_corner || (beside(start) && beside(end)), "{index}: {source:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_trace_has_the_plain_rings_and_fitting_sources(
        outline in prop_oneof![regions().prop_map(Outline::from), outlines(lattice_point(12))],
        distance in prop_oneof![distances(), Just(0.0)],
        join in select(&JOINS[..]),
    ) {
        let mut offset = Offset::new(distance).join(join);
        let trace = offset.trace(&outline).unwrap();
        prop_assert_eq!(trace.region(), &offset.apply(&outline).unwrap());
        let given: Vec<_> = outline.rings().flat_map(|ring| ring.edges()).collect();
        assert_sources_fit(&trace, &given, distance);
    }
}

fn sources(trace: &Trace) -> Vec<String> {
    let name = |source| match source {
        Source::Edge { edge, reversed: false, .. } => format!("e{edge}"),
        Source::Edge { edge, .. } => format!("-e{edge}"),
        Source::Corner { corner, .. } => format!("c{corner}"),
        other => panic!("{other:?}"),
    };
    let names = |edge| trace.sources(edge).map(name).collect::<Vec<_>>().join("+");
    (0..edges_of(trace.region()).len()).map(names).collect()
}

#[test]
fn sources_keep_the_callers_numbers() {
    // Clockwise, not from its least vertex, and with an edge of no length.
    let square: Outline = wkt("POLYGON ((4 4, 4 0, 0 0, 0 0, 0 4))");
    let bevelled = Offset::new(1.0).join(Join::Bevel).trace(&square).unwrap();
    assert_eq!(sources(&bevelled), ["c2+c3", "-e1", "c1", "-e0", "c0", "-e4", "c4", "-e3"]);
    assert_eq!(sources(&Offset::new(-1.0).trace(&square).unwrap()), ["-e1", "-e0", "-e4", "-e3"]);
}

#[test]
fn a_corner_made_by_repair_names_the_edges_that_cross() {
    let pair: Outline = wkt("MULTIPOLYGON (((0 0, 6 0, 6 6, 0 6)), ((3 3, 9 3, 9 9, 3 9)))");
    let trace = Offset::new(-1.0).join(Join::Bevel).trace(&pair).unwrap();
    assert_eq!(sources(&trace), ["e0", "e1", "e1+e4", "e4", "e5", "e6", "e7", "e2+e7", "e2", "e3"]);
}

#[test]
fn lines_and_polygons_are_numbered_together() {
    let text = "LINESTRING (20 0, 30 0) POLYGON ((0 0, 4 0, 4 4, 0 4))";
    let figure = Figure::new(wkt(text), Fill::Polygons).unwrap();
    let trace = Offset::per_edge([1.0, 0.0, 2.0, 0.0, 0.0]).trace(figure).unwrap();
    let wanted = "MULTIPOLYGON (((0 0, 6 0, 6 4, 0 4)), ((20 -1, 30 -1, 30 1, 20 1)))";
    assert!(trace.region().equals(&wkt(wanted)));
    let sources = sources(&trace);
    assert_eq!(sources[sources.len() - 4..], ["e0", "e0", "-e0", "c0"]);
    assert_eq!(sources[0], "e1");
}
