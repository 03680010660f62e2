//! Open or closed line strings, in the caller's order.

use super::Outline;
use super::paths::Paths;
use crate::{Point, Result};

/// Line strings. They may cross, repeat points, or end where they start.
///
/// Edges are numbered from 0 through all lines in order, edges of no length included.
///
/// ```
/// # use exactgon::Lines;
/// let mut lines = Lines::new();
/// lines.push([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)])?;
/// assert_eq!(lines, "LINESTRING (0 0, 1 0, 1 1)".parse()?);
/// # Ok::<(), exactgon::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Lines {
    pub(crate) paths: Paths,
}

impl Lines {
    /// No lines.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a line through the points, unless there are none.
    ///
    /// # Errors
    /// [`NotFinite`](crate::ErrorKind::NotFinite), with the vertex's number in its line, or
    /// [`TooLarge`](crate::ErrorKind::TooLarge) past 2^29 vertices. Nothing is added then.
    pub fn push(&mut self, points: impl IntoIterator<Item = impl Into<[f64; 2]>>) -> Result<()> {
        self.paths.push_checked(points, false)
    }

    /// The points of each line.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Point]> + Clone {
        self.paths.iter()
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.paths.ends.is_empty()
    }
}

/// Each ring as a closed line, with the same edge numbers.
impl From<Outline> for Lines {
    fn from(outline: Outline) -> Self {
        Self { paths: outline.rings }
    }
}
