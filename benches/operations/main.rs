//! Benchmarks of each operation on generated input, at two sizes where growth matters.

mod booleans;
mod offsets;
mod queries;
mod shapes;
mod triangulation;
mod validation;

criterion::criterion_group!(
    all,
    booleans::run,
    offsets::run,
    queries::run,
    triangulation::run,
    validation::run
);
criterion::criterion_main!(all);
