//! Straight edges in place of arcs.

use exactgon::{Curve, CurvedOutline, CurvedRegion, ErrorKind, Region};

use super::sites;

/// How far the corners and the middles of the edges are from the curved boundary, at most.
fn furthest(flat: &Region, curved: &CurvedRegion) -> f64 {
    let points =
        flat.edges().flat_map(|ends| [0.0, 0.5].map(|share| Curve::Line(ends).point_at(share)));
    let distance = |point| {
        let distances =
            curved.edges().iter().map(|edge| Curve::Line([point, edge.closest(point)]).length());
        distances.fold(f64::MAX, f64::min)
    };
    points.map(distance).fold(0.0, f64::max)
}

#[test]
fn each_way_keeps_within_the_tolerance_and_to_its_side() {
    for site in sites() {
        let part = site.plate([0.0, 0.0, 40.0, 20.0], 4.0).difference(&site.disc(30.0, 20.0, 6.0));
        let part = part.difference(&site.disc(10.0, 10.0, 5.0));
        let [on, outward, inward] =
            [CurvedRegion::flatten, CurvedRegion::flatten_outward, CurvedRegion::flatten_inward]
                .map(|flatten| flatten(&part, 0.02).unwrap());
        for flat in [&on, &outward, &inward] {
            assert!((0.015..=0.02).contains(&furthest(flat, &part)));
        }
        assert!(CurvedRegion::from(&outward).covers(&part) && part.covers(&(&inward).into()));
        assert!(!CurvedRegion::from(&on).covers(&part) && !part.covers(&(&on).into()));
    }
}

#[test]
fn coarse_chords_keep_a_thin_wall() {
    for site in sites() {
        let tube = site.disc(0.0, 0.0, 500.0).difference(&site.disc(0.2, 0.1, 499.65));
        let holed = site.disc(0.0, 0.0, 500.0).difference(&site.disc(299.0, 399.0, 1.0));
        for region in [tube, holed] {
            assert_eq!(
                region
                    .flatten(f64::INFINITY)
                    .unwrap()
                    .polygons()
                    .map(|one| one.rings().len())
                    .collect::<Vec<_>>(),
                [2]
            );
        }
    }
}

#[test]
fn a_relative_tolerance_gives_every_circle_as_many_chords() {
    let site = sites().next().unwrap();
    let discs = site.disc(0.0, 0.0, 1.0).union(&site.disc(500.0, 0.0, 100.0));
    let flat = discs.flatten_relative(1e-3).unwrap();
    assert!(flat.rings().map(|ring| ring.vertices().len()).eq([72, 72]));
    assert_eq!(flat.bounds(), discs.bounds());
}

#[test]
fn the_chords_of_rings_nest_as_the_curves_do() {
    for site in sites() {
        let mut rings = CurvedOutline::new();
        for (x, y, radius) in [(0.0, 0.0, 5.0), (0.6, 0.8, 4.0), (0.0, -1.001, 4.0)] {
            rings.push_polygon([[site.circle(x, y, radius)]]).unwrap();
        }
        rings
            .push_polygon([site.curves(&[(3.0, 4.0, 1.0), (-3.0, -4.0, 1.0), (3.0, 4.0, 0.0)])])
            .unwrap();
        let chords = rings.chords(None).unwrap();
        let areas =
            Vec::from_iter(chords.parts().map(|part| Region::from_points(part.points()).unwrap()));
        assert!(areas[0].covers(&areas[1]) && !areas[0].covers(&areas[2]));
        assert_eq!(areas[0], areas[3]);
    }
}

#[test]
fn a_tolerance_out_of_range_is_refused_at_once() {
    let disc = sites().next().unwrap().disc(0.0, 0.0, 1.0);
    let kinds =
        [0.0, -1.0, f64::NAN, 1e-30].map(|tolerance| disc.flatten(tolerance).unwrap_err().kind());
    assert_eq!(
        kinds,
        [ErrorKind::Argument, ErrorKind::Argument, ErrorKind::Argument, ErrorKind::TooLarge]
    );
    assert_eq!(disc.flatten_outward(1e-30).unwrap_err().kind(), ErrorKind::TooLarge);
}
