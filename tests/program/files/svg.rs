//! SVG.

use std::f64::consts::PI;

use super::*;

fn union(body: &str) -> Reply {
    run_on_svg(body, &["union"])
}

#[test]
fn y_changes_sign_and_transforms_nest() {
    let expected = polygons("POLYGON ((10 -20, 14 -20, 14 -22, 10 -22))");
    for body in [
        r#"<rect x="10" y="20" width="4" height="2"/>"#,
        r#"<rect x="5%" y="20%" width="3pt" height="2px"/>"#,
        r#"<polygon points="+1.0E+01,20 14,20 14,22 10,22"/>"#,
        r#"<path d="m10 20h4v2H10"/>"#,
        r#"<g transform="translate(14 20)"><rect transform="rotate(90) scale(2)" width="1" height="2"/></g>"#,
        r#"<path transform="matrix(1 0 .5 1 10 20)" d="M0 0 4 0 3 2 -1 2Z"/>"#,
        r##"<defs><rect id="r" width="4" height="2"/></defs><use href="#r" x="10" y="20"/>"##,
        r##"<symbol id="s" viewBox="0 0 2 1"><rect width="2" height="1"/></symbol>
            <use xmlns:l="http://www.w3.org/1999/xlink" l:href="#s" x="10" y="19" width="4" height="4"/>"##,
    ] {
        assert_eq!(region(union(body)), expected, "{body}");
    }
}

#[test]
fn curves_have_their_areas() {
    for (body, area) in [
        (r#"<circle r="10"/>"#, 100.0 * PI),
        (r#"<ellipse rx="2" ry="1" transform="skewX(30) scale(10)"/>"#, 200.0 * PI),
        (r#"<rect width="20" height="10" rx="3"/>"#, 164.0 + 9.0 * PI),
        (r#"<rect width="20" height="10" rx="30"/>"#, 50.0 * PI),
        (r#"<path d="M0 0 H10 A10 10 0 0 1 0 10 Z"/>"#, 25.0 * PI),
        (r#"<path d="M0 0 H10 A10 10 0 0 0 0 10 Z"/>"#, 100.0 - 25.0 * PI),
        (r#"<path d="M0 0 H10 a10 10 0 10-10 10 Z"/>"#, 75.0 * PI),
        (r#"<path d="M0 0 H5 A10 5 90 0 1 0 10 Z"/>"#, 12.5 * PI),
        (r#"<path d="M0 0 A1 1 0 0 1 20 0 Z"/>"#, 50.0 * PI),
        (r#"<path d="M0 0 Q3 6 6 0 t6 0 Z"/>"#, 24.0),
        (r#"<path d="M0 0 C0 10 10 10 10 0 s10 -10 10 0 Z"/>"#, 120.0),
    ] {
        assert_area(&region(union(body)), area, 0.01);
        assert_area(&region(run_on_svg(body, &["union", "--curve-tolerance", "1e-4"])), area, 1e-4);
    }
}

#[test]
fn each_element_has_its_own_fill_rule() {
    const RINGS: &str = r#"d="M0 0 H4 V4 H0 Z M1 1 H3 V3 H1 Z""#;
    for (body, area) in [
        (format!("<path {RINGS}/>"), 16.0),
        (r#"<path d="M0 0 H4 V4 H0 Z M1 1 V3 H3 V1 Z"/>"#.into(), 12.0),
        (format!(r#"<g fill-rule="evenodd"><path {RINGS}/></g>"#), 12.0),
        (
            format!(r#"<path fill-rule="nonzero" style="a:'b'; fill-rule : evenodd" {RINGS}/>"#),
            12.0,
        ),
        (
            format!(r#"<style>g .a{{fill-rule:evenodd}}</style><g><path class="a" {RINGS}/></g>"#),
            12.0,
        ),
        (r#"<path fill-rule="evenodd" d="M0 0 H2 V2 H0 Z M1 1 H3 V3 H1 Z"/>"#.into(), 6.0),
        (r#"<rect width="4" height="4"/><rect x="1" y="1" width="2" height="2"/>"#.into(), 16.0),
        (format!(r#"<path fill="none" stroke="red" {RINGS}/>"#), 12.0),
        (format!(r#"<path fill="none" d="M0 0h24v24H0z"/><path {RINGS}/>"#), 16.0),
    ] {
        assert_eq!(region(union(&body)).area(), area, "{body}");
    }
    let overridden = run_on_svg(&format!("<path {RINGS}/>"), &["union", "--fill", "evenodd"]);
    assert_eq!(region(overridden).area(), 12.0);
}

#[test]
fn loose_paths_meet_despite_relative_steps() {
    let body = r#"<path d="m.1 .1 l.2 0 0 .2"/><polyline points=".3,.3 .1,.4 .1,.1"/>"#;
    let expected = polygons("POLYGON ((.1 -.1, .30000000000000004 -.1, .3 -.3, .1 -.4))");
    assert_eq!(region(run_on_svg(body, &["loops"])), expected);
}

#[test]
fn what_is_skipped_is_counted() {
    let skipped = r#"<text>a</text><text/><image/><g display="none"><circle r="1"/></g>"#;
    let counts = "skipped 1 <image>, 2 <text>, 1 hidden";
    assert_noted(&union(&format!(r#"{skipped}<rect width="1" height="1"/>"#)), counts);
    assert_refused(union(skipped), counts);
}

#[test]
fn errors_have_a_place_and_a_cause() {
    for (body, cause) in [
        (
            "\n <rect width=\"1,5\" height=\"1\"/>",
            "a.svg:2:2: cannot read width=\"1,5\": if a comma",
        ),
        (r#"<path d="M0 0 L1,5 0 L1 1"/>"#, "decimal comma"),
        (r#"<polygon points="0,0 1,5,0 1,1"/>"#, "decimal comma"),
        (r#"<path d="M0 0 L1e999 0 L1 1"/>"#, "1e999"),
        (r#"<circle r="1e200" transform="scale(1e200)"/>"#, "not a finite"),
        (r#"<g transform="spin(3)"/>"#, "spin(3)"),
        (r##"<use href="#gone"/>"##, "#gone"),
        (r##"<g id="g"><use href="#g"/></g>"##, "uses itself"),
        (r#"<line x2="1"/>"#, "`exactgon loops`"),
    ] {
        assert_refused(union(body), cause);
    }
}

#[test]
fn expansion_is_limited() {
    let level = |n: usize| {
        format!(r##"<g id="{}">{}</g>"##, n + 1, format!(r##"<use href="#{n}"/>"##).repeat(9))
    };
    let padding = "x".repeat(4096);
    let levels: String = (0..20).map(level).collect();
    let copies =
        format!(r##"<defs><g id="0" class="{padding}"/>{levels}</defs><use href="#20"/>"##);
    assert_refused(union(&copies), "past the limit");
    assert_refused(
        union(&format!("{}{}", "<g>".repeat(50_000), "</g>".repeat(50_000))),
        "256 deep",
    );
    for curve in [r#"<circle r="1"/>"#, r#"<path d="M0 0 Q1 1 2 0"/>"#] {
        let reply = run_on_svg(curve, &["union", "--curve-tolerance", "1e-30"]);
        assert_refused(reply, "--curve-tolerance");
    }
    let entity = |value: &str, uses| {
        let rect = format!(r#"<rect width="1" height="1" style="{}"/>"#, "&e;".repeat(uses));
        run_on(
            "a.svg",
            format!(r#"<!DOCTYPE svg [<!ENTITY e "{value}">]><svg>{rect}</svg>"#),
            &["union"],
        )
    };
    assert_eq!(region(entity("fill:red", 1)).area(), 1.0);
    assert_refused(entity(&padding, 20_000), "entities");
}

#[test]
fn the_size_on_paper_is_passed_on() {
    assert!(printed(&["union", &sample("tag.svg"), "--to", "dxf"]).contains("$INSUNITS\n70\n4\n"));
    assert!(
        printed(&["loops", &sample("bracket.dxf"), "--to", "svg"]).contains(r#"width="85.0mm""#)
    );
}

#[test]
fn what_is_transparent_is_skipped() {
    for style in [r#"fill="transparent""#, r#"fill-opacity="0""#, r#"style="opacity:0%""#] {
        let reply =
            union(&format!(r#"<g {style}><circle r="9"/></g><rect width="2" height="1"/>"#));
        assert!(reply.stderr.contains("skipped 1 "), "{style}: {}", reply.stderr);
        assert_eq!(region(reply).area(), 2.0, "{style}");
    }
}

#[test]
fn a_switch_does_not_choose_its_title() {
    let body = r#"<switch><title>a</title><rect width="2" height="1"/><circle r="9"/></switch>"#;
    assert_eq!(region(union(body)).area(), 2.0);
}

#[test]
fn a_straight_path_is_a_line() {
    let body = r#"<path d="M0 0 H5 H9" stroke="red"/>"#;
    assert_eq!(region(run_on_svg(body, &["offset", "--distance", "1"])).area(), 18.0);
}

#[test]
fn a_unit_that_dxf_cannot_name_becomes_millimetres() {
    for (size, area) in [(r#"width="2mm" viewBox="0 0 96 96""#, 4.0), (r#"width="1in""#, 645.16)] {
        let svg = format!(r#"<svg {size}><rect width="96" height="96"/></svg>"#);
        let dxf = run_on("a.svg", svg, &["union", "--to", "dxf"]);
        assert_noted(&dxf, "wrote mm");
        assert!(dxf.stdout.contains("$INSUNITS\n70\n4\n"));
        assert_near(area_of(run_on("a.dxf", dxf.stdout, &["measure"])), area);
    }
    let stretched =
        r#"<svg width="8mm" height="2mm" viewBox="0 0 1 1" preserveAspectRatio="none"/>"#;
    assert_refused(run_on("a.svg", stretched, &["union"]), "preserveAspectRatio");
}

#[test]
fn text_is_in_the_declared_encoding() {
    let svg = b"<?xml version='1.0' encoding='ISO-8859-1'?><svg><g id='\xe4'><rect width='2' height='1'/></g>\
                <g id='\xf6'><rect width='3' height='1'/></g></svg>";
    assert_eq!(region(run_on("a.svg", svg, &["union", "--layer", "ä"])).area(), 2.0);
    assert_refused(
        run_on("a.svg", "<?xml version='1.0' encoding='x'?><svg/>", &["union"]),
        "encoding",
    );
}
