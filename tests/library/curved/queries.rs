//! Location, distance, relation and hulls on the true arcs.

use std::f64::consts::PI;

use exactgon::{Curve, CurvedOutline, CurvedRegion, CurvedRegionIndex, Location, Overlay, Shape};
use proptest::collection::vec;
use proptest::prelude::*;

use super::laws::{probes, rings, site};
use super::{apart, assert_is, away, samples, sites};
use crate::support::{point, seeded, wkt};

#[test]
fn curved_tracks_that_run_together_are_paired_as_their_edges_are() {
    let track = |k: u32| {
        let noise = |x: u32| f64::from((x * (2 * k + 1) + k * k) % 7) / 16.0;
        let at = |x: u32| (f64::from(4 * x), f64::from(k) / 8.0 + noise(x));
        let bulge = |x: u32| [0.3, -0.4, 0.0][x as usize % 3] * (1.0 + noise(x) / 4.0);
        Vec::from_iter((0..12).map(|x| Curve::from_bulge(at(x), at(x + 1), bulge(x)).unwrap()))
    };
    let outline = |paths: &[&[Curve]]| {
        let mut all = CurvedOutline::new();
        paths.iter().for_each(|path| all.push_path(path.iter().copied()).unwrap());
        all
    };
    let tracks = Vec::from_iter((0..24).map(track));
    let apart = |a: usize, b: usize| {
        let edges =
            (0..12).flat_map(|i: usize| (i.saturating_sub(1)..12.min(i + 2)).map(move |j| (i, j)));
        let gaps = edges.map(|(i, j)| {
            let [one, other] = [&tracks[a][i..=i], &tracks[b][j..=j]].map(|it| outline(&[it]));
            one.distance(&other).unwrap().unwrap().distance()
        });
        gaps.fold(f64::INFINITY, f64::min)
    };
    let pairs = (0..24).flat_map(|a| (a + 1..24).map(move |b| [a, b]));
    let expected = pairs.map(|[a, b]| ([a, b], apart(a, b))).filter(|it| it.1 <= 2.0);
    let all = outline(&Vec::from_iter(tracks.iter().map(Vec::as_slice)));
    let found = all.pairs_within(2.0).unwrap().into_iter().map(|(pair, it)| (pair, it.distance()));
    assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
}

#[test]
fn a_large_disc_is_no_polygon() {
    for site in sites() {
        let wheel = site.disc(0.0, 0.0, 500.0);
        let index = CurvedRegionIndex::new(wheel.clone());
        let places = [(299.9, 399.9), (300.0, 400.0), (300.06, 400.08)].map(|at| site.xy(at));
        let expected = [Location::Inside, Location::Boundary, Location::Outside];
        assert_eq!(
            (index.locate_all(&places), places.map(|at| wheel.locate(at))),
            (expected.into(), expected)
        );
        assert!((index.closest(places[2]).unwrap().distance() - 0.1).abs() < 1e-9);
        assert_eq!(index.closest(places[1]).unwrap().distance(), 0.0);
        assert!((index.closest(site.xy((0.0, 0.0))).unwrap().distance() - 500.0).abs() < 1e-9);
        assert!(wheel.overlaps(&site.ring(&[
            (299.9, 399.9, 0.0),
            (400.0, 400.0, 0.0),
            (400.0, 500.0, 0.0)
        ])));
        assert!((wheel.least_rectangle().unwrap().area() - 1e6).abs() < 1e-5);
    }
    assert_eq!(CurvedRegionIndex::new(CurvedRegion::default()).closest(point(0.0, 0.0)), None);
}

#[test]
fn a_point_beside_a_tangency_is_on_its_right_side() {
    for site in sites() {
        let crescent = site.disc(0.0, 0.0, 4.0).difference(&site.disc(2.0, 0.0, 2.0));
        let index = CurvedRegionIndex::new(crescent);
        for step in [1e-6, 1e-3, 0.05] {
            assert_eq!(index.locate(site.xy((4.0 + step, 0.0))), Location::Outside);
            assert_eq!(index.locate(site.xy((4.0 - step, 0.0))), Location::Outside);
            assert_eq!(index.locate(site.xy((-step, 0.0))), Location::Inside);
        }
    }
}

#[test]
fn concentric_rings_alternate() {
    let mut rings = CurvedOutline::new();
    let site = sites().last().unwrap();
    (1..=60).for_each(|k| rings.push_polygon([[site.circle(0.0, 0.0, k.into())]]).unwrap());
    let index =
        CurvedRegionIndex::new(CurvedRegion::fill(&rings, exactgon::Fill::EvenOdd).unwrap());
    for k in 0..62 {
        let (sin, cos) = f64::from(k).sin_cos();
        let at = site.xy(((f64::from(k) + 0.01) * cos, (f64::from(k) + 0.01) * sin));
        assert_eq!(index.locate(at) == Location::Inside, k % 2 == 1 && k < 60, "{k}");
    }
}

#[test]
fn contacts_of_circles_have_their_matrices() {
    for site in sites() {
        let wheel = site.disc(0.0, 0.0, 5.0);
        for (other, matrix) in [
            (site.disc(4.2, 5.6, 2.0), "FF2F01212"),
            (site.disc(1.8, 2.4, 2.0), "212F01FF2"),
            (site.disc(0.001, 0.0, 4.998), "212FF1FF2"),
            (site.ring(&[(3.0, 4.0, 1.0), (-3.0, -4.0, 1.0)]), "2FFF1FFF2"),
            (site.ring(&[(3.0, 4.0, 1.0), (-3.0, -4.0, 0.0)]), "212F11FF2"),
            (CurvedRegion::default(), "FF2FF1FF2"),
        ] {
            assert_eq!(wheel.relate(&other).to_string(), matrix, "{other}");
        }
    }
}

#[test]
fn distances_reach_points_paths_and_bores() {
    let washer: Shape =
        wkt("CURVEPOLYGON (CIRCULARSTRING (-9 0, 9 0, -9 0), CIRCULARSTRING (-5 0, 5 0, -5 0))");
    for (other, expected) in [
        ("POINT (0 0)", 5.0),
        ("POINT (5 5)", 0.0),
        ("MULTIPOINT (6 8, 30 30)", 1.0),
        ("LINESTRING (-20 9.25, 20 9.25)", 0.25),
        ("LINESTRING (-20 9, 20 9)", 0.0),
        ("CIRCULARSTRING (-4.5 0, 0 4.5, 4.5 0)", 0.5),
        ("POLYGON ((-20 -20, 20 -20, 0 40))", 0.0),
    ] {
        let found = washer.distance(&wkt(other)).unwrap().unwrap();
        assert!((found.distance() - expected).abs() < 1e-12, "{other}: {found:?}");
    }
    assert_eq!(washer.distance(&wkt("POINT EMPTY")).unwrap(), None);
}

#[test]
fn hulls_keep_arcs() {
    for site in sites() {
        let pulleys = site.disc(0.0, 0.0, 5.0).union(&site.disc(20.0, 0.0, 5.0));
        assert_is(&pulleys.convex_hull(), 200.0 + 25.0 * PI, [1, 0, 2, 2]);
        assert!((pulleys.least_rectangle().unwrap().area() - 300.0).abs() < 1e-6);
        let plate = site.plate([0.0, 0.0, 9.0, 4.0], 1.0);
        let bitten =
            plate.difference(&site.disc(4.0, 0.0, 1.0)).difference(&site.disc(6.0, 2.0, 1.0));
        assert_is(&bitten.convex_hull(), plate.area(), [1, 0, 4, 4]);
        assert_is(&site.disc(1.0, 1.0, 2.0).convex_hull(), 4.0 * PI, [1, 0, 1, 0]);
    }
    let flat: Shape = wkt("COMPOUNDCURVE ((0 0, 1 1), CIRCULARSTRING (1 1, 2 2, 3 3))");
    assert_eq!(flat.convex_hull(), wkt("LINESTRING (0 0, 3 3)"));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn the_index_agrees_with_a_look_at_each_edge(site in site(), one in rings(), other in rings()) {
        let region = site.ring(&one).xor(&site.ring(&other));
        let index = CurvedRegionIndex::new(region.clone());
        let lattice = (0..49).map(|k| site.xy((f64::from(k % 7), f64::from(k / 7))));
        let beside = region.edges().iter().map(|it| point(it.start().x() + 1e-4, it.start().y()));
        for probe in probes(site).chain(lattice).chain(beside) {
            let (gap, found) = (away(region.edges(), probe), index.locate(probe));
            prop_assert!(found == region.locate(probe) || gap < 1e-6, "{probe} in {region}");
            prop_assert!(gap > 1e-13 || found == Location::Boundary);
            prop_assert!(index.closest(probe).is_none_or(|it| (it.distance() - gap).abs() < 1e-7));
        }
    }

    #[test]
    fn distances_are_the_least_and_agree_with_relations(site in site(), all in vec(rings(), 2..5), shift in 0..4) {
        let moved = |(k, ring): (usize, &Vec<_>)| {
            let by = (k * shift as usize) as f64;
            site.ring(&Vec::from_iter(ring.iter().map(|&(x, y, bulge): &(f64, f64, f64)| (x + by, y, bulge))))
        };
        let parts = Vec::from_iter(all.iter().enumerate().map(moved).flat_map(|it| it.parts().next()));
        let (mut board, mut expected) = (CurvedOutline::new(), Vec::new());
        for (i, a) in parts.iter().enumerate() {
            board.append(a.as_outline());
            for (j, b) in parts.iter().enumerate().skip(i + 1) {
                let found = a.distance(b).unwrap();
                let [p, q] = found.points();
                let gaps = samples(a.edges()).into_iter().map(|at| away(b.edges(), at));
                prop_assert!(found.distance() <= gaps.fold(f64::MAX, f64::min) + 1e-7);
                prop_assert!((apart(p, q) - found.distance()).abs() < 1e-9);
                let holds = |own: &CurvedRegion, at| own.contains(at) || away(own.edges(), at) < 1e-6;
                prop_assert!(holds(a, p) && holds(b, q));
                let (relation, shared) = (a.relate(b), a.intersection(b).area());
                // A gap about as wide as the tolerance may close for one question and not for the other.
                let gap = away(a.edges(), p).max(away(b.edges(), p));
                let is_marginal = found.distance() == 0.0 && (1e-8..1e-7).contains(&gap);
                prop_assert!(relation.intersects() == (found.distance() < 1e-6) || is_marginal || (1e-14..1e-6).contains(&found.distance()) || a.area().min(b.area()) < 1e-5);
                prop_assert!(shared < 1e-5 || (relation.intersects() && !relation.touches()));
                prop_assert!(!relation.contains() || b.area() - shared < 1e-5);
                expected.extend((found.distance() <= 0.7).then_some(([i, j], found.distance())));
            }
        }
        let pairs = board.pairs_within(0.7).unwrap();
        prop_assert_eq!(pairs.len(), expected.len());
        for ((pair, found), (wanted, gap)) in pairs.into_iter().zip(expected) {
            prop_assert!(pair == wanted && (found.distance() - gap).abs() < 1e-7);
        }
    }

    #[test]
    fn a_hull_is_that_of_many_samples(site in site(), all in vec(rings(), 1..4)) {
        let parts = Vec::from_iter(all.iter().map(|ring| site.ring(ring)));
        let region = Overlay::new().apply_curved(exactgon::Operation::Union, &parts).unwrap();
        prop_assume!(region.area() > 0.01);
        let (hull, points) = (region.convex_hull(), samples(region.edges()));
        let rough = exactgon::Region::from_points(exactgon::convex_hull(&points)).unwrap();
        prop_assert!((-1e-6..0.02).contains(&(hull.area() - rough.area())), "{hull}");
        prop_assert!(hull.rings().len() == 1 && hull.edges().iter().all(|it| it.as_arc().is_none_or(|arc| arc.sweep() > 0.0)));
        prop_assert!(points.iter().all(|&at| hull.contains(at) || away(hull.edges(), at) < 1e-6), "{hull}");
        let stock = region.least_rectangle().unwrap();
        prop_assert!(points.iter().all(|&at| stock.locate(at) != Location::Outside || away(CurvedRegion::from(&stock).edges(), at) < 1e-6));
        prop_assert!(stock.edges().count() == 4 && stock.area() < rough.least_rectangle().unwrap().area() + 0.01);
    }
}
