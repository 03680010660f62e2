//! What the tests share: short constructors, seeded settings and degenerate input.

use exactgon::{Outline, Point};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn point(x: f64, y: f64) -> Point {
    Point::new(x, y).unwrap()
}

pub fn wkt<T: std::str::FromStr<Err = exactgon::Error>>(text: &str) -> T {
    text.parse().unwrap()
}

/// The same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
pub fn seeded(cases: u32) -> ProptestConfig {
    let mut config = ProptestConfig { cases, failure_persistence: None, ..Default::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

/// A point with whole coordinates from 0 to `size`. On a small lattice degeneracies are common.
pub fn lattice_point(size: u8) -> impl Strategy<Value = Point> + Clone {
    (0..=size, 0..=size).prop_map(|(x, y)| point(x.into(), y.into()))
}

/// A few polygons through random points, which cross and overlap themselves and each other.
pub fn outlines(points: impl Strategy<Value = Point>) -> impl Strategy<Value = Outline> {
    vec(vec(vec(points, 3..7), 1..3), 1..3).prop_map(|polygons| {
        let mut outline = Outline::new();
        polygons.into_iter().for_each(|rings| outline.push_polygon(rings).unwrap());
        outline
    })
}
