//! Offsets, and the shapes and comparisons that their tests share.

mod cases;
mod fits;
mod laws;
mod pieces;
mod trace;

use std::f64::consts::TAU;

use exactgon::{Fill, Join, Outline, Point, Region};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{lattice_point, outlines, point, wkt};

type Xy = [f64; 2];

const JOINS: [Join; 4] = [Join::Miter, Join::Round, Join::Bevel, Join::Square];

/// A ring of radius about 10 with these dents.
pub fn rough_ring(dents: &[f64]) -> Vec<Xy> {
    let vertex = |(index, dent): (usize, &f64)| {
        let (sin, cos) = (TAU * index as f64 / dents.len() as f64).sin_cos();
        [(10.0 - dent) * cos, (10.0 - dent) * sin]
    };
    dents.iter().enumerate().map(vertex).collect()
}

/// Triangles on a grid, which pile up as they grow, or a plate with those for holes.
pub fn specks() -> impl Strategy<Value = Region> {
    (vec(lattice_point(4), 10..24), any::<bool>()).prop_map(|(places, are_holes)| {
        let mut all = Outline::new();
        for at in places {
            let corners = [[0.0, 0.0], [0.5, 0.1], [0.2, 0.6]];
            all.push_polygon([corners.map(|corner| moved(at.into(), 1.0, corner))]).unwrap();
        }
        let specks = Region::fill(&all, Fill::Polygons).unwrap();
        let plate: Region = wkt("POLYGON ((-12 -12, 17 -12, 17 17, -12 17))");
        if are_holes { plate.difference(&specks) } else { specks }
    })
}

/// Degenerate regions on a lattice, rough ones whose pockets are buried, and those of many parts.
pub fn regions() -> impl Strategy<Value = Region> {
    let rough = (vec(0.0..1.0, 5..50), select(&[0.3, 2.0, 9.0][..])).prop_map(|(dents, depth)| {
        let dents: Vec<f64> = dents.iter().map(|dent| dent * depth).collect();
        Region::from_points(rough_ring(&dents)).unwrap()
    });
    let lattice = outlines(lattice_point(12))
        .prop_map(|all| Region::fill(&all, Fill::Polygons).unwrap())
        .boxed();
    let plate: Region = wkt("POLYGON ((-1 -1, 13 -1, 13 13, -1 13))");
    let pierced = lattice.clone().prop_map(move |holes| plate.difference(&holes));
    prop_oneof![2 => rough, 2 => lattice, 1 => pierced, 1 => specks()]
}

fn distances() -> impl Strategy<Value = f64> {
    select(&[-4.0, -1.0, -0.3, 0.1, 0.5, 1.0, 3.0, 40.0][..])
}

pub fn assert_valid(region: &Region) {
    assert_eq!(Region::new(region.as_outline()).as_ref(), Ok(region));
}

/// The two differ by no more than a band this wide along their boundaries.
#[track_caller]
pub fn assert_alike(got: &Region, wanted: &Region, band: f64) {
    let (area, length) = (got.xor(wanted).area(), got.perimeter() + wanted.perimeter());
    assert!(area <= band * length, "they differ by {area}:\n{got}\n{wanted}");
}

fn moved(from: Xy, by: f64, direction: Xy) -> Xy {
    [from[0] + by * direction[0], from[1] + by * direction[1]]
}

fn dot(a: Xy, b: Xy) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}

fn normal(from: Xy, to: Xy) -> Xy {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    [(to[1] - from[1]) / length, (from[0] - to[0]) / length]
}

fn edges_of(region: &Region) -> Vec<[Point; 2]> {
    region.rings().flat_map(|ring| ring.edges()).collect()
}

fn middle([a, b]: [Point; 2]) -> Point {
    point(a.x().midpoint(b.x()), a.y().midpoint(b.y()))
}
