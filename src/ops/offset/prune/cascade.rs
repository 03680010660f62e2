//! The cascaded union, as in JTS: pieces that lie in a pile are united by halves.
//!
//! n pieces on one spot cross about n² times, but the union of a group has little more outline than
//! one of them. Each caller has its own way to halve a group.

use crate::Result;
use crate::ops::offset::curve::Curves;

/// What to do with a group of pieces.
pub(crate) struct Step<G> {
    /// `None` if the group has been drawn.
    pub(crate) halves: Option<[G; 2]>,
    /// About how much the group covers, in any unit.
    pub(crate) area: f64,
    /// It is united if its halves, each counted apart, cover more than this.
    pub(crate) unite_above: f64,
}

impl<G> Step<G> {
    /// For a caller that knows beforehand whether the group is to be united.
    pub(crate) fn new(halves: Option<[G; 2]>, unite: bool) -> Self {
        Self { halves, area: 0.0, unite_above: if unite { -1.0 } else { f64::INFINITY } }
    }
}

/// Draws a group on the `canvas`, by the steps that `plan` gives. Returns the area of what it leaves.
pub(crate) fn cascade<G, C: AsMut<Curves>>(
    group: G,
    canvas: &mut C,
    plan: &mut impl FnMut(G, &mut C) -> Result<Step<G>>,
) -> Result<f64> {
    let first = canvas.as_mut().len();
    let Step { halves, area, unite_above } = plan(group, canvas)?;
    let covered = match halves {
        Some([lower, upper]) => cascade(lower, canvas, plan)? + cascade(upper, canvas, plan)?,
        None => area,
    };
    if covered > unite_above { canvas.as_mut().dissolve(first).map(|()| area) } else { Ok(covered) }
}
