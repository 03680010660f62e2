//! Loops from loose lines and arcs.

use std::f64::consts::PI;

use exactgon::{Curve, CurvedOutline, CurvedRegion, LoopFinder, Source};

use super::{assert_is, counts, segment, sites};

fn region(finder: &LoopFinder, curves: &CurvedOutline) -> CurvedRegion {
    finder.find_curved(curves).unwrap().into_region().unwrap()
}

#[test]
fn an_exploded_part_closes_again() {
    for site in sites() {
        let part = site.plate([0.0, 0.0, 80.0, 40.0], 5.0).difference(&site.disc(50.0, 20.0, 12.0));
        let mut loose = CurvedOutline::new();
        for (index, curve) in part.edges().iter().enumerate().rev() {
            loose.push_path([if index % 3 == 0 { curve.reversed() } else { *curve }]).unwrap();
        }
        assert_eq!(region(&LoopFinder::new(), &loose), part);
    }
}

#[test]
fn a_hole_drawn_twice_is_one_hole() {
    for site in sites() {
        let mut loose = site.paths(&[
            &[(3.0, 4.0, 1.0), (-3.0, -4.0, 0.0)],
            &[(3.0, 4.0, -1.0), (-3.0, -4.0, 0.0)],
        ]);
        [5.0, 9.0]
            .into_iter()
            .for_each(|radius| loose.push_path([site.circle(0.0, 0.0, radius)]).unwrap());
        let loops = LoopFinder::new().find_curved(&loose).unwrap();
        let edge = |edge, reversed| Source::Edge { operand: 0, edge, reversed };
        assert!(loops.sources(1).eq([edge(0, true), edge(1, false), edge(2, true)]));
        assert_is(&loops.into_region().unwrap(), 56.0 * PI, [1, 1, 2, 0]);
    }
}

#[test]
fn lines_that_end_on_a_circle_close_a_tab() {
    for site in sites() {
        let tab = [(4.0, -3.0, 0.0), (9.0, -3.0, 0.0), (9.0, 3.0, 0.0), (4.0, 3.0, 0.0)];
        let mut loose = site.paths(&[&tab, &[(0.0, 5.0, 0.5), (0.0, 8.0, 0.0)]]);
        loose.push_path([site.circle(0.0, 0.0, 5.0)]).unwrap();
        let loops = LoopFinder::new().find_curved(&loose).unwrap();
        assert!(loops.dangles().eq([(3, loose.edges()[3])]));
        assert_eq!(loops.loose_ends(), [site.xy((0.0, 8.0))]);
        assert_is(
            &loops.into_region().unwrap(),
            25.0 * PI + 30.0 - segment(5.0, 4.0),
            [1, 0, 1, 3],
        );

        let faces = LoopFinder::new().faces(true).find_curved(&loose).unwrap();
        let mut edges = Vec::from_iter(faces.outline().rings().map(<[Curve]>::len));
        edges.sort_unstable();
        assert_eq!(edges, [2, 4]);
    }
}

#[test]
fn gaps_are_measured_to_the_true_arcs() {
    for site in sites() {
        // Both ends are 0.1 from the circle, one outside and one inside, and far from its chords.
        let (outside, inside) = ((3.06, 4.08, 0.0), (2.94, -3.92, 0.0));
        for (end, corner) in [(outside, (9.0, 4.0, 0.0)), (inside, (0.0, 0.0, 0.0))] {
            let mut loose = site.paths(&[&[(5.0, 0.0, 0.0), corner, end]]);
            loose.push_path([site.circle(0.0, 0.0, 5.0)]).unwrap();
            let find = |gap| LoopFinder::new().gap(gap).faces(true).find_curved(&loose).unwrap();
            assert_eq!((find(0.099).bridges().len(), find(0.099).loose_ends().len()), (0, 1));
            let loops = find(0.1001);
            let [[from, to]] = loops.bridges() else { panic!("{loops:?}") };
            assert!((Curve::Line([*from, *to]).length() - 0.1).abs() < 1e-9);
            assert_eq!((loops.outline().polygons().count(), loops.loose_ends().len()), (2, 0));
        }
    }
}

#[test]
fn an_arc_that_nearly_closes_is_bridged() {
    let site = sites().nth(1).unwrap();
    let open = site.paths(&[&[(5.0, 0.005, 2000.0), (5.0, -0.005, 0.0)]]);
    assert!(region(&LoopFinder::new(), &open).is_empty());
    assert_eq!(counts(&region(&LoopFinder::new().gap(0.02), &open)), [1, 0, 1, 1]);
}
