//! The visitor for booleans: it keeps the bounds that have the result on exactly one side.

use alloc::vec::Vec;

use super::boundary::{ArcEnd, Boundary, NONE};
use super::planar::Vertex;
use super::strands::Strand;
use super::sweep::{Active, Meeting, Station, Visitor};
use super::winding::{Ledger, Rule, Winding};
use super::witnesses::Witness;

#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    winding: Winding,
    /// The face of the result that the gap belongs to, if any.
    face: u32,
    /// The arc along the bound, if any.
    arc: u32,
}

impl AsRef<Winding> for Gap {
    #[inline(always)]
    fn as_ref(&self) -> &Winding {
        &self.winding
    }
}

impl AsMut<Winding> for Gap {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut Winding {
        &mut self.winding
    }
}

pub(super) struct Outliner<'a> {
    pub(super) rule: &'a Rule,
    pub(super) origins: bool,
    pub(super) ledger: &'a mut Ledger,
    pub(super) boundary: &'a mut Boundary,
    /// The arcs at the current station.
    pub(super) around: &'a mut Vec<ArcEnd>,
}

impl Visitor for Outliner<'_> {
    type Data = Gap;

    fn outside(&self) -> Gap {
        Gap { winding: Winding::outside(self.rule), face: NONE, arc: NONE }
    }

    #[inline(always)]
    fn admit(&self, strand: &Strand, rises: bool) -> Gap {
        Gap { winding: Winding::of(strand, rises), face: NONE, arc: NONE }
    }

    #[inline(always)]
    fn visit<V: Vertex>(&mut self, mut meeting: Meeting<'_, V, Gap>) {
        self.ledger.count(self.rule, &mut meeting);
        let Meeting { station, line, below, ending, starting } = meeting;
        let mut face = line[below].data.face;
        let top_face = ending.last().map_or(face, |top| top.data.face);

        self.around.clear();
        for ended in ending {
            if ended.data.arc != NONE {
                self.around.push(self.boundary.close(
                    ended.data.arc,
                    ended.at,
                    ended.data.face != NONE,
                ));
            }
        }
        let (ended, mut first_alike) = (self.around.len(), 0);
        for index in 0..starting.len() {
            let (active, next, mut arc) = (&starting[index], starting.get(index + 1), NONE);
            // Of bounds that run together, the top one speaks for all.
            if next.is_none_or(|next| !active.runs_with(next)) {
                let is_inside = self.rule.holds(&active.data.winding);
                if is_inside != (face != NONE) {
                    if is_inside {
                        face = if next.is_none() { top_face } else { self.boundary.faces.add() };
                    }
                    let end = self.boundary.open(active.start(), face, is_inside);
                    if self.origins {
                        let alike = starting[first_alike..=index].iter();
                        self.boundary.witnesses.push(alike.map(Witness::of), is_inside);
                    }
                    self.around.push(end);
                    (arc, face) = (end.arc, if is_inside { face } else { NONE });
                }
                first_alike = index + 1;
            }
            (starting[index].data.face, starting[index].data.arc) = (face, arc);
        }
        if face != top_face {
            self.boundary.faces.join(face, top_face);
        }

        if station == Station::Point {
            if self.around.len() > 2 {
                self.around[ended..].reverse();
            }
            self.boundary.link(self.around);
        } else {
            let border = &mut self.boundary.borders[usize::from(station == Station::RightBorder)];
            border.extend(self.around.iter().map(|end| end.arc));
        }
    }

    #[inline(always)]
    fn cross<V: Vertex>(
        &mut self,
        below: &Gap,
        lower: &mut Active<V, Gap>,
        upper: &mut Active<V, Gap>,
    ) -> bool {
        if !self.rule.apart.is_empty() {
            return false;
        }
        let windings = Winding::crossed(&below.winding, lower.data.winding, upper.data.winding);
        let is_inside = self.rule.holds(&windings[0]);
        let was_plain = (lower.data.arc == NONE) & (upper.data.arc == NONE);
        if !(was_plain & (is_inside == (below.face != NONE))) {
            self.turn_at_crossing(below.face, is_inside, lower, upper);
        }
        (lower.data.winding, upper.data.winding) = (windings[0], windings[1]);
        true
    }
}

impl Outliner<'_> {
    /// What `visit` does to arcs and faces, for two bounds that cross. `is_inside` is of the new gap.
    #[inline(always)]
    fn turn_at_crossing<V: Vertex>(
        &mut self,
        face_below: u32,
        is_inside: bool,
        lower: &mut Active<V, Gap>,
        upper: &mut Active<V, Gap>,
    ) {
        let (mut around, mut count) = ([ArcEnd::default(); 4], 0);
        for ended in [&*lower, &*upper] {
            if ended.data.arc != NONE {
                around[count] =
                    self.boundary.close(ended.data.arc, ended.at, ended.data.face != NONE);
                count += 1;
            }
        }
        let face_above = upper.data.face;
        let face = match (is_inside, face_below, face_above) {
            (false, ..) => NONE,
            (true, NONE, NONE) => self.boundary.faces.add(),
            (true, NONE, face) | (true, face, NONE) => face,
            (true, ..) => {
                self.boundary.faces.join(face_below, face_above);
                face_below
            }
        };
        let mut open = |bound: &Active<V, Gap>, under: u32, over: u32| {
            ((under == NONE) != (over == NONE)).then(|| {
                if self.origins {
                    self.boundary.witnesses.push(
                        [Witness { bound: bound.bound, start: bound.at }].into_iter(),
                        over != NONE,
                    );
                }
                self.boundary.open(bound.at, under.min(over), over != NONE)
            })
        };
        let opened = [open(upper, face_below, face), open(lower, face, face_above)];
        [lower.data.arc, upper.data.arc] = opened.map(|end| end.map_or(NONE, |end| end.arc));
        lower.data.face = face;
        for end in opened.into_iter().rev().flatten() {
            around[count] = end;
            count += 1;
        }
        self.boundary.link(&around[..count]);
    }
}
