//! Triangles of flat polygons in space.
//!
//! A face is triangulated in its shadow, which rounds nothing, so what touches or is collinear stays
//! so. The shadow of a circle is an ellipse: the Delaunay test measures along the plane instead.

use alloc::format;

use dashu_int::IBig;

use crate::arith::vector3::{Vector, magnitude};
use crate::arith::{UNIT_ROUNDOFF, big};
use crate::shape::paths::MAX_POINTS;
use crate::{Error, ErrorKind, Face, Fill, Geometry, Mesh, Plane, Point, Result, Triangulator};

impl Triangulator {
    /// The triangles of faces in space, as one mesh. Each face is cut on its own, so the faces' edges
    /// are all on the mesh's boundary.
    ///
    /// The promises are those for the plane, as seen from the tip of each face's normal. So the
    /// triangles keep that normal, and the vertices their coordinates, bit for bit. A crossing that a
    /// repair adds is [lifted](Face::lift) to the plane. The Delaunay test is exact for the plane's
    /// slopes as rounded to `f64`.
    ///
    /// # Errors
    /// As [`triangulate`](Self::triangulate), and [`ErrorKind::TooLarge`] past 2^29 vertices in all.
    ///
    /// ```
    /// # use exactgon::{Face, Fill, Triangulator};
    /// let corners = [[0.0, 0.0, 0.0], [0.0, 0.0, 3.0], [2.0, 2.0, 3.0], [2.0, 2.0, 0.0]];
    /// let wall = Face::from_points(corners)?;
    /// let mesh = Triangulator::new().triangulate_faces(&[wall], Fill::Polygons)?;
    /// assert_eq!((mesh.vertices(), mesh.triangles().len()), (&corners[..], 2));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn triangulate_faces(&mut self, faces: &[Face], fill: Fill) -> Result<Mesh<[f64; 3]>> {
        let (mut whole, mut flat) = (Mesh::default(), Mesh::default());
        whole.vertices = faces.iter().flat_map(given_vertices).copied().collect();
        let mut first = 0;
        for face in faces {
            let slope = Slope::of(face.plane());
            self.triangulate_with(face.shadow(), fill, &mut flat, |four| slope.in_circle(four))?;

            let (given, first_added) = (given_vertices(face).count(), whole.vertices.len());
            whole.vertices.extend(flat.vertices[given..].iter().map(|&point| face.lift(point)));
            if whole.vertices.len() > MAX_POINTS {
                let cause = format!("the faces have more than {MAX_POINTS} vertices");
                return Err(Error::new(ErrorKind::TooLarge, cause));
            }
            whole.append_triangles(&mut flat, |vertex| match vertex.checked_sub(given as u32) {
                None => first + vertex,
                Some(added) => first_added as u32 + added,
            });
            first += given as u32;
        }
        Ok(whole)
    }
}

/// Each triangle as a polygon in space.
impl From<&Mesh<[f64; 3]>> for Geometry {
    fn from(mesh: &Mesh<[f64; 3]>) -> Self {
        let mut geometry = mesh.polygons(|&[x, y, _]| Point::finite(x, y));
        geometry.heights = mesh.ring_points().map(|&[_, _, z]| z).collect();
        geometry
    }
}

/// Without closing points.
fn given_vertices(face: &Face) -> impl Iterator<Item = &Vector> {
    face.shadow().rings().enumerate().flat_map(|(index, ring)| {
        &face.points[face.shadow().rings.span(index)][..ring.vertices().len()]
    })
}

/// How far a plane rises along each axis of its shadow, up to a common sign. Neither is more than 1.
#[derive(Clone, Copy)]
struct Slope([f64; 2]);

/// A bound on the determinant's error, relative to its permanent in the shadow. A squared length along
/// the plane is at most 3 times that in the shadow, and each term takes fewer than 20 roundings.
const RELATIVE_ERROR: f64 = 64.0 * UNIT_ROUNDOFF;

impl Slope {
    fn of(plane: &Plane) -> Self {
        let normal = plane.normal();
        Self(<[f64; 2]>::from(plane.shadow(normal)).map(|part| part / magnitude(normal)))
    }

    /// As `circle_side` > 0, for the points of the plane that cast these shadows.
    fn in_circle(self, [a, b, c, d]: [Point; 4]) -> bool {
        let Self([along_x, along_y]) = self;
        let offsets = [a, b, c].map(|point| [point.x - d.x, point.y - d.y]);
        let (mut determinant, mut permanent, mut squares) = (0.0, 0.0, 1.0);
        for k in 0..3 {
            let [[x, y], next, last] = [0, 1, 2].map(|ahead| offsets[(k + ahead) % 3]);
            let (square, rise) = (x * x + y * y, along_x * x + along_y * y);
            let products = [next[0] * last[1], next[1] * last[0]];
            determinant += (square + rise * rise) * (products[0] - products[1]);
            permanent += square * (products[0].abs() + products[1].abs());
            squares += square;
        }
        let error = RELATIVE_ERROR * permanent + f64::MIN_POSITIVE * squares;
        // The determinant can overflow where the permanent does not.
        let is_sure = determinant.is_finite() && determinant.abs() > error;
        if is_sure { determinant > 0.0 } else { self.in_circle_exactly([a, b, c, d]) }
    }

    #[cold]
    fn in_circle_exactly(self, points: [Point; 4]) -> bool {
        let ([one, along_x, along_y], _) = big::integers([1.0, self.0[0], self.0[1]]);
        let coordinates = points.map(<[f64; 2]>::from);
        let (whole, _) = big::integers::<8>(core::array::from_fn(|k| coordinates[k / 2][k % 2]));
        let offset = |k: usize| [0, 1].map(|axis| &whole[2 * (k % 3) + axis] - &whole[6 + axis]);
        let term = |k: usize| {
            let ([x, y], next, last) = (offset(k), offset(k + 1), offset(k + 2));
            let space = [&one * &x, &one * &y, &along_x * x + &along_y * y];
            let square: IBig = space.iter().map(|part| part * part).sum();
            square * (&next[0] * &last[1] - &next[1] * &last[0])
        };
        (0..3).map(term).sum::<IBig>() > IBig::ZERO
    }
}
