//! Closing contacts that were meant but are off by rounding, before anything is noded.

use alloc::{vec, vec::Vec};

use super::split::{SplitPaths, split};
use crate::arith::ruler::{Ruler, distance};
use crate::arith::tolerance::check_tolerance;
use crate::arrange::settings::too_many_points;
use crate::index::kd_tree::KdTree;
use crate::shape::paths::Paths;
use crate::{Point, Result};

/// The operands with each vertex moved onto the first within `tolerance` that stays where it is, and
/// each edge then bent through the vertices within `tolerance` of it, of which there may be `limit`.
pub(crate) fn weld(operands: &[&Paths], tolerance: f64, limit: usize) -> Result<Vec<SplitPaths>> {
    check_tolerance("snap tolerance", tolerance)?;
    let points: Vec<Point> = operands.iter().flat_map(|paths| &paths.points).copied().collect();
    let targets = choose_targets(&points, tolerance);
    let staying = (0..).zip(&targets).filter(|&(own, &target)| own == target);
    let tree = KdTree::new(staying.map(|(number, _)| (points[number as usize], number)));

    let (mut base, mut bends) = (0, 0);
    let welded = operands.iter().enumerate().map(|(operand, paths)| {
        let moved = |index: usize| points[targets[base + index] as usize];
        let bent = split(paths, operand, moved, |_, edge, inner| {
            if edge[0] == edge[1] || bends > limit {
                return;
            }
            let ruler = Ruler::new(edge);
            tree.near(edge, tolerance, |point, _| {
                let (share, distance) = ruler.project(point);
                if distance <= tolerance && 0.0 < share && share < 1.0 && !edge.contains(&point) {
                    inner.push((share, point));
                }
            });
            bends += inner.len();
        });
        base += paths.points.len();
        bent
    });
    let welded = welded.collect();
    if bends > limit { Err(too_many_points(limit)) } else { Ok(welded) }
}

/// For each point, the number of the one that it moves to. Those are more than `tolerance` apart, so
/// only a few of them ever look at any one point.
fn choose_targets(points: &[Point], tolerance: f64) -> Vec<u32> {
    const UNCLAIMED: u32 = u32::MAX;
    let tree = KdTree::new(points.iter().copied().zip(0..));
    let mut targets = vec![UNCLAIMED; points.len()];
    for (number, &point) in (0..).zip(points) {
        if targets[number as usize] == UNCLAIMED {
            tree.near([point; 2], tolerance, |other, index| {
                let target = &mut targets[index as usize];
                if *target == UNCLAIMED && distance(point, other) <= tolerance {
                    *target = number;
                }
            });
        }
    }
    targets
}
