//! The list of problems, as it grows towards the caller's limit.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use super::junction::Fault;
use super::problem::{Problem, ProblemKind, RingId};
use crate::{Outline, Point};

/// The problems found so far. Each step of the search breaks off with the first one past the limit.
pub(super) struct Findings<'a> {
    pub(super) outline: &'a Outline,
    limit: usize,
    pub(super) problems: Vec<Problem>,
    /// For each ring, whether its boundary is at fault.
    pub(super) at_fault: Vec<bool>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(outline: &'a Outline, limit: usize) -> Self {
        Self { outline, limit, problems: Vec::new(), at_fault: vec![false; outline.rings.len()] }
    }

    pub(super) fn check_point_counts(&mut self) -> ControlFlow<Problem> {
        for (points, ring) in self.outline.rings.iter().zip(0..) {
            let mut others = points.iter().filter(|&&point| point != points[0]);
            let second = others.next();
            if others.all(|point| Some(point) == second) {
                self.at_fault[ring as usize] = true;
                self.report(points[0], (ProblemKind::TooFewPoints, [ring; 2]))?;
            }
        }
        ControlFlow::Continue(())
    }

    pub(super) fn report(&mut self, at: Point, (kind, rings): Fault) -> ControlFlow<Problem> {
        let problem =
            Problem { kind, at, rings: rings.map(|ring| RingId::new(self.outline, ring)) };
        if self.problems.len() == self.limit {
            return ControlFlow::Break(problem);
        }
        self.problems.push(problem);
        ControlFlow::Continue(())
    }
}
