//! The result's boundary as *half-edges*: directed stretches of chains, each with the interior on its left.
//!
//! Unlike those of a doubly connected edge list they have no twins, and may have inner vertices.

use alloc::vec::Vec;

use super::contributors::Contributors;
use crate::arrange::scratch::Buffers;
use crate::index::union_find::UnionFind;

/// No half-edge, or no face.
pub(in crate::arrange) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(in crate::arrange) struct HalfEdge {
    /// The indices of its first and last points.
    pub(in crate::arrange) from: u32,
    pub(in crate::arrange) to: u32,
    pub(in crate::arrange) next: u32,
    pub(in crate::arrange) face: u32,
}

/// One end of a half-edge.
#[derive(Clone, Copy, Default)]
pub(in crate::arrange) struct HalfEdgeEnd {
    pub(in crate::arrange) half_edge: u32,
    pub(in crate::arrange) arrives: bool,
}

#[derive(Default)]
pub(in crate::arrange) struct HalfEdges {
    /// In the order of their lesser ends, and from below to above at each.
    pub(in crate::arrange) list: Vec<HalfEdge>,
    /// Connected parts of the interior, which are joined as the sweep finds that they meet.
    pub(in crate::arrange) faces: UnionFind,
    /// For each point where rings touch, the half-edges that arrive there in clockwise order, then `NONE`.
    pub(in crate::arrange) touches: Vec<u32>,
    /// Empty unless the run is traced.
    pub(in crate::arrange) contributors: Contributors,
    /// The half-edges that cross the left and the right border of the slab, from below to above.
    pub(in crate::arrange) borders: [Vec<u32>; 2],
}

impl Buffers for HalfEdges {
    fn size(&self) -> usize {
        self.list.len().max(self.faces.len()).max(self.contributors.along.len())
    }
}

impl HalfEdges {
    pub(in crate::arrange) fn clear(&mut self) {
        self.list.clear();
        self.faces.clear();
        self.touches.clear();
        self.contributors.clear();
        self.borders.iter_mut().for_each(Vec::clear);
    }

    /// Starts a half-edge at its lesser end. If it `rises`, the face is above it, else below.
    #[inline(always)]
    pub(in crate::arrange) fn open(&mut self, at: u32, face: u32, rises: bool) -> HalfEdgeEnd {
        self.list.push(HalfEdge { from: at, to: at, next: NONE, face });
        HalfEdgeEnd { half_edge: self.list.len() as u32 - 1, arrives: !rises }
    }

    /// Ends a half-edge at its greater end.
    #[inline(always)]
    pub(in crate::arrange) fn close(
        &mut self,
        half_edge: u32,
        at: u32,
        rises: bool,
    ) -> HalfEdgeEnd {
        let HalfEdge { from, to, .. } = &mut self.list[half_edge as usize];
        (*from, *to) = if rises { (*from, at) } else { (at, *to) };
        HalfEdgeEnd { half_edge, arrives: rises }
    }

    /// Links the only two half-edges at a point.
    #[inline(always)]
    pub(in crate::arrange) fn link_pair(&mut self, one: HalfEdgeEnd, other: HalfEdgeEnd) {
        let (arriving, leaving) = if one.arrives {
            (one.half_edge, other.half_edge)
        } else {
            (other.half_edge, one.half_edge)
        };
        self.list[arriving as usize].next = leaving;
    }

    /// Links the half-edges around a point, given in clockwise order, along the wedges of the interior.
    #[inline(always)]
    pub(in crate::arrange) fn link(&mut self, around: &[HalfEdgeEnd]) {
        match *around {
            [] => {}
            [one, other] => self.link_pair(one, other),
            [first, ..] => {
                for index in (usize::from(!first.arrives)..around.len()).step_by(2) {
                    self.list[around[index].half_edge as usize].next =
                        around.get(index + 1).unwrap_or(&first).half_edge;
                    self.touches.push(around[index].half_edge);
                }
                self.touches.push(NONE);
            }
        }
    }

    /// Adds the boundary of the slab to the right.
    pub(in crate::arrange) fn append(&mut self, next: &Self) {
        let (half_edges, faces) = (self.list.len() as u32, self.faces.len() as u32);
        let shifted = |half_edge: u32| half_edge.saturating_add(half_edges);
        self.list.extend(next.list.iter().map(|half_edge| HalfEdge {
            next: shifted(half_edge.next),
            face: half_edge.face + faces,
            ..*half_edge
        }));
        self.faces.append(&next.faces);
        self.touches.extend(next.touches.iter().copied().map(shifted));
        self.contributors.append(&next.contributors);

        let open = core::mem::replace(
            &mut self.borders[1],
            next.borders[1].iter().copied().map(shifted).collect(),
        );
        debug_assert_eq!(open.len(), next.borders[0].len());
        for (index, (&left, right)) in
            open.iter().zip(next.borders[0].iter().copied().map(shifted)).enumerate()
        {
            // From below, the half-edges enter and leave the interior in turn.
            let rises = index % 2 == 0;
            self.link_pair(
                HalfEdgeEnd { half_edge: left, arrives: rises },
                HalfEdgeEnd { half_edge: right, arrives: !rises },
            );
            self.faces.join(self.list[left as usize].face, self.list[right as usize].face);
        }
    }
}
