//! Loops from loose lines and arcs: those of their chords, rebuilt.
//!
//! Gaps are measured to the true curves. The chords near loose ends are made to follow their arcs, the
//! straight finder chooses bridges among those, and the bridges are then arranged with the curves.

use alloc::{borrow::Cow, vec, vec::Vec};

use super::overlay::check_settings;
use crate::arith::tolerance::{GAP_ACCURACY, check_tolerance};
use crate::arrange::FACES_LIMIT;
use crate::curved::arrange::path::{Path, TracedOutline, Tracing};
use crate::curved::arrange::{Arrangement, Reading, Snap};
use crate::ops::loops::Polygons;
use crate::{Curve, CurvedOutline, CurvedRegion, Fill, Lines, LoopFinder, Loops, PartKind};
use crate::{Outline, Point, Result};

/// What [`LoopFinder::find_curved`] found.
pub type CurvedLoops = Loops<CurvedOutline, Curve>;

impl Polygons for CurvedOutline {
    type Region = CurvedRegion;

    fn covered(self, is_region: bool) -> Result<CurvedRegion> {
        match is_region {
            true => Ok(CurvedRegion::from_canonical(self)),
            false => CurvedRegion::fill(&self, Fill::Positive),
        }
    }
}

impl LoopFinder {
    /// As [`find`](Self::find), for all edges of an outline, whether in rings or paths.
    ///
    /// It keeps the laws of [`Overlay::apply_curved`](crate::Overlay::apply_curved). So a line that ends
    /// on a circle meets it, and a hole that is drawn once as a circle and once as arcs is one hole.
    /// Bridges are straight, and the [`gap`](Self::gap) to an arc is measured to within 1/256 of itself.
    ///
    /// # Errors
    /// As [`find`](Self::find).
    ///
    /// ```
    /// # use exactgon::{CurvedOutline, LoopFinder};
    /// let loose: CurvedOutline = "MULTICURVE (CIRCULARSTRING (5 0, 0 5, -5 0), (5 0, -5 0))".parse()?;
    /// let dome = LoopFinder::new().find_curved(&loose)?.into_region()?;
    /// assert_eq!(dome.area(), 12.5 * core::f64::consts::PI);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn find_curved(&self, curves: &CurvedOutline) -> Result<CurvedLoops> {
        let mut exact = self.clone();
        let (gap, snap) = (exact.gap.take(), exact.snap.take());
        check_settings(snap, None)?;
        gap.map_or(Ok(()), |gap| check_tolerance("gap", gap))?;

        let paths = Vec::from_iter(Path::all(curves, Tracing::Operand(0)));
        let mut arrangement = Arrangement::new(&paths, Snap::Given(snap), FACES_LIMIT)?;
        // Directions can contradict each other until the gaps are closed.
        let first = if gap.is_some() { exact.clone().fill(Fill::Polygons) } else { exact.clone() };
        let (reading, mut loose_ends) = first.solve(&mut arrangement)?;
        let (snap, mut bridges) = (arrangement.snap(), Vec::new());
        if let Some(gap) = gap.filter(|_| !loose_ends.is_empty()) {
            bridges = Self::new().gap(gap).bridges(&mut arrangement, &loose_ends)?;
        }
        let traced = if bridges.is_empty() && first.fill == exact.fill {
            arrangement.rebuild(reading, true)
        } else {
            drop((arrangement, reading));
            let mut lines = CurvedOutline::new();
            bridges.iter().for_each(|&ends| lines.push_part(PartKind::Line, [Curve::Line(ends)]));
            let paths =
                Vec::from_iter(paths.iter().copied().chain(Path::all(&lines, Tracing::Untraced)));
            let mut bridged = Arrangement::new(&paths, Snap::Known(snap), FACES_LIMIT)?;
            let reading;
            (reading, loose_ends) = exact.solve(&mut bridged)?;
            bridged.rebuild(reading, true)
        };
        Ok(CurvedLoops {
            dangles: dangles(curves, &traced, snap),
            outline: traced.outline,
            sources: traced.sources,
            segments: Default::default(),
            is_region: !self.faces,
            bridges,
            loose_ends,
        })
    }

    /// As [`closing_gap`](Self::closing_gap), for lines and arcs. It may be a little more than needed.
    ///
    /// # Errors
    /// As [`find`](Self::find).
    pub fn closing_gap_curved(&self, curves: &CurvedOutline) -> Result<Option<f64>> {
        check_settings(self.snap, None)?;
        let (paths, exact) = (Vec::from_iter(Path::all(curves, Tracing::Operand(0))), Self::new());
        let mut arrangement = Arrangement::new(&paths, Snap::Given(self.snap), FACES_LIMIT)?;
        let (_, loose_ends) = exact.solve(&mut arrangement)?;
        let Some(rough) = exact.closing_gap(&chords(arrangement.layout(1).outlines))? else {
            return Ok(None);
        };
        arrangement.refine_near(&loose_ends, rough)?;
        let fine = exact.closing_gap(&chords(arrangement.layout(1).outlines))?;
        // Here and again when it is bridged, a gap is measured to within 1/256.
        Ok(fine.map(|fine| fine * (1.0 + 2.0 * GAP_ACCURACY)))
    }

    /// The loops of the chords, and the loose ends.
    fn solve(&self, arrangement: &mut Arrangement<'_>) -> Result<(Reading, Vec<Point>)> {
        let mut loose_ends = Vec::new();
        let reading = arrangement.answer(1, &mut |outlines| {
            let loops = self.find_among(Cow::Owned(chords(outlines).paths))?;
            loose_ends = loops.loose_ends;
            Ok((loops.outline, loops.sources))
        })?;
        Ok((reading, loose_ends))
    }

    /// The bridges within this finder's gap, with their ends on the true curves.
    fn bridges(
        &self,
        arrangement: &mut Arrangement<'_>,
        loose_ends: &[Point],
    ) -> Result<Vec<[Point; 2]>> {
        arrangement.refine_near(loose_ends, self.gap.unwrap_or(0.0))?;
        let mut bridges = self.find(&chords(arrangement.layout(1).outlines))?.bridges;
        arrangement.land_on_curves(&mut bridges);
        Ok(bridges)
    }
}

fn chords(mut outlines: Vec<Outline>) -> Lines {
    Lines { paths: outlines.swap_remove(0).rings }
}

/// The edges that no loop uses. One that is no longer than the tolerance counts only if it is alone.
fn dangles(curves: &CurvedOutline, loops: &TracedOutline, snap: f64) -> Vec<(usize, Curve)> {
    let mut is_used = vec![false; curves.edges().len()];
    for source in (0..loops.outline.edges().len()).flat_map(|edge| loops.sources.of(edge)) {
        is_used[source.place().1] = true;
    }
    let counted = (0..curves.kinds.len()).flat_map(|part| {
        let is_long = move |edge: &usize| curves.edges()[*edge].length() > snap;
        let has_length = curves.span(part).any(|edge| is_long(&edge));
        curves.span(part).filter(move |edge| is_long(edge) || !has_length)
    });
    counted.filter(|&edge| !is_used[edge]).map(|edge| (edge, curves.edges()[edge])).collect()
}
