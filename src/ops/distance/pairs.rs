//! All pairs of shapes within some distance, by joining one tree of all edges with itself.
//!
//! A tree of whole shapes would not do: the boxes of concentric tracks all overlap. But where many shapes
//! run together, as recordings of one road do, the join meets each pair again at every edge. Once it
//! has made more tries than there are pairs of near boxes, it stops, and each such pair of shapes is
//! searched once. Straight edges and curves differ only in their [`Branches`].

use alloc::{collections::BTreeMap, vec::Vec};
use core::cell::LazyCell;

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
    /// Only if the join is slow does it ask for the box of each shape, with its number, and for its tree.
    pub(crate) fn search<B: Branches>(
        &mut self,
        all: &B,
        size: usize,
        owner: impl Fn(B::Item) -> u32,
        boxes: impl FnOnce() -> BoxTree,
        trees: impl FnOnce() -> Vec<B>,
    ) {
        let (boxes, reach) = (LazyCell::new(boxes), self.reach + 2.0 * all.slack());
        let partners = |(own, one): (Rect, u32), visit: &mut dyn FnMut([u32; 2]) -> bool| {
            let breaks_off = |(_, other): (Rect, u32)| one < other && visit([one, other]);
            boxes.find(|bounds| bounds.gap(own) <= reach, breaks_off).is_some()
        };
        // The pairs of boxes are counted only as far as the join has got, since they may be far more.
        let (mut shapes, mut count) = (0, 0);
        let outnumbers_boxes = |tries: usize| {
            while count < tries {
                let Some(&shape) = boxes.items.get(shapes) else { return true };
                shapes += 1;
                partners(shape, &mut |_| {
                    count += 1;
                    false
                });
            }
            false
        };
        let owners = all.tree().ranges(&owner);
        let mut join = Join { all, size, owner, owners, outnumbers_boxes, pairs: self };
        if join.nodes() && !self.are_too_many() {
            let trees = trees();
            let mut breaks_off = |shapes: [u32; 2]| {
                self.improve(shapes, |_, reach| {
                    B::nearest(shapes.map(|it| (&trees[it as usize], 0)), reach)
                })
            };
            boxes.items.iter().any(|&shape| partners(shape, &mut breaks_off));
        }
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

struct Join<'a, B, F, G> {
    all: &'a B,
    size: usize,
    owner: F,
    /// For each node, the first and the last shape that its edges belong to.
    owners: Vec<[u32; 2]>,
    /// Whether so many tries are more than the pairs of shapes whose boxes are within reach.
    outnumbers_boxes: G,
    pairs: &'a mut Pairs,
}

impl<B: Branches, F: Fn(B::Item) -> u32, G: FnMut(usize) -> bool> Join<'_, B, F, G> {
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
        let tries = self.pairs.tries;
        if tries > TRIES * (self.size + self.pairs.found.len()) && (self.outnumbers_boxes)(tries) {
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
