//! Points on which rounding is at its worst: few distinct coordinates, at every kind of scale.

use std::fmt::Debug;

use exactgon::Point;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::point;

/// Sets of values for one coordinate.
pub fn axes() -> Vec<Vec<f64>> {
    let multiples = |unit: f64| (-3..=3).map(|k| f64::from(k) * unit).collect();
    let around = |middle: f64, ulps: [i32; 7]| {
        ulps.map(|k| f64::from_bits(middle.to_bits().wrapping_add_signed(k.into()))).to_vec()
    };
    // Adjacent doubles, with room between them: the judge excuses all within 8 ulps of an edge.
    let clusters = [-150, -149, -1, 0, 1, 149, 150];
    let nudged = [1.0_f64, 2.0, 3.0].map(|whole| [whole.next_down(), whole, whole.next_up()]);
    vec![
        multiples(1.0),
        multiples(0.1),
        clusters.map(|k| f64::from(k) * 5e-324).to_vec(),
        multiples(37.0 * 5e-324),
        multiples(1e-160),
        // The doubles below a power of two are twice as dense as those above it.
        around(1.0, clusters),
        around(-2.0, [-69, -46, -23, 0, 23, 46, 69]),
        around(2.0 * f64::MIN_POSITIVE, clusters.map(|k| 3 * k)),
        nudged.concat(),
        vec![-3.0, -1.0, -1e-20, 0.0, 1e-20, 1.0, 3.0, 1e12],
        vec![f64::MIN, -1e308, 0.0, 5e-324, f64::MAX / 3.0, f64::MAX.next_down(), f64::MAX],
    ]
}

/// What `build` makes of points that share one set of coordinates for x, and one for y.
pub fn awkward<S: Strategy<Value: Debug>>(
    build: impl Fn(BoxedStrategy<Point>) -> S,
) -> impl Strategy<Value = S::Value> {
    (select(axes()), select(axes()), 0..3).prop_flat_map(move |(xs, others, kind)| {
        let ys = if kind == 0 { others } else { xs.clone() };
        build((select(xs), select(ys)).prop_map(|(x, y)| point(x, y)).boxed())
    })
}
