//! DXF. Drawings are given as words, which become its lines.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use super::*;

fn run_on_dxf(blocks: &str, entities: &str, command: &[&str]) -> Reply {
    let words = format!(
        "0 SECTION 2 TABLES 0 LAYER 2 Off 62 -7 0 ENDSEC 0 SECTION 2 BLOCKS {blocks} 0 ENDSEC \
         0 SECTION 2 ENTITIES {entities} 0 ENDSEC 0 EOF"
    );
    run_on("a.dxf", Vec::from_iter(words.split_whitespace()).join("\n"), command)
}

fn union(entities: &str) -> Reply {
    run_on_dxf("", entities, &["union"])
}

fn square(x: i32, y: i32, side: i32) -> String {
    let (right, top) = (x + side, y + side);
    format!(
        "0 LWPOLYLINE 70 1 10 {x} 20 {y} 10 {right} 20 {y} 10 {right} 20 {top} 10 {x} 20 {top} "
    )
}

#[test]
fn the_sample_has_its_area_through_loops() {
    let reply = run(&["loops", &sample("bracket.dxf"), "--curve-tolerance", "1e-4"]);
    assert!(reply.stderr.ends_with("skipped 1 TEXT"), "{}", reply.stderr);
    assert_area(&region(reply), 2400.0 - 225.0 + (200.0 - 20.25 - 18.0) * PI, 1e-4);
    assert_refused(run(&["union", &sample("bracket.dxf")]), "`exactgon loops`");
}

#[test]
fn curves_have_their_areas() {
    let quarter = format!("40 0 40 0 40 0 40 1 40 1 40 1 41 1 41 {FRAC_1_SQRT_2} 41 1");
    for (entities, area) in [
        ("0 circle 10 .5 20 0 40 +1.0E+01", 100.0 * PI),
        ("0 LWPOLYLINE 70 1 10 0 20 0 42 1 10 20 20 0 42 1", 100.0 * PI),
        (
            "0 LWPOLYLINE 70 1 10 0 20 0 10 10 20 0 42 -0.41421356237309503 10 0 20 10",
            100.0 - 25.0 * PI,
        ),
        ("0 LWPOLYLINE 70 1 10 0 20 0 10 0 20 10 42 2.414213562373095 10 10 20 0", 75.0 * PI),
        ("0 ELLIPSE 10 0 20 0 11 6 21 8 40 0.5 41 0 42 6.2832", 50.0 * PI),
        (
            &format!("0 SPLINE 70 1 71 2 {quarter} 10 10 20 0 10 10 20 10 10 0 20 10"),
            25.0 * PI - 50.0,
        ),
        // Uniform knots: a parabola from the middle of one leg to that of the next.
        ("0 SPLINE 70 1 71 2 40 0 40 1 40 2 40 3 40 4 40 5 10 0 20 0 10 6 20 12 10 12 20 0", 12.0),
        // Through the corners of a square, with handles of a quarter of its diagonal.
        ("0 SPLINE 70 1 11 10 21 0 11 0 21 10 11 -10 21 0 11 0 21 -10", 305.0),
    ] {
        assert_area(&region(union(entities)), area, 0.01);
        let fine = run_on_dxf("", entities, &["union", "--curve-tolerance", "1e-4"]);
        assert_area(&region(fine), area, 1e-4);
    }
}

#[test]
fn a_circle_keeps_within_a_thousandth_of_its_radius() {
    let circle = region(union("0 CIRCLE 10 0 20 0 40 1"));
    assert_eq!(extent(&circle), [[-1.0, -1.0], [1.0, 1.0]]);
    for [a, b] in circle.rings().flat_map(|ring| ring.edges()) {
        assert!((a.x() + b.x()).hypot(a.y() + b.y()) / 2.0 >= 0.999);
    }
}

#[test]
fn mirrors_and_blocks_put_things_in_their_place() {
    let blocks = format!(
        "0 BLOCK 2 Tile 10 1 20 1 {} 0 ENDBLK 0 BLOCK 2 Outer 0 INSERT 2 TILE 10 1 20 0 0 ENDBLK",
        square(1, 1, 1)
    );
    for (entities, expected) in [
        ("0 CIRCLE 10 5 20 1 40 1 210 0 220 0 230 -1", [[-6.0, 0.0], [-4.0, 2.0]]),
        ("0 LWPOLYLINE 70 1 10 1 20 0 42 1 10 1 20 2 230 -1", [[-2.0, 0.0], [-1.0, 2.0]]),
        ("0 INSERT 2 Tile 10 5 20 5 41 2 42 -3 50 90", [[5.0, 5.0], [8.0, 7.0]]),
        ("0 INSERT 2 Outer 10 5 20 0 230 -1", [[-7.0, 0.0], [-6.0, 1.0]]),
        ("0 INSERT 2 Tile 41 2 70 3 71 2 44 10 45 20", [[0.0, 0.0], [22.0, 21.0]]),
    ] {
        assert_eq!(
            extent(&region(run_on_dxf(&blocks, entities, &["union"]))),
            expected,
            "{entities}"
        );
    }
}

#[test]
fn ends_that_meet_still_meet() {
    // A sector from 30° to 100°, and two arcs that make a lens; all to six decimals.
    let sector = "0 ARC 10 0 20 0 40 10 50 30 51 100 0 LINE 10 0 20 0 11 8.660254 21 5 \
                  0 LINE 10 -1.736482 20 9.848078 11 0 21 0";
    let lens = "0 ARC 10 0 20 0 40 5 50 323.130102 51 36.869898 \
                0 ARC 10 8 20 0 40 5 50 143.130102 51 216.869898";
    for (entities, area) in [(sector, 700.0 / 36.0 * PI), (lens, 50.0 * 0.75_f64.atan() - 24.0)] {
        let reply = run_on_dxf("", entities, &["loops", "--curve-tolerance", "1e-5"]);
        assert_eq!(reply.stderr, "");
        assert_area(&region(reply), area, 1e-5);
    }
    let gap = sector.replace("21 5", "21 4.99");
    assert!(region(run_on_dxf("", &gap, &["loops"])).is_empty());
}

#[test]
fn a_ring_inside_another_is_a_hole() {
    for (squares, area) in [
        (&[(2, 2, 2), (0, 0, 10), (1, 1, 8)][..], 40.0),
        (&[(0, 0, 10), (8, 8, 4)], 112.0),
        (&[(0, 0, 10), (1, 1, 2), (2, 2, 2)], 93.0),
        (&[(0, 0, 10), (0, 0, 10), (1, 1, 3), (1, 1, 3), (2, 2, 1)], 92.0),
        (&[(0, 0, 10), (0, 0, 2)], 96.0),
        (&[(0, 0, 10), (5, 5, 9), (6, 6, 2)], 152.0),
    ] {
        let entities: String = squares.iter().map(|&(x, y, side)| square(x, y, side)).collect();
        assert_eq!(region(union(&entities)).area(), area, "{squares:?}");
    }
    let row: String = (0..40).map(|hole| square(2 * hole + 1, 1, 1)).collect();
    assert_eq!(region(union(&(row + &square(0, 0, 100)))).area(), 9960.0);
}

#[test]
fn a_hole_may_touch_an_outline_that_was_flattened_or_turned() {
    let circle = |x: f64, y: f64, radius: f64| format!("0 CIRCLE 10 {x} 20 {y} 40 {radius} ");
    let disc = circle(0.0, 0.0, 10.0);
    assert_area(&region(union(&(circle(3.0, 4.0, 5.0) + &disc))), 75.0 * PI, 0.01);
    assert_area(&region(union(&(circle(9.0, 12.0, 5.0) + &disc))), 125.0 * PI, 0.01);
    let tube = region(union(&(circle(0.0, 0.0, 9.999) + &disc)));
    assert_eq!((tube.rings().len(), tube.area() < 0.07), (2, true));

    let twice = union(&(disc + "0 ELLIPSE 10 0 20 0 11 6 21 8 40 1 41 0 42 6.2832"));
    assert!(twice.stderr.contains("1 of the rings repeat"), "{}", twice.stderr);
    assert_area(&region(twice), 100.0 * PI, 0.01);

    let wedge = "0 LWPOLYLINE 70 1 10 7 20 0 10 9 20 5 10 5 20 5";
    let block = format!("0 BLOCK 2 B {} {wedge} 0 ENDBLK", square(0, 0, 20));
    for degrees in [1, 17, 30, 44, 61, 86] {
        let turned = run_on_dxf(&block, &format!("0 INSERT 2 B 50 {degrees}"), &["union"]);
        assert_area(&region(turned), 390.0, 1e-13);
    }
}

#[test]
fn rings_nest_whatever_their_last_digits_and_their_scale() {
    let twice = union("0 CIRCLE 10 0 20 0 40 100 0 CIRCLE 10 0 20 0 40 100.00000000001");
    assert_area(&region(twice), 10_000.0 * PI, 0.1);

    let sloping =
        "POLYGON Z ((0 0 0, 9 0 0, 9 9 3, 0 9 3), (1 1 0.333333, 2 1 0.333333, 2 2 0.666667))";
    let written = printed(&["transform", sloping, "--flatness", "1e-5", "--to", "dxf"]);
    assert_eq!(region(run_on("a.dxf", written, &["union"])).area(), 80.5);

    for e in ["e0", "e160", "e-170"] {
        let diamond =
            format!("0 LWPOLYLINE 70 1 10 1{e} 20 0 10 2{e} 20 1{e} 10 1{e} 20 2{e} 10 0 20 1{e}");
        let frame =
            format!("0 LWPOLYLINE 70 1 10 0 20 0 10 2{e} 20 0 10 2{e} 20 2{e} 10 0 20 2{e}");
        assert_eq!(region(union(&format!("{diamond} {frame}"))).polygons().len(), 4, "{e}");
    }
}

#[test]
fn the_faces_of_a_solid_read_back_with_their_holes() {
    let walls = "MULTIPOLYGON Z (((0 0 0, 9 0 0, 9 0 9, 0 0 9), (2 0 2, 4 0 2, 4 0 4, 2 0 4)), \
                 ((0 5 0, 9 5 0, 9 5 9, 0 5 9)), ((1 7 1, 2 7 1, 2 7 2, 1 7 2)))";
    for degrees in ["0", "45", "90"] {
        let written = printed(&["transform", walls, "--rotate", degrees, "--to", "dxf"]);
        let measures = run_on("a.dxf", written, &["measure"]).stdout;
        let area = measures.parse::<serde_json::Value>().unwrap()["area"].as_f64().unwrap();
        assert!((area - 159.0).abs() < 1e-12, "{degrees}: {area}");
    }
}

#[test]
fn layers_can_be_chosen() {
    let block = format!("0 BLOCK 2 B {} 8 0 0 ENDBLK", square(0, 0, 1));
    let entities = format!(
        "0 INSERT 8 Cut 2 B {} 8 Mark {} 8 OFF {} 67 1 0 DIMENSION 0 POINT 10 0 20 0",
        square(2, 0, 2),
        square(5, 0, 3),
        square(9, 0, 4)
    );
    let with = |layers: &[&str]| run_on_dxf(&block, &entities, &[&["union"], layers].concat());
    let skipped = "skipped 1 DIMENSION, 1 in paper space, 1 lone point, 1 on hidden layers";
    assert!(with(&[]).stderr.ends_with(skipped));
    assert_eq!(region(with(&[])).area(), 5.0);
    assert_eq!(region(with(&["--layer", "cut", "--layer", "off"])).area(), 10.0);
    assert_refused(with(&["--layer", "cat"]), r#""CAT"; in use: "0", "CUT", "MARK", "OFF""#);
}

#[test]
fn errors_have_a_place_and_a_cause() {
    let blocks = "0 BLOCK 2 Loop 0 INSERT 2 Loop 0 ENDBLK 0 BLOCK 2 Empty 0 ENDBLK";
    for (entities, cause) in [
        ("0 CIRCLE 10 0 20 0 40 1,5", "a.dxf:46:1: expected a finite number, found \"1,5\"; if a"),
        ("0 CIRCLE 10 0 20 nan 40 1", "\"nan\""),
        ("0 CIRCLE 10 0 40 1", "group 20 is missing"),
        ("CIRCLE 0", "group code"),
        ("0 SPLINE 71 1 40 0 10 0 20 0 10 1 20 1", "4 knots"),
        ("0 INSERT 2 Gone", "\"GONE\" is not defined"),
        ("0 INSERT 2 Loop", "holds itself"),
        ("0 INSERT 2 Empty 70 30000 71 30000 44 1 45 1", "past the limit"),
    ] {
        assert_refused(run_on_dxf(blocks, entities, &["union"]), cause);
    }
    assert_refused(run_on("a.dxf", "AutoCAD Binary DXF\r\n\u{1a}\0", &["union"]), "binary");
}
