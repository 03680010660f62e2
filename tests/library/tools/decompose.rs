//! Pieces tile their region on its own vertices, and are few.

use exactgon::{Operation, Overlay, Region};
use proptest::prelude::*;

use super::{boards, square, tangles};
use crate::awkward::awkward;
use crate::support::{lattice_point, seeded};

/// If both the union and the xor are the whole, no two pieces overlap, or three would somewhere.
fn assert_tile(pieces: &[Region], whole: &Region) {
    for operation in [Operation::Union, Operation::Xor] {
        assert_eq!(&Overlay::new().apply(operation, pieces).unwrap(), whole);
    }
    let vertices: Vec<_> = whole.edges().map(|[at, _]| at).collect();
    assert!(pieces.iter().flat_map(Region::edges).all(|[at, _]| vertices.contains(&at)));
}

fn regions() -> impl Strategy<Value = Region> {
    prop_oneof![boards(7), tangles(lattice_point(9)), awkward(tangles)]
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_two_convex_pieces_make_a_convex_one(region in regions()) {
        let pieces = region.convex_pieces().unwrap();
        assert_tile(&pieces, &region);
        for (index, piece) in pieces.iter().enumerate() {
            prop_assert!(piece.is_convex());
            let is_beside = |other: &&Region| other.edges().any(|[a, b]| piece.edges().any(|own| own == [b, a]));
            prop_assert!(pieces[..index].iter().filter(is_beside).all(|other| !other.union(piece).is_convex()));
        }
    }

    #[test]
    fn each_hole_costs_at_most_one_simple_piece(region in regions()) {
        let pieces = region.simple_pieces().unwrap();
        assert_tile(&pieces, &region);
        prop_assert!(pieces.len() <= region.rings().len());
        prop_assert!(pieces.iter().all(|piece| piece.rings().len() == 1 && piece.as_outline().is_valid()));
    }
}

#[test]
fn a_frame_is_four_convex_pieces() {
    let frame = square([0.0, 0.0], 9.0).difference(&square([3.0, 3.0], 3.0));
    assert_eq!(frame.convex_pieces().unwrap().len(), 4);
    assert_eq!(Region::default().convex_pieces().unwrap(), []);
}
