//! Areas, lengths, centres, winding and convexity.
//!
//! Sums are taken from a vertex and keep their rounding errors, so accuracy does not fall far from
//! the origin or with the number of vertices. An area that cancels, overflows or underflows on the way
//! is taken again in big integers.

mod moments;
mod sum;

use self::moments::Weighted;
pub(crate) use self::sum::{mean, total};
use super::ring::convexity;
use super::{Polygon, Region, Ring};
use crate::arith::norm;
use crate::{Orientation, Point};

impl<'a> Ring<'a> {
    /// The area enclosed, positive if the ring runs counter-clockwise.
    ///
    /// Where a ring crosses itself, each part counts as often as the ring winds round it. Accuracy is
    /// as for [`Region::area`].
    pub fn signed_area(self) -> f64 {
        moments::area(self.alone())
    }

    /// The exact sign of the [area](Self::signed_area), even of one too small for `f64`.
    ///
    /// It is [`Orientation::Collinear`] for a ring without area, or one whose parts cancel.
    ///
    /// ```
    /// # use exactgon::{Orientation, Outline};
    /// let speck = Outline::from_points([(0.0, 0.0), (0.0, 1e-300), (1e-300, 0.0)])?;
    /// let ring = speck.rings().next().unwrap();
    /// assert_eq!((ring.signed_area(), ring.winding()), (0.0, Orientation::Clockwise));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn winding(self) -> Orientation {
        Orientation::of(moments::sign(self.alone()))
    }

    /// The length, or infinity if that is past the greatest `f64`.
    pub fn perimeter(self) -> f64 {
        total(self.edges().map(|[a, b]| norm(b.x - a.x, b.y - a.y)))
    }

    /// The centre of the [area](Self::signed_area), unless that is zero, or so nearly cancels that the
    /// centre is past the range of `f64`.
    pub fn centroid(self) -> Option<Point> {
        moments::centroid(self.alone())
    }

    /// The mean of the vertices, without a closing point.
    pub fn vertex_mean(self) -> Point {
        mean_point(self.vertices().iter()).expect("a ring has a point")
    }

    /// Whether the ring goes once round a convex area, in either direction. Exact.
    ///
    /// Repeated and collinear vertices are allowed. A ring without area is not convex.
    ///
    /// ```
    /// # use exactgon::Outline;
    /// // A pentagram turns left at every corner, but goes round twice.
    /// let star: Outline = "POLYGON ((0 3, 6 3, 1 0, 3 5, 5 0, 0 3))".parse()?;
    /// assert!(!star.rings().next().unwrap().is_convex());
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn is_convex(self) -> bool {
        let edges = self.edges().filter(|[a, b]| a != b);
        let pairs = edges.clone().zip(edges.cycle().skip(1));
        convexity(pairs.map(|([a, b], [_, c])| [a, b, c])).is_some()
    }

    fn alone(self) -> impl Iterator<Item = Weighted<'a>> + Clone {
        core::iter::once((self, 1))
    }
}

impl<'a> Polygon<'a> {
    /// The area of the shell less that of the holes, whichever way they run.
    pub fn area(self) -> f64 {
        moments::area(self.weighted())
    }

    /// The length of the shell and the holes.
    pub fn perimeter(self) -> f64 {
        total(self.rings().map(Ring::perimeter))
    }

    /// The centre of the [area](Self::area), if there is one; see [`Ring::centroid`].
    pub fn centroid(self) -> Option<Point> {
        moments::centroid(self.weighted())
    }

    /// Whether there are no holes and the shell is [convex](Ring::is_convex). Exact.
    pub fn is_convex(self) -> bool {
        self.holes().len() == 0 && self.shell().is_convex()
    }

    fn weighted(self) -> impl Iterator<Item = Weighted<'a>> + Clone {
        let role = |index| if index == 0 { 1 } else { -1 };
        self.rings()
            .enumerate()
            .map(move |(index, ring)| (ring, role(index) * ring.winding() as i8))
    }
}

impl Region {
    /// The area. Like every measure it takes O(n) time.
    ///
    /// It is usually right to a few ulps, and always to 2^-32 of itself, however thin the region or
    /// far from the origin. An area outside the range of `f64` is infinite or rounds towards zero.
    ///
    /// ```
    /// # use exactgon::{Point, Region};
    /// let far = 1e15;
    /// let plate = Region::from_points([(far, far), (far + 3.0, far), (far, far + 6.0)])?;
    /// assert_eq!(plate.area(), 9.0);
    /// assert_eq!(plate.centroid(), Some(Point::new(far + 1.0, far + 2.0)?));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn area(&self) -> f64 {
        moments::area(self.weighted())
    }

    /// The length of all rings, or infinity if that is past the greatest `f64`.
    pub fn perimeter(&self) -> f64 {
        total(self.rings().map(Ring::perimeter))
    }

    /// The centre of the area, unless the region is empty. It need not lie in the region.
    pub fn centroid(&self) -> Option<Point> {
        moments::centroid(self.weighted())
    }

    /// The mean of the vertices of all rings, without closing points, unless the region is empty.
    pub fn vertex_mean(&self) -> Option<Point> {
        mean_point(self.rings().flat_map(Ring::vertices))
    }

    /// Whether the region is one [convex](Ring::is_convex) ring. Exact. The empty region is not.
    pub fn is_convex(&self) -> bool {
        self.rings().len() == 1 && self.rings().all(Ring::is_convex)
    }

    fn weighted(&self) -> impl Iterator<Item = Weighted<'_>> + Clone {
        self.rings().map(|ring| (ring, 1))
    }
}

fn mean_point<'a>(points: impl Iterator<Item = &'a Point> + Clone) -> Option<Point> {
    Some(Point::finite(mean(points.clone().map(|p| p.x))?, mean(points.map(|p| p.y))?))
}
