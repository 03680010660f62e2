//! How many answers are wrong on nearly degenerate input: drawings on a lattice, turned and shifted.
//!
//! The truth never comes from exactgon. It is the naive algorithm in big integers, or an area that is
//! known from the drawing before it was turned.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use dashu_int::IBig;
use exactgon::{Location, RegionIndex, convex_hull, incircle, orient2d};

use crate::algorithms::{
    Edge, clip_ears, edges, gift_wrap, intersect, is_simple, locate, move_vertices,
};
use crate::predicates::{At, in_circle, turn};
use crate::shapes::{Random, Ring, moved, outline, rectangle};
use crate::{point, points, region};

const TRIALS: usize = 10_000;

/// Whether the naive answer is right, and whether exactgon's is.
type Verdicts = [bool; 2];
type Trial = fn(&mut Random) -> Verdicts;

/// Prints a table of tab-separated values.
pub fn print() {
    println!("task\tinput\ttrials\tnaive\texactgon");
    let trials: [(&str, &str, Trial); _] = [
        ("orient2d", "three points of a line", orientation),
        ("incircle", "the corners of a rectangle", circle),
        ("simplicity", "a ring with a vertex on another edge", simplicity),
        ("hull", "a 4 × 4 grid of points", hull),
        ("triangulation", "an L with a vertex at every unit", triangulation),
        ("location", "a point on a side of a rectangle", location),
        ("intersection", "rectangles that share parts of two sides", intersection),
        ("offset", "a rectangle, one corner in four chamfered by 1e-6", offset),
    ];
    for (task, input, trial) in trials {
        let mut random = Random(1);
        let verdicts: Vec<_> = (0..TRIALS).map(|_| trial(&mut random)).collect();
        let [naive, ours] = [0, 1].map(|who| verdicts.iter().filter(|right| !right[who]).count());
        println!("{task}\t{input}\t{TRIALS}\t{naive}\t{ours}");
    }
}

fn placed<const N: usize>(drawing: [At; N], random: &mut Random) -> [At; N] {
    placed_ring(&drawing, random).try_into().expect("as many points as before")
}

fn placed_ring(drawing: &[At], random: &mut Random) -> Ring {
    moved(drawing, TAU * random.unit(), [random.unit(), random.unit()])
}

/// A whole number from 1 to 7.
fn length(random: &mut Random) -> f64 {
    (1.0 + 7.0 * random.unit()).floor()
}

fn area(ring: &[At]) -> f64 {
    edges(ring).map(|[a, b]| a[0] * b[1] - a[1] * b[0]).sum::<f64>() / 2.0
}

/// Rounding moves an area by far less than this, and a lost or folded piece by far more.
fn is_about(found: f64, expected: f64) -> bool {
    (found - expected).abs() < 1e-4
}

fn orientation(random: &mut Random) -> Verdicts {
    let [a, b, c] = placed([[0.0, 0.0], [length(random), 0.0], [8.0, 0.0]], random);
    let ours = orient2d(point(a), point(b), point(c)) as i8;
    [turn::<f64>(a, b, c), ours].map(|answer| answer == turn::<IBig>(a, b, c))
}

fn circle(random: &mut Random) -> Verdicts {
    let (x, y) = (length(random), length(random));
    let corners = placed([[0.0, 0.0], [x, 0.0], [x, y], [0.0, y]], random);
    let [a, b, c, d] = corners.map(point);
    let ours = incircle(a, b, c, d).map(|location| match location {
        Location::Inside => 1,
        Location::Boundary => 0,
        Location::Outside => -1,
    });
    [Some(in_circle::<f64>(corners)), ours].map(|answer| answer == Some(in_circle::<IBig>(corners)))
}

fn simplicity(random: &mut Random) -> Verdicts {
    let ring =
        placed([[0.0, 0.0], [8.0, 0.0], [8.0, 5.0], [length(random), 0.0], [0.0, 5.0]], random);
    let ours = outline([ring.to_vec()]).rings().all(|ring| ring.is_simple());
    [is_simple::<f64>(&ring), ours].map(|answer| answer == is_simple::<IBig>(&ring))
}

fn hull(random: &mut Random) -> Verdicts {
    let grid: [At; 16] = placed(std::array::from_fn(|k| [(k % 4) as f64, (k / 4) as f64]), random);
    let ours = convex_hull(&points(&grid)).iter().map(Into::into).collect();
    let truth = gift_wrap::<IBig>(&grid);
    [gift_wrap::<f64>(&grid), Some(ours)].map(|answer| answer == truth)
}

fn triangulation(random: &mut Random) -> Verdicts {
    let sides = [([1.0, 0.0], 5), ([0.0, 1.0], 2), ([-1.0, 0.0], 3)];
    let sides = sides.into_iter().chain([([0.0, 1.0], 3), ([-1.0, 0.0], 2), ([0.0, -1.0], 5)]);
    let steps = sides.flat_map(|(step, count)| std::iter::repeat_n(step, count));
    let walk = steps.scan([0.0; 2], |at: &mut At, [dx, dy]: At| {
        *at = [at[0] + dx, at[1] + dy];
        Some(*at)
    });
    let ring = placed_ring(&Vec::from_iter(walk), random);
    let mesh = region(&ring).triangulate();
    let corner = |index: u32| mesh.vertices()[index as usize].into();
    let ours = mesh.triangles().iter().map(|triangle| triangle.map(corner)).collect();
    [clip_ears::<f64>(&ring), Some(ours)].map(|answer| answer.is_some_and(|all| tiles(&all, &ring)))
}

/// Triangles tile a ring if all turn left, and their sides cancel down to the ring's.
fn tiles(triangles: &[[At; 3]], ring: &[At]) -> bool {
    let sides = triangles.iter().flat_map(|triangle| edges(triangle));
    let all: Vec<Edge> = sides.chain(edges(ring).map(|[from, to]| [to, from])).collect();
    let distinct = BTreeSet::from_iter(all.iter().map(|side| side.map(point)));
    triangles.iter().all(|&[a, b, c]| turn::<IBig>(a, b, c) > 0)
        && distinct.len() == all.len()
        && distinct.iter().all(|&[from, to]| distinct.contains(&[to, from]))
}

fn location(random: &mut Random) -> Verdicts {
    let drawing = [[length(random), 0.0], [0.0, 0.0], [8.0, 0.0], [8.0, 5.0], [0.0, 5.0]];
    let [at, ring @ ..] = placed(drawing, random);
    let ours = RegionIndex::new(region(&ring)).locate(point(at));
    [locate::<f64>(&ring, at), ours].map(|answer| answer == locate::<IBig>(&ring, at))
}

fn intersection(random: &mut Random) -> Verdicts {
    let left = length(random);
    let drawing = [rectangle([0.0; 2], [8.0, 5.0]), rectangle([left, 0.0], [left + 8.0, 5.0])];
    let both = placed_ring(&drawing.concat(), random);
    let (a, b) = both.split_at(4);
    let naive = intersect([a, b]).map(|rings| rings.iter().map(|ring| area(ring)).sum());
    let ours = region(a).intersection(&region(b)).area();
    [naive, Some(ours)].map(|answer| answer.is_some_and(|area| is_about(area, 5.0 * (8.0 - left))))
}

fn offset(random: &mut Random) -> Verdicts {
    const CHAMFER: f64 = 1e-6;
    let corners = rectangle([0.0; 2], [8.0, 5.0]);
    let mut drawing = Ring::new();
    for (k, &corner) in corners.iter().enumerate() {
        let towards = |other: At| {
            [0, 1].map(|axis| corner[axis] + (other[axis] - corner[axis]).clamp(-CHAMFER, CHAMFER))
        };
        if random.unit() < 0.25 {
            drawing.extend([3, 1].map(|step| towards(corners[(k + step) % 4])));
        } else {
            drawing.push(corner);
        }
    }
    let ring = placed_ring(&drawing, random);
    let ours = region(&ring).offset(-1.0).map_or(0.0, |inner| inner.area());
    [area(&move_vertices(&ring, -1.0)), ours].map(|answer| is_about(answer, 6.0 * 3.0))
}
