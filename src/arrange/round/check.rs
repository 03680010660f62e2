//! The checker of rounding.

use alloc::vec::Vec;

use super::routes::{Routes, Vertex};
use crate::shape::check::assert_noded;

/// Routes meet only at vertices, and where they do, one of them ends or is marked.
pub(super) fn routes<V: Vertex>(Routes { points, is_node, paths, .. }: &Routes<V>) {
    let pieces = paths.iter().flat_map(Clone::clone).map(|piece| piece as usize);
    let pieces: Vec<_> = pieces.map(|piece| [points[piece], points[piece + 1]]).collect();
    assert_noded(&pieces, V::side);
    let mut passages = Vec::new();
    for path in paths {
        let is_node = |at: u32| at == path.start || at == path.end || is_node[at as usize];
        passages.extend((path.start..=path.end).map(|at| (points[at as usize], is_node(at))));
    }
    passages.sort();
    for alike in passages.chunk_by(|one, next| one.0 == next.0).filter(|alike| alike.len() > 1) {
        assert!(alike.iter().any(|&(_, is_node)| is_node), "no node at {:?}", alike[0].0);
    }
}
