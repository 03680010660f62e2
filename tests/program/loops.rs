//! `loops`.

use serde_json::json;

use crate::support::{printed, refusal, report, run};

/// A triangle with a gap in its base, and a stray segment.
const DRAWING: &str = "MULTILINESTRING ((1 0, 4 0), (0 4, 4 0), (0 4, 0 0), (8 8, 9 9))";

#[test]
fn bridges_and_dangles_are_told_with_their_places() {
    let reply = run(&["loops", DRAWING, "--gap", "1"]);
    assert_eq!(reply.stdout, "MULTIPOLYGON (((0 0, 1 0, 4 0, 0 4, 0 0)))");
    for note in ["bridges built: 1: (0, 0) to (1, 0)", "dangles left out: 1: edge 3 from (8, 8)"] {
        assert!(reply.stderr.contains(note), "{}", reply.stderr);
    }
}

#[test]
fn an_open_drawing_gives_nothing_but_says_so() {
    let reply = run(&["loops", DRAWING]);
    assert_eq!((reply.status, reply.stdout.as_str()), (0, "MULTIPOLYGON EMPTY"));
    assert!(reply.stderr.contains("dangles left out: 4"), "{}", reply.stderr);
}

#[test]
fn a_trace_flags_bridges_and_lists_dangles() {
    let step = |at: [f64; 2], edge: u8, reversed: bool| json!({ "at": at, "sources": [{ "operand": 0, "edge": edge, "reversed": reversed }] });
    let ring = [
        json!({ "at": [0.0, 0.0], "sources": [], "bridge": true }),
        step([1.0, 0.0], 0, false),
        step([4.0, 0.0], 1, true),
        step([0.0, 4.0], 2, false),
    ];
    let trace = report(&["loops", DRAWING, "--gap", "1", "--trace"]);
    assert_eq!(trace, json!({ "polygons": [[ring]], "dangles": [3] }));
}

#[test]
fn a_plot_marks_the_middles_of_bridges_and_dangles() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("plot.svg");
    printed(&["loops", DRAWING, "--gap", "1", "--plot", plot.to_str().unwrap()]);
    let svg = std::fs::read_to_string(plot).unwrap();
    assert!(svg.contains("bridge at (0.5, 0)") && svg.contains("dangle 3 at (8.5, 8.5)"), "{svg}");
}

#[test]
fn faces_are_printed_apart() {
    assert_eq!(
        printed(&["loops", "LINESTRING (0 0, 1 0, 1 1, 0 1, 0 0, 1 1)", "--faces"]),
        "MULTIPOLYGON (((0 0, 1 0, 1 1, 0 0)), ((0 0, 1 1, 0 1, 0 0)))"
    );
}

#[test]
fn points_and_negative_gaps_are_refused() {
    assert!(refusal(&["loops", "POINT (0 0)"]).contains("expected lines"));
    assert!(refusal(&["loops", DRAWING, "--gap", "-1"]).contains("not negative"));
}
