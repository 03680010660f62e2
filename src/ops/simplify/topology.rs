//! Paths cut at their junctions into *links*, each stored once however many paths run along it.
//!
//! A *junction* is the end of a line, or a point from which edges lead to more or fewer than two
//! others. So is a *tee*, a vertex that lies inside an edge, and so are that edge's ends. Junctions stay,
//! and the links between them are simplified, so what is shared stays shared.

use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::mem;

use super::junctions::junctions;
use crate::Point;
use crate::arith::max;
use crate::arith::orient::side;
use crate::arith::tolerance::FIT_SHARE;
use crate::index::box_tree::BoxTree;
use crate::index::sort::{first_of_equals, sort_as_kd_tree};
use crate::shape::paths::Paths;

/// Along so few paths, points are in a good order as they are.
const FEW_PATHS: usize = 8;

/// What is known of the paths. None of them repeats a point at once.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// The rings of one region.
    Region,
    /// The rings of several regions.
    Regions,
    /// Lines, whose ends stay even where they are closed.
    Lines,
}

pub(super) struct Topology<'a> {
    paths: &'a Paths,
    kind: Kind,
    /// For each point of the paths, the index of the first at the same place: its *name*.
    names: Vec<u32>,
    /// By name.
    is_junction: Vec<bool>,
    /// The links, without the vertices at which they run straight on.
    pub(super) links: Paths,
    /// The name of each point of the links.
    link_names: Vec<u32>,
    /// For each link, whether it is a whole ring without a junction, so that even its start may go.
    pub(super) is_free: Vec<bool>,
    /// The chords of whole links that would lie along a longer edge, each with its lesser end first.
    pub(super) taken_chords: BTreeSet<[Point; 2]>,
}

impl<'a> Topology<'a> {
    pub(super) fn new(paths: &'a Paths, kind: Kind) -> Self {
        let names = name_points(paths, kind);
        let is_junction = junctions(paths, &names, |_| kind == Kind::Lines);
        let (links, link_names, is_free, taken_chords) = Default::default();
        let mut topology =
            Self { paths, kind, names, is_junction, links, link_names, is_free, taken_chords };
        topology.cut_into_links();
        // The rings of one region touch only at vertices of both.
        if kind != Kind::Region {
            topology.join_at_tees();
        }
        topology
    }

    fn cut_into_links(&mut self) {
        (self.links, self.link_names, self.is_free) = Default::default();
        let mut is_taken = vec![false; self.paths.points.len()];
        (0..self.paths.len()).for_each(|path| self.add_links(path, &mut is_taken));
    }

    /// Tees, and edges that lead straight back, are sought among the links. There a straight stretch is
    /// one edge.
    fn join_at_tees(&mut self) {
        let places = self.places(&vec![true; self.links.points.len()]).into_iter();
        let tree = BoxTree::of_points(places.map(|index| (self.links.points[index], index as u32)));
        let mut is_tee = vec![false; self.names.len()];
        for_each_tee(&tree, &self.links, |index, start| {
            is_tee[self.link_names[index] as usize] = true;
            for end in [index, start, start + 1] {
                self.is_junction[self.link_names[end] as usize] = true;
            }
        });
        let corners = (0..self.links.len())
            .flat_map(|link| self.link_names[self.links.span(link)].windows(3));
        let folds =
            Vec::from_iter(corners.filter(|names| names[0] == names[2]).map(|names| names[1]));
        folds.iter().for_each(|&name| self.is_junction[name as usize] = true);
        if folds.is_empty() && !is_tee.contains(&true) {
            return;
        }
        let edges = mem::take(&mut self.links);
        self.cut_into_links();
        let spans =
            (0..self.links.len()).map(|link| self.links.span(link)).filter(|it| it.len() > 2);
        let chords = spans.flat_map(|it| [[it.start, it.end - 1], [it.end - 1, it.start]]);
        let chords = chords.filter(|ends| is_tee[self.link_names[ends[0]] as usize]);
        let chords = Vec::from_iter(chords.map(|ends| ends.map(|end| self.links.points[end])));
        let tree = BoxTree::of_points(chords.iter().map(|chord| chord[0]).zip(0..));
        for_each_tee(&tree, &edges, |chord, start| {
            let ([a, b], edge) = (chords[chord], [edges.points[start], edges.points[start + 1]]);
            if edge.contains(&b) || lies_inside(edge, b) {
                self.taken_chords.insert([a.min(b), a.max(b)]);
            }
        });
    }

    fn add_links(&mut self, path: usize, is_taken: &mut [bool]) {
        let (span, points) = (self.paths.span(path), &self.paths.points);
        let is_junction = |index: usize| self.is_junction[self.names[index] as usize];
        // A ring is walked from its first junction. Without one, its start is its least vertex.
        let junction = span.clone().find(|&index| is_junction(index));
        let start = junction.unwrap_or(span.start);
        let mut walk = (start + 1..span.end).chain(span.start + 1..start + 1).peekable();
        let mut from = start;
        loop {
            let next = walk.peek().map(|&index| (index, self.names[index] as usize));
            let is_new = next.is_none_or(|(index, name)| is_junction(index) || !is_taken[name]);
            let first = self.links.points.len();
            self.links.points.push(points[from]);
            self.link_names.push(self.names[from]);
            for index in walk.by_ref() {
                if let [.., a, b] = self.links.points[first..]
                    && (a < b) == (b < points[index])
                    && side(a, b, points[index]) == 0.0
                {
                    self.links.points.pop();
                    self.link_names.pop();
                }
                self.links.points.push(points[index]);
                self.link_names.push(self.names[index]);
                (from, is_taken[self.names[index] as usize]) = (index, true);
                if is_junction(index) {
                    break;
                }
            }
            if is_new {
                self.links.end_path();
                self.is_free.push(junction.is_none());
            } else {
                self.links.points.truncate(first);
                self.link_names.truncate(first);
            }
            if walk.peek().is_none() {
                return;
            }
        }
    }

    /// The index of one kept point of the links for each place that has any.
    pub(super) fn places(&self, is_kept: &[bool]) -> Vec<usize> {
        let mut is_seen = vec![false; self.names.len()];
        let kept = (0..is_kept.len()).filter(|&index| is_kept[index]);
        kept.filter(|&index| !mem::replace(&mut is_seen[self.link_names[index] as usize], true))
            .collect()
    }

    /// The paths with just the points of the links that are kept. Rings may start anywhere.
    pub(super) fn paths_with(&self, is_kept: &[bool]) -> Paths {
        let mut stays = vec![false; self.names.len()];
        self.link_names.iter().zip(is_kept).for_each(|(&name, &is)| stays[name as usize] |= is);
        let mut paths = Paths::default();
        for span in (0..self.paths.len()).map(|path| self.paths.span(path)) {
            let kept = span.filter(|&index| stays[self.names[index] as usize]);
            paths.points.extend(kept.map(|index| self.paths.points[index]));
            if self.kind == Kind::Lines { paths.end_path() } else { paths.end_ring() }
        }
        paths
    }
}

/// Visits each point of the tree that lies inside an edge: its number, and the index of that edge's start.
///
/// Points are in the tree, not edges: the boxes of lines that run together would all overlap.
fn for_each_tee(points: &BoxTree, paths: &Paths, mut visit: impl FnMut(usize, usize)) {
    let starts = (0..paths.len()).map(|path| paths.span(path)).flat_map(|it| it.start..it.end - 1);
    for start in by_place(paths, starts) {
        let edge = [paths.points[start], paths.points[start + 1]];
        let rounding = FIT_SHARE * max(edge[0].magnitude(), edge[1].magnitude());
        points.near(edge, max(rounding, f64::MIN_POSITIVE), |point, number| {
            if lies_inside(edge, point) {
                visit(number as usize, start);
            }
        });
    }
}

/// The indices of some points, with near ones together. Searches from many lines that run side by side
/// then find their part of a tree in the cache.
pub(super) fn by_place(paths: &Paths, indices: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut placed = Vec::from_iter(indices.map(|index| (paths.points[index], index as u32)));
    if paths.len() > FEW_PATHS {
        sort_as_kd_tree(&mut placed);
    }
    placed.into_iter().map(|(_, index)| index as usize).collect()
}

fn lies_inside([a, b]: [Point; 2], point: Point) -> bool {
    a.min(b) < point && point < a.max(b) && side(a, b, point) == 0.0
}

fn name_points(paths: &Paths, kind: Kind) -> Vec<u32> {
    match (kind, &paths.ends[..]) {
        // A ring of a region meets itself only where it closes.
        (Kind::Region, &[end]) => (0..end - 1).chain([0]).collect(),
        _ => first_of_equals(&paths.points),
    }
}
