//! The OGC rules and the canonical form, by trying pairs of edges and pairs of rings.

use std::collections::{BTreeMap, BTreeSet};

use exactgon::{Intersection, Outline, Point, Region, Ring};

use super::cover::winding_after;
use super::predicates::{close_pairs, cross_inside, double_area, lies_on, meeting};
use super::{Edge, ring_edges};

/// Past this many edges, pairs take too long. The library's validation then judges its booleans.
pub const MOST_EDGES: usize = 1500;

/// The edges with length of some paths, and the path of each.
pub struct Chain {
    pub edges: Vec<Edge>,
    pub paths: Vec<usize>,
    /// The edge that goes on from each, if there is one.
    pub next: Vec<Option<usize>>,
}

impl Chain {
    pub fn new(paths: impl Iterator<Item = impl Iterator<Item = Edge>>) -> Self {
        let mut chain = Self { edges: Vec::new(), paths: Vec::new(), next: Vec::new() };
        for (number, path) in paths.enumerate() {
            let first = chain.edges.len();
            chain.edges.extend(path.filter(|[from, to]| from != to));
            let end = chain.edges.len();
            chain.paths.resize(end, number);
            if first < end {
                let closing = (chain.edges[first][0] == chain.edges[end - 1][1]).then_some(first);
                chain.next.extend((first + 1..end).map(Some).chain([closing]));
            }
        }
        chain
    }

    /// How each pair of edges meets, other than where one goes on from the other.
    pub fn contacts(&self) -> impl Iterator<Item = ([usize; 2], Intersection)> {
        close_pairs(&self.edges).into_iter().filter_map(|[one, other]| {
            let follows = self.next[one] == Some(other) || self.next[other] == Some(one);
            match meeting(self.edges[one], self.edges[other]) {
                Intersection::Apart => None,
                Intersection::Touching(_) if follows => None,
                contact => Some(([one, other], contact)),
            }
        })
    }
}

pub fn is_simple(ring: Ring<'_>) -> bool {
    Chain::new([ring.edges()].into_iter()).contacts().next().is_none()
}

/// The first rule that the outline breaks.
pub fn validate(outline: &Outline) -> Result<(), &'static str> {
    let rings: Vec<_> = outline.rings().collect();
    let chain = Chain::new(rings.iter().map(|ring| ring.edges()));
    let first_edges: Option<Vec<_>> =
        rings.iter().map(|ring| ring.edges().find(|[from, to]| from != to)).collect();
    let first_edges = first_edges.ok_or("a ring is a point")?;
    let is_in = |ring: usize, edge: Edge| winding_after(rings[ring], edge) != 0;
    let lies_in = |inner: usize, outer: usize| is_in(outer, first_edges[inner]);

    let mut touches = BTreeMap::<Point, BTreeSet<usize>>::new();
    for (pair, contact) in chain.contacts() {
        let Intersection::Touching(at) = contact else { return Err("edges cross or overlap") };
        let [one, other] = pair.map(|edge| chain.paths[edge]);
        if one == other {
            return Err("a ring touches itself");
        }
        let onward = chain.edges[pair[0]][1];
        if onward != at && is_in(other, [at, onward]) != lies_in(one, other) {
            return Err("rings cross at a vertex");
        }
        touches.entry(at).or_default().extend([one, other]);
    }

    let mut polygons = Vec::<std::ops::Range<usize>>::new();
    for polygon in outline.polygons() {
        let shell = polygons.last().map_or(0, |last| last.end);
        polygons.push(shell..shell + polygon.rings().len());
    }
    for polygon in &polygons {
        let (shell, holes) = (polygon.start, polygon.start + 1..polygon.end);
        let is_within = |ring: usize| {
            lies_in(ring, shell) && holes.clone().all(|hole| hole == ring || !lies_in(ring, hole))
        };
        if !holes.clone().all(is_within) {
            return Err("a hole is out of place");
        }
        if polygons.iter().any(|other| other.start != shell && is_within(other.start)) {
            return Err("interiors overlap");
        }
    }
    if has_circle(&touches, &polygons) { Err("an interior is in pieces") } else { Ok(()) }
}

/// Whether rings of one polygon touch each other all round.
fn has_circle(
    touches: &BTreeMap<Point, BTreeSet<usize>>,
    polygons: &[std::ops::Range<usize>],
) -> bool {
    let mut groups: Vec<_> = polygons.iter().cloned().flatten().collect();
    for (rings, polygon) in
        touches.values().flat_map(|rings| polygons.iter().map(move |polygon| (rings, polygon)))
    {
        let mut own = rings.range(polygon.clone());
        let Some(&first) = own.next() else { continue };
        for &ring in own {
            let (old, new) = (groups[ring], groups[first]);
            if old == new {
                return true;
            }
            groups.iter_mut().filter(|group| **group == old).for_each(|group| *group = new);
        }
    }
    false
}

/// Edges have length, and meet only at their ends unless they are the same.
pub fn assert_noded(edges: &[Edge]) {
    assert!(edges.iter().all(|[from, to]| from != to), "an edge has no length");
    for [one, other] in close_pairs(edges).into_iter().map(|pair| pair.map(|index| edges[index])) {
        let ends_in = |edge: Edge, ends: Edge| {
            ends.iter().any(|end| !edge.contains(end) && lies_on(edge, *end))
        };
        let is_noded = !cross_inside(one, other) && !ends_in(one, other) && !ends_in(other, one);
        assert!(is_noded, "{one:?} meets {other:?}");
    }
}

/// All that [`Region`] promises.
pub fn assert_region(region: &Region) {
    let edges = ring_edges(region.as_outline());
    assert_eq!(Region::new(region.as_outline()).as_ref(), Ok(region));
    if edges.len() > MOST_EDGES {
        return;
    }
    super::stored::assert_straight(region);
    assert_eq!(validate(region.as_outline()), Ok(()), "{region}");
    assert_noded(&edges);
    let start = |ring: Ring<'_>| ring.vertices()[0];
    assert!(region.polygons().map(|polygon| start(polygon.shell())).is_sorted(), "{region}");
    for polygon in region.polygons() {
        assert!(polygon.holes().map(start).is_sorted(), "{region}");
        for (index, ring) in polygon.rings().enumerate() {
            assert_eq!(ring.vertices().iter().min(), Some(&start(ring)), "{region}");
            assert_eq!(double_area(ring.edges()).sign().is_gt(), index == 0, "{region}");
        }
    }
}
