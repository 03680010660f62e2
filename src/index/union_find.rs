//! Disjoint sets of numbers. Each set is known by its least member, so roots do not depend on the
//! order of the joins. Path halving keeps the amortised time of each step logarithmic.

use alloc::vec::Vec;

#[derive(Clone, Default)]
pub(crate) struct UnionFind {
    /// Each number's parent, which is never a greater number.
    parents: Vec<u32>,
}

impl UnionFind {
    /// The numbers below `count`, each in a set of its own.
    pub(crate) fn new(count: usize) -> Self {
        Self { parents: (0..count as u32).collect() }
    }

    pub(crate) fn len(&self) -> usize {
        self.parents.len()
    }

    pub(crate) fn clear(&mut self) {
        self.parents.clear();
    }

    /// The next number, in a set of its own.
    #[inline(always)]
    pub(crate) fn add(&mut self) -> u32 {
        let member = self.parents.len() as u32;
        self.parents.push(member);
        member
    }

    /// Adds the sets of `next`, whose numbers go on from the last of these.
    pub(crate) fn append(&mut self, next: &Self) {
        let count = self.parents.len() as u32;
        self.parents.extend(next.parents.iter().map(|parent| parent + count));
    }

    /// The least member of the set that has this one.
    #[inline(always)]
    pub(crate) fn root(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize];
            if parent == member {
                return member;
            }
            self.parents[member as usize] = self.parents[parent as usize];
            member = self.parents[parent as usize];
        }
    }

    /// Makes one set of those that have these members. Returns whether they were two.
    #[inline(always)]
    pub(crate) fn join(&mut self, one: u32, other: u32) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other) as usize] = one.min(other);
        one != other
    }
}
