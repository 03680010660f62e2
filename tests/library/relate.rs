//! The relation of two regions, against the locations of points all over a lattice.

use exactgon::{Intersection, Location, Outline, Point, Region, intersect_segments};
use proptest::prelude::*;

use crate::support::{point, seeded, wkt};
use crate::validate::{grown, locate};

fn region(text: &str) -> Region {
    Region::new(&wkt(text)).unwrap()
}

/// Edges on a lattice of size 4 cut each other at fractions with denominators up to 32. Scaled by the
/// least common multiple of those and by 2, all crossings and the middles between them are whole.
const SCALE: f64 = 2.0 * 144_403_552_893_600.0;

fn scaled(outline: &Outline) -> Region {
    let mut scaled = Outline::new();
    for polygon in outline.polygons() {
        let scale = |p: &Point| (p.x() * SCALE, p.y() * SCALE);
        scaled.push_polygon(polygon.rings().map(|ring| ring.vertices().iter().map(scale))).unwrap();
    }
    Region::new(&scaled).unwrap()
}

/// The matrix from each node, the middle of each piece of an edge, and a point on either side of that.
fn by_locating(a: &Region, b: &Region) -> String {
    let mut cells = [None; 9];
    let mut note = |dimension: u32, at: Point| {
        let index = |region: &Region| match locate(region.rings(), at) {
            Location::Inside => 0,
            Location::Boundary => 1,
            Location::Outside => 2,
        };
        let cell = &mut cells[3 * index(a) + index(b)];
        *cell = Some(dimension).max(*cell);
    };
    note(2, point(-1.0, -1.0));
    let edges: Vec<_> = a.rings().chain(b.rings()).flat_map(|ring| ring.edges()).collect();
    for &edge @ [from, to] in &edges {
        let mut nodes = vec![from, to];
        for &other in &edges {
            if let Intersection::Touching(at) | Intersection::Crossing(at) =
                intersect_segments(edge, other)
            {
                nodes.push(at);
            }
        }
        nodes.sort();
        nodes.dedup();
        nodes.iter().for_each(|&node| note(0, node));
        for piece in nodes.windows(2) {
            let (x, y) = ((piece[0].x() + piece[1].x()) / 2.0, (piece[0].y() + piece[1].y()) / 2.0);
            let (dx, dy) = ((to.x() - from.x()) / SCALE, (to.y() - from.y()) / SCALE);
            note(1, point(x, y));
            note(2, point(x - dy, y + dx));
            note(2, point(x + dy, y - dx));
        }
    }
    cells.iter().map(|cell| cell.map_or('F', |d| char::from_digit(d, 3).unwrap())).collect()
}

fn fits(matrix: &str, pattern: &str) -> bool {
    let fits = |(cell, wanted)| wanted == '*' || (wanted == 'T') == (cell != 'F');
    matrix.chars().zip(pattern.chars()).all(fits)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_matrix_and_the_names_agree_with_locating((a, _) in grown(4), (b, _) in grown(4)) {
        let (a, b) = (scaled(&a), scaled(&b));
        let (relation, matrix) = (a.relate(&b), by_locating(&a, &b));
        prop_assert_eq!(relation.to_string(), &*matrix, "{} {}", a, b);
        let intersects = !fits(&matrix, "FF*FF****");
        for (early, full, wanted) in [
            (a.intersects(&b), relation.intersects(), intersects),
            (a.contains(&b), relation.contains(), fits(&matrix, "T*****FF*")),
            (a.covers(&b), relation.covers(), intersects && fits(&matrix, "******FF*")),
            (a.within(&b), relation.within(), fits(&matrix, "T*F**F***")),
            (a.touches(&b), relation.touches(), intersects && fits(&matrix, "F********")),
            (a.overlaps(&b), relation.overlaps(), fits(&matrix, "T*T***T**")),
            (a.equals(&b), relation.equals(), fits(&matrix, "**F**FFF*")),
        ] {
            prop_assert_eq!((early, full), (wanted, wanted), "{} {}", a, b);
        }
        prop_assert!(a.equals(&a) && a.contains(&a) != a.is_empty());
    }
}

#[test]
fn an_edge_between_boundary_vertices_may_span_a_notch() {
    let notched = region("POLYGON ((0 0, 4 0, 4 4, 2 2, 0 4))");
    let square = region("POLYGON ((0 0, 4 0, 4 4, 0 4))");
    assert!(!notched.contains(&square) && square.contains(&notched));
}

#[test]
fn a_sliver_thinner_than_rounding_counts() {
    let below = region("POLYGON ((0 0, 3 0, 3 1))");
    let tip =
        |y: f64| Region::new(&Outline::from_points([(1.0, y), (2.0, 5.0), (0.0, 5.0)]).unwrap());
    let third = 1.0_f64 / 3.0;
    assert!(below.overlaps(&tip(third).unwrap()));
    assert!(!below.intersects(&tip(third.next_up()).unwrap()));
}

#[test]
fn a_shared_side_is_found_beyond_a_crossing_at_any_scale() {
    for unit in [5e-324, 1.0, 2.0_f64.powi(1021)] {
        let scaled = |corners: [(f64, f64); 3]| {
            let points = corners.map(|(x, y)| (x * unit, y * unit));
            Region::new(&Outline::from_points(points).unwrap()).unwrap()
        };
        let large = scaled([(-7.0, 0.0), (1.0, -6.0), (7.0, 6.0)]);
        let matrix = |y| large.relate(&scaled([(-6.0, 5.0), (3.0, -2.0), (6.0, y)])).to_string();
        assert_eq!([matrix(4.0), matrix(3.0)], ["212111212", "212101212"], "{unit}");
    }
}

#[test]
fn empty_regions_have_only_an_exterior() {
    let (empty, triangle) = (Region::default(), region("POLYGON ((0 0, 1 0, 0 1))"));
    assert_eq!(empty.relate(&empty).to_string(), "FFFFFFFF2");
    let relation = triangle.relate(&empty);
    assert_eq!(relation.to_string(), "FF2FF1FF2");
    assert_eq!(relation.dimension(Location::Boundary, Location::Outside), Some(1));
    assert_eq!(relation.dimension(Location::Outside, Location::Boundary), None);
}
