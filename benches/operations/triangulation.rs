//! Triangulation: how the time grows on shapes that trouble other methods, and the cost of one call.

use std::f64::consts::TAU;
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use exactgon::{Fill, Lines, Mesh, Outline, Triangulator};

use crate::shapes::{Random, Ring, circle, outline, rectangle, star};

pub fn run(criterion: &mut Criterion) {
    growth(criterion);
    quality(criterion);
    tiny_calls(criterion);
}

/// Ten times the vertices should take at most 15 times as long.
fn growth(criterion: &mut Criterion) {
    let shapes = [
        ("spiral", spiral as fn(usize) -> Outline),
        ("comb", comb),
        ("strip", strip),
        ("ellipse", ellipse),
        ("plate", plate),
        ("long edges", long_edges),
    ];
    for (method, delaunay) in [("ears", false), ("delaunay", true)] {
        let mut group = criterion.benchmark_group(format!("triangulate/{method}"));
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        for (name, shape) in shapes {
            for vertices in [40_000, 400_000] {
                group.throughput(Throughput::Elements(vertices as u64));
                group.bench_function(BenchmarkId::new(name, vertices), |bencher| {
                    let (input, mut mesh) = (shape(vertices), Mesh::default());
                    let mut triangulator = Triangulator::new().delaunay(delaunay);
                    bencher
                        .iter(|| triangulator.triangulate_into(&input, Fill::Polygons, &mut mesh));
                });
            }
        }
    }
}

/// Meshes of about so many triangles: by area alone, along a thin wall, and through hatching.
fn quality(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("triangulate/quality");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for count in [20_000_u32, 200_000] {
        let size = f64::from(count);
        let [square, wall] =
            [1.0, 1.0 / size].map(|height| outline([rectangle([0.0; 2], [1.0, height])]));
        let mut hatch = Lines::new();
        for k in 0..count / 2 {
            let reach = 4.0 * f64::from(k) / size;
            hatch.push([[reach + 1.0, -1.0], [-1.0, reach + 1.0]]).expect("finite");
        }
        for (name, mut triangulator, input, lines) in [
            (
                "area",
                Triangulator::new().min_angle(30.0).max_area(1.5 / size),
                &square,
                &Lines::new(),
            ),
            ("wall", Triangulator::new().min_angle(30.0), &wall, &Lines::new()),
            ("hatching", Triangulator::new(), &square, &hatch),
        ] {
            group.bench_function(BenchmarkId::new(name, count), |bencher| {
                bencher
                    .iter(|| triangulator.triangulate_through(input, Fill::Polygons, &[], lines));
            });
        }
    }
}

fn tiny_calls(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("triangulate/tiny");
    for vertices in [4, 12, 50] {
        let mut random = Random(1);
        let input = outline([star([0.0, 0.0], vertices, |_| 1.0 + random.unit())]);
        group.bench_function(BenchmarkId::new("fresh", vertices), |bencher| {
            bencher.iter(|| Triangulator::new().triangulate(black_box(&input), Fill::Polygons));
        });
        let (mut triangulator, mut mesh) = (Triangulator::new().neighbours(false), Mesh::default());
        group.bench_function(BenchmarkId::new("reused", vertices), |bencher| {
            bencher.iter(|| {
                triangulator.triangulate_into(black_box(&input), Fill::Polygons, &mut mesh)
            });
        });
    }
}

/// Out along one side and back along the other, with `vertices` in all.
fn band(vertices: usize, place: impl Fn(f64, f64) -> [f64; 2]) -> Outline {
    let side = |across: f64| (0..vertices / 2).map(move |k| (k as f64, across));
    outline([side(0.0)
        .chain(side(1.0).rev())
        .map(|(along, across)| place(along, across))
        .collect()])
}

/// With 200 vertices a turn on each side.
fn spiral(vertices: usize) -> Outline {
    band(vertices, |along, across| {
        let turns = along / 200.0;
        let ((sin, cos), radius) = ((TAU * turns).sin_cos(), 2.0 * (turns + 1.0) - across);
        [radius * cos, radius * sin]
    })
}

/// Upright, so that the sweep meets all of one side before any of the other.
fn strip(vertices: usize) -> Outline {
    band(vertices, |along, across| [-across, along + 0.3 * across])
}

/// With level teeth of random lengths.
fn comb(vertices: usize) -> Outline {
    let mut random = Random(1);
    let tooth = |k: usize| {
        let (y, length) = (2.0 * k as f64, 50.0 + 50.0 * random.unit());
        [[0.0, y], [-length, y], [-length, y + 1.0], [0.0, y + 1.0]]
    };
    let spine = [[1.0, vertices as f64 / 2.0], [1.0, -1.0]];
    outline([(0..vertices / 4).flat_map(tooth).chain(spine).collect()])
}

fn ellipse(vertices: usize) -> Outline {
    outline([circle([0.0, 0.0], 1.0, vertices).into_iter().map(|[x, y]| [x, 3.0 * y]).collect()])
}

/// Rows and columns of 16-gons.
fn plate(vertices: usize) -> Outline {
    let side = (vertices / 16).isqrt();
    let hole = |k: usize| circle([(k % side) as f64, (k / side) as f64], 0.3, 16);
    with_holes(rectangle([-1.0; 2], [side as f64 + 2.0; 2]), (0..vertices / 16).map(hole))
}

/// Long slits between two rows of close vertices, which would all be joined but for them.
fn long_edges(vertices: usize) -> Outline {
    let (length, slits) = (vertices as f64 / 4.0, vertices / 8);
    let rows = band(vertices / 2, |along, across| [along, across]);
    let slit = |k: usize| {
        let height = |part: f64| (k as f64 + part) / slits as f64;
        rectangle([0.5, height(0.25)], [length - 1.5, height(0.75)])
    };
    let shell = rows.rings().flat_map(|ring| ring.vertices()).map(Into::into).collect();
    with_holes(shell, (0..slits).map(slit))
}

fn with_holes(shell: Ring, holes: impl Iterator<Item = Ring>) -> Outline {
    let mut outline = Outline::new();
    outline.push_polygon([shell].into_iter().chain(holes)).expect("finite");
    outline
}
