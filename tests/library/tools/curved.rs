//! The tools that keep arcs, on parts that are turned and far from the origin.

use std::f64::consts::PI;

use exactgon::{CircularArc, Curve, CurvedOutline, CurvedRegion, Fill, Transform};
use proptest::prelude::*;

use super::boards;
use crate::support::{point, seeded, wkt};

fn disc(x: f64, radius: f64) -> CurvedRegion {
    CircularArc::circle((x, 0.0), radius).unwrap().into()
}

fn poses() -> impl Iterator<Item = Transform> {
    let poses = [(0.0, 0.0), (17.0, 300.0), (131.0, 5e6)].into_iter();
    poses.map(|(degrees, far)| Transform::rotation(degrees, (far, -far)).unwrap())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn straight_edges_are_pruned_and_split_alike(region in boards(6)) {
        let curved = CurvedRegion::from(&region);
        prop_assert_eq!(curved.prune(2.5, 1.2).unwrap(), (&region.prune(2.5, 1.2).unwrap()).into());
        let cuts = "MULTILINESTRING ((0 0.5, 6 3.5), (2 2, 5 2, 5 5, 2 5, 2 2))";
        let (ours, theirs) = (curved.split(&wkt(cuts)).unwrap(), region.split(&wkt(cuts)).unwrap());
        prop_assert!(ours.iter().map(CurvedRegion::area).eq(theirs.iter().map(|piece| piece.area())));
    }
}

#[test]
fn a_washer_is_split_by_a_line_and_by_circles() {
    // A spoke that ends on both rims, a line right across, and two circles within the wall.
    let cuts: CurvedOutline = wkt(
        "MULTICURVE ((0 2, 0 9), (-20 0, 20 0), CIRCULARSTRING (-2 -5, 2 -5, -2 -5), CIRCULARSTRING (-1 -5, 1 -5, -1 -5))",
    );
    let washer = disc(0.0, 9.0).difference(&disc(0.0, 2.0));
    for pose in poses() {
        let pieces =
            washer.transformed(&pose).unwrap().split(&cuts.transformed(&pose).unwrap()).unwrap();
        let mut found: Vec<_> = pieces
            .iter()
            .map(|one| ((one.area() / PI * 100.0).round(), one.edges().len()))
            .collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert_eq!(found, [(100.0, 1), (300.0, 2), (1925.0, 4), (1925.0, 4), (3450.0, 5)]);
    }
}

#[test]
fn thin_rings_and_small_drills_are_pruned() {
    let all = |discs: &[(f64, f64)]| {
        discs.iter().fold(CurvedRegion::default(), |all, &(x, radius)| all.xor(&disc(x, radius)))
    };
    let dirty =
        all(&[(0.0, 30.0), (0.0, 20.0), (0.0, 19.9), (5.0, 1.0), (-5.0, 0.99), (50.0, 0.5)]);
    let clean = all(&[(0.0, 30.0), (5.0, 1.0)]);
    for pose in poses() {
        let [dirty, clean] = [&dirty, &clean].map(|part| part.transformed(&pose).unwrap());
        assert_eq!(dirty.prune(0.0, 2.0).unwrap(), clean);
        assert_eq!(dirty.prune(0.5, 0.0).unwrap(), dirty);
    }
}

#[test]
fn arcs_are_turned_round_to_join() {
    let loose: CurvedOutline =
        wkt("MULTICURVE ((5 -9, 5 0), (7 7, 8 8), CIRCULARSTRING (-5 0, 0 5, 5 0))");
    let wanted =
        "MULTICURVE (COMPOUNDCURVE ((5 -9, 5 0), CIRCULARSTRING (5 0, 0 5, -5 0)), (7 7, 8 8))";
    assert_eq!(loose.chained(), wkt(wanted));
}

#[test]
fn a_hole_that_crosses_its_shell_by_rounding_is_no_piece() {
    for degrees in 0..90 {
        let turn = Transform::rotation(f64::from(degrees) + 0.3, (0.0, 0.0)).unwrap();
        let row = |(x, y): (f64, f64), bulge: f64| {
            let at = turn.apply(point(x, y)).unwrap();
            [at.x(), at.y(), bulge].map(|number| (number * 1e11).round() / 1e11)
        };
        let square = [(-2.0, -2.0), (2.0, -2.0), (2.0, 2.0), (-2.0, 2.0)].map(|at| row(at, 0.0));
        let circle = [(2.0, 0.0), (0.0, 2.0), (-2.0, 0.0), (0.0, -2.0)];
        let rings = [square, circle.map(|at| row(at, (PI / 8.0).tan()))];
        let mut part = CurvedOutline::new();
        part.push_polygon(rings.map(|rows| Curve::from_bulges(&rows, true).unwrap())).unwrap();
        let part = CurvedRegion::fill(&part, Fill::Polygons).unwrap();
        let pieces = part.split(&wkt("LINESTRING (-9 0.5, 9 0.5)")).unwrap();
        let area: f64 = pieces.iter().map(CurvedRegion::area).sum();
        assert!((area - (16.0 - 4.0 * PI)).abs() < 1e-9, "{area} at {degrees} degrees");
    }
}

#[test]
fn an_arc_is_whole_again_once_what_touched_it_is_gone() {
    let wheel = disc(0.0, 5.0);
    let touched = wheel.union(&disc(6.0, 1.0)).union(&disc(-6.0, 1.0));
    assert_eq!(touched.edges().len(), 4);
    assert_eq!(touched.prune(4.0, 0.0).unwrap(), wheel);
    assert_eq!(touched.split(&CurvedOutline::new()).unwrap()[1], wheel);
}
