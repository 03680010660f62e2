//! Joins open paths wherever exactly two ends meet.

use alloc::{vec, vec::Vec};
use std::collections::HashSet;

use super::element::Element;
use super::path::Path;
use super::weld::key;

/// Each element has one path. A chain is the element of its first path, and runs as that does. A
/// segment or arc that is drawn again, in either direction, counts once.
pub(super) fn chain(mut lines: Vec<Element>) -> Vec<Element> {
    let mut seen = HashSet::new();
    lines.retain(|line| {
        let path = &line.paths[0];
        path.points.len() > 2 || (!is_dot(path) && seen.insert(identity(path)))
    });
    // End 2k is the start of line k, and end 2k + 1 is its end.
    let place = |end: usize| key(lines[end / 2].paths[0].ends()[end % 2]);
    let (mut ends, mut partners) =
        (Vec::from_iter(0..2 * lines.len()), vec![None; 2 * lines.len()]);
    ends.sort_by_cached_key(|&end| place(end));
    for joint in ends.chunk_by(|&a, &b| place(a) == place(b)) {
        if let [a, b] = *joint {
            (partners[a], partners[b]) = (Some(b), Some(a));
        }
    }

    let mut lines = Vec::from_iter(lines.into_iter().map(Some));
    let mut chains = Vec::new();
    for first in 0..lines.len() {
        let Some(mut chain) = lines[first].take() else { continue };
        // Forward from its end, and then, turned round, forward from its start.
        for mut end in [2 * first + 1, 2 * first] {
            while let Some(entry) = partners[end]
                && let Some(mut next) = lines[entry / 2].take()
            {
                if entry % 2 == 1 {
                    next.paths[0].reverse();
                }
                chain.paths[0].extend(&next.paths[0]);
                end = entry ^ 1;
            }
            chain.paths[0].reverse();
        }
        chains.push(chain);
    }
    chains
}

fn is_dot(path: &Path) -> bool {
    path.arcs.is_empty() && path.ends()[0] == path.ends()[1]
}

/// The same for one edge in both directions. A bulge in `f32` ignores how the arc was rounded.
fn identity(edge: &Path) -> ([u64; 3], [u64; 3], u32) {
    let [start, end] = edge.ends().map(key);
    let bulge = edge.arcs.first().map_or(0.0, |arc| arc.1.bulge()) as f32;
    if start < end { (start, end, bulge.to_bits()) } else { (end, start, (0.0 - bulge).to_bits()) }
}
