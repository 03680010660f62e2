//! What a careful programmer writes without a library: no index, and no arithmetic but `N`.
//!
//! Each handles collinear and touching input, and has the cheap shortcuts. Rings run counter-clockwise.

use std::collections::HashMap;

use exactgon::Location;

use crate::predicates::{At, Number, turn};
use crate::shapes::Ring;

pub type Edge = [At; 2];

pub fn edges(ring: &[At]) -> impl Iterator<Item = Edge> + Clone {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

#[inline]
fn boxes_meet([a, b]: Edge, [c, d]: Edge) -> bool {
    (0..2).all(|k| a[k].min(b[k]) <= c[k].max(d[k]) && c[k].min(d[k]) <= a[k].max(b[k]))
}

fn is_on<N: Number>(edge @ [a, b]: Edge, at: At) -> bool {
    boxes_meet(edge, [at; 2]) && turn::<N>(a, b, at) == 0
}

/// Below 0 if the edges cross, 0 if they touch or overlap. Their boxes must meet.
fn parting<N: Number>([a, b]: Edge, [c, d]: Edge) -> i8 {
    (turn::<N>(a, b, c) * turn::<N>(a, b, d)).max(turn::<N>(c, d, a) * turn::<N>(c, d, b))
}

/// Tests all pairs of edges.
pub fn is_simple<N: Number>(ring: &[At]) -> bool {
    let all: Vec<Edge> = edges(ring).collect();
    all.iter().enumerate().all(|(index, &edge)| {
        let next = all[(index + 1) % all.len()];
        let folds = is_on::<N>(edge, next[1]) || is_on::<N>(next, edge[0]);
        let mut apart = all[..all.len() - usize::from(index == 0)].iter().skip(index + 2);
        !folds && apart.all(|&other| !boxes_meet(edge, other) || parting::<N>(edge, other) > 0)
    })
}

/// The corners of the convex hull by Jarvis's gift wrapping, unless that never comes round.
pub fn gift_wrap<N: Number>(points: &[At]) -> Option<Ring> {
    let mut hull = vec![points.iter().copied().reduce(|a, b| if b < a { b } else { a })?];
    while hull.len() <= points.len() {
        let here = hull[hull.len() - 1];
        let reach = |to: At| (to[0] - here[0]).abs() + (to[1] - here[1]).abs();
        let next = points.iter().fold(here, |best, &other| {
            let side = turn::<N>(here, best, other);
            if side < 0 || (side == 0 && reach(other) > reach(best)) { other } else { best }
        });
        if next == hull[0] {
            return Some(hull);
        }
        hull.push(next);
    }
    None
}

/// Triangles, by searching the whole ring for each ear, unless there comes to be none.
pub fn clip_ears<N: Number>(ring: &[At]) -> Option<Vec<[At; 3]>> {
    let (mut rest, mut triangles) = (ring.to_vec(), Vec::new());
    while rest.len() > 2 {
        let count = rest.len();
        let corner = |k: usize| [rest[(k + count - 1) % count], rest[k], rest[(k + 1) % count]];
        let is_ear = |ear @ [a, b, c]: [At; 3]| {
            let holds = |at: &At| edges(&ear).all(|[from, to]| turn::<N>(from, to, *at) >= 0);
            turn::<N>(a, b, c) > 0 && !rest.iter().any(|at| holds(at) && !ear.contains(at))
        };
        let tip = (0..count).find(|&k| is_ear(corner(k)))?;
        triangles.push(corner(tip));
        rest.remove(tip);
    }
    Some(triangles)
}

/// Casts a ray to the right, against every edge.
pub fn locate<N: Number>(ring: &[At], at: At) -> Location {
    let mut is_inside = false;
    for edge @ [a, b] in edges(ring) {
        if (a[1] < at[1] && b[1] < at[1]) || (a[1] > at[1] && b[1] > at[1]) {
            continue;
        }
        if is_on::<N>(edge, at) {
            return Location::Boundary;
        }
        let is_passed = (a[1] > at[1]) != (b[1] > at[1]);
        is_inside ^= is_passed && (turn::<N>(a, b, at) > 0) == (b[1] > a[1]);
    }
    if is_inside { Location::Inside } else { Location::Outside }
}

/// The intersection of two simple rings: it cuts all pairs of edges, keeps the pieces whose middles
/// are in the other ring, and chains them, unless they do not close.
pub fn intersect(rings: [&[At]; 2]) -> Option<Vec<Ring>> {
    let pieces = cut(rings);
    let mut kept = Vec::new();
    for (own, other) in [(0, 1), (1, 0)] {
        kept.extend(pieces[own].iter().filter(|&piece @ &[a, b]| {
            let is_shared = |piece: Edge| pieces[other].contains(&piece);
            if is_shared(*piece) || is_shared([b, a]) {
                return own == 0 && is_shared(*piece);
            }
            locate::<f64>(rings[other], [0, 1].map(|k| a[k].midpoint(b[k]))) == Location::Inside
        }));
    }
    chain(&kept)
}

/// Each ring's edges in pieces. A crossing is computed once, so that both rings get the same point.
fn cut(rings: [&[At]; 2]) -> [Vec<Edge>; 2] {
    let [mut first, mut second] =
        rings.map(|ring| Vec::from_iter(edges(ring).map(|edge| (edge, edge.to_vec()))));
    for &mut (one @ [a, b], ref mut on_one) in &mut first {
        for &mut (other @ [c, d], ref mut on_other) in &mut second {
            if !boxes_meet(one, other) {
                continue;
            }
            on_one.extend(other.into_iter().filter(|&end| is_on::<f64>(one, end)));
            on_other.extend(one.into_iter().filter(|&end| is_on::<f64>(other, end)));
            if parting::<f64>(one, other) < 0 {
                let height = |p: At| (d[0] - c[0]) * (p[1] - c[1]) - (d[1] - c[1]) * (p[0] - c[0]);
                let share = height(a) / (height(a) - height(b));
                let crossing = [0, 1].map(|k| a[k] + share * (b[k] - a[k]));
                on_one.push(crossing);
                on_other.push(crossing);
            }
        }
    }
    let pieces = |([a, b], mut stops): (Edge, Ring)| {
        let along = |p: &At| (p[0] - a[0]) * (b[0] - a[0]) + (p[1] - a[1]) * (b[1] - a[1]);
        stops.sort_by(|p, q| along(p).total_cmp(&along(q)));
        stops.dedup();
        Vec::from_iter(stops.windows(2).map(|ends| [ends[0], ends[1]]))
    };
    [first, second].map(|all| all.into_iter().flat_map(pieces).collect())
}

fn chain(pieces: &[Edge]) -> Option<Vec<Ring>> {
    let mut leaving: HashMap<_, Vec<At>> = HashMap::new();
    for &[from, to] in pieces {
        leaving.entry(from.map(f64::to_bits)).or_default().push(to);
    }
    let mut leave = |from: At| leaving.get_mut(&from.map(f64::to_bits))?.pop();
    let mut rings = Vec::new();
    for &[start, _] in pieces {
        let Some(mut next) = leave(start) else { continue };
        let mut ring = vec![start];
        while next != start {
            ring.push(next);
            next = leave(next)?;
        }
        rings.push(ring);
    }
    Some(rings)
}

/// Moves each vertex to where its two edges meet once they have moved outward by `distance`.
pub fn move_vertices(ring: &[At], distance: f64) -> Ring {
    let normal = |[a, b]: Edge| {
        let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
        let length = (dx * dx + dy * dy).sqrt();
        [dy / length, -dx / length]
    };
    let normals: Ring = edges(ring).map(normal).collect();
    let moved = |([u, v], at): (Edge, &At)| {
        let stretch = distance / (1.0 + u[0] * v[0] + u[1] * v[1]);
        [0, 1].map(|k| at[k] + stretch * (u[k] + v[k]))
    };
    edges(&normals).zip(ring.iter().cycle().skip(1)).map(moved).collect()
}
