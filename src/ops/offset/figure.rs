//! What can be offset, and the way back from its repaired form to the caller's numbering.

use alloc::{borrow::Cow, format, vec, vec::Vec};

use super::draw::{edge_count, first_edge};
use super::lone_ring;
use crate::arith::max;
use crate::arrange::{SplitPaths, weld};
use crate::provenance::{Originals, Provenance};
use crate::shape::paths::Paths;
use crate::{Error, ErrorKind, Fill, Geometry, Lines, Operand, Operation, Outline, Overlay};
use crate::{PartKind, Point, Region, Result, Source};

/// What an [`Offset`](crate::Offset) takes: a [`Region`], an [`Outline`], an [`Operand`], [`Lines`],
/// or polygons and lines together.
#[derive(Clone, Debug)]
pub struct Figure<'a> {
    polygons: Polygons<'a>,
    lines: Cow<'a, Lines>,
    /// The caller's edge for each of the rings and then of the lines; empty if the numbers are the same.
    numbers: Provenance,
    pub(super) has_points: bool,
}

#[derive(Clone, Debug)]
enum Polygons<'a> {
    Valid(&'a Region),
    Raw(Operand<'a>),
    Owned(Outline, Fill),
}

impl Figure<'_> {
    /// The lines and points of a geometry, and what its polygons cover under the fill. Edges are
    /// numbered through all its parts in order. A point counts as a line with one edge of no length,
    /// and needs a round or square [cap](crate::Offset::cap).
    ///
    /// # Errors
    /// [`ErrorKind::TooLarge`] past the limit on the vertices of a shape.
    pub fn new(geometry: Geometry, fill: Fill) -> Result<Self> {
        let (mut lines, mut numbers) = (Lines::new(), <[Provenance; 2]>::default());
        let has_points = geometry.kinds.contains(&PartKind::Point);
        let polygons = if has_points || geometry.kinds.contains(&PartKind::Line) {
            let (mut polygons, mut edges) = (Geometry::new(), 0..);
            for part in geometry.parts() {
                let (kind, points) = (part.kind(), part.points());
                let count = if kind == PartKind::Point { 1 } else { points.len() - 1 };
                for edge in edges.by_ref().take(count) {
                    let source = Source::Edge { operand: 0, edge, reversed: false };
                    numbers[usize::from(!kind.is_ring())].push_edge(source);
                }
                match kind {
                    PartKind::Point => lines.push([points[0]; 2])?,
                    PartKind::Line => lines.push(points)?,
                    _ => polygons.push(kind, points)?,
                }
            }
            polygons
        } else {
            geometry
        };
        let [mut numbers, of_lines] = numbers;
        numbers.append(&of_lines);
        Ok(Self {
            polygons: Polygons::Owned(polygons.into_outline()?, fill),
            lines: Cow::Owned(lines),
            numbers,
            has_points,
        })
    }

    /// The figure with a valid region for its polygons.
    /// If the overlay snaps, polygons and lines are welded as well.
    pub(super) fn repair(&self, tracing: bool, overlay: &mut Overlay) -> Result<Repaired<'_>> {
        let welded = overlay.snap.map(|snap| weld(&[self.lines()], snap, overlay.limit));
        let lines = welded.transpose()?.and_then(|mut all| all.pop());
        let operand = [self.operand()];
        let is_valid = matches!(self.polygons, Polygons::Valid(_)) || self.outline().is_empty();
        let repair = match tracing {
            _ if is_valid && lines.is_none() => Repair::Needless,
            true => Repair::Traced(overlay.run(Operation::Union, &operand, true)?),
            // Most input is valid, and to show that takes a fraction of the time of an overlay.
            false if operand[0].coverage.counts_polygons_apart() && lines.is_none() => {
                Repair::Plain(
                    lone_ring::fill(self.outline(), Fill::Polygons, None)
                        .or_else(|| Region::new(self.outline()).ok())
                        .map_or_else(|| overlay.apply(Operation::Union, operand), Ok)?,
                )
            }
            false => Repair::Plain(overlay.apply(Operation::Union, operand)?),
        };
        Ok(Repaired { figure: self, repair, lines })
    }

    pub(super) fn check_count(&self, distances: usize) -> Result<()> {
        let edges = edge_count(&self.outline().rings) + edge_count(&self.lines.paths);
        if distances == edges {
            return Ok(());
        }
        let cause = format!("{distances} distances for {edges} edges; give one for each");
        Err(Error::new(ErrorKind::Argument, cause))
    }

    pub(super) fn lines(&self) -> &Paths {
        &self.lines.paths
    }

    fn operand(&self) -> Operand<'_> {
        match &self.polygons {
            Polygons::Valid(region) => (*region).into(),
            Polygons::Raw(operand) => *operand,
            Polygons::Owned(outline, fill) => Operand::new(outline, *fill),
        }
    }

    fn outline(&self) -> &Outline {
        self.operand().outline
    }

    /// The rings and lines, in the caller's order.
    pub(super) fn originals(&self) -> Originals {
        let (rings, mut originals) = (&self.outline().rings, Originals::default());
        let (mut paths, mut first) = (Vec::new(), 0);
        for path in rings.iter().chain(self.lines().iter()).filter(|path| path.len() > 1) {
            paths.push((self.numbers.number(first), path));
            first += path.len() - 1;
        }
        paths.sort_unstable_by_key(|&(first, _)| first);
        originals.push(paths.into_iter().map(|(_, path)| path));
        originals
    }
}

impl<'a> From<Operand<'a>> for Figure<'a> {
    fn from(operand: Operand<'a>) -> Self {
        Self {
            polygons: Polygons::Raw(operand),
            lines: Cow::default(),
            numbers: Provenance::default(),
            has_points: false,
        }
    }
}

impl<'a> From<&'a Region> for Figure<'a> {
    fn from(region: &'a Region) -> Self {
        Self {
            polygons: Polygons::Valid(region),
            lines: Cow::default(),
            numbers: Provenance::default(),
            has_points: false,
        }
    }
}

/// The outline under the default fill.
impl<'a> From<&'a Outline> for Figure<'a> {
    fn from(outline: &'a Outline) -> Self {
        Operand::from(outline).into()
    }
}

impl<'a> From<&'a Lines> for Figure<'a> {
    fn from(lines: &'a Lines) -> Self {
        let polygons = Polygons::Owned(Outline::new(), Fill::default());
        Self {
            polygons,
            lines: Cow::Borrowed(lines),
            numbers: Provenance::default(),
            has_points: false,
        }
    }
}

enum Repair {
    Needless,
    Plain(Region),
    Traced((Region, Provenance)),
}

/// Its edges are numbered through the region's rings, and then through the lines.
pub(super) struct Repaired<'a> {
    figure: &'a Figure<'a>,
    repair: Repair,
    /// If the lines were welded.
    lines: Option<SplitPaths>,
}

impl Repaired<'_> {
    pub(super) fn region(&self) -> &Outline {
        match &self.repair {
            Repair::Needless => self.figure.outline(),
            Repair::Plain(region) => region.as_outline(),
            Repair::Traced((region, _)) => region.as_outline(),
        }
    }

    pub(super) fn lines(&self) -> &Paths {
        self.lines.as_ref().map_or(self.figure.lines(), |welded| &welded.paths)
    }

    /// The figure's edges along one of these, and whether each runs against it.
    fn along(&self, edge: usize) -> impl Iterator<Item = (usize, bool)> {
        let ring_edges = edge_count(&self.region().rings);
        let (traced, plain) = match &self.repair {
            Repair::Traced((_, found)) if edge < ring_edges => (Some(found.of(edge)), None),
            _ if edge < ring_edges => (None, Some(edge)),
            _ => {
                let own = edge - ring_edges;
                let own = self.lines.as_ref().map_or(own, |welded| welded.provenance.number(own));
                (None, Some(edge_count(&self.figure.outline().rings) + own))
            }
        };
        let traced = traced.into_iter().flatten().map(|one| (one.place().1, one.is_reversed()));
        traced.chain(plain.map(|edge| (edge, false)))
    }

    /// The width of each edge. Where several of the caller's edges coincide, the widest counts.
    pub(super) fn widths(&self, distances: &[f64]) -> Vec<f64> {
        let count = edge_count(&self.region().rings) + edge_count(self.lines());
        let width = |(edge, _)| distances[self.figure.numbers.number(edge)].abs();
        (0..count).map(|edge| self.along(edge).map(width).fold(0.0, max)).collect()
    }

    /// The sources of these labels, in the caller's numbering.
    pub(super) fn renumber(&self, labels: Provenance) -> Provenance {
        if matches!(self.repair, Repair::Needless) && self.figure.numbers.len() == 0 {
            return labels;
        }
        let rings = [&self.region().rings, &self.figure.outline().rings].map(Joints::of);
        labels.map(|source| {
            let (edge, corner) = match source {
                Source::Edge { edge, reversed, .. } => (Some(self.edges(edge, reversed)), None),
                Source::Corner { corner, .. } => (None, Some(self.corners(corner, &rings))),
            };
            edge.into_iter().flatten().chain(corner.into_iter().flatten())
        })
    }

    fn edges(&self, edge: usize, reversed: bool) -> impl Iterator<Item = Source> {
        self.along(edge).map(move |(edge, against)| Source::Edge {
            operand: 0,
            edge: self.figure.numbers.number(edge),
            reversed: reversed != against,
        })
    }

    /// The caller's corners at a corner. If the repair made it, the edges that cross there.
    fn corners(&self, corner: usize, [repaired, given]: &[Joints; 2]) -> Vec<Source> {
        let source =
            |corner| Source::Corner { operand: 0, corner: self.figure.numbers.number(corner) };
        let Some(&Joint { at, before, .. }) = repaired.0.get(corner) else {
            return self.along(corner).map(|(corner, _)| source(corner)).collect();
        };
        let sides = [before as usize, corner];
        let edges = sides.into_iter().flat_map(|edge| self.along(edge));
        let ends = edges.flat_map(|(edge, _)| [edge, given.0[edge].after as usize]);
        let found: Vec<_> = ends.filter(|&end| given.0[end].at == at).map(source).collect();
        if found.is_empty() {
            return sides.into_iter().flat_map(|edge| self.edges(edge, false)).collect();
        }
        found
    }
}

/// Where an edge starts, and its neighbours in its ring.
#[derive(Clone, Copy, Default)]
struct Joint {
    at: Point,
    before: u32,
    after: u32,
}

struct Joints(Vec<Joint>);

impl Joints {
    fn of(rings: &Paths) -> Self {
        let mut corners = vec![Joint::default(); edge_count(rings)];
        for (index, ring) in rings.iter().enumerate() {
            let (first, count) = (first_edge(rings, index), ring.len() - 1);
            let number = |place: usize| (first + place % count) as u32;
            for (place, &at) in ring[..count].iter().enumerate() {
                let (before, after) = (number(place + count - 1), number(place + 1));
                corners[first + place] = Joint { at, before, after };
            }
        }
        Self(corners)
    }
}
