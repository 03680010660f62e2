//! Curved WKT, and the form that serde stores.

use exactgon::{CurvedOutline, CurvedRegion, ErrorKind, Geometry, Place};

use super::{assert_is, counts, sites};
use crate::support::wkt;

#[test]
fn each_type_is_read_and_written() {
    for (text, written) in [
        ("circularstring z (0 0 1, 1 1 1, 2 0 1)", "MULTICURVE (CIRCULARSTRING (0 0, 1 1, 2 0))"),
        ("CIRCULARSTRING (0 0, 1 1, 2 2)", "MULTICURVE ((0 0, 2 2))"),
        (
            "MULTICURVE (EMPTY, (0 0, 1 0), COMPOUNDCURVE (LINESTRING (3 0, 0 0), CIRCULARSTRING (0 0, 1 1, 2 0)))",
            "MULTICURVE ((0 0, 1 0), COMPOUNDCURVE ((3 0, 0 0), CIRCULARSTRING (0 0, 1 1, 2 0)))",
        ),
        (
            "SRID=4326;MULTISURFACE (((0 0, 1 0, 0 1)), CURVEPOLYGON (CIRCULARSTRING (4 0, 6 0, 4 0)))",
            "MULTISURFACE (CURVEPOLYGON ((0 0, 1 0, 0 1, 0 0)), CURVEPOLYGON (CIRCULARSTRING (4 0, 5 -1, 6 0, 5 1, 4 0)))",
        ),
        (
            "LINESTRING (0 0, 1 1) TRIANGLE ((0 0, 1 0, 0 1))",
            "GEOMETRYCOLLECTION (LINESTRING (0 0, 1 1), CURVEPOLYGON ((0 0, 1 0, 0 1, 0 0)))",
        ),
        ("CURVEPOLYGON (COMPOUNDCURVE EMPTY)", "MULTISURFACE EMPTY"),
    ] {
        assert_eq!(wkt::<CurvedOutline>(text).to_string(), written);
        assert_eq!(wkt::<CurvedOutline>(written).to_string(), written);
    }
}

#[test]
fn a_part_reads_back_to_within_rounding() {
    for site in sites() {
        let part = site.plate([0.0, 0.0, 80.0, 40.0], 5.0).difference(&site.disc(50.0, 20.0, 12.0));
        assert_is(&wkt::<CurvedRegion>(&part.to_string()), part.area(), counts(&part));
    }
}

#[test]
fn a_disc_smaller_than_an_ulp_is_written_as_its_point() {
    let speck = exactgon::CircularArc::circle((1e9, 1e9), 1e-9).unwrap();
    let read: CurvedOutline = wkt(&CurvedRegion::from(speck).to_string());
    assert_eq!(read.edges(), [exactgon::Curve::Line([speck.centre(); 2]); 2]);
}

#[test]
fn errors_point_into_the_text_and_name_the_edge() {
    use ErrorKind::{Invalid, Overflow, Syntax, WrongGeometry};
    for (text, kind, column, reason) in [
        ("CIRCULARSTRING (0 0, 1 1)", Syntax, 16, "3, 5, 7"),
        (
            "CURVEPOLYGON (CIRCULARSTRING (0 0, 1 1, 2 0))",
            Invalid,
            15,
            "edge 0: the ring does not close",
        ),
        (
            "COMPOUNDCURVE ((5 5, 0 0, 1 0), (2 0, 3 0))",
            Invalid,
            1,
            "edge 1: it ends at (1, 0), 1 from",
        ),
        ("CIRCULARSTRING (0 0, 1e200 1e200, 2e200 0)", Overflow, 16, "edge 0: an arc needs"),
        ("MULTICURVE (POLYGON ((0 0, 1 1)))", Syntax, 13, "cannot stand in"),
        ("COMPOUNDCURVE (COMPOUNDCURVE ((0 0, 1 1)))", Syntax, 16, "cannot stand in"),
        ("POINT (0 0)", WrongGeometry, 1, "a point"),
    ] {
        let error = text.parse::<CurvedOutline>().unwrap_err();
        assert_eq!(
            (error.kind(), error.place()),
            (kind, Some(Place::Text { line: 1, column })),
            "{error}"
        );
        assert!(error.reason().contains(reason), "{error}");
    }
    assert!("CIRCULARSTRING (0 0, 1 1, 2 0)".parse::<Geometry>().is_err());
}

#[cfg(feature = "serde")]
mod serde {
    use exactgon::{Curve, Operation, Overlay};
    use serde_json::{from_str, to_string};

    use super::*;

    #[test]
    fn every_bit_comes_back() {
        for site in sites() {
            let discs = [
                site.plate([0.0, 0.0, 9.0, 7.0], 2.0),
                site.disc(4.0, 9.0001, 2.0),
                site.disc(0.3, 0.1, 1.0),
            ];
            let region = Overlay::new().snap(1e-3).apply_curved(Operation::Union, &discs).unwrap();
            assert_eq!(from_str::<CurvedRegion>(&to_string(&region).unwrap()).unwrap(), region);
            let mut outline = site.paths(&[&[(0.0, 0.0, 1e-9), (5.0, 1.0, 30.0), (5.0, 2.0, 0.0)]]);
            outline.append(region.as_outline());
            assert_eq!(from_str::<CurvedOutline>(&to_string(&outline).unwrap()).unwrap(), outline);
        }
    }

    fn read(text: &str) -> Result<CurvedRegion, String> {
        from_str(text).map_err(|error| error.to_string())
    }

    /// The polygons of some WKT, stored as if they were a region.
    fn stored(text: &str) -> String {
        let outline: CurvedOutline = wkt(text);
        let polygons = outline.polygons().map(|polygon| Vec::from_iter(polygon.rings()));
        to_string(&Vec::from_iter(polygons)).unwrap()
    }

    #[test]
    fn a_cusp_that_welding_has_crossed_is_read() {
        // As 0.1.0 wrote it. The side that ends at (1.003, 0) dips into the circle.
        let text = "[[[[[-1.0,-2.0],[1.0,-2.0]],[[1.0,-2.0],[1.003,0.0]],\
            [[1.003,0.0],[-0.997,0.0],[0.002999999999999947,0.0],[1.0,-3.141592653589793],\
            [0.0,0.0],[-5.551115123125783e-17,0.0]],[[-0.997,0.0],[-1.0,-2.0]]]]]";
        assert_eq!(to_string(&read(text).unwrap()).unwrap(), text);
    }

    #[test]
    fn a_straight_region_is_read_at_any_size() {
        let most = f64::MAX;
        let text = format!("POLYGON ((-{most} -46, 0 55, {most} 93, -{most} 30))");
        let region = CurvedRegion::from(&wkt::<exactgon::Region>(&text));
        assert_eq!(read(&stored(&text)), Ok(region));
    }

    #[test]
    fn a_chord_outside_its_circle_bounds_nothing() {
        // A disc with a small bump. The ends of its arc, and their chord, are below its circle.
        let text = "[[[[[-0.01,-1.001],[0,-1.1]],[[0,-1.1],[0.01,-1.001]],\
            [[0.01,-1.001],[-0.01,-1.001],[0,0],[1,6.2632],[0,0],[0,0.002]]]]]";
        let region = read(text).unwrap();
        let holds = [-0.9, -1.0005, -1.001, -1.05, -1.2]
            .map(|y| region.contains(crate::support::point(0.0, y)));
        assert_eq!(holds, [true, true, true, true, false]);
    }

    #[test]
    fn what_is_read_is_canonical() {
        let plate = "(0 0, 9 0, 9 9, 0 9)";
        let bore = "CIRCULARSTRING (1 4, 2 5, 3 4, 2 3, 1 4)";
        let wanted = format!(
            "MULTISURFACE (CURVEPOLYGON ({plate}, {bore}, (5 5, 5 6, 6 5)), ((10 0, 11 0, 10 1)))"
        );
        let shuffled = "MULTISURFACE (((11 0, 10 1, 10 0)), CURVEPOLYGON ((9 9, 0 9, 0 0, 9 0), \
            (6 5, 5 5, 5 6), CIRCULARSTRING (2 5, 3 4, 2 3, 1 4, 2 5)))";
        assert_eq!(read(&stored(shuffled)), Ok(wkt(&wanted)));
    }

    #[test]
    fn what_no_tolerance_explains_is_refused() {
        let (plate, disc) =
            ("(0 0, 9 0, 9 9, 0 9)", "CURVEPOLYGON (CIRCULARSTRING (3 4, 5 4, 3 4))");
        let dome = "CURVEPOLYGON (COMPOUNDCURVE ((1 1, 3 1), CIRCULARSTRING (3 1, 2 2, 1 1)))";
        for (polygons, reason) in [
            ("((0 0, 9 0, 4 9, 5 9))".into(), "the rings cross"),
            ("((0 0, 9 0, 9 0, 0 9))".into(), "edge 1: the edge has no length"),
            (format!("({plate}, (1 1, 2 1, 1 2))"), "edge 4: the ring's curves cross or run"),
            (format!("({plate}, (11 1, 11 2, 12 1))"), "(11, 1): the rings cross"),
            (format!("({plate}, (0 0, 4 5, 9 9, 5 4))"), "part their polygon"),
            (format!("({plate}), ((10 0, 19 0, 19 9), (1 1, 1 2, 2 1))"), "the rings cross"),
            (format!("({plate}), {dome}"), "the rings cross"),
            (format!("{disc}, {disc}"), "runs along another"),
            (
                format!("{disc}, CURVEPOLYGON (CIRCULARSTRING (4.9 4, 7 4, 4.9 4))"),
                "the rings cross",
            ),
        ] {
            let error = read(&stored(&format!("MULTISURFACE ({polygons})"))).unwrap_err();
            assert!(error.contains(reason), "{polygons}: {error}");
        }
    }

    #[test]
    fn the_slack_of_one_arc_excuses_no_other_edge() {
        let loose =
            "[[[[20,0],[38,0]],[[38,0],[20,0],[29,0],[10,3.141592653589793],[0,0],[0,1.1]]]]";
        assert!(read(&format!("[{loose}]")).is_ok());
        let crossed = stored("POLYGON ((0 0, 9 0, 4 9, 5 9))");
        let both = format!("[{},{loose}]", &crossed[1..crossed.len() - 1]);
        assert!(read(&both).unwrap_err().contains("the rings cross"));
    }

    #[test]
    fn the_stored_form_stays() {
        let dome: CurvedRegion =
            wkt("CURVEPOLYGON (COMPOUNDCURVE ((-1 0, 1 0), CIRCULARSTRING (1 0, 0 1, -1 0)))");
        let ring = "[[[-1.0,0.0],[1.0,0.0]],\
            [[1.0,0.0],[-1.0,0.0],[0.0,0.0],[1.0,3.141592653589793],[0.0,0.0],[0.0,0.0]]]";
        assert_eq!(to_string(&dome).unwrap(), format!("[[{ring}]]"));
        assert_eq!(to_string(dome.as_outline()).unwrap(), format!("[[\"shell\",{ring}]]"));
        assert_eq!(
            from_str::<Curve>("[[1,0],[-1,0],[0,0],[1,3.141592653589793]]").unwrap(),
            dome.edges()[1]
        );
    }

    #[test]
    fn nonsense_is_refused() {
        for (arc, reason) in [
            (
                "[[1,0],[-2,0],[0,0],[1,3.141592653589793]]",
                "edge 0: an end of the arc lies 1 off its circle",
            ),
            ("[[1,0],[-1,0],[0,0],[1,1]]", "edge 0: the arc's sweep"),
            ("[[0,0],[0,0],[0,0],[0,1]]", "edge 0: the radius must be positive"),
            ("[[1,0],[-1,0],[0,0],[1,3.141592653589793]]", "edge 0: the ring does not close"),
            ("[[1,0],[1,0],[0,0],[1,-6.283185307179586]]", "run the wrong way"),
        ] {
            let error = from_str::<CurvedRegion>(&format!("[[[{arc}]]]")).unwrap_err().to_string();
            assert!(error.contains(reason), "{error}");
        }
    }
}
