//! Grows pieces triangle by triangle, each for as long as it stays a simple polygon.
//!
//! A triangle shares one side with the piece, so the two make a simple polygon unless its third corner
//! is on the piece already. Then it would close a ring round a hole, and is left for another piece.

use alloc::{collections::VecDeque, vec};
use core::mem;

use super::subdivision::Subdivision;

pub(super) fn dissolve(faces: &mut Subdivision) {
    let mut is_taken = vec![false; faces.half_edges.len() / 3];
    // For each vertex, the seed of the last piece that has it.
    let mut last_piece = vec![u32::MAX; faces.vertices.len()];
    let mut border = VecDeque::new();
    for seed in 0..is_taken.len() as u32 {
        if mem::replace(&mut is_taken[seed as usize], true) {
            continue;
        }
        border.extend(3 * seed..3 * seed + 3);
        border.iter().for_each(|&half| last_piece[faces.at(half).origin as usize] = seed);
        while let Some(own) = border.pop_front() {
            let Some(twin) = faces.at(own).twin.filter(|&twin| !is_taken[twin as usize / 3]) else {
                continue;
            };
            let beyond = faces.at(twin);
            let apex = faces.at(beyond.previous).origin;
            if mem::replace(&mut last_piece[apex as usize], seed) != seed {
                is_taken[twin as usize / 3] = true;
                border.extend([beyond.next, beyond.previous]);
                faces.dissolve([own, twin]);
            }
        }
    }
}
