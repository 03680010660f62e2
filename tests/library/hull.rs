//! Convex hulls against their definition.

use exactgon::{Geometry, Orientation, Point, Region, convex_hull, orient2d};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, point, seeded, wkt};

/// The corners are input points, start at the least, turn left, and have no point on their right.
fn assert_is_hull(points: &[Point], corners: &[Point]) {
    assert_eq!(corners.first(), points.iter().min());
    assert_eq!(corners.iter().max(), points.iter().max());
    assert!(corners.iter().all(|corner| points.contains(corner)));
    let count = corners.len();
    for k in 0..count {
        let [a, b, c] = [0, 1, 2].map(|step| corners[(k + step) % count]);
        assert!(count < 2 || a != b);
        assert!(count < 3 || orient2d(a, b, c) == Orientation::CounterClockwise);
        assert!(points.iter().all(|&p| orient2d(a, b, p) != Orientation::Clockwise));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_hull_is_the_least_convex_ring(points in vec(lattice_point(5), 0..20)) {
        assert_is_hull(&points, &convex_hull(&points));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn sifting_loses_no_corner_at_any_scale(
        points in vec(lattice_point(60), 300..900),
        scale in prop::sample::select(vec![1.0, 0.1, 5e-324, 5e306]),
    ) {
        let moved = |p: &Point| point((p.x() - 30.0) * scale, (p.y() - 30.0) * scale);
        let points: Vec<_> = points.iter().map(moved).collect();
        assert_is_hull(&points, &convex_hull(&points));
    }
}

#[test]
fn a_sampled_cloud_keeps_every_corner() {
    let seed = |k: u32| {
        let ((sin, cos), radius) = (f64::from(k).sin_cos(), f64::from(k * 7919 % 20_011).sqrt());
        point(radius * cos, radius * sin)
    };
    let points: Vec<_> = (0..20_011).map(seed).collect();
    assert_is_hull(&points, &convex_hull(&points));
    let upright: Vec<_> = points.iter().map(|p| point(1.0, p.y())).collect();
    assert_is_hull(&upright, &convex_hull(&upright));
}

#[test]
fn hulls_without_area_have_narrower_types() {
    let hull = |text| wkt::<Geometry>(text).convex_hull().to_string();
    assert_eq!(hull("MULTIPOINT EMPTY"), "GEOMETRYCOLLECTION EMPTY");
    assert_eq!(hull("MULTIPOINT (1 2, 1 2)"), "POINT (1 2)");
    assert_eq!(hull("LINESTRING (1 1, 3 3, 0 0, 2 2)"), "LINESTRING (0 0, 3 3)");
    assert_eq!(hull("LINESTRING (0 1, 1 0, 0 0)"), "POLYGON ((0 0, 1 0, 0 1, 0 0))");
}

#[test]
fn the_hull_of_a_region_is_a_region() {
    let notched: Region = wkt("POLYGON ((0 0, 2 0, 4 0, 4 4, 2 1, 0 4))");
    assert_eq!(notched.convex_hull(), wkt("POLYGON ((0 0, 4 0, 4 4, 0 4))"));
    assert_eq!(Region::default().convex_hull(), Region::default());
}
