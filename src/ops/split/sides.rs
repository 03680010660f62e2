//! Which faces of a drawing lie in the region whose boundary is a part of it.
//!
//! No point is located: a face beside the boundary knows its side from the boundary's direction, and
//! tells the faces across its other edges. So rounding cannot make the answer disagree with the faces.

use alloc::{vec, vec::Vec};

use crate::Source;
use crate::index::union_find::UnionFind;

/// An edge of a face, which has the face on its left.
pub(crate) struct Border<K> {
    /// The same for this edge and its twin, and for no other.
    pub(crate) key: K,
    pub(crate) face: u32,
    /// How often the region's boundary runs along it, less how often against it.
    pub(crate) winding: i32,
}

/// A border's `winding`, where the region's edges have the numbers below `boundary_edges`.
pub(crate) fn winding(sources: impl Iterator<Item = Source>, boundary_edges: usize) -> i32 {
    let step = |source| match source {
        Source::Edge { edge, reversed, .. } if edge < boundary_edges => 1 - 2 * i32::from(reversed),
        _ => 0,
    };
    sources.map(step).sum()
}

/// For each face, whether it is inside. The borders are left sorted by their keys.
pub(crate) fn inside_faces<K: Ord>(faces: usize, borders: &mut [Border<K>]) -> Vec<bool> {
    borders.sort_unstable_by(|a, b| a.key.cmp(&b.key));
    let mut groups = UnionFind::new(faces);
    for twins in borders.chunk_by(|a, b| a.key == b.key) {
        if let [Border { face, winding: 0, .. }, other] = twins {
            groups.join(*face, other.face);
        }
    }
    let mut is_inside = vec![false; faces];
    for border in borders.iter().filter(|border| border.winding > 0) {
        is_inside[groups.root(border.face) as usize] = true;
    }
    (0..faces as u32).map(|face| is_inside[groups.root(face) as usize]).collect()
}
