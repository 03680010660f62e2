//! The prepared index against brute force.

use exactgon::{
    Fill, Intersection, Lines, Location, Outline, Point, Region, RegionIndex, intersect_segments,
    orient2d,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{crowded, distance, lattice_point, outlines, point, seeded, wkt};

fn edges(region: &Region) -> impl Iterator<Item = [Point; 2]> {
    region.rings().flat_map(|ring| ring.edges())
}

/// By the winding number.
fn locate_slowly(region: &Region, p: Point) -> Location {
    if edges(region).any(|edge| intersect_segments(edge, [p, p]) != Intersection::Apart) {
        return Location::Boundary;
    }
    let spanning = edges(region).filter(|[a, b]| (a.x() <= p.x()) != (b.x() <= p.x()));
    let turns: i32 = spanning.map(|[a, b]| orient2d(a, b, p) as i32).sum();
    if turns == 0 { Location::Outside } else { Location::Inside }
}

fn regions(points: impl Strategy<Value = Point>) -> impl Strategy<Value = Region> {
    outlines(points).prop_map(|outline| Region::fill(&outline, Fill::Polygons).unwrap())
}

/// Halves of the cells of a 4 by 4 board: many touches, and no rounded vertex.
fn mosaics(most: usize) -> impl Strategy<Value = Region> {
    vec((lattice_point(3), any::<bool>()), 0..most).prop_map(|halves| {
        let mut outline = Outline::new();
        for (corner, upper) in halves {
            let (x, y) = (corner.x(), corner.y());
            let third = if upper { (x, y + 1.0) } else { (x + 1.0, y) };
            outline.push_polygon([[(x, y), (x + 1.0, y + 1.0), third]]).unwrap();
        }
        Region::fill(&outline, Fill::Polygons).unwrap()
    })
}

/// Origins and units, from subnormal to a width past the greatest double, and down to single ulps.
const LATTICES: [(f64, f64); 6] =
    [(0.0, 1.0), (0.3, 0.1), (0.0, 1e-323), (0.0, 4e307), (1.0, f64::EPSILON), (1e15, 7.0)];

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn locate_agrees_with_the_winding_number(
        (region, (origin, unit)) in prop::sample::select(&LATTICES[..]).prop_flat_map(|(origin, unit)| {
            let place = move |k: f64| origin + (k - 3.0) * unit;
            (regions(lattice_point(6).prop_map(move |p| point(place(p.x()), place(p.y())))), Just((origin, unit)))
        }),
    ) {
        let place = |k: i32| origin + f64::from(k) / 2.0 * unit;
        let lattice = (-7..=7).flat_map(|i| (-7..=7).map(move |j| point(place(i), place(j))));
        let points: Vec<_> = lattice.chain(edges(&region).map(|[a, _]| a)).collect();
        let expected: Vec<_> = points.iter().map(|&p| locate_slowly(&region, p)).collect();
        prop_assert_eq!(RegionIndex::new(region).locate_all(&points), expected);
    }

    #[test]
    fn no_edge_is_closer_than_the_closest(
        region in regions(lattice_point(8)),
        points in vec(lattice_point(12), 12),
    ) {
        let index = RegionIndex::new(region.clone());
        for (p, closest) in points.iter().copied().zip(index.closest_all(&points)) {
            prop_assert_eq!(closest.is_none(), region.is_empty());
            let Some(closest) = closest else { continue };
            let least = edges(&region).map(|e| distance(p, e)).fold(f64::MAX, f64::min);
            let foot = closest.point();
            prop_assert!((closest.distance() - least).abs() < 1e-14);
            prop_assert!(((foot.x() - p.x()).hypot(foot.y() - p.y()) - least).abs() < 1e-14);
            prop_assert!(distance(foot, closest.edge_ends()) < 1e-14);
            prop_assert_eq!(edges(&region).nth(closest.edge()), Some(closest.edge_ends()));
            prop_assert_eq!(closest.distance() == 0.0, index.locate(p) == Location::Boundary);
        }
    }

    #[test]
    fn an_edge_visits_what_its_points_lie_in(
        region in mosaics(40),
        ends in vec([lattice_point(4), lattice_point(4)], 6),
    ) {
        // At 840 times the size, a segment meets the mosaic's lines only at 840ths of its length.
        let grow = exactgon::Transform::scaling(840.0, (0.0, 0.0)).unwrap();
        let (small, large) = (RegionIndex::new(region.clone()), RegionIndex::new(region.transformed(&grow).unwrap()));
        for [a, b] in ends {
            let mix = |from: f64, to: f64, k: u32| 840.0 * from + (to - from) * f64::from(k) / 2.0;
            let along = (0..=1680).map(|k| point(mix(a.x(), b.x(), k), mix(a.y(), b.y(), k)));
            let seen = large.locate_all(&along.collect::<Vec<_>>());
            let expected = [Location::Inside, Location::Boundary, Location::Outside].map(|l| seen.contains(&l));
            let visits = small.visits([[a, b]]);
            prop_assert_eq!([visits.inside(), visits.boundary(), visits.outside()], expected);
        }
    }

    #[test]
    fn pairwise_tests_agree_with_the_booleans(large in mosaics(70), small in mosaics(4)) {
        let meet = |e| edges(&small).any(|f| intersect_segments(e, f) != Intersection::Apart);
        let intersects = edges(&large).any(meet) || !large.intersection(&small).is_empty();
        for (a, b) in [(&large, &small), (&small, &large), (&large, &large)] {
            let index = RegionIndex::new(a.clone());
            prop_assert_eq!(index.covers(b), !b.is_empty() && b.difference(a).is_empty());
            prop_assert_eq!(index.intersects(b), if a == b { !a.is_empty() } else { intersects });
        }
    }
}

#[test]
fn crowded_edges_are_all_found_at_every_scale() {
    for (outline, unit) in crowded(40).iter().flat_map(|one| [1e-290, 1.0, 1e290].map(|k| (one, k)))
    {
        let grow = exactgon::Transform::scaling(unit, (0.0, 0.0)).unwrap();
        let plain = Region::fill(outline, Fill::EvenOdd).unwrap();
        let index = RegionIndex::new(plain.transformed(&grow).unwrap());
        for [x, y] in (0..150).map(f64::from).map(|k| [45.0 * k.sin(), 45.0 * (2.7 * k).cos()]) {
            let at = point(x * unit, y * unit);
            assert_eq!(index.locate(at), locate_slowly(index.region(), at));
            let least = edges(&plain).map(|e| distance(point(x, y), e)).fold(f64::MAX, f64::min);
            assert!((index.closest(at).unwrap().distance() / unit - least).abs() < 1e-12);
        }
        assert!(edges(index.region()).all(|[at, _]| index.locate(at) == Location::Boundary));
    }
}

#[test]
fn a_plate_does_not_cover_its_hole() {
    let plate = RegionIndex::new(wkt("POLYGON ((0 0, 9 0, 9 9, 0 9), (3 3, 6 3, 6 6, 3 6))"));
    let plug: Region = wkt("POLYGON ((3 3, 6 3, 6 6, 3 6))");
    assert!(plate.intersects(&plug) && !plate.covers(&plug));
    assert!(!plate.covers(&wkt("POLYGON ((1 1, 8 1, 8 8, 1 8))")));
    assert!(!plate.intersects(&wkt("POLYGON ((4 4, 5 4, 5 5))")));
    assert!(plate.intersects(&wkt("POLYGON ((-1 -1, 30 -1, -1 30))")));
    let strokes: Lines = wkt("MULTILINESTRING ((1 1, 2 2), (4 4, 5 5))");
    let visits = plate.visits(strokes.iter().map(|line| [line[0], line[1]]));
    assert!(visits.inside() && !visits.boundary() && visits.outside());
}

#[test]
fn distances_neither_overflow_nor_underflow() {
    for exponent in [-1070, -600, 0, 600, 1020] {
        let unit = 2_f64.powi(exponent / 2) * 2_f64.powi(exponent / 2);
        let at = |x: f64, y: f64| point(x * unit, y * unit);
        let wedge = Region::from_points([at(-12.0, -9.0), at(12.0, 9.0), at(-12.0, 9.0)]).unwrap();
        let closest = RegionIndex::new(wedge).closest(at(7.0, -1.0)).unwrap();
        assert_eq!((closest.point(), closest.distance()), (at(4.0, 3.0), 5.0 * unit), "{exponent}");
    }
}

#[test]
fn the_empty_region_holds_nothing_and_can_be_shared() {
    let empty = RegionIndex::new(Region::default());
    let ask = || (empty.locate(point(0.0, 0.0)), empty.closest(point(0.0, 0.0)));
    let answer = std::thread::scope(|scope| scope.spawn(ask).join().unwrap());
    assert_eq!(answer, (Location::Outside, None));
}
