//! Offsets whose results are known, and settings that are refused.

use std::f64::consts::TAU;

use exactgon::{
    Cap, ErrorKind, Figure, Join, Lines, Location, Offset, Outline, Place, Region, RegionIndex,
};

use super::{JOINS, Xy, rough_ring};
use crate::support::{point, wkt};

const SQUARE: &str = "POLYGON ((0 0, 10 0, 10 10, 0 10))";

#[test]
fn joins_have_their_areas() {
    let square: Region = wkt(SQUARE);
    let corners = |offset: Offset| { offset }.apply(&square).unwrap().area() - 140.0;
    let cut = |limit: f64| 4.0 - 4.0 * (2_f64.sqrt() - limit).powi(2);
    assert_eq!(corners(Offset::new(1.0)), 4.0);
    assert_eq!(corners(Offset::new(1.0).join(Join::Bevel)), 2.0);
    assert!((corners(Offset::new(1.0).join(Join::Square)) - cut(1.0)).abs() < 1e-12);
    assert!((corners(Offset::new(1.0).miter_limit(1.2)) - cut(1.2)).abs() < 1e-12);
    assert!((0.0..0.003).contains(&(corners(Offset::new(1.0).join(Join::Round)) - TAU / 2.0)));
}

#[test]
fn parts_split_merge_and_vanish() {
    let dumbbell: Region =
        wkt("POLYGON ((0 0, 4 0, 4 1.5, 6 1.5, 6 0, 10 0, 10 4, 6 4, 6 2.5, 4 2.5, 4 4, 0 4))");
    let passes = Offset::new(-1.0).steps(&dumbbell, 2).unwrap();
    let apart: Region = wkt("MULTIPOLYGON (((1 1, 3 1, 3 3, 1 3)), ((7 1, 9 1, 9 3, 7 3)))");
    assert!(passes[0].equals(&apart) && passes[1].is_empty(), "{passes:?}");
    assert!(apart.offset(2.0).unwrap().equals(&wkt("POLYGON ((-1 -1, 11 -1, 11 5, -1 5))")));
    assert_eq!(dumbbell.offset(0.0).unwrap(), dumbbell);
    assert!(dumbbell.offset(-f64::MAX).unwrap().is_empty());
}

#[test]
fn a_line_of_no_length_is_its_caps() {
    let dot: Lines = wkt("LINESTRING (1 1, 1 1)");
    let stroke = |cap| Offset::new(1.0).cap(cap).apply(&dot).unwrap();
    assert!(stroke(Cap::Butt).is_empty());
    assert_eq!(stroke(Cap::Square), wkt("POLYGON ((0 0, 2 0, 2 2, 0 2))"));
    assert!((stroke(Cap::Round).area() - TAU / 2.0).abs() < 0.003);
}

#[test]
fn many_small_parts_grow_into_one() {
    let (mut tiles, mut dots) = (Outline::new(), Lines::new());
    for [x, y] in (0..400).map(|k| [k % 20, k / 20].map(|step| 2.0 * f64::from(step))) {
        tiles.push_polygon([[[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]]).unwrap();
        dots.push([[x, y], [x + 1.0, y]]).unwrap();
    }
    let square = |low: f64, high: f64| {
        Region::from_points([[low, low], [high, low], [high, high], [low, high]]).unwrap()
    };
    assert!(Offset::new(30.0).apply(&tiles).unwrap().equals(&square(-30.0, 69.0)));
    assert_eq!(Offset::new(30.0).cap(Cap::Square).apply(&dots).unwrap().area(), 99.0 * 98.0);
    let sieve = square(-100.0, 139.0).difference(&Region::new(&tiles).unwrap());
    let frame = square(-70.0, 109.0).difference(&square(-30.0, 69.0));
    assert!(sieve.offset(-30.0).unwrap().equals(&frame));
}

#[test]
fn a_ring_that_closes_up_still_has_its_miters_and_strips() {
    let covers = |offset: Offset, figure: Figure<'_>, x, y| {
        RegionIndex::new({ offset }.apply(figure).unwrap()).locate(point(x, y)) == Location::Inside
    };
    // The barb in the hole points east, and its miter reaches to x = 85.
    let barbed = "2 2, 8 2, 8 8, 2 8, 2 6, 5 5, 2 4, 2 2";
    let plate: Region = wkt(&format!("POLYGON ((0 0, 10 0, 10 10, 0 10), ({barbed}))"));
    assert!(covers(Offset::new(40.0), (&plate).into(), 80.0, 5.0));
    let line: Lines = wkt(&format!("LINESTRING ({barbed})"));
    assert!(covers(Offset::new(40.0), (&line).into(), 80.0, 5.0));
    let pair: Region =
        wkt(&format!("MULTIPOLYGON ((({barbed})), ((9 -99, 200 -99, 200 99, 9 99)))"));
    assert!(!covers(Offset::new(-40.0), (&pair).into(), 80.0, 5.0));

    // A strip from the hole's slanted side comes out through the bevel.
    let pierced: Region = wkt("POLYGON ((0 0, 10 0, 10 10, 0 10), (8 2, 8 8, 2 8))");
    assert!(covers(Offset::new(40.0).join(Join::Bevel), (&pierced).into(), 32.0, 32.0));
}

#[test]
fn unequal_collinear_neighbours_get_a_step() {
    let parcel: Outline = wkt("POLYGON ((0 0, 5 0, 10 0, 10 10, 0 10))");
    let got = Offset::per_edge([-1.0, -3.0, 0.0, 0.0, 0.0]).apply(&parcel).unwrap();
    assert!(got.equals(&wkt("POLYGON ((0 1, 5 1, 5 3, 10 3, 10 10, 0 10))")), "{got}");
}

#[test]
fn a_slanted_edge_without_width_leaves_no_crack_or_spike() {
    for start in ["-2.6 1", "-2.7 0.9", "-3 1", "-2 1", "-3 2"] {
        // Only two sides of the triangle are stroked: one piece, open to one side.
        let triangle: Lines = wkt(&format!("LINESTRING ({start}, -1 -4, 0 0, {start})"));
        let got = Offset::per_edge([0.0, 0.1, 0.1]).apply(&triangle).unwrap();
        assert_eq!(got.rings().len(), 1, "{got}");
    }
}

#[test]
fn every_scale_gives_the_same_shape() {
    let ell = [[0.0, 0.0], [8.0, 0.0], [8.0, 4.0], [4.0, 4.0], [4.0, 8.0], [0.0, 8.0]];
    let shrunk = [[1.0, 1.0], [7.0, 1.0], [7.0, 3.0], [3.0, 3.0], [3.0, 7.0], [1.0, 7.0]];
    for scale in [f64::from_bits(1 << 10), 0.5_f64.powi(600), 1.0, 2_f64.powi(1020)] {
        let scaled = |ring: [Xy; 6]| Region::from_points(ring.map(|[x, y]| [x * scale, y * scale]));
        assert_eq!(scaled(ell).unwrap().offset(-scale), scaled(shrunk), "{scale:e}");
    }
}

/// Here the moved edges run back and forth over each other, closer than rounding can tell apart.
#[test]
fn a_fine_curve_far_from_the_origin_leaves_no_specks() {
    let dents: Vec<f64> = (0..1500).map(|k| 3.0 * (f64::from(k) * TAU / 300.0).sin()).collect();
    let flower = rough_ring(&dents).into_iter().map(|[x, y]| [x + 1e10, y - 3e10]);
    let flower = Region::from_points(flower).unwrap();
    for join in JOINS {
        let grown = Offset::new(4.0).join(join).apply(&flower).unwrap();
        assert_eq!(grown.rings().len(), 1, "{join:?}");
    }
}

/// The disc comes to the corner at (5, 0) within a rounding error of the end of its edge.
#[test]
fn a_pocket_that_just_closes_leaves_no_crack() {
    let pocket: Region = wkt(
        "POLYGON ((-1e152 1e161, -3e151 3e160, 0 0, -2e151 2e160, 4.999999998e160 2.000000005e160, \
         5e160 5e151, 1e161 1e152, 9.99999999e160 1.0000000010000001e161))",
    );
    let (grown, index) = (pocket.offset(2e160).unwrap(), RegionIndex::new(pocket));
    for &vertex in grown.rings().flat_map(|ring| ring.vertices()) {
        assert!(index.closest(vertex).unwrap().distance() > 1.999e160, "{vertex}");
    }
}

#[test]
fn bad_settings_are_refused() {
    let square: Region = wkt(SQUARE);
    let error = |mut offset: Offset| offset.apply(&square).unwrap_err();
    for offset in [
        Offset::new(f64::NAN),
        Offset::new(f64::INFINITY),
        Offset::new(1.0).miter_limit(0.99),
        Offset::new(1.0).miter_limit(f64::NAN),
        Offset::new(1.0).tolerance(0.0),
        Offset::new(1.0).tolerance(f64::INFINITY),
        Offset::per_edge([1.0; 3]),
        Offset::per_edge([1.0; 4]).join(Join::Bevel),
    ] {
        assert_eq!(error(offset).kind(), ErrorKind::Argument);
    }
    assert_eq!(error(Offset::per_edge([1.0, 0.0, -1.0, 1.0])).place(), Some(Place::Edge(2)));
    assert_eq!(
        error(Offset::new(1.0).join(Join::Round).tolerance(1e-15)).kind(),
        ErrorKind::TooLarge
    );
    assert_eq!(
        Offset::new(1.0).steps(&square, usize::MAX).unwrap_err().kind(),
        ErrorKind::TooLarge
    );

    let line: Lines = wkt("LINESTRING (0 1e308, 1e300 1e308)");
    assert_eq!(Offset::new(-1.0).apply(&line).unwrap_err().kind(), ErrorKind::Argument);
    assert_eq!(Offset::new(1e308).apply(&line).unwrap_err().kind(), ErrorKind::Overflow);
    assert_eq!(Offset::new(1e308).steps(&square, 2).unwrap_err().kind(), ErrorKind::Overflow);

    let saw = Region::from_points(rough_ring(&[0.0, 5.0].repeat(500))).unwrap();
    let fine = Offset::new(1.0).join(Join::Round).tolerance(1e-11).apply(&saw);
    assert_eq!(fine.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn the_least_distances_do_not_overflow_where_a_line_turns_back() {
    let line: Lines = wkt("LINESTRING (0 0, 8e-320 0, 2e-320 0)");
    let got = Offset::per_edge([5e-321, 0.0]).miter_limit(8.0).apply(&line).unwrap();
    assert!(
        got.equals(&wkt("POLYGON ((0 -5e-321, 1.2e-319 -5e-321, 1.2e-319 5e-321, 0 5e-321))")),
        "{got}"
    );
}

#[test]
fn a_strip_reaches_past_a_sharp_corner_into_a_part_without_setback() {
    let parts: Outline = wkt("MULTIPOLYGON (((0 0, 40 0, 0 10)), ((40 0, 50 10, 0 20)))");
    let got = Offset::per_edge([-2.0, -2.0, 0.0, 0.0, 0.0, 0.0]).apply(&parts).unwrap();
    let got = RegionIndex::new(got);
    assert_eq!(got.locate(point(39.9, 1.9)), Location::Outside);
    assert_eq!(got.locate(point(40.1, 1.9)), Location::Inside);
}

#[test]
fn long_slots_and_small_holes_leave_no_trace_in_a_wide_offset() {
    use exactgon::{Join, Offset, Outline, Region, Transform};

    let teeth = (0..80).map(|k| (f64::from(k / 2), if (k + 1) / 2 % 2 == 1 { 500.0 } else { 1.0 }));
    let comb = Region::from_points(teeth.chain([(39.0, 0.0), (0.0, 0.0)])).unwrap();
    let turned = comb.transformed(&Transform::rotation(37.0, (0.0, 0.0)).unwrap()).unwrap();
    let grown = turned.offset(30.0).unwrap();
    assert!((grown.area() - 99.0 * 560.0).abs() < 1e-6 && grown.rings().len() == 1, "{grown}");

    let shell = vec![(-9.0, -9.0), (13.0, -9.0), (13.0, 13.0), (-9.0, 13.0)];
    let hole = |k: u8| {
        let (x, y) = (f64::from(k % 4), f64::from(k / 4));
        vec![(x, y), (x + 0.5, y), (x + 0.2, y + 0.2), (x, y + 0.5)]
    };
    let mut sieve = Outline::new();
    sieve.push_polygon([shell.clone()].into_iter().chain((0..16).map(hole))).unwrap();
    let mut bevel = Offset::new(5.0).join(Join::Bevel);
    assert_eq!(bevel.apply(&sieve), bevel.apply(&Region::from_points(shell).unwrap()));
}
