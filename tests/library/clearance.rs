//! Clearance: every status, edges that vanish together, and the lines on which results lie.

use std::f64::consts::TAU;

use exactgon::ClearanceStatus::{self, *};
use exactgon::{
    Clearance, ErrorKind, Geometry, Outline, PartKind, Place, Point, Transform, convex_hull,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, point, seeded, wkt};

const SQUARE: &str = "0 0, 10 0, 10 10, 0 10";
/// A room with a passage of width 2, whose walls have the same length.
const ALCOVE: &str = "0 0, 20 0, 20 20, 11 20, 11 26, 9 26, 9 20, 0 20";

fn polygon(ring: &str) -> Geometry {
    wkt(&format!("POLYGON (({ring}))"))
}

fn through(points: impl IntoIterator<Item = impl Into<[f64; 2]>>) -> Geometry {
    Outline::from_points(points).unwrap().into()
}

fn status(ring: &str, distances: &[f64]) -> ClearanceStatus {
    polygon(ring).clearance(distances, 0.0).unwrap().status()
}

#[track_caller]
fn assert_moves(ring: &str, distances: &[f64], status: ClearanceStatus, to: &str) -> Clearance {
    let result = polygon(ring).clearance(distances, 0.0).unwrap();
    assert_eq!((result.status(), Geometry::from(result.clone())), (status, polygon(to)));
    result
}

/// How far `p` is to the left of the line of an edge.
fn depth(ring: &[Point], edge: usize, p: Point) -> f64 {
    let (a, b) = (ring[edge], ring[(edge + 1) % ring.len()]);
    let (dx, dy) = (b.x() - a.x(), b.y() - a.y());
    (dx * (p.y() - a.y()) - dy * (p.x() - a.x())) / dx.hypot(dy)
}

/// What is left of a convex ring after cutting at each moved edge in turn.
fn area_by_cutting(ring: &[Point], distances: &[f64]) -> f64 {
    let cut = |shape: Vec<Point>, edge: usize| {
        let mut kept = Vec::new();
        for (&a, &b) in shape.iter().zip(shape.iter().cycle().skip(1)) {
            let [from, to] = [a, b].map(|p| depth(ring, edge, p) - distances[edge]);
            kept.extend((from >= 0.0).then_some(a));
            let mix = |a: f64, b: f64| a + (b - a) * from / (from - to);
            kept.extend((from * to < 0.0).then(|| point(mix(a.x(), b.x()), mix(a.y(), b.y()))));
        }
        kept
    };
    let left = Outline::from_points((0..ring.len()).fold(ring.to_vec(), cut)).unwrap();
    left.rings().map(|ring| ring.signed_area()).sum()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_convex_ring_shrinks_to_the_meet_of_its_half_planes(
        cloud in vec(lattice_point(12), 8..16),
        quarters in vec(1..14, 16),
    ) {
        let ring = convex_hull(&cloud);
        prop_assume!(ring.len() > 2);
        let distances: Vec<_> = quarters[..ring.len()].iter().map(|&q| f64::from(q) / 4.0).collect();
        let result = through(&ring).clearance(&distances, 0.0).unwrap();
        let outline = Geometry::from(result.clone()).into_outline().unwrap();
        let area: f64 = outline.polygons().map(|polygon| polygon.area()).sum();
        prop_assert_ne!(result.status(), SelfIntersecting);
        prop_assert!((area - area_by_cutting(&ring, &distances)).abs() < 1e-9);
    }

    #[test]
    fn each_edge_of_a_result_lies_at_its_distance(
        ring in vec(lattice_point(4), 3..9),
        quarters in vec(-3..4, 9),
    ) {
        let geometry = through(&ring);
        let ring = &geometry.points()[..geometry.points().len() - 1];
        let distances: Vec<_> = quarters[..ring.len()].iter().map(|&q| f64::from(q) / 4.0).collect();
        let result = geometry.clearance(&distances, 0.0).unwrap();
        let outline = geometry.clone().into_outline().unwrap();
        let inward = if outline.rings().all(|ring| ring.signed_area() >= 0.0) { 1.0 } else { -1.0 };
        let ends = result.vertices().iter().zip(result.vertices().iter().cycle().skip(1));
        for ((&a, &b), &edge) in ends.zip(result.edges()) {
            let Some(edge) = edge else { continue };
            prop_assert!([a, b].iter().all(|&p| (inward * depth(ring, edge, p) - distances[edge]).abs() < 1e-10));
        }
        let valid = Geometry::from(result.clone()).into_outline().unwrap().is_valid();
        prop_assert!(valid || result.status() == Unmoved);
    }
}

#[test]
fn statuses_are_tested_in_order() {
    assert_eq!(Geometry::new().clearance(&[], 0.0).unwrap().status(), Done);
    assert_eq!(status("0 0, 1 0", &[]), TooFewVertices);
    let stutter = polygon("0 0, 1 0, 1 0, 0 1").clearance(&[], 0.0).unwrap();
    assert_eq!((stutter.status(), stutter.place()), (EdgeWithoutLength, Some(Place::Edge(1))));
    assert_eq!(status(SQUARE, &[0.0, 0.0]), WrongDistanceCount);
    assert_moves(SQUARE, &[0.0], Unmoved, SQUARE);
    assert_eq!(status(SQUARE, &[5.0]), Vanished);
    assert_eq!(status("0 0, 4 0, 0 3", &[1.0]), Vanished);
    assert_eq!(status("0 0, 1 1, 2 2", &[-1.0]), Vanished);
    assert_eq!(status("0 0, 10 4, 20 0, 20 10, 10 6, 0 10", &[1.5]), SelfIntersecting);
    assert_moves(SQUARE, &[1.0, -2.0, 0.0, 3.0], Done, "3 1, 12 1, 12 10, 3 10");
}

#[test]
fn a_clockwise_ring_keeps_its_order() {
    assert_moves("0 0, 0 10, 10 10, 10 0", &[1.0, 2.0, 3.0, 4.0], Done, "1 4, 1 8, 7 8, 7 4");
}

#[test]
fn collinear_neighbours_get_a_step_which_an_edge_can_overrun() {
    let split = "0 0, 8 0, 10 0, 10 10, 0 10";
    assert_moves(split, &[1.0], Done, "1 1, 8 1, 9 1, 9 9, 1 9");
    let stepped =
        assert_moves(split, &[1.0, 2.0, 1.0, 1.0, 1.0], Done, "1 1, 8 1, 8 2, 9 2, 9 9, 1 9");
    assert_eq!(stepped.edges(), [Some(0), None, Some(1), Some(2), Some(3), Some(4)]);
    assert_moves(split, &[1.0, 2.0, 4.0, 1.0, 1.0], EdgesDropped, "1 1, 6 1, 6 9, 1 9");
    // A step far below the coordinates' precision is left out.
    assert_eq!(status("0 1, 8 1, 10 1, 10 10, 0 10", &[0.0, 1e-30, 1.0, 1.0, 1.0]), Done);
}

#[test]
fn nearly_collinear_neighbours_and_reflex_corners_get_a_step() {
    for y in [-0.04, -1e-9, -1e-200, 1e-200, 1e-9, 0.04, 0.3] {
        for distances in [[1.0, 2.0], [2.0, 1.0], [-1.0, 2.0]] {
            let ring = polygon(&format!("0 0, 5 {y}, 10 0, 10 10, 0 10"));
            let result = ring.clearance(&[&distances[..], &[0.0; 3]].concat(), 0.0).unwrap();
            assert_eq!(result.edges(), [Some(0), None, Some(1), Some(2), Some(3), Some(4)], "{y}");
            // The wider edge's moved line starts or ends just opposite the vertex.
            let wider = usize::from(distances[1] == 2.0);
            let end = result.vertices()[1 + wider];
            assert!((depth(&ring.points()[..5], wider, end) - 2.0).abs() < 1e-14, "{y}");
            assert!(((end.x() - 5.0).hypot(end.y() - y) - 2.0).abs() < 1e-14, "{y}");
        }
    }
}

#[test]
fn a_step_goes_with_its_edge_where_it_would_cut_into_the_next() {
    let ring = polygon("-1 24, -17 6, -18 6, -22 -4, 11 -12, 26 -2");
    let result = ring.clearance(&[0.0, 1.0, 3.0, 0.0, 3.0, 2.0], 0.0).unwrap();
    assert_eq!(result.edges(), [0, 2, 3, 4, 5].map(Some));
    for (edge, distance) in [(0, 0.0), (2, 3.0)] {
        assert!((depth(&ring.points()[..6], edge, result.vertices()[1]) - distance).abs() < 1e-13);
    }
    let behind = polygon("26 -2, 11 -12, -22 -4, -18 6, -17 6, -1 24");
    let result = behind.clearance(&[3.0, 0.0, 3.0, 1.0, 0.0, 2.0], 0.0).unwrap();
    assert_eq!(result.edges(), [0, 1, 2, 4, 5].map(Some));
}

#[test]
fn edges_that_become_neighbours_step_opposite_the_end_of_the_wider() {
    let ring = polygon("20 32, -6 20, -20 16, -17 -11, -16 -11, -15 -23");
    let result = ring.clearance(&[1.0, 1.0, 3.0, 1.0, 1.0, 3.0], 0.0).unwrap();
    assert_eq!(result.edges(), [Some(0), Some(1), Some(2), None, Some(4), Some(5)]);
    let end = result.vertices()[3];
    assert!((depth(&ring.points()[..6], 2, end) - 3.0).abs() < 1e-13);
    assert!(((end.x() + 17.0).hypot(end.y() + 11.0) - 3.0).abs() < 1e-13);

    let (jog, distances) = ("0 0, 10 0, 9 1, 20 1, 20 20, 0 20", [4.0, 1.0, 1.0, 0.0, 0.0, 0.0]);
    assert_moves(jog, &distances, EdgesDropped, "0 4, 10 4, 10 2, 20 2, 20 20, 0 20");
}

#[test]
fn other_corners_of_unequal_distances_are_miters() {
    let edges =
        |ring, distances: &[f64]| polygon(ring).clearance(distances, 0.0).unwrap().edges().len();
    // One is convex, and the other's lines meet between their normals.
    assert_eq!(edges("0 0, 50 -3, 100 0, 100 9, 0 9", &[1.0, 2.0, 0.0, 0.0, 0.0]), 5);
    assert_eq!(edges("0 0, 5 0.04, 10 0, 10 9, 0 9", &[1.0, 1.0001, 0.0, 0.0, 0.0]), 5);
    for degrees in 0..90 {
        let turn = Transform::rotation(degrees.into(), (0.0, 0.0)).unwrap();
        let ell = polygon("0 0, 20 0, 20 10, 10 10, 10 20, 0 20");
        let ell = through(ell.points().iter().map(|&at| turn.apply(at).unwrap()));
        for other in [0.0, -2.0] {
            let result = ell.clearance(&[0.0, 0.0, 1.0, other, 0.0, 0.0], 0.0).unwrap();
            assert_eq!(result.edges(), [0, 1, 2, 3, 4, 5].map(Some), "{degrees}");
        }
    }
}

#[test]
fn a_slot_closes_however_it_is_turned() {
    assert_moves(ALCOVE, &[2.0], EdgesDropped, "2 2, 18 2, 18 18, 10 18, 2 18");
    for (degrees, axis) in (1..90).zip([[0.0, 0.0, 1.0], [1.0, 2.0, 3.0]].into_iter().cycle()) {
        let turn = Transform::rotation_3d(degrees.into(), axis, [300.0, -70.0, 0.0]).unwrap();
        let place = |p: &Point| turn.apply_3d([p.x(), p.y(), 0.0]).unwrap();
        let mut room = Geometry::new();
        room.push_z(PartKind::Shell, polygon(ALCOVE).points().iter().map(place)).unwrap();
        assert_eq!(
            room.clearance(&[2.0], 0.0).unwrap().edges(),
            [0, 1, 2, 6, 7].map(Some),
            "{degrees}"
        );
    }
}

#[test]
fn edges_that_vanish_together_leave_nothing_behind() {
    let circle =
        |count: u32| through((0..count).map(|k| (TAU * f64::from(k) / f64::from(count)).sin_cos()));
    for count in (3..40).chain([5000]) {
        assert_eq!(circle(count).clearance(&[1.5], 0.0).unwrap().status(), Vanished, "{count}");
        assert_eq!(circle(count).clearance(&[0.4], 0.0).unwrap().status(), Done, "{count}");
    }
}

#[test]
fn scale_does_not_matter() {
    for unit in [2_f64.powi(-1000), 2_f64.powi(1019)] {
        let scaled = |ring: &str| {
            polygon(ring).points().iter().map(|p| (p.x() * unit, p.y() * unit)).collect::<Vec<_>>()
        };
        let chamfered = through(scaled("0 0, 10 0, 10 9, 9 10, 0 10"));
        let result = chamfered.clearance(&[2.0 * unit], 0.0).unwrap();
        assert_eq!(Geometry::from(result), through(scaled("2 2, 8 2, 8 8, 2 8")));
    }
}

#[test]
fn bad_input_is_refused() {
    let kind =
        |geometry: Geometry, distance| geometry.clearance(&[distance], 0.0).unwrap_err().kind();
    assert_eq!(kind(polygon(SQUARE), f64::NAN), ErrorKind::Argument);
    assert_eq!(kind(polygon("0 0, 9 0, 0 1"), -1e308), ErrorKind::Overflow);
    assert_eq!(
        kind(wkt("POLYGON ((0 0, 9 0, 0 9), (1 1, 2 1, 1 2))"), 1.0),
        ErrorKind::WrongGeometry
    );
    assert_eq!(kind(wkt("POLYGON Z ((0 0 0, 9 0 0, 9 9 1, 0 9 0))"), 1.0), ErrorKind::NotFlat);
}

#[test]
fn an_edge_along_the_normal_has_no_length() {
    let kinked: Geometry = wkt("POLYGON Z ((0 0 0, 9 0 0, 9 0 0.1, 9 0 0, 9 9 0, 0 9 0))");
    let result = kinked.clearance(&[1.0], 0.5).unwrap();
    assert_eq!((result.status(), result.place()), (EdgeWithoutLength, Some(Place::Edge(1))));
}

#[test]
fn edges_that_are_mostly_rounding_error_still_have_a_direction() {
    let needle = "POLYGON Z ((0 1e16 0, 2 2 1e-200, 2 0 2, 2 0 1e-200, 0 1e-200 1e-200, 2 0 2))";
    assert!(!wkt::<Geometry>(needle).clearance(&[5.0], 0.0).unwrap().status().is_done());
}
