//! The canonical form of rings: laws 3 and 4 of a [`CurvedRegion`](crate::CurvedRegion).
//!
//! Both laws depend on which other rings there are. So code that drops a ring, or takes one polygon
//! out of several, must call [`canonical`] again.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::path::TracedOutline;
use crate::arith::orient::side;
use crate::provenance::Provenance;
use crate::{CircularArc, Curve, CurvedOutline, Point};

/// The same polygons in canonical form, with their sources if they have any. A second call changes
/// nothing.
pub(crate) fn canonical(traced: TracedOutline) -> TracedOutline {
    sorted(joined(traced))
}

/// Makes one arc of neighbours on one circle, and starts each ring where it must. No ring grows, so
/// each is written over those that were read before it.
fn joined(traced: TracedOutline) -> TracedOutline {
    if traced.outline.rings().all(is_plain) {
        return traced;
    }
    let TracedOutline { mut outline, sources: given } = traced;
    let nodes = nodes(&outline);
    let is_free = |point: Point| nodes.binary_search(&point).is_err();
    let (mut sources, mut read, mut written) = (Provenance::with_room_for(given.len()), 0, 0);
    for end in &mut outline.ends {
        let curves = &outline.curves[..];
        let goes_on = |&before: &usize, &after: &usize| {
            share_a_circle(&curves[before], &curves[after]) && is_free(curves[after].start())
        };
        let mut edges = Vec::from_iter(read..*end as usize);
        let count = edges.len();
        let corner = (0..count).find(|&at| !goes_on(&edges[(at + count - 1) % count], &edges[at]));
        edges.rotate_left(corner.unwrap_or(0));
        let mut runs = Vec::new();
        for run in edges.chunk_by(goes_on) {
            match one_arc(curves, run, corner.is_none()) {
                Some(arc) => runs.push((arc.into(), run)),
                None => runs.extend(run.chunks(1).map(|edge| (curves[edge[0]], edge))),
            }
        }
        let least = (0..runs.len()).min_by_key(|&run| runs[run].0.start());
        runs.rotate_left(least.unwrap_or(0));
        for (curve, run) in runs {
            (outline.curves[written], written) = (curve, written + 1);
            if given.len() > 0 {
                sources.push_sources(run.iter().flat_map(|&edge| given.of(edge)));
            }
        }
        (read, *end) = (*end as usize, written as u32);
    }
    outline.curves.truncate(written);
    TracedOutline { outline, sources }
}

/// Whether the ring is canonical whatever touches it.
pub(crate) fn is_plain(ring: &[Curve]) -> bool {
    if let [Curve::Arc(arc)] = ring {
        return *arc == CircularArc::whole(arc.circle, arc.sweep);
    }
    let mut corners = ring.iter().zip(ring[1..].iter().chain(&ring[..1]));
    corners
        .all(|(before, after)| ring[0].start() <= after.start() && !share_a_circle(before, after))
}

#[inline]
fn share_a_circle(before: &Curve, after: &Curve) -> bool {
    matches!((before, after), (Curve::Arc(one), Curve::Arc(next))
        if one.circle == next.circle && (one.sweep > 0.0) == (next.sweep > 0.0))
}

/// The points at which more than one edge starts, in order.
fn nodes(outline: &CurvedOutline) -> Vec<Point> {
    let mut starts = Vec::from_iter(outline.curves.iter().map(Curve::start));
    starts.sort_unstable();
    starts.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect()
}

/// The one arc that replaces a run of edges on one circle. Nothing, if the run is a single edge
/// that can stay as it is. A run that `is_free` is a whole ring which nothing touches, so its
/// circle may start anywhere. A run that goes round its circle twice is not joined, so that a
/// checker finds it.
fn one_arc(curves: &[Curve], run: &[usize], is_free: bool) -> Option<CircularArc> {
    let first = curves[run[0]].as_arc().filter(|_| is_free || run.len() > 1)?;
    let sweep: f64 = run.iter().map(|&edge| curves[edge].sweep()).sum();
    let arc = match is_free {
        true => CircularArc::whole(first.circle, sweep),
        false => CircularArc::on(first.circle, [first.start(), curves[*run.last()?].end()], sweep)?,
    };
    ((arc.sweep - sweep).abs() < core::f64::consts::PI).then_some(arc)
}

/// Sorts the polygons, and the holes of each, by where they start, and from below to above if that ties.
fn sorted(mut traced: TracedOutline) -> TracedOutline {
    let outline = &traced.outline;
    let order = |&a: &usize, &b: &usize| compare(first(outline, a), first(outline, b));
    let mut polygons: Vec<_> = outline.polygons().map(|polygon| polygon.parts()).collect();
    polygons.sort_by(|a, b| order(&a.start, &b.start));
    let mut parts = Vec::with_capacity(outline.kinds.len());
    for rings in polygons {
        let holes = parts.len() + 1;
        parts.extend(rings);
        parts[holes..].sort_by(order);
    }
    if parts.is_sorted() {
        return traced;
    }
    let mut sorted = TracedOutline::default();
    let mut edges = Vec::with_capacity(outline.curves.len());
    for part in parts {
        edges.extend(outline.span(part).map(|edge| edge as u32));
        sorted.outline.ends.push(edges.len() as u32);
        sorted.outline.kinds.push(outline.kinds[part]);
    }
    if traced.sources.len() > 0 {
        sorted.sources = Provenance::with_room_for(edges.len());
        edges
            .iter()
            .for_each(|&edge| sorted.sources.push_sources(traced.sources.of(edge as usize)));
    }
    sorted.outline.curves = core::mem::take(&mut traced.outline.curves);
    permute(&mut sorted.outline.curves, edges);
    sorted
}

/// Puts at each place the item whose number `order` has there. It needs no second list of curves.
fn permute(curves: &mut [Curve], mut order: Vec<u32>) {
    for start in 0..curves.len() {
        let (first, mut place) = (curves[start], start);
        while order[place] as usize != start {
            let from = core::mem::replace(&mut order[place], place as u32) as usize;
            (curves[place], place) = (curves[from], from);
        }
        (curves[place], order[place]) = (first, place as u32);
    }
}

fn first(outline: &CurvedOutline, part: usize) -> &Curve {
    &outline.curves[outline.span(part).start]
}

/// Ties go by the direction of a line's end or an arc's middle, counter-clockwise from the west. That is
/// exact, so straight rings have the order that they have in a [`Region`](crate::Region).
fn compare(a: &Curve, b: &Curve) -> Ordering {
    let start = a.start();
    start.cmp(&b.start()).then_with(|| {
        let [a, b] =
            [a, b].map(|curve| curve.point_at(if curve.sweep() == 0.0 { 1.0 } else { 0.5 }));
        let half = |to: Point| (to.y, to.x).partial_cmp(&(start.y, start.x));
        half(a).cmp(&half(b)).then_with(|| {
            let turn = side(start, a, b);
            (turn < 0.0).cmp(&(turn > 0.0))
        })
    })
}
