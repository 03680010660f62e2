//! The offset of a valid polygon. The answers are the areas gained or lost.

use clipper2_rust::{ClipperOffset, EndType, JoinType, Paths64};
use exactgon::{Join, Offset, Region};
use i_overlay::mesh::float::outline::offset::OutlineOffset;
use i_overlay::mesh::float::style::{LineJoin, OutlineStyle};
use i_overlay::mesh::math::MathMode;

use crate::contest::Contest;
use crate::shapes::Ring;
use crate::{Buffers, area, clipper, polygon};

const MITER_LIMIT: f64 = 2.0;
/// How far a chord may be from its arc, as a share of the distance.
const SAG: f64 = 0.005;
/// Each library cuts off long miters in its own way, and has its chords on its own side of an arc.
const TOLERANCE: f64 = 0.1;

#[derive(Clone, Copy)]
pub enum Corner {
    Miter,
    Round,
}

pub fn contest(
    inputs: &[Vec<Ring>],
    distance: f64,
    corner: Corner,
    buffers: Buffers,
) -> Contest<'_> {
    // i_overlay takes angles: of the sharpest corner that is not cut, and of one chord.
    let (join, line_join, join_type) = match corner {
        Corner::Miter => {
            (Join::Miter, LineJoin::Miter(2.0 * MITER_LIMIT.recip().asin()), JoinType::Miter)
        }
        Corner::Round => (Join::Round, LineJoin::Round(2.0 * (1.0 - SAG).acos()), JoinType::Round),
    };
    let (sag, scale) = (SAG * distance.abs(), clipper::scale_for(inputs.iter().flatten()));
    let new_offset =
        move || Offset::new(distance).join(join).miter_limit(MITER_LIMIT).tolerance(sag);
    let new_clipper = move || ClipperOffset::new(MITER_LIMIT, sag * scale, false, false);
    let style = OutlineStyle::new(distance).line_join(line_join).math(MathMode::Float);
    let (mut ours, mut integers) = (None, None);
    Contest::new(inputs.len(), inputs.iter().flatten().map(Vec::len).sum(), TOLERANCE)
        .enter(
            "exactgon",
            inputs.iter().map(|rings| Region::new(&polygon(rings)).expect("valid")),
            move |region| buffers.take(&mut ours, new_offset).apply(region).expect("within limits"),
            |before, after| after.area() - before.area(),
        )
        .enter(
            "i_overlay",
            inputs,
            move |rings| rings.outline(&style),
            |&before, after| area(after.iter().flatten()) - area(before),
        )
        .enter(
            "Clipper2",
            inputs.iter().map(|rings| clipper::paths(rings, scale)),
            move |paths| {
                let (offset, mut grown) =
                    (buffers.take(&mut integers, new_clipper), Paths64::new());
                offset.clear();
                offset.add_paths(paths, join_type, EndType::Polygon);
                offset.execute(distance * scale, &mut grown);
                grown
            },
            |before, after| clipper::area(after, scale) - clipper::area(before, scale),
        )
}
