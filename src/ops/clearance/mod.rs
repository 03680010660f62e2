//! Clearance: one ring with its edges moved, which stays one ring or says why it cannot.
//!
//! The edges move as a wavefront in the ring's plane. Its times and places are rounded; whether the
//! ring that comes out is simple and the right way round is then decided exactly.

mod moving_line;
mod wavefront;

use alloc::{format, vec::Vec};

use self::moving_line::MovingLines;
use self::wavefront::Wavefront;
use super::space::{Face, vertex};
use crate::arith::tolerance::check_tolerance;
use crate::arith::vector3::Vector;
use crate::{Error, ErrorKind, Geometry, Orientation, PartKind, Place, Point, Result, Ring};

/// How [`Geometry::clearance`] went. The cases are listed in the order in which they are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClearanceStatus {
    /// The ring is not empty, but has fewer than three vertices.
    TooFewVertices = 1,
    /// An edge has no length.
    EdgeWithoutLength = 2,
    /// There is neither one distance nor one for each edge.
    WrongDistanceCount = 3,
    /// All distances are zero, and the result is the input.
    Unmoved = 4,
    /// Fewer than three vertices remain, or the ring has turned inside out.
    Vanished = 6,
    /// The result would cross or touch itself.
    SelfIntersecting = 7,
    /// Done, and some edges shrank to nothing.
    EdgesDropped = 5,
    /// Done, with every edge. This is also the status of empty input.
    Done = 0,
}

impl ClearanceStatus {
    /// The number from 0 to 7 that the command line prints.
    pub fn code(self) -> u8 {
        self as u8
    }

    /// Whether there is a result.
    pub fn is_done(self) -> bool {
        matches!(self, Self::Done | Self::Unmoved | Self::EdgesDropped)
    }
}

/// The outcome of [`Geometry::clearance`]. Unless the status [is done](ClearanceStatus::is_done), it
/// has no vertices.
#[derive(Clone, Debug, PartialEq)]
pub struct Clearance {
    status: ClearanceStatus,
    place: Option<Place>,
    ring: Geometry,
    edges: Vec<Option<usize>>,
}

impl Clearance {
    /// How it went.
    pub fn status(&self) -> ClearanceStatus {
        self.status
    }

    /// For [`ClearanceStatus::EdgeWithoutLength`], the first such edge.
    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// The vertices in the order of the input, without a closing point.
    pub fn vertices(&self) -> &[Point] {
        &self.ring.points()[..self.edges.len()]
    }

    /// The z of each vertex, for a result in space.
    pub fn heights(&self) -> Option<&[f64]> {
        self.ring.has_z().then(|| &self.ring.heights[..self.edges.len()])
    }

    /// The vertices with their z, which is 0 for a result in the plane.
    pub fn vertices_3d(&self) -> impl ExactSizeIterator<Item = [f64; 3]> + Clone {
        (0..self.edges.len()).map(|index| vertex(&self.ring, index))
    }

    /// For each vertex, the input edge that leaves it; `None` for a [step](Geometry::clearance).
    pub fn edges(&self) -> &[Option<usize>] {
        &self.edges
    }

    fn bare(status: ClearanceStatus) -> Self {
        Self { status, place: None, ring: Geometry::new(), edges: Vec::new() }
    }

    fn without_length(edge: usize) -> Self {
        Self { place: Some(Place::Edge(edge)), ..Self::bare(ClearanceStatus::EdgeWithoutLength) }
    }

    fn new(
        status: ClearanceStatus,
        corners: &[(Vector, Option<usize>)],
        with_z: bool,
    ) -> Result<Self> {
        let mut ring = Geometry::new();
        ring.push_vertices(PartKind::Shell, corners.iter().map(|corner| Ok(corner.0)), with_z)?;
        Ok(Self {
            ring,
            edges: corners.iter().map(|corner| corner.1).collect(),
            ..Self::bare(status)
        })
    }
}

/// The result as a polygon, or nothing.
impl From<Clearance> for Geometry {
    fn from(clearance: Clearance) -> Self {
        clearance.ring
    }
}

impl Geometry {
    /// Moves edge k of one ring inward by `distances[k]`, or every edge by the one distance given.
    ///
    /// A negative distance moves outward, and signs may mix. The ring may run either way, in the plane or
    /// [flat](Face::new) in space, and keeps its order. Corners are miters without limit. All distances
    /// grow in proportion; an edge is dropped when its length reaches zero, and its neighbours meet
    /// instead. Where a shape may split, use an offset. Takes O(n log n) time.
    ///
    /// - Neighbours that are collinear keep their vertex if their distances are equal, and get a *step*
    ///   if not. It is perpendicular to the edge that moves inward more, which so keeps its distance.
    /// - So do neighbours that turn by less than 1°, unless their distances are so alike that the moved
    ///   lines meet between their two normals.
    /// - So does a reflex corner whose moved lines would meet beside the edge that moves inward more.
    ///   If the other edge moves outward, the corner must turn by less than 89°.
    /// - Edges that become neighbours get their step no sooner than that edge ends in the input, if the
    ///   other reaches so far. At a convex corner short of that end they get a miter.
    /// - A step whose own edge is dropped goes too, where it would cut into the strip of the next.
    /// - When the two sides of a slot come to coincide, to within 32 ulps, the shorter is dropped.
    ///
    /// Vertices are right to a few ulps, times what a sharp corner magnifies. The result is simple
    /// exactly as returned.
    ///
    /// # Errors
    /// - [`ErrorKind::WrongGeometry`] unless there is at most one ring and nothing else.
    /// - [`ErrorKind::Argument`] for a distance that is not finite.
    /// - [`ErrorKind::Overflow`], and as [`Face::new`].
    ///
    /// ```
    /// # use exactgon::{ClearanceStatus, Geometry};
    /// let chamfered: Geometry = "POLYGON ((0 0, 10 0, 10 9, 9 10, 0 10, 0 0))".parse()?;
    /// let inner = chamfered.clearance(&[2.0], 0.0)?;
    /// assert_eq!(inner.status(), ClearanceStatus::EdgesDropped);
    /// assert_eq!(inner.edges(), [0, 1, 3, 4].map(Some));
    /// assert_eq!(Geometry::from(inner).to_string(), "POLYGON ((2 2, 8 2, 8 8, 2 8, 2 2))");
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn clearance(&self, distances: &[f64], flatness: f64) -> Result<Clearance> {
        check_arguments(self, distances, flatness)?;
        if let Some(early) = without_a_ring_to_move(self, distances) {
            return Ok(early);
        }
        let face = Face::new(self, flatness)?;
        // A face that is not quite flat may have an edge that casts no shadow.
        if let Some(edge) = first_repeat(&face.shadow().rings.points) {
            return Ok(Clearance::without_length(edge));
        }
        let count = face.points.len() - 1;
        if distances.iter().all(|&distance| distance == 0.0) {
            let corners: Vec<_> = (0..count).map(|k| (face.points[k], Some(k))).collect();
            return Clearance::new(ClearanceStatus::Unmoved, &corners, self.has_z());
        }
        let corners = Wavefront::new(MovingLines::new(&face, distances)?).run()?;
        match judge(&face, &corners) {
            status if status.is_done() => Clearance::new(status, &corners, self.has_z()),
            status => Ok(Clearance::bare(status)),
        }
    }
}

impl Ring<'_> {
    /// [`Geometry::clearance`] of this ring.
    ///
    /// # Errors
    /// [`ErrorKind::Argument`] for a distance that is not finite, and [`ErrorKind::Overflow`].
    ///
    /// ```
    /// # use exactgon::{Outline, Point};
    /// let lot: Outline = "POLYGON ((0 0, 10 0, 10 10, 0 10))".parse()?;
    /// let inner = lot.rings().next().unwrap().clearance(&[1.0, 2.0, 0.0, 3.0])?;
    /// assert_eq!(inner.vertices()[..2], [Point::new(3.0, 1.0)?, Point::new(8.0, 1.0)?]);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn clearance(self, distances: &[f64]) -> Result<Clearance> {
        let mut geometry = Geometry::new();
        geometry.push(PartKind::Shell, self.closed)?;
        geometry.clearance(distances, 0.0)
    }
}

fn check_arguments(geometry: &Geometry, distances: &[f64], flatness: f64) -> Result<()> {
    check_tolerance("flatness", flatness)?;
    geometry.require("a polygon", PartKind::is_ring)?;
    if let Some(second) = geometry.parts().nth(1) {
        let cause = format!("expected one ring, found {}", geometry.parts().len());
        return Err(
            Error::new(ErrorKind::WrongGeometry, cause).at(Place::Point(second.points()[0]))
        );
    }
    let Some(distance) = distances.iter().find(|d| !d.is_finite()) else { return Ok(()) };
    Err(Error::new(ErrorKind::Argument, format!("a distance must be finite, but is {distance}")))
}

/// The outcomes that counting and comparing vertices settle.
fn without_a_ring_to_move(geometry: &Geometry, distances: &[f64]) -> Option<Clearance> {
    let closed: Vec<_> = (0..geometry.points().len()).map(|k| vertex(geometry, k)).collect();
    let Some(count) = closed.len().checked_sub(1) else {
        return Some(Clearance::bare(ClearanceStatus::Done));
    };
    if count < 3 {
        return Some(Clearance::bare(ClearanceStatus::TooFewVertices));
    }
    if let Some(edge) = first_repeat(&closed) {
        return Some(Clearance::without_length(edge));
    }
    let fits = distances.len() == 1 || distances.len() == count;
    (!fits).then(|| Clearance::bare(ClearanceStatus::WrongDistanceCount))
}

fn first_repeat<T: PartialEq>(points: &[T]) -> Option<usize> {
    points.windows(2).position(|ends| ends[0] == ends[1])
}

/// The status of the corners as they will be returned.
fn judge(face: &Face, corners: &[(Vector, Option<usize>)]) -> ClearanceStatus {
    if corners.len() < 3 {
        return ClearanceStatus::Vanished;
    }
    let closed = corners.iter().chain(corners.first());
    let shadow: Vec<_> = closed.map(|corner| face.plane().shadow(corner.0)).collect();
    let ring = Ring::new(&shadow);
    let kept = corners.iter().filter(|corner| corner.1.is_some()).count();
    if first_repeat(&shadow).is_some() || !ring.is_simple() {
        ClearanceStatus::SelfIntersecting
    } else if ring.winding() != Orientation::CounterClockwise {
        ClearanceStatus::Vanished
    } else if kept < face.points.len() - 1 {
        ClearanceStatus::EdgesDropped
    } else {
        ClearanceStatus::Done
    }
}
