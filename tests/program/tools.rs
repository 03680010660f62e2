//! The commands distance, split, decompose, prune and chain, and the options for lines, rectangles
//! and mirrors.

use serde_json::json;

use crate::support::{printed, refusal, report};

const SQUARE: &str = "POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))";
const FRAME: &str = "POLYGON ((0 0, 9 0, 9 9, 0 9), (3 3, 6 3, 6 6, 3 6))";

#[test]
fn distance_takes_two_shapes_or_a_reach() {
    let expected = json!({ "distance": 2.0, "points": [[4.0, 1.0], [6.0, 1.0]] });
    assert_eq!(report(&["distance", SQUARE, "POINT (6 1)"]), expected);
    assert!(refusal(&["distance", SQUARE, "POINT (6 1)", "--fill", "negative"]).contains("empty"));
    let board = format!("POINT (9 9) {SQUARE} POINT (6 1)");
    let pair = json!({ "between": [1, 2], "distance": 2.0, "points": expected["points"] });
    assert_eq!(report(&["distance", &board, "--within", "2"]), json!({ "pairs": [pair] }));
    assert!(refusal(&["distance", SQUARE, "--within", "-1"]).contains("not negative"));
    assert!(refusal(&["distance", SQUARE]).contains("required"));
}

#[test]
fn pieces_are_the_polygons_of_one_geometry() {
    let halves = "MULTIPOLYGON (((0 0, 4 0, 4 4, 0 0)), ((0 0, 4 4, 0 4, 0 0)))";
    assert_eq!(printed(&["split", SQUARE, "LINESTRING (-1 -1, 5 5)"]), halves);
    let count = |into| printed(&["decompose", FRAME, "--into", into]).matches("((").count();
    assert_eq!([count("convex"), count("simple")], [4, 2]);
}

#[test]
fn prune_needs_a_limit() {
    let plate = "MULTIPOLYGON (((0 0, 9 0, 9 9, 0 9, 0 0)))";
    assert_eq!(printed(&["prune", FRAME, "--area", "10"]), plate);
    assert_eq!(printed(&["prune", FRAME, "--width", "3.1", "--area", "1"]), plate);
    assert!(refusal(&["prune", FRAME]).contains("--area"));
}

#[test]
fn lines_are_chained_and_simplified() {
    let chained = printed(&["chain", "MULTILINESTRING ((0 0, 4 0.1), (8 0, 4 0.1))"]);
    assert_eq!(chained, "MULTILINESTRING ((0 0, 4 0.1, 8 0))");
    assert_eq!(
        printed(&["simplify", &chained, "--tolerance", "1"]),
        "MULTILINESTRING ((0 0, 8 0))"
    );
}

#[test]
fn the_least_rectangle_is_found_and_a_mirror_comes_first() {
    assert_eq!(printed(&["hull", "MULTIPOINT (0 0, 4 0, 4 3, 3 4, 0 4)", "--rectangle"]), SQUARE);
    let moved = ["transform", "POINT (3 1)", "--mirror", "90", "--about", "1,0", "--rotate", "90"];
    assert_eq!(printed(&moved), "POINT (0 -2)");
}
