//! DXF of any version, as text or binary, in world coordinates.

mod binary;
mod edges;
mod entities;
mod filter;
mod hatch;
mod names;
mod read;
mod records;
mod sections;
mod spline;
mod text;
mod write;

pub(super) use names::renamed_layers;
pub(super) use read::read;
pub(super) use write::Plan;
