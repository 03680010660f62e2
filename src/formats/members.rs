//! A geometry in the pieces that writers need.

use alloc::{vec, vec::Vec};

use crate::{Geometry, Part, PartKind, Point};

/// Each point, each line, and each polygon with all its rings.
pub(super) fn members(geometry: &Geometry) -> impl Iterator<Item = Vec<Part<'_>>> {
    let mut parts = geometry.parts().peekable();
    std::iter::from_fn(move || {
        let mut member = vec![parts.next()?];
        member.extend(std::iter::from_fn(|| parts.next_if(|part| part.kind() == PartKind::Hole)));
        Some(member)
    })
}

/// A part's points without the one that closes a ring, and whether it is a ring.
pub(super) fn corners(part: Part<'_>) -> (&[Point], bool) {
    match (part.kind(), part.points()) {
        (PartKind::Shell | PartKind::Hole, [corners @ .., _]) if !corners.is_empty() => {
            (corners, true)
        }
        (_, points) => (points, false),
    }
}
