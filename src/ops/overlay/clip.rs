//! The parts of lines inside or outside an operand: they ride through the sweep, and count for nothing.

use alloc::{vec, vec::Vec};

use super::operand;
use super::{Operand, Operation, Overlay};
use crate::arrange::Pipeline;
use crate::arrange::input::{Input, Role};
use crate::arrange::planar::Vertex;
use crate::arrange::schedule::Schedule;
use crate::arrange::strands::Strand;
use crate::arrange::sweep::{Meeting, Scene, Sweep, Visitor};
use crate::arrange::winding::{Ledger, Rule, Winding};
use crate::threads::Share;
use crate::{Lines, Result};

/// Which parts of lines [`Overlay::clip`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Keep {
    /// Those inside the operand or along its boundary.
    Inside,
    /// The rest.
    Outside,
}

/// Parts of lines, and where they came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clipped {
    lines: Lines,
    sources: Vec<usize>,
}

impl Clipped {
    /// The parts, in the order and direction of the lines that they come from.
    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    /// For each edge of the parts, the number of the input edge that it lies on.
    pub fn sources(&self) -> &[usize] {
        &self.sources
    }
}

impl From<Clipped> for Lines {
    fn from(clipped: Clipped) -> Self {
        clipped.lines
    }
}

const LINES: u32 = 1;

impl Overlay {
    /// The parts of `lines` inside or outside an operand.
    ///
    /// A part ends at a vertex of the input or at a correctly rounded crossing. Parts of no length, as
    /// where a line only touches the boundary, are left out.
    ///
    /// ```
    /// # use exactgon::{Keep, Overlay, Region};
    /// let window: Region = "POLYGON ((0 0, 2 0, 2 2, 0 2))".parse()?;
    /// let path = "LINESTRING (3 1, 1 1, 1 5)".parse()?;
    /// let seen = Overlay::new().clip(&path, &window, Keep::Inside)?;
    /// assert_eq!(seen.lines().to_string(), "MULTILINESTRING ((2 1, 1 1, 1 2))");
    /// assert_eq!(seen.sources(), [0, 1]);
    /// # Ok::<(), exactgon::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`apply`](Self::apply).
    pub fn clip<'a>(
        &mut self,
        lines: &Lines,
        operand: impl Into<Operand<'a>>,
        keep: Keep,
    ) -> Result<Clipped> {
        let operand = operand.into();
        let Some(welded) = self.weld([&operand.outline.rings, &lines.paths])? else {
            return self.clip_as_given(lines, operand, keep);
        };
        let [rings, lines] = <[_; 2]>::try_from(welded).ok().expect("two operands were welded");
        let outline = crate::Outline {
            rings: rings.paths,
            polygon_ends: operand.outline.polygon_ends.clone(),
        };
        let welded = Operand { outline: &outline, coverage: operand.coverage.once_welded() };
        let mut clipped = self.clip_as_given(&Lines { paths: lines.paths }, welded, keep)?;
        clipped.sources.iter_mut().for_each(|edge| *edge = lines.old_edges[*edge] as usize);
        Ok(clipped)
    }

    fn clip_as_given(
        &mut self,
        lines: &Lines,
        operand: Operand<'_>,
        keep: Keep,
    ) -> Result<Clipped> {
        let mut input = Input::with_room_for([&operand.outline.rings, &lines.paths].into_iter())?;
        operand.push_into(&mut input);
        input.push(&lines.paths, Role::Line);
        let (rule, polygons) = (operand::rule(Operation::Union, &[operand]), input.polygons);
        let settings = self.settings(true)?;
        self.pipeline.node(input, &settings)?;
        let is_inside = locate_pieces(&self.pipeline, &rule, polygons);
        let is_kept = |piece: u32| is_inside[piece as usize] == (keep == Keep::Inside);
        let clipped = gather(&self.pipeline, lines, is_kept, self.grid.is_none());
        self.pipeline.finish();
        Ok(clipped)
    }
}

/// For each piece of a line, whether the operand covers either of its sides.
fn locate_pieces(pipeline: &Pipeline, rule: &Rule, polygons: u32) -> Vec<bool> {
    let (planar, strands) = (&pipeline.planar, &pipeline.strands.strands);
    let (mut schedule, mut ledger) = (Schedule::default(), Ledger::default());
    schedule.plan(planar, strands);
    ledger.reset(polygons, rule);
    let mut locator = Locator { rule, ledger, is_inside: vec![false; planar.points.len()] };
    Sweep::default().run(
        Scene { points: &planar.points, strands, schedule: &schedule },
        Share::WHOLE,
        &mut locator,
    );
    locator.is_inside
}

/// Strings the kept pieces together. If `straighten`, only an edge's own ends stay as inner vertices.
fn gather(
    pipeline: &Pipeline,
    lines: &Lines,
    is_kept: impl Fn(u32) -> bool,
    straighten: bool,
) -> Clipped {
    let planar = &pipeline.planar;
    let mut clipped = Clipped::default();
    // The line of the newest piece, and whether that piece was kept.
    let (mut line, mut goes_on) = (0, false);
    for strand in pipeline.strands.strands.iter().filter(|strand| strand.operand == LINES) {
        let pieces = planar.paths[strand.path as usize].clone();
        for step in 0..pieces.len() as u32 {
            let piece = if strand.reversed { pieces.end - 1 - step } else { pieces.start + step };
            let edge = strand.edge_at(planar.origins[piece as usize]) as usize;
            while edge + line + 1 >= lines.paths.ends[line] as usize {
                (line, goes_on) = (line + 1, false);
            }
            if !is_kept(piece) {
                goes_on = false;
                continue;
            }
            let [from, to] = [strand.reversed, !strand.reversed]
                .map(|is_next| planar.points[piece as usize + usize::from(is_next)]);
            let paths = &mut clipped.lines.paths;
            if !goes_on {
                paths.end_path();
                paths.points.push(from);
            } else if straighten && clipped.sources.last() == Some(&edge) {
                paths.points.pop();
                clipped.sources.pop();
            }
            paths.points.push(to);
            clipped.sources.push(edge);
            goes_on = true;
        }
    }
    clipped.lines.paths.end_path();
    clipped
}

struct Locator<'a> {
    rule: &'a Rule,
    ledger: Ledger,
    is_inside: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Rider {
    winding: Winding,
    /// The point from which the bound has been inside, if it is.
    inside_from: Option<u32>,
}

impl Visitor for Locator<'_> {
    type Data = Rider;

    fn outside(&self) -> Rider {
        Rider { winding: Winding::outside(self.rule), inside_from: None }
    }

    fn admit(&self, strand: &Strand, rises: bool) -> Rider {
        Rider { winding: Winding::of(strand, rises), inside_from: None }
    }

    fn visit<V: Vertex>(&mut self, mut meeting: Meeting<'_, V, Rider>) {
        self.ledger.count(self.rule, &mut meeting);
        for ended in meeting.ending {
            if let Some(from) = ended.data.inside_from {
                self.is_inside[from.min(ended.at) as usize..from.max(ended.at) as usize].fill(true);
            }
        }
        let mut covers_below = self.rule.holds(&meeting.line[meeting.below].data.winding);
        for alike in meeting.starting.chunk_by_mut(|one, next| one.runs_with(next)) {
            let covers_above = self.rule.holds(&alike[alike.len() - 1].data.winding);
            for active in alike {
                active.data.inside_from = (covers_below || covers_above).then_some(active.start());
            }
            covers_below = covers_above;
        }
    }
}

impl AsRef<Winding> for Rider {
    fn as_ref(&self) -> &Winding {
        &self.winding
    }
}

impl AsMut<Winding> for Rider {
    fn as_mut(&mut self) -> &mut Winding {
        &mut self.winding
    }
}
