//! A checker for each stage. Debug builds, and so the tests and fuzzers, run them on small inputs.
//!
//! They work by brute force and share nothing with the stages but the predicates.

use alloc::vec::Vec;

use super::input::Input;
use super::planar::{Planar, Vertex};
use super::rings::Polygons;
use super::schedule::Schedule;
use super::strands::Strands;
use crate::shape::paths::span;
use crate::{Point, Rect};

/// Whether to check a stage that made this many points.
pub(super) fn is_due(points: usize) -> bool {
    cfg!(debug_assertions) && points <= 300
}

/// Every edge with length is on exactly one strand, which runs along an equal segment, in order.
pub(super) fn strands(input: &Input<'_>, rounded: &[Point], strands: &Strands) {
    let ends =
        |points: &[Point], segment: u32| [points[segment as usize], points[segment as usize + 1]];
    let mut found = strands.strands.iter().flat_map(|strand| {
        let path = strands.paths[strand.path as usize].clone();
        (0..path.len() as u32).map(move |step| {
            let offset = if strand.reversed { path.len() as u32 - 1 - step } else { step };
            let [a, b] = ends(&input.points, path.start + offset);
            (strand.operand, strand.edge_at(offset), if strand.reversed { [b, a] } else { [a, b] })
        })
    });
    for contour in &input.contours {
        for (edge, segment) in (contour.first_edge..).zip(contour.segments.clone()) {
            if rounded[segment as usize] != rounded[segment as usize + 1] {
                assert_eq!(
                    found.next(),
                    Some((contour.operand, edge, ends(&input.points, segment)))
                );
            }
        }
    }
    assert_eq!(found.next(), None);
}

/// No two of these edges cross, and no vertex lies inside an edge.
fn assert_noded<V: Vertex>(edges: &[[V; 2]]) {
    let bounds = |[a, b]: [V; 2]| Rect::spanning(a.near(), b.near());
    let parts = |[a, b]: [V; 2], [c, d]: [V; 2]| {
        crate::arith::segment::opposite_sides(V::side(a, b, c), V::side(a, b, d))
    };
    for &edge @ [a, b] in edges {
        assert_ne!(a, b, "an edge has no length");
        for &other in edges.iter().filter(|&&other| bounds(edge).meets(bounds(other))) {
            assert!(!(parts(edge, other) && parts(other, edge)), "{edge:?} crosses {other:?}");
            let is_inside =
                |point: V| a.min(b) < point && point < a.max(b) && V::side(a, b, point) == 0.0;
            assert!(!other.into_iter().any(is_inside), "{other:?} ends inside {edge:?}");
        }
    }
}

/// Paths meet only at vertices, and where they do, one of them ends or is marked.
pub(super) fn planar<V: Vertex>(planar: &Planar<V>) {
    let pieces = planar.paths.iter().flat_map(Clone::clone).map(|piece| piece as usize);
    assert_noded(
        &pieces.map(|piece| [planar.points[piece], planar.points[piece + 1]]).collect::<Vec<_>>(),
    );
    let mut passages = Vec::new();
    for path in &planar.paths {
        let is_node = |at: u32| at == path.start || at == path.end || planar.is_node[at as usize];
        passages
            .extend((path.start..=path.end).map(|at| (planar.points[at as usize], is_node(at))));
    }
    passages.sort();
    for alike in passages.chunk_by(|one, next| one.0 == next.0).filter(|alike| alike.len() > 1) {
        assert!(alike.iter().any(|&(_, is_node)| is_node), "no node at {:?}", alike[0].0);
    }
}

/// Each bound rises, and together they have every piece of every strand.
pub(super) fn bounds<V: Vertex>(
    planar: &Planar<V>,
    strands: &[super::strands::Strand],
    schedule: &Schedule,
) {
    for bound in &schedule.bounds {
        let points =
            &planar.points[bound.low.min(bound.high) as usize..=bound.low.max(bound.high) as usize];
        assert!(points.windows(2).all(|ends| (ends[0] < ends[1]) == (bound.low < bound.high)));
    }
    let pieces: usize = strands.iter().map(|strand| planar.paths[strand.path as usize].len()).sum();
    assert_eq!(
        schedule.bounds.iter().map(|bound| bound.low.abs_diff(bound.high) as usize).sum::<usize>(),
        pieces
    );
}

/// The rings are simple, share no edge, turn the right way and are in order, and each has just the
/// inside of its own polygon on its left.
pub(super) fn polygons<V: Vertex>(polygons: &Polygons<V>) {
    let ring = |index: usize| &polygons.points[span(&polygons.ring_ends, index)];
    let edges_of = |index: usize| ring(index).windows(2).map(|ends| [ends[0], ends[1]]);
    let mut edges: Vec<_> = (0..polygons.ring_ends.len())
        .flat_map(edges_of)
        .map(|[a, b]| [a.min(b), a.max(b)])
        .collect();
    assert_noded(&edges);
    edges.sort();
    assert!(edges.windows(2).all(|pair| pair[0] != pair[1]), "an edge is used twice");

    // Whether a ring surrounds the points just above the start of the rising edge a–b.
    let surrounds = |index: usize, [a, b]: [V; 2]| {
        let is_under = |[c, d]: [V; 2]| {
            let (c, d) = (c.min(d), c.max(d));
            c <= a && a < d && V::side(c, d, if c == a { b } else { a }) >= 0.0
        };
        edges_of(index).filter(|&edge| is_under(edge)).count() % 2 == 1
    };
    let rings_of = |polygon: usize| span(&polygons.polygon_ends, polygon);
    let holds = |polygon: usize, edge| {
        rings_of(polygon).all(|index| surrounds(index, edge) == (index == rings_of(polygon).start))
    };
    let all = 0..polygons.polygon_ends.len();
    assert!(all.clone().map(|polygon| ring(rings_of(polygon).start)[0]).is_sorted());
    for polygon in all.clone() {
        assert!(rings_of(polygon).map(|index| ring(index)[0]).is_sorted());
        for index in rings_of(polygon) {
            let [first, second, .., last, closing] = *ring(index) else {
                panic!("a ring is too short")
            };
            let mut vertices = ring(index)[1..].to_vec();
            vertices.sort();
            assert!(
                first == closing && first == vertices[0],
                "a ring does not start at its least vertex"
            );
            assert!(vertices.windows(2).all(|pair| pair[0] != pair[1]), "a ring touches itself");
            assert_eq!(V::side(last, first, second) > 0.0, index == rings_of(polygon).start);
            assert!(all.clone().all(|other| holds(other, [first, second]) == (other == polygon)));
        }
    }
}
