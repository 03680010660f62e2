//! The times of both as n grows, on input in general position, where they must agree.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use exactgon::{
    Fill, Location, Offset, RegionIndex, Triangulator, convex_hull, incircle, orient2d,
};

use crate::algorithms::{clip_ears, gift_wrap, intersect, is_simple, locate, move_vertices};
use crate::predicates::{At, in_circle, turn};
use crate::shapes::{Random, Ring, moved, outline, pebble};
use crate::{points, region};

const SIZES: [usize; 4] = [10, 100, 1000, 10_000];
/// Past this, the naive ear clipping takes seconds.
const MOST_EARS: usize = 1000;

type Way<'a> = &'a dyn Fn() -> usize;

/// Times two ways to work out one count.
fn compare(criterion: &mut Criterion, task: &str, size: usize, ways: [Way<'_>; 2]) {
    assert_eq!(ways[0](), ways[1](), "{task} of {size}");
    let mut group = criterion.benchmark_group(format!("naive/{task}"));
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, way) in ["naive", "exactgon"].into_iter().zip(ways) {
        group.bench_function(BenchmarkId::new(name, size), |bencher| {
            bencher.iter(|| black_box(way)())
        });
    }
}

pub fn run(criterion: &mut Criterion) {
    let mut random = Random(1);
    for size in SIZES {
        let ring = pebble(size, &mut random);
        let radius = ring[0][0];
        let scatter =
            |_| moved(&[[radius * random.unit().sqrt(), 0.0]], 1e3 * random.unit(), [0.0; 2])[0];
        let disc: Ring = (0..size).map(scatter).collect();
        on_points(criterion, &disc, &ring);
        on_rings(criterion, &ring, &moved(&ring, 1.0, [radius / 2.0, 0.0]));
    }
}

/// n points in a disc; to be located, in a ring of n vertices.
fn on_points(criterion: &mut Criterion, disc: &[At], ring: &[At]) {
    let (ours, island) = (points(disc), region(ring));
    let mut compare =
        |task, naive: Way<'_>, ours: Way<'_>| compare(criterion, task, disc.len(), [naive, ours]);
    let is_inside = |location| location == Location::Inside;
    compare(
        "orient2d",
        &|| disc.windows(3).filter(|p| turn::<f64>(p[0], p[1], p[2]) > 0).count(),
        &|| ours.windows(3).filter(|p| orient2d(p[0], p[1], p[2]) as i8 > 0).count(),
    );
    compare(
        "incircle",
        &|| disc.windows(4).filter(|p| in_circle::<f64>([p[0], p[1], p[2], p[3]]) > 0).count(),
        &|| {
            ours.windows(4)
                .filter(|p| incircle(p[0], p[1], p[2], p[3]).is_some_and(is_inside))
                .count()
        },
    );
    compare("hull", &|| gift_wrap::<f64>(disc).map_or(0, |hull| hull.len()), &|| {
        convex_hull(&ours).len()
    });
    compare(
        "location",
        &|| disc.iter().filter(|&&at| is_inside(locate::<f64>(ring, at))).count(),
        &|| {
            let index = RegionIndex::new(island.clone());
            ours.iter().filter(|&&at| is_inside(index.locate(at))).count()
        },
    );
}

fn on_rings(criterion: &mut Criterion, ring: &[At], other: &[At]) {
    let (raw, [a, b]) = (outline([ring.to_vec()]), [ring, other].map(region));
    let vertices =
        |region: exactgon::Region| region.rings().map(|ring| ring.vertices().len()).sum();
    let mut compare =
        |task, naive: Way<'_>, ours: Way<'_>| compare(criterion, task, ring.len(), [naive, ours]);
    compare("simplicity", &|| is_simple::<f64>(ring).into(), &|| {
        raw.rings().filter(|ring| ring.is_simple()).count()
    });
    if ring.len() <= MOST_EARS {
        compare("triangulation", &|| clip_ears::<f64>(ring).map_or(0, |all| all.len()), &|| {
            let mesh = Triangulator::new().neighbours(false).triangulate(&raw, Fill::Polygons);
            mesh.map_or(0, |mesh| mesh.triangles().len())
        });
    }
    compare(
        "intersection",
        &|| intersect([ring, other]).map_or(0, |all| all.concat().len()),
        &|| vertices(a.intersection(&b)),
    );
    compare("offset", &|| black_box(move_vertices(ring, 0.1)).len(), &|| {
        Offset::new(0.1).apply(&a).map_or(0, vertices)
    });
}
