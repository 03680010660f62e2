//! Regions put together from many, or with some of their rings left out.

use alloc::vec::Vec;

use crate::{Operation, Outline, Overlay, Region, Result};

impl Region {
    /// The points that lie in any of the regions, from one overlay, so each crossing is rounded once.
    ///
    /// # Errors
    /// [`TooLarge`](crate::ErrorKind::TooLarge) past the default [limit](Overlay::max_crossings).
    ///
    /// ```
    /// # use exactgon::Region;
    /// let tile = |x: f64| Region::from_points([(x, 0.0), (x + 2.0, 0.0), (x + 2.0, 1.0), (x, 1.0)]);
    /// assert_eq!(Region::union_all(&[tile(0.0)?, tile(1.0)?, tile(2.0)?])?.area(), 4.0);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn union_all<'a>(regions: impl IntoIterator<Item = &'a Self>) -> Result<Self> {
        Overlay::new().apply(Operation::Union, regions)
    }

    /// The region with its holes filled, and so without the islands that lay in them.
    ///
    /// The shells that stay are untouched. Exact, in O(n log n) time.
    ///
    /// ```
    /// # use exactgon::Region;
    /// let washer: Region = "POLYGON ((0 0, 4 0, 4 4, 0 4), (1 1, 3 1, 3 3, 1 3))".parse()?;
    /// assert_eq!(washer.without_holes().area(), 16.0);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    #[must_use]
    pub fn without_holes(&self) -> Self {
        let is_shell =
            self.polygons().flat_map(|polygon| (0..polygon.rings().len()).map(|k| k == 0));
        self.with_rings(is_shell.collect())
    }

    /// The region with just the rings that are kept, and that lie in no ring which is not.
    pub(crate) fn with_rings(&self, mut is_kept: Vec<bool>) -> Self {
        if !is_kept.contains(&false) {
            return self.clone();
        }
        for (ring, around) in self.enclosing_rings().into_iter().enumerate() {
            is_kept[ring] &= around.is_none_or(|around| is_kept[around as usize]);
        }
        let (mut rest, mut is_kept) = (Outline::new(), is_kept.into_iter());
        for polygon in self.polygons() {
            let kept = polygon.rings().zip(&mut is_kept).filter(|&(_, is_kept)| is_kept);
            kept.for_each(|(ring, _)| rest.rings.push(ring.closed));
            rest.end_polygon();
        }
        Self::from_canonical(rest)
    }
}
