//! Boxes, tuples, lists of lines, and the parts of a region.

use exactgon::{Fill, Lines, LinesIter, Location, Outline, Point, Rect, Region, Result};

use super::{first, len, points, square};

#[test]
fn rect_and_tuple() -> Result<()> {
    let [a, b] = points([(4, 1), (1, 3)]);
    let rect: Rect = Rect::spanning(a, b);
    assert_eq!(Rect::around(&[a, b]), Some(rect));
    assert_eq!([rect.width(), rect.height()], [3_f64, 2.0]);
    assert!(rect.contains(a) && !rect.contains(Point::default()));
    assert_eq!(Point::try_from((4.0, 1.0))?, a);
    assert_eq!(<(f64, f64)>::from(a), (4.0, 1.0));
    assert!(Point::try_from((f64::NAN, 1.0)).is_err());
    Ok(())
}

#[test]
fn lines_collected_and_iterated() {
    let line = points([(0, 0), (1, 2)]);
    let mut lines: Lines = [line.to_vec(), Vec::new()].into_iter().collect();
    lines.extend([&line[..]]);
    let each: LinesIter<'_> = (&lines).into_iter();
    assert_eq!(len::<&[Point]>(each.clone()), 2);
    assert_eq!(each.collect::<Lines>(), lines);
    assert_eq!(first(lines.edges()), line);
}

#[test]
fn parts_of_a_region() -> Result<()> {
    let (frame, island) = (square(0.0, 9.0)?.difference(&square(2.0, 7.0)?), square(4.0, 5.0)?);
    let both: Region = Region::union_all([&frame, &island])?;
    assert_eq!(len::<Region>(both.parts()), 2);
    assert!(both.parts().eq([frame, island]));
    assert_eq!(both.without_holes(), square(0.0, 9.0)?);
    assert_eq!(both.boundary(), Lines::from(Outline::from(both.clone())));
    let places = points([(1, 1), (2, 3), (3, 3)]).map(|point| both.locate(point));
    assert_eq!(places, [Location::Inside, Location::Boundary, Location::Outside]);
    Ok(())
}

#[test]
fn valid_or_repaired() -> Result<()> {
    let (valid, bow_tie): (_, Outline) =
        (square(0.0, 1.0)?, "POLYGON ((0 0, 2 2, 2 0, 0 2))".parse()?);
    assert_eq!(Region::try_from(valid.as_outline())?, valid);
    assert_eq!(Region::new_or_fill(&bow_tie, Fill::Polygons)?.polygons().len(), 2);
    assert!(Region::new_or_fill(valid.as_outline(), Fill::Negative)?.is_empty());
    assert!(Region::try_from(bow_tie).is_err());
    Ok(())
}

#[cfg(feature = "geo-types-0_7")]
#[test]
fn region_from_geo_types() -> Result<()> {
    let region = square(0.0, 1.0)?;
    let mut polygons = geo_types::MultiPolygon::from(&region);
    assert_eq!(
        [Region::try_from(&polygons)?, Region::try_from(&polygons.0[0])?],
        [region.clone(), region]
    );
    polygons.0.push(polygons.0[0].clone());
    assert!(Region::try_from(&polygons).is_err());
    Ok(())
}
