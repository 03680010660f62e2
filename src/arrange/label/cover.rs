//! The visitor for clipping: lines ride through the sweep and count for nothing.

use alloc::{vec, vec::Vec};

use super::sweep::{Event, Visitor};
use super::winding::{Winding, WindingCounter};
use crate::arrange::rule::Rule;
use crate::Point;
use crate::arrange::prepare::{PathUse, Role};
use crate::arrange::round::{Noded, Vertex};

/// A part of a line's edge, between two vertices of its route.
pub(crate) struct Piece {
    pub(crate) ends: [Point; 2],
    pub(crate) edge: usize,
    /// Whether the result lies on either side.
    pub(crate) is_covered: bool,
}

pub(super) struct CoverVisitor<'a> {
    rule: &'a Rule,
    counter: WindingCounter,
    is_covered: Vec<bool>,
}

impl<'a> CoverVisitor<'a> {
    pub(super) fn new<V: Vertex>(noded: &Noded<'_, V>, rule: &'a Rule) -> Self {
        let mut counter = WindingCounter::default();
        counter.reset(noded.uses.polygons, rule);
        Self { rule, counter, is_covered: vec![false; noded.routes.points.len()] }
    }

    pub(super) fn pieces<V: Vertex>(&self, noded: &Noded<'_, V>) -> impl Iterator<Item = Piece> {
        let lines = noded.uses.uses.iter().filter(|path_use| path_use.role == Role::Line);
        lines.flat_map(move |path_use| {
            let pieces = noded.routes.paths[path_use.path as usize].clone();
            (0..pieces.len() as u32).map(move |step| {
                let reversed = path_use.reversed;
                let piece = if reversed { pieces.end - 1 - step } else { pieces.start + step };
                let end =
                    |is_next: bool| noded.routes.points[piece as usize + usize::from(is_next)];
                Piece {
                    ends: [end(reversed).near(), end(!reversed).near()],
                    edge: path_use.edge_at(noded.routes.offsets[piece as usize]) as usize,
                    is_covered: self.is_covered[piece as usize],
                }
            })
        })
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Rider {
    winding: Winding,
    /// The point from which the chain has been covered, if it is.
    covered_from: Option<u32>,
}

impl Visitor for CoverVisitor<'_> {
    type Data = Rider;

    fn outside(&self) -> Rider {
        Rider { winding: Winding::outside(self.rule), covered_from: None }
    }

    fn admit(&self, path_use: &PathUse, rises: bool) -> Rider {
        Rider { winding: Winding::of(path_use, rises), covered_from: None }
    }

    fn visit<V: Vertex>(&mut self, mut event: Event<'_, V, Rider>) {
        self.counter.count(self.rule, &mut event);
        for ended in event.ending {
            if let Some(from) = ended.data.covered_from {
                self.is_covered[from.min(ended.at) as usize..from.max(ended.at) as usize]
                    .fill(true);
            }
        }
        let mut covers_below = event.line[event.below].data.winding.is_held(self.rule);
        for alike in event.starting.chunk_by_mut(|one, next| one.runs_with(next)) {
            let covers_above = alike[alike.len() - 1].data.winding.is_held(self.rule);
            for active in alike {
                active.data.covered_from = (covers_below || covers_above).then_some(active.start());
            }
            covers_below = covers_above;
        }
    }
}

impl AsRef<Winding> for Rider {
    fn as_ref(&self) -> &Winding {
        &self.winding
    }
}

impl AsMut<Winding> for Rider {
    fn as_mut(&mut self) -> &mut Winding {
        &mut self.winding
    }
}
