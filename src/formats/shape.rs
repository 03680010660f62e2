//! Geometry as files hold it: with straight edges in space, or with arcs in the plane.

use alloc::vec::Vec;

use super::sketch::{ARC_TOLERANCE, Element, Path};
use crate::{CurvedOutline, CurvedRegion, Fill, Geometry, Lines, Outline, Region};
use crate::{Result, Transform};

/// The geometry of a [`Feature`](crate::Feature), or of a whole [`Drawing`](crate::Drawing).
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Points, lines and polygons, perhaps with heights.
    Straight(Geometry),
    /// Lines and polygons with circular arcs, in the xy plane.
    Curved(CurvedOutline),
}

impl Shape {
    /// The same parts with chords for arcs, each arc by itself. Without a tolerance a chord keeps
    /// within 1/1000 of its arc's radius, or of its length if that is less.
    ///
    /// # Errors
    /// As [`Curve::flatten`](crate::Curve::flatten).
    pub fn into_chords(self, tolerance: Option<f64>) -> Result<Geometry> {
        match (self, tolerance) {
            (Self::Straight(geometry), _) => Ok(geometry),
            (Self::Curved(outline), Some(tolerance)) => outline.flatten(tolerance),
            (curved, None) => Element::to_geometry(&curved.to_elements(), None),
        }
    }

    /// As [`into_chords`](Self::into_chords), but curved polygons become a valid region, after the
    /// lines: it has the parts and holes that the true curves have.
    ///
    /// # Errors
    /// As [`CurvedRegion::fill`] and [`CurvedRegion::flatten`].
    pub fn into_flattened(self, tolerance: Option<f64>) -> Result<Geometry> {
        let Self::Curved(outline) = self else { return self.into_chords(tolerance) };
        let [paths, rings] = paths_and_rings(&outline);
        let region = Self::flatten_region(&CurvedRegion::fill(&rings, Fill::Polygons)?, tolerance)?;
        if paths.is_empty() {
            return Ok(region.into());
        }
        let mut geometry = Self::Curved(paths).into_chords(tolerance)?;
        append(&mut geometry, &region.into())?;
        Ok(geometry)
    }

    /// [`CurvedRegion::flatten`], by default to 1/1000 of each arc's radius.
    ///
    /// # Errors
    /// As that.
    pub fn flatten_region(region: &CurvedRegion, tolerance: Option<f64>) -> Result<Region> {
        tolerance
            .map_or_else(|| region.flatten_relative(ARC_TOLERANCE), |given| region.flatten(given))
    }

    /// As [`Geometry::transformed`]. Arcs that would not stay round are flattened first.
    pub(super) fn transformed(
        &self,
        transform: &Transform,
        (fill, flatness): (Fill, f64),
        tolerance: Option<f64>,
    ) -> Result<Self> {
        let outline = match self {
            Self::Straight(geometry) => {
                return Ok(geometry.transformed(transform, fill, flatness)?.into());
            }
            Self::Curved(outline) => outline,
        };
        let [mut paths, rings] = paths_and_rings(outline);
        let region = CurvedRegion::fill(&rings, fill)?;
        if transform.is_similarity() {
            paths = paths.transformed(transform)?;
            paths.append(region.transformed(transform)?.as_outline());
            return Ok(Self::Curved(paths));
        }
        paths.append(region.as_outline());
        let flat = Self::Curved(paths)
            .into_flattened(tolerance.map(|it| it / transform.stretch_bound()))?;
        Ok(flat.transformed(transform, Fill::Polygons, flatness)?.into())
    }

    pub(super) fn to_elements(&self) -> Vec<Element> {
        match self {
            Self::Straight(geometry) => {
                Element::of_parts(geometry.parts().map(|part| (part.kind(), Path::of_part(part))))
            }
            Self::Curved(outline) => Element::of_parts(
                outline
                    .parts()
                    .map(|(kind, curves)| (kind, Path::of_curves(curves, 0.0, kind.is_ring()))),
            ),
        }
    }
}

fn paths_and_rings(outline: &CurvedOutline) -> [CurvedOutline; 2] {
    let mut both = [CurvedOutline::new(), CurvedOutline::new()];
    for (kind, curves) in outline.parts() {
        both[usize::from(kind.is_ring())].push_part(kind, curves.iter().copied());
    }
    both
}

/// Adds the parts of another geometry.
pub(super) fn append(geometry: &mut Geometry, other: &Geometry) -> Result<()> {
    other.parts().try_for_each(|part| match part.heights() {
        None => geometry.push(part.kind(), part.points()),
        Some(_) => geometry.push_z(part.kind(), Path::of_part(part).points),
    })
}

macro_rules! shape_from {
    ($variant:ident: $($from:ty),*) => {$(
        impl From<$from> for Shape {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

shape_from!(Straight: Geometry, Region, Outline, Lines);
shape_from!(Curved: CurvedOutline, CurvedRegion);
