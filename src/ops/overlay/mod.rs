//! Booleans and clipping.

mod clip;
mod engine;
pub(crate) mod operand;
mod shorthand;
pub(crate) mod spare;
mod walker;

pub use clip::{Clipped, Keep};
pub use engine::Overlay;
pub use operand::{Operand, Operation};
