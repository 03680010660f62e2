//! The search of facing sides against the trees alone.

use super::edges::Edges;
use super::facing::{Finding, search};
use super::{Branches, Nearest, Shapes, inside};
use crate::arith::point::scramble;
use crate::arith::power_of_two;
use crate::{Geometry, PartKind, Rect};

/// Two shapes of a few parts each. They lie on a lattice, which may be coarse, turned, or far out.
fn pair(seed: u64) -> [Geometry; 2] {
    let mut draws = 0;
    let mut below = |count: usize| {
        draws += 1;
        scramble(seed, draws) as usize % count
    };
    let steps = [3, 8, 1 << 30][below(3)];
    let (cos, sin) = [(1.0, 0.0), (0.6, 0.8)][below(2)];
    let origin = [0.0, 1e6, 1e13][below(3)];
    let scale = power_of_two([0, 0, 0, -390, 350, -1022, 970][below(7)]);
    [(); 2].map(|()| {
        let (corner, mut shape) = ([(); 2].map(|()| below(4 * steps)), Geometry::new());
        for _ in 0..1 + below(3) {
            let kind = [PartKind::Point, PartKind::Line, PartKind::Shell][below(3)];
            let most = [2, 12, 50][below(3)];
            let points = (0..1 + below(most)).map(|_| {
                let [x, y] = corner.map(|at| (at + below(steps + 1)) as f64 / steps as f64);
                [x * cos - y * sin, x * sin + y * cos].map(|value| (value + origin) * scale)
            });
            shape.push(kind, points).unwrap();
        }
        shape
    })
}

#[test]
fn facing_sides_give_the_bits_of_the_trees() {
    let mut counts = [0; 3];
    for seed in 1..6000 {
        let [a, b] = &pair(seed);
        let paths = [&a.paths, &b.paths];
        let boxes = paths.map(|paths| Rect::around(&paths.points).unwrap());
        let [first, second] = paths.map(Edges::new);
        let expected = inside::either(&[a, b].map(Shapes::from), boxes)
            .map(Nearest::at)
            .or_else(|| Edges::nearest([(&first, 0), (&second, 0)], f64::INFINITY));
        assert_eq!(a.distance(b), expected, "{a} and {b}");
        counts[match search(paths, boxes) {
            Some(Finding::Nearest(_)) => 0,
            Some(Finding::Within(_)) => 1,
            None => 2,
        }] += 1;
    }
    assert!(counts.iter().all(|&count| count > 200), "each way is taken often: {counts:?}");
}
