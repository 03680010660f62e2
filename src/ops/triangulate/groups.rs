//! Polygons sorted into groups that level and upright lines keep apart, such as the letters of a page.
//!
//! No two groups touch, so each can be swept alone: with a short sweep line, and within the cache.

use alloc::vec::Vec;
use core::ops::Range;

use crate::arith::max;
use crate::index::sort::Sorter;
use crate::{Outline, Point, Rect};

/// A polygon of an outline whose rings are laid out without closing points.
#[derive(Clone, Copy, Default)]
pub(super) struct GroupMember {
    bounds: [[f64; 2]; 2],
    pub(super) polygon: u32,
    first_vertex: u32,
}

impl GroupMember {
    /// The numbers of each ring's vertices.
    #[inline]
    pub(super) fn rings(self, outline: &Outline) -> impl ExactSizeIterator<Item = Range<usize>> {
        let mut end = self.first_vertex as usize;
        outline.polygon(self.polygon as usize).rings().map(move |ring| {
            let start = end;
            end += ring.vertices().len();
            start..end
        })
    }
}

/// The buffers of the grouping, which can be reused.
#[derive(Default)]
pub(super) struct Grouper {
    members: Vec<GroupMember>,
    sorter: Sorter<GroupMember>,
}

impl Grouper {
    /// Visits the groups, row by row, until one fails.
    #[inline]
    pub(super) fn try_for_each<E>(
        &mut self,
        outline: &Outline,
        vertices: &[Point],
        mut visit: impl FnMut(&[GroupMember]) -> Result<(), E>,
    ) -> Result<(), E> {
        if outline.polygon_ends.len() == 1 {
            return visit(&[GroupMember::default()]);
        }
        self.members.clear();
        let mut end = 0;
        self.members.extend(outline.polygons().zip(0..).map(|(view, polygon)| {
            let start = end;
            end += view.rings().map(|ring| ring.vertices().len()).sum::<usize>();
            // The holes count too, as nothing says yet that they lie in the shell.
            let Rect { min, max } =
                Rect::around(&vertices[start..end]).expect("a ring has a point");
            GroupMember {
                bounds: [[min.x, max.x], [min.y, max.y]],
                polygon,
                first_vertex: start as u32,
            }
        }));
        for row in separated(&mut self.members, 1, &mut self.sorter) {
            separated(row, 0, &mut self.sorter).try_for_each(|group| visit(group))?;
        }
        Ok(())
    }
}

/// Sorts the members along an axis, and cuts wherever they leave room.
fn separated<'a>(
    mut members: &'a mut [GroupMember],
    axis: usize,
    sorter: &mut Sorter<GroupMember>,
) -> impl Iterator<Item = &'a mut [GroupMember]> + use<'a> {
    sorter.sort(members, |member| Point { x: member.bounds[axis][0], y: 0.0 });
    core::iter::from_fn(move || {
        let mut reach = members.first()?.bounds[axis][1];
        let touching = members.iter().take_while(|member| {
            let [start, end] = member.bounds[axis];
            let touches = start <= reach;
            reach = max(reach, end);
            touches
        });
        let count = touching.count();
        members.split_off_mut(..count)
    })
}
