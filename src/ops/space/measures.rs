//! All measures of raw polygons at once, in the plane or in space.
//!
//! What is covered is decided on a face's shadow, exactly. Its area and centroid carry over to the
//! face, since the map between the two is affine.

use alloc::{format, vec::Vec};
use core::array::from_fn;

use super::face::Face;
use crate::arith::tolerance::check_tolerance;
use crate::arith::vector3::{AXES, Vector, length, minus};
use crate::shape::measure::{mean, total};
use crate::{Error, ErrorKind, Fill, Geometry, Point, Region, Result};

/// The measures of what polygons cover; see [`Geometry::measure`]. All are finite.
///
/// Points are given in space. Polygons without z lie at 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measures {
    area: f64,
    perimeter: f64,
    convex: bool,
    centroid: Option<Vector>,
    vertex_mean: Option<Vector>,
    bounds: Option<[Vector; 2]>,
    normal: Option<Vector>,
}

impl Geometry {
    /// Measures what the polygons cover under `fill`, in the plane or flat in space.
    ///
    /// Polygons in one plane are filled together. Otherwise each is a [`Face`] of its own, and their
    /// measures add up, as for the surface of a solid. Accuracy is as for [`Region::area`].
    ///
    /// # Errors
    /// As [`Face::all`] and [`Region::fill`], and [`ErrorKind::Overflow`] for an area or length past the greatest `f64`.
    ///
    /// ```
    /// # use exactgon::{Fill, Geometry};
    /// let gable: Geometry = "POLYGON Z ((0 5 0, 6 5 0, 3 5 3, 0 5 0))".parse()?;
    /// let measures = gable.measure(Fill::Polygons, 0.0)?;
    /// assert_eq!(measures.area(), 9.0);
    /// assert_eq!(measures.centroid(), Some([3.0, 5.0, 1.0]));
    /// assert_eq!(measures.normal(), Some([0.0, -1.0, 0.0]));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn measure(&self, fill: Fill, flatness: f64) -> Result<Measures> {
        if self.has_z() {
            let faces = Face::all(self, flatness)?;
            return Measures::of(
                faces.iter().map(|face| Patch::of_face(face, fill)).collect::<Result<_>>()?,
            );
        }
        check_tolerance("flatness", flatness)?;
        let region = Region::fill(&self.clone().into_outline()?, fill)?;
        Measures::of([Patch::new(&region, |p| [p.x, p.y, 0.0], AXES[2], 1.0)].into())
    }
}

impl Face {
    /// Measures what the face covers under `fill`; see [`Geometry::measure`].
    ///
    /// # Errors
    /// As [`Region::fill`], and [`ErrorKind::Overflow`] for an area or length past the greatest `f64`.
    pub fn measure(&self, fill: Fill) -> Result<Measures> {
        Measures::of([Patch::of_face(self, fill)?].into())
    }
}

/// The measures of one region, lifted to its plane.
struct Patch {
    area: f64,
    perimeter: f64,
    convex: bool,
    centroid: Vector,
    normal: Vector,
    vertices: Vec<Vector>,
}

impl Patch {
    fn of_face(face: &Face, fill: Fill) -> Result<Option<Self>> {
        let (region, plane) = (Region::fill(face.shadow(), fill)?, face.plane());
        Ok(Self::new(&region, face.lifter(), plane.normal(), plane.foreshortening()))
    }

    /// None for the empty region.
    fn new(
        shadow: &Region,
        lift: impl Fn(Point) -> Vector,
        normal: Vector,
        foreshortening: f64,
    ) -> Option<Self> {
        let mut vertices = Vec::new();
        let perimeter = total(shadow.rings().map(|ring| {
            vertices.extend(ring.vertices().iter().map(|&point| lift(point)));
            let own = &vertices[vertices.len() - ring.vertices().len()..];
            total(own.iter().zip(own.iter().cycle().skip(1)).map(|(&a, &b)| length(minus(b, a))))
        }));
        let (area, centroid) = (shadow.area() / foreshortening, lift(shadow.centroid()?));
        Some(Self { area, perimeter, convex: shadow.is_convex(), centroid, normal, vertices })
    }
}

impl Measures {
    fn of(patches: Vec<Option<Patch>>) -> Result<Self> {
        let patches: Vec<_> = patches.into_iter().flatten().collect();
        let Some(first) = patches.first() else { return Ok(Self::default()) };
        let area = finite("area", total(patches.iter().map(|patch| patch.area)))?;
        let perimeter = finite("perimeter", total(patches.iter().map(|patch| patch.perimeter)))?;
        // Areas too small for `f64` weigh alike.
        let share = |p: &Patch| if area > 0.0 { p.area / area } else { 1.0 / patches.len() as f64 };
        let along = |k: usize| patches.iter().flat_map(|p| &p.vertices).map(move |point| point[k]);
        let bounds = [f64::min, f64::max].map(|pick| from_fn(|k| along(k).fold(f64::NAN, pick)));
        let centroid = |k: usize| {
            let centre = total(patches.iter().map(|patch| patch.centroid[k] * share(patch)));
            centre.clamp(bounds[0][k], bounds[1][k])
        };
        Ok(Self {
            area,
            perimeter,
            convex: patches.len() == 1 && first.convex,
            centroid: Some(from_fn(centroid)),
            vertex_mean: Some(from_fn(|k| mean(along(k)).expect("a patch has vertices"))),
            bounds: Some(bounds),
            normal: (patches.len() == 1).then_some(first.normal),
        })
    }

    /// The area.
    pub fn area(&self) -> f64 {
        self.area
    }

    /// The length of all rings.
    pub fn perimeter(&self) -> f64 {
        self.perimeter
    }

    /// Whether one convex ring bounds what is covered. Exact for vertices that are exactly flat.
    pub fn is_convex(&self) -> bool {
        self.convex
    }

    /// The centre of the area, unless nothing is covered.
    pub fn centroid(&self) -> Option<[f64; 3]> {
        self.centroid
    }

    /// The mean of the boundary's vertices, without closing points, unless nothing is covered.
    pub fn vertex_mean(&self) -> Option<[f64; 3]> {
        self.vertex_mean
    }

    /// The least and the greatest corner of the box around what is covered, if anything is.
    pub fn bounds(&self) -> Option<[[f64; 3]; 2]> {
        self.bounds
    }

    /// The [normal](crate::Plane::normal), if something is covered and it lies in one plane. Without z
    /// it points up.
    pub fn normal(&self) -> Option<[f64; 3]> {
        self.normal
    }
}

fn finite(name: &str, value: f64) -> Result<f64> {
    let refuse = || Error::new(ErrorKind::Overflow, format!("the {name} is too large for f64"));
    if value.is_finite() { Ok(value) } else { Err(refuse()) }
}
