//! The parts of lines inside and outside an operand.

use exactgon::{Clipped, Keep, Lines, Operand, Overlay};
use proptest::collection::vec;

use super::judge::{Edge, covers, edges, is_near};
use super::*;
use crate::awkward::awkward;
use crate::support::{lattice_point, seeded, wkt};

fn clip(mut overlay: Overlay, lines: &str, keep: Keep) -> (String, Vec<usize>) {
    let frame: Region = wkt("POLYGON ((0 0, 6 0, 6 6, 0 6), (2 2, 4 2, 4 4, 2 4))");
    let clipped = overlay.clip(&wkt(lines), &frame, keep).unwrap();
    (clipped.lines().to_string().replace("MULTILINESTRING ", ""), clipped.sources().to_vec())
}

#[track_caller]
fn assert_parts(lines: &str, inside: &str, outside: &str) {
    let found = [Keep::Inside, Keep::Outside].map(|keep| clip(Overlay::new(), lines, keep).0);
    assert_eq!(found, [inside, outside]);
}

#[test]
fn parts_keep_their_order_and_direction() {
    assert_parts(
        "LINESTRING (7 3, -1 3)",
        "((6 3, 4 3), (2 3, 0 3))",
        "((7 3, 6 3), (4 3, 2 3), (0 3, -1 3))",
    );
}

#[test]
fn the_boundary_is_inside_but_a_touch_is_no_part() {
    assert_parts("LINESTRING (-1 0, 3 0)", "((0 0, 3 0))", "((-1 0, 0 0))");
    assert_parts("LINESTRING (-1 1, 1 -1)", "EMPTY", "((-1 1, 1 -1))");
    assert_parts("LINESTRING (1 1, 1 1)", "EMPTY", "EMPTY");
}

#[test]
fn lines_neither_cut_nor_merge_with_each_other() {
    let lines = "((0 0, 2 1), (0 1, 2 0), (2 1, 0 0, 2 1))";
    assert_parts(&format!("MULTILINESTRING {lines}"), lines, "EMPTY");
}

#[test]
fn sources_count_edges_without_length() {
    let lines = "MULTILINESTRING ((9 9, 8 8), (7 7), (1 -1, 1 1, 1 1, 9 1))";
    assert_eq!(clip(Overlay::new(), lines, Keep::Inside), ("((1 0, 1 1, 6 1))".into(), vec![1, 3]));
}

#[test]
fn grids_and_welding_apply_to_lines() {
    let snapped =
        clip(Overlay::new().snap(0.01), "LINESTRING (9 9, -1 -0.001, 7 -0.001)", Keep::Inside);
    assert!(snapped.0.ends_with("(0 0, 6 0))"), "{snapped:?}");
    assert_eq!(snapped.1.last(), Some(&1));
    let gridded = clip(Overlay::new().grid(0.1), "LINESTRING (-1 0, 2 1)", Keep::Inside);
    assert_eq!(gridded.0, "((0 0.3, 2 1))");
}

fn segments(lines: &Lines) -> Vec<Edge> {
    lines.iter().flat_map(|line| line.windows(2)).map(|ends| [ends[0], ends[1]]).collect()
}

/// Both clips, whose parts lie along their sources and on the right side of the boundary.
fn checked_clips(path: &[Point], (outline, fill): &(Outline, Fill)) -> [Clipped; 2] {
    let mut lines = Lines::new();
    lines.push(path).unwrap();
    [Keep::Inside, Keep::Outside].map(|keep| {
        let clipped = Overlay::new().clip(&lines, Operand::new(outline, *fill), keep).unwrap();
        let parts = segments(clipped.lines());
        assert_eq!(parts.len(), clipped.sources().len());
        assert!(clipped.sources().is_sorted());
        for (&[from, to], &source) in parts.iter().zip(clipped.sources()) {
            let source = [path[source], path[source + 1]];
            assert!(from != to && is_near(from, source, 0.0) && is_near(to, source, 0.0));
            let middle = point(from.x().midpoint(to.x()), from.y().midpoint(to.y()));
            if covers(outline, *fill, middle) != (keep == Keep::Inside) {
                // The line may have moved by its own ulps, too.
                let size =
                    source.into_iter().flat_map(<[f64; 2]>::from).map(f64::abs).fold(0.0, f64::max);
                let slack = 8.0 * (size - size.next_down());
                assert!(edges(outline).into_iter().any(|edge| is_near(middle, edge, slack)));
            }
        }
        clipped
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn parts_are_on_their_side_at_every_scale(
        (path, operand) in awkward(|points| (vec(points.clone(), 2..6), filled(points))),
    ) {
        checked_clips(&path, &operand);
    }

    #[test]
    fn inside_and_outside_make_the_whole(path in vec(lattice_point(6), 2..6), operand in filled(lattice_point(6))) {
        let length = |[a, b]: Edge| (b.x() - a.x()).hypot(b.y() - a.y());
        let whole: f64 = path.windows(2).map(|ends| length([ends[0], ends[1]])).sum();
        let clips = checked_clips(&path, &operand);
        let parts: f64 = clips.iter().flat_map(|clip| segments(clip.lines())).map(length).sum();
        assert!((whole - parts).abs() < 1e-12, "{parts} of {whole}");
    }
}
