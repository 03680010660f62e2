//! Booleans, their settings, and clipping.

mod clip;
mod forced;
pub mod judge;
mod large;
mod laws;
mod named;
#[cfg(feature = "rational")]
mod rational;
mod settings;
#[cfg(feature = "parallel")]
mod threads;
mod trace;
mod walked;

use std::f64::consts::TAU;

use exactgon::{Fill, Operation, Outline, Point, Region};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{outlines, point};

const OPERATIONS: [Operation; 4] =
    [Operation::Union, Operation::Intersection, Operation::Difference, Operation::Xor];
const FILLS: [Fill; 5] =
    [Fill::Polygons, Fill::EvenOdd, Fill::NonZero, Fill::Positive, Fill::Negative];

/// Each ring as a polygon.
fn polygons(rings: impl IntoIterator<Item = Vec<Point>>) -> Outline {
    let mut outline = Outline::new();
    rings.into_iter().for_each(|ring| outline.push_polygon([ring]).unwrap());
    outline
}

/// The region of valid rings. Validation makes it, so it owes nothing to the booleans.
fn valid(rings: impl IntoIterator<Item = Vec<Point>>) -> Region {
    Region::new(&polygons(rings)).unwrap()
}

fn ring<T: Into<f64>>(points: impl IntoIterator<Item = (T, T)>) -> Vec<Point> {
    points.into_iter().map(|(x, y)| point(x.into(), y.into())).collect()
}

fn rectangle<T: Into<f64> + Copy>([left, bottom, right, top]: [T; 4]) -> Vec<Point> {
    ring([(left, bottom), (right, bottom), (right, top), (left, top)])
}

/// A counter-clockwise ring whose k-th vertex is `radius(k)` from the centre.
fn star((x, y): (f64, f64), vertices: u32, radius: impl Fn(f64) -> f64) -> Vec<Point> {
    ring((0..vertices).map(f64::from).map(|k| {
        let (sin, cos) = (TAU * k / f64::from(vertices)).sin_cos();
        (x + radius(k) * cos, y + radius(k) * sin)
    }))
}

/// The ring turned about the origin, and so rounded off any lattice.
fn turned(ring: &[Point], degrees: f64) -> Vec<Point> {
    let (sin, cos) = degrees.to_radians().sin_cos();
    ring.iter().map(|p| point(p.x() * cos - p.y() * sin, p.x() * sin + p.y() * cos)).collect()
}

fn filled(points: impl Strategy<Value = Point>) -> impl Strategy<Value = (Outline, Fill)> {
    (outlines(points), select(&FILLS))
}

pub fn regions(points: impl Strategy<Value = Point>) -> impl Strategy<Value = Region> {
    outlines(points).prop_map(|outline| Region::fill(&outline, Fill::EvenOdd).unwrap())
}
