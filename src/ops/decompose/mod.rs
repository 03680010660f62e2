//! A region cut along diagonals: it is triangulated, and then most diagonals are dissolved again.

mod convex;
mod simple;
mod subdivision;

use alloc::vec::Vec;

use crate::{Region, Result};
use subdivision::Subdivision;

impl Region {
    /// Few convex pieces that tile the region, on its own vertices, as physics and nesting want them.
    ///
    /// Pieces meet side to side, and no two could be joined across a side and stay convex. So there
    /// are at most four times the fewest possible. Exact, in the time of a Delaunay triangulation.
    ///
    /// # Errors
    /// As [`Triangulator::triangulate`](crate::Triangulator::triangulate).
    ///
    /// ```
    /// # use exactgon::Region;
    /// let ell: Region = "POLYGON ((0 0, 3 0, 3 1, 1 1, 1 3, 0 3))".parse()?;
    /// let pieces = ell.convex_pieces()?;
    /// assert!(pieces.len() == 2 && pieces.iter().all(Region::is_convex));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn convex_pieces(&self) -> Result<Vec<Self>> {
        let mut subdivision = Subdivision::of_triangles(self)?;
        convex::dissolve(&mut subdivision);
        Ok(subdivision.pieces())
    }

    /// Few pieces without holes that tile the region, on its own vertices, as Gerber and GDS want them.
    ///
    /// A polygon with h holes gives at most h + 1 pieces, each one simple ring, which meet side to side.
    /// Exact, in the time of a Delaunay triangulation.
    ///
    /// # Errors
    /// As [`Triangulator::triangulate`](crate::Triangulator::triangulate).
    ///
    /// ```
    /// # use exactgon::Region;
    /// let washer: Region = "POLYGON ((0 0, 4 0, 4 4, 0 4), (1 1, 3 1, 3 3, 1 3))".parse()?;
    /// let pieces = washer.simple_pieces()?;
    /// assert!(pieces.len() == 2 && pieces.iter().all(|piece| piece.rings().len() == 1));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn simple_pieces(&self) -> Result<Vec<Self>> {
        let mut subdivision = Subdivision::of_triangles(self)?;
        simple::dissolve(&mut subdivision);
        Ok(subdivision.pieces())
    }
}
