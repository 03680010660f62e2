//! The parts of lines inside or outside an operand.

use alloc::vec::Vec;

use super::engine::Overlay;
use super::operand::{self, Operand, Operation};
use crate::arrange::{self, Input, Role};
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
        clipped.sources.iter_mut().for_each(|edge| *edge = lines.provenance.number(*edge));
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
        let (rule, settings) = (operand::rule(Operation::Union, &[operand]), self.settings(true)?);
        let (mut clipped, keeps_bends) = (Clipped::default(), self.grid.is_some());
        // The line of the newest piece, and whether that piece was kept.
        let (mut line, mut goes_on) = (0, false);
        arrange::covered_pieces(input, &rule, &settings, &mut self.scratch, |piece| {
            while piece.edge + line + 1 >= lines.paths.ends[line] as usize {
                (line, goes_on) = (line + 1, false);
            }
            if piece.is_covered != (keep == Keep::Inside) {
                return goes_on = false;
            }
            let paths = &mut clipped.lines.paths;
            if !goes_on {
                paths.end_path();
                paths.points.push(piece.ends[0]);
            } else if !keeps_bends && clipped.sources.last() == Some(&piece.edge) {
                paths.points.pop();
                clipped.sources.pop();
            }
            paths.points.push(piece.ends[1]);
            clipped.sources.push(piece.edge);
            goes_on = true;
        })?;
        clipped.lines.paths.end_path();
        Ok(clipped)
    }
}
