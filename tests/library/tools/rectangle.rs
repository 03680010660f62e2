//! The least rectangle covers its points, and no pair of them gives a direction for a smaller one.

use exactgon::{ErrorKind, Fill, Geometry, Location, Point, Region};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::awkward::awkward;
use crate::support::{lattice_point, point, seeded, wkt};

fn least_area_slowly(points: &[Point]) -> f64 {
    let area = |(a, b): (&Point, &Point)| {
        let (dx, dy) = (b.x() - a.x(), b.y() - a.y());
        let size = |(dx, dy): (f64, f64)| {
            let along = points.iter().map(|at| at.x() * dx + at.y() * dy);
            along.clone().fold(f64::MIN, f64::max) - along.fold(f64::MAX, f64::min)
        };
        size((dx, dy)) * size((-dy, dx)) / (dx * dx + dy * dy)
    };
    let pairs = points.iter().flat_map(|a| points.iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a != b).map(area).reduce(f64::min).unwrap_or(0.0)
}

fn region(rectangle: Geometry) -> Region {
    Region::fill(&rectangle.into_outline().unwrap_or_default(), Fill::Polygons).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_direction_gives_less_area(points in prop_oneof![
        vec(lattice_point(9), 0..12),
        vec((0.0..7.0_f64).prop_map(|angle| point(9.0 * angle.cos(), 4.0 * (angle + 1.0).sin())), 3..20),
    ]) {
        let area = region(Geometry::from(points.clone()).least_rectangle().unwrap()).area();
        prop_assert!((area - least_area_slowly(&points)).abs() < 1e-10);
    }

    #[test]
    fn it_covers_every_point_exactly(points in awkward(|at| vec(at, 1..9))) {
        let cloud = Geometry::from(points);
        match cloud.least_rectangle() {
            Ok(flat) if cloud.convex_hull().points().len() < 3 => prop_assert_eq!(flat, cloud.convex_hull()),
            Ok(rectangle) => {
                let rectangle = region(rectangle);
                prop_assert!(cloud.points().iter().all(|&at| rectangle.locate(at) != Location::Outside));
            }
            Err(error) => {
                prop_assert_eq!(error.kind(), ErrorKind::Overflow);
                prop_assert!(cloud.points().iter().any(|at| at.x().abs().max(at.y().abs()) > 1e307));
            }
        }
    }
}

#[test]
fn a_rectangle_along_the_axes_is_not_rounded() {
    let roof: Region = wkt("POLYGON ((0.1 0.1, 20.3 0.1, 19 3, 10 4.7, 1 3))");
    assert_eq!(
        roof.least_rectangle().unwrap(),
        wkt("POLYGON ((0.1 0.1, 20.3 0.1, 20.3 4.7, 0.1 4.7))")
    );
}
