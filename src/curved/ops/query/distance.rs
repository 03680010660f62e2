//! Distances between curved shapes.
//!
//! As for straight ones, two shapes are at no distance if a path of one starts inside the other.
//! Otherwise their nearest points lie on curves, which trees of boxes find.

use alloc::vec::Vec;

use super::curves::Curves;
use super::tree::{CurveTree, Piece};
use crate::arith::max;
use crate::arith::tolerance::check_tolerance;
use crate::arith::vector::Vector;
use crate::curved::shape::curve::{bounds_of, snap_of};
use crate::index::box_tree::BoxTree;
use crate::ops::distance::{Branches, Pairs};
use crate::{Curve, CurvedOutline, CurvedRegion, Fill, Location, Nearest, PartKind, Rect, Result};

impl CurvedRegion {
    /// The distance to another region, with a nearest point of each, unless either is empty. It is zero
    /// if they come within the default tolerance. Takes about O(n log n) time.
    ///
    /// ```
    /// # use exactgon::{CircularArc, CurvedRegion};
    /// let pad = CurvedRegion::from(CircularArc::circle((0.0, 0.0), 2.0)?);
    /// let via = CurvedRegion::from(CircularArc::circle((0.0, 5.0), 1.0)?);
    /// assert_eq!(pad.distance(&via).unwrap().distance(), 2.0);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn distance(&self, other: &Self) -> Option<Nearest> {
        distance([self, other].map(Self::as_outline), [self, other])
    }
}

impl CurvedOutline {
    /// As [`CurvedRegion::distance`], for paths and for what polygons cover under the default fill.
    ///
    /// # Errors
    /// As [`CurvedRegion::fill`].
    pub fn distance(&self, other: &Self) -> Result<Option<Nearest>> {
        let covered = |own: &Self| CurvedRegion::fill(&own.paths_and_rings()[1], Fill::Polygons);
        Ok(distance([self, other], [&covered(self)?, &covered(other)?]))
    }

    /// As [`Geometry::pairs_within`](crate::Geometry::pairs_within), for paths and polygons with arcs.
    ///
    /// # Errors
    /// As that, and as [`CurvedRegion::fill`].
    pub fn pairs_within(&self, reach: f64) -> Result<Vec<([usize; 2], Nearest)>> {
        check_tolerance("distance", reach)?;
        let (mut owners, mut count) = (Vec::with_capacity(self.curves.len()), 0);
        for (kind, curves) in self.parts() {
            count += u32::from(kind != PartKind::Hole);
            owners.extend(curves.iter().map(|_| count - 1));
        }
        let (snap, mut pairs) = (snap_of(&self.curves), Pairs::new(reach));
        nested(self, &owners, snap, &mut pairs)?;
        let owner = |piece: Piece| owners[piece.edge as usize];
        let start = |shape: u32| owners.partition_point(|&owner| owner < shape);
        let curves = |shape: u32| &self.curves[start(shape)..start(shape + 1)];
        let boxes = || BoxTree::new((0..count).filter_map(|it| Some((bounds_of(curves(it))?, it))));
        let trees = || (0..count).map(|shape| Curves::new(curves(shape), snap)).collect();
        if !pairs.are_too_many() {
            let all = Curves::for_reach(&self.curves, snap, reach);
            pairs.search(&all, owners.len(), owner, boxes, trees);
        }
        pairs.finish()
    }
}

/// `regions` are what the polygons of the outlines cover.
fn distance(outlines: [&CurvedOutline; 2], regions: [&CurvedRegion; 2]) -> Option<Nearest> {
    let [ones, others] = outlines.map(CurvedOutline::edges);
    let snap = max(snap_of(ones), snap_of(others));
    let first = ones.first()?.nearest_to(others.first()?, snap);
    for (host, guest) in [(regions[0], outlines[1]), (regions[1], outlines[0])] {
        let mut found = None;
        any_inside(host.edges(), &starts(guest), snap, |edge| {
            found = Some(Nearest::at(guest.curves[edge as usize].start()));
            true
        });
        if found.is_some() {
            return found;
        }
    }
    if first.distance == 0.0 {
        return Some(first);
    }
    let trees = [ones, others].map(|curves| Curves::new(curves, snap));
    Curves::nearest([(&trees[0], 0), (&trees[1], 0)], first.distance.next_down()).or(Some(first))
}

/// The start of each part, with the number of its first edge.
fn starts(outline: &CurvedOutline) -> BoxTree {
    let edges = (0..outline.kinds.len()).map(|part| outline.span(part).start);
    BoxTree::of_points(edges.map(|edge| (outline.curves[edge].start(), edge as u32)))
}

/// Whether `visit` is true of a point that is in the region of these curves, or on its boundary.
fn any_inside(
    curves: &[Curve],
    points: &BoxTree,
    snap: f64,
    visit: impl FnMut(u32) -> bool,
) -> bool {
    let Some(window) = bounds_of(curves).map(|bounds| bounds.grown(snap)) else { return false };
    let tree = core::cell::LazyCell::new(|| CurveTree::new(curves));
    // A box is passed over if the disc around it is outside. So a ring costs little for all that it
    // surrounds in its hole.
    let may_hold = |cell: Rect| {
        let half = Vector::half_size(cell);
        let middle = half.added_to(cell.min);
        cell.meets(window)
            && tree.locate(curves, middle, snap + half.x + half.y) != Location::Outside
    };
    points.any(may_hold, visit)
}

/// Adds the pairs of which one starts inside the other. `owners` has the shape of each curve.
fn nested(outline: &CurvedOutline, owners: &[u32], snap: f64, pairs: &mut Pairs) -> Result<()> {
    let starts = starts(outline);
    for polygon in outline.polygons() {
        let own = owners[outline.span(polygon.parts().start).start];
        let rings = polygon.to_outline();
        let window = rings.bounds().unwrap_or(Rect::EVERYWHERE);
        if !starts.any(|cell| cell.meets(window), |edge| owners[edge as usize] != own) {
            continue;
        }
        let covered = CurvedRegion::fill(&rings, Fill::Polygons)?;
        let meet = |edge: u32| {
            pairs.meet([own, owners[edge as usize]], outline.curves[edge as usize].start())
        };
        if any_inside(covered.edges(), &starts, snap, meet) {
            break;
        }
    }
    Ok(())
}
