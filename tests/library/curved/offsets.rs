//! Offsets and strokes whose areas and edges are known.

use std::f64::consts::{PI, SQRT_2, TAU};

use exactgon::{Cap, CircularArc, CurvedOutline, CurvedRegion, ErrorKind, Join, Offset, Source};

use super::{arcs, assert_is, counts, sites};
use crate::support::wkt;

/// What four fillets of radius 1 take from a box.
const NOOKS: f64 = 4.0 - PI;

fn round(region: &CurvedRegion, distance: f64) -> CurvedRegion {
    Offset::new(distance).join(Join::Round).apply_curved(region).unwrap()
}

#[test]
fn an_arc_keeps_its_centre() {
    for site in sites() {
        assert_eq!(arcs(&round(&site.disc(1.0, 2.0, 250.0), 0.1))[0].radius(), 250.1);
        let holes = site.disc(15.0, 20.0, 4.0).union(&site.disc(50.0, 20.0, 12.0));
        let part = site.plate([0.0, 0.0, 80.0, 40.0], 5.0).difference(&holes);
        let grown = part.offset(0.1).unwrap();
        assert_eq!(counts(&grown), [1, 2, 6, 4]);
        for arc in arcs(&part) {
            let moved =
                arcs(&grown).into_iter().find(|moved| moved.centre() == arc.centre()).unwrap();
            assert!((moved.radius() - arc.radius() - 0.1 * arc.sweep().signum()).abs() < 1e-14);
        }
    }
}

#[test]
fn each_join_has_its_shape() {
    for site in sites() {
        let plate = site.plate([0.0, 0.0, 10.0, 4.0], 0.0);
        let grown = |join| Offset::new(1.0).join(join).apply_curved(&plate).unwrap();
        assert_is(&grown(Join::Round), 72.0 - NOOKS, [1, 0, 4, 4]);
        assert_is(&grown(Join::Miter), 72.0, [1, 0, 0, 4]);
        assert_is(&grown(Join::Bevel), 70.0, [1, 0, 0, 8]);
        assert_is(&grown(Join::Square), 72.0 - 4.0 * (SQRT_2 - 1.0).powi(2), [1, 0, 0, 8]);
        let limited = Offset::new(1.0).miter_limit(1.2).apply_curved(&plate).unwrap();
        assert_is(&limited, 72.0 - 4.0 * (SQRT_2 - 1.2).powi(2), [1, 0, 0, 8]);
        // Beside an arc, a miter follows its tangent.
        let dome = site.ring(&[(3.0, 0.0, 1.0), (-3.0, 0.0, 0.0)]);
        assert_is(&dome.offset(1.0).unwrap(), 8.0 * PI + 8.0, [1, 0, 1, 3]);
    }
}

#[test]
fn a_cut_within_the_tolerance_of_the_tip_is_a_miter() {
    let roof: CurvedRegion = wkt("POLYGON ((0 0, 200 0, 200 50, 100 51, 0 50))");
    for join in [Join::Bevel, Join::Square] {
        let edges = |offset: Offset| offset.join(join).apply_curved(&roof).unwrap().edges().len();
        assert_eq!([edges(Offset::new(1.0)), edges(Offset::new(1.0).tolerance(1e-6))], [9, 10]);
    }
}

#[test]
fn exact_fits_leave_no_trace() {
    for site in sites() {
        let pocket = site.plate([0.0, 0.0, 30.0, 20.0], 3.0);
        assert_is(&round(&pocket, -3.0), 24.0 * 14.0, [1, 0, 0, 4]);
        assert!(pocket.difference(&round(&round(&pocket, -3.0), 3.0)).is_empty());
        assert!(round(&site.plate([0.0, 0.0, 30.0, 6.0], 3.0), -3.0).is_empty());
        assert!(round(&site.disc(0.0, 0.0, 3.0), -3.0).is_empty());
        let washer = site.disc(0.0, 0.0, 7.0).difference(&site.disc(0.0, 0.0, 3.0));
        assert!(round(&washer, -2.0).is_empty());
        assert_is(&round(&washer, 3.0), 100.0 * PI, [1, 0, 1, 0]);
    }
}

#[test]
fn an_arc_that_collapses_leaves_no_false_disc() {
    for site in sites() {
        assert!(round(&site.disc(0.0, 0.0, 2.0), -5.0).is_empty());
        assert_is(&round(&site.plate([0.0, 0.0, 30.0, 20.0], 1.0), -6.0), 18.0 * 8.0, [1, 0, 0, 4]);
    }
}

#[test]
fn a_cusp_gets_its_join() {
    for site in sites() {
        let horn = site.ring(&[(0.0, 0.0, 0.0), (4.0, 0.0, 1.0 - SQRT_2), (0.0, 4.0, 0.0)]);
        let beside = 16.0 - 4.0 * PI + 8.0 + 7.0 * PI / 4.0;
        assert_is(&round(&horn, 1.0), beside + 1.25 * PI, [1, 0, 4, 2]);
        let squared = Offset::new(1.0).join(Join::Square).apply_curved(&horn).unwrap();
        assert!((squared.area() - (beside + 5.0 - (SQRT_2 - 1.0).powi(2))).abs() < 1e-7);
        // A lens that is thinner than the tolerance allows for has two corners that open.
        let lens = site.ring(&[(0.0, 0.0, 0.0), (10.0, 0.0, 1e-7)]);
        let squared = Offset::new(1.0).join(Join::Square).apply_curved(&lens).unwrap();
        assert!((squared.area() - 24.0).abs() < 1e-4);
    }
}

#[test]
fn paths_are_stroked_with_each_cap() {
    for site in sites() {
        let bow = site.paths(&[&[(5.0, 0.0, 1.0), (-5.0, 0.0, 0.0)]]);
        let stroke =
            |paths: &CurvedOutline, cap| Offset::new(1.0).cap(cap).apply_curved(paths).unwrap();
        assert_is(&stroke(&bow, Cap::Butt), 10.0 * PI, [1, 0, 2, 2]);
        assert_is(&stroke(&bow, Cap::Square), 10.0 * PI + 4.0, [1, 0, 2, 6]);
        assert_is(&stroke(&bow, Cap::Round), 11.0 * PI, [1, 0, 4, 0]);

        let closed = site.paths(&[&[(5.0, 0.0, 1.0), (-5.0, 0.0, 1.0), (5.0, 0.0, 0.0)]]);
        assert_is(&stroke(&closed, Cap::Square), 20.0 * PI, [1, 1, 2, 0]);
        let dot = site.paths(&[&[(1.0, 1.0, 0.0); 2]]);
        assert_is(&stroke(&dot, Cap::Round), PI, [1, 0, 1, 0]);
        assert_is(&stroke(&dot, Cap::Butt), 0.0, [0; 4]);
    }
}

#[test]
fn a_loop_within_the_tolerance_grows_as_a_point() {
    let mut speck = CurvedOutline::new();
    speck.push_path([CircularArc::circle((1.0, 1.0), 1e-13).unwrap()]).unwrap();
    assert_is(&Offset::new(1.0).join(Join::Round).apply_curved(&speck).unwrap(), PI, [1, 0, 1, 0]);
}

#[test]
fn steps_come_from_the_figure_itself() {
    let pocket = sites().nth(1).unwrap().plate([0.0, 0.0, 30.0, 20.0], 5.0);
    let steps = Offset::new(-3.0).join(Join::Round).steps_curved(&pocket, 4).unwrap();
    assert_eq!(steps, [3.0, 6.0, 9.0, 12.0].map(|distance| round(&pocket, -distance)));
    assert_eq!(
        steps.iter().map(counts).collect::<Vec<_>>(),
        [[1, 0, 4, 4], [1, 0, 0, 4], [1, 0, 0, 4], [0; 4]]
    );
}

#[test]
fn a_long_offset_of_a_gear_is_drawn_in_stretches() {
    let teeth = Vec::from_iter((0..400).map(|k| {
        let (sin, cos) = (TAU * f64::from(k) / 400.0).sin_cos();
        (100.0 * cos, 100.0 * sin, if k % 2 == 0 { 0.8 } else { -0.8 })
    }));
    let gear = sites().nth(1).unwrap().ring(&teeth);
    for distance in [60.0, -60.0] {
        let trace = Offset::new(distance).join(Join::Round).trace_curved(&gear).unwrap();
        assert_eq!(counts(trace.region()), [1, 0, 200, 0]);
        for (edge, arc) in arcs(trace.region()).into_iter().enumerate() {
            let [Source::Edge { edge, .. }] = Vec::from_iter(trace.sources(edge))[..] else {
                panic!()
            };
            assert_eq!(gear.edges()[edge].as_arc().unwrap().centre(), arc.centre());
        }
    }
}

#[test]
fn sources_are_numbered_as_the_figure_was_given() {
    // It runs clockwise.
    let dome: CurvedOutline =
        wkt("CURVEPOLYGON (COMPOUNDCURVE ((5 0, -5 0), CIRCULARSTRING (-5 0, 0 5, 5 0)))");
    let trace = Offset::new(1.0).join(Join::Round).trace_curved(&dome).unwrap();
    let edge = |edge, reversed| Source::Edge { operand: 0, edge, reversed };
    let corner = |corner| Source::Corner { operand: 0, corner };
    let sources =
        |trace: exactgon::CurvedTrace| Vec::from_iter((0..4).flat_map(|edge| trace.sources(edge)));
    assert_eq!(sources(trace), [corner(1), edge(0, true), corner(0), edge(1, true)]);

    let path: CurvedOutline = wkt("LINESTRING (0 0, 5 0)");
    let trace = Offset::new(1.0).trace_curved(&path).unwrap();
    assert_eq!(
        sources(trace),
        [edge(0, false), edge(0, false), edge(0, true), edge(0, true), corner(0)]
    );
}

#[test]
fn settings_out_of_range_are_refused() {
    let path: CurvedOutline = wkt("CIRCULARSTRING (0 0, 1 1, 2 0)");
    let kind = |mut offset: Offset| offset.apply_curved(&path).unwrap_err().kind();
    let bad = [
        Offset::new(-1.0),
        Offset::new(f64::NAN),
        Offset::new(1.0).miter_limit(0.5),
        Offset::per_edge([1.0]),
    ];
    assert_eq!(bad.map(kind), [ErrorKind::Argument; 4]);
    assert_eq!(kind(Offset::new(1e200)), ErrorKind::Overflow);
    assert_eq!(
        Offset::new(1.0).steps_curved(&path, usize::MAX).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
}

/// Whole numbers below a count, from a fixed seed.
fn draws() -> impl FnMut(u64) -> f64 {
    let mut state = 1_u64;
    move |count| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        ((state >> 33) % count) as f64
    }
}

fn cases() -> usize {
    std::env::var("PROPTEST_CASES").map_or(48, |count| count.parse().unwrap())
}

/// The stages alone draw the whole raw curve, so they are the oracle of the rolling disc and the sieve.
fn assert_is_as_staged(figure: &CurvedOutline, distance: f64) {
    let [quick, staged] = [false, true].map(|staged| {
        let offset = Offset::new(distance).join(Join::Round).cap(Cap::Round);
        offset.force(exactgon::Forced { staged, ..<_>::default() }).trace_curved(figure).unwrap()
    });
    let [one, other] = [&quick, &staged].map(|trace| trace.region());
    assert!(one.xor(other).area() < 1e-5, "{figure} by {distance}");
    assert_eq!(one.rings().len(), other.rings().len(), "{figure} by {distance}");
    for (edge, curve) in one.edges().iter().enumerate() {
        let middle = curve.point_at(0.5);
        // A curve may follow several edges, one after the other.
        let is_beside = |source: Source| {
            let (Source::Edge { edge, .. } | Source::Corner { corner: edge, .. }) = source else {
                return false;
            };
            let foot = figure.edges()[edge].closest(middle);
            ((foot.x() - middle.x()).hypot(foot.y() - middle.y()) - distance.abs()).abs() < 1e-6
        };
        assert!(quick.sources(edge).any(is_beside), "{figure} by {distance}");
    }
}

#[test]
fn rolled_offsets_of_straight_edges_are_those_of_the_stages() {
    let mut draw = draws();
    for case in 0..cases() {
        // Whole numbers and half distances make discs fit exactly.
        let (count, (sin, cos)) = (12.0 + draw(20), (draw(2) * draw(99)).sin_cos());
        let (mut outline, shift) = (exactgon::Outline::new(), draw(2) * 1e4);
        for (radius, centre) in [(7.0, 0.0), (2.0, 0.0), (1.0, 14.0)].into_iter().take(1 + case % 3)
        {
            let ring = (0..count as u32).map(|k| {
                let (up, across) = (std::f64::consts::TAU * f64::from(k) / count).sin_cos();
                let reach = radius + draw(3);
                let [x, y] = [across * reach + centre, up * reach].map(f64::round);
                (x * cos - y * sin + shift, x * sin + y * cos)
            });
            outline.push_polygon([ring]).unwrap();
        }
        let region = CurvedRegion::fill(&(&outline).into(), exactgon::Fill::EvenOdd).unwrap();
        let mut figure = region.as_outline().clone();
        let mut distance = 4.0 + draw(16) / 2.0;
        if case % 4 == 1 {
            figure = exactgon::CurvedOutline::new();
            let shell = region.rings().next().unwrap();
            figure.push_path(shell[..shell.len() - case / 4 % 2].iter().copied()).unwrap();
        } else if case % 4 == 2 {
            let frame: CurvedRegion = CircularArc::circle((shift, 0.0), 30.0).unwrap().into();
            let frame = CurvedRegion::from(&frame.flatten(0.02).unwrap());
            (figure, distance) = (frame.difference(&region).as_outline().clone(), -distance);
        }
        assert_is_as_staged(&figure, distance);
    }
}

#[test]
fn sifted_piles_are_those_of_the_stages() {
    let mut draw = draws();
    for case in 0..cases() {
        // On whole numbers, strokes retrace themselves and fit exactly.
        let ((sin, cos), shift) = ((draw(2) * draw(99)).sin_cos(), draw(2) * 1e4);
        let (jitter, bend, side) = (draw(2) / 1000.0, draw(2) / 2.0, 6 + draw(12) as u64);
        let mut figure = CurvedOutline::new();
        while figure.edges().len() < 36 {
            let count = [1.0, 2.0, 3.0 + draw(4), 3.0 + draw(20)][draw(4) as usize];
            let mut rows = Vec::from_iter((0..count as u32).map(|_| {
                let [x, y] = [(); 2].map(|()| draw(side) + jitter * draw(999));
                [x * cos - y * sin + shift, x * sin + y * cos, bend * (draw(5) - 2.0)]
            }));
            if count == 1.0 || case % 3 > 0 || draw(4) == 0.0 {
                rows.push(rows[0]);
            }
            let curves = rows.windows(2).map(|ends| {
                let ([x, y, bulge], to) = (ends[0], ends[1]);
                exactgon::Curve::from_bulge([x, y], [to[0], to[1]], bulge).unwrap()
            });
            match case % 3 {
                0 => figure.push_path(curves).unwrap(),
                _ => figure.push_polygon([curves]).unwrap(),
            }
        }
        let mut distance = 0.5 + draw(8) / 2.0;
        if case % 3 > 0 {
            let mut region = CurvedRegion::fill(&figure, exactgon::Fill::EvenOdd).unwrap();
            if case % 3 == 2 {
                let frame: CurvedRegion = CircularArc::circle((shift, 0.0), 40.0).unwrap().into();
                (region, distance) = (frame.difference(&region), -distance);
            }
            figure = region.as_outline().clone();
        }
        assert_is_as_staged(&figure, distance);
    }
}

#[test]
fn tiny_arcs_that_are_moved_far_end_on_their_circles() {
    let paths: CurvedOutline = wkt("MULTICURVE (CIRCULARSTRING (\
        -4.72500099655033 0.28795399972135716, -1.72500099655033 -2.712046000278643, \
        1.27499900344967 0.28795399972135716, -1.72500099655033 3.287953999721357, \
        -4.72500099655033 0.28795399972135716), COMPOUNDCURVE (CIRCULARSTRING (\
        -1.3788933712236124 2.4970736233929003, -1.8725050231541518 3.081995818821753, \
        -2.6351436203611946 3.14656212332324), \
        (-2.6351436203611946 3.14656212332324, -10.258098616632882 0.7195151264942665), \
        CIRCULARSTRING (-10.258098616632882 0.7195151264942665, \
        -10.843020812061734 0.22590347456372684, -10.90758711656322 -0.5367351226433161)))");
    let hairlines = Offset::new(1e-6).join(Join::Round).cap(Cap::Round).apply_curved(&paths);
    let grown = round(&hairlines.unwrap(), 9.0);
    assert_eq!(counts(&grown), [1, 0, 3, 1]);
    for arc in arcs(&grown) {
        for end in [arc.start(), arc.end()] {
            let reach = (end.x() - arc.centre().x()).hypot(end.y() - arc.centre().y());
            assert!((reach - arc.radius()).abs() < 2e-11, "{arc:?}");
        }
    }
}

/// A figure of separate paths, each from its WKT.
fn strokes(paths: impl Iterator<Item = String>) -> CurvedOutline {
    wkt(&format!("MULTICURVE ({})", Vec::from_iter(paths).join(", ")))
}

#[test]
fn a_ring_of_close_dots_or_islets_keeps_its_hole() {
    for count in [48, 64, 200] {
        let places = (0..count).map(|k| (TAU * f64::from(k) / f64::from(count)).sin_cos());
        let dots = strokes(places.clone().map(|(y, x)| format!("({x} {y}, {x} {y})")));
        let mut islets = CurvedOutline::new();
        for (y, x) in places {
            let size = 2.0 / f64::from(count);
            let rows = [[x, y, 0.0], [x + size, y, -0.3], [x, y + size, 0.0]];
            islets.push_polygon([exactgon::Curve::from_bulges(&rows, true).unwrap()]).unwrap();
        }
        for (figure, snap) in [(&dots, 0.02), (&dots, 0.002), (&islets, 0.002)] {
            let mut offset = Offset::new(0.5).join(Join::Round).cap(Cap::Round).snap(snap);
            assert_eq!(counts(&offset.apply_curved(figure).unwrap())[..2], [1, 1], "{count}");
        }
    }
}

#[test]
fn a_dot_that_is_given_twice_in_a_pile_is_a_source_twice() {
    let places =
        [0].into_iter().chain(0..70).map(|k| [k % 9, k / 9].map(|it| f64::from(it) / 50.0));
    let dots = strokes(places.map(|[x, y]| format!("({x} {y}, {x} {y})")));
    let trace = Offset::new(1.0).join(Join::Round).cap(Cap::Round).trace_curved(&dots).unwrap();
    let is_about_origin = |arc: CircularArc| <[f64; 2]>::from(arc.centre()) == [0.0; 2];
    let edge = arcs(trace.region()).into_iter().position(is_about_origin).unwrap();
    assert_eq!(trace.sources(edge).len(), 2);
}

#[test]
fn short_arcs_of_a_coarse_snap_are_read_back_from_wkt_as_short() {
    for count in [90, 100, 110, 120] {
        let dashes = strokes((0..count).map(|k| {
            let (y, x) = (TAU * f64::from(k) / f64::from(count)).sin_cos();
            let length = if k * k % 7 < 2 { 0.064 } else { 0.02 };
            format!("({x} {y}, {} {})", x - y * length, y + x * length)
        }));
        let mut offset = Offset::new(0.1).join(Join::Round).cap(Cap::Round).snap(0.02);
        let band = offset.apply_curved(&dashes).unwrap();
        let read: CurvedRegion = wkt(&band.to_string());
        assert!((read.area() - band.area()).abs() < 0.02 * band.perimeter(), "{count}");
    }
}
