//! From loose segments to ordered loops: node them, find all faces, choose some, and walk round those.

mod bridges;
mod depth;
mod directed;
pub(crate) mod faces;
mod result;
mod trail;
mod waypoints;

use alloc::{borrow::Cow, format, vec, vec::Vec};

pub(crate) use result::Polygons;
pub use result::{LoopItem, Loops};

use crate::arith::tolerance::check_tolerance;
use crate::arrange::{
    Covers, DEFAULT_LIMIT, Forced, GRAPH_LIMIT, Graph, GraphScratch, Input, Role, Settings,
    SplitPaths, weld,
};
use crate::provenance::Provenance;
use crate::shape::paths::Paths;
use crate::{Error, ErrorKind, Fill, Lines, Place, Point, Result};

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
    pub(crate) snap: Option<f64>,
    pub(crate) fill: Fill,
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
    /// rounding closes anyway needs no bridge. An end that overshoots a crossing by at most `width` is
    /// a dangle, and gets none.
    #[must_use]
    pub fn gap(mut self, width: f64) -> Self {
        self.gap = Some(width);
        self
    }

    /// Welds the lines first, as [`Overlay::snap`](crate::Overlay::snap) does. Unlike a gap, this moves
    /// vertices, and leaves no short edge where two ends met.
    ///
    /// ```
    /// # use exactgon::LoopFinder;
    /// let lines = "MULTILINESTRING ((0 0, 4 0, 4 3), (4.001 3, 0 0))".parse()?;
    /// let loops = LoopFinder::new().snap(0.01).find(&lines)?;
    /// assert_eq!(loops.into_region()?, "POLYGON ((0 0, 4 0, 4 3))".parse()?);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    #[must_use]
    pub fn snap(mut self, tolerance: f64) -> Self {
        self.snap = Some(tolerance);
        self
    }

    /// Takes the segments as directed, and fills faces by their winding numbers. So the slices of
    /// bodies that overlap have no voids. [`Fill::Polygons`], the default, goes by depth.
    ///
    /// A repeated segment counts each time. Bridges take whichever direction fits.
    ///
    /// ```
    /// # use exactgon::{Fill, LoopFinder};
    /// let slices = "MULTILINESTRING ((0 0, 2 0, 2 2, 0 2, 0 0), (1 1, 3 1, 3 3, 1 3, 1 1))".parse()?;
    /// assert_eq!(LoopFinder::new().fill(Fill::NonZero).find(&slices)?.into_region()?.area(), 7.0);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    #[must_use]
    pub fn fill(mut self, fill: Fill) -> Self {
        self.fill = fill;
        self
    }

    /// Whether every bounded face becomes a polygon of its own, whatever its depth. Under a
    /// [fill rule](Self::fill), every face that it covers.
    #[must_use]
    pub fn faces(mut self, each: bool) -> Self {
        self.faces = each;
        self
    }

    /// Takes the ways of large input on any input, for tests and fuzzers.
    #[doc(hidden)]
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
    /// [`ErrorKind::Argument`] for a gap or tolerance that is negative or not finite,
    /// [`ErrorKind::Invalid`] under a fill rule if the directions of the segments contradict each other,
    /// and [`ErrorKind::TooLarge`] past 2^23 crossings.
    pub fn find(&self, lines: &Lines) -> Result<Loops> {
        let loops = self.find_among(Cow::Borrowed(&lines.paths))?;
        let dangles = dangles(&lines.paths, &loops.sources);
        Ok(Loops { dangles, segments: lines.paths.clone(), ..loops })
    }

    /// The same without the segments, and those of them that dangle. Lines that are given away are freed
    /// before the loops are made.
    pub(crate) fn find_among(&self, lines: Cow<'_, Paths>) -> Result<Loops> {
        let welded = self.weld(&lines)?;
        let paths = welded.as_ref().map_or(&*lines, |welded| &welded.paths);
        let ([mut first, mut second], none) = (<[GraphScratch; 2]>::default(), Paths::default());
        let (mut graph, mut plan) = (self.graph([paths, &none], &mut first)?, None);
        if let Some(gap) = self.gap {
            check_tolerance("gap", gap)?;
            plan = bridges::plan(&graph, paths, gap);
        }
        let operands @ [_, bridges] =
            plan.as_ref().map_or([paths, &none], |plan| [&plan.split.paths, &plan.bridges]);
        if plan.is_some() {
            drop(graph);
            graph = self.graph(operands, &mut second)?;
        }
        let is_filled = match self.fill {
            Fill::Polygons => depth::filled_faces(&graph, operands, self.faces),
            fill => directed::filled_faces(&graph, usize::MAX, |it| Covers::of(fill).test(it))?,
        };
        let closed = plan.as_ref().map_or(&[][..], |plan| &plan.closed);
        let loose_ends = graph.loose_ends().map(|node| graph.point(node));
        let loose_ends = loose_ends.filter(|end| closed.binary_search(end).is_err()).collect();
        let bridges = bridges.iter().map(|ends| [ends[0], ends[1]]).collect();
        drop(lines);
        let (outline, mut sources) = graph.into_polygons(&is_filled, self.faces);
        let of_bridges = Provenance::default();
        for earlier in plan.iter().map(|plan| &plan.split).chain(&welded) {
            sources = sources.through(|operand| [&earlier.provenance, &of_bridges][operand]);
        }
        Ok(Loops {
            outline,
            is_region: !self.faces,
            dangles: Vec::new(),
            sources,
            segments: Paths::default(),
            bridges,
            loose_ends,
        })
    }

    /// The [gap](Self::gap) that would close the loose ends, if they have any gap to close.
    ///
    /// That is the widest from an end to its nearest partner or segment. An end that is nearer to a fork
    /// along its own line is a dangle, and does not count.
    ///
    /// # Errors
    /// As [`find`](Self::find).
    ///
    /// ```
    /// # use exactgon::LoopFinder;
    /// let open = "LINESTRING (0 0.25, 0 4, 4 4, 4 0, 0 0)".parse()?;
    /// assert_eq!(LoopFinder::new().closing_gap(&open)?, Some(0.25));
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    pub fn closing_gap(&self, lines: &Lines) -> Result<Option<f64>> {
        let (welded, mut scratch) = (self.weld(&lines.paths)?, GraphScratch::default());
        let paths = welded.as_ref().map_or(&lines.paths, |welded| &welded.paths);
        Ok(bridges::widest_gap(&self.graph([paths, &Paths::default()], &mut scratch)?, paths))
    }

    fn weld(&self, lines: &Paths) -> Result<Option<SplitPaths>> {
        let welded = self.snap.map(|tolerance| weld(&[lines], tolerance, DEFAULT_LIMIT));
        Ok(welded.transpose()?.and_then(|mut all| all.pop()))
    }

    /// The planar graph of lines and bridges.
    fn graph<'s>(&self, operands: [&Paths; 2], scratch: &'s mut GraphScratch) -> Result<Graph<'s>> {
        let operands = || operands.into_iter().filter(|paths| paths.len() > 0);
        let mut input = Input::with_room_for(operands())?;
        operands().for_each(|paths| input.push(paths, Role::Line));
        Graph::new(
            input,
            Settings { forced: self.forced, limit: GRAPH_LIMIT, ..Settings::default() },
            scratch,
        )
    }
}

/// The paths with a vertex wherever they meet, so that their edges meet only at their ends.
pub(crate) fn noded(paths: &Paths) -> Result<SplitPaths> {
    let mut scratch = GraphScratch::default();
    let graph = LoopFinder::new().graph([paths, &Paths::default()], &mut scratch)?;
    Ok(waypoints::lead_through(&graph, paths, Vec::new()))
}

/// The segments that are not used. A repeated point in a line that has length is no segment.
fn dangles(lines: &Paths, sources: &Provenance) -> Vec<(usize, [Point; 2])> {
    let mut is_used = vec![false; lines.edge_count()];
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
