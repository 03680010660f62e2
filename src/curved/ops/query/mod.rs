//! Questions about lines and arcs, answered on the true curves. What is within the tolerance touches.

mod curves;
mod distance;
mod hull;
mod index;
mod relate;
pub(crate) mod tree;

pub use index::CurvedRegionIndex;
