//! SVG. Its y runs down and ours up, so y changes sign both ways, and a picture stays as it looks.

mod attributes;
mod path;
mod read;
mod shapes;
mod style;
mod write;
mod xml;

pub(crate) use read::read;
pub(crate) use write::write;
