//! Booleans and clipping.

mod clip;
mod engine;
pub(crate) mod operand;
mod shorthand;
mod walker;

pub use clip::{Clipped, Keep};
pub use engine::Overlay;
pub use operand::{Operand, Operation};
pub(crate) use shorthand::with_overlay;
