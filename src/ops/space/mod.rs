//! Flat polygons in space: two ways from them to the plane and back, their measures and queries.

mod face;
mod index;
mod measures;
mod mesh;
mod plane;

pub use face::Face;
pub(crate) use face::vertex;
pub use index::FaceIndex;
pub use measures::Measures;
pub use plane::Plane;
pub(crate) use plane::{HEADROOM, overflow, require_finite};
