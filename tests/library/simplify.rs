//! Simplification keeps the topology and the tolerance, and removes as much as Douglas–Peucker.

use exactgon::{ErrorKind, Fill, Outline, Point, Region, RegionIndex};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::offset::{assert_valid, regions, rough_ring};
use crate::support::{lattice_point, outlines, seeded, wkt};

fn vertices(region: &Region) -> Vec<Point> {
    region.rings().flat_map(|ring| ring.vertices()).copied().collect()
}

/// Adds the vertices that the textbook method keeps, but for the last.
fn douglas_peucker(chain: &[Point], tolerance: f64, kept: &mut Vec<Point>) {
    let (a, b) = (chain[0], chain[chain.len() - 1]);
    let gap = |index: &usize| {
        let ([x, y], [dx, dy]) =
            [chain[*index], b].map(|to| [to.x() - a.x(), to.y() - a.y()]).into();
        let share = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-300)).clamp(0.0, 1.0);
        (x - share * dx).hypot(y - share * dy)
    };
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
        let layout = |region: &Region| {
            let starts = |polygon: exactgon::Polygon<'_>| -> Vec<Point> {
                polygon.rings().map(|ring| ring.vertices()[0]).collect()
            };
            let mut all: Vec<_> = region.polygons().map(starts).collect();
            all.sort();
            all
        };
        prop_assert_eq!(layout(&got), layout(&region));
        let given = vertices(&region);
        prop_assert!(vertices(&got).iter().all(|vertex| given.contains(vertex)));
        let index = RegionIndex::new(got);
        for vertex in given {
            prop_assert!(index.closest(vertex).unwrap().distance() <= tolerance + 1e-12);
        }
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
