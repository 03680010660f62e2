//! Which rings are left when faces are dropped from a nest of rings.
//!
//! A ring's *face* is what lies in it and in none of its children: a part for a shell, a void for a
//! hole. To drop a face is to drop its ring and those children, so that it merges with the faces on
//! both sides. Their children then belong to its parent.
//!
//! ```text
//! part ⊃ thin gap ⊃ island ⊃ hole      becomes      part ⊃ hole
//! ```

use alloc::{vec, vec::Vec};
use core::mem;

use crate::Result;

/// The polygons that are left, each as the numbers of its shell and holes, in rising order.
///
/// Each ring's parent must have a lower number. `is_wanted` gets a ring and then its children. Faces
/// are judged from the inside out, so each is seen as it will be in the result.
pub(crate) fn choose(
    parents: &[Option<u32>],
    mut is_wanted: impl FnMut(&[usize]) -> Result<bool>,
) -> Result<Vec<Vec<usize>>> {
    // For each ring its face, and last the outside, which has no ring of its own.
    let mut faces: Vec<_> = (0..parents.len()).map(|ring| vec![ring]).chain([Vec::new()]).collect();
    for ring in (0..parents.len()).rev() {
        let parent = parents[ring].map_or(parents.len(), |parent| parent as usize);
        if is_wanted(&faces[ring])? {
            faces[parent].push(ring);
            continue;
        }
        for child in mem::take(&mut faces[ring]).into_iter().skip(1) {
            let grandchildren = mem::take(&mut faces[child]);
            faces[parent].extend(&grandchildren[1..]);
        }
    }
    let (mut shells, mut polygons) = (faces.pop().unwrap_or_default(), Vec::new());
    while let Some(shell) = shells.pop() {
        let mut polygon = mem::take(&mut faces[shell]);
        shells.extend(polygon[1..].iter().flat_map(|&hole| &faces[hole][1..]));
        polygon.sort_unstable();
        polygons.push(polygon);
    }
    polygons.sort_unstable();
    Ok(polygons)
}
