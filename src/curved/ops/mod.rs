//! The operations on curves. Each keeps its `impl` blocks beside its algorithm.

mod flatten;
pub(crate) mod loops;
mod offset;
pub(crate) mod operand;
pub(crate) mod overlay;
mod solver;
