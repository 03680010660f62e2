//! A region split by lines: the faces of both together, as far as they lie in the region.

use alloc::vec::Vec;

use crate::arith::tolerance::FIT_SHARE;
use crate::arrange::{flatness, weld_with_crossings};
use crate::ops::loops::faces::faces;
use crate::shape::paths::Paths;
use crate::{Clipped, Keep, Lines, Outline, Overlay, Point, Region, RegionIndex, Result};

impl Region {
    /// The pieces that the lines cut the region into, in the order of a region's polygons.
    ///
    /// Neighbours share their borders, vertex for vertex. A line that does not cut through cuts
    /// nothing. What misses by no more than 64 ulps of the region's greatest coordinate is
    /// [welded](crate::Overlay::snap): a line that ends on a slanted edge cuts, one along an edge
    /// leaves no sliver, and several through one point leave no speck.
    ///
    /// Takes O((n + k) log n) time for n edges that cross or touch k times within the region.
    ///
    /// # Errors
    /// [`TooLarge`](crate::ErrorKind::TooLarge) past 2^22 crossings within the region. Lines through one
    /// point count once there, up to 2^24 pairs of them.
    ///
    /// ```
    /// # use exactgon::Region;
    /// let room: Region = "POLYGON ((0 0, 9 0, 9 4, 0 4))".parse()?;
    /// let pieces = room.split(&"MULTILINESTRING ((3 0, 3 9), (6 -1, 6 2))".parse()?)?;
    /// assert_eq!(pieces.iter().map(Region::area).collect::<Vec<_>>(), [12.0, 24.0]);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn split(&self, lines: &Lines) -> Result<Vec<Self>> {
        let Some(bounds) = self.bounds() else { return Ok(Vec::new()) };
        let fit = FIT_SHARE * bounds.magnitude();
        let inner = Overlay::new().clip(lines, self, Keep::Inside)?;
        let vertices = best_known_first(self, lines, &inner);
        // The first drawing finds the stretches of line that cut. The second has only those, so that
        // the others leave no vertex on the boundary.
        let cuts = shared_sides(&pieces(self, vertices, inner.lines(), fit)?);
        if cuts.is_empty() {
            return Ok(self.parts().collect());
        }
        let pieces = pieces(self, Vec::new(), &cuts, fit)?;
        Ok(pieces.polygons().map(Self::from_canonical_polygon).collect())
    }
}

/// The vertices of the clipped lines: those that were given, and then the places where the lines cross
/// the boundary, from right angles down. The flatter a line crosses, the further rounding moves that place.
fn best_known_first(region: &Region, lines: &Lines, inner: &Clipped) -> Vec<Point> {
    let (mut index, mut ranked) = (None, Vec::new());
    for (ends, &source) in inner.lines.paths.edges().zip(&inner.sources) {
        let given = lines.paths.edge(source);
        ranked.extend(ends.map(|end| {
            let side = (!given.contains(&end)).then(|| {
                index.get_or_insert_with(|| RegionIndex::new(region.clone())).closest(end)
            });
            (side.flatten().map(|side| flatness([given, side.ends])), end)
        }));
    }
    ranked.sort_by_key(|&(flatness, _)| flatness);
    ranked.into_iter().map(|(_, vertex)| vertex).collect()
}

/// Where vertices of the lines are near each other, the `first` stay.
fn pieces(region: &Region, first: Vec<Point>, lines: &Lines, fit: f64) -> Result<Outline> {
    let operands = [&region.as_outline().rings, &Paths::of_points(first), &lines.paths];
    let mut welded = weld_with_crossings(&operands, fit)?;
    welded.remove(1);
    let mut drawing = Lines::new();
    welded.iter().flat_map(|own| own.paths.iter()).try_for_each(|path| drawing.push(path))?;
    Ok(faces(&drawing.paths, welded[0].paths.len(), |winding| winding > 0)?.0)
}

/// The edges that have a piece on each side.
fn shared_sides(pieces: &Outline) -> Lines {
    let mut sides = Vec::from_iter(pieces.edges().map(|[a, b]| [a.min(b), a.max(b)]));
    sides.sort_unstable();
    sides.windows(2).filter(|twins| twins[0] == twins[1]).map(|twins| twins[0]).collect()
}
