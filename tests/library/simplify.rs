//! Simplification keeps the topology and the tolerance, and removes as much as Douglas–Peucker.

use exactgon::{
    ErrorKind, Fill, Intersection, Lines, Location, LoopFinder, Outline, Point, Region, Ring,
    intersect_segments,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::offset::{assert_valid, regions, rough_ring};
use crate::support::{distance, lattice_point, outlines, seeded, wkt};

fn vertices(region: &Region) -> Vec<Point> {
    region.rings().flat_map(|ring| ring.vertices()).copied().collect()
}

/// Adds the vertices that the textbook method keeps, but for the last.
fn douglas_peucker(chain: &[Point], tolerance: f64, kept: &mut Vec<Point>) {
    let (a, b) = (chain[0], chain[chain.len() - 1]);
    let gap = |index: &usize| distance(chain[*index], [a, b]);
    match (1..chain.len() - 1).max_by(|one, other| gap(one).total_cmp(&gap(other))) {
        Some(split) if gap(&split) > tolerance => {
            douglas_peucker(&chain[..=split], tolerance, kept);
            douglas_peucker(&chain[split..], tolerance, kept);
        }
        _ => kept.push(a),
    }
}

/// The textbook's result, if it is valid.
fn plain(region: &Region, tolerance: f64) -> Option<Region> {
    let mut outline = Outline::new();
    for polygon in region.polygons() {
        let rings = polygon.rings().map(|ring| {
            let mut kept = Vec::new();
            douglas_peucker(
                &[ring.vertices(), &ring.vertices()[..1]].concat(),
                tolerance,
                &mut kept,
            );
            kept
        });
        outline.push_polygon(rings).unwrap();
    }
    Region::new(&outline).ok()
}

/// Rough rings, each just inside the one before.
fn nested_rings() -> impl Strategy<Value = Region> {
    (vec(0.0..1.0, 20..120), 1..5, select(&[0.01, 0.3, 1.5][..])).prop_map(|(dents, count, gap)| {
        let mut outline = Outline::new();
        for ring in 0..count {
            let dents: Vec<f64> = dents.iter().map(|dent| dent + f64::from(ring) * gap).collect();
            outline.push_polygon([rough_ring(&dents)]).unwrap();
        }
        Region::fill(&outline, Fill::EvenOdd).unwrap()
    })
}

fn edges(line: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..line.len()).map(|k| [line[k.saturating_sub(1)], line[k]])
}

fn meet(one: &[Point], other: &[Point]) -> bool {
    edges(one).any(|a| edges(other).any(|b| intersect_segments(a, b) != Intersection::Apart))
}

/// For each simplified ring, the one that has all its vertices, and runs the same way round.
fn originals<'a>(got: &Region, given: &'a Region) -> Vec<Ring<'a>> {
    let original = |ring: Ring<'_>| {
        let has_all = |old: &Ring<'_>| ring.vertices().iter().all(|at| old.vertices().contains(at));
        let alike = given.rings().filter(has_all).filter(|old| old.winding() == ring.winding());
        alike.min_by_key(|old| old.vertices().len()).unwrap()
    };
    got.rings().map(original).collect()
}

/// How far the ring strays from the chord between two of its vertices.
fn deviation(ring: &[Point], from: Point, to: Point) -> f64 {
    let section = ring.iter().cycle().skip_while(|&&at| at != from).take_while(|&&at| at != to);
    section.map(|&at| distance(at, [from, to])).fold(0.0, f64::max)
}

/// Whether cutting the corner would part two rings, or reach another vertex or edge.
fn is_in_the_way(region: &Region, corner @ [before, at, after]: [Point; 3]) -> bool {
    let (all, triangle) = (vertices(region), Region::from_points(corner).unwrap());
    all.iter().filter(|&&other| other == at).count() > 1
        || region.edges().any(|edge| edge == [before, after] || edge == [after, before])
        || all
            .iter()
            .any(|&one| !corner.contains(&one) && triangle.locate(one) != Location::Outside)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn topology_and_tolerance_are_kept(
        region in prop_oneof![
            nested_rings(),
            (regions(), outlines(lattice_point(9)))
                .prop_map(|(region, more)| region.xor(&Region::fill(&more, Fill::EvenOdd).unwrap())),
        ],
        tolerance in select(&[0.0, 0.2, 1.0, 3.0, 100.0][..]),
    ) {
        let got = region.simplify(tolerance).unwrap();
        assert_valid(&got);
        let old = originals(&got, &region);
        prop_assert_eq!(old.len(), region.rings().len());
        let shells = |region: &Region| region.polygons().map(|one| one.rings().len()).collect::<Vec<_>>();
        let [mut before, mut after] = [shells(&region), shells(&got)];
        before.sort();
        after.sort();
        prop_assert_eq!(before, after);
        for (ring, old) in got.rings().zip(old) {
            let (new, old) = (ring.vertices(), old.vertices());
            for k in 0..new.len() {
                let [before, at, after] = [0, 1, 2].map(|ahead| new[(k + ahead) % new.len()]);
                prop_assert!(deviation(old, before, at) <= tolerance + 1e-12);
                let is_needed = new.len() == 3
                    || deviation(old, before, after) > tolerance - 1e-12
                    || is_in_the_way(&got, [before, at, after]);
                prop_assert!(is_needed, "{} could go from {}", at, got);
            }
        }
    }

    #[test]
    fn lines_keep_their_ends_and_cross_nowhere_new(
        lines in vec(vec(lattice_point(12), 1..9), 1..5), tolerance in select(&[0.0, 1.0, 3.0, 20.0][..]),
    ) {
        let lines: Lines = lines.into_iter().collect();
        let got = lines.simplify(tolerance).unwrap();
        let ends = |line: &[Point]| [line[0], line[line.len() - 1]];
        prop_assert!(got.iter().map(ends).eq(lines.iter().map(ends)));
        for (new, old) in got.iter().zip(&lines) {
            let gap = |&at: &Point| edges(new).map(|edge| distance(at, edge)).fold(f64::MAX, f64::min);
            prop_assert!(old.iter().map(gap).all(|gap| gap <= tolerance + 1e-12));
            prop_assert!(new.iter().all(|vertex| old.contains(vertex)));
            let is_simple = |line| Lines::from_iter([line]).is_simple();
            prop_assert!(is_simple(new) || !is_simple(old));
            for (other_new, other_old) in got.iter().zip(&lines) {
                prop_assert!(meet(old, other_old) || !meet(new, other_new));
            }
        }
    }

    #[test]
    fn lines_run_together_just_where_they_did(
        lines in vec(vec(lattice_point(4), 2..7), 1..4), tolerance in select(&[1.0, 20.0][..]),
    ) {
        let lines: Lines = lines.into_iter().collect();
        let overlaps = |lines: &Lines| {
            let all = Vec::from_iter(lines.iter().flat_map(edges));
            let pairs = all.iter().enumerate().flat_map(|(k, a)| all[..k].iter().map(move |b| (*a, *b)));
            pairs.filter(|&(a, b)| matches!(intersect_segments(a, b), Intersection::Overlapping(..))).count()
        };
        let got = lines.simplify(tolerance).unwrap();
        prop_assert_eq!(overlaps(&got) == 0, overlaps(&lines) == 0, "{}", got);
    }
}

#[test]
fn a_face_that_a_tee_closes_stays() {
    for text in [
        "MULTILINESTRING ((0 0, 10 0), (2 0, 5 1, 8 0))",
        "MULTILINESTRING ((0 0, 10 0), (0 0, 5 1, 8 0))",
        "LINESTRING (0 0, 9 0, 9 1, 4 0)",
        "MULTILINESTRING ((0 0, 10 0, 10 2), (1 1, 5 0, 9 1, 10 2))",
    ] {
        let faces = |lines: &Lines| LoopFinder::new().find(lines).unwrap().into_region().unwrap();
        let got = wkt::<Lines>(text).simplify(2.0).unwrap();
        assert_eq!(faces(&got).polygons().len(), 1, "{got}");
    }
    let bump: Lines = wkt("MULTILINESTRING ((0 0, 1 0, 10 0), (2 0, 4 0.9, 5 1, 8 0))");
    assert_eq!(bump.simplify(2.0), Ok(wkt("MULTILINESTRING ((0 0, 10 0), (2 0, 5 1, 8 0))")));
}

#[test]
fn a_gap_along_a_neighbours_edge_stays_open() {
    let map: [Region; 2] =
        ["POLYGON ((0 0, 0 -9, 10 -9, 10 0))", "POLYGON ((2 0, 5 1, 8 0, 8 9, 2 9))"].map(wkt);
    assert_eq!(Region::simplify_all(&map, 2.0).unwrap(), map);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_map_stays_a_map(regions in (nested_rings(), regions()), tolerance in select(&[0.3, 2.0, 50.0][..])) {
        let whole = regions.0.union(&regions.1);
        let frame: Region = wkt("POLYGON ((-999 -999, 999 -999, 999 999, -999 999))");
        let map = Region::simplify_all([&whole, &frame.difference(&whole)], tolerance).unwrap();
        map.iter().for_each(assert_valid);
        prop_assert_eq!(&frame.difference(&map[0]), &map[1]);
    }

    #[test]
    fn it_leaves_little_more_than_douglas_peucker(
        region in nested_rings(), tolerance in select(&[0.1, 0.5, 1.0, 2.0][..]),
    ) {
        let plain = plain(&region, tolerance);
        prop_assume!(plain.is_some());
        let [got, plain] = [region.simplify(tolerance).unwrap(), plain.unwrap()];
        prop_assert!(5 * vertices(&got).len() <= 6 * vertices(&plain).len());
    }
}

#[test]
fn zero_drops_collinear_vertices_where_no_rings_touch() {
    let region: Region = wkt("POLYGON ((0 0, 2 0, 4 0, 8 0, 8 4, 8 8, 0 8), (4 0, 3 2, 4 2, 5 2))");
    let wanted = "POLYGON ((0 0, 4 0, 8 0, 8 8, 0 8), (4 0, 3 2, 5 2))";
    assert_eq!(region.simplify(0.0).unwrap(), wkt(wanted));
}

#[test]
fn the_tolerance_is_exact_at_every_scale() {
    for scale in [f64::from_bits(1 << 60), 0.5_f64.powi(500), 1.0, 2_f64.powi(1015)] {
        // The last vertex is exactly 5 from the long side.
        let ring = [[0.0, 0.0], [80.0, 0.0], [80.0, 60.0], [37.0, 34.0]];
        let region = Region::from_points(ring.map(|[x, y]| [x * scale, y * scale])).unwrap();
        let count = |tolerance| vertices(&region.simplify(tolerance).unwrap()).len();
        assert_eq!([count(5.0 * scale), count((5.0 * scale).next_down())], [3, 4], "{scale:e}");
    }
}

#[test]
fn no_shortcut_jumps_over_an_island() {
    let bay = "MULTIPOLYGON (((0 0, 20 0, 20 20, 10 17, 0 20)), ((9 18, 11 18, 10 19)))";
    assert_eq!(wkt::<Region>(bay).simplify(4.0).unwrap(), wkt(bay));
}

#[test]
fn a_widening_zigzag_does_not_go_deep() {
    let teeth = (1..20_000).map(|k| [f64::from(k), f64::from(k * (k % 2))]);
    let saw = Region::from_points(teeth.chain([[20_000.0, -9.0], [0.0, -9.0]])).unwrap();
    assert_eq!(saw.simplify(0.0).unwrap(), saw);
    assert!(vertices(&saw.simplify(1e5).unwrap()).len() < 10);
}

#[test]
fn bad_tolerances_are_refused() {
    for tolerance in [-1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(Region::default().simplify(tolerance).unwrap_err().kind(), ErrorKind::Argument);
    }
}

#[test]
fn the_start_of_a_ring_can_go() {
    let bulging: Region = wkt("POLYGON ((-0.001 5, 0 0, 10 0, 10 10, 0 10))");
    assert_eq!(bulging.simplify(0.01).unwrap(), wkt("POLYGON ((0 0, 10 0, 10 10, 0 10))"));
}

#[test]
fn a_stretch_that_lines_share_stays_shared_and_a_tee_stays_joined() {
    let roads: Lines = wkt("MULTILINESTRING ((0 0, 3 0.1, 6 0, 9 5), (9 -5, 6 0, 3 0.1, 0 0))");
    let wanted = wkt("MULTILINESTRING ((0 0, 6 0, 9 5), (9 -5, 6 0, 0 0))");
    assert_eq!(roads.simplify(1.0).unwrap(), wanted);
    let tee: Lines = wkt("MULTILINESTRING ((0 0, 8 1, 16 0), (4 0.5, 4 9))");
    assert_eq!(tee.simplify(2.0).unwrap(), tee);
}
