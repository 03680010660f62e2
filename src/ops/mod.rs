//! The operations. Each keeps its `impl Region` block beside its algorithm.

mod chain;
pub(crate) mod clearance;
mod decompose;
pub(crate) mod distance;
pub(crate) mod hull;
pub(crate) mod locate;
pub(crate) mod loops;
pub(crate) mod offset;
pub(crate) mod overlay;
mod parts;
mod prune;
#[cfg(feature = "rational")]
pub(crate) mod rational;
pub(crate) mod relate;
pub(crate) mod simple;
pub(crate) mod simplify;
pub(crate) mod space;
mod split;
pub(crate) mod transform;
pub(crate) mod triangulate;
pub(crate) mod validate;
