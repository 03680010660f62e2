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
