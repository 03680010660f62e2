//! The predicates and rounded crossings, on input that each tier of their arithmetic settles.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use exactgon::{Point, incircle, intersect_segments, orient2d};

use crate::shapes::{Random, moved, rectangle};

const CALLS: usize = 1000;

pub fn run(criterion: &mut Criterion) {
    let line = [[0.0, 0.0], [1.0, 0.0], [3.0, 0.0], [7.0, 0.0]];
    time(criterion, "orient2d", &line, |[a, b, c, _]| orient2d(a, b, c));
    time(criterion, "incircle", &rectangle([0.0; 2], [3.0, 2.0]), |[a, b, c, d]| {
        incircle(a, b, c, d)
    });
    time(criterion, "intersect", &line, |[a, b, c, d]| intersect_segments([a, d], [b, c]));
}

/// Times a predicate near four points on which it is degenerate.
fn time<T>(
    criterion: &mut Criterion,
    name: &str,
    points: &[[f64; 2]],
    ask: impl Fn([Point; 4]) -> T,
) {
    let mut group = criterion.benchmark_group("predicates");
    group.throughput(Throughput::Elements(CALLS as u64));
    let mut random = Random(1);
    for (kind, noise, scale) in
        [("clear", 1.0, 1.0), ("close", 0.0, 1.0), ("close, huge", 0.0, 1e300)]
    {
        let calls = [(); CALLS].map(|()| {
            let turned = moved(points, random.unit(), [random.unit(), random.unit()]);
            let mut shaken = |value: f64| (value + noise * random.unit()) * scale;
            [0, 1, 2, 3].map(|k| Point::try_from(turned[k].map(&mut shaken)).expect("finite"))
        });
        group.bench_function(BenchmarkId::new(name, kind), |bencher| {
            bencher.iter(|| black_box(&calls).iter().for_each(|&call| drop(black_box(ask(call)))));
        });
    }
}
