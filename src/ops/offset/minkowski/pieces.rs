//! A region cut into convex pieces, by joining triangles for as long as they stay convex.
//!
//! That gives at most four times the fewest possible (Hertel and Mehlhorn, "Fast Triangulation of
//! Simple Polygons", 1983).

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::{array, mem};

use crate::arith::orient::side;
use crate::{Fill, Point, Region, Result, Triangulator, convex_hull};

/// A corner, and the triangle across the side that leaves it.
#[derive(Clone, Copy)]
struct Side {
    at: Point,
    across: Option<u32>,
}

/// Each piece is strictly convex, and runs counter-clockwise from its least corner.
pub(super) fn cut(region: &Region) -> Result<Vec<Vec<Point>>> {
    let mesh =
        Triangulator::new().delaunay(true).triangulate(region.as_outline(), Fill::Polygons)?;
    let triangle = |(corners, neighbours): (&[u32; 3], [Option<u32>; 3])| {
        array::from_fn(|k| Side { at: mesh.vertices()[corners[k] as usize], across: neighbours[k] })
    };
    let triangles: Vec<_> = mesh.triangles().iter().zip(mesh.neighbours()).map(triangle).collect();
    let mut taken = vec![false; triangles.len()];
    let piece = |seed: usize| {
        let is_free = !mem::replace(&mut taken[seed], true);
        is_free.then(|| grow(triangles[seed], &triangles, &mut taken))
    };
    Ok((0..triangles.len()).filter_map(piece).collect())
}

/// Goes once round the seed, and takes each triangle beside it that leaves no corner concave.
fn grow(seed: [Side; 3], triangles: &[[Side; 3]], taken: &mut [bool]) -> Vec<Point> {
    let (mut ring, mut untried) = (VecDeque::from(seed), seed.len());
    while untried > 0 {
        let [before, from, to, after] = [ring.len() - 1, 0, 1, 2].map(|k| ring[k].at);
        let free = ring[0].across.map(|index| index as usize).filter(|&index| !taken[index]);
        let addition = free.and_then(|index| {
            let mut corners = triangles[index];
            let start = corners.iter().position(|corner| corner.at == from)?;
            corners.rotate_left(start);
            let apex = corners[1].at;
            let is_convex = side(before, from, apex) >= 0.0 && side(apex, to, after) >= 0.0;
            is_convex.then_some((index, corners))
        });
        if let Some((index, [from, apex, _])) = addition {
            taken[index] = true;
            ring[0] = apex;
            ring.push_front(from);
            untried += 1;
        } else {
            ring.rotate_left(1);
            untried -= 1;
        }
    }
    convex_hull(&ring.iter().map(|corner| corner.at).collect::<Vec<_>>())
}
