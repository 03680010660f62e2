//! Faces in space against the same polygons in the plane.

use exactgon::{
    ErrorKind, Face, FaceIndex, Fill, Geometry, Location, Outline, PartKind, Place, Point, Region,
    RegionIndex, Transform,
};
use proptest::prelude::*;

use crate::support::{lattice_point, outlines, seeded, wkt};

const FILL: Fill = Fill::Polygons;

/// Three perpendicular axes of length 7, on which whole numbers stay whole.
fn tilted(point: Point, height: f64) -> [f64; 3] {
    let axes = [[2.0, 3.0, 6.0, 11.0], [3.0, -6.0, 2.0, -20.0], [6.0, 2.0, -3.0, 7.0]];
    axes.map(|[u, v, normal, origin]| origin + u * point.x() + v * point.y() + normal * height)
}

fn placed(outline: &Outline, place: impl Fn(Point) -> [f64; 3]) -> Geometry {
    let mut geometry = Geometry::new();
    for part in Geometry::from(outline.clone()).parts() {
        geometry.push_z(part.kind(), part.points().iter().map(|&point| place(point))).unwrap();
    }
    geometry
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2])
}

/// Valid polygons through lattice points, one ring each way round.
fn valid_outlines() -> impl Strategy<Value = Outline> {
    let ring = prop::collection::vec(lattice_point(6), 3..7);
    ring.prop_map(|ring| Outline::from_points(ring).unwrap())
        .prop_filter("valid", Outline::is_valid)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn measures_in_space_are_those_in_the_plane(outline in valid_outlines()) {
        let region = Region::fill(&outline, FILL).unwrap();
        let measures = placed(&outline, |p| tilted(p, 0.0)).measure(FILL, 0.0).unwrap();
        let way = f64::from(outline.rings().next().unwrap().winding() as i8);
        prop_assert!((measures.area() - 49.0 * region.area()).abs() < 1e-11);
        prop_assert!((measures.perimeter() - 7.0 * region.perimeter()).abs() < 1e-12);
        prop_assert_eq!(measures.is_convex(), region.is_convex());
        prop_assert!(distance(measures.normal().unwrap(), [6.0, 2.0, -3.0].map(|v| way * v / 7.0)) < 1e-14);
        prop_assert!(distance(measures.centroid().unwrap(), tilted(region.centroid().unwrap(), 0.0)) < 1e-12);
        prop_assert!(distance(measures.vertex_mean().unwrap(), tilted(region.vertex_mean().unwrap(), 0.0)) < 1e-12);
    }

    #[test]
    fn queries_in_space_are_those_in_the_plane(outline in valid_outlines(), p in lattice_point(7)) {
        let flat = RegionIndex::new(Region::fill(&outline, FILL).unwrap());
        let face = Face::new(&placed(&outline, |p| tilted(p, 0.0)), 0.0).unwrap();
        let (index, above) = (FaceIndex::new(&face, FILL).unwrap(), tilted(p, 2.0));
        prop_assert_eq!(index.locate(tilted(p, 0.0), 0.0).unwrap(), flat.locate(p));
        prop_assert_eq!(index.locate(above, 13.0).unwrap(), Location::Outside);
        if flat.locate(p) != Location::Boundary {
            prop_assert_eq!(index.locate(above, 15.0).unwrap(), flat.locate(p));
        }
        let to_rim = 7.0 * flat.closest(p).unwrap().distance().hypot(2.0);
        let to_face = if flat.locate(p) == Location::Outside { to_rim } else { 14.0 };
        prop_assert!((distance(index.closest(above).unwrap().unwrap(), above) - to_rim).abs() < 1e-12);
        prop_assert!((distance(index.closest_covered(above).unwrap().unwrap(), above) - to_face).abs() < 1e-12);
    }

    #[test]
    fn turned_polygons_are_flat_at_any_scale_and_their_frame_leads_back(
        outline in outlines(lattice_point(6)),
        axis in [-1.0..1.0, -1.0..1.0, 0.1..1.0],
        degrees in 0.0..360.0,
        scale in prop::sample::select(vec![1.0, 1e-300, 1e300]),
        squash in prop::sample::select(vec![1.0, 1e-9, 1e-15]),
    ) {
        let turn = Transform::rotation_3d(degrees, axis, [scale, 0.0, 9.0 * scale]).unwrap();
        let place = |p: Point| turn.apply_3d([p.x() * scale, p.y() * scale * squash, 0.0]).unwrap();
        let face = Face::new(&placed(&outline, place), 0.0).unwrap();
        let vertices = |outline: &Outline| Geometry::from(outline.clone()).points().to_vec();
        let images = vertices(&face.outline().unwrap()).into_iter().zip(vertices(face.shadow()));
        for (vertex, (framed, shadow)) in vertices(&outline).into_iter().map(place).zip(images) {
            prop_assert!(distance(face.plane().to_space(framed).unwrap(), vertex) < 3e-12 * scale);
            prop_assert!(distance(face.lift(shadow), vertex) < 3e-12 * scale);
        }
    }
}

#[test]
fn a_bent_polygon_is_refused_at_its_worst_vertex() {
    let bent: Geometry = wkt("POLYGON Z ((0 0 0, 9 0 0, 9 9 0, 0 9 0), (3 3 0, 6 3 0.01, 6 6 0))");
    let error = Face::new(&bent, 0.0).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::NotFlat, Some(Place::Vertex(5))));
    assert_eq!(Face::new(&bent, 0.005).unwrap_err().kind(), ErrorKind::NotFlat);
    assert_eq!(Face::new(&bent, 0.01).unwrap().plane().normal(), [0.0, 0.0, 1.0]);
    assert_eq!(Face::new(&bent, -1.0).unwrap_err().kind(), ErrorKind::Argument);
}

#[test]
fn the_normal_is_the_whole_rings_and_not_the_first_corners() {
    let dart = Face::from_points([[0., 0., 0.], [2., 1., 1.], [4., 0., 0.], [2., 4., 4.]]).unwrap();
    let half = 0.5_f64.sqrt();
    assert!(distance(dart.plane().normal(), [0.0, -half, half]) < 1e-15);
}

#[test]
fn the_sides_of_a_solid_add_up_and_polygons_in_one_plane_unite() {
    let corner: Geometry = wkt("MULTIPOLYGON Z (((0 0 0, 3 0 0, 0 3 0)), ((0 0 0, 3 0 0, 0 0 3)))");
    let measures = corner.measure(FILL, 0.0).unwrap();
    assert_eq!((measures.area(), measures.centroid()), (9.0, Some([1.0, 0.5, 0.5])));
    assert_eq!((measures.normal(), measures.bounds()), (None, Some([[0.0; 3], [3.0; 3]])));
    let twice: Geometry = wkt("MULTIPOLYGON Z (((0 0 0, 3 0 0, 0 0 3)), ((0 0 0, 0 0 3, 3 0 0)))");
    assert_eq!(twice.measure(FILL, 0.0).unwrap().area(), 4.5);
}

#[test]
fn faces_without_area_cover_nothing() {
    for points in [&[][..], &[[1.0, 2.0, 3.0]], &[[0.0; 3], [1.0, 2.0, 3.0], [2.0, 4.0, 6.0]]] {
        let face = Face::from_points(points.iter().copied()).unwrap();
        assert_eq!(face.measure(FILL).unwrap().centroid(), None);
        assert_eq!(FaceIndex::new(&face, FILL).unwrap().closest([0.0; 3]).unwrap(), None);
    }
    let mut line = Geometry::new();
    line.push_z(PartKind::Line, [[0.0; 3], [1.0; 3]]).unwrap();
    assert_eq!(Face::new(&line, 0.0).unwrap_err().kind(), ErrorKind::WrongGeometry);
}

/// The area of such a ring is all rounding error, and its normal may point along the ring.
#[test]
fn a_hairline_lies_in_its_plane_whatever_the_flatness() {
    for seed in 1..40 {
        let along = [0.7, 0.1 * f64::from(seed), 1.0 / 3.0];
        let points = [0.0, 1.1, 9.3, 7.7].map(|share| along.map(|value| 0.3 + value * share));
        let mut hairline = Geometry::new();
        hairline.push_z(PartKind::Shell, points).unwrap();
        let face = Face::new(&hairline, 100.0).unwrap();
        assert!(points.iter().all(|&point| face.plane().height(point).abs() < 1e-11), "{seed}");
    }
}
