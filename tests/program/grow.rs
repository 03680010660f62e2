//! `offset`, `minkowski` and `simplify`.

use serde_json::json;

use crate::support::{printed, refusal, report, run};

const SQUARE: &str = "POLYGON ((0 0, 6 0, 6 6, 0 6, 0 0))";

fn offset(options: &str) -> Vec<&str> {
    ["offset", SQUARE].into_iter().chain(options.split(' ')).collect()
}

#[test]
fn steps_print_one_region_to_a_line() {
    let lines = printed(&offset("--distance -2 --steps 2"));
    assert_eq!(lines, "MULTIPOLYGON (((2 2, 4 2, 4 4, 2 4, 2 2)))\nMULTIPOLYGON EMPTY");
}

#[test]
fn each_edge_takes_its_own_distance() {
    let region = printed(&offset("--distance -1,-2,-3,-1e0"));
    assert_eq!(region, "MULTIPOLYGON (((1 1, 4 1, 4 3, 1 3, 1 1)))");
}

#[test]
fn lines_are_stroked() {
    let region =
        printed(&["offset", "LINESTRING (0 0, 4 0)", "--distance", "1", "--cap", "square"]);
    assert_eq!(region, "MULTIPOLYGON (((-1 -1, 5 -1, 5 1, -1 1, -1 -1)))");
}

#[test]
fn the_fill_rule_applies_first() {
    assert_eq!(printed(&offset("--distance 1 --fill negative")), "MULTIPOLYGON EMPTY");
}

#[test]
fn a_trace_names_edges_and_corners() {
    let ring = &report(&offset("--distance 1 --join bevel --trace"))["polygons"][0][0];
    assert_eq!(ring[0], json!({ "at": [-1.0, 0.0], "sources": [{ "operand": 0, "corner": 0 }] }));
    assert_eq!(ring[3]["sources"][0]["edge"], 1);
}

#[test]
fn bad_options_are_refused_with_the_reason() {
    for (options, reason) in [
        ("--distance nan", "must be finite"),
        ("--distance 1,2", "2 distances for 4 edges"),
        ("--distance 1,1,-1,1", "edge 2: "),
        ("--distance 1,1,1,2 --join bevel", "miter or round"),
        ("--distance 1 --miter-limit -3", "at least 1"),
        ("--distance 1 --join round --tolerance 1e-300", "too fine"),
        ("--distance 1 --steps 0", "--steps"),
        ("--distance 1 --steps 2 --trace", "cannot be used with"),
    ] {
        let message = refusal(&offset(options));
        assert!(message.contains(reason), "{options}: {message}");
    }
    assert!(refusal(&["offset", "POINT (1 1)", "--distance", "1"]).contains("butt caps"));
    assert!(refusal(&["simplify", SQUARE, "--tolerance", "-1"]).contains("not negative"));
}

#[test]
fn options_without_effect_are_noted() {
    for idle in
        ["--miter-limit 3 --join round", "--tolerance 0.1", "--cap square", "--curve-tolerance 1"]
    {
        let reply = run(&offset(&format!("--distance 1 {idle}")));
        let expected = format!("note: {} had no effect", idle.split(' ').next().unwrap());
        assert!(reply.status == 0 && reply.stderr.starts_with(&expected), "{}", reply.stderr);
    }
}

#[test]
fn minkowski_adds_two_regions() {
    let sum = printed(&["minkowski", SQUARE, "POLYGON ((0 0, 1 0, 0 1))"]);
    assert_eq!(sum, "MULTIPOLYGON (((0 0, 7 0, 7 6, 6 7, 0 7, 0 0)))");
}

#[test]
fn simplify_drops_small_dents() {
    let dented = "POLYGON ((0 0, 3 0.1, 6 0, 6 6, 0 6))";
    let region = printed(&["simplify", dented, "--tolerance", "0.5"]);
    assert_eq!(region, "MULTIPOLYGON (((0 0, 6 0, 6 6, 0 6, 0 0)))");
}
