//! Chains have the edges of their lines, and end only where they must.

use exactgon::{Lines, Point};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, seeded, wkt};

fn sorted_edges(lines: &Lines) -> Vec<[Point; 2]> {
    let mut edges: Vec<_> = lines.edges().map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort();
    edges
}

fn ends(lines: &Lines) -> Vec<[Point; 2]> {
    let long = lines.iter().filter(|line| line.iter().any(|&at| at != line[0]));
    long.map(|line| [line[0], line[line.len() - 1]]).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lines_join_where_exactly_two_ends_meet(lines in vec(vec(lattice_point(2), 1..4), 0..10)) {
        let lines: Lines = lines.into_iter().collect();
        let chained = lines.chained();
        prop_assert_eq!(sorted_edges(&chained), sorted_edges(&lines));
        let (before, after) = (ends(&lines), ends(&chained));
        let count = |all: &[[Point; 2]], at| all.as_flattened().iter().filter(|&end| end == at).count();
        for at in before.as_flattened() {
            match count(&before, at) {
                2 => prop_assert!(count(&after, at) == 0 || after.contains(&[*at; 2])),
                others => prop_assert_eq!(count(&after, at), others),
            }
        }
        prop_assert_eq!(chained.chained(), chained);
    }
}

#[test]
fn a_chain_runs_as_its_first_line_does() {
    let loose: Lines = wkt("MULTILINESTRING ((2 0, 3 0), (0 0, 1 0), (4 0, 3 0), (2 0, 1 0))");
    assert_eq!(loose.chained(), wkt("LINESTRING (0 0, 1 0, 2 0, 3 0, 4 0)"));
    let ring: Lines = wkt("MULTILINESTRING ((1 0, 0 1), (1 0, 0 0), (0 0, 0 1))");
    assert_eq!(ring.chained(), wkt("LINESTRING (1 0, 0 1, 0 0, 1 0)"));
}
