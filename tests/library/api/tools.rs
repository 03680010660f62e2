//! Distance, pruning, splitting, decomposition, rectangles, mirrors and open lines.

use exactgon::{Geometry, Lines, Nearest, Point, Region, Result, Transform, Validation};

use super::{points, square};

#[test]
fn distances() -> Result<()> {
    let (near, far) = (square(0.0, 1.0)?, "POLYGON ((4 5, 6 5, 6 7))".parse::<Region>()?);
    let nearest: Nearest = near.distance(&far).unwrap();
    let ends: [Point; 2] = nearest.points();
    assert_eq!((nearest.distance(), ends), (5_f64, points([(1, 1), (4, 5)])));
    let both = Geometry::from(near.union(&far));
    assert_eq!(Geometry::from(near).distance(&far.into()), Some(nearest));
    let pairs: Vec<([usize; 2], Nearest)> = both.pairs_within(5.0)?;
    assert_eq!(pairs, [([0, 1], nearest)]);
    Ok(())
}

#[test]
fn pieces_of_a_region() -> Result<()> {
    let (plate, line): (_, Lines) = (square(0.0, 9.0)?, "LINESTRING (0 1, 9 1)".parse()?);
    let frame = plate.difference(&square(3.0, 6.0)?);
    let all: [Vec<Region>; 3] =
        [frame.convex_pieces()?, frame.simple_pieces()?, frame.split(&line)?];
    assert_eq!(all.map(|pieces| pieces.len()), [4, 2, 2]);
    assert_eq!(frame.prune(10.0, 0.0)?, plate);
    assert_eq!(frame.least_rectangle()?, plate);
    assert_eq!(Geometry::from(frame.clone()).least_rectangle()?, plate.into());
    assert_eq!(frame.transformed(&Transform::mirror(45.0, (0.0, 0.0))?)?, frame);
    assert_eq!(Region::simplify_all([&frame], 0.5)?, [frame]);
    const { assert!(Validation::HIGHEST_LIMIT >= 1 << 22) };
    Ok(())
}

#[test]
fn open_lines() -> Result<()> {
    let loose: Lines = "MULTILINESTRING ((0 0, 4 0.1), (8 0, 4 0.1))".parse()?;
    assert_eq!(loose.chained().simplify(0.5)?, "LINESTRING (0 0, 8 0)".parse()?);
    Ok(())
}

#[test]
fn offsets_and_sums() -> Result<()> {
    use exactgon::{CurvedOutline, CurvedRegion, LoopFinder, Offset, Side};

    let (path, tile): (Lines, Region) = ("LINESTRING (0 0, 4 0)".parse()?, square(0.0, 1.0)?);
    let mut offset = Offset::new(2.0);
    let beside: Lines = offset.set_distance(1.0).parallel(&path, Side::Left)?;
    assert_eq!(beside, "LINESTRING (0 1, 4 1)".parse()?);
    let curved: CurvedOutline = offset.parallel_curved(&(&beside).into(), Side::Right)?;
    assert_eq!(curved, CurvedOutline::from(&path));

    let mut steps = Offset::new(-0.25).first(-0.125);
    let passes: Vec<Region> = steps.all_steps(&tile)?;
    let curved: Vec<CurvedRegion> = steps.all_steps_curved(&CurvedRegion::from(&tile))?;
    assert_eq!((passes.len(), curved.len()), (2, 2));
    assert_eq!(tile.swept_along(&path)?.area(), 5.0);
    assert_eq!(square(0.0, 3.0)?.eroded_by(&tile)?.area(), 4.0);

    let open: Lines = "LINESTRING (0 0, 9 0, 9 9, 0 9, 0 1)".parse()?;
    let gaps: [Option<f64>; 2] = [
        LoopFinder::new().closing_gap(&open)?,
        LoopFinder::new().closing_gap_curved(&(&open).into())?,
    ];
    assert!(gaps.iter().all(|gap| gap.is_some_and(|gap| (1.0..1.2).contains(&gap))));
    Ok(())
}
