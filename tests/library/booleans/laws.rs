//! The laws of booleans on small, degenerate input, where debug builds also check every stage.

use exactgon::{Operand, Overlay};
use proptest::array::uniform2;
use proptest::collection::vec;

use super::judge::{assert_noded, checked, edges, operands};
use super::*;
use crate::awkward::awkward;
use crate::support::{lattice_point, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_promises_hold_at_every_scale(
        operation in select(&OPERATIONS),
        filled in awkward(|points| vec(filled(points), 1..3)),
    ) {
        checked(operation, &filled);
    }

    #[test]
    fn every_edge_of_a_tangle_is_noded(ring in awkward(|points| vec(points, 4..12))) {
        // Under the even-odd rule no edge is hidden, unless another cancels it.
        assert_noded(&edges(Region::from_points(ring).unwrap().as_outline()));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_region_with_itself_or_nothing_is_unchanged(a in awkward(regions)) {
        let nothing = Region::default();
        for same in [a.union(&a), a.intersection(&a), a.xor(&nothing), nothing.union(&a)] {
            assert_eq!(same, a);
        }
        for empty in [a.difference(&a), a.xor(&a), a.intersection(&nothing), nothing.difference(&a)] {
            assert_eq!(empty, nothing);
        }
    }

    #[test]
    fn the_order_of_operands_does_not_matter([a, b] in awkward(|points| uniform2(regions(points)))) {
        assert_eq!(a.union(&b), b.union(&a));
        assert_eq!(a.intersection(&b), b.intersection(&a));
        assert_eq!(a.xor(&b), b.xor(&a));
    }

    #[test]
    fn areas_add_up(a in regions(lattice_point(6)), b in regions(lattice_point(6))) {
        // The boundary is some hundred units long, and moves by some ulps of 6.
        let assert_close = |left: f64, right: f64| assert!((left - right).abs() < 1e-12);
        let (rest, shared) = (a.difference(&b), a.intersection(&b));
        assert_close(rest.union(&shared).area(), a.area());
        assert_close(a.union(&b).area(), rest.area() + b.area());
        assert_close(a.xor(&b).area(), a.area() + b.area() - 2.0 * shared.area());
    }

    #[test]
    fn results_can_be_operands_again(
        rings in awkward(|points| vec(vec(points, 3..6), 4)),
        operations in vec(select(&OPERATIONS), 4),
    ) {
        let mut so_far = Region::default();
        for (ring, operation) in rings.into_iter().zip(operations) {
            let filled = [(polygons([ring]), Fill::NonZero), (so_far.into(), Fill::Positive)];
            so_far = checked(operation, &filled);
        }
    }

    #[test]
    fn operands_may_each_have_their_own_fill(
        operation in select(&OPERATIONS),
        filled in vec(filled(lattice_point(3)), 3..5),
    ) {
        checked(operation, &filled);
    }

    #[test]
    fn turning_rings_round_swaps_positive_and_negative(ring in awkward(|points| vec(points, 3..10))) {
        let backwards = polygons([ring.iter().rev().copied().collect()]);
        let forwards = polygons([ring]);
        assert_eq!(Region::fill(&forwards, Fill::Positive).unwrap(), Region::fill(&backwards, Fill::Negative).unwrap());
        assert_eq!(Region::fill(&forwards, Fill::Polygons).unwrap(), Region::fill(&backwards, Fill::EvenOdd).unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn an_overlay_remembers_nothing_of_earlier_calls(
        calls in vec((select(&OPERATIONS), awkward(|points| vec(filled(points), 0..4))), 8),
    ) {
        let mut reused = Overlay::new().max_crossings(100);
        for (operation, filled) in calls {
            // Some of the calls are refused halfway.
            let all: Vec<Operand<'_>> = operands(&filled).collect();
            assert_eq!(reused.trace(operation, all.clone()), reused.clone().trace(operation, all));
        }
    }
}
