//! Distances between points, lines and polygons.
//!
//! Two shapes are at no distance if a vertex of one is [`inside`] the other. Otherwise their nearest
//! points lie on edges, which two trees of boxes find between them.

mod edges;
mod inside;
mod nearest;
mod pairs;
mod shapes;

use alloc::vec::Vec;

use crate::arith::tolerance::check_tolerance;
use crate::{Geometry, Region, Result};
use edges::Edges;
pub use nearest::Nearest;
use shapes::Shapes;

fn distance(first: &Shapes<'_>, second: &Shapes<'_>) -> Option<Nearest> {
    if first.paths.len() == 0 || second.paths.len() == 0 {
        return None;
    }
    if let Some(point) = inside::any(first, second).or_else(|| inside::any(second, first)) {
        return Some(Nearest::at(point));
    }
    let [first, second] = [first, second].map(|shapes| Edges::new(shapes.paths));
    edges::nearest([(&first, 0), (&second, 0)], f64::INFINITY)
}

impl Region {
    /// The distance to another region, with a nearest point of each, unless either is empty.
    ///
    /// See [`Geometry::distance`], which also takes points and lines.
    ///
    /// ```
    /// # use exactgon::Region;
    /// let pad: Region = "POLYGON ((0 0, 2 0, 2 2, 0 2))".parse()?;
    /// let via: Region = "POLYGON ((5 6, 7 6, 7 8))".parse()?;
    /// assert_eq!(pad.distance(&via).unwrap().distance(), 5.0);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn distance(&self, other: &Self) -> Option<Nearest> {
        distance(&self.as_outline().into(), &other.as_outline().into())
    }
}

impl Geometry {
    /// The distance to another geometry in the xy plane, with a nearest point of each, unless either
    /// is empty. A polygon is its rings and all that lies in an odd number of them.
    ///
    /// Whether the two meet is decided exactly, and only then is the distance zero. Otherwise it is
    /// right to a few ulps of the coordinates concerned. Takes about O(n log n) time.
    ///
    /// ```
    /// # use exactgon::{Geometry, Point};
    /// let wall: Geometry = "LINESTRING (0 0, 10 0)".parse()?;
    /// let nearest = wall.distance(&"POINT (4 3)".parse()?).unwrap();
    /// assert_eq!(nearest.distance(), 3.0);
    /// assert_eq!(nearest.points(), [Point::new(4.0, 0.0)?, Point::new(4.0, 3.0)?]);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn distance(&self, other: &Self) -> Option<Nearest> {
        distance(&self.into(), &other.into())
    }

    /// All pairs of shapes whose [distance](Self::distance) is at most `reach`: a clearance check.
    ///
    /// Each point, line and polygon is a shape, counted from 0 in order. They may overlap. Each pair
    /// comes once, with the lesser number first, and pairs are sorted. Takes about O((n + k) log n)
    /// time for n edges, of which k pairs belong to different shapes and are within reach.
    ///
    /// # Errors
    /// [`Argument`](crate::ErrorKind::Argument) if `reach` is negative or not finite, and
    /// [`TooLarge`](crate::ErrorKind::TooLarge) past 2^22 pairs.
    ///
    /// ```
    /// # use exactgon::Geometry;
    /// let board: Geometry = "POLYGON ((0 0, 2 0, 2 2, 0 2)) POINT (9 9) LINESTRING (2.25 0, 2.25 5)".parse()?;
    /// let faults = board.pairs_within(0.5)?;
    /// assert_eq!((faults.len(), faults[0].0, faults[0].1.distance()), (1, [0, 2], 0.25));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn pairs_within(&self, reach: f64) -> Result<Vec<([usize; 2], Nearest)>> {
        check_tolerance("distance", reach)?;
        pairs::within(&self.into(), reach)
    }
}
