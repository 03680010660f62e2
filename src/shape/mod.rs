//! The values that operations take and give, and their text form.

pub(crate) mod check;
mod geometry;
mod lines;
pub(crate) mod measure;
mod order;
mod outline;
pub(crate) mod paths;
mod region;
pub(crate) mod ring;
mod views;
pub(crate) mod wkt;

pub use geometry::{Geometry, Part, PartKind};
pub use lines::{Lines, LinesIter};
pub use outline::{Fill, Outline};
pub use region::Region;
pub use views::{Polygon, Ring};
