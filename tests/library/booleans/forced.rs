//! The ways of large input, forced on input that is small enough for the pipeline's checkers.

use exactgon::{Forced, Lines, LoopFinder, Operand, Overlay};
use proptest::collection::vec;

use super::*;
use crate::support::{lattice_point, seeded};

/// Points of a lattice that is turned or not, so that contacts are exact or off by rounding.
fn points() -> impl Strategy<Value = Point> + Clone {
    (lattice_point(4), select(&[0.0, 0.0, 31.0][..])).prop_map(|(at, by)| turned(&[at], by)[0])
}

fn forced() -> impl Strategy<Value = Forced> {
    (1..=u8::MAX).prop_map(Forced::from_bits)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_way_changes_a_boolean(
        forced in forced(),
        operation in select(&OPERATIONS),
        operands in vec(filled(points()), 1..4),
        grid in select(&[None, None, Some(0.25)][..]),
    ) {
        let operands = || operands.iter().map(|(outline, fill)| Operand::new(outline, *fill));
        let mut plain = grid.map_or_else(Overlay::new, |size| Overlay::new().grid(size));
        let trace = plain.clone().force(forced).trace(operation, operands()).unwrap();
        assert_eq!(trace, plain.trace(operation, operands()).unwrap());
    }

    #[test]
    fn no_way_changes_loops(
        forced in forced(),
        lines in outlines(points()).prop_map(Lines::from),
    ) {
        let find = |forced| LoopFinder::new().force(forced).find(&lines).unwrap();
        let [one, other] = [forced, Forced::default()].map(find);
        assert_eq!(one, other);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    /// Triangles can be directed, and so buried. The other rings mostly cross themselves.
    #[test]
    fn a_survey_changes_no_pile(
        triangles in vec(vec(vec(points(), 3), 4..12), 1..4),
        scribble in vec(points(), 0..6),
        operation in select(&OPERATIONS),
        fill in select(&[Fill::Polygons, Fill::Polygons, Fill::NonZero, Fill::Positive][..]),
        grid in select(&[None, None, Some(0.01), Some(0.0625)][..]),
    ) {
        let mut piles = vec![Outline::new(); triangles.len()];
        for (pile, rings) in piles.iter_mut().zip(triangles) {
            rings.into_iter().for_each(|ring| pile.push_polygon([ring]).unwrap());
        }
        piles[0].push_polygon([scribble]).unwrap();
        let operands = || piles.iter().map(|pile| Operand::new(pile, fill));
        let mut plain = grid.map_or_else(Overlay::new, |size| Overlay::new().grid(size));
        let mut surveying = plain.clone().force(Forced { survey: true, ..Forced::default() });
        assert_eq!(surveying.trace(operation, operands()), plain.trace(operation, operands()));
    }
}

#[test]
fn buried_crossings_are_not_computed() {
    let star = |k: u32| {
        let (x, y) = ((1.7 * f64::from(k)).sin(), (0.37 * f64::from(k * k)).cos());
        (0..10).map(move |corner| {
            let (sin, cos) = (f64::from(k) + 0.628 * f64::from(corner)).sin_cos();
            let radius = if corner % 2 == 0 { 1.0 } else { 0.5 };
            (x + radius * cos, y + radius * sin)
        })
    };
    let mut pile = Outline::new();
    (0..250).for_each(|k| pile.push_polygon([star(k)]).unwrap());
    let mut limited = Overlay::new().max_crossings(20_000);
    assert!(limited.apply(Operation::Union, [Operand::new(&pile, Fill::EvenOdd)]).is_err());
    // Operands with different fills are kept apart, and not surveyed.
    let nothing = Outline::new();
    let apart = [(&pile, Fill::NonZero), (&nothing, Fill::EvenOdd), (&nothing, Fill::Negative)];
    let whole =
        Overlay::new().apply(Operation::Union, apart.map(|(it, fill)| Operand::new(it, fill)));
    assert_eq!(limited.apply(Operation::Union, [&pile]).unwrap(), whole.unwrap());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn borders_that_cancel_still_leave_their_vertices(
        tiles in vec(lattice_point(3), 4..16),
        window in vec(points(), 3),
        operation in select(&OPERATIONS),
    ) {
        let (mut map, mut other) = (Outline::new(), Outline::new());
        for at in tiles {
            let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
            let ring = corners.map(|(x, y)| (at.x() + x, at.y() + y));
            map.push_polygon([ring]).unwrap();
            // A ring and its reverse cancel wherever they lie.
            let speck = ring.map(|(x, y)| (1.7 * x, 1.3 * y));
            map.push_polygon([speck.to_vec(), speck.into_iter().rev().collect()]).unwrap();
        }
        other.push_polygon([window]).unwrap();
        let operands = [&map, &other].map(|outline| Operand::new(outline, Fill::NonZero));
        let [merged, plain] = [true, false]
            .map(|repeats| Overlay::new().force(Forced { repeats, ..Forced::default() }).trace(operation, operands));
        assert_eq!(merged, plain);
    }
}
