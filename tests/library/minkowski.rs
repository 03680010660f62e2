//! Minkowski sums against the union of one parallelogram for each pair of edges.

use exactgon::{ErrorKind, Fill, Outline, Point, Region};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::offset::{assert_alike, assert_valid, rough_ring, specks};
use crate::support::{lattice_point, outlines, seeded, wkt};

fn plus(a: Point, b: Point) -> [f64; 2] {
    [a.x() + b.x(), a.y() + b.y()]
}

/// x is in the sum if the boundaries of a and x − b meet, or a polygon of one lies in the other.
fn by_parallelograms(a: &Region, b: &Region) -> Region {
    let mut parts = Outline::new();
    for [p, q] in a.rings().flat_map(|ring| ring.edges()) {
        for [r, s] in b.rings().flat_map(|ring| ring.edges()) {
            parts.push_polygon([[plus(p, r), plus(q, r), plus(q, s), plus(p, s)]]).unwrap();
        }
    }
    for (these, those) in [(a, b), (b, a)] {
        for by in those.polygons().map(|polygon| polygon.shell().vertices()[0]) {
            for polygon in these.polygons() {
                let rings =
                    polygon.rings().map(|ring| ring.vertices().iter().map(|&at| plus(at, by)));
                parts.push_polygon(rings).unwrap();
            }
        }
    }
    Region::fill(&parts, Fill::Polygons).unwrap()
}

fn regions(size: u8) -> impl Strategy<Value = Region> {
    let ring = vec(lattice_point(size), 3..7).prop_map(|ring| Region::from_points(ring).unwrap());
    let holed =
        outlines(lattice_point(size)).prop_map(|all| Region::fill(&all, Fill::EvenOdd).unwrap());
    prop_oneof![ring.clone().prop_map(|region| region.convex_hull()), ring, holed]
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_sum_is_its_parallelograms(a in prop_oneof![4 => regions(30), 1 => specks()], b in regions(5)) {
        let sum = a.minkowski_sum(&b).unwrap();
        assert_valid(&sum);
        assert_alike(&sum, &by_parallelograms(&a, &b), 1e-12);
        prop_assert_eq!(sum, b.minkowski_sum(&a).unwrap());
    }
}

#[test]
fn a_hole_stays_only_if_the_tool_fits_in_it() {
    let frame: Region = wkt("POLYGON ((0 0, 9 0, 9 9, 0 9), (3 3, 6 3, 6 6, 3 6))");
    let sum = |tool| frame.minkowski_sum(&wkt(tool)).unwrap();
    let open = "POLYGON ((0 0, 11 0, 11 11, 0 11), (5 5, 6 5, 6 6, 5 6))";
    assert!(sum("POLYGON ((0 0, 2 0, 2 2, 0 2))").equals(&wkt(open)));
    assert_eq!(sum("POLYGON ((0 0, 7 0, 7 7, 0 7))"), wkt("POLYGON ((0 0, 16 0, 16 16, 0 16))"));
    assert!(sum("POLYGON EMPTY").is_empty());
}

#[test]
fn a_large_tool_on_a_rough_ring_buries_its_notches() {
    let dents: Vec<f64> = (0..60).map(|k| f64::from(k * k % 7) / 3.0).collect();
    let rough = Region::from_points(rough_ring(&dents)).unwrap();
    let tool: Region = wkt("POLYGON ((0 0, 900 100, 700 800, -100 500))");
    let sum = rough.minkowski_sum(&tool).unwrap();
    assert_eq!(sum.rings().len(), 1);
    assert_alike(&sum, &by_parallelograms(&rough, &tool), 1e-11);
}

#[test]
fn sides_that_are_parallel_but_for_rounding_leave_no_cracks() {
    for degrees in 1..30 {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let turned = |[x, y]: [f64; 2]| [x * cos - y * sin, x * sin + y * cos];
        let floor = (0..20).map(|k| [8.0 - 0.3 * f64::from(k), 1.0]);
        let cup = [[0.0, 0.0], [9.0, 0.0], [9.0, 4.0], [8.0, 4.0]].into_iter().chain(floor);
        let cup = cup.chain([[2.0, 2.0], [7.0, 2.0], [7.0, 4.0], [0.0, 4.0]]);
        let tool = [[0.0, 0.0], [2.0, 0.0], [2.0, 1.5], [0.0, 1.5]].map(turned);
        let (cup, tool) = (Region::from_points(cup.map(turned)), Region::from_points(tool));
        assert_eq!(cup.unwrap().minkowski_sum(&tool.unwrap()).unwrap().rings().len(), 1);
    }
}

#[test]
fn a_tool_is_cut_at_its_notches_holes_and_touches() {
    let ell: Region = wkt("POLYGON ((0 0, 2 0, 2 1, 1 1, 1 2, 0 2))");
    let stairs = "POLYGON ((0 0, 4 0, 4 2, 3 2, 3 3, 2 3, 2 4, 0 4))";
    assert!(ell.minkowski_sum(&ell).unwrap().equals(&wkt(stairs)));

    let frame: Region = wkt("POLYGON ((0 0, 30 0, 30 30, 0 30), (0 15, 20 5, 25 15, 20 25))");
    let dents: Vec<f64> = (0..20).map(|k| f64::from(k % 3)).collect();
    let burr = Region::from_points(rough_ring(&dents).into_iter().map(|at| at.map(|v| v / 4.0)));
    let burr = burr.unwrap();
    let sum = frame.minkowski_sum(&burr).unwrap();
    assert_eq!(sum.rings().len(), 2);
    assert_alike(&sum, &by_parallelograms(&frame, &burr), 1e-12);
}

#[test]
fn overflow_is_refused() {
    let huge: Region = wkt("POLYGON ((0 0, 1e308 0, 0 1e308))");
    assert_eq!(huge.minkowski_sum(&huge).unwrap_err().kind(), ErrorKind::Overflow);
}
