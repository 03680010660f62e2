//! The answer of step 4, read against the chords: which of them it has cut, and where its rings meet.
//!
//! Curves are large, so a reading is one small list, and the chords and the answer are freed.

use alloc::{vec, vec::Vec};

use super::chords::Chords;
use super::layout::{Answer, Behind};
use super::network::{NONE, Network};
use super::runs::wrapped;
use crate::Point;
use crate::index::sort::sorted_set;

pub(crate) struct Reading {
    /// Those of all rings, in order.
    steps: Vec<Step>,
    /// The answer's points that are no vertices.
    crossings: Vec<Point>,
}

/// An edge of the network that runs along an edge of the answer.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) edge: u32,
    pub(super) against: bool,
    opens: Opens,
    /// Where the answer's edge starts, and the number of that vertex or crossing.
    at: At,
    start: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum At {
    Vertex,
    /// A vertex at which rings meet.
    Node,
    Crossing,
}

/// An edge of the answer.
pub(super) struct Side<'a> {
    pub(super) start: Point,
    /// Whether rings meet or chords cross there.
    pub(super) starts_run: bool,
    pub(super) steps: &'a [Step],
}

/// The largest part of the answer that a step is the first of.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Opens {
    Nothing,
    Edge,
    Ring,
    Polygon,
}

impl Reading {
    /// Made before the straight operation runs. A list that was made later would lie among that
    /// operation's buffers, and the allocator could then neither join them nor give them back.
    pub(super) fn with_room_for(chords: &Chords) -> Self {
        Self { steps: Vec::with_capacity(chords.all.len()), crossings: Vec::new() }
    }

    /// Gives the chords of which only a part is an edge of the answer.
    pub(super) fn read(&mut self, chords: &Chords, behind: &Behind, answer: &Answer) -> Vec<u32> {
        let ((polygons, sources), mut next) = (answer, 0);
        let (starts, crossed) = vertices(chords, behind, answer);
        let is_node = nodes(&starts, answer, chords.network.vertices.all.len());
        self.steps.clear();
        self.crossings.clear();
        for polygon in polygons.polygons() {
            let mut opens = Opens::Polygon;
            for ring in polygon.rings() {
                for &point in &ring.closed[..ring.closed.len() - 1] {
                    let (at, start) = match starts[next] {
                        NONE => {
                            self.crossings.push(point);
                            (At::Crossing, self.crossings.len() as u32 - 1)
                        }
                        vertex if is_node[vertex as usize] => (At::Node, vertex),
                        vertex => (At::Vertex, vertex),
                    };
                    for (chord, against) in sources.of(next).map(|source| behind.of(source)) {
                        let edge = chords.get(chord).edge;
                        self.steps.push(Step { edge, against, opens, at, start });
                        opens = Opens::Nothing;
                    }
                    (opens, next) = (Opens::Edge, next + 1);
                }
                opens = Opens::Ring;
            }
        }
        crossed
    }

    /// About how many curves the rings will have.
    pub(super) fn curves(&self) -> usize {
        let turns = |pair: &&[Step]| match pair[1].opens {
            Opens::Nothing => false,
            Opens::Edge => pair[1].at != At::Vertex || pair[1].edge != pair[0].edge,
            Opens::Ring | Opens::Polygon => true,
        };
        self.steps.windows(2).filter(turns).count() + usize::from(!self.steps.is_empty())
    }

    /// For each polygon, the steps of its shell and then of each hole.
    pub(super) fn polygons(&self) -> impl Iterator<Item = impl Iterator<Item = &[Step]>> {
        parts(&self.steps, Opens::Polygon).map(|polygon| parts(polygon, Opens::Ring))
    }

    pub(super) fn sides<'a>(
        &self,
        ring: &'a [Step],
        network: &Network,
    ) -> impl Iterator<Item = Side<'a>> {
        parts(ring, Opens::Edge).map(|steps| {
            let start = match steps[0] {
                Step { at: At::Crossing, start, .. } => self.crossings[start as usize],
                Step { start, .. } => network.point(start),
            };
            Side { start, starts_run: steps[0].at != At::Vertex, steps }
        })
    }

    /// The answer's points.
    pub(super) fn points(&self, network: &Network) -> Vec<Point> {
        self.sides(&self.steps, network).map(|side| side.start).collect()
    }
}

fn parts(steps: &[Step], size: Opens) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(move |_, next| next.opens < size)
}

/// The vertex at which each edge of the answer starts, or [`NONE`] where chords cross; and those chords.
fn vertices(
    chords: &Chords,
    behind: &Behind,
    (polygons, sources): &Answer,
) -> (Vec<u32>, Vec<u32>) {
    let (mut starts, mut crossed) = (Vec::with_capacity(polygons.rings.points.len()), Vec::new());
    for (edge, [from, to]) in polygons.edges().enumerate() {
        let mut start = NONE;
        for (chord, against) in sources.of(edge).map(|source| behind.of(source)) {
            let [first, last] =
                [against, !against].map(|end| chords.get(chord).ends[usize::from(end)]);
            let starts_here = chords.network.point(first) == from;
            start = if starts_here { first } else { start };
            if !starts_here || chords.network.point(last) != to {
                crossed.push(chord);
            }
        }
        starts.push(start);
    }
    (starts, sorted_set(crossed))
}

/// Marks the vertices at which rings meet. Where two faces share a side, both rings pass each vertex of
/// that side, between the same neighbours. Those vertices are not marked.
fn nodes(mut starts: &[u32], (polygons, _): &Answer, count: usize) -> Vec<bool> {
    let (mut passed, mut is_node) = (vec![None; count], vec![false; count]);
    for ring in polygons.rings.iter() {
        let ring = starts.split_off(..ring.len() - 1).expect("a vertex for each edge");
        for (place, &vertex) in ring.iter().enumerate().filter(|&(_, &vertex)| vertex != NONE) {
            let [before, after] =
                [ring.len() - 1, 1].map(|on| ring[wrapped(place + on, ring.len())]);
            if let Some(earlier) = passed[vertex as usize].replace([before, after]) {
                is_node[vertex as usize] |= earlier != [after, before] || earlier.contains(&NONE);
            }
        }
    }
    is_node
}
