//! Booleans, offsets, loops and triangulation.

use exactgon::{
    Cap, Clearance, ClearanceStatus, Clipped, Figure, Fill, Geometry, Join, Keep, Lines,
    LoopFinder, LoopItem, Loops, Mesh, Offset, Operand, Operation, Outline, Overlay, Place, Point,
    Region, Result, Source, Trace, Triangulator,
};

use super::{first, len, points, square};

#[test]
fn booleans() -> Result<()> {
    let (a, b) = (square(0.0, 2.0)?, square(1.0, 3.0)?);
    let short: [Region; 4] = [a.union(&b), a.intersection(&b), a.difference(&b), a.xor(&b)];
    assert_eq!(short.each_ref().map(Region::area), [7.0, 1.0, 3.0, 6.0]);

    let mut overlay: Overlay = Overlay::new().grid(0.5).snap(0.01).max_crossings(100_usize);
    let all = [Operation::Union, Operation::Intersection, Operation::Difference, Operation::Xor];
    for (operation, expected) in all.into_iter().zip(short) {
        let mixed: [Operand<'_>; 2] = [Operand::new(a.as_outline(), Fill::NonZero), (&b).into()];
        assert_eq!(overlay.apply(operation, mixed)?, expected);
        assert_eq!(overlay.apply(operation, vec![a.as_outline(), b.as_outline()])?, expected);
    }

    let trace: Trace = overlay.trace(Operation::Union, [&a, &b])?;
    assert_eq!(len(trace.sources(0_usize)), 1);
    assert!(matches!(
        first(trace.sources(0)),
        Source::Edge { operand: 0_usize, edge: 0_usize, reversed: false }
    ));
    assert_eq!(trace.region(), &Region::from(trace.clone()));
    Ok(())
}

#[test]
fn clipping() -> Result<()> {
    let (line, window) = ("LINESTRING (-1 1, 3 1)".parse::<Lines>()?, square(0.0, 2.0)?);
    for keep in [Keep::Inside, Keep::Outside] {
        let clipped: Clipped = Overlay::default().clip(&line, &window, keep)?;
        let expected: &[usize] = match keep {
            Keep::Inside => &[0],
            Keep::Outside => &[0, 0],
        };
        assert_eq!(clipped.sources(), expected);
        assert_eq!(clipped.lines(), &Lines::from(clipped.clone()));
    }
    Ok(())
}

#[test]
fn offsets() -> Result<()> {
    let (small, large) = (square(1.0, 3.0)?, square(0.0, 4.0)?);
    assert_eq!(small.offset(1.0)?, large);
    assert_eq!(Offset::per_edge(vec![1.0; 4]).apply(small.as_outline())?, large);
    assert_eq!(small.minkowski_sum(&square(-1.0, 1.0)?)?.simplify(0.0)?, large);

    let mut inward: Offset = Offset::new(-1.0).miter_limit(3.0).tolerance(0.01);
    let figures: [Figure<'_>; 3] = [
        Figure::new(Geometry::from(large.clone()), Fill::Polygons)?,
        Figure::from(Operand::from(&large)),
        Figure::from(&large),
    ];
    for figure in figures {
        let steps: Vec<Region> = inward.steps(figure, 2_usize)?;
        assert_eq!(steps, [small.clone(), Region::default()]);
    }

    let line: Lines = "LINESTRING (0 0, 4 0, 4 4)".parse()?;
    let area = |join, cap| Offset::new(1.0).join(join).cap(cap).apply(&line).unwrap().area();
    let joins = [Join::Bevel, Join::Round, Join::Square, Join::Miter];
    assert!(joins.map(|join| area(join, Cap::Butt)).is_sorted());
    assert!([Cap::Butt, Cap::Round, Cap::Square].map(|cap| area(Join::Miter, cap)).is_sorted());
    assert_eq!((Join::default(), Cap::default()), (Join::Miter, Cap::Butt));

    let trace: Trace = Offset::new(1.0).join(Join::Bevel).trace(&small)?;
    assert!(matches!(
        first(trace.sources(0)),
        Source::Corner { operand: 0_usize, corner: 0_usize }
    ));
    Ok(())
}

#[test]
fn clearance() -> Result<()> {
    let lot = square(0.0, 4.0)?;
    let inner: Clearance = first(lot.rings()).clearance(&[1.0])?;
    assert_eq!(inner, Geometry::from(lot).clearance(&[1.0; 4], 0.0)?);
    assert_eq!(inner.vertices(), points([(1, 1), (3, 1), (3, 3), (1, 3)]));
    assert_eq!(inner.edges(), [0_usize, 1, 2, 3].map(Some));
    assert_eq!((first(inner.vertices_3d()), len(inner.vertices_3d())), ([1_f64, 1.0, 0.0], 4));
    assert_eq!((inner.place(), inner.heights()), (None::<Place>, None::<&[f64]>));
    assert!(inner.status().is_done());
    assert!(!Geometry::from(inner).has_z());

    use ClearanceStatus::*;
    let statuses = [
        Done,
        TooFewVertices,
        EdgeWithoutLength,
        WrongDistanceCount,
        Unmoved,
        EdgesDropped,
        Vanished,
        SelfIntersecting,
    ];
    assert!(statuses.into_iter().map(ClearanceStatus::code).eq(0..8_u8));
    Ok(())
}

#[test]
fn loops() -> Result<()> {
    let lines: Lines = "MULTILINESTRING ((0 0, 8 0, 8 8, 0 8, 0 1), (20 0, 30 0))".parse()?;
    let finder: LoopFinder = LoopFinder::new().gap(1.0).faces(false);
    let loops: Loops = finder.find(&lines)?;
    let items: Vec<LoopItem> = loops.items(0_usize);
    let item = items[0];
    assert_eq!(
        (item.segment(), item.is_reversed(), item.part()),
        (Some(0_usize), false, [0_f64, 1.0])
    );
    assert_eq!(item.ends(), points([(0, 0), (8, 0)]));
    assert_eq!([len::<Source>(loops.sources(0_usize)), len(loops.dangles())], [1, 1]);
    assert_eq!(first(loops.dangles()), (4_usize, points([(20, 0), (30, 0)])));
    let (bridges, loose): (&[[Point; 2]], &[Point]) = (loops.bridges(), loops.loose_ends());
    assert_eq!([bridges.len(), loose.len()], [1, 2]);
    let outline: Outline = loops.outline().clone();
    assert_eq!(loops.into_region()?, Region::new(&outline)?);
    Ok(())
}

#[test]
fn triangulation() -> Result<()> {
    let region = square(0.0, 1.0)?;
    let mesh: Mesh = region.triangulate();
    let (vertices, triangles): (&[Point], &[[u32; 3]]) = (mesh.vertices(), mesh.triangles());
    assert_eq!(first(mesh.corners()), triangles[0].map(|corner| vertices[corner as usize]));
    assert_eq!([len(mesh.corners()), len::<[Option<u32>; 3]>(mesh.neighbours())], [2, 2]);
    let [from, to]: [u32; 2] = first(mesh.boundary());
    assert_eq!((from + 1) % 4, to);
    assert_eq!(len(Geometry::from(&mesh).parts()), 2);

    let mut triangulator: Triangulator = Triangulator::new().delaunay(true).neighbours(false);
    let mut reused: Mesh<Point> = Mesh::default();
    triangulator.triangulate_into(region.as_outline(), Fill::Polygons, &mut reused)?;
    assert_eq!(reused, triangulator.triangulate(region.as_outline(), Fill::Polygons)?);
    Ok(())
}
