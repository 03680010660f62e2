//! Offsets made the slow way: each strip and join by itself, with nothing left out.

use exactgon::{Fill, Join, Outline, Region};

use super::{Xy, dot, moved, normal};
use crate::support::point;

/// The part of a convex polygon that is at width `reach` along `direction`.
pub fn clipped(polygon: &[Xy], direction: Xy, reach: f64) -> Vec<Xy> {
    let mut kept = Vec::new();
    for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let [over_a, over_b] = [a, b].map(|end| dot(end, direction) - reach);
        kept.extend((over_a <= 0.0).then_some(a));
        if over_a * over_b < 0.0 {
            kept.push(moved(a, over_a / (over_a - over_b), moved(b, -1.0, a)));
        }
    }
    kept
}

/// A join's outline from the vertex round to the second moved end, made by clipping its wedge.
fn join_piece([a, b, c]: [Xy; 3], width: f64, join: Join) -> Vec<Xy> {
    let (first, second) = (normal(a, b), normal(b, c));
    let opens = exactgon::orient2d(point(a[0], a[1]), point(b[0], b[1]), point(c[0], c[1]));
    if opens == exactgon::Orientation::Clockwise {
        return vec![b];
    }
    let turn = (first[0] * second[1] - first[1] * second[0]).abs().atan2(dot(first, second));
    let towards = |share: f64| {
        let (sin, cos) = (first[1].atan2(first[0]) + share * turn).sin_cos();
        [cos, sin]
    };
    let far = [0.0, 0.5, 1.0].map(|share| moved([0.0; 2], 5.0 * width, towards(share)));
    let wedge = [&[[0.0; 2]], &far[..]].concat();
    let mut piece = clipped(&clipped(&wedge, first, width), second, width);
    // Within the default tolerance of a cut, the miter stands for it.
    let secant = 1.0 / (turn / 2.0).cos();
    match join {
        Join::Bevel if secant - 1.0 / secant <= 1e-3 => {}
        Join::Square if secant - 1.0 <= 1e-3 => {}
        Join::Round => {
            let steps = (turn / 0.2).ceil().max(1.0);
            for step in 1..steps as u32 {
                piece = clipped(&piece, towards(f64::from(step) / steps), width);
            }
        }
        Join::Bevel => piece = clipped(&piece, towards(0.5), width * (turn / 2.0).cos()),
        Join::Square => piece = clipped(&piece, towards(0.5), width),
        _ => piece = clipped(&piece, towards(0.5), 2.0 * width),
    }
    piece.into_iter().map(|corner| moved(b, 1.0, corner)).collect()
}

/// The tangents of `join_piece` meet this share of the distance beyond the arc.
pub const COARSE_ARCS: f64 = 0.0051;

/// The strip and the following join of each edge of a closed walk.
pub fn pieces(walk: &[Xy], width: f64, join: impl Fn(usize) -> Join) -> Vec<[Vec<Xy>; 2]> {
    let piece = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|ahead| walk[(index + ahead) % walk.len()]);
        let [out, on] = [a, b].map(|end| moved(end, width, normal(a, b)));
        [vec![a, out, on, b], join_piece([a, b, c], width, join(index))]
    };
    (0..walk.len()).map(piece).collect()
}

/// Each ring so that it moves to its right.
fn walks(region: &Region, shrinks: bool) -> Vec<Vec<Xy>> {
    let walk = |ring: exactgon::Ring<'_>| {
        let edges = ring.edges().map(|[start, end]| Xy::from(if shrinks { end } else { start }));
        let mut walk: Vec<Xy> = edges.collect();
        if shrinks {
            walk.reverse();
        }
        walk
    };
    region.rings().map(walk).collect()
}

pub fn filled(rings: impl IntoIterator<Item = Vec<Xy>>, fill: Fill) -> Region {
    let mut outline = Outline::new();
    rings.into_iter().for_each(|ring| outline.push_polygon([ring]).unwrap());
    Region::fill(&outline, fill).unwrap()
}

/// The offset from a raw curve that goes through every vertex.
pub fn by_raw_curve(region: &Region, distance: f64, join: Join) -> Region {
    let curve = |walk: Vec<Xy>| pieces(&walk, distance.abs(), |_| join).concat().concat();
    let fill = if distance < 0.0 { Fill::Negative } else { Fill::Positive };
    filled(walks(region, distance < 0.0).into_iter().map(curve), fill)
}
