//! Offsets of open lines to one side, of points, and in steps, against distances to every segment.

use exactgon::{Cap, Figure, Fill, Geometry, Join, Lines, Location, Offset, Point, Side};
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

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_parallel_is_all_that_is_at_the_distance_on_its_side(
        heights in vec(-3.0..3.0, 2..9),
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
