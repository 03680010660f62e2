//! Drops, one at a time, the kept vertices that can go by themselves.
//!
//! Douglas and Peucker's method keeps some vertices that its later splits make needless, and it
//! keeps the start of each ring. By now no pocket holds a vertex. So dropping one vertex is safe if
//! no other lies in the triangle that it forms with its two neighbours.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::deviation::Gauge;
use super::topology::Topology;
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;
use crate::index::sort::sort_as_kd_tree;
use crate::shape::paths::Paths;
use crate::shape::ring::locate;
use crate::{Location, Point};

/// A kept vertex, in a doubly linked list of those of its link.
#[derive(Clone, Copy)]
struct Vertex {
    /// Its index among the points of the links.
    index: usize,
    link: usize,
    /// Positions in the list of all. A junction has none, so it never goes.
    neighbours: Option<[usize; 2]>,
}

struct Singles<'a> {
    links: &'a Paths,
    tolerance: f64,
    is_kept: Vec<bool>,
    /// The points that were kept at first, one for each place, with their indices.
    obstacles: ObbTree<(Point, usize)>,
    vertices: Vec<Vertex>,
    /// The vertices that may go within the tolerance, by how little the line would then deviate.
    /// Each is listed with the neighbours that it had when it was queued.
    queue: BinaryHeap<Reverse<(u64, usize, [usize; 2])>>,
    /// The index of a point that lay in a triangle, and the vertex that waits for it to go.
    waiting: BTreeSet<(usize, usize)>,
    /// The chords that no link may be straightened to, because another link or an edge already lies
    /// there. Each has its lesser end first.
    direct: BTreeSet<[Point; 2]>,
}

/// For each point of the links, whether it is still kept.
pub(super) fn drop_all(topology: &Topology<'_>, tolerance: f64, is_kept: Vec<bool>) -> Vec<bool> {
    let (links, obstacles) = (&topology.links, ObbTree::new([]));
    let ((vertices, queue, waiting), direct) = (Default::default(), topology.taken_chords.clone());
    let mut singles =
        Singles { links, tolerance, is_kept, obstacles, vertices, queue, waiting, direct };
    topology
        .is_free
        .iter()
        .enumerate()
        .for_each(|(link, &is_free)| singles.add_link(link, is_free));
    (0..singles.vertices.len()).for_each(|vertex| singles.consider(vertex));
    if !singles.queue.is_empty() {
        let item = |index: usize| {
            let point = links.points[index];
            (OrientedBox::around(&[point]), (point, index))
        };
        singles.obstacles = ObbTree::new(topology.places(&singles.is_kept).into_iter().map(item));
        singles.hold_back_blocked();
    }
    while let Some(Reverse((_, vertex, neighbours))) = singles.queue.pop() {
        if singles.vertices[vertex].neighbours == Some(neighbours) {
            singles.try_dropping(vertex, neighbours);
        }
    }
    singles.is_kept
}

impl Singles<'_> {
    fn add_link(&mut self, link: usize, is_free: bool) {
        let (Range { start, end }, first) = (self.links.span(link), self.vertices.len());
        // The closing point of a free ring is its start once more.
        self.is_kept[end - 1] = !is_free;
        let kept = (start..end).filter(|&index| self.is_kept[index]);
        self.vertices.extend(kept.map(|index| Vertex { index, link, neighbours: None }));
        let (count, margin) = (self.vertices.len() - first, usize::from(!is_free));
        for k in margin..count - margin {
            let neighbours = [k + count - 1, k + 1].map(|other| first + other % count);
            self.vertices[first + k].neighbours = Some(neighbours);
        }
        if count == 2 {
            self.direct.insert(self.chord([first, first + 1]));
        }
    }

    fn point(&self, vertex: usize) -> Point {
        self.links.points[self.vertices[vertex].index]
    }

    fn chord(&self, ends: [usize; 2]) -> [Point; 2] {
        let [a, b] = ends.map(|end| self.point(end));
        [a.min(b), a.max(b)]
    }

    /// Queues the vertex if all points between its neighbours are within the tolerance of their chord.
    fn consider(&mut self, vertex: usize) {
        let Vertex { link, neighbours: Some(neighbours), .. } = self.vertices[vertex] else {
            return;
        };
        let (links, tolerance) = (self.links, self.tolerance);
        let deviation = |section: &[Point]| Gauge::new(section).deviation_within(tolerance);
        let [from, to] = neighbours.map(|other| self.vertices[other].index);
        // The vertex itself is the likeliest to be too far.
        if deviation(&[links.points[from], self.point(vertex), links.points[to]]).is_none() {
            return;
        }
        let Range { start, end } = links.span(link);
        let deviation = match from < to {
            true => deviation(&links.points[from..=to]),
            false => deviation(&[&links.points[from..end - 1], &links.points[start..=to]].concat()),
        };
        // The bits of doubles that are not negative are in the order of their values.
        self.queue.extend(deviation.map(|value| Reverse((value.to_bits(), vertex, neighbours))));
    }

    /// Lets each queued vertex that has an obstacle wait for it at once. Among many lines nearly all have
    /// one, and the queue's order would visit the tree at random.
    fn hold_back_blocked(&mut self) {
        let queued = core::mem::take(&mut self.queue).into_vec();
        let places = queued.iter().map(|&Reverse((_, vertex, _))| self.point(vertex));
        let (mut places, mut waiting) = (Vec::from_iter(places.zip(0..)), Vec::new());
        sort_as_kd_tree(&mut places);
        for (point, number) in places {
            let entry @ Reverse((_, vertex, neighbours)) = queued[number as usize];
            let [from, to] = self.chord(neighbours);
            match self.obstacle([from, point, to]) {
                Some(obstacle) => waiting.push((obstacle, vertex)),
                None => self.queue.push(entry),
            }
        }
        self.waiting = waiting.into_iter().collect();
    }

    fn try_dropping(&mut self, vertex: usize, [before, after]: [usize; 2]) {
        let chord = self.chord([before, after]);
        let beyond =
            [(before, 0), (after, 1)].map(|(end, k)| Some(self.vertices[end].neighbours?[k]));
        let is_whole = beyond == [None; 2];
        let is_triangle = beyond.into_iter().flatten().any(|far| chord.contains(&self.point(far)));
        if is_triangle || (is_whole && self.direct.contains(&chord)) {
            return;
        }
        if let Some(obstacle) = self.obstacle([chord[0], self.point(vertex), chord[1]]) {
            self.waiting.insert((obstacle, vertex));
            return;
        }
        self.direct.extend(is_whole.then_some(chord));
        let index = self.vertices[vertex].index;
        (self.is_kept[index], self.vertices[vertex].neighbours) = (false, None);
        for (end, k, other) in [(before, 1, after), (after, 0, before)] {
            self.vertices[end].neighbours.iter_mut().for_each(|pair| pair[k] = other);
        }
        let waiters = self.waiting.range((index, 0)..(index + 1, 0)).map(|&(_, waiter)| waiter);
        for other in Vec::from_iter(waiters.chain([before, after])) {
            self.consider(other);
        }
    }

    /// The index of a kept point in the triangle or on its sides, other than its corners.
    fn obstacle(&self, triangle @ [a, b, c]: [Point; 3]) -> Option<usize> {
        let window = OrientedBox::around(&triangle);
        let is_obstacle = |(point, index): (Point, usize)| {
            !triangle.contains(&point)
                && self.is_kept[index]
                && locate([[a, b], [b, c], [c, a]].into_iter(), point) != Location::Outside
        };
        // Among many lines there is one near the middle, and the rim need not be searched.
        let middle = |of: fn(Point) -> f64| of(a) / 4.0 + of(b) / 2.0 + of(c) / 4.0;
        let middle = Point::finite(middle(|it| it.x), middle(|it| it.y));
        let gap = |bounds: &OrientedBox| match bounds.may_meet(&window) {
            true => bounds.distance_to_point(middle),
            false => f64::INFINITY,
        };
        self.obstacles.find_nearest_first(f64::MAX, gap, is_obstacle).map(|(_, index)| index)
    }
}
