//! The sweep behind validation, crossings and relations, on input that is quadratic for box tests.

use criterion::{BenchmarkId, Criterion};
use exactgon::{Lines, Outline, Region};

use crate::shapes::{Ring, coast, outline, rectangle};

pub fn run(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("validation");
    group.sample_size(10);
    for size in [10_000, 100_000] {
        let id = |name| BenchmarkId::new(name, size);
        let stray = rectangle([-3.0, 1.0], [-2.0, 2.0]);
        let target = (1..=size).rev().map(|r| rectangle([-(r as f64); 2], [r as f64; 2]));
        for (name, outline) in [
            ("holes", polygon(perforated(size))),
            // Only an invalid polygon has work to do for its labels.
            ("holes, one outside", polygon(perforated(size).chain([stray]))),
            ("holes, all nested", polygon(target)),
            ("coast", outline([coast(size, 1)])),
        ] {
            group.bench_function(id(name), |bencher| bencher.iter(|| outline.validate()));
        }

        for (name, lines) in [("diagonals", diagonals(size)), ("overlaps", zigzag(size))] {
            group.bench_function(id(name), |bencher| bencher.iter(|| lines.crossings()));
        }
        let [a, b] = [1, 2].map(|seed| Region::new(&outline([coast(size, seed)])).expect("simple"));
        group.bench_function(id("relate"), |bencher| bencher.iter(|| a.relate(&b)));
    }
}

fn polygon(rings: impl Iterator<Item = Ring>) -> Outline {
    let mut outline = Outline::new();
    outline.push_polygon(rings).expect("finite");
    outline
}

/// A square shell, then square holes in rows and columns.
fn perforated(holes: usize) -> impl Iterator<Item = Ring> {
    let columns = holes.isqrt() + 1;
    let hole = move |k: usize| {
        let [x, y] = [k % columns, k / columns].map(|index| 2.0 * index as f64 + 1.0);
        rectangle([x, y], [x + 1.0, y + 1.0])
    };
    let shell = rectangle([0.0; 2], [2.0 * columns as f64 + 1.0; 2]);
    [shell].into_iter().chain((0..holes).map(hole))
}

/// A path that swings ever further along one line, so that every edge overlaps every other.
fn zigzag(edges: usize) -> Lines {
    let mut lines = Lines::new();
    let swing = |k: usize| [if k.is_multiple_of(2) { k as f64 } else { -(k as f64) }; 2];
    lines.push((0..=edges).map(swing)).expect("finite");
    lines
}

/// Parallel segments whose boxes all meet, and one segment that crosses them all.
fn diagonals(count: usize) -> Lines {
    let (mut lines, length) = (Lines::new(), count as f64);
    let diagonal = |k: usize| [(k as f64, 0.0), (k as f64 + length, length)];
    let across = [(0.0, length / 3.0), (2.0 * length, length / 2.0)];
    (0..count).map(diagonal).chain([across]).for_each(|line| lines.push(line).expect("finite"));
    lines
}
