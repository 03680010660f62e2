//! exactgon beside the textbook's algorithms in plain floating point: wrong answers, then times.

mod algorithms;
mod mistakes;
mod predicates;
#[allow(dead_code)]
#[path = "../operations/shapes.rs"]
mod shapes;
mod times;

use criterion::Criterion;
use exactgon::{Point, Region};

fn main() {
    // `cargo bench` passes this flag, and `cargo test` does not.
    if std::env::args().any(|argument| argument == "--bench") {
        mistakes::print();
    }
    let mut criterion = Criterion::default().configure_from_args();
    times::run(&mut criterion);
    criterion.final_summary();
}

fn point(at: [f64; 2]) -> Point {
    at.try_into().expect("finite")
}

fn points(all: &[[f64; 2]]) -> Vec<Point> {
    all.iter().copied().map(point).collect()
}

fn region(ring: &[[f64; 2]]) -> Region {
    Region::from_points(ring.iter().copied()).expect("finite")
}
