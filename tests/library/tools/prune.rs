//! Pruning leaves just the faces that are large enough, and touches nothing else.

use exactgon::{ErrorKind, Region, Transform};
use proptest::prelude::*;

use super::{boards, square, tangles};
use crate::support::{lattice_point, seeded, wkt};

/// The parts, and what the holes hold but for islands.
fn faces(region: &Region) -> Vec<Region> {
    let mut faces: Vec<_> = region.parts().collect();
    for hole in region.polygons().flat_map(|polygon| polygon.holes()) {
        let whole = Region::from_points(hole.vertices()).unwrap();
        faces.push(whole.difference(&whole.intersection(region).without_holes()));
    }
    faces
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn what_is_left_has_the_area(region in prop_oneof![boards(8), tangles(lattice_point(9))], area in 0.1..6.0) {
        let pruned = region.prune(area, 0.0).unwrap();
        prop_assert!(faces(&pruned).iter().all(|face| face.area() >= area));
        prop_assert!(pruned.rings().all(|ring| region.rings().any(|old| old == ring)));
        // Only faces that were too small have changed sides.
        let small: Vec<_> = faces(&region).into_iter().filter(|face| face.area() < area).collect();
        prop_assert!(pruned.xor(&region).difference(&Region::union_all(&small).unwrap()).is_empty());
    }

    #[test]
    fn on_a_board_a_wide_disc_needs_four_cells(region in boards(6)) {
        // A disc of 1.5 fits only where four cells meet: a cross holds √2.
        let is_wide = |face: &Region| {
            let blocks = (0..25).map(|k| square([k % 5, k / 5].map(f64::from), 2.0));
            blocks.into_iter().any(|block| face.covers(&block))
        };
        let pruned = region.prune(0.0, 1.5).unwrap();
        prop_assert!(faces(&pruned).iter().all(is_wide));
        let thin: Vec<_> = faces(&region).into_iter().filter(|face| !is_wide(face)).collect();
        prop_assert!(pruned.xor(&region).difference(&Region::union_all(&thin).unwrap()).is_empty());
    }
}

#[test]
fn a_disc_that_fits_exactly_is_held_at_any_angle() {
    // The cross holds a disc of √2, between four corners.
    let cross = "POLYGON ((1 0, 2 0, 2 1, 3 1, 3 2, 2 2, 2 3, 1 3, 1 2, 0 2, 0 1, 1 1))";
    for (text, width) in [("POLYGON ((0 0, 30 0, 30 2, 0 2))", 2.0), (cross, 2_f64.sqrt())] {
        for degrees in [0.0, 7.0, 33.0, 61.0] {
            let turn = Transform::rotation(degrees, (5e5, -4e5)).unwrap();
            let part = wkt::<Region>(text).transformed(&turn).unwrap();
            assert_eq!(part.prune(0.0, width).unwrap(), part);
            assert!(part.prune(0.0, width * 1.00001).unwrap().is_empty());
        }
    }
}

#[test]
fn what_lies_in_a_thin_ring_is_kept() {
    let nested = |sides: &[f64]| {
        sides.iter().fold(Region::default(), |all, side| all.xor(&square([-side / 2.0; 2], *side)))
    };
    assert_eq!(nested(&[20.0, 19.9, 8.0]).prune(0.0, 1.0).unwrap(), nested(&[8.0]));
    assert_eq!(nested(&[20.0, 10.0, 9.9, 4.0]).prune(0.0, 1.0).unwrap(), nested(&[20.0, 4.0]));
}

#[test]
fn bad_limits_are_refused() {
    for (area, width) in [(-1.0, 0.0), (0.0, f64::NAN), (f64::INFINITY, 1.0)] {
        assert_eq!(Region::default().prune(area, width).unwrap_err().kind(), ErrorKind::Argument);
    }
}
