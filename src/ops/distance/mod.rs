//! Distances between points, lines and polygons.
//!
//! Two shapes are at no distance if a vertex of one is [`inside`] the other. Otherwise their nearest
//! points lie on edges, which two trees of boxes find between them. Small shapes that a line parts
//! need no trees: only their [`facing`] sides are searched.

mod branches;
mod edges;
mod facing;
mod inside;
mod nearest;
mod pairs;
mod shapes;
#[cfg(test)]
mod tests;

use alloc::{vec, vec::Vec};
use core::cell::LazyCell;

use crate::arith::tolerance::check_tolerance;
use crate::index::box_tree::BoxTree;
use crate::index::edge_tree::EdgeRun;
use crate::shape::paths::Paths;
use crate::{Geometry, Rect, Region, Result};
pub(crate) use branches::{Branch, Branches, Search};
use edges::Edges;
use facing::Finding;
pub use nearest::Nearest;
pub(crate) use pairs::Pairs;
use shapes::Shapes;

/// `shapes` tells what the paths are, which matters only if one may lie within another.
fn distance<'a>(paths: [&Paths; 2], shapes: impl FnOnce() -> [Shapes<'a>; 2]) -> Option<Nearest> {
    let boxes = [Rect::around(&paths[0].points)?, Rect::around(&paths[1].points)?];
    if boxes[0].meets(boxes[1])
        && let Some(point) = inside::either(&shapes(), boxes)
    {
        return Some(Nearest::at(point));
    }
    let reach = match facing::search(paths, boxes) {
        Some(Finding::Nearest(nearest)) => return Some(nearest),
        Some(Finding::Within(reach)) => reach,
        None => f64::INFINITY,
    };
    if let [Some(first), Some(second)] = paths.map(EdgeRun::only) {
        return edges::nearest_of_runs([(paths[0], first), (paths[1], second)], reach);
    }
    let [first, second] = paths.map(Edges::new);
    Edges::nearest([(&first, 0), (&second, 0)], reach)
}

fn within(shapes: &Shapes<'_>, reach: f64) -> Result<Vec<([usize; 2], Nearest)>> {
    let (Shapes { paths, owners }, mut pairs) = (shapes, Pairs::new(reach));
    let starts: Vec<_> = paths.iter().map(|path| path[0]).collect();
    let meet = |path: usize, around| pairs.meet([owners[path].shape, around], starts[path]);
    let owner = |run: EdgeRun| owners[run.path as usize].shape;
    let apart = LazyCell::new(|| {
        let mut apart = vec![Paths::default(); owners.last().map_or(0, |it| it.shape as usize + 1)];
        paths.iter().zip(owners).for_each(|(path, it)| apart[it.shape as usize].push(path));
        apart
    });
    let boxes = || {
        let shapes = apart.iter().zip(0..);
        BoxTree::new(shapes.filter_map(|(it, k)| Some((Rect::around(&it.points)?, k))))
    };
    let trees = || apart.iter().map(Edges::new).collect();
    if inside::find(shapes, &starts, meet).is_none() {
        pairs.search(&Edges::new(paths), paths.points.len(), owner, boxes, trees);
    }
    pairs.finish()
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
        let outlines = [self, other].map(Self::as_outline);
        distance(outlines.map(|outline| &outline.rings), || outlines.map(Shapes::from))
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
        distance([&self.paths, &other.paths], || [self, other].map(Shapes::from))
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
        within(&self.into(), reach)
    }
}
