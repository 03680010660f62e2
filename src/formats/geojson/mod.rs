//! GeoJSON (RFC 7946), and the `crs` of its specification of 2008.

mod coordinates;
mod read;
mod text;
mod write;

pub(super) use read::read;
pub(super) use write::write;
