//! Offsets: regions grown and shrunk, and lines stroked.
//!
//! The [`figure`] is repaired, and [`draw`] gives each of its rings and lines a raw [`curve`], whose
//! winding number is positive exactly on the offset. One overlay then finds that set. Most of a raw
//! curve is buried when the distance is long beside the edges, and [`prune`] leaves that out.

mod curve;
mod draw;
mod figure;
mod lone_ring;
mod minkowski;
mod prune;
pub(crate) mod settings;

use alloc::{format, vec::Vec};
use core::fmt;

pub use figure::Figure;
pub use settings::{Cap, Join};

use crate::arith::max;
use crate::{Error, ErrorKind, Fill, Region, Result, Trace};
use curve::{Curves, Walk, Widths};
use draw::{Composer, edge_count, first_edge};
use figure::Repaired;
use settings::{Distances, Settings, refuse};

pub(crate) const MOST_STEPS: usize = 1 << 16;
/// For all steps together. These take 2 GB.
pub(crate) const MOST_STEP_VERTICES: usize = 1 << 27;

/// Grows or shrinks regions and strokes lines, with buffers that are reused between calls.
///
/// A positive distance adds, and a negative one takes away, a strip that wide along every edge and a
/// [`Join`] at every corner that opens, however short its edges. Lines get a strip on each side, a
/// join where they close, and otherwise a [`Cap`] at each end; a line of no length is its caps alone.
///
/// 1. The result is a valid [`Region`]. Parts merge, split and vanish as they should, and there are
///    no spikes, cracks or false holes.
/// 2. Moved vertices are rounded, by a few ulps of the greatest coordinate or distance. All that
///    follows from them is decided exactly. Edges along an axis stay exactly along it.
/// 3. It is the same on every run, thread count and platform.
///
/// Time grows about as n log n in the vertices of figure and result, and hardly with the distance.
/// The exception is many long parts side by side: each crossing of their offsets is computed.
///
/// ```
/// # use exactgon::{Cap, Join, Lines, Offset, Region};
/// let plate: Region = "POLYGON ((0 0, 10 0, 10 4, 0 4))".parse()?;
/// assert_eq!(Offset::new(1.0).join(Join::Bevel).apply(&plate)?.area(), 70.0);
///
/// let path: Lines = "LINESTRING (0 0, 8 0)".parse()?;
/// assert_eq!(Offset::new(1.0).cap(Cap::Square).apply(&path)?.area(), 20.0);
/// # Ok::<(), exactgon::Error>(())
/// ```
pub struct Offset {
    pub(crate) settings: Settings,
    walk: Walk,
    curves: Curves,
}

impl Offset {
    /// Every edge moves by `distance`: outward if positive. Joins are miters, and caps are butt.
    pub fn new(distance: f64) -> Self {
        Self::with(Settings::new(Distances::All(distance)))
    }

    /// Each edge moves by its own distance. They must all have one sign or be zero, and joins must
    /// be miters.
    ///
    /// Edges are numbered through all rings and lines as given, edges of no length included. Mind that
    /// a [`Region`]'s rings are in canonical order; an [`Outline`](crate::Outline) keeps the caller's.
    /// Where edges coincide, the greatest distance counts.
    ///
    /// No strip is longer than its edge, and a join stays in the wedge between the ends of two strips.
    /// So nearly collinear neighbours of unequal distance get a step, and no long spike. The miter
    /// limit applies to the greater of the two distances, along the corner's bisector.
    ///
    /// ```
    /// # use exactgon::{Offset, Outline};
    /// let parcel: Outline = "POLYGON ((0 0, 20 0, 20 30, 0 30))".parse()?;
    /// let buildable = Offset::per_edge([-6.0, -3.0, -8.0, 0.0]).apply(&parcel)?;
    /// assert_eq!(buildable, "POLYGON ((0 6, 17 6, 17 22, 0 22))".parse()?);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn per_edge(distances: impl IntoIterator<Item = f64>) -> Self {
        Self::with(Settings::new(Distances::Each(distances.into_iter().collect())))
    }

    fn with(settings: Settings) -> Self {
        let (walk, curves) = Default::default();
        Self { settings, walk, curves }
    }

    /// From now on every edge moves by `distance`. The other settings stay, and so do the buffers.
    ///
    /// ```
    /// # use exactgon::{Offset, Region};
    /// let plate: Region = "POLYGON ((0 0, 10 0, 10 4, 0 4))".parse()?;
    /// let mut offset = Offset::new(1.0);
    /// let grown = offset.apply(&plate)?;
    /// assert_eq!(offset.set_distance(-1.0).apply(&grown)?, plate);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn set_distance(&mut self, distance: f64) -> &mut Self {
        self.settings.distances = Distances::All(distance);
        self
    }

    /// The join at corners that open.
    #[must_use]
    pub fn join(mut self, join: Join) -> Self {
        self.settings.join = join;
        self
    }

    /// The ends of open lines.
    #[must_use]
    pub fn cap(mut self, cap: Cap) -> Self {
        self.settings.cap = cap;
        self
    }

    /// Cuts a miter off square where it is `limit` times the distance from its vertex. Its sides stay
    /// at the distance. The limit is at least 1, and 2 by default.
    #[must_use]
    pub fn miter_limit(mut self, limit: f64) -> Self {
        self.settings.miter_limit = limit;
        self
    }

    /// How far round joins and caps may lie beyond the true arc. By default 1/1000 of the distance.
    #[must_use]
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.settings.tolerance = Some(tolerance);
        self
    }

    /// The offset of a region, an outline or lines. An empty result is no error.
    ///
    /// # Errors
    /// - [`Argument`](ErrorKind::Argument) for a setting out of its range, a wrong count of distances,
    ///   or a negative distance for lines.
    /// - [`Overflow`](ErrorKind::Overflow) if a moved vertex does not fit in `f64`.
    /// - [`TooLarge`](ErrorKind::TooLarge) if arcs would take over 2^20 vertices for a circle or 2^26
    ///   in all, or past the default limit of an [`Overlay`](crate::Overlay).
    pub fn apply<'a>(&mut self, figure: impl Into<Figure<'a>>) -> Result<Region> {
        let figure = figure.into();
        let job = self.prepare(&figure, false)?;
        self.draw(&job, 1.0)?;
        Ok(self.curves.fill(job.fill())?.0)
    }

    /// The offsets at 1, 2, … `count` times the distance, as for the passes of a milling tool.
    ///
    /// Each is computed from the figure itself, so neither vertices nor errors pile up.
    ///
    /// # Errors
    /// As [`apply`](Self::apply); also [`TooLarge`](ErrorKind::TooLarge) for over 2^16 steps, or 2^27
    /// vertices in all.
    ///
    /// ```
    /// # use exactgon::{Offset, Region};
    /// let pocket: Region = "POLYGON ((0 0, 5 0, 5 5, 0 5))".parse()?;
    /// let passes = Offset::new(-1.0).steps(&pocket, 3)?;
    /// assert_eq!(passes.iter().map(Region::area).collect::<Vec<_>>(), [9.0, 1.0, 0.0]);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn steps<'a>(
        &mut self,
        figure: impl Into<Figure<'a>>,
        count: usize,
    ) -> Result<Vec<Region>> {
        let too_large = |what| Err(Error::new(ErrorKind::TooLarge, what));
        if count > MOST_STEPS {
            return too_large(format!("more than {MOST_STEPS} steps"));
        }
        let (figure, mut vertices) = (figure.into(), 0);
        let job = self.prepare(&figure, false)?;
        let step = |step: usize| {
            self.draw(&job, step as f64)?;
            let region = self.curves.fill(job.fill())?.0;
            vertices += region.as_outline().rings.points.len();
            if vertices > MOST_STEP_VERTICES {
                too_large(format!("the steps have more than {MOST_STEP_VERTICES} vertices"))?;
            }
            Ok(region)
        };
        (1..=count).map(step).collect()
    }

    /// As [`apply`](Self::apply), and for each edge of the result, the edges or corners it came from.
    ///
    /// Sources are numbered as the figure was given, even if it needed repair. The sides of a miter,
    /// and the first and last tangent of an arc, go on from moved edges and count as those. Two places
    /// have no corner number, and name edges instead: where edges of the figure cross, and the end of
    /// an open line.
    ///
    /// # Errors
    /// As [`apply`](Self::apply).
    ///
    /// ```
    /// # use exactgon::{Join, Offset, Region, Source};
    /// let square: Region = "POLYGON ((0 0, 2 0, 2 2, 0 2))".parse()?;
    /// let trace = Offset::new(1.0).join(Join::Bevel).trace(&square)?;
    /// assert!(trace.sources(0).eq([Source::Corner { operand: 0, corner: 0 }]));
    /// assert!(trace.sources(1).eq([Source::Edge { operand: 0, edge: 0, reversed: false }]));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn trace<'a>(&mut self, figure: impl Into<Figure<'a>>) -> Result<Trace> {
        let figure = figure.into();
        let job = self.prepare(&figure, true)?;
        self.draw(&job, 1.0)?;
        let (region, labels) = self.curves.fill(job.fill())?;
        Ok(Trace::new(region, job.repaired.renumber(labels), figure.originals()))
    }

    fn prepare<'a>(&mut self, figure: &'a Figure<'a>, tracing: bool) -> Result<Job<'a>> {
        let distance = self.settings.check()?;
        if distance < 0.0 && figure.lines().len() > 0 {
            return refuse("lines have no inside to shrink; stroke them with a positive distance");
        }
        let Distances::Each(distances) = &self.settings.distances else {
            let repaired = figure.repair(tracing, &mut self.curves.overlay)?;
            return Ok(Job { repaired, distance, widths: Vec::new(), tracing });
        };
        figure.check_count(distances.len())?;
        let repaired = figure.repair(true, &mut self.curves.overlay)?;
        let mut widths = repaired.widths(distances);
        let most = widths.iter().copied().fold(0.0, max);
        if widths.iter().all(|&width| width == most) {
            widths.clear();
        }
        Ok(Job { repaired, distance: most.copysign(distance), widths, tracing })
    }

    /// Draws the raw curves at `factor` times the distance.
    fn draw(&mut self, job: &Job<'_>, factor: f64) -> Result<()> {
        let Self { settings, walk, curves } = self;
        let (region, lines) = (job.repaired.region(), job.repaired.figure.lines());
        curves.clear(job.tracing, 4 * (region.rings.points.len() + lines.points.len()));
        let most = job.distance.abs() * factor;
        if most == 0.0 {
            for (index, ring) in region.rings.iter().enumerate() {
                curves.copy(ring, first_edge(&region.rings, index));
            }
            return Ok(());
        }
        let each: Vec<f64> = job.widths.iter().map(|width| width * factor).collect();
        let style = settings.style(Widths { most, each: &each }, &region.rings, lines)?;
        let mut composer = Composer { style, walk, curves };
        if job.distance < 0.0 { composer.shrink(region) } else { composer.grow(region) }?;
        composer.lines(lines, edge_count(&region.rings))
    }
}

/// A figure that is ready to be drawn at any multiple of the distance.
struct Job<'a> {
    repaired: Repaired<'a>,
    /// The one of the greatest size.
    distance: f64,
    /// By repaired edge, unless they are all the same.
    widths: Vec<f64>,
    tracing: bool,
}

impl Job<'_> {
    fn fill(&self) -> Fill {
        if self.distance < 0.0 { Fill::Negative } else { Fill::Positive }
    }
}

/// The same settings, with buffers of its own.
impl Clone for Offset {
    fn clone(&self) -> Self {
        Self::with(self.settings.clone())
    }
}

impl fmt::Debug for Offset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Offset").field(&self.settings).finish()
    }
}

impl Region {
    /// The region grown by `distance`, or shrunk if that is negative, with miter joins.
    ///
    /// [`Offset`] has the contract, and the other joins.
    ///
    /// # Errors
    /// As [`Offset::apply`].
    ///
    /// ```
    /// # use exactgon::Region;
    /// let plate: Region = "POLYGON ((0 0, 10 0, 10 4, 0 4))".parse()?;
    /// assert_eq!(plate.offset(-1.0)?, "POLYGON ((1 1, 9 1, 9 3, 1 3))".parse()?);
    /// assert!(plate.offset(-2.0)?.is_empty());
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn offset(&self, distance: f64) -> Result<Self> {
        Offset::new(distance).apply(self)
    }
}
