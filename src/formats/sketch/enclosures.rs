//! Which rings may lie around a ring, where their boxes cannot tell: concentric, spiral or slanted.
//!
//! The faces of all rings together say it. Rings that meet form a group, and a group lies in one face
//! of another group, or in none. So the rings around a ring are in its own group, in the group around
//! that, and so on.

use alloc::{vec, vec::Vec};

use super::area::Area;
use crate::index::union_find::UnionFind;
use crate::{CurvedOutline, LoopFinder, PartKind, Result, Source};

pub(super) struct Enclosures {
    /// For each ring its group, which goes by the number of one of its rings.
    groups: Vec<usize>,
    /// For each group its rings, in order, and the group around it.
    members: Vec<Vec<usize>>,
    outer: Vec<Option<usize>>,
}

impl Enclosures {
    /// Takes O((n + k) log n) time for n edges and k crossings.
    pub(super) fn new(areas: &[&Area<'_>]) -> Result<Self> {
        let mut rings = CurvedOutline::new();
        areas.iter().for_each(|area| rings.push_part(PartKind::Line, area.seen.curves()));
        let chords = if rings.has_arcs() { rings.chords(None)? } else { rings.flatten(1.0)? };
        let lines = chords.into_lines()?;
        let mut edges = 0;
        let edge_ends = Vec::from_iter(lines.iter().map(|line| {
            edges += line.len() - 1;
            edges
        }));
        let faces = LoopFinder::new().faces(true).find(&lines)?;

        let (mut sets, mut holes, mut edges) = (UnionFind::new(areas.len()), Vec::new(), 0..);
        for face in faces.outline().polygons() {
            let mut shell = None;
            for boundary in face.rings() {
                let sources =
                    boundary.edges().zip(&mut edges).flat_map(|(_, edge)| faces.sources(edge));
                let mut along = sources.filter_map(|source| match source {
                    Source::Edge { edge, .. } => {
                        Some(edge_ends.partition_point(|&end| end <= edge) as u32)
                    }
                    _ => None,
                });
                let Some(first) = along.next() else { continue };
                along.for_each(|ring| _ = sets.join(first, ring));
                holes.push([first, *shell.get_or_insert(first)]);
            }
        }

        let groups = Vec::from_iter((0..areas.len() as u32).map(|ring| sets.root(ring) as usize));
        let (mut members, mut outer) = (vec![Vec::new(); areas.len()], vec![None; areas.len()]);
        groups.iter().enumerate().for_each(|(ring, &group)| members[group].push(ring));
        for [hole, shell] in holes.into_iter().map(|rings| rings.map(|ring| groups[ring as usize]))
        {
            // A group goes by its first ring, and the rings come largest first: so no way leads back.
            outer[hole] = outer[hole].or((shell < hole).then_some(shell));
        }
        Ok(Self { groups, members, outer })
    }

    /// The rings of this ring's group, and then of each group around it.
    pub(super) fn outward(&self, ring: usize) -> impl Iterator<Item = &[usize]> {
        let groups = std::iter::successors(Some(self.groups[ring]), |&group| self.outer[group]);
        groups.map(|group| &self.members[group][..])
    }
}
