//! DXF as text, of any version, in world coordinates.

mod entities;
mod read;
mod records;
mod spline;
mod units;
mod write;

pub(super) use read::read;
pub(super) use units::unit_code;
pub(super) use write::write;
