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

/// The distance to a segment by the textbook, for coordinates of ordinary size.
pub fn distance(at: Point, [a, b]: [Point; 2]) -> f64 {
    let [[x, y], [dx, dy]] = [at, b].map(|to| [to.x() - a.x(), to.y() - a.y()]);
    let share = ((x * dx + y * dy) / (dx * dx + dy * dy + 1e-300)).clamp(0.0, 1.0);
    (x - share * dx).hypot(y - share * dy)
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

/// Slanted hatching, contours and a spiral, of about this radius and with edges about 1 apart.
pub fn crowded(size: u8) -> [Outline; 3] {
    let turned = |x: f64, y: f64| [0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y];
    let polar = |radius: f64, k: u32| {
        let (sin, cos) = (f64::from(k) * std::f64::consts::TAU / 12.0).sin_cos();
        turned(radius * cos, radius * sin)
    };
    let (mut hatching, mut contours, end) = (Outline::new(), Outline::new(), f64::from(size));
    for k in (0..size).map(f64::from) {
        let (y, length) = (2.0 * k - end, end * (0.6 + 0.4 * k.sin()));
        let bar = [(-end, y), (length, y), (length, y + 1.0), (-end, y + 1.0)];
        hatching.push_polygon([bar.map(|(x, y)| turned(x, y))]).unwrap();
        let corner = |step: u32| polar((k + 1.0) * (1.0 - 0.1 * f64::from(step % 2)), step);
        contours.push_polygon([(0..12).map(corner)]).unwrap();
    }
    let wall =
        |from: f64| (0..6 * u32::from(size)).map(move |k| polar(from + f64::from(k) / 6.0, k));
    [hatching, contours, Outline::from_points(wall(2.0).chain(wall(1.0).rev())).unwrap()]
}
