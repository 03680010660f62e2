//! The fewest edges between a point and the outside, from an exact partition into trapezoids.
//!
//! An upright wall goes through every vertex and crossing. Between two walls no edges cross, so a
//! trapezoid is named by its slab and by how many edges pass below it.

use exactgon::Point;

use super::Edge;
use super::exact::Fraction;
use super::predicates::{close_pairs, cross_inside, crossing, side, vector};

pub struct Depths {
    walls: Vec<Fraction>,
    /// The edges across each slab, from left to right. Slab k lies left of wall k.
    slabs: Vec<Vec<Edge>>,
    depths: Vec<Vec<usize>>,
}

/// Two trapezoids, each by slab and level, and how many edges part them.
type Passage = ([(usize, usize); 2], usize);

impl Depths {
    pub fn new(edges: &[Edge]) -> Self {
        let edges: Vec<Edge> = edges.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        let pairs = close_pairs(&edges).into_iter().map(|pair| pair.map(|index| edges[index]));
        let crossings = pairs.filter(|&[one, other]| cross_inside(one, other));
        let mut walls: Vec<_> =
            crossings.map(|[one, other]| crossing(one, other)[0].clone()).collect();
        walls.extend(edges.as_flattened().iter().map(|end| Fraction::from(end.x())));
        walls.sort();
        walls.dedup();

        let (mut slabs, mut uprights) =
            (vec![Vec::new(); walls.len() + 1], vec![Vec::new(); walls.len()]);
        for &edge in &edges {
            let [left, right] =
                edge.map(|end| walls.binary_search(&end.x().into()).expect("it has a wall"));
            slabs[left + 1..right + 1].iter_mut().for_each(|slab| slab.push(edge));
            uprights[left].extend((left == right).then(|| edge.map(|end| Fraction::from(end.y()))));
        }
        let mut map = Self {
            depths: slabs.iter().map(|slab| vec![edges.len(); slab.len() + 1]).collect(),
            walls,
            slabs,
        };
        let passages: Vec<_> = uprights
            .iter()
            .enumerate()
            .flat_map(|(wall, uprights)| map.passages(wall, uprights))
            .collect();
        map.spread(&passages);
        map
    }

    /// Those through a wall, and those within the slab on its right.
    fn passages(&self, wall: usize, uprights: &[[Fraction; 2]]) -> Vec<Passage> {
        let heights = |slab: usize, wall: usize| {
            let mut heights: Vec<_> =
                self.slabs[slab].iter().map(|&edge| height(edge, &self.walls[wall])).collect();
            heights.sort();
            heights
        };
        let (left, right) = (heights(wall, wall), heights(wall + 1, wall));
        let mut passages = vec![([(wall, 0), (wall + 1, 0)], 0)];
        for y in left.iter().chain(&right).chain(uprights.as_flattened()) {
            let level = |heights: &[Fraction]| heights.partition_point(|height| height <= y);
            let is_barred = uprights.iter().any(|[low, high]| low <= y && y < high);
            passages.push(([(wall, level(&left)), (wall + 1, level(&right))], is_barred.into()));
        }
        // Edges that overlap count once: the trapezoid between them is one with that above.
        let far = heights(wall + 1, wall + 1);
        for level in 0..right.len() {
            let repeats =
                level > 0 && right[level - 1] == right[level] && far[level - 1] == far[level];
            passages.push(([(wall + 1, level), (wall + 1, level + 1)], (!repeats).into()));
        }
        passages
    }

    fn spread(&mut self, passages: &[Passage]) {
        self.depths[0][0] = 0;
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for &([one, other], cost) in passages {
                for (from, to) in [(one, other), (other, one)] {
                    let depth = self.depths[from.0][from.1] + cost;
                    if depth < self.depths[to.0][to.1] {
                        (self.depths[to.0][to.1], has_changed) = (depth, true);
                    }
                }
            }
        }
    }

    /// For a point that is on no edge.
    pub fn at(&self, point: Point) -> usize {
        let x = point.x().into();
        let slab = self.walls.partition_point(|wall| *wall <= x);
        self.depths[slab]
            [self.slabs[slab].iter().filter(|&&edge| side(edge, point).is_gt()).count()]
    }
}

/// The y at which an edge that is not upright passes `x`.
fn height([a, b]: Edge, x: &Fraction) -> Fraction {
    let [run, rise] = vector(a, b);
    let (ahead, under) = (x.over.clone() - &x.under * &a.x().into(), &run * &x.under);
    Fraction::new(&under * &a.y().into() + &rise * &ahead, under)
}
