//! Loops from loose segments.

mod bridges;
mod laws;

use exactgon::{ErrorKind, Lines, LoopFinder, Loops, Place, Region, Source};

use crate::support::{point, wkt};

fn find(finder: LoopFinder, lines: &str) -> Loops {
    finder.find(&wkt(&format!("MULTILINESTRING ({lines})"))).unwrap()
}

/// The segment of each item of a ring, and whether it is reversed.
fn order(loops: &Loops, ring: usize) -> Vec<(Option<usize>, bool)> {
    loops.items(ring).iter().map(|item| (item.segment(), item.is_reversed())).collect()
}

fn areas(loops: &Loops) -> Vec<f64> {
    loops.outline().polygons().map(|polygon| polygon.area()).collect()
}

fn dangles(loops: &Loops) -> Vec<usize> {
    loops.dangles().map(|(segment, _)| segment).collect()
}

#[test]
fn a_network_is_put_in_order_counter_clockwise() {
    let segments = [[0, 1], [5, 3], [1, 2], [3, 0], [2, 5]];
    let points = [(0.0, 0.0), (4.0, 0.0), (5.0, 3.0), (-1.0, 3.0), (9.0, 9.0), (2.0, 5.0)];
    for (flip, expected) in [(1.0, [0, 2, 4, 1, 3]), (-1.0, [0, 3, 1, 4, 2])] {
        let lines = Lines::from_network(points.map(|(x, y)| (x, flip * y)), segments).unwrap();
        let loops = LoopFinder::new().find(&lines).unwrap();
        assert_eq!(order(&loops, 0), expected.map(|segment| (Some(segment), flip < 0.0)));
        assert_eq!(loops.items(1), []);
    }
}

#[test]
fn a_bad_index_or_point_is_named() {
    let error = Lines::from_network([(0.0, 0.0), (1.0, 0.0)], [[0, 1], [1, 2]]).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Argument, Some(Place::Edge(1))));
    let error = Lines::from_network([(0.0, 0.0), (f64::NAN, 0.0)], [[0, 1]]).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::NotFinite, Some(Place::Vertex(1))));
}

#[test]
fn a_star_is_five_triangles_round_an_empty_pentagon() {
    let star = "(0 3, 6 3), (1 0, 3 5), (6 3, 1 0), (5 0, 0 3), (3 5, 5 0)";
    let corners = |each| {
        let loops = find(LoopFinder::new().faces(each), star);
        let mut corners: Vec<_> = loops.outline().rings().map(|r| r.vertices().len()).collect();
        corners.sort_unstable();
        corners
    };
    assert_eq!(corners(false), [3; 5]);
    assert_eq!(corners(true), [3, 3, 3, 3, 3, 5]);
}

#[test]
fn a_divided_rectangle_is_whole_or_two_faces() {
    let divided = "(0 0, 3 0, 3 1, 0 1, 0 0), (1 0, 1 1)";
    let (whole, faces) =
        (find(LoopFinder::new(), divided), find(LoopFinder::new().faces(true), divided));
    assert_eq!((areas(&whole), dangles(&whole)), (vec![3.0], vec![4]));
    assert_eq!((areas(&faces), dangles(&faces)), (vec![1.0, 2.0], vec![]));
    assert_eq!(whole.items(0).len(), 4);
    assert_eq!(faces.into_region().unwrap(), whole.into_region().unwrap());
}

#[test]
fn rings_nest_to_any_depth_even_if_tethered() {
    let square = |k| format!("({k} {k}, {0} {k}, {0} {0}, {k} {0}, {k} {k})", 10 - k);
    let lines = [0, 1, 2, 3, 4].map(square).join(", ") + ", (0 5, 1 5)";
    let loops = find(LoopFinder::new(), &lines);
    assert_eq!((areas(&loops), dangles(&loops)), (vec![36.0, 20.0, 4.0], vec![20]));
    assert_eq!(order(&loops, 1), [4, 7, 6, 5].map(|segment| (Some(segment), true)));
    assert_eq!(areas(&find(LoopFinder::new().faces(true), &lines)), [36.0, 28.0, 20.0, 12.0, 4.0]);
}

#[test]
fn an_item_tells_which_part_of_an_overshoot_is_used() {
    let loops = find(LoopFinder::new(), "(-2 0, 6 0), (0 0, 0 4), (4 0, 0 4)");
    let parts: Vec<_> = loops.items(0).iter().map(|item| item.part()).collect();
    assert_eq!(parts, [[0.25, 0.75], [0.0, 1.0], [1.0, 0.0]]);
    assert_eq!(loops.loose_ends(), [point(-2.0, 0.0), point(6.0, 0.0)]);
    assert_eq!(loops.dangles().len(), 0);
}

#[test]
fn parts_are_measured_on_the_least_and_the_greatest_segments() {
    for lines in ["(0 2, 5e-324 2, 0 3, 0 2)", "(-1.7e308 0, 1.7e308 0, 0 1, -1.7e308 0)"] {
        assert_eq!(find(LoopFinder::new(), lines).items(0)[0].part(), [0.0, 1.0]);
    }
}

#[test]
fn repeats_count_once_and_are_all_traced() {
    let loops = find(LoopFinder::new(), "(0 0, 2 0, 0 2, 0 0), (2 0, 0 0)");
    let both =
        [(0, false), (3, true)].map(|(edge, reversed)| Source::Edge { operand: 0, edge, reversed });
    assert_eq!(Vec::from_iter(loops.sources(0)), both);
    assert_eq!((areas(&loops), dangles(&loops)), (vec![2.0], vec![]));
}

#[test]
fn what_encloses_nothing_is_reported() {
    let loops = find(LoopFinder::new(), "(0 0, 1 0, 1 0, 1 1), (5 5, 5 5)");
    assert_eq!(dangles(&loops), [0, 2, 3]);
    assert_eq!(loops.into_region().unwrap(), Region::default());
    assert!(LoopFinder::new().gap(1.0).find(&Lines::new()).unwrap().outline().is_empty());
}
