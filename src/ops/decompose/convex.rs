//! Dissolves each diagonal that no corner needs (Hertel and Mehlhorn, "Fast Triangulation of Simple
//! Polygons", 1983). Any order leaves at most two for each reflex corner; a good one leaves fewer.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use super::subdivision::Subdivision;
use crate::arith::orient::side;
use crate::arith::vector::Vector;

pub(super) fn dissolve(faces: &mut Subdivision) {
    let is_reflex = reflex_vertices(faces);
    let all = (0..).zip(&faces.half_edges);
    let diagonals =
        all.filter_map(|(own, half)| Some([own, half.twin.filter(|&twin| own < twin)?]));
    // A diagonal between two reflex corners may serve both, so those go last. Of equals, long ones
    // go first, which leaves stout pieces.
    let rank = |twins: [u32; 2]| {
        let served =
            twins.iter().filter(|&&half| is_reflex[faces.at(half).origin as usize]).count();
        let step = Vector::between(faces.start(twins[0]), faces.start(twins[1]));
        (served, Reverse(step.squared().to_bits()), twins)
    };
    let mut order: Vec<_> = diagonals.map(rank).collect();
    order.sort_unstable();
    for (_, _, [one, other]) in order {
        let stays_convex = |own: u32, twin: u32| {
            let (before, after) = (faces.at(own).previous, faces.at(faces.at(twin).next).next);
            side(faces.start(before), faces.start(own), faces.start(after)) >= 0.0
        };
        if stays_convex(one, other) && stays_convex(other, one) {
            faces.dissolve([one, other]);
        }
    }
}

/// For each vertex, whether the boundary turns right there.
fn reflex_vertices(faces: &Subdivision) -> Vec<bool> {
    let mut is_reflex = vec![false; faces.vertices.len()];
    for (arriving, half) in (0..).zip(&faces.half_edges).filter(|(_, half)| half.twin.is_none()) {
        let mut leaving = half.next;
        while let Some(twin) = faces.at(leaving).twin {
            leaving = faces.at(twin).next;
        }
        let [before, at, after] =
            [arriving, leaving, faces.at(leaving).next].map(|k| faces.start(k));
        is_reflex[faces.at(leaving).origin as usize] |= side(before, at, after) < 0.0;
    }
    is_reflex
}
