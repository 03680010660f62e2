//! The mask's outline in place of all that is within it.
//!
//! Pieces within the mask were not noded with one another, so they must go. That leaves routes that end
//! on its outline. Each piece of the outline gets the weight that closes them again: the windings
//! outside stay as they were, and each polygon of the mask has one winding throughout.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::cell::{Counts, Weight, add, weights};
use crate::Point;
use crate::arith::orient::side;
use crate::arrange::prepare::{PathUse, PathUses, Role};
use crate::arrange::round::Routes;

/// The last paths are the mask's rings, each shell before its holes.
pub(super) fn trim(
    routes: &mut Routes<Point>,
    uses: &mut PathUses,
    are_shells: &[bool],
    mut is_masked: impl FnMut([Point; 2]) -> bool,
) {
    let (weights, all) = (weights(uses), core::mem::take(&mut routes.paths));
    let (paths, rings) = all.split_at(all.len() - are_shells.len());
    let points = &routes.points[..];

    // What stays of each path, as a range of the new ones, and the weights that arrive at each point.
    let (mut kept, mut arrivals) = (Vec::with_capacity(paths.len()), Vec::new());
    for (path, Weight { counts, .. }) in paths.iter().zip(&weights) {
        let first = routes.paths.len();
        for piece in path.clone().filter(|&piece| !is_masked(ends(points, piece))) {
            match routes.paths[first..].last_mut() {
                Some(run) if run.end == piece => run.end += 1,
                _ => routes.paths.push(piece..piece + 1),
            }
        }
        for run in &routes.paths[first..] {
            arrivals.push((points[run.start as usize], counts.map(|count| -count)));
            arrivals.push((points[run.end as usize], *counts));
        }
        kept.push(first as u32..routes.paths.len() as u32);
    }
    arrivals.sort_unstable_by_key(|&(point, _)| point);
    let follow = |old: &PathUse| {
        let old = *old;
        kept[old.path as usize].clone().map(move |path| PathUse { path, ..old })
    };
    uses.uses = uses.uses.iter().flat_map(follow).collect();

    // The mask is on the left of its rings, so what is just west of a falling piece is outside.
    let falls = |&piece: &u32| points[piece as usize].y > points[piece as usize + 1].y;
    let firsts =
        Vec::from_iter(rings.iter().map(|ring| ring.clone().find(falls).expect("it is closed")));
    let probes = Vec::from_iter(firsts.iter().map(|&piece| points[piece as usize + 1]));
    let (outsides, mut inside) = (windings_beside(&probes, points, paths, &weights), [0; 2]);
    for (index, ring) in rings.iter().enumerate() {
        if are_shells[index] {
            inside = outsides[index];
        }
        let mut weight = inside;
        add(&mut weight, outsides[index], -1);
        for piece in (firsts[index]..ring.end).chain(ring.start..firsts[index]) {
            let path = routes.paths.len() as u32;
            routes.paths.push(piece..piece + 1);
            // Even a piece of no weight is used, so that the sweep stops where routes meet on it.
            for operand in (0..2).filter(|&operand| operand == 0 || weight[1] != 0) {
                let role = Role::Directed(weight[operand as usize]);
                uses.uses.push(PathUse { path, reversed: false, edge: 0, operand, role });
            }
            let end = points[piece as usize + 1];
            let from = arrivals.partition_point(|&(point, _)| point < end);
            for &(_, counts) in arrivals[from..].iter().take_while(|&&(point, _)| point == end) {
                add(&mut weight, counts, 1);
            }
        }
    }
}

fn ends(points: &[Point], piece: u32) -> [Point; 2] {
    [points[piece as usize], points[piece as usize + 1]]
}

/// The windings at each probe once it is nudged by (−ε², ε), from the pieces that pass west of it.
fn windings_beside(
    probes: &[Point],
    points: &[Point],
    paths: &[Range<u32>],
    weights: &[Weight],
) -> Vec<Counts> {
    let mut windings = vec![[0; 2]; probes.len()];
    let mut by_height = Vec::from_iter(probes.iter().copied().enumerate());
    by_height.sort_unstable_by(|(_, a), (_, b)| a.y.total_cmp(&b.y));
    for (path, weight) in paths.iter().zip(weights) {
        for [a, b] in path.clone().map(|piece| ends(points, piece)) {
            let (low, high, sign) = if a.y > b.y { (b, a, 1) } else { (a, b, -1) };
            let from = by_height.partition_point(|(_, probe)| probe.y < low.y);
            for &(index, probe) in
                by_height[from..].iter().take_while(|(_, probe)| probe.y < high.y)
            {
                let side = side(low, high, probe);
                if side < 0.0 || (side == 0.0 && high.x < low.x) {
                    add(&mut windings[index], weight.counts, sign);
                }
            }
        }
    }
    windings
}
