//! Predicates, validation, relations, the index and hulls.

use exactgon::{
    Closest, Error, Geometry, HoleLabel, Intersection, Lines, Location, Orientation, Outline,
    Point, Problem, ProblemKind, Region, RegionIndex, Relation, Result, RingId, Validation, Visits,
    convex_hull, incircle, intersect_segments, orient2d,
};

use super::{first, len, points, square};

#[test]
fn predicates() {
    let [a, b, c, d, middle] = points([(0, 0), (2, 0), (2, 2), (0, 2), (1, 1)]);
    let turn = |[a, b, c]: [Point; 3]| match orient2d(a, b, c) {
        Orientation::Clockwise => -1,
        Orientation::Collinear => 0,
        Orientation::CounterClockwise => 1,
    };
    assert_eq!([[a, c, b], [a, middle, c], [a, b, c]].map(turn), [-1, 0, 1]);

    let is_covered = |location| match location {
        Location::Inside | Location::Boundary => true,
        Location::Outside => false,
    };
    assert_eq!(incircle(a, b, c, d).map(is_covered), Some(true));

    let shared = |other| match intersect_segments([a, c], other) {
        Intersection::Apart => vec![],
        Intersection::Touching(point) | Intersection::Crossing(point) => vec![point],
        Intersection::Overlapping(from, to) => vec![from, to],
    };
    assert_eq!([[b, d], [a, middle]].map(shared), [vec![middle], vec![a, middle]]);
}

#[test]
fn validation() -> Result<()> {
    let outline: Outline = "POLYGON ((0 0, 4 0, 0 4), (5 5, 6 5, 5 6))".parse()?;
    let validation: Validation = outline.validate();
    assert_eq!(validation, outline.validate_up_to(Validation::DEFAULT_LIMIT));
    assert!(!outline.is_valid() && !validation.is_valid() && validation.is_complete());
    assert_eq!(len(validation.holes()), 1);
    let is_outside = match first::<&[HoleLabel]>(validation.holes())[0] {
        HoleLabel::Outside => true,
        HoleLabel::Coincident | HoleLabel::Nested | HoleLabel::Ok => false,
    };
    assert!(is_outside);

    let problem: Problem = validation.problems()[0];
    let rings: &[RingId] = problem.rings();
    assert!(rings.iter().any(|id| [id.polygon(), id.ring()] == [0_usize, 1]));
    assert_eq!(problem.at(), Point::new(5.0, 5.0)?);
    assert_eq!(Region::new(&outline), Err(Error::from(problem)));

    use ProblemKind::*;
    let others = [
        TooFewPoints,
        SelfCrossing,
        SelfTouch,
        SelfOverlap,
        RingsCross,
        RingsShareSide,
        NestedHole,
        NestedShell,
        DisconnectedInterior,
    ];
    assert!(problem.kind() == HoleOutsideShell && !others.contains(&problem.kind()));

    let knot: Lines = "LINESTRING (0 0, 2 2, 2 0, 0 2)".parse()?;
    let crossings: Vec<Point> = knot.crossings()?;
    assert_eq!((knot.is_simple(), knot.first_fault()), (false, Some(crossings[0])));
    Ok(())
}

#[test]
fn relations() -> Result<()> {
    let (a, b) = (square(0.0, 4.0)?, square(1.0, 2.0)?);
    let relation: Relation = a.relate(&b);
    assert_eq!(relation.to_string(), "212FF1FF2");
    assert_eq!(relation.dimension(Location::Inside, Location::Boundary), Some(1_u8));
    assert!(relation.intersects() && relation.contains() && relation.covers());
    assert!(!(relation.within() || relation.touches() || relation.overlaps() || relation.equals()));
    assert!(a.intersects(&b) && a.contains(&b) && a.covers(&b));
    assert!(!(a.within(&b) || a.touches(&b) || a.overlaps(&b) || a.equals(&b)));
    Ok(())
}

#[test]
fn index() -> Result<()> {
    let index: RegionIndex = RegionIndex::new(square(0.0, 4.0)?);
    assert!(index.intersects(index.region()) && index.covers(index.region()));
    let [inside, foot] = points([(2, 1), (2, 0)]);
    let locations: Vec<Location> = index.locate_all(&[inside, foot]);
    assert_eq!(locations, [Location::Inside, index.locate(foot)]);

    let closest: Closest = index.closest(inside).unwrap();
    assert_eq!(index.closest_all(&[inside]), vec![Some(closest)]);
    assert_eq!((closest.point(), closest.distance(), closest.edge()), (foot, 1_f64, 0_usize));
    assert_eq!(closest.edge_ends(), points([(0, 0), (4, 0)]));

    let visits: Visits = index.visits([[inside, foot]]);
    assert!(visits.inside() && visits.boundary() && !visits.outside());
    Ok(())
}

#[test]
fn hulls() -> Result<()> {
    let corners: Vec<Point> = convex_hull(&points([(0, 0), (1, 1), (0, 2), (2, 0), (2, 2)]));
    let hull: Region = Region::from_points(corners)?.convex_hull();
    assert_eq!(hull, square(0.0, 2.0)?);
    let geometry: Geometry = Geometry::from(hull.clone()).convex_hull();
    assert_eq!(&geometry.into_outline()?, hull.as_outline());
    Ok(())
}
