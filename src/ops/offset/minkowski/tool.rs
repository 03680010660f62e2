//! The sum of a region and one convex polygon, as their convolution.
//!
//! Each edge of the region moves by the tool's corner that is outermost for it, and the tool's own
//! edges fill the gaps. The winding number of that curve at x counts the separate parts that the
//! region shares with x − tool, less the holes that lie wholly inside it (Guibas, Ramshaw and Stolfi,
//! "A Kinetic Framework for Computational Geometry", 1983). Such holes close up, and are left out.

use alloc::vec::Vec;

use super::{Sum, check_size};
use crate::arith::direction::cross;
use crate::arith::min;
use crate::arith::orient::side;
use crate::arith::vector::Vector;
use crate::ops::offset::curves::Curves;
use crate::ops::offset::parts::{Part, add_parts, is_small};
use crate::shape::ring::corners;
use crate::{Point, Rect, Region, Result, Ring};

/// A ring is swept in stretches if its notches are this many times as long as itself.
const CROWDED: f64 = 8.0;
/// Up to this many edges are one stretch.
const FEW_EDGES: usize = 8;

pub(super) struct Tool<'a> {
    /// Strictly convex and counter-clockwise from the least, so the edges are sorted by direction.
    corners: &'a [Point],
    /// For each edge, the index of its first corner. It is only there to be searched.
    edges: Vec<usize>,
    /// A point inside.
    centre: Vector,
}

impl<'a> Tool<'a> {
    pub(super) fn new(corners: &'a [Point]) -> Self {
        let share = |third: usize| position(corners[third * corners.len() / 3]) * (1.0 / 3.0);
        let centre = share(0) + share(1) + share(2);
        Self { corners, edges: (0..corners.len()).collect(), centre }
    }

    pub(super) fn sweep(&self, body: &Region, sum: &mut Sum) -> Result<()> {
        let size = Vector::half_size(Rect::around(self.corners).expect("a tool has corners"));
        let polygons: Vec<_> = body.polygons().collect();
        let parts =
            polygons.iter().enumerate().map(|(index, own)| Part { index, bounds: own.bounds() });
        add_parts(parts, size, sum.curves, sum.overlay, |Part { index, .. }, curves, overlay| {
            let open = polygons[index].holes().filter(|hole| !is_small(hole.bounds(), size));
            let mut rings = [polygons[index].shell()].into_iter().chain(open);
            rings.try_for_each(|ring| self.sweep_ring(ring, &mut Sum { curves, overlay }))
        })
    }

    fn sweep_ring(&self, ring: Ring<'_>, sum: &mut Sum) -> Result<()> {
        if !self.is_crowded(ring.closed) {
            return self.convolve(ring.vertices(), sum.curves);
        }
        ring.vertices().iter().for_each(|&at| sum.curves.line_to(self.centre.added_to(at)));
        sum.curves.close();
        self.sweep_stretch(ring.closed, sum)
    }

    /// Whether the convolution would cross itself far more often than it has vertices.
    fn is_crowded(&self, ring: &[Point]) -> bool {
        if ring.len() <= 4 * FEW_EDGES {
            return false;
        }
        let (mut notches, mut length) = (0.0, 0.0);
        for three in ring.windows(3) {
            length += Vector::between(three[0], three[1]).extent();
            if side(three[0], three[1], three[2]) < 0.0 {
                let [from, to] = [0, 1].map(|k| self.outermost([three[k], three[k + 1]]));
                notches += Vector::between(self.corners[from], self.corners[to]).extent();
            }
        }
        notches > CROWDED * length
    }

    /// The sum with an open path, from those with its halves. They overlap by a whole tool.
    fn sweep_stretch(&self, path: &[Point], sum: &mut Sum) -> Result<()> {
        let (first, middle) = (sum.curves.len(), path.len() / 2);
        if path.len() <= FEW_EDGES + 1 {
            let back = path[1..path.len() - 1].iter().rev();
            self.convolve(&path.iter().chain(back).copied().collect::<Vec<_>>(), sum.curves)?;
        } else {
            self.sweep_stretch(&path[..=middle], sum)?;
            self.sweep_stretch(&path[middle..], sum)?;
        }
        sum.curves.dissolve(first, sum.overlay)
    }

    fn convolve(&self, ring: &[Point], curves: &mut Curves) -> Result<()> {
        let count = self.corners.len();
        let mut from = self.outermost([ring[ring.len() - 1], ring[0]]);
        for [before, at, after] in corners(ring) {
            let to = self.outermost([at, after]);
            let placed = |corner: usize| position(self.corners[corner]).added_to(at);
            curves.line_to(placed(from));
            if from != to && side(before, at, after) >= 0.0 {
                let passed = (to + count - from) % count;
                (1..passed).for_each(|step| curves.line_to(placed((from + step) % count)));
                // Parallel edges become one.
                if cross(self.edge((to + count - 1) % count), [at, after]) != 0.0 {
                    curves.line_to(placed(to));
                }
                check_size(curves.point_count())?;
            } else if from != to {
                let inner = self.notch(from, to).added_to(at);
                if side(inner, placed(from), placed(to)) < 0.0 {
                    curves.line_to(inner);
                }
                curves.line_to(placed(to));
            }
            from = to;
        }
        curves.close();
        Ok(())
    }

    /// The convolution goes back along the tool at a concave corner, where rounding could lay it over
    /// edges that go forward, and open a crack. A way through the tool's inside only adds cover.
    fn notch(&self, from: usize, to: usize) -> Vector {
        let [from, to] = [from, to].map(|corner| position(self.corners[corner]) * 0.5);
        let (middle, inward) = (from + to, self.centre - (from + to));
        middle + inward * min(2.0 * (to - from).extent() / inward.extent(), 1.0)
    }

    fn edge(&self, index: usize) -> [Point; 2] {
        [self.corners[index], *self.corners.get(index + 1).unwrap_or(&self.corners[0])]
    }

    /// The corner that lies furthest to the right of an edge; of two, the later.
    fn outermost(&self, edge: [Point; 2]) -> usize {
        let falls = |[from, to]: [Point; 2]| to < from;
        let is_passed = |&index: &usize| match self.edge(index) {
            own if falls(own) == falls(edge) => cross(own, edge) >= 0.0,
            _ => falls(edge),
        };
        self.edges.partition_point(is_passed) % self.corners.len()
    }
}

fn position(point: Point) -> Vector {
    Vector::between(Point::default(), point)
}
