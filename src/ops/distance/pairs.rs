//! All pairs of shapes within some distance, by joining one tree of all edges with itself.
//!
//! A tree of whole shapes would not do: the boxes of concentric tracks all overlap. But where many shapes
//! run together, as recordings of one road do, the join meets each pair again at every edge. It then
//! stops, and each pair of shapes is searched once. Straight edges and curves differ only in their
//! [`Branches`].

use alloc::{collections::BTreeMap, vec::Vec};

use super::branches::{Branch, Branches, gap, open};
use super::nearest::Nearest;
use crate::error::check_limit;
use crate::index::box_tree::BoxTree;
use crate::{Point, Rect, Result};

/// These take 0.6 GB while they are gathered.
const MOST_PAIRS: usize = 1 << 22;

/// The join may try this many pairs of shapes for each point, and for each pair that it has found. Tune
/// it by `distance/tracks`.
const TRIES: usize = 4;

/// The nearest points so far of each two shapes. Each search says whether it broke off, as all do once
/// there are too many pairs.
pub(crate) struct Pairs {
    reach: f64,
    found: BTreeMap<[u32; 2], Nearest>,
    tries: usize,
}

impl Pairs {
    pub(crate) fn new(reach: f64) -> Self {
        Self { reach, found: BTreeMap::new(), tries: 0 }
    }

    /// Notes a point of one shape that is inside another.
    pub(crate) fn meet(&mut self, shapes: [u32; 2], point: Point) -> bool {
        self.improve(shapes, |_, _| Some(Nearest::at(point)))
    }

    /// Adds the pairs whose edges are near. `all` has `size` points, and `owner` tells whose an item is.
    pub(crate) fn join<B: Branches>(
        &mut self,
        all: &B,
        size: usize,
        owner: impl Fn(B::Item) -> u32,
    ) -> bool {
        Join { all, size, owners: all.tree().ranges(&owner), owner, pairs: self }.nodes()
    }

    /// Does the same with a tree for each shape, for each two whose boxes are within reach. Each box
    /// comes with the number of its shape.
    pub(crate) fn shape_by_shape<B: Branches>(
        &mut self,
        trees: &[B],
        boxes: impl Iterator<Item = (Rect, u32)>,
    ) -> bool {
        let (boxes, reach) = (BoxTree::new(boxes), self.reach);
        boxes.items.iter().any(|&(own, one)| {
            let breaks_off = |(_, other): (Rect, u32)| {
                one < other
                    && self.improve([one, other], |_, reach| {
                        B::nearest([one, other].map(|it| (&trees[it as usize], 0)), reach)
                    })
            };
            boxes.find(|bounds| bounds.gap(own) <= reach, breaks_off).is_some()
        })
    }

    pub(crate) fn are_too_many(&self) -> bool {
        self.found.len() > MOST_PAIRS
    }

    pub(crate) fn finish(self) -> Result<Vec<([usize; 2], Nearest)>> {
        check_limit(
            !self.are_too_many(),
            format_args!("more than {MOST_PAIRS} pairs are that near"),
        )?;
        Ok(self.found.into_iter().map(|(pair, found)| (pair.map(|k| k as usize), found)).collect())
    }

    /// Lets `search` look for something nearer between two shapes. It gets their rising order, and
    /// the distance to beat.
    fn improve(
        &mut self,
        shapes: [u32; 2],
        search: impl FnOnce([usize; 2], f64) -> Option<Nearest>,
    ) -> bool {
        if shapes[0] == shapes[1] {
            return false;
        }
        self.tries += 1;
        let order = if shapes[0] < shapes[1] { [0, 1] } else { [1, 0] };
        let key = order.map(|k| shapes[k]);
        let reach = self.found.get(&key).map_or(self.reach, |known| known.distance.next_down());
        if reach >= 0.0
            && let Some(nearer) = search(order, reach)
        {
            self.found.insert(key, nearer);
        }
        self.are_too_many()
    }
}

struct Join<'a, B, F> {
    all: &'a B,
    size: usize,
    owner: F,
    /// For each node, the first and the last shape that its edges belong to.
    owners: Vec<[u32; 2]>,
    pairs: &'a mut Pairs,
}

impl<B: Branches, F: Fn(B::Item) -> u32> Join<'_, B, F> {
    /// Any two edges lie in one leaf, or below the two children of one node.
    fn nodes(&mut self) -> bool {
        let all = self.all;
        (0..self.owners.len()).any(|node| match all.tree().children(node) {
            _ if self.owners[node][0] == self.owners[node][1] => false,
            Some(children) => self.branches(children.map(|child| (all, child))),
            None => {
                let items = all.tree().items_of(node);
                (1..items.len()).any(|k| self.items(&items[..k], &items[k..=k]))
            }
        })
    }

    fn branches(&mut self, pair @ [(all, one), (_, other)]: [Branch<'_, B>; 2]) -> bool {
        if gap(pair) > self.pairs.reach {
            return false;
        }
        if self.pairs.tries > TRIES * (self.size + self.pairs.found.len()) {
            return true;
        }
        let [[first, first_end], [second, second_end]] = [one, other].map(|node| self.owners[node]);
        if first == first_end && second == second_end {
            let search = |order: [usize; 2], reach| B::nearest(order.map(|k| pair[k]), reach);
            return self.pairs.improve([first, second], search);
        }
        match open(pair) {
            Some(pairs) => pairs.into_iter().any(|pair| self.branches(pair)),
            None => self.items(all.tree().items_of(one), all.tree().items_of(other)),
        }
    }

    fn items(&mut self, ones: &[B::Item], others: &[B::Item]) -> bool {
        let mut pairs = ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other]));
        pairs.any(|items| {
            self.pairs.improve(items.map(&self.owner), |order, reach| {
                self.all.nearest_of_items(order.map(|k| items[k]), reach)
            })
        })
    }
}
