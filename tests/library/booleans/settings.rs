//! Grids and welding.

use exactgon::{ErrorKind, Overlay, Place, Ring};
use proptest::collection::vec;

use super::judge::checked_within;
use super::*;
use crate::support::{lattice_point, seeded, wkt};

/// Points near a lattice of tenths, so that some are halfway between a grid's and some nearly meet.
fn jittered() -> impl Strategy<Value = Point> {
    (lattice_point(20), select(&[0.0, 0.0, 1e-9, 0.05]))
        .prop_map(|(p, jitter)| point(p.x() * 0.1 - 1.0 + jitter, p.y() * 0.1 - jitter))
}

fn union_with(mut overlay: Overlay, text: &str) -> exactgon::Result<Region> {
    overlay.apply(Operation::Union, [&wkt::<Outline>(text)])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_grid_holds_every_vertex_within_two_cells(
        operation in select(&OPERATIONS),
        filled in vec(filled(jittered()), 1..3),
        thousandths in select(&[1, 10, 100, 125, 300]),
        snap in prop::option::of(select(&[0.0, 1e-6, 0.06])),
    ) {
        let multiple = |count: f64| count * f64::from(thousandths) / 1000.0;
        let size = multiple(1.0);
        let overlay = snap.into_iter().fold(Overlay::new().grid(size), Overlay::snap);
        let region = checked_within(overlay, 2.0 * (size + snap.unwrap_or(0.0)), operation, &filled);
        for value in region.rings().flat_map(Ring::vertices).flat_map(<[f64; 2]>::from) {
            assert_eq!(value, multiple((value / size).round()));
        }
    }

    #[test]
    fn welding_moves_the_boundary_at_most_twice_its_tolerance(
        operation in select(&OPERATIONS),
        filled in vec(filled(jittered()), 1..3),
        tolerance in select(&[1e-6, 0.02, 0.11]),
    ) {
        checked_within(Overlay::new().snap(tolerance), 2.0 * tolerance, operation, &filled);
    }
}

#[test]
fn a_grid_of_tenths_has_three_tenths() {
    let region = union_with(Overlay::new().grid(0.1), "POLYGON ((0.01 0, 0.31 0, 0.29 0.68))");
    assert_eq!(region.unwrap().to_string(), "MULTIPOLYGON (((0 0, 0.3 0, 0.3 0.7, 0 0)))");
}

#[test]
fn a_sliver_thinner_than_the_grid_goes() {
    let region = union_with(Overlay::new().grid(1.0), "POLYGON ((0 0, 9 0.1, 9 0.3, 0 0.2))");
    assert_eq!(region, Ok(Region::default()));
}

#[test]
fn a_grid_too_fine_for_a_vertex_names_it() {
    let error = union_with(Overlay::new().grid(1e-9), "POLYGON ((0 0, 1e9 0, 0 1))").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Argument);
    assert_eq!(error.place(), Some(Place::Point(point(1e9, 0.0))));
}

#[test]
fn settings_out_of_range_are_refused() {
    let grids = [0.0, -1.0, f64::NAN, f64::INFINITY].map(|size| Overlay::new().grid(size));
    let snaps = [-1.0, f64::NAN, f64::INFINITY].map(|tolerance| Overlay::new().snap(tolerance));
    for overlay in grids.into_iter().chain(snaps) {
        let error = union_with(overlay, "POLYGON ((0 0, 1 0, 0 1))").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Argument);
    }
}

#[test]
fn a_flush_tab_welds_to_its_plate_at_every_whole_degree() {
    let mut left_apart = 0;
    for degrees in (0..360).map(f64::from) {
        let parts =
            [[0, 0, 10, 6], [10, 2, 13, 5]].map(|b| valid([turned(&rectangle(b), degrees)]));
        let welded = Overlay::new().snap(1e-9).apply(Operation::Union, &parts).unwrap();
        let corners: Vec<_> = welded.rings().map(|ring| ring.vertices().len()).collect();
        assert_eq!(corners, [8], "at {degrees} degrees");
        left_apart += parts[0].union(&parts[1]).polygons().len() - 1;
    }
    assert!(left_apart > 0, "no angle needed welding");
}

#[test]
fn the_longest_edge_bends_like_any_other() {
    for unit in [1.0, 2_f64.powi(1020)] {
        let ring = |ring: [(f64, f64); 3]| ring.map(|(x, y)| point(x * unit, y * unit));
        let halves = [
            ring([(-15.0, -15.0), (15.0, -15.0), (15.0, 15.0)]),
            ring([(0.0, 0.5), (-5.0, 15.0), (-15.0, 5.0)]),
        ];
        let parts = halves.map(|ring| exactgon::Outline::from_points(ring).unwrap());
        let parts = parts.map(|outline| Region::new(&outline).unwrap());
        let welded = Overlay::new().snap(unit).apply(Operation::Union, &parts).unwrap();
        let corners: Vec<_> = welded.rings().map(|ring| ring.vertices().len()).collect();
        assert_eq!(corners, [4, 3], "at {unit}");
    }
}

#[test]
fn a_row_of_close_vertices_does_not_collapse() {
    // The second moves onto the first. The third is within reach only of the second, so it stays.
    let region =
        union_with(Overlay::new().snap(1.0), "POLYGON ((0 0, 0.75 0, 1.5 0, 1.5 9, -9 9))");
    assert_eq!(region, Ok(wkt("POLYGON ((0 0, 1.5 0, 1.5 9, -9 9))")));
}

proptest! {
    #![proptest_config(crate::support::seeded(200))]

    #[test]
    fn a_grid_leaves_alone_what_is_on_it(outline in outlines(crate::support::lattice_point(12))) {
        let mut overlay = Overlay::new().grid(1.0);
        let once = overlay.apply(Operation::Union, [&outline]).unwrap();
        assert_eq!(overlay.apply(Operation::Union, [&once]), Ok(once));
    }
}
