//! Finds the shortcuts that change the topology, and splits them until there are none.
//!
//! Rings that meet only where they did before keep the topology if each still runs the same way
//! round, and has every other on the same side. That ends at the latest with the original edges.

use alloc::vec::Vec;

use super::corners::SharedVertex;
use super::shortcuts::Shortcuts;
use crate::arith::orient::side;
use crate::arith::segment::same_side;
use crate::index::rtree::BoxTree;
use crate::shape::ring::ray_crosses;
use crate::{Intersection, Point, Rect, intersect_segments};

pub(super) fn undo(shortcuts: &mut Shortcuts<'_>, touches: &[SharedVertex]) {
    let roots = BoxTree::new(shortcuts.roots.iter().map(|&root| (shortcuts[root].bounds, root)));
    let mut inspector = Inspector { shortcuts, roots, near: Vec::new(), guilty: Vec::new() };
    while !inspector.shortcuts.fresh.is_empty() {
        while let Some(section) = inspector.shortcuts.fresh.pop() {
            inspector.part_from_others(section);
        }
        for ring in 0..inspector.shortcuts.rings.len() {
            inspector.check_ring(ring as u32, touches);
        }
        touches.chunk_by(|a, b| a.at == b.at).for_each(|meeting| inspector.check_meeting(meeting));
        for section in inspector.guilty.drain(..) {
            if inspector.shortcuts.is_current(section) {
                inspector.shortcuts.split(section);
            }
        }
    }
}

struct Inspector<'a, 'b> {
    shortcuts: &'a mut Shortcuts<'b>,
    roots: BoxTree,
    near: Vec<u32>,
    guilty: Vec<u32>,
}

impl Inspector<'_, '_> {
    fn find_near(&mut self, window: Rect) {
        self.near.clear();
        self.roots
            .meeting(window, |root| self.shortcuts.find_current(root, window, &mut self.near));
    }

    fn worst<const N: usize>(&self, sections: [u32; N]) -> u32 {
        let deviation = |section: u32| self.shortcuts[section].deviation;
        let worse = |a, b| if deviation(b) > deviation(a) { b } else { a };
        sections.into_iter().fold(sections[0], worse)
    }

    /// Splits the section, or the sections whose chords meet its own other than end to end.
    fn part_from_others(&mut self, section: u32) {
        if !self.shortcuts.is_current(section) {
            return;
        }
        let chord = self.shortcuts.chord(section);
        self.find_near(Rect::spanning(chord[0], chord[1]));
        for &other in self.near.iter().filter(|&&other| other != section) {
            let others = self.shortcuts.chord(other);
            match intersect_segments(chord, others) {
                Intersection::Apart => {}
                Intersection::Touching(at) if chord.contains(&at) && others.contains(&at) => {}
                _ if self.worst([section, other]) == section => {
                    return self.shortcuts.split(section);
                }
                _ => self.shortcuts.split(other),
            }
        }
    }

    /// Checks the turn at the ring's least vertex, and that no other ring has jumped over that.
    fn check_ring(&mut self, ring: u32, touches: &[SharedVertex]) {
        let vertex = self.shortcuts.rings.span(ring as usize).start;
        let (at, sections) =
            (self.shortcuts.rings.points[vertex], self.shortcuts.around(ring, vertex as u32));
        let [old, new] = self.neighbours(sections).map(|[before, after]| side(before, at, after));
        if !same_side(old, new) {
            self.guilty.push(self.worst(sections));
        }

        self.find_near(Rect::spanning(at, at));
        let shortcuts = &mut *self.shortcuts;
        // Rings through the vertex are left to `check_meeting`. They are in the order of their numbers.
        let meeting = &touches[touches.partition_point(|touch| touch.at < at)..];
        let meeting = &meeting[..meeting.partition_point(|touch| touch.at == at)];
        self.near.retain(|&section| {
            let other = shortcuts[section].ring;
            other != ring
                && meeting.binary_search_by_key(&other, |touch| touch.ring).is_err()
                && (ray_crosses(at, shortcuts.chord(section)) == Some(true))
                    != ray_crosses_section(at, shortcuts, section)
        });
        self.near.sort_unstable_by_key(|&section| (shortcuts[section].ring, section));
        let by_ring = self.near.chunk_by(|&a, &b| shortcuts[a].ring == shortcuts[b].ring);
        self.guilty.extend(by_ring.filter(|jumps| jumps.len() % 2 == 1).flatten());
    }

    /// Checks that rings which share a vertex leave it on the same sides of each other as before.
    fn check_meeting(&mut self, meeting: &[SharedVertex]) {
        let around = |touch: &SharedVertex| self.shortcuts.around(touch.ring, touch.vertex);
        let (at, passes): (_, Vec<_>) = (meeting[0].at, meeting.iter().map(around).collect());
        let sides = |wedge: [Point; 2], ends: [Point; 2]| ends.map(|end| is_left(wedge, at, end));
        for &first in &passes {
            let [old, new] = self.neighbours(first);
            for &second in
                passes.iter().filter(|&&second| second != first).take_while(|_| old != new)
            {
                let [was, is] = self.neighbours(second);
                if sides(old, was) != sides(new, is) || sides(was, old) != sides(is, new) {
                    self.guilty.push(self.worst([first[0], first[1], second[0], second[1]]));
                }
            }
        }
    }

    /// The vertices on either side of the one between two sections: at first, and now.
    fn neighbours(&self, [arriving, leaving]: [u32; 2]) -> [[Point; 2]; 2] {
        let (arriving, leaving) = (&self.shortcuts[arriving], &self.shortcuts[leaving]);
        [[arriving.to - 1, leaving.from + 1], [arriving.from, leaving.to]]
            .map(|pair| pair.map(|index| self.shortcuts.rings.points[index]))
    }
}

/// Whether `point` is left of the path from `before` through `at` to `after`.
fn is_left([before, after]: [Point; 2], at: Point, point: Point) -> bool {
    let (first, second) = (side(before, at, point) > 0.0, side(at, after, point) > 0.0);
    if side(before, at, after) > 0.0 { first && second } else { first || second }
}

/// Whether the ray crosses the section's edges an odd number of times. From outside their box, that is as
/// for their chord.
fn ray_crosses_section(from: Point, shortcuts: &mut Shortcuts<'_>, section: u32) -> bool {
    match shortcuts[section].bounds.contains(from).then(|| shortcuts.halves(section)).flatten() {
        Some([first, second]) => {
            ray_crosses_section(from, shortcuts, first)
                != ray_crosses_section(from, shortcuts, second)
        }
        None => ray_crosses(from, shortcuts.chord(section)) == Some(true),
    }
}
