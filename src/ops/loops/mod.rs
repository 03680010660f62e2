//! From loose segments to ordered loops: node them, find all faces, choose some, and walk round those.

mod bridges;
mod chain;
mod depth;
mod faces;
mod result;
mod stops;

use alloc::{format, vec, vec::Vec};

pub use result::{LoopItem, Loops};

use crate::arrange::bend::Bent;
use crate::arrange::graph::Graph;
use crate::arrange::input::{Input, Role};
use crate::arrange::lattice::Lattice;
use crate::arrange::origins::{Origin, OriginSink, origin_of, read_origins};
use crate::arrange::rings::Rings;
use crate::arrange::weld::check_tolerance;
use crate::arrange::{DEFAULT_LIMIT, Pipeline, Settings};
use crate::ops::overlay::Sources;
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
    gap: Option<f64>,
    faces: bool,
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

    /// The loops. Their vertices are the lines' own, correctly rounded crossings, or feet of bridges.
    ///
    /// Takes O((n + k) log n) time for n segments that cross or touch k times.
    ///
    /// # Errors
    /// [`ErrorKind::Argument`] for a gap that is negative or not finite, and [`ErrorKind::TooLarge`]
    /// past 50 million crossings.
    pub fn find(&self, lines: &Lines) -> Result<Loops> {
        let mut drawing = Drawing::new(&lines.paths, &Paths::default())?;
        let (mut bridges, mut bent) = (Paths::default(), None);
        if let Some(gap) = self.gap {
            check_tolerance("gap", gap)?;
            if let Some(plan) = bridges::plan(&drawing, &lines.paths, gap) {
                drawing = Drawing::new(&plan.bent.paths, &plan.bridges)?;
                (bridges, bent) = (plan.bridges, Some(plan.bent));
            }
        }
        let operands = [bent.as_ref().map_or(&lines.paths, |bent| &bent.paths), &bridges];
        let is_filled = depth::filled_faces(&drawing, operands, self.faces);
        let mut boundary = faces::boundary(&mut drawing.graph, &is_filled, self.faces);
        let (planar, strands) = (&drawing.pipeline.planar, &drawing.pipeline.strands.strands);
        let mut rings = Rings::default();
        let outline = rings.assemble(&mut boundary, &planar.points).into();
        let edges = lines.paths.points.len() - lines.paths.len();
        let mut sink = SegmentSink {
            bent: bent.as_ref(),
            sources: Sources::default(),
            is_used: vec![false; edges],
        };
        read_origins(
            planar,
            strands,
            &drawing.graph.schedule,
            (&boundary.witnesses, &rings),
            &mut sink,
        );
        Ok(Loops {
            outline,
            is_region: !self.faces,
            dangles: dangles(&lines.paths, &sink.is_used),
            sources: sink.sources,
            segments: lines.paths.clone(),
            bridges: bridges.iter().map(|ends| [ends[0], ends[1]]).collect(),
            loose_ends: drawing.loose_ends().map(|node| drawing.point(node)).collect(),
        })
    }
}

/// Lines, and after them bridges, as a planar graph.
struct Drawing {
    pipeline: Pipeline,
    graph: Graph,
}

impl Drawing {
    fn new(lines: &Paths, bridges: &Paths) -> Result<Self> {
        let operands = || [lines, bridges].into_iter().filter(|paths| paths.len() > 0);
        let mut input = Input::with_room_for(operands())?;
        operands().for_each(|paths| input.push(paths, Role::Line));
        let mut pipeline = Pipeline::default();
        pipeline.node(
            input,
            &Settings { lattice: Lattice::Doubles, limit: DEFAULT_LIMIT, origins: true },
        )?;
        Ok(Self { graph: Graph::of(&mut pipeline), pipeline })
    }

    fn point(&self, node: u32) -> Point {
        self.pipeline.planar.points[self.graph.point_of(node)]
    }

    fn loose_ends(&self) -> impl Iterator<Item = u32> {
        self.graph.nodes().filter(|&node| self.graph.around(node).len() == 1)
    }

    /// The segments along a link. One is reversed if it runs to the link's lesser node.
    fn origins_of(&self, link: u32) -> impl Iterator<Item = Origin> {
        let Pipeline { planar, strands, .. } = &self.pipeline;
        let witnesses = self.graph.witnesses_of(&self.graph.links[link as usize]).iter();
        witnesses
            .map(|&witness| origin_of(planar, &strands.strands, &self.graph.schedule, witness, 0))
    }
}

/// Keeps the origins that are segments, by the caller's numbers.
struct SegmentSink<'a> {
    bent: Option<&'a Bent>,
    sources: Sources,
    is_used: Vec<bool>,
}

impl OriginSink for SegmentSink<'_> {
    fn origin(&mut self, origin: Origin) {
        if origin.operand == 0 {
            let edge = self.bent.map_or(origin.edge, |bent| bent.old_edges[origin.edge as usize]);
            self.is_used[edge as usize] = true;
            self.sources.origin(Origin { edge, ..origin });
        }
    }

    fn end_edge(&mut self) {
        self.sources.end_edge();
    }
}

/// The segments that are not used. A repeated point in a line that has length is no segment.
fn dangles(lines: &Paths, is_used: &[bool]) -> Vec<(usize, [Point; 2])> {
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
