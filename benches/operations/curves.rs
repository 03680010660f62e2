//! Lines and arcs: against flattening first, and how the time grows.

use std::cell::LazyCell;

use criterion::{BenchmarkId, Criterion, SamplingMode};
use exactgon::{CurvedOperand, Fill, Join, Offset, Operation, Overlay};

use crate::bulges::{Bulged, circle, drilled_plate, gear, outline, profile, region};
use crate::shapes::Random;

pub fn run(criterion: &mut Criterion) {
    plate(criterion);
    unions(criterion);
    offsets(criterion);
}

/// Arcs should be at least twice as fast as 72 chords to a hole.
fn plate(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("curves/plate");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let rings = drilled_plate(4900);
    let curved = [outline(&rings[..1]), outline(&rings[1..])];
    let flat = curved.each_ref().map(|outline| {
        outline.flatten(0.3e-3).and_then(|flat| flat.into_outline()).expect("within the limits")
    });
    group.bench_function("arcs", |bencher| {
        bencher.iter(|| Overlay::new().apply_curved(Operation::Difference, &curved));
    });
    group.bench_function("flattened", |bencher| {
        bencher.iter(|| Overlay::new().apply(Operation::Difference, &flat));
    });
}

fn concentric(count: usize) -> Vec<Bulged> {
    (1..=count).map(|radius| circle([0.3, 0.1], radius as f64)).collect()
}

/// Every circle crosses every other.
fn pile(count: usize) -> Vec<Bulged> {
    let mut random = Random(1);
    (0..count).map(|_| circle([random.unit(), random.unit()], 2.0)).collect()
}

/// A pile in which no circle is buried.
fn rosette(count: usize) -> Vec<Bulged> {
    crate::shapes::circle([0.0; 2], 1.0, count)
        .into_iter()
        .map(|centre| circle(centre, 2.0))
        .collect()
}

/// Ten times the arcs should take at most 15 times as long.
fn unions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("curves/growth");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, rings, fill) in [
        ("concentric circles", concentric as fn(usize) -> Vec<Bulged>, Fill::EvenOdd),
        ("pile of circles", pile, Fill::Polygons),
        ("rosette of circles", rosette, Fill::Polygons),
    ] {
        for count in [1000, 10_000] {
            let circles = LazyCell::new(|| outline(&rings(count)));
            group.bench_function(BenchmarkId::new(name, count), |bencher| {
                let operand = [CurvedOperand::new(&circles, fill)];
                bencher.iter(|| Overlay::new().apply_curved(Operation::Union, operand));
            });
        }
    }
}

fn offsets(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("curves/offset");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for edges in [1000, 10_000] {
        for (name, ring) in
            [("gear", gear([0.0; 2], edges)), ("profile", profile([0.0; 2], edges, &mut Random(1)))]
        {
            let part = region(&[ring]);
            // The second is a tenth of the radius, which buries most of the raw curve.
            for (reach, distance) in [("near", 0.2), ("far", edges as f64 / 63.0)] {
                let mut offset = Offset::new(distance).join(Join::Round);
                group.bench_function(
                    BenchmarkId::new(format!("{name}, {reach}"), edges),
                    |bencher| {
                        bencher.iter(|| offset.apply_curved(&part));
                    },
                );
            }
        }
    }
}
