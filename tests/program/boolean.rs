//! `union`, `intersection`, `difference`, `xor` and `clip`.

use std::io::{Read, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{printed, program, refusal, report, run};

const SQUARE: &str = "POLYGON ((0 0, 2 0, 2 2, 0 2, 0 0))";
const WEDGE: &str = "POLYGON ((1 0, 4 0, 4 1, 1 0))";

#[track_caller]
fn assert_refused(arguments: &[&str], words: &[&str]) {
    let message = refusal(arguments);
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

#[test]
fn each_command_is_its_operation() {
    let strip = "POLYGON ((1 0, 5 0, 5 2, 1 2))";
    let area = |command| report(&["measure", &printed(&[command, SQUARE, strip])])["area"].as_f64();
    let areas = ["union", "intersection", "difference", "xor"].map(area);
    assert_eq!(areas, [10.0, 2.0, 2.0, 8.0].map(Some));
    assert_eq!(printed(&["xor", SQUARE, WEDGE, SQUARE, WEDGE]), "MULTIPOLYGON EMPTY");
}

#[test]
fn a_crossing_prints_with_all_its_digits_or_on_the_grid() {
    let tip = |options: &[&str]| printed(&[&["intersection", SQUARE, WEDGE], options].concat());
    assert_eq!(tip(&[]), "MULTIPOLYGON (((1 0, 2 0, 2 0.3333333333333333, 1 0)))");
    assert_eq!(tip(&["--grid", "0.1"]), "MULTIPOLYGON (((1 0, 2 0, 2 0.3, 1 0)))");
}

#[test]
fn a_fill_rule_picks_a_side_of_a_bow_tie() {
    let side = |rule| printed(&["union", "POLYGON ((0 0, 2 2, 2 0, 0 2))", "--fill", rule]);
    assert_eq!(side("positive"), "MULTIPOLYGON (((0 0, 1 1, 0 2, 0 0)))");
    assert_eq!(side("negative"), "MULTIPOLYGON (((1 1, 2 0, 2 2, 1 1)))");
}

#[test]
fn a_trace_names_every_source_with_the_other_options_too() {
    let notch = "POLYGON ((1 -0.001, 2.001 0, 2.001 0.52))";
    let trace =
        report(&["intersection", SQUARE, notch, "--trace", "--snap", "0.01", "--grid", "0.5"]);
    let step = |at: [f64; 2], sources: &[(u8, u8)]| {
        let source =
            |&(operand, edge)| json!({ "operand": operand, "edge": edge, "reversed": false });
        json!({ "at": at, "sources": sources.iter().map(source).collect::<Value>() })
    };
    let ring = [
        step([1.0, 0.0], &[(0, 0), (1, 0)]),
        step([2.0, 0.0], &[(0, 1), (1, 1)]),
        step([2.0, 0.5], &[(1, 2)]),
    ];
    assert_eq!(trace, json!({ "polygons": [[ring]] }));
}

#[test]
fn clip_keeps_either_side() {
    let line = "LINESTRING (3 1, 1 1)";
    assert_eq!(printed(&["clip", line, SQUARE]), "MULTILINESTRING ((2 1, 1 1))");
    assert_eq!(printed(&["clip", line, SQUARE, "--outside"]), "MULTILINESTRING ((3 1, 2 1))");
}

#[test]
fn stats_go_to_standard_error() {
    let reply = run(&["union", SQUARE, "--stats", "--threads", "1"]);
    assert_eq!(reply.stdout, printed(&["union", SQUARE]));
    assert!(serde_json::from_str::<Value>(&reply.stderr).unwrap()["seconds"].is_f64());
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    let refused = |operand, words: &[&str]| assert_refused(&["xor", SQUARE, operand], words);
    refused("POLYGON ((0 0, 1 0,", &["<argument>:1:20", "end"]);
    refused("POLYGON ((0 0,\nNaN 0, 0 1))", &[":2:1", "NaN"]);
    refused("POLYGON ((0 0, 1e999 0, 0 1))", &[":1:16", "1e999"]);
    refused("POINT (1 1)", &["<argument>", "expected polygons"]);
    refused("no-such-file.wkt", &["no-such-file.wkt"]);
    assert_refused(&["difference", SQUARE], &["two operands"]);
}

#[test]
fn bad_settings_are_refused_with_the_reason() {
    let refused = |options: [&str; 2], word| {
        assert_refused(&[&["union", SQUARE, WEDGE], &options[..]].concat(), &[word]);
    };
    refused(["--grid", "-1"], "positive");
    refused(["--grid", "1e-300"], "too fine");
    refused(["--snap", "nan"], "finite");
    refused(["--fill", "odd"], "evenodd");
    refused(["--max-crossings", "0"], "more than 0");
    refused(["--rational", "--trace"], "--trace");
    refused(["--rational", "--grid=1"], "--grid");
    refused(["--rational", "--snap=1"], "--snap");
}

#[test]
fn fractions_are_printed_and_read_or_the_feature_is_named() {
    let arguments = ["intersection", SQUARE, WEDGE, "--rational"];
    if cfg!(feature = "rational") {
        let tip = printed(&arguments);
        assert_eq!(tip, "MULTIPOLYGON (((1 0, 2 0, 2 1/3, 1 0)))");
        assert_eq!(printed(&["difference", &tip, WEDGE, "--rational"]), "MULTIPOLYGON EMPTY");
    } else {
        assert_refused(&arguments, &["feature `rational`"]);
    }
}

#[test]
fn a_reader_that_leaves_halfway_is_no_error() {
    let teeth: Vec<_> = (0..20_000).map(|k| format!("{k} {}", 1 + k % 2)).collect();
    let mut command = program();
    command
        .args(["union", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let saw = format!("POLYGON ((0 0, {}, 20000 0))", teeth.join(", "));
    child.stdin.take().unwrap().write_all(saw.as_bytes()).unwrap();
    let mut start = [0; 12];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let end = child.wait_with_output().unwrap();
    assert_eq!((&start, end.status.code(), end.stderr), (b"MULTIPOLYGON", Some(0), Vec::new()));
}

#[cfg(feature = "rational")]
#[test]
fn rational_booleans_drop_z() {
    let reply = crate::support::run(&["union", "POLYGON Z ((0 0 1, 1 0 1, 0 1 1))", "--rational"]);
    assert_eq!(reply.stdout, "MULTIPOLYGON (((0 0, 1 0, 0 1, 0 0)))");
    assert!(reply.stderr.contains("dropped Z"));
}

#[test]
fn options_may_stand_between_operands() {
    let (a, b) = ("POLYGON ((0 0, 4 0, 4 4, 0 4))", "POLYGON ((1.04 -1, 5 -1, 5 5, 1.04 5))");
    let left = "MULTIPOLYGON (((0 0, 1 0, 1 4, 0 4, 0 0)))";
    assert_eq!(printed(&["difference", a, "--grid", "0.1", b]), left);
    assert_eq!(printed(&["difference", a, "--threads", "1", b, "--grid", "0.1", b]), left);
    assert!(refusal(&["difference", a, "--grid", "0.1"]).contains("two operands"));
}
