//! Simplicity and crossings, against all pairs of edges.

use std::collections::BTreeSet;

use exactgon::{Intersection, Lines, Outline, Point, intersect_segments};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, point, seeded, wkt};

/// The places where edges meet, but for plain joints, and whether all are ends of open lines only.
fn by_all_pairs(lines: &Lines) -> (Vec<Point>, bool) {
    let mut paths: Vec<Vec<Point>> = lines.iter().map(Vec::from).collect();
    paths.iter_mut().for_each(Vec::dedup);
    let edges: Vec<_> = paths
        .iter()
        .enumerate()
        .flat_map(|(k, path)| (1..path.len()).map(move |e| (k, e)))
        .collect();
    let segment = |(path, edge): (usize, usize)| [paths[path][edge - 1], paths[path][edge]];
    let is_closed = |path: usize| paths[path].first() == paths[path].last();
    let is_last = |(path, edge): (usize, usize)| edge + 1 == paths[path].len();
    let ends_at = |edge: (usize, usize), at| {
        let [from, to] = segment(edge);
        !is_closed(edge.0) && ((edge.1 == 1 && from == at) || (is_last(edge) && to == at))
    };

    let (mut places, mut simple) = (BTreeSet::new(), true);
    for (index, &a) in edges.iter().enumerate() {
        for &b in &edges[index + 1..] {
            let joined =
                a.0 == b.0 && (a.1 + 1 == b.1 || (is_closed(a.0) && a.1 == 1 && is_last(b)));
            match intersect_segments(segment(a), segment(b)) {
                Intersection::Apart => {}
                Intersection::Touching(_) if joined => {}
                Intersection::Touching(at) => {
                    simple &= ends_at(a, at) && ends_at(b, at);
                    places.insert(at);
                }
                Intersection::Crossing(at) => {
                    simple = false;
                    places.insert(at);
                }
                Intersection::Overlapping(from, to) => {
                    simple = false;
                    places.extend([from, to]);
                }
            }
        }
    }
    (places.into_iter().collect(), simple)
}

fn check(paths: Vec<Vec<Point>>) -> Result<(), TestCaseError> {
    let mut lines = Lines::new();
    paths.into_iter().for_each(|path| lines.push(path).unwrap());
    let (places, simple) = by_all_pairs(&lines);
    prop_assert_eq!(lines.crossings().unwrap(), places, "{}", &lines);
    prop_assert_eq!(lines.is_simple(), simple, "{}", &lines);
    Ok(())
}

/// Lattice points, each coordinate perhaps an ulp off, so that many crossings round alike.
fn nudged_point() -> impl Strategy<Value = Point> {
    let coordinate = || {
        (1..5, 0..4).prop_map(|(whole, nudge)| {
            let whole = f64::from(whole);
            [whole, whole, whole.next_up(), whole.next_down()][nudge as usize]
        })
    };
    (coordinate(), coordinate()).prop_map(|(x, y)| point(x, y))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn short_paths_agree_with_all_pairs(paths in vec(vec(lattice_point(3), 1..6), 1..3)) {
        check(paths)?;
    }

    #[test]
    fn tangles_agree_with_all_pairs(paths in vec(vec(lattice_point(5), 2..7), 2..7)) {
        check(paths)?;
    }

    #[test]
    fn piles_of_overlaps_agree_with_all_pairs(paths in vec(vec((0..12_u8, 0..8_u8), 2..8), 1..5)) {
        // Most points lie on one line.
        let sheared = |(x, y): (u8, u8)| point(x.into(), (x + y.saturating_sub(5)).into());
        check(paths.into_iter().map(|path| path.into_iter().map(sheared).collect()).collect())?;
    }

    #[test]
    fn crossings_closer_than_an_ulp_are_ordered(paths in vec(vec(nudged_point(), 2..6), 2..5)) {
        check(paths)?;
    }

    #[test]
    fn scale_does_not_matter(
        paths in vec(vec(lattice_point(6), 2..5), 2..4),
        unit in prop::sample::select(vec![5e-324, 1e-310, 1e-160, 0.1, 1e160, f64::MAX / 3.5]),
    ) {
        let scaled = |p: Point| point((p.x() - 3.0) * unit, (p.y() - 3.0) * unit);
        check(paths.into_iter().map(|path| path.into_iter().map(scaled).collect()).collect())?;
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn long_monotone_paths_agree_with_all_pairs(graphs in vec((vec(0..4_u8, 20..70), 1..4_u8), 2..4)) {
        let path = |(heights, step): (Vec<u8>, u8)| {
            let vertex = |(k, y): (u8, u8)| point((k * step).into(), y.into());
            let mut path: Vec<_> = (0..).zip(heights).map(vertex).collect();
            if step == 2 {
                path.reverse();
            }
            path
        };
        check(graphs.into_iter().map(path).collect())?;
    }
}

#[test]
fn lines_through_one_unrepresentable_point_give_it_once() {
    let mut lines = Lines::new();
    for k in 0..50 {
        let k = f64::from(k);
        lines.push([(0.0, -k), (1.0, 1.0 + 2.0 * k)]).unwrap();
    }
    assert_eq!(lines.crossings().unwrap(), [point(1.0 / 3.0, 1.0 / 3.0)]);
}

#[test]
fn doubling_back_gives_both_ends_of_the_overlap() {
    let lines: Lines = wkt("LINESTRING (0 0, 0 4, 0 1)");
    assert_eq!(lines.crossings().unwrap(), [point(0.0, 1.0), point(0.0, 4.0)]);
    assert_eq!(lines.first_fault(), Some(point(0.0, 1.0)));
}

#[test]
fn nothing_and_single_points_are_simple() {
    assert!(Lines::new().is_simple());
    assert_eq!(Lines::new().crossings().unwrap(), []);
    assert!(wkt::<Lines>("MULTILINESTRING ((1 1, 1 1), (0 0, 2 2))").is_simple());
}

#[test]
fn a_ring_may_repeat_points_but_not_fold() {
    let is_simple = |text| wkt::<Outline>(text).rings().all(|ring| ring.is_simple());
    assert!(is_simple("POLYGON ((0 0, 0 0, 2 0, 2 0, 0 2, 0 0, 0 0))"));
    assert!(!is_simple("POLYGON ((0 0, 2 0, 0 0))"));
}
