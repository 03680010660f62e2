//! Filling the hole that the triangles across a new segment leave on one side of it.
//!
//! Every vertex of the hole sees the segment, so one scan that clips each convex corner triangulates
//! it (Toussaint and Avis, 1982). The hole is made Delaunay apart from the mesh, as any polygon is,
//! because plain flips take quadratic time on the strips that hatching makes.

use alloc::vec::Vec;

use crate::Point;
use crate::arith::orient::side;
use crate::ops::triangulate::delaunay::Flipper;
use crate::ops::triangulate::in_circle::InCircle;
use crate::ops::triangulate::triangles::{Side, Triangles};

/// The buffers of the filling, which can be reused. Corners are numbered along the rim, since a
/// vertex that juts into the hole makes the rim pass its neighbour twice.
#[derive(Default)]
pub(super) struct HoleFiller {
    /// The vertex at each corner, and its point.
    vertices: Vec<u32>,
    points: Vec<Point>,
    triangles: Triangles,
    /// The corners that are not yet clipped, each with what lies behind the side that leads to it.
    path: Vec<(u32, Side)>,
    flipper: Flipper,
}

impl HoleFiller {
    /// Adds the triangles of a hole, given its rim as sides of removed triangles, counter-clockwise.
    /// Returns the side that closes it.
    pub(super) fn fill(
        &mut self,
        rim: &[Side],
        mesh: &mut Triangles,
        points: &[Point],
        in_circle: impl InCircle,
    ) -> Side {
        self.vertices.clear();
        self.vertices.push(mesh.start(rim[0]));
        self.vertices.extend(rim.iter().map(|side| mesh.start(side.next())));
        self.points.clear();
        self.points.extend(self.vertices.iter().map(|&vertex| points[vertex as usize]));
        self.clip_ears();
        self.flipper.run(&mut self.triangles, &self.points, in_circle);

        let (first, mut closing) = (mesh.len(), Side::OUTSIDE);
        for corners in &self.triangles.corners {
            mesh.push(corners.map(|corner| self.vertices[corner as usize]));
        }
        for own in (0..self.triangles.len()).flat_map(Side::all_of) {
            let (new, twin) = (own.shifted(first), self.triangles.twin(own));
            if twin.is_real() {
                mesh.link(new, twin.shifted(first));
            } else if let Some(&old) = rim.get(self.triangles.start(own) as usize) {
                mesh.link(new, mesh.twin(old));
            } else {
                closing = new;
            }
        }
        closing
    }

    /// As with the sweep's ears, corner 0 is new and side 1 borders what came before.
    fn clip_ears(&mut self) {
        let Self { points, triangles, path, .. } = self;
        triangles.reset(points.len(), true);
        path.clear();
        for (&point, new) in points.iter().zip(0..) {
            let mut behind = Side::OUTSIDE;
            while let [.., (from, _), (tip, before)] = path[..]
                && side(points[from as usize], points[tip as usize], point) > 0.0
            {
                let [outer, base, inner] = Side::all_of(triangles.push([new, from, tip]));
                triangles.link(base, before);
                triangles.link(inner, behind);
                behind = outer;
                path.pop();
            }
            path.push((new, behind));
        }
        debug_assert_eq!(path.len(), 2);
    }
}
