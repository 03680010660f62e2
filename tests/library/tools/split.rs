//! Pieces tile their region, and part just the points that the lines part.

use exactgon::{Lines, Location, Region, Transform};
use proptest::collection::vec;
use proptest::prelude::*;

use super::{boards, square, tangles};
use crate::awkward::awkward;
use crate::support::{lattice_point, point, seeded, wkt};

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn cells_are_in_one_piece_if_a_way_leads_between_them(
        region in boards(5), walls in vec((lattice_point(5), 1..5_u8, any::<bool>()), 0..12),
    ) {
        let wall = |&(from, length, is_upright): &(exactgon::Point, u8, bool)| {
            let [dx, dy] = if is_upright { [0, length] } else { [length, 0] }.map(f64::from);
            [from, point(from.x() + dx, from.y() + dy)]
        };
        let lines: Lines = walls.iter().map(wall).collect();
        let pieces = region.split(&lines).unwrap();
        let middle = |cell: usize| point((cell % 5) as f64 + 0.5, (cell / 5) as f64 + 0.5);
        let mut rooms: Vec<_> = (0..25).map(|k| (region.locate(middle(k)) == Location::Inside).then_some(k)).collect();
        for (a, b) in (0..25).flat_map(|a| [(a, a + 1), (a, a + 5)]).filter(|&(a, b)| b < 25 && (b == a + 5 || b % 5 > 0)) {
            let way = [middle(a), middle(b)];
            let is_open = lines.edges().all(|edge| exactgon::intersect_segments(edge, way) == exactgon::Intersection::Apart);
            if let (true, Some(old), Some(new)) = (is_open, rooms[a], rooms[b]) {
                rooms.iter_mut().filter(|room| **room == Some(old)).for_each(|room| *room = Some(new));
            }
        }
        let piece = |cell| pieces.iter().position(|own| own.locate(middle(cell)) == Location::Inside);
        let found: Vec<_> = (0..25).map(piece).collect();
        for (a, b) in (0..25).flat_map(|a| (0..25).map(move |b| (a, b))) {
            prop_assert_eq!((found[a].is_some(), found[a] == found[b]), (rooms[a].is_some(), rooms[a] == rooms[b]));
        }
    }

    #[test]
    fn slanted_pieces_share_their_borders(region in tangles(lattice_point(9)), lines in vec(vec(lattice_point(9), 2..5), 0..4)) {
        let pieces = region.split(&lines.into_iter().collect()).unwrap();
        let whole = Region::union_all(&pieces).unwrap();
        prop_assert!(whole.xor(&region).area() < 1e-11);
        prop_assert!((pieces.iter().map(Region::area).sum::<f64>() - region.area()).abs() < 1e-11);
        let edges: Vec<_> = pieces.iter().flat_map(Region::edges).collect();
        let unshared = edges.iter().filter(|&&[a, b]| !edges.contains(&[b, a]));
        prop_assert_eq!(unshared.count(), whole.edges().count());
    }

    #[test]
    fn pieces_are_valid_at_any_scale((region, lines) in awkward(|at| (tangles(at.clone()), vec(vec(at, 2..4), 1..3)))) {
        let pieces = region.split(&lines.into_iter().collect()).unwrap();
        prop_assert!(pieces.iter().all(|piece| piece.as_outline().is_valid()));
    }
}

#[test]
fn exact_fits_cut_cleanly_at_any_angle() {
    // Three lines through the middle, from edge to edge, and one along an edge.
    let lines: Lines = wkt("MULTILINESTRING ((1 0, 5 6), (0 3, 6 3), (0 6, 6 0), (2 0, 9 0))");
    for degrees in (0..90).step_by(7).map(f64::from) {
        let turn = Transform::rotation(degrees, (512.3, -77.7)).unwrap();
        let turned = lines.iter().map(|line| line.iter().map(|&at| turn.apply(at).unwrap()));
        let plate = square([0.0, 0.0], 6.0).transformed(&turn).unwrap();
        let pieces = plate.split(&turned.collect()).unwrap();
        assert_eq!(pieces.len(), 6, "{degrees}");
        assert_eq!(pieces.iter().map(|piece| piece.edges().count()).sum::<usize>(), 20);
    }
}

#[test]
fn a_line_that_does_not_cut_through_leaves_no_trace() {
    let plate = square([0.0, 0.0], 6.0);
    assert_eq!(plate.split(&wkt("LINESTRING (-1 0.1, 3 1)")).unwrap(), [plate]);
}

/// Lines through `centre` at equal angles, which reach `radius` to each side.
pub fn spokes(count: u32, centre: [f64; 2], radius: f64) -> Lines {
    let spoke = |k: u32| {
        let (sin, cos) = (0.1 + std::f64::consts::PI * f64::from(k) / f64::from(count)).sin_cos();
        [radius, -radius].map(|reach| point(centre[0] + reach * cos, centre[1] + reach * sin))
    };
    (0..count).map(spoke).collect()
}

#[test]
fn lines_through_one_point_meet_at_one() {
    let plate: Region = wkt("POLYGON ((-90 -90, 90 -90, 90 90, -90 90))");
    for (count, centre) in [(3, [0.1, 0.7]), (40, [3.1, 2.3]), (200, [-61.7, 0.003])] {
        let pieces = plate.split(&spokes(count, centre, 300.0)).unwrap();
        assert_eq!(pieces.len(), 2 * count as usize);
        let is_inner = |at: &exactgon::Point| at.x().abs().max(at.y().abs()) < 89.0;
        let mut inner: Vec<_> =
            pieces.iter().flat_map(Region::edges).map(|[from, _]| from).filter(is_inner).collect();
        inner.dedup();
        assert_eq!(inner.len(), 1, "{count} spokes");
    }
}

#[test]
fn lines_through_a_point_of_an_edge_leave_no_speck() {
    let plate: Region = wkt("POLYGON ((-50 0, 50 0, 50 50, -50 50))");
    for turn in 1..24 {
        let (sin, cos) = (f64::from(turn) * 0.27).sin_cos();
        let place = |x: f64, y: f64| point(x * cos - y * sin + 3.1, x * sin + y * cos + 2.3);
        let plate =
            Region::from_points(plate.edges().map(|[at, _]| place(at.x(), at.y()))).unwrap();
        let lines = (0..100).map(|k| {
            let (y, x) = ((f64::from(k) + 0.5) * std::f64::consts::PI / 100.0).sin_cos();
            [120.0, -120.0].map(|reach| place(x * reach, y * reach))
        });
        assert_eq!(plate.split(&lines.collect()).unwrap().len(), 101, "turn {turn}");
    }
}

#[test]
fn crossings_outside_the_region_do_not_count() {
    let ticket: Region = wkt("POLYGON ((0.5 0.5, 2.5 0.5, 2.5 1.5, 0.5 1.5))");
    let rules = (0..2100).map(f64::from).flat_map(|at| {
        [[point(at, -1.0), point(at, 2100.0)], [point(-1.0, at), point(2100.0, at)]]
    });
    assert_eq!(ticket.split(&rules.collect()).unwrap().len(), 6);
}
