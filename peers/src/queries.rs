//! Hulls, point location, validation, relations and distances, beside geo. The answers must agree.

use exactgon::{Location, Point, Region, RegionIndex, convex_hull};
use geo::indexed::IntervalTreeMultiPolygon;
use geo::{
    Area, ConvexHull, Coord, Distance, Euclidean, Intersects, MinimumRotatedRect, MultiPoint,
    MultiPolygon, Polygon, Relate, Validation,
};

use crate::contest::Contest;
use crate::shapes::{Random, Ring, circle, coast, moved, outline, pebble};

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

pub fn tools(group: &str) {
    let (islands, mut random) = ([1, 2].map(|seed| coast(VERTICES, seed)), Random(1));
    let island = &islands[0];
    let lake = vec![circle([0.0; 2], 3000.0, 16), islands[1].clone()];
    let small = island.iter().map(|at| at.map(|value| value / 4.0)).collect();
    let afar = moved(&islands[1], 0.0, [3000.0, 500.0]);
    let pebbles =
        (0..256).map(|_| [0.0, 9.0].map(|x| vec![moved(&pebble(12, &mut random), 0.0, [x, x])]));
    distances(pebbles.collect()).run(group, "distance, 12-gons");
    distances(vec![[vec![island.clone()], vec![afar]]]).run(group, "distance of two coastlines");
    distances(vec![[vec![small], lake]]).run(group, "distance of an island from its shore");

    let oval: Ring = circle([0.0; 2], 1.0, 1000).iter().map(|&[x, y]| [3.0 * x + y, y]).collect();
    for (name, ring) in
        [("least rectangle of a coastline", island), ("least rectangle of an oval", &oval)]
    {
        Contest::new(1, ring.len(), 1e-9)
            .enter(
                "exactgon",
                [ours(ring)],
                |one| one.least_rectangle().expect("in range"),
                |_, found| found.area(),
            )
            .enter(
                "geo",
                [theirs(ring)],
                |one| one.minimum_rotated_rect().expect("not empty"),
                |_, found| found.unsigned_area(),
            )
            .run(group, name);
    }
}

/// For pairs of polygons, each a shell and its holes.
fn distances(pairs: Vec<[Vec<Ring>; 2]>) -> Contest<'static> {
    let region = |rings: &Vec<Ring>| Region::new(&crate::polygon(rings)).expect("valid");
    let polygon = |rings: &Vec<Ring>| {
        Polygon::new(rings[0].clone().into(), rings[1..].iter().cloned().map(Into::into).collect())
    };
    Contest::new(pairs.len(), pairs.iter().flatten().flatten().map(Vec::len).sum(), 1e-9)
        .enter(
            "exactgon",
            pairs.iter().map(|pair| pair.each_ref().map(region)),
            |[a, b]| a.distance(b),
            |_, nearest| nearest.expect("not empty").distance(),
        )
        .enter(
            "geo",
            pairs.iter().map(|pair| pair.each_ref().map(polygon)),
            |[a, b]| Euclidean.distance(a, b),
            |_, &distance| distance,
        )
}
