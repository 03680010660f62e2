//! From loose segments to ordered loops: node them, find all faces, choose some, and walk round those.

mod bridges;
mod depth;
mod result;
mod trail;
mod waypoints;

use alloc::{format, vec, vec::Vec};

pub use result::{LoopItem, Loops};

use crate::arith::tolerance::check_tolerance;
use crate::arrange::{Forced, Graph, GraphScratch, Input, Role, Settings};
use crate::provenance::Provenance;
use crate::shape::paths::Paths;
use crate::{Error, ErrorKind, Lines, Place, Point, Result};

/// Finds the loops that loose segments form.
///
/// Segments may come in any order and direction, cross, overlap, repeat or dangle. They cut the plane
/// into faces. A face's depth is the fewest segments crossed to reach it from outside, and those of odd
/// depth are filled: so a ring within a ring is a hole, and a divided rectangle is whole.
///
/// ```
/// # use exactgon::{Lines, LoopFinder};
/// let points = [(0.0, 0.0), (4.0, 0.0), (5.0, 3.0), (-1.0, 3.0), (9.0, 9.0), (2.0, 5.0)];
/// let lines = Lines::from_network(points, [[0, 1], [5, 3], [1, 2], [3, 0], [2, 5]])?;
/// let loops = LoopFinder::new().find(&lines)?;
/// let order: Vec<_> = loops.items(0).iter().filter_map(|item| item.segment()).collect();
/// assert_eq!(order, [0, 2, 4, 1, 3]);
/// assert_eq!(loops.into_region()?.area(), 21.0);
/// # Ok::<(), exactgon::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct LoopFinder {
    pub(crate) gap: Option<f64>,
    pub(crate) faces: bool,
    forced: Forced,
}

impl LoopFinder {
    /// No gaps are closed, and the faces of odd depth are filled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Closes gaps up to `width` with straight bridges. No vertex moves.
    ///
    /// Loose ends are joined in pairs, the nearest pair first and each end once. The two ends of one
    /// chain that does not turn back wait until all others are paired, and a straight chain's are never
    /// joined, so short segments do not collapse. Each end that is left is then joined to the nearest
    /// segment within `width`, other than those it already leads to within that distance. A gap that
    /// rounding closes anyway needs no bridge.
    #[must_use]
    pub fn gap(mut self, width: f64) -> Self {
        self.gap = Some(width);
        self
    }

    /// Whether every bounded face becomes a polygon of its own, whatever its depth.
    #[must_use]
    pub fn faces(mut self, each: bool) -> Self {
        self.faces = each;
        self
    }

    /// Takes the ways of large input on any input, for tests and fuzzers.
    #[doc(hidden)]
    #[cfg(feature = "arbitrary")]
    #[must_use]
    pub fn force(mut self, forced: Forced) -> Self {
        self.forced = forced;
        self
    }

    /// The loops. Their vertices are the lines' own, correctly rounded crossings, or feet of bridges.
    ///
    /// Takes O((n + k) log n) time for n segments that cross or touch k times.
    ///
    /// # Errors
    /// [`ErrorKind::Argument`] for a gap that is negative or not finite, and [`ErrorKind::TooLarge`]
    /// past 50 million crossings.
    pub fn find(&self, lines: &Lines) -> Result<Loops> {
        let [mut first, mut second] = <[GraphScratch; 2]>::default();
        let mut graph = self.graph([&lines.paths, &Paths::default()], &mut first)?;
        let (mut bridges, mut split) = (Paths::default(), None);
        if let Some(gap) = self.gap {
            check_tolerance("gap", gap)?;
            if let Some(plan) = bridges::plan(&graph, &lines.paths, gap) {
                graph = self.graph([&plan.split.paths, &plan.bridges], &mut second)?;
                (bridges, split) = (plan.bridges, Some(plan.split));
            }
        }
        let operands = [split.as_ref().map_or(&lines.paths, |split| &split.paths), &bridges];
        let is_filled = depth::filled_faces(&graph, operands, self.faces);
        let loose_ends = graph.loose_ends().map(|node| graph.point(node)).collect();
        let (outline, mut sources) = graph.into_polygons(&is_filled, self.faces);
        if let Some(split) = &split {
            let of_bridges = Provenance::default();
            sources = sources.through(|operand| [&split.provenance, &of_bridges][operand]);
        }
        Ok(Loops {
            outline,
            is_region: !self.faces,
            dangles: dangles(&lines.paths, &sources),
            sources,
            segments: lines.paths.clone(),
            bridges: bridges.iter().map(|ends| [ends[0], ends[1]]).collect(),
            loose_ends,
        })
    }

    /// The planar graph of lines and bridges.
    fn graph<'s>(&self, operands: [&Paths; 2], scratch: &'s mut GraphScratch) -> Result<Graph<'s>> {
        let operands = || operands.into_iter().filter(|paths| paths.len() > 0);
        let mut input = Input::with_room_for(operands())?;
        operands().for_each(|paths| input.push(paths, Role::Line));
        Graph::new(input, Settings { forced: self.forced, ..Settings::default() }, scratch)
    }
}

/// The segments that are not used. A repeated point in a line that has length is no segment.
fn dangles(lines: &Paths, sources: &Provenance) -> Vec<(usize, [Point; 2])> {
    let mut is_used = vec![false; lines.points.len() - lines.len()];
    for source in (0..sources.len()).flat_map(|edge| sources.of(edge)) {
        is_used[source.place().1] = true;
    }
    let segments = lines.iter().flat_map(|line| {
        let has_length = line.iter().any(|&point| point != line[0]);
        line.windows(2)
            .map(move |ends| (ends[0] != ends[1] || !has_length).then_some([ends[0], ends[1]]))
    });
    segments
        .enumerate()
        .filter_map(|(number, ends)| Some((number, ends.filter(|_| !is_used[number])?)))
        .collect()
}

impl Lines {
    /// A vector network: one segment for each pair of indices into `points`, numbered in that order.
    ///
    /// # Errors
    /// [`ErrorKind::NotFinite`] with the number of the point, or [`ErrorKind::Argument`] with the
    /// number of a segment whose index is out of range.
    ///
    /// ```
    /// # use exactgon::Lines;
    /// let lines = Lines::from_network([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)], [(0, 1), (2, 1)])?;
    /// assert_eq!(lines.to_string(), "MULTILINESTRING ((0 0, 1 0), (0 1, 1 0))");
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn from_network(
        points: impl IntoIterator<Item = impl Into<[f64; 2]>>,
        segments: impl IntoIterator<Item = impl Into<[usize; 2]>>,
    ) -> Result<Self> {
        let (mut vertices, mut lines) = (Paths::default(), Self::new());
        vertices.push_checked(points, false)?;
        let count = vertices.points.len();
        for (number, ends) in segments.into_iter().map(Into::into).enumerate() {
            if let Some(index) = ends.into_iter().find(|&index| index >= count) {
                let cause = format!("there is no point {index} among {count}");
                return Err(Error::new(ErrorKind::Argument, cause).at(Place::Edge(number)));
            }
            lines.push(ends.map(|index| vertices.points[index]))?;
        }
        Ok(lines)
    }
}
