//! Separate members of a figure that grow into one another, united with their neighbours first.

use alloc::vec::Vec;

use super::cascade::{Step, cascade};
use crate::arith::vector::Vector;
use crate::ops::offset::curve::Curves;
use crate::{Rect, Result};

/// So few members cross too seldom to be worth grouping.
const FEW_MEMBERS: usize = 8;
/// A group is united once its members would cover its box this many times.
const PILED: f64 = 4.0;

/// A polygon, ring or line, by the caller's number, with its bounds before it grows.
#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub(crate) index: usize,
    pub(crate) bounds: Rect,
}

/// Draws members that grow by `reach` on each side. Only the [small](is_small) ones are ever united.
///
/// `draw` adds curves that wind positively round a grown member, and negatively round nothing.
pub(crate) fn add_members(
    members: impl ExactSizeIterator<Item = Member>,
    reach: Vector,
    curves: &mut Curves,
    mut draw: impl FnMut(Member, &mut Curves) -> Result<()>,
) -> Result<()> {
    let are_many = members.len() > FEW_MEMBERS || curves.overlay.forced.crowded;
    let mut small = Vec::new();
    for member in members {
        if are_many && is_small(member.bounds, reach) {
            small.push(member);
        } else {
            draw(member, curves)?;
        }
    }
    if !small.is_empty() {
        cascade(&mut small[..], curves, &mut |group, curves| {
            if let [member] = *group {
                draw(member, curves)?;
            }
            Ok(halve(group, reach))
        })?;
    }
    Ok(())
}

/// Whether the box is, in one direction, no more than twice the reach.
pub(crate) fn is_small(bounds: Rect, reach: Vector) -> bool {
    let size = Vector::half_size(bounds);
    size.x <= reach.x || size.y <= reach.y
}

/// Halves a group across its longer side. Areas are multiples of that of a grown point.
fn halve(group: &mut [Member], reach: Vector) -> Step<&mut [Member]> {
    let around = |all: Rect, one: &Member| all.including(one.bounds.min).including(one.bounds.max);
    let size = Vector::half_size(group.iter().fold(group[0].bounds, around));
    let (across, up) = (1.0 + size.x / reach.x, 1.0 + size.y / reach.y);
    if group.len() == 1 {
        return Step { area: across * up, ..Step::new(None, false) };
    }
    let key = |Member { bounds: Rect { min, max }, .. }: &Member| {
        if across > up { min.x.midpoint(max.x) } else { min.y.midpoint(max.y) }
    };
    // There are no ties, so the halves depend on no library's choices.
    let middle = group.len() / 2;
    group.select_nth_unstable_by(middle, |a, b| {
        key(a).total_cmp(&key(b)).then(a.index.cmp(&b.index))
    });
    let halves = Some(group.split_at_mut(middle).into());
    Step { halves, area: across * up, unite_above: PILED * across * up }
}
