//! The basic operations. Each keeps its `impl Region` block beside its algorithm.

pub(crate) mod hull;
pub(crate) mod index;
pub(crate) mod loops;
pub(crate) mod overlay;
pub(crate) mod relate;
pub(crate) mod simple;
pub(crate) mod triangulate;
pub(crate) mod validate;
