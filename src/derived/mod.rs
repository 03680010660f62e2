//! Operations built on the basic ones.

pub(crate) mod clearance;
pub(crate) mod face_mesh;
pub(crate) mod minkowski;
pub(crate) mod offset;
#[cfg(feature = "rational")]
pub(crate) mod rational;
pub(crate) mod simplify;
pub(crate) mod space;
pub(crate) mod transform;
