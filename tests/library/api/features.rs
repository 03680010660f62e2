//! What the optional features add.

#[cfg(feature = "rational")]
#[test]
fn rationals() -> exactgon::Result<()> {
    use exactgon::{Fill, Operation, RationalOutline, RationalRegion};
    use rug::Rational;

    let square = super::square(0.0, 2.0)?;
    let a = RationalRegion::from(&square);
    let b: RationalRegion = "POLYGON ((1 1, 3 1, 3 3, 1 3))".parse()?;
    let all = [a.union(&b)?, a.intersection(&b)?, a.difference(&b)?, a.xor(&b)?];
    assert_eq!(all.map(|region| region.area()), [7, 1, 3, 6].map(Rational::from));
    assert!(!a.is_empty() && a.to_region()? == square);

    let mut outline = RationalOutline::new();
    let mut polygons = a.as_outline().polygons();
    assert_eq!(polygons.len(), 1);
    let rings: Vec<Vec<[Rational; 2]>> = polygons.next().unwrap();
    outline.push_polygon(rings)?;
    assert_eq!(outline, RationalOutline::from(square.as_outline()));
    assert_eq!(outline.to_string().parse::<RationalOutline>()?, outline);
    assert_eq!(RationalRegion::overlay(Operation::Union, [&outline], Fill::NonZero)?, a);
    Ok(())
}

/// Users have stored these texts.
#[cfg(feature = "serde")]
#[test]
fn stored_forms() -> exactgon::Result<()> {
    use exactgon::{Lines, Outline, Point, Region};

    fn check<T>(value: T, stored: &str)
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        assert_eq!(serde_json::from_str::<T>(stored).unwrap(), value);
        assert_eq!(serde_json::to_string(&value).unwrap(), stored);
    }
    let (text, stored) =
        ("POLYGON ((0 0, 1 0, 0 0.1))", "[[[[0.0,0.0],[1.0,0.0],[0.0,0.1],[0.0,0.0]]]]");
    check(Point::new(0.1, -2.0)?, "[0.1,-2.0]");
    check("LINESTRING (0 0, 1 2)".parse::<Lines>()?, "[[[0.0,0.0],[1.0,2.0]]]");
    check(text.parse::<Outline>()?, stored);
    check(text.parse::<Region>()?, stored);
    Ok(())
}

#[cfg(feature = "geo-types-0_7")]
#[test]
fn geo_types() -> exactgon::Result<()> {
    use exactgon::{Lines, Outline, Point};
    use geo_types as geo;

    let point = Point::new(1.0, 2.0)?;
    assert_eq!(Point::try_from(geo::Coord::from(point))?, point);
    assert_eq!(Point::try_from(geo::Point::from(point))?, point);

    let region = super::square(0.0, 1.0)?;
    let polygon = geo::Polygon::from(super::first(region.polygons()));
    assert_eq!(&Outline::try_from(&polygon)?, region.as_outline());
    for all in [geo::MultiPolygon::from(&region), geo::MultiPolygon::from(region.as_outline())] {
        assert_eq!(&Outline::try_from(&all)?, region.as_outline());
    }
    let lines = Lines::try_from(polygon.exterior())?;
    assert_eq!(Lines::try_from(&geo::MultiLineString::from(&lines))?, lines);
    Ok(())
}

#[cfg(feature = "arbitrary")]
#[test]
fn generators() -> arbitrary::Result<()> {
    use exactgon::{Lines, Outline, Point, Region, ShapeMaker};

    let u = &mut arbitrary::Unstructured::new(&[7; 400]);
    let mut maker: ShapeMaker = u.arbitrary()?;
    let _: (Point, f64, Outline) = (maker.point(u)?, maker.length(u)?, maker.outline(u)?);
    let _: (Point, Outline, Lines, Region) = u.arbitrary()?;
    let (lines, region): (Lines, Region) = (maker.lines(u)?, maker.region(u)?);
    assert!(!lines.is_empty() && region.as_outline().is_valid());
    Ok(())
}
