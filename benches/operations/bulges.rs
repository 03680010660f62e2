//! Generated input with arcs, the same on every run.

use std::f64::consts::{FRAC_PI_8, TAU};

use exactgon::{Curve, CurvedOutline, CurvedRegion, Fill};

use crate::shapes::{Random, star};

/// Each vertex with the bulge of the edge that leaves it.
pub type Bulged = Vec<[f64; 3]>;

/// Each ring as a polygon.
pub fn outline(rings: &[Bulged]) -> CurvedOutline {
    let mut outline = CurvedOutline::new();
    for ring in rings {
        let curve = |(&[x, y, bulge], to): (&[f64; 3], &[f64; 3])| {
            Curve::from_bulge([x, y], [to[0], to[1]], bulge).expect("finite")
        };
        let curves = ring.iter().zip(ring.iter().cycle().skip(1)).map(curve);
        outline.push_polygon([curves]).expect("it closes");
    }
    outline
}

pub fn region(rings: &[Bulged]) -> CurvedRegion {
    CurvedRegion::fill(&outline(rings), Fill::Positive).expect("within the limits")
}

/// Two half circles, clockwise if the radius is negative.
pub fn circle([x, y]: [f64; 2], radius: f64) -> Bulged {
    vec![[x - radius, y, radius.signum()], [x + radius, y, radius.signum()]]
}

/// A square with fillets, and holes one unit apart in it.
pub fn drilled_plate(holes: usize) -> Vec<Bulged> {
    let (side, quarter) = (holes.isqrt(), FRAC_PI_8.tan());
    let (far, hole) =
        (side as f64, |k: usize| circle([k % side, k / side].map(|at| at as f64), -0.3));
    let sides = [
        [[0.0, -1.0, 0.0], [far - 1.0, -1.0, quarter]],
        [[far, 0.0, 0.0], [far, far - 1.0, quarter]],
        [[far - 1.0, far, 0.0], [0.0, far, quarter]],
        [[-1.0, far - 1.0, 0.0], [-1.0, 0.0, quarter]],
    ];
    [sides.concat()].into_iter().chain((0..side * side).map(hole)).collect()
}

/// A ring of edges about 1 long, of which every third is straight, with corners that turn both ways.
pub fn profile(centre: [f64; 2], edges: usize, random: &mut Random) -> Bulged {
    let corners = star(centre, edges, |_| edges as f64 / TAU + 0.5 * random.unit());
    let bulge = |k: usize, unit: f64| if k.is_multiple_of(3) { 0.0 } else { 0.6 * unit - 0.3 };
    corners.into_iter().enumerate().map(|(k, [x, y])| [x, y, bulge(k, random.unit())]).collect()
}

/// A ring of arcs about 1 long that bulge out and in by turns, and meet without a corner.
pub fn gear(centre: [f64; 2], edges: usize) -> Bulged {
    let corners = star(centre, edges, |_| edges as f64 / TAU);
    let bulge = |k: usize| (([2.0, -2.0][k % 2] + TAU / edges as f64) / 4.0).tan();
    corners.into_iter().enumerate().map(|(k, [x, y])| [x, y, bulge(k)]).collect()
}
