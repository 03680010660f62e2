//! The rings whose winding numbers make an offset and, if asked, what each of their edges stands for.

use alloc::vec::Vec;

use super::lone_ring;
use crate::{Error, ErrorKind, Fill, Operand, Operation, Outline, Overlay, Point, Region, Result};
use crate::{Source, Trace};

/// An edge of the figure, walked forward or backward, or a corner. Edges are numbered through the
/// rings of the repaired region, and then through the lines.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Label(u32);

impl Label {
    const BACKWARD: u32 = 1;
    const CORNER: u32 = 2;
    /// Not a part of the figure, but an entry of [`Labels::groups`].
    const GROUP: u32 = 3;

    fn new(number: usize, kind: u32) -> Self {
        Self((number as u32) << 2 | kind)
    }

    pub(super) fn edge(number: usize) -> Self {
        Self::new(number, 0)
    }

    pub(super) fn number(self) -> usize {
        (self.0 >> 2) as usize
    }

    fn kind(self) -> u32 {
        self.0 & 3
    }

    pub(super) fn reversed(self) -> Self {
        if self.kind() <= Self::BACKWARD { Self(self.0 ^ Self::BACKWARD) } else { self }
    }

    /// The corner between this edge and the next. The end of a line has no number of its own.
    #[inline(always)]
    pub(super) fn corner_with(self, next: Self) -> Self {
        match [self, next].map(|label| label.kind() == Self::BACKWARD) {
            [_, false] => Self::new(next.number(), Self::CORNER),
            [true, true] => Self::new(self.number(), Self::CORNER),
            [false, true] => self,
        }
    }

    fn source(self) -> Source {
        match self.kind() {
            Self::CORNER => Source::Corner { operand: 0, corner: self.number() },
            kind => Source::Edge { operand: 0, edge: self.number(), reversed: kind != 0 },
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Labels {
    /// One for each edge of the curves.
    edges: Vec<Label>,
    /// For edges that stand for several parts at once.
    groups: Vec<Vec<Label>>,
}

impl Labels {
    /// What a source in an overlay of the edges from `first` on stands for.
    fn behind(&self, first: usize, source: Source) -> impl Iterator<Item = Label> {
        let Source::Edge { edge, reversed, .. } = source else {
            unreachable!("an overlay's sources are edges")
        };
        let label = &self.edges[first + edge];
        let is_group = label.kind() == Label::GROUP;
        let all =
            if is_group { &self.groups[label.number()] } else { core::slice::from_ref(label) };
        all.iter().map(move |label| if reversed { label.reversed() } else { *label })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Curves {
    outline: Outline,
    /// What the next edge drawn stands for.
    pub(super) label: Label,
    labels: Option<Labels>,
}

impl Curves {
    pub(crate) fn clear(&mut self, tracing: bool, expected_points: usize) {
        self.outline.rings.truncate(0);
        self.outline.rings.points.reserve(expected_points);
        self.labels = tracing.then(Labels::default);
    }

    /// The number of rings.
    pub(crate) fn len(&self) -> usize {
        self.outline.rings.len()
    }

    pub(crate) fn point_count(&self) -> usize {
        self.outline.rings.points.len()
    }

    /// Adds a point to the ring being drawn. The label of its first point goes to its closing edge.
    #[inline(always)]
    pub(crate) fn line_to(&mut self, point: Point) {
        self.outline.rings.points.push(point);
        if let Some(labels) = &mut self.labels {
            labels.edges.push(self.label);
        }
    }

    #[inline(always)]
    pub(super) fn last_mut(&mut self) -> &mut Point {
        self.outline.rings.points.last_mut().expect("a ring is being drawn")
    }

    pub(crate) fn close(&mut self) {
        let rings = &mut self.outline.rings;
        let (count, Some(&first)) = (rings.unfinished().len(), rings.unfinished().first()) else {
            return;
        };
        rings.points.push(first);
        rings.end_path();
        if let Some(Labels { edges, .. }) = &mut self.labels {
            let start = edges.len() - count;
            edges[start..].rotate_left(1);
        }
    }

    /// Adds a ring of the figure as it is. Its edges are numbered from `first`.
    pub(super) fn copy(&mut self, ring: &[Point], first: usize) {
        for (number, &point) in (first..).zip(&ring[1..]) {
            self.label = Label::edge(number);
            self.line_to(point);
        }
        self.close();
    }

    /// Replaces the rings from the `first` on by the boundary of what they cover.
    pub(crate) fn dissolve(&mut self, first: usize, overlay: &mut Overlay) -> Result<()> {
        if first == self.len() {
            return Ok(());
        }
        let rings = &mut self.outline.rings;
        let start = rings.span(first).start;
        let mut tail = Outline::new();
        tail.rings.points = rings.points.split_off(start);
        tail.rings.ends = rings.ends.drain(first..).map(|end| end - start as u32).collect();
        let operand = [operand(&mut tail, Fill::Positive)?];
        let region = match &mut self.labels {
            None => overlay.apply(Operation::Union, operand)?,
            Some(labels) => {
                let trace = overlay.trace(Operation::Union, operand)?;
                relabel(labels, start - first, &trace);
                trace.into()
            }
        };
        let united = &region.as_outline().rings;
        rings.points.extend_from_slice(&united.points);
        rings.ends.extend(united.ends.iter().map(|end| end + start as u32));
        Ok(())
    }

    /// The points with a positive or a negative winding number, as `fill` says.
    pub(crate) fn fill(&mut self, fill: Fill, overlay: &mut Overlay) -> Result<Region> {
        let operand = operand(&mut self.outline, fill)?;
        match lone_ring::fill(operand.outline, fill) {
            Some(region) => Ok(region),
            None => overlay.apply(Operation::Union, [operand]),
        }
    }

    /// As `fill`, with sources that are numbered as labels are.
    pub(super) fn trace(&mut self, fill: Fill, overlay: &mut Overlay) -> Result<Trace> {
        let trace = overlay.trace(Operation::Union, [operand(&mut self.outline, fill)?])?;
        let labels = self.labels.take().expect("the curves were drawn for tracing");
        Ok(trace.map_sources(|source| labels.behind(0, source).map(Label::source)))
    }
}

/// Replaces the labels from `first` on by those of the trace's edges.
fn relabel(labels: &mut Labels, first: usize, trace: &Trace) {
    let count = trace.region().rings().map(|ring| ring.edges().len()).sum();
    let mut united = Vec::with_capacity(count);
    let mut all = Vec::new();
    for edge in 0..count {
        all.clear();
        all.extend(trace.sources(edge).flat_map(|source| labels.behind(first, source)));
        all.sort_unstable_by_key(|label| label.0);
        all.dedup();
        united.push(match all[..] {
            [only] => only,
            _ => {
                labels.groups.push(all.clone());
                Label::new(labels.groups.len() - 1, Label::GROUP)
            }
        });
    }
    labels.edges.truncate(first);
    labels.edges.append(&mut united);
}

/// Constructed rings as an operand, unless they have overflowed.
fn operand(outline: &mut Outline, fill: Fill) -> Result<Operand<'_>> {
    let is_finite = |all: bool, point: &Point| all & point.x.is_finite() & point.y.is_finite();
    if !outline.rings.points.iter().fold(true, is_finite) {
        return Err(Error::new(ErrorKind::Overflow, "a moved vertex does not fit in an f64"));
    }
    outline.polygon_ends.clear();
    outline.end_polygon();
    Ok(Operand::new(outline, fill))
}
