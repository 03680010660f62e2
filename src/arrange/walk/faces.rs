//! From kept stretches to simple rings.
//!
//! The boundary of a face turns left wherever it has a choice. Where it comes back to a node, the loop
//! since is a ring of its own. This chases pointers at random, so its tables are kept small.

use alloc::vec::Vec;

const UNUSED: u32 = u32::MAX;
const PASSED: u32 = u32::MAX - 1;

/// Node n has two *exits*: 2n along a ring, and 2n + 1 against one. At a crossing both may be in use.
#[derive(Default)]
pub(super) struct Exits {
    /// For each, the exit to go on by if that is in use. Otherwise it is the node's other one.
    onward: Vec<u32>,
    /// The exits of the boundary that no ring has taken yet, and for each node whether it is among them.
    open: Vec<u32>,
    is_open: Vec<bool>,
}

/// The exit by which a kept stretch leaves a node.
#[inline(always)]
pub(super) fn exit(node: u32, is_reversed: bool) -> usize {
    2 * node as usize + usize::from(is_reversed)
}

impl Exits {
    #[inline]
    pub(super) fn reset(&mut self, nodes: usize) {
        self.onward.clear();
        self.onward.resize(2 * nodes, UNUSED);
        self.is_open.clear();
        self.is_open.resize(nodes, false);
        self.open.clear();
    }

    pub(super) fn len(&self) -> usize {
        self.onward.len()
    }

    #[inline(always)]
    pub(super) fn is_used(&self, exit: usize) -> bool {
        self.onward[exit] != UNUSED
    }

    /// Leads an exit to a node, where the stretch that it arrives on, as its ring runs, `goes_left` of
    /// the other edge or not.
    #[inline(always)]
    pub(super) fn lead(&mut self, from: usize, node: u32, goes_left: bool) {
        let is_reversed = from % 2 == 1;
        self.onward[from] = exit(node, goes_left != is_reversed) as u32;
    }

    /// Visits the exits of each ring, and whether that ends a connected part of a face's boundary.
    /// Nothing, if a stretch leads nowhere.
    #[inline]
    pub(super) fn rings(
        &mut self,
        mut visit: impl FnMut(&[u32], bool) -> Option<()>,
    ) -> Option<()> {
        for first in 0..self.onward.len() {
            let mut exit = first;
            while self.onward[exit] < PASSED {
                self.is_open[exit / 2] = true;
                self.open.push(exit as u32);
                exit = core::mem::replace(&mut self.onward[exit], PASSED) as usize;
                exit ^= usize::from(!self.is_used(exit));
                if self.is_open[exit / 2] {
                    let since =
                        self.open.iter().rposition(|&open| open as usize / 2 == exit / 2)?;
                    visit(&self.open[since..], exit == first)?;
                    self.open
                        .drain(since..)
                        .for_each(|open| self.is_open[open as usize / 2] = false);
                }
            }
            if exit != first {
                return None;
            }
        }
        Some(())
    }
}
