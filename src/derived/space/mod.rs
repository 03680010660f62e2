//! Flat polygons in space, and two ways from them to the plane and back.

mod face;
mod plane;
pub(crate) mod vector;

pub use face::Face;
pub(crate) use face::{require_tolerance, vertex};
pub use plane::Plane;
pub(crate) use plane::overflow;
