//! Lines and circular arcs.

use exactgon::{
    CircularArc, Curve, CurvedLoops, CurvedOperand, CurvedOutline, CurvedPolygon, CurvedRegion,
    CurvedTrace, Fill, Geometry, Lines, LoopFinder, Offset, Operation, Orientation, Overlay,
    PartKind, Point, Rect, Region, Result, Source, Transform,
};

use super::{first, len, points, square};

#[test]
fn arcs_and_curves() -> Result<()> {
    let [east, north, west, centre] = points([(2, 0), (0, 2), (-2, 0), (0, 0)]);
    let dome: CircularArc = CircularArc::from_angles(centre, 2.0, 0.0, 180.0)?;
    assert_eq!(CircularArc::from_bulge(east, west, 1.0)?, dome);
    assert_eq!(CircularArc::through(east, north, west)?, dome);
    assert_eq!(CircularArc::around(centre, west, east, Orientation::Clockwise)?.reversed(), dome);
    assert_eq!(
        [dome.start(), dome.middle(), dome.end(), dome.centre()],
        [east, north, west, centre]
    );
    assert_eq!([dome.radius(), dome.sweep().to_degrees(), dome.bulge()], [2.0, 180.0, 1.0]);
    assert_eq!((len(dome.pieces(2)), first(dome.pieces(2))), (2, dome.halves()[0]));
    assert!(CircularArc::circle(centre, 2.0)?.is_circle());

    let curve: Curve = dome.into();
    assert_eq!(
        [Curve::from_bulge(east, west, 1.0)?, Curve::through(east, north, west)?],
        [Curve::Arc(dome); 2]
    );
    assert_eq!(Curve::line(east, west)?.reversed(), Curve::Line([curve.end(), curve.start()]));
    assert_eq!((curve.as_arc(), curve.with_ends([east, west])?), (Some(dome), curve));
    assert_eq!([curve.point_at(0.5), curve.closest(points([(0, 9)])[0])], [north; 2]);
    assert_eq!((curve.tangent_at(0.5), curve.length()), ([-1.0, 0.0], 2.0 * dome.sweep()));
    assert_eq!((curve.flatten(9.0)?, curve.bounds().height()), (vec![east, north, west], 2.0));
    assert!(
        Transform::default().is_similarity() && curve.transformed(&Transform::default())? == curve
    );
    Ok(())
}

#[test]
fn outlines_and_regions() -> Result<()> {
    let (plate, hole) = (square(-4.0, 4.0)?, CircularArc::circle((0.0, 0.0), 1.0)?);
    let mut outline = CurvedOutline::new();
    outline.push_polygon([CurvedOutline::from(&plate).edges(), &[hole.into()]])?;
    let polygon: CurvedPolygon<'_> = first(outline.polygons());
    assert_eq!((polygon.shell().len(), len(polygon.holes()), len(polygon.rings())), (4, 1, 2));
    let region: CurvedRegion = CurvedRegion::fill(&outline, Fill::Polygons)?;
    outline.push_path([hole])?;
    outline.append(&CurvedOutline::from(&Lines::new()));
    let (kind, curves): (PartKind, &[Curve]) = first(outline.parts());
    assert_eq!((kind, curves, len(outline.parts())), (PartKind::Shell, first(outline.rings()), 3));
    assert!(first(outline.paths()).len() == 1 && outline.has_arcs() && !outline.is_empty());
    let text = outline.transformed(&Transform::default())?.to_string();
    assert_eq!(text.parse::<CurvedOutline>()?.to_string(), text);
    let (flat, chords): (Geometry, Geometry) = (outline.flatten(9.0)?, outline.chords(None)?);
    assert_eq!(CurvedOutline::try_from(&flat)?, CurvedOutline::try_from(&chords)?);
    assert_eq!(CurvedOutline::from(plate.as_outline()).bounds(), outline.bounds());

    let (whole, disc) = (CurvedRegion::from(&plate), CurvedRegion::from(hole));
    assert_eq!(
        [whole.difference(&disc), whole.xor(&disc)],
        [region.clone(), region.to_string().parse()?]
    );
    assert!(region.union(&disc).covers(&whole) && region.intersection(&disc).is_empty());
    assert_eq!((len(region.polygons()), len(region.rings()), region.edges().len()), (1, 2, 5));
    let (bounds, centroid): (Option<Rect>, Option<Point>) = (whole.bounds(), whole.centroid());
    assert_eq!((bounds, whole.area(), whole.perimeter()), (plate.bounds(), 64.0, 32.0));
    assert!(whole.is_convex() && whole.contains(centroid.unwrap()));
    let flat: [Region; 4] = [
        whole.flatten(1.0)?,
        whole.flatten_relative(1.0)?,
        whole.flatten_outward(1.0)?,
        whole.flatten_inward(1.0)?,
    ];
    assert!(flat.iter().all(|flat| *flat == plate));
    assert_eq!(
        &CurvedOutline::from(region.transformed(&Transform::default())?),
        region.as_outline()
    );
    Ok(())
}

#[test]
fn operations() -> Result<()> {
    let disc = CurvedRegion::from(CircularArc::circle((0.0, 0.0), 1.0)?);
    let operands: [CurvedOperand<'_>; 3] = [
        (&disc).into(),
        disc.as_outline().into(),
        CurvedOperand::new(disc.as_outline(), Fill::Positive),
    ];
    let trace: CurvedTrace = Overlay::new().trace_curved(Operation::Union, operands)?;
    assert_eq!((trace.region(), len(trace.sources(0))), (&disc, 3));
    assert_eq!(Overlay::new().apply_curved(Operation::Xor, operands)?, CurvedRegion::from(trace));

    let mut offset = Offset::new(1.0);
    assert_eq!(offset.steps_curved(&disc, 1)?, [offset.apply_curved(&disc)?]);
    assert_eq!(offset.trace_curved(&disc)?.region(), &disc.offset(1.0)?);

    let loops: CurvedLoops = LoopFinder::new().find_curved(disc.as_outline())?;
    assert_eq!(first(loops.sources(0)), Source::Edge { operand: 0, edge: 0, reversed: false });
    let (bridges, ends): (&[[Point; 2]], &[Point]) = (loops.bridges(), loops.loose_ends());
    assert_eq!((len::<(usize, Curve)>(loops.dangles()), bridges.len(), ends.len()), (0, 0, 0));
    assert_eq!(loops.outline(), disc.as_outline());
    assert_eq!(loops.into_region()?, disc);
    Ok(())
}
