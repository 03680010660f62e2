//! The way from `Ordered` to the walk, which skips rounding, queue and sweep.

use alloc::vec::Vec;

use super::state::Walk;
use super::tangle::Tangle;
use crate::arrange::node::Ordered;
use crate::arrange::prepare::Role;
use crate::arrange::rule::Rule;
use crate::shape::paths::span;
use crate::{Point, Region};

/// Each ring that crosses nothing costs the walk a ray past all edges.
const MOST_LONE_RINGS: usize = 16;

/// What the rule keeps, if the paths make up rings that meet only in clean crossings.
pub(in crate::arrange) fn untangle(
    ordered: &Ordered<'_, '_>,
    rule: &Rule,
    walk: &mut Walk<Point>,
) -> Option<Region> {
    let (points, (paths, cuts)) = (ordered.points.segments().exact, ordered.share(0));
    let uses = &ordered.uses.uses;
    // Several shares mean several threads, and the walk has one.
    if ordered.shares().len() > 1
        || !rule.apart.is_empty()
        || uses.len() != paths.len()
        || ordered.has_touches()
    {
        return None;
    }
    let mut tangle = Tangle { points, ends: Vec::new(), roles: Vec::new(), rule };
    let (mut first, mut next, mut lone) = (0, 0, 0);
    for ((path, path_use), number) in paths.iter().zip(uses).zip(0..) {
        let is_counted = matches!(path_use.role, Role::Directed(1) | Role::SideOf(_));
        if path.start != next || path_use.path != number || path_use.reversed || !is_counted {
            return None;
        }
        next = path.end;
        if paths.get(number as usize + 1).is_none_or(|following| following.start != path.end) {
            lone += usize::from(cuts.next_cut_segment(first..next).is_none());
            if points[first as usize] != points[next as usize]
                || next - first < 3
                || lone > MOST_LONE_RINGS
            {
                return None;
            }
            (first, next) = (next + 1, next + 1);
            tangle.ends.push(first);
            tangle.roles.push((usize::from(path_use.operand > 0), path_use.role));
        }
    }
    let follows = |one: u32, other: u32| {
        let ring = tangle.ends.partition_point(|&end| end <= one);
        let edges = span(&tangle.ends, ring);
        other as usize == if one as usize + 2 == edges.end { edges.start } else { one as usize + 1 }
    };
    let is_joined = |[one, other]: [u32; 2]| points[one as usize + 1] == points[other as usize];
    let touches = |&[one, other]: &[u32; 2]| {
        [[one, other], [other, one]]
            .into_iter()
            .any(|pair| is_joined(pair) && !follows(pair[0], pair[1]))
    };
    if ordered.close_pairs().any(touches) {
        return None;
    }
    let crossings = ordered.crossings().iter().map(|crossing| (crossing.point, crossing.segments));
    let stops = (0..next.saturating_sub(1)).flat_map(|segment| {
        cuts.of(segment).iter().map(move |cut| (segment, cut.crossing(), u8::from(!cut.is_first())))
    });
    walk.untangle(&tangle, crossings, stops)
}
