//! WKT, serde and geo-types: what goes out comes back bit for bit, and what is wrong has a place.

use exactgon::{ErrorKind, Geometry, Outline, PartKind, Place};
use proptest::collection::vec;
use proptest::num::f64::{NEGATIVE, NORMAL, POSITIVE, SUBNORMAL, ZERO};
use proptest::prelude::*;

use crate::support::{outlines, point, seeded, wkt};

fn any_finite() -> impl Strategy<Value = f64> + Clone {
    prop_oneof![POSITIVE | NEGATIVE | NORMAL | SUBNORMAL | ZERO, -1e3..1e3, Just(f64::MAX)]
}

fn any_outline() -> impl Strategy<Value = Outline> {
    outlines((any_finite(), any_finite()).prop_map(|(x, y)| point(x, y)))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn wkt_of_an_outline_reads_back(outline in any_outline()) {
        prop_assert_eq!(wkt::<Outline>(&outline.to_string()), outline);
    }

    #[test]
    fn wkt_of_mixed_parts_in_space_reads_back(
        parts in vec((0..4_usize, vec([any_finite(), any_finite(), any_finite()], 1..5)), 0..5),
    ) {
        let kinds = [PartKind::Point, PartKind::Line, PartKind::Shell, PartKind::Hole];
        let mut geometry = Geometry::new();
        parts.into_iter().for_each(|(kind, points)| geometry.push_z(kinds[kind], points).unwrap());
        prop_assert_eq!(wkt::<Geometry>(&geometry.to_string()), geometry);
    }
}

#[test]
fn wkt_may_be_spelled_in_many_ways() {
    let clean: Outline = wkt("POLYGON ((0 0, 10 0, 0.5 4, 0 0))");
    for text in [
        "\u{feff}polygon((0 0,10 0,0.5 4,0 0))\r\n",
        "SRID=4326;Polygon ((-0 0, +1.0E+01 0., .5 4))",
        "POLYGON Z ((0 0 1, 10 0 2, 0.5 4 3))",
        "POLYGONM ((0 0 NaN, 10 0 2, 0.5 4 3))",
        "POLYGON ((0 0 1 1, 10 0 2 2, 0.5 4 3 3))",
        "POINT EMPTY; MULTIPOLYGON (EMPTY, ((0\t0,\u{a0}10 0,\n0.5 4)))",
        "GEOMETRYCOLLECTION (GEOMETRYCOLLECTION (TRIANGLE ((0 0, 10 0, 0.5 4))), POINT EMPTY)",
    ] {
        assert_eq!(wkt::<Outline>(text), clean, "{text}");
    }
}

#[test]
fn collections_nest_to_any_depth() {
    let text =
        format!("{}POINT (1 2){}", "GEOMETRYCOLLECTION (".repeat(50_000), ")".repeat(50_000));
    assert_eq!(wkt::<Geometry>(&text).points(), [point(1.0, 2.0)]);
}

#[test]
fn each_error_in_wkt_has_its_line_and_column() {
    use ErrorKind::{NotFinite, Syntax, WrongGeometry};
    for (text, kind, line, column, cause) in [
        ("POLYGON ((0 0, 4 0, 4", Syntax, 1, 22, "cut off"),
        ("POLYGON ((0 0, 4 0, 4 4)", Syntax, 1, 25, "cut off"),
        ("POLYGON ((0 0,\r\n 4 x))", Syntax, 2, 4, "expected a number"),
        ("POLYGON ((0 0,\r\r4,5 0))", Syntax, 3, 1, "decimal comma"),
        ("POLYGON ((0 0, 4 0 4 4))", Syntax, 1, 16, "comma missing"),
        ("\u{feff}POLYGON ((NaN 0))", NotFinite, 1, 11, "NaN"),
        ("POLYGON ((0\u{a0}1e999))", NotFinite, 1, 13, "1e999"),
        ("POLYGON Z ((0 0 inf))", NotFinite, 1, 17, "inf"),
        ("POLYGON M ((0 0 x))", Syntax, 1, 17, "expected a number"),
        ("POLYGON [(0 0)]", Syntax, 1, 9, "or EMPTY"),
        ("POLYGON ((0 0)) )", Syntax, 1, 17, "expected a geometry"),
        ("CIRCULARSTRING (0 0, 1 1, 2 0)", Syntax, 1, 1, "straight edges"),
        ("SRID=x;POLYGON EMPTY", Syntax, 1, 6, "reference system"),
        ("SRID=1 POLYGON EMPTY", Syntax, 1, 8, "\";\""),
        ("POINT (1 2, 3 4)", Syntax, 1, 11, "\")\""),
        ("POLYGON EMPTY\n  POINT (1 2)", WrongGeometry, 2, 3, "found a point"),
    ] {
        let error = text.parse::<Outline>().unwrap_err();
        let place = Some(Place::Text { line, column });
        assert_eq!((error.kind(), error.place()), (kind, place), "{text}: {error}");
        assert!(error.reason().contains(cause), "{text}: {error}");
    }
}

#[cfg(any(feature = "serde", feature = "geo-types-0_7"))]
const PLATE: &str = "POLYGON ((0 0, 4 0, 0 4.5, 0 0), (1 1, 1 2, 2 1, 1 1))";

#[cfg(feature = "serde")]
mod serde {
    use exactgon::{Lines, Point, Region};
    use serde_json::{from_str, to_string};

    use super::*;

    /// Users have stored these texts. They may never change.
    #[test]
    fn the_stored_form_is_fixed() {
        let plate = "[[[[0.0,0.0],[4.0,0.0],[0.0,4.5],[0.0,0.0]],\
                     [[1.0,1.0],[1.0,2.0],[2.0,1.0],[1.0,1.0]]]]";
        assert_eq!(to_string(&wkt::<Region>(PLATE)).unwrap(), plate);
        assert_eq!(to_string(&wkt::<Outline>(PLATE)).unwrap(), plate);
        assert_eq!(from_str::<Region>(plate).unwrap(), wkt(PLATE));
        assert_eq!(to_string(&Region::default()).unwrap(), "[]");

        let (lines, stored) = (wkt::<Lines>("LINESTRING (0 0, 1 -2)"), "[[[0.0,0.0],[1.0,-2.0]]]");
        assert_eq!(to_string(&lines).unwrap(), stored);
        assert_eq!(from_str::<Lines>(stored).unwrap(), lines);
        assert_eq!(to_string(&point(0.1, 2.0)).unwrap(), "[0.1,2.0]");
        assert_eq!(from_str::<Point>("[0.1,2]").unwrap(), point(0.1, 2.0));
    }

    #[test]
    fn a_region_is_validated_and_an_outline_is_not() {
        let bow_tie = "[[[[0,0],[2,2],[2,0],[0,2],[0,0]]]]";
        assert_eq!(from_str::<Outline>(bow_tie).unwrap(), wkt("POLYGON ((0 0, 2 2, 2 0, 0 2))"));
        assert!(from_str::<Region>(bow_tie).unwrap_err().to_string().contains("(1, 1)"));
    }

    #[test]
    fn a_point_is_finite_in_formats_that_have_nan() {
        use ::serde::de::{Deserialize, IntoDeserializer, value::Error};
        let read =
            |y: f64| Point::deserialize(IntoDeserializer::<Error>::into_deserializer(vec![0.0, y]));
        assert_eq!(read(1.0), Ok(point(0.0, 1.0)));
        assert!(read(f64::NAN).is_err());
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn an_outline_reads_back(outline in any_outline()) {
            prop_assert_eq!(from_str::<Outline>(&to_string(&outline).unwrap()).unwrap(), outline);
        }
    }
}

#[cfg(feature = "geo-types-0_7")]
mod geo {
    use exactgon::{Lines, Point, Region};
    use geo_types::{Coord, MultiLineString, MultiPolygon, polygon};

    use super::*;

    #[test]
    fn a_region_keeps_its_holes() {
        let theirs = geo_types::wkt!(POLYGON((0. 0., 4. 0., 0. 4.5), (1. 1., 1. 2., 2. 1.)));
        assert_eq!(Outline::try_from(&theirs), Ok(wkt(PLATE)));
        assert_eq!(MultiPolygon::from(&wkt::<Region>(PLATE)), theirs.into());
    }

    #[test]
    fn coordinates_must_be_finite() {
        let error =
            Outline::try_from(&polygon![(x: 0.0, y: 0.0), (x: f64::NAN, y: 1.0)]).unwrap_err();
        assert_eq!((error.kind(), error.place()), (ErrorKind::NotFinite, Some(Place::Vertex(1))));
        assert!(Point::try_from(Coord { x: 0.0, y: f64::INFINITY }).is_err());
        assert_eq!(geo_types::Point::from(point(1.0, 2.0)).try_into(), Ok(point(1.0, 2.0)));
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn shapes_come_back(outline in any_outline()) {
            prop_assert_eq!(&Outline::try_from(&MultiPolygon::from(&outline)).unwrap(), &outline);
            let lines = Lines::from(outline);
            prop_assert_eq!(Lines::try_from(&MultiLineString::from(&lines)).unwrap(), lines);
        }
    }
}

#[cfg(feature = "arbitrary")]
#[test]
fn arbitrary_outlines_are_of_every_sort() {
    let byte = |index: u64| (index.pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56) as u8;
    let bytes: Vec<u8> = (0..60_000).map(byte).collect();
    let make = |bytes| arbitrary::Unstructured::new(bytes).arbitrary::<Outline>().unwrap();
    let outlines: Vec<_> = bytes.chunks(100).chain([&[][..]]).map(make).collect();
    let some = |is_so: fn(&Outline) -> bool| outlines.iter().any(is_so);
    assert!(some(|outline| outline.is_valid() && outline.rings().len() > 1));
    assert!(some(|outline| !outline.is_valid()));
    assert!(some(|outline| outline.rings().flat_map(|ring| ring.vertices()).count() > 256));
    assert!(some(|outline| outline.bounds().is_some_and(|rect| rect.max().x().is_subnormal())));
    assert!(some(|outline| outline.bounds().is_some_and(|rect| rect.max().x() == f64::MAX)));
}
