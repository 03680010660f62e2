//! Minkowski sums: one operand is cut into convex [`pieces`], each piece is swept over the other
//! operand as a [`tool`], and the sums are united a few at a time.

mod pieces;
mod tool;

use alloc::vec;

use super::curve::Curves;
use super::prune::{Step, cascade};
use crate::arith::max;
use crate::arrange::Fit;
use crate::{Fill, Region, Result, convex_hull};
use tool::{Tool, check_size};

impl Region {
    /// The points a + b, for every a in `self` and b in `other`. Both may be concave and have holes.
    ///
    /// Which vertices are added together is decided exactly. Each sum is rounded once, and crossings
    /// as in an [`Overlay`](crate::Overlay), so the result is within a few ulps of the true one and has no cracks.
    /// What fits to within rounding closes, as in an [`Offset`](crate::Offset).
    ///
    /// If one operand is convex, the time is about that of an [offset](Self::offset) of the other, and
    /// linear if both are. Otherwise it is that for each convex piece of the smaller operand.
    ///
    /// # Errors
    /// [`Overflow`](crate::ErrorKind::Overflow) if a sum does not fit in `f64`. [`TooLarge`](crate::ErrorKind::TooLarge)
    /// if the pieces of one operand times the vertices of the other, or the vertices of one raw sum,
    /// are over 2^26, or past the default limit of an [`Overlay`](crate::Overlay).
    ///
    /// ```
    /// # use exactgon::Region;
    /// let square: Region = "POLYGON ((0 0, 4 0, 4 4, 0 4))".parse()?;
    /// let tool: Region = "POLYGON ((0 0, 1 0, 0 1))".parse()?;
    /// assert_eq!(square.minkowski_sum(&tool)?, "POLYGON ((0 0, 5 0, 5 4, 4 5, 0 5))".parse()?);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn minkowski_sum(&self, other: &Self) -> Result<Self> {
        if self.is_empty() || other.is_empty() {
            return Ok(Self::default());
        }
        // The points break ties, so that the order of the operands does not matter.
        let mut operands = [self, other].map(|region| {
            let points = &region.as_outline().rings.points;
            ((!region.is_convex(), points.len(), points), region)
        });
        operands.sort_by_key(|(cost, _)| *cost);
        let [((is_concave, _, points), tool), ((_, vertices, _), body)] = operands;
        let pieces = if is_concave { pieces::cut(tool)? } else { vec![convex_hull(points)] };
        check_size(pieces.len().saturating_mul(vertices))?;

        let mut curves = Curves::default();
        curves.fit =
            Some(Fit::new(points.iter().map(|point| point.magnitude()).fold(0.0, max), 0.0));
        cascade(&pieces[..], &mut curves, &mut |group, curves| {
            // The last overlay unites the whole.
            let unite = group.len() < pieces.len();
            let [piece] = group else {
                return Ok(Step::new(Some(group.split_at(group.len() / 2).into()), unite));
            };
            Tool::new(piece).sweep(body, curves).map(|()| Step::new(None, unite))
        })?;
        Ok(curves.fill(Fill::Positive, None)?.0)
    }
}
