//! Simplification that keeps the topology.
//!
//! Douglas and Peucker's method (1973) runs first, unhindered. Only the shortcuts that then do harm are
//! split further, as in Saalfeld, "Topologically Consistent Line Simplification with the Douglas-Peucker
//! Algorithm" (1999). A shortcut is tested against the other shortcuts, not against the edges that they
//! replace, so the two banks of a narrow river can both be straightened.

mod corners;
mod deviation;
mod harm;
mod shortcuts;

use crate::arith::tolerance::check_tolerance;
use crate::{Fill, Outline, Region, Result};
use corners::drop_collinear;
use shortcuts::Shortcuts;

impl Region {
    /// The region with fewer of its vertices, each boundary within `tolerance` of the other.
    ///
    /// Every shell and hole stays, where it was among the others, and rings touch where they did and
    /// nowhere else. Distances are compared with the tolerance exactly. A tolerance of 0 drops just
    /// the collinear vertices at which no rings touch.
    ///
    /// Where Douglas–Peucker from each ring's least vertex gives a sound result, this is that result.
    /// Takes O(n log n) time, unless the boxes of very many rings or long edges overlap.
    ///
    /// # Errors
    /// [`Argument`](crate::ErrorKind::Argument) if the tolerance is negative or not finite.
    ///
    /// ```
    /// # use exactgon::Region;
    /// let bulging: Region = "POLYGON ((0 0, 10 0, 10 9, 5 10, 0 9))".parse()?;
    /// assert_eq!(bulging.simplify(2.0)?, "POLYGON ((0 0, 10 0, 10 9, 0 9))".parse()?);
    ///
    /// // The bulge stays if a hole needs it.
    /// let pierced = bulging.difference(&"POLYGON ((4 9.2, 6 9.2, 5 9.6))".parse()?);
    /// assert_eq!(pierced.simplify(2.0)?, pierced);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn simplify(&self, tolerance: f64) -> Result<Self> {
        check_tolerance("tolerance", tolerance)?;
        let Outline { rings, polygon_ends } = self.as_outline();
        let outline = |rings| Outline { rings, polygon_ends: polygon_ends.clone() };
        let (corners, touches) = drop_collinear(rings);
        if tolerance == 0.0 {
            return Ok(Self::from_canonical(outline(corners)));
        }
        let mut shortcuts = Shortcuts::new(&corners, &touches, tolerance);
        harm::undo(&mut shortcuts, &touches);
        let simplified = outline(shortcuts.rings());
        if touches.is_empty() {
            return Ok(Self::from_canonical(simplified));
        }
        // Rings that start at one point may have changed places, and need sorting again.
        Region::fill(&simplified, Fill::NonZero)
    }
}
