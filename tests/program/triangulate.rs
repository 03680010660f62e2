//! The command `triangulate`.

use serde_json::json;

use crate::support::{printed, refusal, report, run};

const CLOCKWISE_KITE: &str = "POLYGON ((1 3, 2 0, 1 -3, 0 0, 1 3))";

#[test]
fn prints_counter_clockwise_triangles() {
    assert_eq!(
        printed(&["triangulate", CLOCKWISE_KITE]),
        "MULTIPOLYGON (((1 -3, 1 3, 0 0, 1 -3)), ((2 0, 1 3, 1 -3, 2 0)))"
    );
    assert_eq!(
        printed(&["triangulate", CLOCKWISE_KITE, "--fill", "positive"]),
        "MULTIPOLYGON EMPTY"
    );
}

#[test]
fn indices_refer_to_the_vertices_as_written() {
    assert_eq!(
        report(&["triangulate", CLOCKWISE_KITE, "--indexed", "--delaunay"]),
        json!({
            "vertices": [[1.0, 3.0], [2.0, 0.0], [1.0, -3.0], [0.0, 0.0]],
            "triangles": [[1, 3, 2], [1, 0, 3]],
            "neighbours": [[1, null, null], [null, null, 0]],
        })
    );
}

#[test]
fn a_polygon_in_space_keeps_its_coordinates_and_its_normal() {
    let downward = "POLYGON Z ((0 0 0.1, 0 1 0.2, 1 0 0.3, 0 0 0.1))";
    let indexed = report(&["triangulate", downward, "--indexed"]);
    assert_eq!(indexed["vertices"], json!([[0.0, 0.0, 0.1], [0.0, 1.0, 0.2], [1.0, 0.0, 0.3]]));
    assert_eq!(
        printed(&["triangulate", downward]),
        "MULTIPOLYGON Z (((1 0 0.3, 0 0 0.1, 0 1 0.2, 1 0 0.3)))"
    );
}

#[test]
fn refuses_what_is_not_a_flat_polygon() {
    let bent = "POLYGON Z ((0 0 0, 4 0 0, 4 4 0.01, 0 4 0, 0 0 0))";
    assert!(refusal(&["triangulate", bent]).contains("not flat"));
    assert!(printed(&["triangulate", bent, "--flatness", "0.1"]).contains("4 4 0.01"));
    assert!(refusal(&["triangulate", bent, "--flatness", "-1"]).contains("flatness"));
    assert!(refusal(&["triangulate", "LINESTRING (0 0, 1 1)"]).contains("expected polygons"));
}

#[test]
fn a_plot_draws_each_triangle_whatever_is_printed() {
    let folder = tempfile::tempdir().unwrap();
    let plot = folder.path().join("plot.svg");
    for option in ["--delaunay", "--indexed"] {
        printed(&["triangulate", CLOCKWISE_KITE, option, "--plot", plot.to_str().unwrap()]);
        // The kite, and its two halves.
        assert_eq!(std::fs::read_to_string(&plot).unwrap().matches("<path").count(), 3);
    }
}

#[test]
fn a_quality_mesh_passes_through_points_and_lines() {
    let slab = "POLYGON ((0 0, 8 0, 8 2, 0 2, 0 0))";
    let inner = ["--points", "MULTIPOINT (1 1, 9 9)", "--lines", "LINESTRING (4 -1, 4 3)"];
    let arguments = [&["triangulate", slab, "--max-area", "0.5", "--indexed"], &inner[..]].concat();
    let mesh = report(&arguments);
    assert_eq!((&mesh["vertices"][8], &mesh["edges"][8]), (&json!([4.0, 0.0]), &json!(0)));
    assert!(mesh["triangles"].as_array().unwrap().len() > 32 && mesh["left"] == json!([]));
    assert!(run(&arguments).stderr.contains("left out 1 of the points"));
}

#[test]
fn what_a_quality_mesh_cannot_reach_is_listed_or_refused() {
    let wedge = "POLYGON ((0 0, 9 0, 9 1, 0 0))";
    let arguments = ["triangulate", wedge, "--min-angle", "30", "--indexed"];
    assert_eq!(report(&arguments)["left"], json!([0]));
    assert!(run(&arguments).stderr.contains("1 of the triangles cannot meet the limits"));
    assert!(refusal(&["triangulate", wedge, "--min-angle", "45"]).contains("from 0 to 34"));
    assert!(refusal(&["triangulate", wedge, "--max-area", "-1"]).contains("positive"));
    let dense = ["triangulate", wedge, "--max-area", "0.01", "--max-vertices", "50"];
    assert!(refusal(&dense).contains("--max-vertices"));
}
