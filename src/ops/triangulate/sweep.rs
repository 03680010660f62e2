//! The one sweep that both checks rings and triangulates them.
//!
//! The sweep line holds chains, and changes only at turns. The sweep succeeds only if edges meet at
//! their ends alone, and the fill rule covers one side of each edge. Then it does, unless rings cross
//! at a vertex.

use alloc::vec::Vec;

use super::chains::{Chain, Turn, Turns};
use super::front::{Clipper, Corner, Front, Node};
use super::gap::{Gap, Gaps};
use super::groups::Member;
use super::hints::Hints;
use super::triangles::Triangles;
use super::{HIGH, LOW, Tangled};
use crate::arith::orient::{orient2d, side};
use crate::sweep::status::{Slot, SweepLine};
use crate::{Fill, Outline, Point};

/// How many chains a search passes from its hint before it turns to the tree.
const STEPS_FROM_A_HINT: usize = 24;

/// The buffers of a sweep, which can be reused.
#[derive(Default)]
pub(super) struct Sweeper {
    turns: Turns,
    line: SweepLine<Gap>,
    hints: Hints,
    slots: Vec<Slot>,
    nodes: Vec<Node>,
}

impl Sweeper {
    /// Adds the triangles of some polygons of an outline, whose rings are laid out in `vertices`.
    pub(super) fn run(
        &mut self,
        group: &[Member],
        outline: &Outline,
        fill: Fill,
        vertices: &[Point],
        triangles: &mut Triangles,
    ) -> Result<(), Tangled> {
        let Self { turns, line, hints, slots, nodes } = self;
        turns.find(group, outline, vertices)?;
        line.reset(Gap { low: Chain::horizon(), ..Gap::default() });
        hints.reset();
        slots.resize(turns.ends.len(), Slot::EDGE);
        let gaps = Gaps { line, clipper: Clipper::new(nodes, triangles), vertices, fill };
        let mut sweep = Sweep { turns, gaps, hints, slots, chains: 0 };

        let place = |turn: &Turn| vertices[turn.vertex as usize];
        for here in turns.sorted.chunk_by(|a, b| place(a) == place(b)) {
            let corner = Corner { point: place(&here[0]), vertex: here[0].vertex };
            let was_alone = match *here {
                [end] if end.is_end() => sweep.end_alone(end, corner)?,
                [start] => sweep.start_alone(start, corner)?,
                _ => false,
            };
            if !was_alone {
                sweep.junction(here, corner)?;
            }
        }
        sweep.gaps.clipper.finish();
        Ok(())
    }
}

struct Sweep<'a> {
    turns: &'a Turns,
    gaps: Gaps<'a>,
    hints: &'a mut Hints,
    /// For each end, the forward chain that leads to it.
    slots: &'a mut [Slot],
    /// How many are on the line.
    chains: usize,
}

impl Sweep<'_> {
    /// Starts two chains, unless another meets the point. Returns whether it did.
    #[inline(always)]
    fn start_alone(&mut self, start: Turn, corner: Corner) -> Result<bool, Tangled> {
        let (point, vertices) = (corner.point, self.gaps.vertices);
        let gap = self.locate(point);
        let inside = self.gaps.line[gap].inside;
        if inside | (self.gaps.low(gap).top >= point.y) | (self.gaps.high(gap).bottom <= point.y) {
            self.gaps.catch_up(gap, point)?;
            if !self.surround(gap, gap, point) {
                return Ok(false);
            }
        }
        let upper = self.split(gap, corner);
        let [forward, backward] = self.turns.leaving(start, vertices);
        let turn = side(point, forward.cursors[LOW].to, backward.cursors[LOW].to);
        Tangled::unless(turn != 0.0)?;
        let own = if inside { upper } else { self.gaps.clipper.open(corner) };
        let [low, high] = if turn > 0.0 { [&forward, &backward] } else { [&backward, &forward] };
        let between = self.insert_above(gap, low, own);
        let above = self.insert_above(between, high, upper);
        self.gaps.begin(gap, point)?;
        if !inside {
            self.gaps.begin(between, point)?;
        }
        self.gaps.begin(above, point)?;
        self.hints
            .fit(self.chains, self.turns.sorted.iter().map(|t| vertices[t.vertex as usize].y));
        self.hints.note(point.y, between);
        Ok(true)
    }

    /// Ends two chains, unless another meets the point. Returns whether it did.
    #[inline(always)]
    fn end_alone(&mut self, turn: Turn, corner: Corner) -> Result<bool, Tangled> {
        let (point, gaps) = (corner.point, &mut self.gaps);
        let forward = self.slots[turn.end as usize];
        let between =
            if gaps.high(forward).end == turn.end { forward } else { gaps.line.below(forward) };
        if gaps.low(between).end != turn.end {
            return Ok(false);
        }
        let (below, above) = (gaps.line.below(between), gaps.line.above(between));
        if !gaps.is_idle(below) {
            gaps.catch_up(below, point)?;
        }
        if !gaps.is_idle(above) {
            gaps.catch_up(above, point)?;
        }
        if !self.surround(below, above, point) {
            return Ok(false);
        }
        self.gaps.catch_up(between, point)?;
        self.gaps.close(between, corner)?;
        let upper = self.reach(below, above, corner);
        self.remove(between);
        self.remove(above);
        self.merge(below, upper);
        self.gaps.begin(below, point)?;
        self.hints.note(point.y, below);
        Ok(true)
    }

    /// Any number of chains end, start and pass at one point.
    #[cold]
    fn junction(&mut self, turns: &[Turn], corner: Corner) -> Result<(), Tangled> {
        let (point, vertices) = (corner.point, self.gaps.vertices);
        let [below, above] = self.gaps_around(turns, point)?;
        let upper = if below == above {
            self.split(below, corner)
        } else {
            self.reach(below, above, corner)
        };

        let (mut leaving, mut ended) = (Vec::new(), 0);
        let beyond = self.gaps.line.above(above);
        while let arriving = self.gaps.line.above(below)
            && arriving != beyond
        {
            let mut chain = *self.gaps.low(arriving);
            chain.cursors[LOW].step(chain.route, vertices);
            chain.cursors = [chain.cursors[LOW]; 3];
            if point < chain.cursors[LOW].to {
                leaving.push(chain)
            } else {
                ended += 1
            }
            if arriving != above {
                self.gaps.close(arriving, corner)?;
            }
            self.remove(arriving);
        }
        Tangled::unless(ended == 2 * turns.iter().filter(|turn| turn.is_end()).count())?;

        let starts = turns.iter().filter(|turn| !turn.is_end());
        leaving.extend(starts.flat_map(|start| self.turns.leaving(*start, vertices)));
        let turn =
            |a: &Chain, b: &Chain| orient2d(point, a.cursors[LOW].to, b.cursors[LOW].to) as i8;
        leaving.sort_unstable_by(|a, b| 0.cmp(&turn(a, b)));
        Tangled::unless(leaving.is_sorted_by(|a, b| turn(a, b) > 0))?;
        if leaving.is_empty() {
            self.merge(below, upper);
        }
        let mut gap = below;
        for (chain, later) in leaving.iter().zip((0..leaving.len()).rev()) {
            let opens = later > 0 && !self.gaps.line[gap].inside;
            let front = if opens { self.gaps.clipper.open(corner) } else { upper };
            let next = self.insert_above(gap, chain, front);
            self.gaps.begin(core::mem::replace(&mut gap, next), point)?;
        }
        self.gaps.begin(gap, point)
    }

    /// The lowest and the highest gap at a point. They, and all between them, have caught up with it.
    fn gaps_around(&mut self, turns: &[Turn], point: Point) -> Result<[Slot; 2], Tangled> {
        let mut below = match turns.iter().find(|turn| turn.is_end()) {
            Some(turn) => self.slots[turn.end as usize],
            None => self.locate(point),
        };
        let mut above = below;
        self.gaps.catch_up(below, point)?;
        while self.gaps.low(below).cursors[LOW].to == point {
            below = self.gaps.line.below(below);
            self.gaps.catch_up(below, point)?;
        }
        while self.gaps.high(above).cursors[HIGH].to == point {
            above = self.gaps.line.above(above);
            self.gaps.catch_up(above, point)?;
        }
        Tangled::unless(self.surround(below, above, point)).map(|()| [below, above])
    }

    /// The highest gap whose low chain passes below the point.
    #[inline(always)]
    fn locate(&mut self, point: Point) -> Slot {
        let (line, vertices) = (&mut *self.gaps.line, self.gaps.vertices);
        let is_below = |gap: &mut Gap| gap.low.passes_below(point, vertices);
        let hint = self.hints.near(point.y);
        let near = if line[hint].removed {
            None
        } else {
            line.search_near(hint, STEPS_FROM_A_HINT, is_below)
        };
        near.unwrap_or_else(|| line.search(is_below))
    }

    /// Whether the point is strictly between the low chain of one gap and the high chain of another.
    #[inline(always)]
    fn surround(&self, below: Slot, above: Slot, point: Point) -> bool {
        self.gaps.low(below).is_below(point, self.gaps.vertices)
            && self.gaps.high(above).is_above(point, self.gaps.vertices)
    }

    /// Splits a gap's front, if it has one, at a vertex inside it. Returns the upper part.
    #[inline(always)]
    fn split(&mut self, gap: Slot, corner: Corner) -> Front {
        let Gap { inside, front, .. } = &mut self.gaps.line[gap];
        if *inside { self.gaps.clipper.split(front, corner) } else { *front }
    }

    /// Extends the fronts, if any, on both sides of a vertex up to it. Returns the upper one.
    #[inline(always)]
    fn reach(&mut self, below: Slot, above: Slot, corner: Corner) -> Front {
        let Gaps { line, clipper, .. } = &mut self.gaps;
        let mut upper = line[above].front;
        if line[below].inside {
            clipper.extend::<HIGH>(&mut line[below].front, corner);
        }
        if line[above].inside {
            clipper.extend::<LOW>(&mut upper, corner);
        }
        upper
    }

    /// Joins a gap's front, if it has one, to the one that `reach` returned.
    #[inline(always)]
    fn merge(&mut self, gap: Slot, upper: Front) {
        let Gap { inside, front, .. } = &mut self.gaps.line[gap];
        if *inside {
            self.gaps.clipper.merge(front, upper);
        }
    }

    #[inline(always)]
    fn insert_above(&mut self, gap: Slot, chain: &Chain, front: Front) -> Slot {
        let inside = !self.gaps.line[gap].inside;
        let slot =
            self.gaps.line.insert_above(gap, Gap { low: *chain, inside, removed: false, front });
        if chain.route.is_forward() {
            self.slots[chain.end as usize] = slot;
        }
        self.chains += 1;
        slot
    }

    #[inline(always)]
    fn remove(&mut self, slot: Slot) {
        self.gaps.line[slot].removed = true;
        self.gaps.line.remove(slot);
        self.chains -= 1;
    }
}
