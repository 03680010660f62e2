//! The rings whose winding numbers make an offset and, if asked, what each of their edges stands for.

use super::label::Label;
use crate::ops::offset::lone_ring;
use crate::provenance::Provenance;
use crate::{Error, ErrorKind, Fill, Operand, Operation, Outline, Overlay, Point, Region, Result};

#[derive(Clone, Debug, Default)]
pub(crate) struct Curves {
    outline: Outline,
    /// What the next edge drawn stands for.
    pub(crate) label: Label,
    provenance: Option<Provenance>,
    pub(crate) overlay: Overlay,
}

impl AsMut<Curves> for Curves {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl Curves {
    pub(crate) fn clear(&mut self, traces: bool, expected_points: usize) {
        self.outline.rings.truncate(0);
        self.outline.rings.points.reserve(expected_points);
        self.provenance = traces.then(Provenance::default);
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
        if let Some(provenance) = &mut self.provenance {
            provenance.push_edge(self.label.source());
        }
    }

    #[inline(always)]
    pub(crate) fn last_mut(&mut self) -> &mut Point {
        self.outline.rings.points.last_mut().expect("a ring is being drawn")
    }

    pub(crate) fn close(&mut self) {
        let rings = &mut self.outline.rings;
        let (count, Some(&first)) = (rings.unfinished().len(), rings.unfinished().first()) else {
            return;
        };
        rings.points.push(first);
        rings.end_path();
        if let Some(provenance) = &mut self.provenance {
            provenance.rotate_last(count);
        }
    }

    /// Adds a ring of the figure as it is. Its edges are numbered from `first`.
    pub(crate) fn copy(&mut self, ring: &[Point], first: usize) {
        for (number, &point) in (first..).zip(&ring[1..]) {
            self.label = Label::edge(number);
            self.line_to(point);
        }
        self.close();
    }

    /// Replaces the rings from the `first` on by the boundary of what they cover.
    pub(crate) fn dissolve(&mut self, first: usize) -> Result<()> {
        if first == self.len() {
            return Ok(());
        }
        let rings = &mut self.outline.rings;
        let start = rings.span(first).start;
        let mut tail = Outline::new();
        tail.rings.points = rings.points.split_off(start);
        tail.rings.ends = rings.ends.drain(first..).map(|end| end - start as u32).collect();
        let operand = [operand(&mut tail, Fill::Positive)?];
        let traces = self.provenance.is_some();
        let (region, found) = self.overlay.run(Operation::Union, &operand, traces)?;
        if let Some(provenance) = &mut self.provenance {
            let earlier = provenance.split_off(start - first);
            provenance.append(&found.through(|_| &earlier));
        }
        let united = &region.as_outline().rings;
        rings.points.extend_from_slice(&united.points);
        rings.ends.extend(united.ends.iter().map(|end| end + start as u32));
        Ok(())
    }

    /// The points with a positive or a negative winding number, as `fill` says. If the curves are
    /// traced, also the labels along each edge.
    pub(crate) fn fill(&mut self, fill: Fill) -> Result<(Region, Provenance)> {
        let operand = operand(&mut self.outline, fill)?;
        let Some(labels) = self.provenance.take() else {
            return match lone_ring::fill(operand.outline, fill) {
                Some(region) => Ok((region, Provenance::default())),
                None => self.overlay.run(Operation::Union, &[operand], false),
            };
        };
        let (region, found) = self.overlay.run(Operation::Union, &[operand], true)?;
        Ok((region, found.through(|_| &labels)))
    }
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
