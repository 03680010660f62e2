//! The result's boundary as *arcs*: stretches of bounds, each with the interior on its left.

use alloc::vec::Vec;

use super::witnesses::Witnesses;

/// No arc, or no face.
pub(crate) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Arc {
    /// The indices of its first and last points.
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) next: u32,
    pub(super) face: u32,
}

/// An arc as one of its ends sees it.
#[derive(Clone, Copy, Default)]
pub(crate) struct ArcEnd {
    pub(crate) arc: u32,
    pub(crate) arrives: bool,
}

/// Connected parts of the plane, which are joined as the sweep finds that they meet.
#[derive(Default)]
pub(crate) struct Faces {
    /// Each face's parent, which is never a later face.
    parents: Vec<u32>,
}

impl Faces {
    pub(crate) fn clear(&mut self) {
        self.parents.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.parents.len()
    }

    #[inline(always)]
    pub(crate) fn add(&mut self) -> u32 {
        let face = self.parents.len() as u32;
        self.parents.push(face);
        face
    }

    /// The earliest face that is joined to this one.
    #[inline(always)]
    pub(crate) fn root(&mut self, mut face: u32) -> u32 {
        loop {
            let parent = self.parents[face as usize];
            if parent == face {
                return face;
            }
            self.parents[face as usize] = self.parents[parent as usize];
            face = self.parents[parent as usize];
        }
    }

    #[inline(always)]
    pub(crate) fn join(&mut self, one: u32, other: u32) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other) as usize] = one.min(other);
    }
}

#[derive(Default)]
pub(crate) struct Boundary {
    /// In the order of their lesser ends, and from below to above at each.
    pub(super) arcs: Vec<Arc>,
    pub(crate) faces: Faces,
    /// For each point where rings touch, the arcs that arrive there in clockwise order, then `NONE`.
    pub(super) touches: Vec<u32>,
    /// Empty unless origins were asked for.
    pub(crate) witnesses: Witnesses,
    /// The arcs that cross the left and the right border of the slab, from below to above.
    pub(super) borders: [Vec<u32>; 2],
}

impl Boundary {
    pub(crate) fn clear(&mut self) {
        self.arcs.clear();
        self.faces.clear();
        self.touches.clear();
        self.witnesses.clear();
        self.borders.iter_mut().for_each(Vec::clear);
    }

    /// Starts an arc at its lesser end. If it `rises`, the face is above it, else below.
    #[inline(always)]
    pub(crate) fn open(&mut self, at: u32, face: u32, rises: bool) -> ArcEnd {
        self.arcs.push(Arc { from: at, to: at, next: NONE, face });
        ArcEnd { arc: self.arcs.len() as u32 - 1, arrives: !rises }
    }

    /// Ends an arc at its greater end.
    #[inline(always)]
    pub(crate) fn close(&mut self, arc: u32, at: u32, rises: bool) -> ArcEnd {
        let Arc { from, to, .. } = &mut self.arcs[arc as usize];
        (*from, *to) = if rises { (*from, at) } else { (at, *to) };
        ArcEnd { arc, arrives: rises }
    }

    /// Links the only two arcs at a point.
    #[inline(always)]
    pub(crate) fn link_pair(&mut self, one: ArcEnd, other: ArcEnd) {
        let (arriving, leaving) =
            if one.arrives { (one.arc, other.arc) } else { (other.arc, one.arc) };
        self.arcs[arriving as usize].next = leaving;
    }

    /// Links the arcs around a point, given in clockwise order, along the wedges of the interior.
    #[inline(always)]
    pub(crate) fn link(&mut self, around: &[ArcEnd]) {
        match *around {
            [] => {}
            [one, other] => self.link_pair(one, other),
            [first, ..] => {
                for index in (usize::from(!first.arrives)..around.len()).step_by(2) {
                    self.arcs[around[index].arc as usize].next =
                        around.get(index + 1).unwrap_or(&first).arc;
                    self.touches.push(around[index].arc);
                }
                self.touches.push(NONE);
            }
        }
    }

    /// Adds the boundary of the slab to the right.
    pub(super) fn append(&mut self, next: &Self) {
        let (arcs, faces) = (self.arcs.len() as u32, self.faces.len() as u32);
        let shifted = |arc: u32| arc.saturating_add(arcs);
        self.arcs.extend(next.arcs.iter().map(|arc| Arc {
            next: shifted(arc.next),
            face: arc.face + faces,
            ..*arc
        }));
        self.faces.parents.extend(next.faces.parents.iter().map(|parent| parent + faces));
        self.touches.extend(next.touches.iter().copied().map(shifted));
        self.witnesses.append(&next.witnesses);

        let open = core::mem::replace(
            &mut self.borders[1],
            next.borders[1].iter().copied().map(shifted).collect(),
        );
        debug_assert_eq!(open.len(), next.borders[0].len());
        for (index, (&left, right)) in
            open.iter().zip(next.borders[0].iter().copied().map(shifted)).enumerate()
        {
            // From below, the arcs enter and leave the interior in turn.
            let rises = index % 2 == 0;
            self.link_pair(
                ArcEnd { arc: left, arrives: rises },
                ArcEnd { arc: right, arrives: !rises },
            );
            self.faces.join(self.arcs[left as usize].face, self.arcs[right as usize].face);
        }
    }
}
