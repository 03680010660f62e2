//! Offsets of open lines to one side, of points, and in steps, against distances to every segment.

use exactgon::{
    Cap, Curve, CurvedOutline, CurvedRegion, Figure, Fill, Geometry, Join, Lines, Location, Offset,
    Point, Region, Side,
};
use proptest::collection::vec;
use proptest::prelude::*;

use super::boards;
use crate::support::{distance, lattice_point, point, seeded, wkt};

const TOLERANCE: f64 = 1e-3;

fn round(width: f64) -> Offset {
    Offset::new(width).join(Join::Round).cap(Cap::Round).tolerance(TOLERANCE)
}

fn segments(lines: &Lines) -> Vec<[Point; 2]> {
    lines.iter().flat_map(|line| line.windows(2)).map(|ends| [ends[0], ends[1]]).collect()
}

fn nearest(at: Point, segments: &[[Point; 2]]) -> f64 {
    segments.iter().map(|&segment| distance(at, segment)).fold(f64::INFINITY, f64::min)
}

fn arcs(path: &str, width: f64, side: Side) -> CurvedOutline {
    round(width).parallel_curved(&wkt(path), side).unwrap()
}

/// The length of each path.
fn lengths(outline: &CurvedOutline) -> Vec<f64> {
    outline.paths().map(|path| path.iter().map(Curve::length).sum()).collect()
}

fn mitered(path: &str, width: f64, side: Side) -> Lines {
    Offset::new(width).parallel(&wkt(path), side).unwrap()
}

#[test]
fn a_sharp_corner_that_closes_gets_no_join() {
    let trimmed = 1.0 / (0.15_f64.atan() / 2.0).tan();
    let [length] = lengths(&arcs("LINESTRING (0 0, 100 0, 0 15)", 1.0, Side::Left))[..] else {
        panic!("not one line");
    };
    assert!((length - (100.0 + 15.0_f64.hypot(100.0) - 2.0 * trimmed)).abs() < 1e-9, "{length}");
}

#[test]
fn a_line_that_turns_back_on_itself_ends_beside_its_end() {
    let expected = "COMPOUNDCURVE ((0 1, 10 1), CIRCULARSTRING (10 1, 11 0, 10 -1), (10 -1, 5 -1))";
    assert_eq!(arcs("LINESTRING (0 0, 10 0, 5 0)", 1.0, Side::Left), wkt(expected));
}

#[test]
fn a_short_last_edge_far_from_the_origin_gets_no_cap() {
    let path = "LINESTRING (500005.991 4999971.72, 500009.813 4999952.493, 500009.814 4999952.488)";
    let [length] = lengths(&(&mitered(path, 5.0, Side::Left)).into())[..] else {
        panic!("not one line");
    };
    assert!((length - 19.6025).abs() < 1e-3, "{length}");
}

#[test]
fn straight_lines_have_the_straight_bound() {
    let expected = wkt("LINESTRING (5000000 0.000001, 5000010 0.000001)");
    assert_eq!(mitered("LINESTRING (5000000 0, 5000010 0)", 1e-6, Side::Left), expected);
}

#[test]
fn a_slot_or_a_neck_that_just_fits_closes() {
    let slot = "LINESTRING (0 5, 4 5, 4 0, 6 0, 6 5, 10 5)";
    assert_eq!(mitered(slot, 1.0, Side::Left), wkt("LINESTRING (0 6, 5 6, 10 6)"));
    let mouth = "CIRCULARSTRING (4 6, 4.6 5.8, 5 5, 5.4 5.8, 6 6)";
    let expected = lengths(&wkt(&format!("COMPOUNDCURVE ((0 6, 4 6), {mouth}, (6 6, 10 6))")));
    let found = lengths(&arcs(slot, 1.0, Side::Left));
    assert!(found.len() == 1 && (found[0] - expected[0]).abs() < 1e-9, "{found:?}");

    let waist = "LINESTRING (0 0, 8 0, 5 5, 8 10, 0 10, 3 5, 0 0)";
    let lobes = arcs(waist, 1.0, Side::Left);
    assert_eq!(
        lobes.paths().filter(|path| path[0].start() == path[path.len() - 1].end()).count(),
        2
    );
}

#[test]
fn a_line_that_passes_twice_has_one_parallel() {
    let twice = "LINESTRING (0 0, 10 0, 10 10, 0 10, 0 0, 10 0, 10 10, 0 10, 0 0)";
    assert_eq!(mitered(twice, 1.0, Side::Left), wkt("LINESTRING (1 1, 9 1, 9 9, 1 9, 1 1)"));
}

#[test]
fn the_inner_parallel_of_a_zigzag_ring_is_its_inset() {
    let corner = |k: u32| {
        let (sin, cos) = (f64::from(k % 200) * std::f64::consts::TAU / 200.0).sin_cos();
        [cos, sin].map(|part| part * f64::from(100 + k % 2 * 20))
    };
    let listed = Vec::from_iter((0..=200).map(corner).map(|[x, y]| format!("{x} {y}"))).join(", ");
    let region: CurvedRegion = wkt(&format!("POLYGON (({listed}))"));
    for width in [5.0, 50.0, 77.0] {
        let inset = round(-width).apply_curved(&region).unwrap();
        let expected: f64 = inset.edges().iter().map(Curve::length).sum();
        let found = lengths(&arcs(&format!("LINESTRING ({listed})"), width, Side::Left));
        assert!(found.len() == 1 && (found[0] - expected).abs() < 1e-6, "{found:?} {expected}");
    }
}

#[test]
fn a_miter_that_passes_through_a_wall_leaves_nothing_beyond_it() {
    let ring = "(0 0, 10 0, 10 10, 6 10, 5 1, 4 10, 0 10, 0 0)";
    let found = mitered(&format!("LINESTRING {ring}"), 2.0, Side::Left);
    let inset = wkt::<Region>(&format!("POLYGON ({ring})")).offset(-2.0).unwrap();
    let total = |lines: &Lines| lengths(&lines.into()).iter().sum::<f64>();
    assert_eq!(found.iter().len(), 2);
    assert!((total(&found) - total(&inset.boundary())).abs() < 1e-9);
}

#[test]
fn a_ring_with_features_as_small_as_the_bound_has_a_closed_parallel() {
    let is_closed = |path: &[Curve]| path[0].start() == path[path.len() - 1].end();
    let arcs_apart = "CIRCULARSTRING (-5.8851016088 -3.6473048936, -5.2207456041 -6.8702008311, \
        -2.4408878243 -5.1092869068, -4.6681683430 -5.5684103831, -5.8851016088 -3.6473048936)";
    assert_eq!(Vec::from_iter(arcs(arcs_apart, 2.0, Side::Right).paths().map(is_closed)), [true]);
    let slot = "LINESTRING (-1.7310896225 7.61599164383, -0.84008309832 7.16200114409, \
        0.97587890064 10.72602724084, 0.08487237645 11.18001774058, -1.7310896225 7.61599164383)";
    assert!(arcs(slot, 0.5, Side::Left).paths().all(is_closed));

    // Fillets of the distance, saved with nine decimals.
    for degrees in 0..90 {
        let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
        let at = |x: f64, y: f64| format!("{:.9} {:.9}", x * cos - y * sin, x * sin + y * cos);
        let fillets = [[5.0, 5.0], [95.0, 5.0], [95.0, 55.0], [5.0, 55.0]]
            .into_iter()
            .zip(2..)
            .map(|([x, y], turn)| {
                let spoke = |eighth: i32| {
                    (f64::from(2 * turn + eighth) * std::f64::consts::FRAC_PI_4).sin_cos()
                };
                [0, 1, 2].map(spoke).map(|(sin, cos)| at(x + 5.0 * cos, y + 5.0 * sin))
            });
        let fillets = Vec::from_iter(fillets);
        let sides = (0..4).map(|k| {
            format!(
                "CIRCULARSTRING ({}), ({}, {})",
                fillets[k].join(", "),
                fillets[k][2],
                fillets[(k + 1) % 4][0]
            )
        });
        let plate = format!("COMPOUNDCURVE ({})", Vec::from_iter(sides).join(", "));
        assert_eq!(
            Vec::from_iter(arcs(&plate, 5.0, Side::Left).paths().map(is_closed)),
            [true],
            "{plate}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_parallel_is_all_that_is_at_the_distance_on_its_side(
        heights in vec(-3.0..3.0, 2..60),
        width in 0.1..2.0,
        is_left in any::<bool>(),
    ) {
        let mut lines = Lines::new();
        lines.push((0..).zip(heights).map(|(x, y)| (f64::from(x), y))).unwrap();
        let (side, sign) = if is_left { (Side::Left, 1.0) } else { (Side::Right, -1.0) };
        let given = segments(&lines);
        let found = segments(&round(width).parallel(&lines, side).unwrap());
        for &end in found.as_flattened() {
            let excess = nearest(end, &given) - width;
            assert!((-1e-9..TOLERANCE + 1e-9).contains(&excess), "{end} is off by {excess}");
        }
        for &[a, b] in &given {
            let scale = sign * width / (b.x() - a.x()).hypot(b.y() - a.y());
            let x = a.x().midpoint(b.x()) - scale * (b.y() - a.y());
            let beside = point(x, a.y().midpoint(b.y()) + scale * (b.x() - a.x()));
            let others = Vec::from_iter(given.iter().copied().filter(|&other| other != [a, b]));
            if nearest(beside, &others) > width + 2.0 * TOLERANCE {
                assert!(nearest(beside, &found) < 1e-9, "{beside} is missing");
            }
        }
    }

    #[test]
    fn points_grow_into_discs(centres in vec(lattice_point(5), 1..8), width in 0.3..2.0) {
        let listed = Vec::from_iter(centres.iter().map(|at| format!("{} {}", at.x(), at.y())));
        let geometry: Geometry = wkt(&format!("MULTIPOINT ({})", listed.join(", ")));
        let discs = round(width).apply(Figure::new(geometry, Fill::Polygons).unwrap()).unwrap();
        for probe in (0..400).map(|k| point(f64::from(k % 20) * 0.37 - 1.0, f64::from(k / 20) * 0.37 - 1.0)) {
            let apart = |at: &Point| (at.x() - probe.x()).hypot(at.y() - probe.y());
            let excess = centres.iter().map(apart).fold(f64::INFINITY, f64::min) - width;
            if excess.abs() > 2.0 * TOLERANCE {
                assert_eq!(discs.locate(probe) == Location::Inside, excess < 0.0, "{probe}");
            }
        }
    }

    #[test]
    fn all_steps_are_single_offsets_until_one_is_empty(board in boards(6), first in 1..5) {
        let at = |step: usize| -0.125 * f64::from(first) - 0.25 * step as f64;
        let single = |step| board.offset(at(step)).unwrap();
        let expected = Vec::from_iter((0..).map(single).take_while(|pass| !pass.is_empty()));
        assert_eq!(Offset::new(-0.25).first(at(0)).all_steps(&board).unwrap(), expected);
    }
}
