//! Welding lines that were drawn through one point, so that they meet at one.
//!
//! Rounding moves each of n such lines a little, and they then cross at n² places in a small cloud. The
//! flatter two of them cross, the further out their place is. So places are taken in the order of how
//! well they are known: vertices first, then crossings from right angles down. Once two segments both
//! pass within the tolerance of a place, they are welded there, and their own crossing is dropped.

use alloc::{vec, vec::Vec};

use super::node::{self, Crossing};
use super::prepare::{self, Input, Role, SplitPaths, weld};
use super::settings::{DEFAULT_LIMIT, FACES_LIMIT, Settings, too_many_points};
use crate::arith::nearest::nearest_on;
use crate::arith::tolerance::check_tolerance;
use crate::arith::vector::Vector;
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;
use crate::index::sort::sorted_set;
use crate::index::weld::Welder;
use crate::shape::paths::Paths;
use crate::{Point, Result};

/// As [`weld`], where the places at which edges cross take part as if they were later vertices.
pub(crate) fn weld_with_crossings(operands: &[&Paths], tolerance: f64) -> Result<Vec<SplitPaths>> {
    check_tolerance("snap tolerance", tolerance)?;
    let settings = Settings::default();
    let (mut merging, mut searching) = Default::default();
    let mut input = Input::with_room_for(operands.iter().copied())?;
    operands.iter().for_each(|paths| input.push(paths, Role::Line));
    let merged = prepare::merge(input, &settings, &mut merging)?;
    let contacts = node::contacts(merged, false, &settings, &mut searching, |_| Ok(None))?;
    let (points, crossings) = contacts.into_crossings();

    let segments = points.segments();
    weld_at(operands, |segment| segments.ends(segment), crossings, tolerance)
}

/// The same, where only the given crossings take part: each with an edge of either operand.
pub(crate) fn weld_across(
    operands: [&Paths; 2],
    crossings: impl Iterator<Item = (Point, [usize; 2])>,
    tolerance: f64,
) -> Result<[Paths; 2]> {
    let count = operands[0].edge_count();
    let crossing = |(point, [one, other]): (Point, [usize; 2])| Crossing {
        point,
        segments: [one as u32, (count + other) as u32],
    };
    let ends = |segment: u32| match (segment as usize).checked_sub(count) {
        None => operands[0].edge(segment as usize),
        Some(other) => operands[1].edge(other),
    };
    let mut welded = weld_at(&operands, ends, crossings.map(crossing).collect(), tolerance)?;
    Ok([0, 1].map(|operand| core::mem::take(&mut welded[operand].paths)))
}

/// `ends` gives those of a segment, by the number that the crossings know it by.
fn weld_at(
    operands: &[&Paths],
    ends: impl Fn(u32) -> [Point; 2],
    crossings: Vec<Crossing>,
    tolerance: f64,
) -> Result<Vec<SplitPaths>> {
    let lone = Paths::of_points(places(operands, &ends, crossings, tolerance)?);
    let mut welded = weld(&[operands, &[&lone]].concat(), tolerance, DEFAULT_LIMIT)?;
    welded.pop();
    Ok(welded)
}

/// The crossings that are not dropped, best known first.
fn places(
    operands: &[&Paths],
    ends: &dyn Fn(u32) -> [Point; 2],
    mut crossings: Vec<Crossing>,
    tolerance: f64,
) -> Result<Vec<Point>> {
    if crossings.is_empty() {
        return Ok(Vec::new());
    }
    crossings.iter_mut().for_each(|crossing| crossing.segments.sort_unstable());
    crossings.sort_unstable_by_key(|crossing| crossing.segments);
    let crossed = sorted_set(crossings.iter().flat_map(|crossing| crossing.segments));
    let boxes = crossed.into_iter().map(|it| (OrientedBox::around(&ends(it)), it));
    let (tree, is_dropped) = (ObbTree::new(boxes), vec![false; crossings.len()]);
    let mut cloud = Cloud { ends, tree, crossings: &crossings, is_dropped, near: Vec::new() };
    // A vertex that is welded onto an earlier one is no place.
    let points = operands.iter().flat_map(|paths| &paths.points);
    let mut vertices = Welder::new(tolerance, points.clone().count());
    points.for_each(|&vertex| _ = vertices.weld(vertex));
    vertices.all.into_iter().for_each(|vertex| cloud.gather(vertex, tolerance));

    let left = (0..crossings.len()).filter(|&number| !cloud.is_dropped[number]);
    let flatness = |number: usize| {
        let heading = |[from, to]: [Point; 2]| Vector::heading(from, to).0;
        let [one, other] = crossings[number].segments.map(ends).map(heading);
        (one.dot(other).abs().to_bits(), number)
    };
    let mut kept = Vec::new();
    for (_, number) in sorted_set(left.map(flatness)) {
        if !cloud.is_dropped[number] {
            kept.push(crossings[number].point);
            cloud.gather(crossings[number].point, tolerance);
        }
        if kept.len() > FACES_LIMIT {
            return Err(too_many_points(FACES_LIMIT));
        }
    }
    Ok(kept)
}

struct Cloud<'a> {
    ends: &'a dyn Fn(u32) -> [Point; 2],
    /// The segments that cross any other.
    tree: ObbTree<u32>,
    /// In the order of their segments.
    crossings: &'a [Crossing],
    is_dropped: Vec<bool>,
    near: Vec<u32>,
}

impl Cloud<'_> {
    /// Drops the crossings of all segments that pass by a place.
    fn gather(&mut self, place: Point, tolerance: f64) {
        let Self { ends, tree, crossings, is_dropped, near } = self;
        near.clear();
        tree.for_each(
            |bounds| bounds.distance_to_point(place) <= tolerance,
            |it| near.extend((nearest_on(ends(it), place).1 <= tolerance).then_some(it)),
        );
        near.sort_unstable();
        for (index, &one) in near.iter().enumerate() {
            let mut at = 0;
            for &other in &near[index + 1..] {
                // Of lines through one point, the next pair is mostly the next crossing.
                let is_at =
                    |at: usize| crossings.get(at).is_some_and(|it| it.segments == [one, other]);
                if !is_at(at) {
                    at += crossings[at..].partition_point(|it| it.segments < [one, other]);
                }
                if is_at(at) {
                    (is_dropped[at], at) = (true, at + 1);
                }
            }
        }
    }
}
