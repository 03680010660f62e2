//! Simplification that keeps the topology.
//!
//! Douglas and Peucker's method (1973) runs first, unhindered. Only the shortcuts that then do harm are
//! split further, as in Saalfeld, "Topologically Consistent Line Simplification with the Douglas-Peucker
//! Algorithm" (1999). A shortcut is tested against the other shortcuts, not against the edges that they
//! replace, so the two banks of a narrow river can both be straightened.

mod deviation;
mod harm;
mod shortcuts;

use alloc::{format, vec, vec::Vec};

use crate::arith::orient::side;
use crate::arith::point::Shortest;
use crate::index::sort::Sorter;
use crate::shape::paths::Paths;
use crate::{Error, ErrorKind, Fill, Outline, Point, Region, Result};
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
    /// [`Argument`](ErrorKind::Argument) if the tolerance is negative or not finite.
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
        if !(0.0..=f64::MAX).contains(&tolerance) {
            let given = Shortest(tolerance);
            let cause = format!("the tolerance must be finite and not negative, not {given}");
            return Err(Error::new(ErrorKind::Argument, cause));
        }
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

/// A ring's vertex at a point that other rings have too.
#[derive(Clone, Copy)]
struct Touch {
    at: Point,
    ring: u32,
    /// The index among the points of all rings.
    vertex: u32,
}

/// The rings with only their corners and touches, and the touches in the order of their points.
fn drop_collinear(rings: &Paths) -> (Paths, Vec<Touch>) {
    let is_shared = shared_vertices(rings);
    let (mut corners, mut touches) = (Paths::default(), Vec::new());
    for ring in 0..rings.len() {
        let (span, points) = (rings.span(ring), &rings.points);
        for index in span.start..span.end - 1 {
            let at = points[index];
            if is_shared[index] {
                touches.push(Touch { at, ring: ring as u32, vertex: corners.points.len() as u32 });
            }
            // A ring's first vertex is its least, and so a corner.
            if is_shared[index]
                || index == span.start
                || side(points[index - 1], at, points[index + 1]) != 0.0
            {
                corners.points.push(at);
            }
        }
        corners.end_ring();
    }
    touches.sort_by_key(|touch| touch.at);
    (corners, touches)
}

fn shared_vertices(rings: &Paths) -> Vec<bool> {
    let mut is_shared = vec![false; rings.points.len()];
    if rings.len() > 1 {
        let spans = (0..rings.len()).map(|ring| rings.span(ring));
        let vertices = spans.flat_map(|span| span.start..span.end - 1);
        let mut sorted: Vec<_> = vertices.map(|index| (rings.points[index], index)).collect();
        Sorter::default().sort(&mut sorted, |&(point, _)| point);
        for pair in sorted.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            (is_shared[pair[0].1], is_shared[pair[1].1]) = (true, true);
        }
    }
    is_shared
}
