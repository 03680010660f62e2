//! Welding lines that were drawn through one point, so that they meet at one.
//!
//! Rounding moves each of n such lines a little, and they then cross at n² places in a small cloud. The
//! flatter two of them cross, the further out their place is. So places are taken in the order of how
//! well they are known: vertices first, then crossings from right angles down. Once two segments both
//! pass within the tolerance of a place, they are welded there, and their own crossing is dropped.

use alloc::{vec, vec::Vec};

use super::node::{self, Crossing};
use super::prepare::{self, Input, Role, Segments, SplitPaths, weld};
use super::settings::{DEFAULT_LIMIT, FACES_LIMIT, Settings};
use crate::arith::nearest::nearest_on;
use crate::arith::tolerance::check_tolerance;
use crate::arith::vector::Vector;
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;
use crate::index::sort::sorted_set;
use crate::shape::paths::Paths;
use crate::{Point, Result};

/// As [`weld`], where the places at which edges cross take part as if they were later vertices.
pub(crate) fn weld_with_crossings(operands: &[&Paths], tolerance: f64) -> Result<Vec<SplitPaths>> {
    check_tolerance("snap tolerance", tolerance)?;
    let settings = Settings { limit: FACES_LIMIT, ..Settings::default() };
    let (mut merging, mut searching) = Default::default();
    let mut input = Input::with_room_for(operands.iter().copied())?;
    operands.iter().for_each(|paths| input.push(paths, Role::Line));
    let merged = prepare::merge(input, &settings, &mut merging)?;
    let contacts = node::contacts(merged, false, &settings, &mut searching, |_| Ok(None))?;
    let (points, crossings) = contacts.into_crossings();

    let lone = Paths::of_points(places(points.segments(), crossings, tolerance));
    let mut welded = weld(&[operands, &[&lone]].concat(), tolerance, DEFAULT_LIMIT)?;
    welded.pop();
    Ok(welded)
}

/// The crossings that are not dropped, best known first.
fn places(segments: Segments<'_>, mut crossings: Vec<Crossing>, tolerance: f64) -> Vec<Point> {
    if crossings.is_empty() {
        return Vec::new();
    }
    crossings.iter_mut().for_each(|crossing| crossing.segments.sort_unstable());
    crossings.sort_unstable_by_key(|crossing| crossing.segments);
    let crossed = sorted_set(crossings.iter().flat_map(|crossing| crossing.segments));
    let boxes = crossed.into_iter().map(|it| (OrientedBox::around(&segments.ends(it)), it));
    let (tree, is_dropped) = (ObbTree::new(boxes), vec![false; crossings.len()]);
    let mut cloud = Cloud { segments, tree, crossings: &crossings, is_dropped, near: Vec::new() };
    sorted_set(segments.exact.to_vec())
        .into_iter()
        .for_each(|vertex| cloud.gather(vertex, tolerance));

    let flatness = |number: &usize| {
        let [one, other] = crossings[*number].segments.map(|segment| {
            let [from, to] = segments.ends(segment);
            Vector::heading(from, to).0
        });
        one.dot(other).abs().to_bits()
    };
    let (mut order, mut kept) = (Vec::from_iter(0..crossings.len()), Vec::new());
    order.sort_by_cached_key(flatness);
    for number in order {
        if !cloud.is_dropped[number] {
            kept.push(crossings[number].point);
            cloud.gather(crossings[number].point, tolerance);
        }
    }
    kept
}

struct Cloud<'a> {
    segments: Segments<'a>,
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
        let Self { segments, tree, crossings, is_dropped, near } = self;
        near.clear();
        tree.for_each(
            |bounds| bounds.distance_to_point(place) <= tolerance,
            |it| near.extend((nearest_on(segments.ends(it), place).1 <= tolerance).then_some(it)),
        );
        near.sort_unstable();
        for (index, &one) in near.iter().enumerate() {
            for &other in &near[index + 1..] {
                if let Ok(found) = crossings.binary_search_by_key(&[one, other], |it| it.segments) {
                    is_dropped[found] = true;
                }
            }
        }
    }
}
