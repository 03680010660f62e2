//! Pieces that lie in deep piles, united a few at a time.
//!
//! n pieces on one spot cross about n² times, but the union of a group is hardly more complex than
//! one of them. Groups overlap and never merely abut, so the rounding of their unions opens no seam.

use super::pen::{Pen, Shape};
use super::track::{Edge, Track};
use crate::arith::vector::Vector;
use crate::arith::{max, min};
use crate::{Overlay, Point, Rect, Result};

/// Up to this many tips are one group.
const FEW_TIPS: usize = 12;
/// Tips are piled if they would cover the extent of their group this many times, side by side.
const PILED: f64 = 4.0;
/// Up to this many edges are one stretch.
const FEW_EDGES: usize = 12;
/// In widths along the track, which may wind a great deal.
const LONG_STRETCH: f32 = 64.0;

/// A corner that no curve goes round, and whose miter may stick out.
pub(super) struct Tip {
    corner: u32,
    /// Of its base, in widths.
    breadth: f32,
    place: Point,
}

impl Tip {
    /// The tip and its [outline](Pen::tip), if a miter opens at the corner.
    #[inline(always)]
    pub(super) fn at(pen: &Pen<'_>, edges: &[Edge], corner: usize) -> Option<(Self, [Vector; 4])> {
        let (before, after) = (&edges[corner - 1], &edges[corner]);
        let (true, Shape::Miter(limit)) = (after.opens(), pen.shape(before, after)) else {
            return None;
        };
        let outline = pen.tip(before, after, limit);
        let place = pen.moved(after.start, (outline[1] + outline[2]) * 0.5);
        let breadth = (outline[3] - outline[0]).length() as f32;
        Some((Self { corner: corner as u32, breadth, place }, outline))
    }
}

/// Draws miter tips, whose bases are covered already.
pub(super) fn add_tips(
    pen: &mut Pen<'_>,
    track: &Track,
    tips: &mut [Tip],
    overlay: &mut Overlay,
) -> Result<()> {
    let Some(start) = tips.first().map(|tip| Rect::spanning(tip.place, tip.place)) else {
        return Ok(());
    };
    let Rect { min: low, max: high } = tips.iter().fold(start, |all, tip| all.including(tip.place));
    let (across, up) = (high.x - low.x, high.y - low.y);
    let breadth: f64 = tips.iter().map(|tip| f64::from(tip.breadth)).sum();
    let first = pen.curves.len();
    if tips.len() <= FEW_TIPS {
        for tip in tips.iter() {
            let [before, after] = [1, 0].map(|back| &track.edges[tip.corner as usize - back]);
            if let Shape::Miter(limit) = pen.shape(before, after) {
                pen.draw_tip(before, after, limit);
            }
        }
    } else {
        let key = |tip: &Tip| if across > up { tip.place.x } else { tip.place.y };
        // A full sort with no ties, so that the groups depend on no library's choices.
        tips.sort_unstable_by(|a, b| key(a).total_cmp(&key(b)).then(a.corner.cmp(&b.corner)));
        let (lower, upper) = tips.split_at_mut(tips.len() / 2);
        add_tips(pen, track, lower, overlay)?;
        add_tips(pen, track, upper, overlay)?;
    }
    let is_piled = breadth > PILED * (1.0 + max(across, up) / pen.width);
    if is_piled { pen.curves.dissolve(first, overlay) } else { Ok(()) }
}

/// Draws the strips and joins of any track.
pub(super) fn add_in_stretches(
    pen: &mut Pen<'_>,
    track: &Track,
    overlay: &mut Overlay,
) -> Result<()> {
    // The stretches would abut the track itself. So that is drawn with a narrow offset, which lies
    // within the full one: narrow beside its edges, but wide beside the rounding error.
    let mean_length = f64::from(track.edges[track.len()].walked) / track.len() as f64;
    let share = max(min(mean_length, 1.0) / 64.0, 4.0 * pen.error() / pen.width);
    pen.share = min(share, 0.5);
    pen.circuit(track);
    pen.share = 1.0;
    add_stretch(pen, track, [0, track.len()], overlay)
}

fn add_stretch(
    pen: &mut Pen<'_>,
    track: &Track,
    [from, to]: [usize; 2],
    overlay: &mut Overlay,
) -> Result<()> {
    let first = pen.curves.len();
    if to - from <= FEW_EDGES {
        pen.stretch(track, from, to);
    } else {
        // The halves share an edge: the longest one near the middle.
        let (middle, leeway) = (from.midpoint(to), (to - from) / 8);
        let length = |index: &usize| track.edges[*index].length.to_bits();
        let shared = (middle - leeway..=middle + leeway).max_by_key(length).unwrap_or(middle);
        add_stretch(pen, track, [from, shared], overlay)?;
        add_stretch(pen, track, [shared, to], overlay)?;
    }
    // Halves that are long beside the width overlap little, and can wait for the last overlay.
    let is_piled = track.edges[to].walked - track.edges[from].walked < LONG_STRETCH;
    if is_piled { pen.curves.dissolve(first, overlay) } else { Ok(()) }
}
