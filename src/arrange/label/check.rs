//! The checkers of labelling. They work by brute force, and share nothing with it but the predicates.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::chains::MonotoneChain;
use super::half_edges::HalfEdges;
use crate::arrange::prepare::{PathUse, Role};
use crate::arrange::round::{Noded, Routes, Vertex};
use crate::arrange::rule::Rule;

/// Windings are counted anew on both sides of each piece, which is slow even for a checker.
const MOST_PIECES: usize = 100;

/// Each chain rises, and together they have every piece of every use.
pub(super) fn chains<V: Vertex>(routes: &Routes<V>, uses: &[PathUse], chains: &[MonotoneChain]) {
    for &MonotoneChain { low, high, .. } in chains {
        let points = &routes.points[low.min(high) as usize..=low.max(high) as usize];
        assert!(points.windows(2).all(|ends| (ends[0] < ends[1]) == (low < high)));
    }
    let pieces: usize = uses.iter().map(|one| routes.paths[one.path as usize].len()).sum();
    let found = chains.iter().map(|chain| chain.low.abs_diff(chain.high) as usize);
    assert_eq!(found.sum::<usize>(), pieces);
}

/// The half-edges are linked end to start, and are just the pieces with the result on their left alone.
pub(super) fn half_edges<V: Vertex>(noded: &Noded<'_, V>, rule: &Rule, found: &HalfEdges) {
    let point = |index: u32| noded.routes.points[index as usize];
    let mut boundary = Vec::new();
    for half_edge in &found.list {
        let (from, to) = (half_edge.from, half_edge.to);
        assert_eq!(point(to), point(found.list[half_edge.next as usize].from));
        let pieces = (from.min(to)..from.max(to)).map(|piece| [point(piece), point(piece + 1)]);
        boundary.extend(pieces.map(|[a, b]| if from < to { [a, b] } else { [b, a] }));
    }
    boundary.sort();

    // Each piece from its lesser end, with its use, and whether that runs the same way.
    let mut pieces = Vec::new();
    for path_use in &noded.uses.uses {
        for piece in noded.routes.paths[path_use.path as usize].clone() {
            let (a, b) = (point(piece), point(piece + 1));
            pieces.push(([a.min(b), a.max(b)], path_use, (a < b) != path_use.reversed));
        }
    }
    if pieces.len() > MOST_PIECES {
        return;
    }
    let holds = |[a, b]: [V; 2], is_above: bool| {
        let under = pieces.iter().filter(|&&([c, d], ..)| {
            c <= a && a < d && {
                let side = V::side(c, d, if c == a { b } else { a });
                side > 0.0 || (side == 0.0 && is_above)
            }
        });
        let (mut windings, mut polygons) = (BTreeMap::new(), BTreeSet::new());
        for &(_, path_use, rises) in under {
            *windings.entry(path_use.operand).or_default() += match path_use.role {
                Role::Line => 0,
                Role::Directed(weight) => weight * (2 * i32::from(rises) - 1),
                Role::SideOf(polygon) if polygons.insert(polygon) => 1,
                Role::SideOf(polygon) => -i32::from(polygons.remove(&polygon)),
            };
        }
        rule.holds_for(windings.into_iter())
    };
    let distinct: BTreeSet<_> = pieces.iter().map(|&(ends, ..)| ends).collect();
    let wanted = distinct.into_iter().filter_map(|ends @ [a, b]| {
        let is_inside = holds(ends, true);
        (is_inside != holds(ends, false)).then_some(if is_inside { ends } else { [b, a] })
    });
    assert_eq!(boundary, Vec::from_iter(BTreeSet::from_iter(wanted)));
}
