//! Minkowski sums: one operand is cut into convex [`pieces`], each piece is swept over the other
//! operand as a [`tool`], and the sums are united a few at a time.

mod pieces;
mod tool;

use alloc::{format, vec, vec::Vec};

use super::curves::Curves;
use crate::{Error, ErrorKind, Fill, Overlay, Point, Region, Result, convex_hull};
use tool::Tool;

/// The most vertices to draw, in all or at once. These take 1 GB.
const MOST_VERTICES: usize = 1 << 26;

impl Region {
    /// The points a + b, for every a in `self` and b in `other`. Both may be concave and have holes.
    ///
    /// Which vertices are added together is decided exactly. Each sum is rounded once, and crossings
    /// as in an [`Overlay`], so the result is within a few ulps of the true one and has no cracks.
    ///
    /// If one operand is convex, the time is about that of an [offset](Self::offset) of the other, and
    /// linear if both are. Otherwise it is that for each convex piece of the smaller operand.
    ///
    /// # Errors
    /// [`Overflow`](ErrorKind::Overflow) if a sum does not fit in `f64`. [`TooLarge`](ErrorKind::TooLarge)
    /// if the pieces of one operand times the vertices of the other, or the vertices of one raw sum,
    /// are over 2^26, or past the default limit of an [`Overlay`].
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

        let (curves, overlay) = (&mut Curves::default(), &mut Overlay::new());
        Sum { curves, overlay }.add_pieces(body, &pieces)?;
        curves.fill(Fill::Positive, overlay)
    }
}

/// Curves that wind positively round the sum so far, and negatively round nothing.
struct Sum<'a> {
    curves: &'a mut Curves,
    overlay: &'a mut Overlay,
}

impl Sum<'_> {
    fn add_pieces(&mut self, body: &Region, pieces: &[Vec<Point>]) -> Result<()> {
        if let [piece] = pieces {
            return Tool::new(piece).sweep(body, self);
        }
        let (lower, upper) = pieces.split_at(pieces.len() / 2);
        for half in [lower, upper] {
            let first = self.curves.len();
            self.add_pieces(body, half)?;
            self.curves.dissolve(first, self.overlay)?;
        }
        Ok(())
    }
}

fn check_size(vertices: usize) -> Result<()> {
    if vertices <= MOST_VERTICES {
        return Ok(());
    }
    let cause = format!("the sum takes more than {MOST_VERTICES} vertices; simplify an operand");
    Err(Error::new(ErrorKind::TooLarge, cause))
}
