//! `validate`, `simple`, `crossings` and `relate`.

use serde_json::{Value, json};

use crate::support::{printed, refusal, report, run};

#[test]
fn validate_describes_each_problem_and_exits_with_1() {
    let reply = run(&["validate", "POLYGON ((0 0, 4 0, 0 4, 0 0), (5 5, 6 5, 5 6, 5 5))"]);
    let problem = json!({
        "kind": "hole-outside-shell",
        "at": [5.0, 5.0],
        "rings": [{ "polygon": 0, "ring": 1 }, { "polygon": 0, "ring": 0 }],
        "message": "ring 1 of polygon 0 lies outside its shell",
    });
    let wanted =
        json!({ "valid": false, "problems": [problem], "complete": true, "holes": [["outside"]] });
    assert_eq!((reply.status, serde_json::from_str(&reply.stdout).unwrap()), (1, wanted));
}

#[test]
fn validate_says_when_the_list_is_cut_off() {
    let reply =
        run(&["validate", "POLYGON ((0 3, 6 3, 1 0, 3 5, 5 0, 0 3))", "--max-problems", "2"]);
    let report: Value = serde_json::from_str(&reply.stdout).unwrap();
    assert_eq!(report["problems"].as_array().unwrap().len(), 2);
    assert_eq!(report["complete"], false);
}

#[test]
fn validate_takes_empty_input_and_no_lines() {
    assert_eq!(report(&["validate", "POLYGON EMPTY"])["valid"], true);
    assert!(refusal(&["validate", "LINESTRING (0 0, 1 1)"]).contains("expected polygons"));
}

#[test]
fn simple_names_the_first_fault() {
    assert_eq!(report(&["simple", "POLYGON ((0 0, 4 0, 4 4, 0 0))"]), json!({ "simple": true }));
    let hook = report(&["simple", "LINESTRING (0 0, 4 0, 4 4, 2 0)"]);
    assert_eq!(hook, json!({ "simple": false, "at": [2.0, 0.0] }));
}

#[test]
fn crossings_are_a_multipoint() {
    let crossings = |lines| printed(&["crossings", lines]);
    assert_eq!(crossings("MULTILINESTRING ((0 0, 4 0), (1 0, 6 0))"), "MULTIPOINT ((1 0), (4 0))");
    assert_eq!(crossings("LINESTRING (0 0, 4 0, 4 4, 0 0)"), "MULTIPOINT EMPTY");
}

#[test]
fn relate_prints_the_matrix_and_the_names() {
    let wanted = json!({
        "matrix": "FF2F01212", "contains": false, "within": false, "covers": false,
        "intersects": true, "touches": true, "overlaps": false, "equals": false,
    });
    let (a, b) = ("POLYGON ((0 0, 2 0, 0 2, 0 0))", "POLYGON ((1 1, 3 1, 1 3, 1 1))");
    assert_eq!(report(&["relate", a, b]), wanted);
}

#[test]
fn relate_repairs_raw_operands_by_the_fill_rule() {
    let (bow_tie, left) = ("POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))", "POLYGON ((0 0, 1 1, 0 2, 0 0))");
    assert_eq!(report(&["relate", bow_tie, left])["matrix"], "2F2F11FF2");
    assert_eq!(report(&["relate", bow_tie, left, "--fill", "positive"])["equals"], true);
}
