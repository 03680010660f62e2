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
