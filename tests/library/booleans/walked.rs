//! The filters in front of the stages must give what the stages give.

use exactgon::{
    Curve, CurvedOutline, CurvedRegion, Fill, Forced, Join, Offset, Operand, Operation, Outline,
    Overlay, Region,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{seeded, wkt};

const OPERATIONS: [Operation; 4] =
    [Operation::Union, Operation::Intersection, Operation::Difference, Operation::Xor];

fn staged() -> Forced {
    Forced { staged: true, ..Forced::default() }
}

fn assert_alike(operands: [Operand<'_>; 2]) {
    for operation in OPERATIONS {
        for operands in [operands, [operands[1], operands[0]]] {
            let expected = Overlay::new().force(staged()).apply(operation, operands);
            assert_eq!(Overlay::new().apply(operation, operands), expected, "{operation:?}");
        }
    }
}

/// The area, and the number of edges in each ring.
fn outline_of(region: &CurvedRegion) -> (f64, Vec<usize>) {
    ((region.area() * 1e6).round(), region.rings().map(<[_]>::len).collect())
}

#[test]
fn a_channel_to_a_hole_that_touches_the_shell_parts_the_polygon() {
    let plate: Region = wkt("POLYGON ((0 0, 5 0, 10 0, 10 10, 0 10), (5 0, 3 5, 7 5))");
    let channel: Region = wkt("POLYGON ((4 4, 6 4, 6 11, 4 11))");
    assert_eq!(plate.difference(&channel).polygons().len(), 2);
    assert_alike([&plate, &channel].map(Operand::from));
}

#[test]
fn a_bridge_to_an_island_gives_its_holes_to_the_shore() {
    let lake: Region = wkt("MULTIPOLYGON (((0 0, 20 0, 20 20, 0 20), (2 2, 2 18, 18 18, 18 2)), \
         ((5 5, 15 5, 15 15, 5 15), (9 9, 9 11, 11 10)), ((30 0, 31 0, 30 1)))");
    let bridge: Region = wkt("POLYGON ((1 7, 6 7, 6 8, 1 8))");
    let rings = Vec::from_iter(lake.union(&bridge).polygons().map(|polygon| polygon.rings().len()));
    assert_eq!(rings, [3, 1]);
    assert_alike([&lake, &bridge].map(Operand::from));
}

#[test]
fn a_crossing_bends_its_edge_round_a_far_vertex_of_its_own_region() {
    for step in 1..200 {
        let x = 5.0 + f64::from(step) / 50.0;
        let near = (x, (x / 3.0).next_up());
        let sliver =
            Region::from_points([(0.0, 0.0), (12.0, 4.0), (12.0, 9.0), near, (0.0, 9.0)]).unwrap();
        let tool =
            Region::from_points([(x - 1.3, 0.0), (x - 0.7, 0.0), (x - 0.9, x / 3.0)]).unwrap();
        assert_alike([&sliver, &tool].map(Operand::from));
    }
}

#[test]
fn curved_cuts_have_the_rings_of_the_stages() {
    let plate: CurvedRegion =
        wkt("CURVEPOLYGON (COMPOUNDCURVE ((0 0, 20 0), CIRCULARSTRING (20 0, 25 5, 20 10), \
         (20 10, 0 10, 0 0)), CIRCULARSTRING (3 5, 7 5, 3 5))");
    for tool in [
        "CURVEPOLYGON (CIRCULARSTRING (10 5, 14 5, 10 5))",
        "CURVEPOLYGON (CIRCULARSTRING (6 5, 9 5, 6 5))",
        "CURVEPOLYGON (CIRCULARSTRING (23 5, 28 5, 23 5))",
        "CURVEPOLYGON (CIRCULARSTRING (2 5, 8 5, 2 5))",
        "POLYGON ((10 0, 14 0, 14 3, 10 3))",
        "POLYGON ((10 -2, 14 -2, 14 0, 10 0))",
        "POLYGON ((4 -1, 6 -1, 6 11, 4 11))",
    ] {
        let tool: CurvedRegion = wkt(tool);
        for operation in OPERATIONS {
            let [found, expected] = [Forced::default(), staged()].map(|forced| {
                Overlay::new().force(forced).apply_curved(operation, [&plate, &tool]).unwrap()
            });
            assert_eq!(outline_of(&found), outline_of(&expected), "{operation:?} {tool}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn scribbles_are_walked_as_they_are_swept(rings in [(); 2].map(|()| vec([0.0..9.0, 0.0..9.0], 3..14))) {
        let outlines = rings.map(|ring| Outline::from_points(ring).unwrap());
        for fill in [Fill::Polygons, Fill::NonZero, Fill::Positive] {
            assert_alike(outlines.each_ref().map(|outline| Operand::new(outline, fill)));
        }
    }

    #[test]
    fn offsets_of_arcs_have_the_rings_of_the_stages(
        corners in vec((8.0..10.0, -0.3..0.3), 5..40),
        distance in prop_oneof![-7.0..7.0, -0.2..0.2],
    ) {
        let corner = |(index, &(reach, bulge)): (usize, &(f64, f64))| {
            let (sin, cos) = (index as f64 * std::f64::consts::TAU / corners.len() as f64).sin_cos();
            ([reach * cos, reach * sin], bulge)
        };
        let corners = Vec::from_iter(corners.iter().enumerate().map(corner));
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut outline = CurvedOutline::new();
        let curves = edges.map(|(from, to)| Curve::from_bulge(from.0, to.0, from.1).unwrap());
        outline.push_polygon([curves]).unwrap();
        let region = CurvedRegion::fill(&outline, Fill::Positive).unwrap();
        let [found, expected] = [Forced::default(), staged()]
            .map(|forced| Offset::new(distance).join(Join::Round).force(forced).apply_curved(&region).unwrap());
        assert_eq!(outline_of(&found), outline_of(&expected));
    }
}
