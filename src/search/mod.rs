//! Structures that find what is near what.

pub(crate) mod sort;
pub(crate) mod sweep_line;
