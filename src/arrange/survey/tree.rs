//! The plane halved again and again, for as long as that saves more crossings than it costs.

use alloc::vec::Vec;

use super::cell::{Cell, Judge};
use super::lattice::Lattice;
use crate::Rect;
use crate::arith::crossing::rounded_crossings;
use crate::arrange::prepare::{Sample, Segments};

/// What a box of the mask and a crossing cost later on, where a member of an open cell costs 1.
const BOX_COST: usize = 24;
const CROSSING_COST: usize = 6;
/// A cell with no more members is searched as it is.
const FEW_MEMBERS: usize = 24;
const SAMPLE: Sample = Sample { enough: 8, density: 2 };
/// How often a forced survey halves the plane.
const FORCED_DEPTH: u32 = 10;

pub(super) enum Node {
    /// Its first half comes next. `skip` is the node after all of its own.
    Halved {
        reach: Rect,
        skip: usize,
    },
    /// The segments within reach, in rising order.
    Open {
        reach: Rect,
        members: Vec<u32>,
    },
    Buried {
        mask: Rect,
    },
}

pub(super) struct Surveyor<'a> {
    pub(super) segments: Segments<'a>,
    pub(super) lattice: Lattice,
    pub(super) judge: Judge<'a>,
    pub(super) is_forced: bool,
    /// How many more members may be looked at. Long bundles at a hair's angle would need no end of cells.
    pub(super) budget: usize,
    pub(super) nodes: Vec<Node>,
}

impl Surveyor<'_> {
    /// Adds the cell's nodes, and gives what they will cost.
    pub(super) fn explore(&mut self, cell: &Cell, depth: u32) -> usize {
        let (count, first) = (cell.members.len(), self.nodes.len());
        self.budget = self.budget.saturating_sub(count);
        if count > 0 && self.judge.is_buried(cell) {
            self.nodes.push(Node::Buried { mask: self.lattice.mask(cell.window) });
            return BOX_COST;
        }
        let mut sample = Vec::new();
        let segment = |member: usize| cell.members[member].segment;
        let crossings =
            self.segments.estimate_crossings(count, segment, SAMPLE, |pair| sample.push(pair));
        let cost_if_open = count + CROSSING_COST * crossings;
        let is_worth_halving = match self.is_forced {
            true => count > 1 && depth < FORCED_DEPTH,
            false => {
                self.budget > 0
                    && count > FEW_MEMBERS
                    && crossings > count
                    && self.may_hide(cell, &sample)
            }
        };
        if let Some(halves) = cell.window.halves().filter(|_| is_worth_halving) {
            self.nodes.push(Node::Halved { reach: cell.reach, skip: 0 });
            let explore =
                |half| self.explore(&cell.narrowed(self.segments, self.lattice, half), depth + 1);
            let cost = halves.map(explore).iter().sum();
            if cost < cost_if_open || self.is_forced {
                self.nodes[first] = Node::Halved { reach: cell.reach, skip: self.nodes.len() };
                return cost;
            }
            self.nodes.truncate(first);
        }
        let members = cell.members.iter().map(|member| member.segment).collect();
        self.nodes.push(Node::Open { reach: cell.reach, members });
        cost_if_open
    }

    /// False if the sample's crossings within the cell are all near the boundary, as in a lattice.
    fn may_hide(&self, cell: &Cell, sample: &[[usize; 2]]) -> bool {
        let mut exposed = 0;
        for pair in sample.iter().map(|pair| pair.map(|member| cell.members[member])) {
            let buries = |winding| self.judge.buries(winding, pair.map(|member| member.weight));
            if buries(cell.winding) {
                return true;
            }
            let [[a, b], [c, d]] = pair.map(|member| self.segments.ends(member.segment));
            let [point, _] = rounded_crossings([[a, b, c, d]; 2]);
            if cell.reach.contains(point) {
                if buries(cell.winding_at(self.segments, point)) {
                    return true;
                }
                exposed += 1;
            }
        }
        2 * exposed < sample.len()
    }
}
