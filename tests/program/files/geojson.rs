//! GeoJSON.

use super::*;

const WEDGE: &str = r#"{"type": "Polygon", "coordinates": [[[0,0], [4,0], [0,3], [0,0]]]}"#;

fn union(json: &str) -> Reply {
    run_on("a.geojson", json, &["union"])
}

#[test]
fn geometries_are_found_in_every_wrapping() {
    for json in [
        format!(r#"{{"geometry": {WEDGE}, "properties": {{"type": "Point"}}, "type": "Feature"}}"#),
        format!(r#"{{"type": "GeometryCollection", "bbox": [0], "geometries": [null, {WEDGE}]}}"#),
        format!("{WEDGE}\n{WEDGE}\n"),
        format!("\u{1e}{WEDGE}\n\u{1e}{WEDGE}\n"),
        format!("[{WEDGE}]"),
        WEDGE.to_uppercase(),
        WEDGE.replace("[4,0]", "[4,0,7]"),
        r#"{"type": "multipolygon", "coordinates": [[], [[[0,0,1,9], [4,0,1,9], [0,3,1,9]]]]}"#
            .into(),
    ] {
        assert_eq!(region(union(&json)), polygons("POLYGON ((0 0, 4 0, 0 3))"), "{json}");
    }
    assert_eq!(region(run(&["union", &sample("field.geojson")])).area(), 962.5);
}

#[test]
fn errors_have_a_place_and_a_cause() {
    for (from, to, cause) in [
        ("[4,0]", "\n [4]", "a.geojson:2:2: expected 2 coordinates, found 1"),
        ("[0,0], [4", "[0,5, 0,5], [4", "decimal comma"),
        ("[4,0]", "\n[4,\n1e999]", "a.geojson:3:5: number out of range"),
        ("[4,0]", "[NaN,0]", "no NaN"),
        ("[4,0]", "[.5,0]", "starts with a digit"),
        ("[4,0]", "[null,0]", "null"),
        ("Polygon", "Topology", "a.geojson:1:10: \"Topology\" is no GeoJSON type"),
        ("coordinates", "points", "a.geojson:1:1: this object has no \"coordinates\""),
    ] {
        assert_refused(union(&WEDGE.replace(from, to)), cause);
    }
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| {
        let open = r#"{"type": "GeometryCollection", "geometries": ["#.repeat(depth);
        union(&format!("{open}{WEDGE}{}", "]}".repeat(depth)))
    };
    assert_eq!(region(nested(126)).area(), 6.0);
    assert_refused(nested(127), "more than 256 deep");
}
