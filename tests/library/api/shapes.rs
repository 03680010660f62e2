//! Points, shapes, their views and measures, and errors.

use exactgon::{
    Error, ErrorKind, Fill, Geometry, Lines, Orientation, Outline, Part, PartKind, Place, Point,
    Polygon, Rect, Region, Result, Ring,
};

use super::{first, len, points, square};

#[test]
fn point_and_rect() -> Result<()> {
    let point: Point = Point::new(1.0, 2.5)?;
    let pair: [f64; 2] = [point.x(), point.y()];
    assert_eq!([<[f64; 2]>::from(point), <[f64; 2]>::from(&point)], [pair; 2]);
    assert_eq!(Point::try_from(pair)?, point);
    assert!(Point::default() < point);

    let bounds: Option<Rect> = square(1.0, 3.0)?.bounds();
    assert_eq!(bounds.map(|rect| [rect.min(), rect.max()]), Some(points([(1, 1), (3, 3)])));
    Ok(())
}

#[test]
fn outline_and_region() -> Result<()> {
    let mut outline: Outline = Outline::new();
    assert!(outline.is_empty() && Region::default().is_empty());
    let corners = [(0.0, 0.0), (2.0, 0.0), (2.0, 2.0), (0.0, 2.0)];
    outline.push_polygon([corners])?;
    assert_eq!(outline, Outline::from_points(corners)?);
    assert_eq!(outline.to_string().parse::<Outline>()?, outline);

    let region: Region = Region::new(&outline)?;
    assert_eq!(region.to_string(), "MULTIPOLYGON (((0 0, 2 0, 2 2, 0 2, 0 0)))");
    assert_eq!(region.to_string().parse::<Region>()?, region);
    assert_eq!([region.as_outline(), &Outline::from(region.clone())], [&outline; 2]);
    for fill in [Fill::Polygons, Fill::EvenOdd, Fill::NonZero, Fill::Positive, Fill::Negative] {
        assert_eq!(Region::fill(&outline, fill)? == region, fill != Fill::Negative);
    }
    assert_eq!(Fill::default(), Fill::Polygons);

    assert_eq!([len::<Polygon>(outline.polygons()), len::<Polygon>(region.polygons())], [1; 2]);
    assert_eq!([len::<Ring>(outline.rings()), len::<Ring>(region.rings())], [1; 2]);
    assert_eq!([first(outline.edges()), first(region.edges())], [points([(0, 0), (2, 0)]); 2]);
    assert_eq!(outline.bounds(), region.bounds());
    assert_eq!([region.area(), region.perimeter()], [4_f64, 8.0]);
    assert_eq!([region.centroid(), region.vertex_mean()], [Some(Point::new(1.0, 1.0)?); 2]);
    assert!(region.is_convex());
    Ok(())
}

#[test]
fn polygon_and_ring() -> Result<()> {
    let frame = square(0.0, 4.0)?.difference(&square(1.0, 3.0)?);
    let polygon: Polygon<'_> = first(frame.polygons());
    let (shell, hole): (Ring<'_>, Ring<'_>) = (polygon.shell(), first(polygon.holes()));
    assert_eq!([len(polygon.rings()), len(polygon.holes()), len(hole.edges())], [2, 1, 4]);
    assert_eq!([polygon.area(), polygon.perimeter()], [12_f64, 24.0]);
    assert_eq!([hole.signed_area(), hole.perimeter()], [-4_f64, 8.0]);
    assert_eq!([polygon.centroid(), hole.centroid()], [Some(hole.vertex_mean()); 2]);
    assert_eq!(Some([polygon.bounds(), shell.bounds()]), frame.bounds().map(|rect| [rect; 2]));
    assert_eq!(hole.winding(), Orientation::Clockwise);
    assert!(shell.is_convex() && shell.is_simple() && !polygon.is_convex());
    let vertices: &[Point] = shell.vertices();
    assert_eq!(vertices[..2], first::<[Point; 2]>(shell.edges()));
    Ok(())
}

#[test]
fn lines() -> Result<()> {
    let mut lines: Lines = Lines::new();
    assert!(lines.is_empty());
    lines.push([(0.0, 0.0), (1.0, 2.0)])?;
    assert_eq!(lines, Lines::from_network([(1.0, 2.0), (0.0, 0.0)], [(1_usize, 0_usize)])?);
    assert_eq!(lines.to_string().parse::<Lines>()?, lines);
    assert_eq!(first::<&[Point]>(lines.iter()), points([(0, 0), (1, 2)]));
    assert_eq!(len(Lines::from(Outline::from(square(0.0, 1.0)?)).iter()), 1);
    Ok(())
}

#[test]
fn geometry() -> Result<()> {
    let mut flat: Geometry = Geometry::new();
    flat.push(PartKind::Point, [(1.0, 2.0)])?;
    assert_eq!(flat, Geometry::from(flat.points().to_vec()));
    assert_eq!(flat.to_string().parse::<Geometry>()?, flat);
    assert_eq!(flat.into_points()?, points([(1, 2)]));

    let mut raised = Geometry::default();
    raised.push_z(PartKind::Line, [(0.0, 0.0, 5.0), (1.0, 0.0, 6.0)])?;
    assert!(raised.has_z() && !raised.had_m());
    let part: Part<'_> = first(raised.parts());
    let contents: (PartKind, &[Point], Option<&[f64]>) =
        (part.kind(), part.points(), part.heights());
    assert_eq!(contents, (PartKind::Line, raised.points(), Some(&[5.0, 6.0][..])));
    assert_eq!(len(raised.parts()), 1);
    let lines: Lines = raised.into_lines()?;
    assert!(!Geometry::from(lines).has_z());

    let outline: Outline = Geometry::from(square(0.0, 1.0)?).into_outline()?;
    let is_ring = |kind| match kind {
        PartKind::Point | PartKind::Line => false,
        PartKind::Shell | PartKind::Hole => true,
    };
    assert!(is_ring(first(Geometry::from(outline).parts()).kind()));
    Ok(())
}

#[test]
fn errors() {
    let error: Error = "POLYGON (x".parse::<Region>().unwrap_err();
    assert!(error.to_string().contains::<&str>(error.reason()));
    let number: Option<usize> = error.place().and_then(|place| match place {
        Place::Text { line, column } => Some(line + column),
        Place::Vertex(number) | Place::Edge(number) => Some(number),
        Place::Point(point) => Some(point.x() as usize),
        _ => None,
    });
    assert_eq!(number, Some(11));

    use ErrorKind::*;
    let others = [NotFinite, WrongGeometry, Invalid, NotFlat, Argument, Overflow, TooLarge];
    assert!(error.kind() == Syntax && !others.contains(&error.kind()));
    let _: Result<u8, std::fmt::Error> = std::result::Result::Ok(0);
}
