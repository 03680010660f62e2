//! offsets

pub fn run(_criterion: &mut criterion::Criterion) {}
