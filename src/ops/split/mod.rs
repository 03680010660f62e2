//! A region split by lines: the faces of both together, as far as they lie in the region.

pub(crate) mod sides;

use alloc::vec::Vec;

use crate::arith::power_of_two;
use crate::arrange::{DEFAULT_LIMIT, weld};
use crate::{Lines, LoopFinder, Loops, Point, Region, Result};
use sides::{Border, inside_faces, winding};

/// What is this near, relative to the region's greatest coordinate, is taken to meet: 32 to 64 ulps,
/// which covers a few turns and shifts of a drawing, and the rounding of a crossing.
const FIT: f64 = power_of_two(-47);

impl Region {
    /// The pieces that the lines cut the region into, in the order of a region's polygons.
    ///
    /// Neighbours share their borders, vertex for vertex. A line that does not cut through cuts
    /// nothing. What misses by no more than 64 ulps of the region's greatest coordinate is
    /// [welded](crate::Overlay::snap): a line that ends on a slanted edge cuts, one along an edge
    /// leaves no sliver, and several through one point leave no speck.
    ///
    /// Takes O((n + k) log n) time for n edges that cross or touch k times.
    ///
    /// # Errors
    /// As [`LoopFinder::find`].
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
        let fit = FIT * bounds.magnitude();
        // The first drawing finds the stretches of line that cut. The second has only those, so that
        // the others leave no vertex on the boundary, and their crossings can be welded.
        let cuts = Faces::new(self, lines, fit)?.cuts();
        if cuts.is_empty() {
            return Ok(self.parts().collect());
        }
        let Faces { loops, is_inside, .. } = Faces::new(self, &cuts, fit)?;
        let inside = loops.outline().polygons().zip(is_inside).filter(|&(_, is_inside)| is_inside);
        Ok(inside.map(|(face, _)| Self::from_canonical_polygon(face)).collect())
    }
}

struct Faces {
    loops: Loops,
    /// By their ends, the lesser first.
    borders: Vec<Border<[Point; 2]>>,
    is_inside: Vec<bool>,
}

impl Faces {
    fn new(region: &Region, lines: &Lines, fit: f64) -> Result<Self> {
        let welded = weld(&[&region.as_outline().rings, &lines.paths], fit, DEFAULT_LIMIT)?;
        let boundary_edges = welded[0].paths.points.len() - welded[0].paths.len();
        let mut drawing = Lines::new();
        welded.iter().flat_map(|own| own.paths.iter()).try_for_each(|path| drawing.push(path))?;
        let loops = LoopFinder::new().faces(true).find(&drawing)?;

        let mut borders = Vec::new();
        for (polygon, face) in loops.outline().polygons().zip(0..) {
            for [a, b] in polygon.rings().flat_map(|ring| ring.edges()) {
                let winding = winding(loops.sources(borders.len()), boundary_edges);
                borders.push(Border { key: [a.min(b), a.max(b)], face, winding });
            }
        }
        let is_inside = inside_faces(loops.outline().polygons().len(), &mut borders);
        Ok(Self { loops, borders, is_inside })
    }

    /// The edges that have a piece on each side.
    fn cuts(&self) -> Lines {
        let is_cut = |twins: &&[Border<_>]| {
            twins.len() == 2 && twins.iter().all(|own| self.is_inside[own.face as usize])
        };
        self.borders
            .chunk_by(|a, b| a.key == b.key)
            .filter(is_cut)
            .map(|twins| twins[0].key)
            .collect()
    }
}
