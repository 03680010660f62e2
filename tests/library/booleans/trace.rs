//! Which input edges a result's edges come from.

use exactgon::{Intersection, Overlay, Source, intersect_segments};
use proptest::array::uniform4;
use proptest::collection::vec;

use super::judge::edges;
use super::*;
use crate::support::{seeded, wkt};

/// Boxes and halves of squares, in either direction. Their crossings need no rounding.
fn tiles() -> impl Strategy<Value = Outline> {
    let tile = (uniform4(0..5), any::<bool>()).prop_map(|(bounds @ [x, y, to, _], is_box)| {
        if is_box { rectangle(bounds) } else { ring([(x, y), (to, y), (to, y), (x, y + to - x)]) }
    });
    vec(tile, 1..4).prop_map(polygons)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_sources_are_all_input_edges_along_an_edge(
        operation in select(&OPERATIONS),
        operands in vec(tiles(), 1..4),
    ) {
        let trace = Overlay::new().trace(operation, &operands).unwrap();
        let result = edges(trace.region().as_outline());
        for (number, &[from, to]) in result.iter().enumerate() {
            let mut expected = Vec::new();
            for (operand, outline) in operands.iter().enumerate() {
                for (edge, [a, b]) in edges(outline).into_iter().enumerate() {
                    if matches!(intersect_segments([a, b], [from, to]), Intersection::Overlapping(..)) {
                        expected.push(Source::Edge { operand, edge, reversed: (a < b) != (from < to) });
                    }
                }
            }
            assert_eq!(Vec::from_iter(trace.sources(number)), expected);
            for source in expected {
                let Source::Edge { operand, edge, .. } = source else { unreachable!() };
                let [a, b] = edges(&operands[operand])[edge];
                let length = |to: Point| (to.x() - a.x()).abs() + (to.y() - a.y()).abs();
                assert_eq!(trace.part(number, source), Some([from, to].map(|end| length(end) / length(b))));
            }
        }
        assert_eq!(trace.sources(result.len()).len(), 0);
    }
}

#[test]
fn welded_edges_keep_their_numbers_on_a_grid() {
    let plate: Outline = wkt("POLYGON ((0 0, 4 0, 4 4, 0 4))");
    let tab = wkt("POLYGON ((4.001 1.02, 6 1.02, 6 2, 4.001 2))");
    let mut overlay = Overlay::new().snap(0.01).grid(0.5);
    let trace = overlay.trace(Operation::Union, [&plate, &tab]).unwrap();
    assert_eq!(trace.region(), &wkt("POLYGON ((0 0, 4 0, 4 1, 6 1, 6 2, 4 2, 4 4, 0 4))"));
    let expected = [(0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (0, 1), (0, 2), (0, 3)]
        .map(|(operand, edge)| Source::Edge { operand, edge, reversed: false });
    assert_eq!(Vec::from_iter((0..8).flat_map(|edge| trace.sources(edge))), expected);
}
