//! Questions about regions, against all their edges and all pairs of them.

use arbitrary::{Result, Unstructured};
use exactgon::{
    ErrorKind, Face, FaceIndex, Fill, Geometry, Intersection, Location, PartKind, Point, Region,
    RegionIndex, ShapeMaker, Triangulator,
};

use crate::oracle::cover::covers;
use crate::oracle::moved::Scale;
use crate::oracle::near::{midpoint, probes};
use crate::oracle::predicates::{boxes_meet, cross_inside, lies_on, meeting, side};
use crate::oracle::{Edge, magnitude, ring_edges, sample};

/// For the rounding of a distance, in the library and here.
const MARGIN_ULPS: f64 = 32.0;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let (mode, region) = (u.int_in_range(0..=3)?, maker.region(u)?);
    let (edges, other) = (ring_edges(region.as_outline()), maker.region(u)?);
    crate::show((mode, &region, &other));
    let mut points = Vec::from_iter(sample(&edges, 8).flat_map(|&edge| [edge[0], midpoint(edge)]));
    for _ in 0..8 {
        points.push(maker.point(u)?);
    }
    match mode {
        0 => assert_located(&region, &points),
        1 => assert_related(&region, &other),
        2 => assert_enclosed(&region),
        _ => assert_alike_in_space(&region, &points),
    }
    Ok(())
}

fn locate(region: &Region, point: Point) -> Location {
    if region.edges().any(|edge| lies_on(edge, point)) {
        Location::Boundary
    } else if covers(region.as_outline(), Fill::NonZero, point) {
        Location::Inside
    } else {
        Location::Outside
    }
}

/// `found` is the least distance from any of the points to any of the edges.
fn assert_least(found: f64, sets: &[(&[Point], &[Edge])]) {
    let all = sets.iter().flat_map(|(points, edges)| points.iter().chain(edges.as_flattened()));
    let scale = Scale(magnitude(all));
    let pairs = sets.iter().flat_map(|(points, edges)| {
        points.iter().flat_map(move |&point| edges.iter().map(move |&edge| (point, edge)))
    });
    let least = pairs.map(|(point, edge)| scale.distance(edge, point)).fold(f64::MAX, f64::min);
    let error = found.min(f64::MAX) / scale.0 - least.min(f64::MAX / scale.0);
    assert!(error.abs() <= scale.ulps(MARGIN_ULPS), "{found} is not {}", least * scale.0);
}

fn assert_located(region: &Region, points: &[Point]) {
    let (index, edges) = (RegionIndex::new(region.clone()), ring_edges(region.as_outline()));
    // An index does more for many points at once than for one.
    let many = points.repeat(64);
    for (&point, found) in points.iter().zip(index.locate_all(&many)) {
        let wanted = locate(region, point);
        assert_eq!([found, index.locate(point), region.locate(point)], [wanted; 3], "at {point}");
        let Some(closest) = index.closest(point) else { return assert!(edges.is_empty()) };
        assert_eq!(closest.distance() == 0.0, wanted == Location::Boundary, "at {point}");
        assert_eq!(closest.edge_ends(), edges[closest.edge()]);
        assert_least(closest.distance(), &[(&[point], &edges)]);
    }
}

fn assert_related(one: &Region, other: &Region) {
    let [own, theirs] = [one, other].map(|region| ring_edges(region.as_outline()));
    let pairs = || {
        let all = own.iter().flat_map(|&a| theirs.iter().map(move |&b| (a, b)));
        all.filter(|&(a, b)| boxes_meet(a, b))
    };
    let rims_meet = pairs().any(|(a, b)| meeting(a, b) != Intersection::Apart);
    let starts_in = |inner: &Region, outer: &Region| {
        inner.rings().any(|ring| locate(outer, ring.vertices()[0]) != Location::Outside)
    };
    let meet = rims_meet || starts_in(one, other) || starts_in(other, one);

    let (relation, index) = (one.relate(other), RegionIndex::new(one.clone()));
    assert_eq!([relation.intersects(), one.intersects(other), index.intersects(other)], [meet; 3]);
    assert_eq!(relation.dimension(Location::Boundary, Location::Boundary).is_some(), rims_meet);
    assert_eq!([one.covers(other), index.covers(other), other.within(one)], [relation.covers(); 3]);
    assert_eq!(one.touches(other), relation.touches());
    assert_eq!(one.overlaps(other), relation.overlaps());
    assert_eq!(one.equals(other), relation.equals());
    assert!(relation.overlaps() || !pairs().any(|(a, b)| cross_inside(a, b)), "{relation}");
    for point in probes(&[&own[..], &theirs].concat(), &[], 0.0) {
        let [first, second] = [one, other].map(|region| locate(region, point));
        assert_eq!(relation.dimension(first, second), Some(2), "{relation} at {point}");
    }

    let Some(nearest) = one.distance(other) else {
        return assert!(one.is_empty() || other.is_empty());
    };
    assert_eq!(nearest.distance() == 0.0, meet);
    if !meet {
        let sets = [(own.as_flattened(), &theirs[..]), (theirs.as_flattened(), &own[..])];
        assert_least(nearest.distance(), &sets);
    }
}

fn assert_enclosed(region: &Region) {
    let rectangle = match region.least_rectangle() {
        Ok(rectangle) => rectangle,
        Err(error) => return assert_eq!(error.kind(), ErrorKind::Overflow, "{error}"),
    };
    assert_eq!(rectangle.is_empty(), region.is_empty());
    for edge in rectangle.edges() {
        assert!(region.edges().all(|[at, _]| side(edge, at).is_ge()), "{edge:?} cuts a point off");
    }
}

/// The same on an upright plane, which rounds nothing.
fn assert_alike_in_space(region: &Region, points: &[Point]) {
    let (mut wall, raised) = (Geometry::new(), |at: &Point| [0.0, at.x(), at.y()]);
    for (rank, ring) in region.polygons().flat_map(|polygon| polygon.rings().enumerate()) {
        let kind = if rank == 0 { PartKind::Shell } else { PartKind::Hole };
        wall.push_z(kind, ring.vertices().iter().map(raised)).expect("they are finite");
    }
    // A speck or a hairline is flat in other planes too, to within rounding.
    let faces = Face::all(&wall, 0.0).expect("it is flat");
    let [face] = &faces[..] else { return assert!(region.is_empty()) };
    if face.plane().normal()[0].abs() != 1.0 {
        return;
    }
    let mesh = Triangulator::new().triangulate_faces(&faces, Fill::Polygons).expect("it is small");
    assert_eq!(mesh.triangles().len(), region.triangulate().triangles().len());
    match FaceIndex::new(face, Fill::Polygons) {
        Ok(index) => points.iter().for_each(|point| {
            assert_eq!(index.locate(raised(point), 0.0), Ok(locate(region, *point)), "at {point}");
        }),
        Err(error) => assert_eq!(error.kind(), ErrorKind::Overflow, "{error}"),
    }
}
