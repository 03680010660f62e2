//! Measures against integer arithmetic, and at the ends of the range.

use exactgon::{ErrorKind, Fill, Geometry, Orientation, Outline, Point, Region, Ring, orient2d};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, point, seeded, wkt};

fn first_ring(outline: &Outline) -> Ring<'_> {
    outline.rings().next().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn area_winding_and_centroid_agree_with_integers(
        points in vec(lattice_point(5), 1..8),
        shift in prop::sample::select(vec![0.0, -1e9, 4e15]),
    ) {
        let near = Outline::from_points(&points).unwrap();
        let cross = |[a, b]: [Point; 2]| a.x() * b.y() - a.y() * b.x();
        let twice: f64 = first_ring(&near).edges().map(cross).sum();
        let moment: f64 = first_ring(&near).edges().map(|e| cross(e) * (e[0].x() + e[1].x())).sum();

        let far = Outline::from_points(points.iter().map(|p| (p.x(), p.y() + shift))).unwrap();
        let ring = first_ring(&far);
        prop_assert_eq!(ring.signed_area(), twice / 2.0);
        prop_assert_eq!(ring.winding() as i32, (twice as i32).signum());
        prop_assert_eq!(ring.centroid().is_some(), twice != 0.0);
        prop_assert!(ring.centroid().is_none_or(|c| (c.x() - moment / twice / 3.0).abs() < 1e-13));
    }

    #[test]
    fn a_convex_ring_is_simple_and_has_all_vertices_on_one_side(points in vec(lattice_point(2), 1..7)) {
        let outline = Outline::from_points(points).unwrap();
        let ring = first_ring(&outline);
        let lies = |side| ring.edges().any(|[a, b]| ring.vertices().iter().any(|&p| orient2d(a, b, p) == side));
        let one_sided = lies(Orientation::Clockwise) != lies(Orientation::CounterClockwise);
        prop_assert_eq!(ring.is_convex(), one_sided && ring.is_simple());
    }
}

#[test]
fn holes_count_against_the_area_whichever_way_they_run() {
    let text = "POLYGON ((0 0, 0 4, 6 4, 6 0), (1 1, 1 3, 3 3, 3 1))";
    let (outline, region): (Outline, Region) = (wkt(text), wkt(text));
    let polygon = outline.polygons().next().unwrap();
    let expected = (20.0, 28.0, Some(point(3.2, 2.0)), false);
    assert_eq!(
        (polygon.area(), polygon.perimeter(), polygon.centroid(), polygon.is_convex()),
        expected
    );
    assert_eq!(
        (region.area(), region.perimeter(), region.centroid(), region.is_convex()),
        expected
    );
    assert_eq!(region.vertex_mean(), Some(point(2.5, 2.0)));
    assert_eq!(polygon.shell().vertex_mean(), point(3.0, 2.0));
}

#[test]
fn a_sliver_whose_products_cancel_keeps_its_area() {
    let n = 2_f64.powi(30);
    let sliver = Region::from_points([(0.0, 0.0), (n + 1.0, n), (n + 2.0, n + 1.0)]).unwrap();
    assert_eq!(sliver.area(), 0.5);
    assert_eq!(sliver.centroid(), Some(point((2.0 * n + 3.0) / 3.0, (2.0 * n + 1.0) / 3.0)));
}

#[test]
fn centres_are_right_where_the_area_is_out_of_range() {
    for (unit, area) in [(2_f64.powi(1021), f64::INFINITY), (5e-324, 0.0)] {
        let corners = [(-6.0, -6.0), (6.0, 3.0), (3.0, 6.0)].map(|(x, y)| (x * unit, y * unit));
        let wedge = Region::from_points(corners).unwrap();
        assert_eq!(wedge.area(), area);
        assert_eq!([wedge.centroid(), wedge.vertex_mean()], [Some(point(unit, unit)); 2]);
    }
    let vast: Geometry = wkt("POLYGON ((0 0, 3e200 0, 0 4e200))");
    assert_eq!(vast.measure(Fill::Polygons, 0.0).unwrap_err().kind(), ErrorKind::Overflow);
    let perimeter = first_ring(&vast.into_outline().unwrap()).perimeter();
    assert!((perimeter / 12e200 - 1.0).abs() < 1e-15);
}

#[test]
fn a_needle_has_its_centre_in_both_coordinates() {
    let (thin, long) = (2_f64.powi(-1000), 2_f64.powi(700));
    for (x, y) in [(thin, long), (long, thin)] {
        let needle = Region::from_points([(0.0, 0.0), (3.0 * x, 0.0), (0.0, 3.0 * y)]).unwrap();
        assert_eq!(needle.centroid(), Some(point(x, y)));
    }
}

#[test]
fn the_empty_region_has_no_centre() {
    let empty = Region::default();
    assert_eq!((empty.area(), empty.perimeter(), empty.is_convex()), (0.0, 0.0, false));
    assert_eq!((empty.centroid(), empty.vertex_mean()), (None, None));
}
