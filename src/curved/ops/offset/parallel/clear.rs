//! Finds the parts of a path that are so smooth, and so far from the rest, that they need no search.
//!
//! A corner is *gentle* if it turns little, and both its edges are straight and hold its kite with room
//! to spare. A *run* is a series of edges with gentle corners and about one direction. Between a run and
//! its parallel, each edge and each join has a cell:
//!
//! ```text
//!     ·····:·······:·····:······        the parallel
//!          │       │    /
//!     >────┴───────┴───┴────────        the run
//! ```
//!
//! All that lies at one height over the run goes forward, so no two cells overlap. In each cell the height
//! rises no faster than the distance. So what is in an edge's cell is no nearer to any part of the run
//! than to that edge. A piece leaves its cell only for its neighbour's, at a corner that closes. Of all
//! the run's tiles, only that neighbour's strip can take anything from it. Two runs that follow each other
//! turn by under half a turn, and the same holds for them together.
//!
//! The path is cut into *blocks* of spans. A block is *clear* if it is in a run, and its pieces are out
//! of reach of all blocks but those of that run and the two next to it.

use alloc::vec::Vec;

use super::raw::{Piece, Raw};
use super::sieve::Margin;
use super::span::{Span, apex};
use crate::Point;
use crate::arith::max;
use crate::arith::ruler::distance;
use crate::arith::tolerance::PROBE;
use crate::arith::vector::Vector;
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;

/// The spans in a block. More make looser boxes, and fewer a larger tree.
const BLOCK: usize = 16;

/// The cosine of the most that a gentle corner turns, and that an edge turns from the first of its run:
/// 26°. The directions of two runs then spread over four times that.
const LEAST_COSINE: f64 = 0.9;

/// What is known about each block. The default knows nothing, and has every piece searched for.
#[derive(Default)]
pub(super) struct Clearance {
    states: Vec<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unknown,
    Clear,
    /// It is clear, and out of reach of all pieces that are not.
    Remote,
}

/// Boxes around a block.
struct Block {
    /// Its spans, grown by as much as its tips stand out from their discs.
    spans: OrientedBox,
    /// Its pieces, grown likewise to hold what lies under those tips.
    pieces: OrientedBox,
}

impl Clearance {
    pub(super) fn new(raw: &Raw, margin: Margin) -> Self {
        let runs = runs(raw, margin);
        if runs.iter().all(Option::is_none) {
            return Self::default();
        }
        let (blocks, width) = (blocks(raw, margin), margin.distance.abs());
        // No probe and no tile is moved or grown by as much as the doubt.
        let reach = width + 2.0 * margin.doubt(width);
        let spans = ObbTree::new(blocks.iter().map(|block| block.spans).zip(0..));
        let mut states = Vec::from_iter(blocks.iter().zip(&runs).map(|(block, run)| {
            let Some(run) = *run else { return State::Unknown };
            let is_near = |bounds: &OrientedBox| bounds.distance(&block.pieces) <= reach;
            let intrudes = |other: usize| {
                runs[other].is_none_or(|other| other.abs_diff(run) > 1)
                    && is_near(&blocks[other].spans)
            };
            spans.find(is_near, intrudes).map_or(State::Clear, |_| State::Unknown)
        }));
        let unknown = blocks.iter().zip(&states).filter(|(_, state)| **state == State::Unknown);
        let unknown = ObbTree::new(unknown.map(|(block, _)| (block.pieces, &block.pieces)));
        for (block, state) in blocks.iter().zip(&mut states) {
            let is_near = |bounds: &OrientedBox| bounds.distance(&block.spans) <= reach;
            if *state == State::Clear && unknown.find(is_near, is_near).is_none() {
                *state = State::Remote;
            }
        }
        Self { states }
    }

    /// Whether the pieces along this span can be covered only by the strips before and after it. They can
    /// then run along no pieces but the next ones.
    pub(super) fn is_clear(&self, span: usize) -> bool {
        self.states.get(span / BLOCK).is_some_and(|&state| state != State::Unknown)
    }

    /// Whether the tiles and pieces of this span can matter to a piece that is not clear.
    pub(super) fn is_sought(&self, span: usize) -> bool {
        self.states.get(span / BLOCK) != Some(&State::Remote)
    }
}

/// For each block, the number of its run. Numbers differ by one if a run follows straight on another.
fn runs(raw: &Raw, margin: Margin) -> Vec<Option<usize>> {
    // The ends of a path are in no run. Where there are several paths, it is not known where they end.
    if raw.path_count > 1 || raw.path.len() <= 2 * BLOCK {
        return Vec::new();
    }
    let doubt = margin.doubt(margin.distance.abs());
    let (mut number, mut heading) = (0, None);
    let runs = (0..raw.path.len()).step_by(BLOCK).map(|first| {
        let around = first.checked_sub(1).and_then(|from| raw.path.get(from..=first + BLOCK));
        let around =
            around.filter(|it| it.windows(2).all(|it| is_gentle(&it[0], &it[1], margin, doubt)));
        let holds = |heading: &Vector| {
            let is_along = |span: &Span| span.tangents[0].dot(*heading) >= LEAST_COSINE;
            around.is_some_and(|spans| spans[1..=BLOCK].iter().all(is_along))
        };
        if heading.filter(holds).is_none() {
            (number, heading) = (number + 1, Some(raw.path[first].tangents[0]).filter(holds));
        }
        heading.map(|_| number)
    });
    runs.collect()
}

/// A kite's longest side is under twice what the corner trims, so no edge is trimmed away from its two
/// ends. The probe is cut where it meets a grown strip, which is past the kite by less than the `doubt`.
fn is_gentle(before: &Span, after: &Span, margin: Margin, doubt: f64) -> bool {
    let (from, to) = (before.tangents[1], after.tangents[0]);
    let (closing, cos) = (max(-from.cross(to) * margin.distance.signum(), 0.0), from.dot(to));
    let trim = (margin.distance.abs() + PROBE * margin.bound) * closing / (1.0 + cos);
    let has_room = |span: &Span| {
        let length = Vector::between(span.ends[0], span.ends[1]).dot(span.tangents[0]);
        span.is_straight() && 2.0 * trim + doubt <= length
    };
    cos >= LEAST_COSINE && has_room(before) && has_room(after)
}

fn blocks(raw: &Raw, margin: Margin) -> Vec<Block> {
    let mut excesses = alloc::vec![0.0; raw.path.len().div_ceil(BLOCK)];
    for tip in &raw.tips {
        let [one, other] = [1, 2].map(|corner| distance(tip.vertex, tip.outline[corner]));
        let excess = &mut excesses[tip.along as usize / BLOCK];
        *excess = max(*excess, max(one, other) - margin.distance.abs());
    }
    let (mut rest, mut points) = (&raw.pieces[..], Vec::new());
    let blocks = raw.path.chunks(BLOCK).zip(excesses).enumerate().map(|(block, (path, excess))| {
        let is_own = |piece: &&Piece| piece.along as usize / BLOCK == block;
        let own;
        (own, rest) = rest.split_at(rest.iter().take_while(is_own).count());
        let spans = bounds(path.iter(), &mut points).grown(excess);
        let pieces = match own {
            // All its arcs have collapsed, and any box will do.
            [] => spans,
            _ => bounds(own.iter().map(|piece| &piece.span), &mut points).grown(excess),
        };
        Block { spans, pieces }
    });
    blocks.collect()
}

/// A box around some spans. `points` is a buffer.
fn bounds<'a>(spans: impl Iterator<Item = &'a Span>, points: &mut Vec<Point>) -> OrientedBox {
    points.clear();
    for span in spans {
        points.push(span.ends[0]);
        if !span.is_straight() {
            points.push(apex(span.ends, span.bend));
        }
        points.push(span.ends[1]);
    }
    OrientedBox::around(points)
}
