//! validation

pub fn run(_criterion: &mut criterion::Criterion) {}
