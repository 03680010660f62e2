//! Well-known text, read and written without changing a bit.

pub(crate) mod read;
mod scan;
pub(crate) mod write;
