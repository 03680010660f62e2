//! Points, lines and polygons as paths, each with the number of the shape that it belongs to.

use alloc::vec::Vec;

use crate::shape::paths::Paths;
use crate::{Geometry, Outline, PartKind};

pub(super) struct Shapes<'a> {
    pub(super) paths: &'a Paths,
    /// For each path. A shape's paths are consecutive.
    pub(super) owners: Vec<Owner>,
}

#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub(super) shape: u32,
    pub(super) is_polygon: bool,
}

impl<'a> From<&'a Geometry> for Shapes<'a> {
    fn from(geometry: &'a Geometry) -> Self {
        let mut count = 0;
        let owner = |&kind: &PartKind| {
            count += u32::from(kind != PartKind::Hole);
            Owner { shape: count - 1, is_polygon: kind.is_ring() }
        };
        Self { paths: &geometry.paths, owners: geometry.kinds.iter().map(owner).collect() }
    }
}

impl<'a> From<&'a Outline> for Shapes<'a> {
    fn from(outline: &'a Outline) -> Self {
        let mut owners = Vec::with_capacity(outline.rings.len());
        for (&end, shape) in outline.polygon_ends.iter().zip(0..) {
            owners.resize(end as usize, Owner { shape, is_polygon: true });
        }
        Self { paths: &outline.rings, owners }
    }
}
