//! Clear blocks against a search for every piece.

use alloc::vec::Vec;

use super::{Clearance, Cover, DEFAULT_LIMIT, Effort, link};
use crate::arith::point::scramble;
use crate::{Curve, Join, Offset, Point};

/// A path that bends smoothly but for a few corners, and often comes back to itself. It may be far out.
fn path(share: &mut impl FnMut() -> f64) -> Vec<Curve> {
    let (origin, step) = (if share() < 0.3 { 1e6 } else { 0.0 }, 0.02 + share() / 4.0);
    let (bias, swing, pace) = (share() / 40.0, share() / 30.0, share() / 20.0);
    let noise = [0.0, 1e-9, 1e-2][(3.0 * share()) as usize];
    let (mut at, mut angle) = (Point { x: origin, y: origin }, 6.0 * share());
    let edges = (0..400).map(|k| {
        angle += bias + swing * libm::sin(pace * f64::from(k)) + noise * (share() - 0.5);
        angle += if share() < 0.003 { 6.0 * share() } else { 0.0 };
        let (sin, cos) = libm::sincos(angle);
        let next = Point { x: at.x + step * cos, y: at.y + step * sin };
        Curve::Line([core::mem::replace(&mut at, next), next])
    });
    edges.collect()
}

#[test]
fn clear_blocks_give_the_bits_of_a_search() {
    let mut counts = [0; 3];
    for seed in 1..300 {
        let mut draws = 0;
        let mut share = || {
            draws += 1;
            (scramble(seed, draws) % 4096) as f64 / 4096.0
        };
        let (path, distance) = (path(&mut share), (share() - 0.4999) * 12.0 * (0.1 + share()));
        let join = [Join::Round, Join::Miter, Join::Bevel, Join::Square][seed as usize % 4];
        let offset = Offset::new(distance).join(join);
        let (raw, margin) = offset.raw_parallel(&path, distance, share() < 0.5).unwrap();
        let clearance = Clearance::new(&raw, margin);
        for span in 0..path.len() {
            counts[usize::from(clearance.is_clear(span))
                + usize::from(!clearance.is_sought(span))] += 1;
        }
        let [quick, searched] = [clearance, Clearance::default()].map(|clearance| {
            let (cover, mut paths) = (Cover::new(&raw, margin, clearance), Vec::new());
            let stretches = cover.sift(DEFAULT_LIMIT, Effort::Any).unwrap().unwrap();
            link::link(&cover, stretches, |curves, _| paths.push(curves.to_vec())).unwrap();
            paths
        });
        assert!(quick == searched, "seed {seed}");
    }
    assert!(counts.iter().all(|&count| count > 5000), "each state occurs often: {counts:?}");
}
