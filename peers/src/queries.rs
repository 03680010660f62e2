//! Hulls, point location, validation and relations, beside geo. The answers must be equal.

use exactgon::{Location, Point, Region, RegionIndex, convex_hull};
use geo::indexed::IntervalTreeMultiPolygon;
use geo::{ConvexHull, Coord, Intersects, MultiPoint, MultiPolygon, Polygon, Relate, Validation};

use crate::contest::Contest;
use crate::shapes::{Random, Ring, coast, outline};

const VERTICES: usize = 10_000;
const POINTS: usize = 100_000;

fn ours(ring: &Ring) -> Region {
    Region::from_points(ring.clone()).expect("finite")
}

fn theirs(ring: &Ring) -> MultiPolygon {
    Polygon::new(ring.clone().into(), Vec::new()).into()
}

/// The nine characters of a DE-9IM matrix, as the digits of a number.
fn matrix_number(text: &str) -> f64 {
    let digits = text.chars().filter_map(|cell| "F012".find(cell));
    digits.fold(0, |number, digit| 4 * number + digit) as f64
}

pub fn run(group: &str) {
    let islands = [1, 2].map(|seed| coast(VERTICES, seed));
    let (island, mut random) = (&islands[0], Random(1));
    let cloud: Ring =
        (0..POINTS).map(|_| [(); 2].map(|()| 2000.0 * random.unit() - 1000.0)).collect();
    let points: Vec<Point> = cloud.iter().map(|&at| at.try_into().expect("finite")).collect();

    Contest::new(1, POINTS, 0.0)
        .enter("exactgon", [&points], |points| convex_hull(points), |_, hull| hull.len() as f64)
        .enter(
            "geo",
            [MultiPoint::from(cloud.clone())],
            |points| points.convex_hull(),
            |_, hull| hull.exterior().lines().len() as f64,
        )
        .run(group, "hull of a cloud");

    Contest::new(1, VERTICES, 0.0)
        .enter(
            "exactgon",
            [ours(island)],
            |region| RegionIndex::new(region.clone()).locate_all(&points),
            |_, places| places.iter().filter(|&&place| place != Location::Outside).count() as f64,
        )
        .enter(
            "geo",
            [theirs(island)],
            |region| {
                let index = IntervalTreeMultiPolygon::new(region);
                Vec::from_iter(cloud.iter().map(|&at| index.intersects(&Coord::from(at))))
            },
            |_, hits| hits.iter().filter(|&&hit| hit).count() as f64,
        )
        .run(group, "locate 100,000 points");

    Contest::new(1, VERTICES, 0.0)
        .enter("exactgon", [outline([island.clone()])], |one| one.is_valid(), |_, &is| is.into())
        .enter("geo", [theirs(island)], |one| one.is_valid(), |_, &is| is.into())
        .run(group, "validate a coastline");

    Contest::new(1, 2 * VERTICES, 0.0)
        .enter(
            "exactgon",
            [islands.each_ref().map(ours)],
            |[a, b]| a.relate(b),
            |_, relation| matrix_number(&relation.to_string()),
        )
        .enter(
            "geo",
            [islands.each_ref().map(theirs)],
            |[a, b]| a.relate(b),
            |_, matrix| matrix_number(&format!("{matrix:?}")),
        )
        .run(group, "relate two coastlines");
}
