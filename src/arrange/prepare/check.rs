//! The checker of the merge.

use super::input::Contour;
use super::segments::Segments;
use super::uses::PathUses;

/// Every edge with length is on exactly one use, which runs along an equal segment, in order.
pub(super) fn uses(segments: Segments<'_>, contours: &[Contour], uses: &PathUses) {
    let mut found = uses.uses.iter().flat_map(|path_use| {
        let path = uses.paths[path_use.path as usize].clone();
        (0..path.len() as u32).map(move |step| {
            let offset = if path_use.reversed { path.len() as u32 - 1 - step } else { step };
            let [a, b] = segments.ends(path.start + offset);
            let ends = if path_use.reversed { [b, a] } else { [a, b] };
            (path_use.operand, path_use.edge_at(offset), ends)
        })
    });
    for contour in contours {
        for (edge, segment) in (contour.first_edge..).zip(contour.segments.clone()) {
            let [a, b] = segments.rounded_ends(segment);
            if a != b {
                assert_eq!(found.next(), Some((contour.operand, edge, segments.ends(segment))));
            }
        }
    }
    assert_eq!(found.next(), None);
}
