//! The miter tips and the strips of one walk, where they lie in deep piles.
//!
//! Groups overlap and never merely abut, so the rounding of their unions opens no seam.

use super::cascade::{Step, cascade};
use crate::arith::vector::Vector;
use crate::arith::{max, min};
use crate::ops::offset::curve::{CurveBuilder, Edge, JoinShape, Walk};
use crate::{Point, Rect, Result};

/// Up to this many tips are one group.
const FEW_TIPS: usize = 12;
/// Tips are piled if they would cover the extent of their group this many times, side by side.
const PILED: f64 = 4.0;
/// Up to this many edges are one stretch.
const FEW_EDGES: usize = 12;
/// In widths along the walk, which may wind a great deal.
const LONG_STRETCH: f32 = 64.0;

/// A corner that no curve goes round, and whose miter may stick out.
pub(crate) struct Tip {
    corner: u32,
    /// Of its base, in widths.
    breadth: f32,
    place: Point,
}

impl Tip {
    /// The tip and its [outline](CurveBuilder::tip), if a miter opens at the corner.
    #[inline(always)]
    pub(crate) fn at(
        builder: &CurveBuilder<'_>,
        edges: &[Edge],
        corner: usize,
    ) -> Option<(Self, [Vector; 4])> {
        let (before, after) = (&edges[corner - 1], &edges[corner]);
        let (true, JoinShape::Miter(limit)) = (after.opens(), builder.shape(before, after)) else {
            return None;
        };
        let outline = builder.tip(before, after, limit);
        let place = builder.moved(after.start, (outline[1] + outline[2]) * 0.5);
        let breadth = (outline[3] - outline[0]).length() as f32;
        Some((Self { corner: corner as u32, breadth, place }, outline))
    }
}

/// Draws miter tips, whose bases are covered already.
pub(crate) fn add_tips(
    builder: &mut CurveBuilder<'_>,
    walk: &Walk,
    tips: &mut [Tip],
) -> Result<()> {
    if tips.is_empty() {
        return Ok(());
    }
    cascade(tips, builder, &mut |tips, builder| Ok(halve_tips(builder, walk, tips))).map(drop)
}

fn halve_tips<'t>(
    builder: &mut CurveBuilder<'_>,
    walk: &Walk,
    tips: &'t mut [Tip],
) -> Step<&'t mut [Tip]> {
    let start = Rect::spanning(tips[0].place, tips[0].place);
    let Rect { min: low, max: high } = tips.iter().fold(start, |all, tip| all.including(tip.place));
    let (across, up) = (high.x - low.x, high.y - low.y);
    let breadth: f64 = tips.iter().map(|tip| f64::from(tip.breadth)).sum();
    let is_piled = breadth > PILED * (1.0 + max(across, up) / builder.width);
    if tips.len() <= FEW_TIPS {
        for tip in tips.iter() {
            let [before, after] = [1, 0].map(|back| &walk.edges[tip.corner as usize - back]);
            if let JoinShape::Miter(limit) = builder.shape(before, after) {
                builder.draw_tip(before, after, limit);
            }
        }
        return Step::new(None, is_piled);
    }
    let key = |tip: &Tip| if across > up { tip.place.x } else { tip.place.y };
    // A full sort with no ties, so that the groups depend on no library's choices.
    tips.sort_unstable_by(|a, b| key(a).total_cmp(&key(b)).then(a.corner.cmp(&b.corner)));
    Step::new(Some(tips.split_at_mut(tips.len() / 2).into()), is_piled)
}

/// Draws the strips and joins of any walk.
pub(crate) fn add_in_stretches(builder: &mut CurveBuilder<'_>, walk: &Walk) -> Result<()> {
    // The stretches would abut the walk itself. So that is drawn with a narrow offset, which lies
    // within the full one: narrow beside its edges, but wide beside the rounding error.
    let mean_length = f64::from(walk.edges[walk.len()].walked) / walk.len() as f64;
    let share = max(min(mean_length, 1.0) / 64.0, 4.0 * builder.error() / builder.width);
    builder.width *= min(share, 0.5);
    builder.circuit(walk);
    builder.width = builder.style.width;
    let whole = [0, walk.len()];
    cascade(whole, builder, &mut |stretch, builder| Ok(halve_stretch(builder, walk, stretch)))
        .map(drop)
}

fn halve_stretch(
    builder: &mut CurveBuilder<'_>,
    walk: &Walk,
    [from, to]: [usize; 2],
) -> Step<[usize; 2]> {
    // Halves that are long beside the width overlap little, and can wait for the last overlay.
    let is_piled = walk.edges[to].walked - walk.edges[from].walked < LONG_STRETCH;
    if to - from <= FEW_EDGES {
        builder.stretch(walk, from, to);
        return Step::new(None, is_piled);
    }
    // The halves share an edge: the longest one near the middle.
    let (middle, leeway) = (from.midpoint(to), (to - from) / 8);
    let length = |index: &usize| walk.edges[*index].length.to_bits();
    let shared = (middle - leeway..=middle + leeway).max_by_key(length).unwrap_or(middle);
    Step::new(Some([[from, shared], [shared, to]]), is_piled)
}
