//! Splits sections until their chords lie among one another as they do themselves.
//!
//! A section's *pocket* is what the section and its chord together wind round:
//!
//! ```text
//!         ___
//!        / p \          p is in the pocket: the chord would pass on its other side
//!   a --/- - -\-- b
//! ```
//!
//! If no pocket holds a kept vertex, and no two chords are the same, then the chords keep the topology
//! (Saalfeld, 1999). Two closed curves cross an even number of times, so two chords then cross only
//! if their sections did. Splitting ends at the latest with the edges, which have no pockets.

use alloc::{collections::BTreeSet, vec::Vec};

use super::sections::{Search, Sections};
use super::topology::{Topology, by_place};
use crate::Point;
use crate::shape::ring::ray_crosses;

pub(super) fn empty_all(topology: &Topology<'_>, sections: &mut Sections<'_>) {
    part_equal_chords(sections, topology.taken_chords.clone());
    let mut search = Search::default();
    let first = by_place(sections.links, topology.places(&sections.is_kept).into_iter());
    sections.fresh_vertices = first.into_iter().map(|index| sections.links.points[index]).collect();
    loop {
        while let Some(vertex) = sections.fresh_vertices.pop() {
            free_vertex(sections, vertex, &mut search);
        }
        let Some(node) = sections.fresh.pop() else { return };
        empty_pocket(sections, node, &mut search);
    }
}

/// Splits sections until no two have the same chord. That can happen only to whole links between
/// the same junctions, or to the two halves of a closed link. The given `chords` count as taken
/// already.
fn part_equal_chords(sections: &mut Sections<'_>, mut chords: BTreeSet<[Point; 2]>) {
    let mut whole = Vec::new();
    for span in (0..sections.links.len()).map(|link| sections.links.span(link)) {
        let first = sections.leaving[span.start];
        if sections[first].section.to + 1 == span.end {
            whole.push(first);
            continue;
        }
        let second = sections.leaving[sections[first].section.to];
        let is_closed = sections.chord(first)[0] == sections.chord(second)[1];
        if is_closed && sections[second].section.to + 1 == span.end {
            whole.extend([first, second]);
        }
    }
    // Of equals, an edge stays, or else the section that is nearest to the chord.
    let rank = |node: u32| {
        let section = &sections[node].section;
        (!section.is_edge(), section.deviation.to_bits())
    };
    whole.sort_by_key(|&node| rank(node));
    for node in whole {
        let [a, b] = sections.chord(node);
        if !chords.insert([a.min(b), a.max(b)]) {
            sections.split(node);
        }
    }
}

/// Splits the sections whose pockets hold a vertex.
fn free_vertex(sections: &mut Sections<'_>, vertex: Point, search: &mut Search) {
    search.start(true);
    while let Some(node) = sections.next(search, |bounds| bounds.may_hold(vertex)) {
        if holds(sections, node, vertex) {
            sections.split(node);
        }
    }
}

/// Splits a section if its pocket holds a kept vertex.
fn empty_pocket(sections: &mut Sections<'_>, node: u32, search: &mut Search) {
    if !sections.is_current(node) || sections[node].section.is_edge() {
        return;
    }
    let own = sections[node].bounds;
    search.start(false);
    while let Some(other) = sections.next(search, |bounds| bounds.may_meet(&own)) {
        if sections.chord(other).iter().any(|&end| holds(sections, node, end)) {
            return sections.split(node);
        }
    }
}

/// Whether a point other than the section's ends is in its pocket, or on the pocket's boundary.
fn holds(sections: &mut Sections<'_>, node: u32, point: Point) -> bool {
    let chord = sections.chord(node);
    if sections[node].section.is_edge() || chord.contains(&point) {
        return false;
    }
    winding(chord, point).is_none_or(|turns| section_winding(sections, node, point) != Some(turns))
}

/// The section's share of a winding number about the point; `None` if the point is on it.
fn section_winding(sections: &mut Sections<'_>, node: u32, point: Point) -> Option<i32> {
    // About a point outside its box, a section winds just as its chord does.
    match sections[node].bounds.may_hold(point).then(|| sections.halves(node)).flatten() {
        Some(halves) => halves.into_iter().map(|half| section_winding(sections, half, point)).sum(),
        None => winding(sections.chord(node), point),
    }
}

fn winding(edge @ [from, to]: [Point; 2], point: Point) -> Option<i32> {
    Some(i32::from(ray_crosses(point, edge)?) * if from.y < to.y { 1 } else { -1 })
}
