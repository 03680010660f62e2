//! What shows of an SVG: clipping, white paint, strokes and CSS.

use std::f64::consts::PI;

use super::*;

const PLATE: &str = r#"width="40" height="20""#;
const WINDOW: &str = r#"x="4" y="4" width="4" height="4""#;

#[track_caller]
fn assert_areas(cases: &[(&str, f64)]) {
    for &(body, area) in cases {
        let body = body.replace("PLATE", PLATE).replace("WINDOW", WINDOW);
        let found = area_of(run_on_svg(&body, &["measure"]));
        assert!((found - area).abs() < 1e-9, "{body}: {found}");
    }
}

#[test]
fn only_what_lies_in_a_clip_path_or_viewport_shows() {
    assert_areas(&[
        (r#"<clipPath id="c"><rect WINDOW/></clipPath><rect PLATE clip-path="url(#c)"/>"#, 16.0),
        (
            r#"<clipPath id="c"><circle r="6"/></clipPath><g style="clip-path:url('#c')" transform="rotate(33)"><rect PLATE/></g>"#,
            9.0 * PI,
        ),
        (
            r#"<clipPath id="c" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><rect x="7" PLATE clip-path="url(#c)"/>"#,
            400.0,
        ),
        (
            r#"<clipPath id="a"><rect width="6" height="99"/></clipPath><clipPath id="b" clip-path="url(#a)"><rect WINDOW/></clipPath><rect PLATE clip-path="url(#b)"/>"#,
            8.0,
        ),
        (r#"<svg width="10" height="5"><rect PLATE/></svg>"#, 50.0),
        (r#"<svg width="10" height="5" overflow="visible"><rect PLATE/></svg>"#, 800.0),
        (
            r##"<symbol id="s" viewBox="0 0 5 5"><rect PLATE/></symbol><use href="#s" width="10" height="10"/>"##,
            100.0,
        ),
    ]);
}

#[test]
fn white_erases_and_a_stroked_ring_is_a_hole() {
    assert_areas(&[
        (r#"<rect PLATE/><rect WINDOW fill="none" stroke="red"/>"#, 784.0),
        (r##"<rect PLATE/><rect WINDOW fill="#FFF"/>"##, 784.0),
        (r#"<rect WINDOW fill="white"/><rect PLATE/>"#, 800.0),
        (r#"<rect PLATE/><rect width="10" height="10" fill="white"/><rect WINDOW/>"#, 716.0),
        (
            r#"<rect width="100%" height="100%" fill="white"/><rect PLATE fill="none" stroke="red"/>"#,
            800.0,
        ),
        (r#"<g fill="white" stroke="black"><rect PLATE/><rect WINDOW/></g>"#, 784.0),
        (r#"<rect PLATE fill="white"/>"#, 800.0),
    ]);
}

#[test]
fn css_holds_beyond_what_is_not_understood() {
    for rules in [
        "rect{font:12px/1.2 a;fill:none;stroke:red}",
        "@font-face{src:url(a;b)} a:hover,::x{fill:red} :not(g){fill:none;stroke:red}",
        "@media screen{rect{fill:none;stroke:red}} @media print{rect{fill:red}}",
        "rect{fill:none!important;stroke:red} .b{fill:red}",
        ".b{fill:none;stroke:red} rect{fill:red} .b{fill:nonsense}",
        "<![CDATA[svg > rect + [class~=b]{/* } */fill:none;stroke:red}]]>",
    ] {
        assert_areas(&[(
            &format!(r#"<style>{rules}</style><rect PLATE/><rect class="a b" WINDOW/>"#),
            784.0,
        )]);
    }
    assert_areas(&[(r#"<rect PLATE style="width:10px"/>"#, 200.0)]);
}

#[test]
fn css_transforms_have_units_and_an_origin() {
    for (style, expected) in [
        ("transform:translate(1in,2px) scale(2)", [[104.0, -18.0], [112.0, -10.0]]),
        ("transform:rotate(.25turn);transform-origin:4px 4px", [[0.0, -8.0], [4.0, -4.0]]),
        ("scale:2;transform-box:fill-box;transform-origin:center", [[2.0, -10.0], [10.0, -2.0]]),
        ("transform:translateX(50%)", [[104.0, -8.0], [108.0, -4.0]]),
    ] {
        let reply = run_on_svg(&format!(r#"<rect {WINDOW} style="{style}"/>"#), &["union"]);
        assert_eq!(extent(&region(reply)), expected, "{style}");
    }
}

#[test]
fn what_would_change_the_shape_and_is_not_read_is_refused_by_name() {
    for (body, name) in [
        (r#"<rect PLATE mask="url(#m)"/>"#, "mask"),
        (r#"<path d="M0 0H4V4Z" marker-end="url(#m)"/>"#, "marker"),
        (r#"<rect PLATE style="fill:var(--a)"/>"#, "var("),
        ("<style>@media (min-width:9px){rect{display:none}}</style><rect PLATE/>", "@media"),
        (r#"<switch><rect PLATE systemLanguage="de"/></switch>"#, "systemLanguage"),
        (r#"<rect PLATE style="clip-path:circle(4px)"/>"#, "clip-path"),
        (r#"<rect PLATE fill="none" stroke="red"/><circle r="2" fill="white"/>"#, "white"),
    ] {
        assert_refused(run_on_svg(&body.replace("PLATE", PLATE), &["union"]), name);
    }
}
