//! The cases that textbook code gets wrong, each with its exact answer.

use exactgon::{ErrorKind, Overlay, Place, Ring};

use super::*;
use crate::support::wkt;

fn block(bounds: [i32; 4]) -> Region {
    valid([rectangle(bounds)])
}

#[track_caller]
fn assert_prints(region: Region, polygons: &str) {
    assert_eq!(region.to_string(), format!("MULTIPOLYGON ({polygons})"));
}

#[test]
fn disjoint_squares_stay_two() {
    let (a, b) = (block([2, 0, 3, 1]), block([0, 0, 1, 1]));
    assert_prints(a.union(&b), "((0 0, 1 0, 1 1, 0 1, 0 0)), ((2 0, 3 0, 3 1, 2 1, 2 0))");
    assert!(a.intersection(&b).is_empty());
    assert_eq!(a.difference(&b), a);
}

#[test]
fn a_bar_across_a_u_closes_a_hole_and_meets_it_twice() {
    let u: Region = wkt("POLYGON ((0 0, 3 0, 3 4, 2 4, 2 1, 1 1, 1 4, 0 4))");
    let bar = block([-1, 2, 4, 3]);
    assert_eq!(u.intersection(&bar), valid([[0, 2, 1, 3], [2, 2, 3, 3]].map(rectangle)));
    assert_prints(
        u.union(&bar),
        "((-1 2, 0 2, 0 0, 3 0, 3 2, 4 2, 4 3, 3 3, 3 4, 2 4, 2 3, 1 3, 1 4, 0 4, 0 3, -1 3, -1 2), \
         (1 1, 1 2, 2 2, 2 1, 1 1))",
    );
}

#[test]
fn a_difference_makes_a_hole_or_splits() {
    let plate = block([0, 0, 3, 3]);
    let holed = plate.difference(&block([1, 1, 2, 2]));
    assert_prints(holed, "((0 0, 3 0, 3 3, 0 3, 0 0), (1 1, 1 2, 2 2, 2 1, 1 1))");
    let halves = valid([[0, 0, 1, 3], [2, 0, 3, 3]].map(rectangle));
    assert_eq!(plate.difference(&block([1, -1, 2, 4])), halves);
}

#[test]
fn squares_that_share_a_side_merge_and_keep_its_ends() {
    let (a, b) = (block([0, 0, 1, 1]), block([1, 0, 2, 1]));
    assert_prints(a.union(&b), "((0 0, 1 0, 2 0, 2 1, 1 1, 0 1, 0 0))");
    assert_eq!(a.xor(&b), a.union(&b));
    assert!(a.intersection(&b).is_empty());
}

#[test]
fn squares_that_share_a_corner_stay_two() {
    let (a, b) = (block([0, 0, 1, 1]), block([1, 1, 2, 2]));
    assert_prints(a.union(&b), "((0 0, 1 0, 1 1, 0 1, 0 0)), ((1 1, 2 1, 2 2, 1 2, 1 1))");
    assert!(a.intersection(&b).is_empty());
}

#[test]
fn a_unit_square_far_out_is_exact() {
    let far = |bounds: [f64; 4]| valid([rectangle(bounds.map(|value| value + 1e9))]);
    let (a, b) = (far([0.0, 0.0, 1.0, 1.0]), far([0.5, 0.5, 1.5, 1.5]));
    assert_eq!(a.intersection(&b), far([0.5, 0.5, 1.0, 1.0]));
    assert_eq!(a.union(&b).area(), 1.75);
}

#[test]
fn a_hole_that_touches_the_shell_is_a_ring_of_its_own() {
    let notch: Region = wkt("POLYGON ((2 0, 3 1, 1 1))");
    let rest = block([0, 0, 4, 4]).difference(&notch);
    assert_prints(rest, "((0 0, 2 0, 4 0, 4 4, 0 4, 0 0), (1 1, 3 1, 2 0, 1 1))");
}

#[test]
fn an_island_in_a_hole_owns_the_hole_in_it() {
    let rings = (0..4).map(|k| rectangle([k, k, 9 - k, 9 - k]));
    let target = Region::fill(&polygons(rings), Fill::EvenOdd).unwrap();
    let starts = |rings: Vec<Ring<'_>>| Vec::from_iter(rings.iter().map(|r| r.vertices()[0].x()));
    let found: Vec<_> = target.polygons().map(|one| starts(one.rings().collect())).collect();
    assert_eq!(found, [[0.0, 1.0], [2.0, 3.0]]);
}

#[test]
fn a_rounded_edge_does_not_jump_over_a_vertex() {
    // Cut at x = 1 and rounded down, the slanted edge would pass below the spike's tip.
    let above: Outline = wkt("POLYGON ((-3 -1, 3 1, -3 1))");
    let below = wkt("MULTIPOLYGON (((0 -1e-20, -1 -2, 0 -2)), ((1 -2, 5 -2, 1 5)))");
    let filled = [above, below].map(|outline| (outline, Fill::Polygons));
    let shared = judge::checked(Operation::Intersection, &filled);
    assert_eq!(shared.bounds().unwrap().min(), point(1.0, 1.0 / 3.0));
    judge::checked(Operation::Union, &filled);
}

#[test]
fn repeated_points_spikes_and_rings_without_area_go() {
    let messy = "MULTIPOLYGON (((-0 0, 2 0, 2 0, 5 0, 2 0, 0 2)), ((7 7, 8 8, 9 9)), ((1 5)))";
    assert_prints(wkt(messy), "((0 0, 2 0, 0 2, 0 0))");
}

#[test]
fn each_fill_rule_takes_its_own_windings() {
    // The windings are 1, 2 and 1 over widths of 1, 2 and 4, then -1 over a width of 8.
    let strips = polygons([[0, 0, 3, 1], [1, 0, 7, 1], [16, 0, 8, 1]].map(rectangle));
    assert_eq!(
        FILLS.map(|fill| Region::fill(&strips, fill).unwrap().area()),
        [15.0, 13.0, 15.0, 7.0, 8.0]
    );
}

#[test]
fn no_operands_give_nothing_and_one_gives_itself() {
    let square = block([0, 0, 1, 1]);
    for operation in OPERATIONS {
        assert_eq!(Overlay::new().apply(operation, [&square; 0]), Ok(Region::default()));
        assert_eq!(Overlay::new().apply(operation, [&square]).as_ref(), Ok(&square));
    }
}

#[test]
fn too_many_crossings_are_refused() {
    let bars = |bounds: fn(i32) -> [i32; 4]| valid((0..10).map(|k| rectangle(bounds(2 * k))));
    let (rows, columns) = (bars(|y| [-1, y, 20, y + 1]), bars(|x| [x, -1, x + 1, 20]));
    let within =
        |limit| Overlay::new().max_crossings(limit).apply(Operation::Xor, [&rows, &columns]);
    assert_eq!(within(399).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(within(400).unwrap().area(), 220.0);
}

#[test]
fn a_coordinate_that_is_not_finite_is_named() {
    let error = Region::from_points([(0.0, 0.0), (1.0, 0.0), (f64::NAN, 1.0)]).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::NotFinite, Some(Place::Vertex(2))));
}
