//! Which gaps are bridged, and in what order.

use super::*;

fn bridged(gap: f64, lines: &str) -> Loops {
    find(LoopFinder::new().gap(gap), lines)
}

/// The bridges in the order built, each from its lesser end.
#[track_caller]
fn assert_bridges(loops: &Loops, expected: &str) {
    let found: Vec<_> = loops.bridges().iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
    let expected: Lines = wkt(&format!("MULTILINESTRING {expected}"));
    assert_eq!(found, Vec::from_iter(expected.iter()));
}

#[test]
fn a_gap_of_exactly_the_width_is_closed_and_flagged() {
    let open = "(1 0, 4 0, 4 4, 0 4, 0 0)";
    let loops = bridged(1.0, open);
    assert_eq!(order(&loops, 0).last(), Some(&(None, false)));
    assert_eq!((areas(&loops), loops.sources(0).len()), (vec![16.0], 0));
    let loops = bridged(1.0_f64.next_down(), open);
    assert_eq!((areas(&loops), dangles(&loops)), (vec![], vec![0, 1, 2, 3]));
}

#[test]
fn the_nearest_pair_goes_first_and_each_end_once() {
    // The middle two are nearest, which leaves the outer two to each other or to a segment.
    let posts = "(0 0, -90 -90), (3 0, -30 90), (5 0, 30 90), (9 0, 90 -90)";
    assert_bridges(&bridged(9.0, posts), "((3 0, 5 0), (0 0, 9 0))");
}

#[test]
fn pairs_of_ends_go_before_a_nearer_segment() {
    let loops = bridged(2.0, "(0 1, -50 50), (2 1, 50 50), (-50 0, 50 0)");
    assert_bridges(&loops, "((0 1, 2 1))");
}

#[test]
fn an_end_left_over_lands_on_the_nearest_segment() {
    let lines = "(0 0, 8 0, 8 4, 0 4, 0 0), (7 0.5, 7 4)";
    let loops = find(LoopFinder::new().gap(1.5).faces(true), lines);
    assert_bridges(&loops, "((7 0, 7 0.5))");
    assert_eq!(areas(&loops), [28.0, 4.0]);
}

#[test]
fn a_foot_that_rounds_off_its_segment_still_closes_the_loop() {
    for k in 1..40 {
        let x = 1.0 + f64::from(k) / 7.0;
        let loops = bridged(0.1, &format!("(9 3, 0 0, 0 9, {x} {})", x / 3.0 + 0.05));
        assert_eq!((areas(&loops).len(), loops.bridges().len()), (1, 1), "at {x}");
    }
}

#[test]
fn dashes_shorter_than_their_gaps_do_not_collapse() {
    let dash = |k: u32| {
        let ends = [0.0, 0.3].map(|along| ((f64::from(k) + along) * 12.0).to_radians().sin_cos());
        format!("({})", ends.map(|(sin, cos)| format!("{cos} {sin}")).join(", "))
    };
    let loops = bridged(0.25, &Vec::from_iter((0..30).map(dash)).join(", "));
    assert_eq!((loops.items(0).len(), dangles(&loops)), (60, vec![]));
}

#[test]
fn a_hole_smaller_than_the_gap_is_kept() {
    let loops = bridged(3.0, "(0 0, 20 0, 20 20, 0 20, 0 1), (9.5 9, 10 9, 10 10, 9 10, 9 9)");
    assert_eq!(areas(&loops), [399.0]);
}

#[test]
fn a_straight_chain_is_not_joined_to_itself() {
    assert_bridges(&bridged(5.0, "(0 0, 1 0, 2 0)"), "EMPTY");
    assert_bridges(&bridged(5.0, "(0 0, 1 0), (1.5 0, 2 0)"), "((1 0, 1.5 0))");
}

#[test]
fn a_short_segment_that_is_crossed_does_not_collapse() {
    let loops = bridged(3.0, "(7 0, 20 0, 20 20, 0 20, 0 0, 2 0), (4 0, 5 0.1), (4.3 -9, 4.4 9)");
    assert_eq!((loops.bridges().len(), areas(&loops).len()), (2, 1));
}

#[test]
fn an_end_does_not_land_on_the_dash_that_it_leads_to() {
    assert_bridges(&bridged(3.0, "(0 0, 1 0), (1.5 0.5, 9 9)"), "((1 0, 1.5 0.5))");
}

#[test]
fn a_gap_out_of_range_is_refused() {
    for gap in [-1.0, f64::NAN, f64::INFINITY] {
        let error = LoopFinder::new().gap(gap).find(&Lines::new()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Argument);
    }
}

#[test]
fn a_gap_of_less_than_an_ulp_is_open_until_it_is_allowed() {
    // The first segment is crossed, and its rounded route passes through the start of the second line.
    let lines = "(9007199254748944 9007199254739513, 9007199254740992 9007199254740992), \
                 (9007199254743642 9007199254740499, 9007199254741824 9007199254740083, \
                  9007199254740160 9007199254744630, 9007199254741146 9007199254745462)";
    for faces in [false, true] {
        let count = |finder: LoopFinder| areas(&find(finder.faces(faces), lines)).len();
        assert_eq!([count(LoopFinder::new()), count(LoopFinder::new().gap(2.0))], [0, 1]);
    }
}

#[test]
fn a_turned_drawing_of_t_junctions_closes_at_every_angle() {
    // Each side ends on the middle of the next, and a stray line crosses two of them.
    let sides = [[-3, 0, 10, 0], [10, -3, 10, 10], [13, 10, 0, 10], [0, 13, 0, 0], [3, -7, 4, 17]];
    for degrees in 1..90 {
        let turn = exactgon::Transform::rotation(degrees.into(), [-20.0, 0.3]).unwrap();
        let at = |x: i32, y: i32| turn.apply(point(x.into(), y.into())).unwrap();
        let mut lines = Lines::new();
        sides.iter().for_each(|&[a, b, c, d]| lines.push([at(a, b), at(c, d)]).unwrap());
        let area: f64 = areas(&LoopFinder::new().gap(1e-6).find(&lines).unwrap()).iter().sum();
        assert!((area - 100.0).abs() < 1e-9, "{degrees}: {area}");
    }
}

#[test]
fn a_segment_is_led_through_close_vertices_in_its_own_direction() {
    let lines = "(9 0, -9 0, 0 9, 9 0), (0 0, 0 -5), (1e-20 0, 5 -5), (3 0.5, 3 3)";
    let loops = bridged(1.0, lines);
    assert_eq!(order(&loops, 0), [0, 2, 1].map(|segment| (Some(segment), true)));
}

#[test]
fn a_foot_parts_no_segment_from_its_copy_or_its_other_contacts() {
    let frame = [[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0], [0.0, 0.0]];
    for (degrees, short) in (1..90).flat_map(|degrees| [(degrees, 0.0), (degrees, 0.01)]) {
        let turn = exactgon::Transform::rotation(degrees.into(), [0.0, 0.0]).unwrap();
        let at = |[x, y]: [f64; 2]| turn.apply(point(x, y)).unwrap();
        let mut lines = Lines::new();
        lines.push(frame.map(at)).unwrap();
        lines.push(frame.map(at).into_iter().rev()).unwrap();
        for x in (1..10).map(f64::from) {
            lines.push([[x, short], [x, 10.0 - short]].map(at)).unwrap();
        }
        let finder = LoopFinder::new().gap(0.1);
        let whole = areas(&finder.find(&lines).unwrap());
        assert!(whole.len() == 1 && (whole[0] - 100.0).abs() < 1e-9, "{degrees}: {whole:?}");
        assert_eq!(areas(&finder.faces(true).find(&lines).unwrap()).len(), 10, "{degrees}");
    }
}

#[test]
fn an_overshoot_is_a_dangle_and_makes_no_speck() {
    let lines = wkt("MULTILINESTRING ((0 0, 10.001 0), (10 -0.001, 10 10, 0 10, 0 0))");
    let loops = LoopFinder::new().gap(0.01).find(&lines).unwrap();
    assert_eq!(loops.bridges().len(), 0);
    assert_eq!(loops.into_region(), Ok(wkt("POLYGON ((0 0, 10 0, 10 10, 0 10))")));
    assert_eq!(LoopFinder::new().closing_gap(&lines), Ok(None));
}

#[test]
fn the_closing_gap_is_the_widest_to_an_end_or_a_segment() {
    let lines = wkt("MULTILINESTRING ((0 0.25, 0 9, 9 9, 9 0, 0 0), (4 9, 4 0.5), (9 5, 30 5))");
    assert_eq!(LoopFinder::new().closing_gap(&lines), Ok(Some(0.5)));
    let loops = LoopFinder::new().gap(0.5).find(&lines).unwrap();
    assert_eq!(loops.loose_ends(), [crate::support::point(30.0, 5.0)]);
}

#[test]
fn a_fill_rule_counts_across_bridges_and_refuses_contradictions() {
    let nonzero = LoopFinder::new().gap(0.1).fill(exactgon::Fill::NonZero);
    let slices = wkt("MULTILINESTRING ((0 0, 2 0, 2 2, 0 2, 0 0.05), (1 1, 3 1, 3 3, 1 3, 1 1))");
    assert_eq!(nonzero.find(&slices).unwrap().into_region().unwrap().area(), 7.0);
    let opposed = wkt("MULTILINESTRING ((0 0, 2 0, 2 2), (0 0, 0 2, 2 2))");
    assert_eq!(nonzero.find(&opposed).unwrap_err().kind(), exactgon::ErrorKind::Invalid);
}
