//! Booleans: how the time grows, what each setting costs, and tiny calls.

use std::cell::LazyCell;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use exactgon::{Fill, Keep, Lines, LoopFinder, Operand, Operation, Outline, Overlay, Region};

use crate::shapes::{Random, moved, outline, pebble};
use crate::workloads::{AWKWARD, ORDINARY, Workload};

pub fn run(criterion: &mut Criterion) {
    growth(criterion);
    settings(criterion);
    tiny_calls(criterion);
}

fn nonzero(outlines: &[Outline; 2]) -> [Operand<'_>; 2] {
    outlines.each_ref().map(|outline| Operand::new(outline, Fill::NonZero))
}

/// Ten times the vertices should take at most 15 times as long.
fn growth(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("boolean/growth");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for Workload { name, operation, operands, size } in ORDINARY[..2].iter().chain(&AWKWARD) {
        for size in [*size, 10 * size] {
            let outlines = LazyCell::new(|| operands(size).map(outline));
            group.bench_function(BenchmarkId::new(*name, size), |bencher| {
                let operands = nonzero(&outlines);
                bencher.iter(|| Overlay::new().apply(*operation, operands).expect("within limits"));
            });
        }
    }
}

fn settings(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("boolean/settings");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for Workload { name, operation, operands, size } in ORDINARY {
        let outlines = operands(size).map(outline);
        let (operands, lines) = (nonzero(&outlines), Lines::from(outlines[0].clone()));
        let with = |mut overlay: Overlay| overlay.apply(operation, operands).map(drop);
        let variants: [(&str, &dyn Fn() -> exactgon::Result<()>); _] = [
            ("plain", &|| with(Overlay::new())),
            ("default fill", &|| Overlay::new().apply(operation, &outlines).map(drop)),
            ("trace", &|| Overlay::new().trace(operation, operands).map(drop)),
            ("grid", &|| with(Overlay::new().grid(1e-6))),
            ("snap", &|| with(Overlay::new().snap(1e-6))),
            ("clip", &|| Overlay::new().clip(&lines, operands[1], Keep::Inside).map(drop)),
            ("loops", &|| LoopFinder::new().find(&lines).map(drop)),
            #[cfg(feature = "rational")]
            ("rational", &|| {
                let exact = outlines.each_ref().map(exactgon::RationalOutline::from);
                exactgon::RationalRegion::overlay(operation, &exact, Fill::NonZero).map(drop)
            }),
        ];
        for (variant, work) in variants {
            group.bench_function(BenchmarkId::new(name, variant), |bencher| {
                bencher.iter(|| work().expect("within limits"));
            });
        }
    }
}

fn tiny_calls(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("boolean/tiny");
    let (mut random, mut overlay) = (Random(1), Overlay::new());
    for vertices in [4, 12, 50] {
        let [a, b] = [0.0, vertices as f64 / 8.0].map(|shift| {
            let ring = moved(&pebble(vertices, &mut random), shift, [shift, 0.0]);
            Region::from_points(ring).expect("finite")
        });
        group.bench_function(BenchmarkId::new("fresh", vertices), |bencher| {
            bencher.iter(|| a.intersection(&b));
        });
        group.bench_function(BenchmarkId::new("reused", vertices), |bencher| {
            bencher.iter(|| overlay.apply(Operation::Intersection, [&a, &b]));
        });
    }
}
