//! The checkers of a survey. They work by brute force, and share nothing with it but the predicates.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::tree::Node;
use crate::arith::crossing::rounded_crossing;
use crate::arith::nudged::{is_left, straddles};
use crate::arith::segment::cross_properly;
use crate::arrange::prepare::{PathUses, Role, Segments};
use crate::arrange::round::Routes;
use crate::arrange::rule::Rule;
use crate::{Point, Rect};

/// Windings are counted anew at each crossing, which is slow even for a checker.
const MOST_SEGMENTS: usize = 100;

/// The result holds all or none of the vertices, crossings and corners in each buried cell. Two
/// segments that cross anywhere else share an open cell.
pub(super) fn cells(segments: Segments<'_>, uses: &PathUses, rule: &Rule, nodes: &[Node]) {
    let all = Vec::from_iter(uses.paths.iter().flat_map(Clone::clone));
    if all.len() > MOST_SEGMENTS {
        return;
    }
    let (mut masks, mut open) = (Vec::new(), Vec::new());
    for node in nodes {
        match node {
            Node::Buried { mask } => masks.push(*mask),
            Node::Open { reach, members } => open.push((reach, members)),
            Node::Halved { .. } => {}
        }
    }
    let mut probes = Vec::from_iter(all.iter().map(|&segment| segments.ends(segment)[0]));
    for (index, &first) in all.iter().enumerate() {
        for &second in &all[..index] {
            let [[a, b], [c, d]] = [first, second].map(|segment| segments.ends(segment));
            if !cross_properly(a, b, c, d) {
                continue;
            }
            let point = rounded_crossing(a, b, c, d);
            let is_searched = open.iter().any(|(reach, members)| {
                reach.contains(point) && members.contains(&first) && members.contains(&second)
            });
            let is_buried = || masks.iter().any(|mask| mask.contains(point));
            assert!(is_searched || is_buried(), "no cell has the crossing at {point}");
            probes.push(point);
        }
    }
    for mask @ Rect { min, max } in masks {
        let wanted = holds(segments, uses, rule, min);
        for &point in probes.iter().filter(|&&point| mask.contains(point)).chain([&max]) {
            let found = holds(segments, uses, rule, point);
            assert_eq!(found, wanted, "the boundary passes between {min} and {point}");
        }
    }
}

/// Whether the result holds the nudged point, by the segments that pass west of it.
fn holds(segments: Segments<'_>, uses: &PathUses, rule: &Rule, point: Point) -> bool {
    let (mut windings, mut polygons) = (BTreeMap::new(), BTreeSet::new());
    for path_use in &uses.uses {
        for segment in uses.paths[path_use.path as usize].clone() {
            let ends @ [a, b] = segments.ends(segment);
            let falls = a.y > b.y;
            if !straddles(ends, [Point { x: f64::MIN, ..point }, point])
                || is_left(ends, point) != falls
            {
                continue;
            }
            *windings.entry(path_use.operand).or_default() += match path_use.role {
                Role::Line => 0,
                Role::Directed(weight) if falls != path_use.reversed => weight,
                Role::Directed(weight) => -weight,
                Role::SideOf(polygon) if polygons.insert(polygon) => 1,
                Role::SideOf(polygon) => -i32::from(polygons.remove(&polygon)),
            };
        }
    }
    rule.holds_for(windings.into_iter())
}

/// As much weight leaves each point as arrives there, so windings are still defined once trimmed.
pub(super) fn routes_close(routes: &Routes<Point>, uses: &PathUses) {
    let mut balances = BTreeMap::<_, i32>::new();
    for path_use in &uses.uses {
        let Role::Directed(weight) = path_use.role else { continue };
        let path = &routes.paths[path_use.path as usize];
        for (end, arrives) in [(path.start, path_use.reversed), (path.end, !path_use.reversed)] {
            let key = (routes.points[end as usize], path_use.operand > 0);
            *balances.entry(key).or_default() += if arrives { weight } else { -weight };
        }
    }
    let open = balances.iter().find(|&(_, &balance)| balance != 0);
    assert!(open.is_none(), "a route ends at {open:?}");
}
