//! A region split by lines: the faces of both together, as far as they lie in the region.

use alloc::vec::Vec;
use core::cell::LazyCell;

use crate::arith::tolerance::FIT_SHARE;
use crate::arrange::{weld_across, weld_with_crossings};
use crate::ops::loops::faces::faces;
use crate::shape::paths::Paths;
use crate::{Fill, Keep, Lines, Operand, Outline, Overlay, Region, RegionIndex, Result};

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
        let inner = inner_parts(self, lines, fit)?;
        // The first drawing finds the stretches of line that cut. The second has only those, so that
        // the others leave no vertex on the boundary.
        let cuts = shared_sides(&pieces(self, &inner, fit)?);
        if cuts.is_empty() {
            return Ok(self.parts().collect());
        }
        Ok(pieces(self, &cuts, fit)?.polygons().map(Self::from_canonical_polygon).collect())
    }
}

/// The parts of the lines in the region. Lines that were drawn through one point of the boundary cross
/// it at many, the further off the flatter they are. So a first clip only finds those, to be welded.
fn inner_parts(region: &Region, lines: &Lines, fit: f64) -> Result<Lines> {
    let (mut overlay, outline) = (Overlay::new(), region.as_outline());
    let first = overlay.clip(lines, region, Keep::Inside)?;
    let (mut near, mut ends, mut last) = (Paths::default(), Vec::new(), None);
    for (part, &source) in first.lines.paths.edges().zip(&first.sources) {
        // Only the edges that reach the region go on.
        let given = lines.paths.edge(source);
        if last.replace(source) != Some(source) {
            if near.unfinished().last() != Some(&given[0]) {
                near.end_path();
                near.points.push(given[0]);
            }
            near.points.push(given[1]);
        }
        let edge = near.points.len() - near.len() - 2;
        ends.extend(part.into_iter().filter(|end| !given.contains(end)).map(|end| (end, edge)));
    }
    near.end_path();
    let index = LazyCell::new(|| RegionIndex::new(region.clone()));
    let crossings =
        ends.into_iter().filter_map(|(end, edge)| Some((end, [index.closest(end)?.edge, edge])));
    let [rings, paths] = weld_across([&outline.rings, &near], crossings, fit)?;
    let welded = outline.with_rings(rings);
    let inner = overlay.clip(&Lines { paths }, Operand::new(&welded, Fill::Positive), Keep::Inside);
    Ok(inner?.lines)
}

fn pieces(region: &Region, lines: &Lines, fit: f64) -> Result<Outline> {
    let welded = weld_with_crossings(&[&region.as_outline().rings, &lines.paths], fit)?;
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
