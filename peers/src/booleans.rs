//! A boolean of two operands under the nonzero rule. The answers are areas.

use clipper2_rust::{ClipType, Clipper64, Paths64};
use exactgon::{Fill, Operand, Operation, Overlay};
use i_overlay::core::{fill_rule::FillRule, overlay_rule::OverlayRule};
use i_overlay::float::overlay::FloatOverlay;

use crate::contest::Contest;
use crate::shapes::{Ring, outline};
use crate::{Buffers, area, clipper};

/// i_overlay rounds to about nine digits, which thin slivers feel in the fifth.
const TOLERANCE: f64 = 1e-4;

pub fn contest(operation: Operation, inputs: &[[Vec<Ring>; 2]], buffers: Buffers) -> Contest<'_> {
    let (rule, clip_type) = match operation {
        Operation::Union => (OverlayRule::Union, ClipType::Union),
        Operation::Intersection => (OverlayRule::Intersect, ClipType::Intersection),
        Operation::Difference => (OverlayRule::Difference, ClipType::Difference),
        _ => (OverlayRule::Xor, ClipType::Xor),
    };
    let rings = || inputs.iter().flatten().flatten();
    let scale = clipper::scale_for(rings());
    let (mut ours, mut floats, mut integers) = (None, None::<FloatOverlay<_>>, None);
    Contest::new(inputs.len(), rings().map(Vec::len).sum(), TOLERANCE)
        .enter(
            "exactgon",
            inputs.iter().map(|pair| pair.clone().map(outline)),
            move |pair| {
                let operands = pair.each_ref().map(|one| Operand::new(one, Fill::NonZero));
                buffers
                    .take(&mut ours, Overlay::new)
                    .apply(operation, operands)
                    .expect("within limits")
            },
            |_, region| region.area(),
        )
        .enter(
            "i_overlay",
            inputs,
            move |[a, b]| {
                let overlay = match &mut floats {
                    Some(overlay) if buffers == Buffers::Reused => {
                        overlay.reinit_with_subj_and_clip(a, b);
                        overlay
                    }
                    slot => slot.insert(FloatOverlay::with_subj_and_clip(a, b)),
                };
                overlay.overlay(rule, FillRule::NonZero)
            },
            |_, shapes| area(shapes.iter().flatten()),
        )
        .enter(
            "Clipper2",
            inputs.iter().map(|pair| pair.each_ref().map(|rings| clipper::paths(rings, scale))),
            move |[a, b]| {
                let (clipper, mut paths) =
                    (buffers.take(&mut integers, Clipper64::new), Paths64::new());
                clipper.clear();
                clipper.add_subject(a);
                clipper.add_clip(b);
                clipper.execute(clip_type, clipper2_rust::FillRule::NonZero, &mut paths, None);
                paths
            },
            |_, paths| clipper::area(paths, scale),
        )
}
