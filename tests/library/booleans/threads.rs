//! The same result on any number of threads, for input that is large enough to be shared out.

use std::fmt::Debug;

use exactgon::{Keep, Lines, LoopFinder, Overlay};

use super::*;

fn on_any_threads<T: PartialEq + Debug + Send>(work: impl Fn() -> T + Sync) -> T {
    let on =
        |count| rayon::ThreadPoolBuilder::new().num_threads(count).build().unwrap().install(&work);
    let alone = on(1);
    for count in [2, 5] {
        assert!(on(count) == alone, "{count} threads give another result than one");
    }
    alone
}

fn gears() -> [Outline; 2] {
    [0.7, 1.3].map(|pace: f64| polygons([star((0.0, 0.0), 12_000, |k| 2000.0 + (k * pace).sin())]))
}

#[test]
fn two_long_rings_that_cross_often() {
    let trace = on_any_threads(|| Overlay::new().trace(Operation::Xor, &gears()).unwrap());
    assert!(trace.region().polygons().len() > 4000);
    assert!(trace.region().as_outline().is_valid());
}

#[test]
fn holes_in_a_plate_that_spans_every_slab() {
    // Whole columns of vertices share an x, and each hole touches the next.
    let diamond = |k: i32| {
        let (x, y) = (3 * (k % 70), 4 * (k / 70) + k % 2);
        ring([(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 3 - 2 * (k / 70 % 2))])
    };
    let operands = [polygons([rectangle([-9, -9, 300, 400])]), polygons((0..70 * 70).map(diamond))];
    let sieve = on_any_threads(|| Overlay::new().apply(Operation::Difference, &operands).unwrap());
    assert_eq!(sieve.area(), 309.0 * 409.0 - 70.0 * 70.0 * 3.0);
    assert_eq!((sieve.polygons().len(), sieve.rings().len()), (1, 1 + 70 * 70));
}

#[test]
fn slanted_bars_on_a_grid() {
    let bar = |k: i32| turned(&rectangle([3 * k, 0, 3 * k + 1, 9000]), 40.0);
    let operands =
        [polygons((0..1700).map(bar)), polygons([turned(&rectangle([-5, 7, 9000, 9]), 41.0)])];
    let comb =
        on_any_threads(|| Overlay::new().grid(0.001).apply(Operation::Union, &operands).unwrap());
    assert_eq!(comb.polygons().len(), 1);
}

#[test]
fn clipping_and_loops() {
    let [a, b] = gears();
    let lines = Lines::from(a);
    let clipped = on_any_threads(|| Overlay::new().clip(&lines, &b, Keep::Inside).unwrap());
    let loops = on_any_threads(|| LoopFinder::new().find(&lines).unwrap());
    assert!(clipped.lines().iter().len() > 2000);
    assert_eq!(loops.items(0).len(), 12_000);
}
