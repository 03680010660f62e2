//! Links the stretches of a parallel into paths.
//!
//! One stretch leads to another if each one's end is on the other's carrier, and they are no further
//! apart than a shallow crossing is in [doubt](Margin::doubt). Of several, the next along the path wins.

use alloc::vec::Vec;

use super::super::pen::shared_tip;
use super::cover::Stretch;
use super::raw::{Piece, Raw};
use super::sieve::{CLOSING, Margin};
use crate::arith::ruler::distance;
use crate::arith::vector::Vector;
use crate::arith::{max, min};
use crate::index::kd_tree::KdTree;
use crate::{CircularArc, Curve, Point, Result};

/// A stretch, with the points by which it is linked.
struct Link<'a> {
    piece: &'a Piece,
    shares: [f64; 2],
    /// Its ends, but short of a neck that just fits. There four ends meet, and the hooks pair them so
    /// that it closes.
    hooks: [Point; 2],
}

impl Link<'_> {
    fn end(&self, end: usize) -> Point {
        self.piece.span.at(self.shares[end])
    }

    /// Whether its start, or its end, is that of the raw parallel.
    fn is_outermost(&self, raw: &Raw, end: usize) -> bool {
        let outermost = [raw.pieces.first(), raw.pieces.last()][end];
        outermost.is_some_and(|piece| core::ptr::eq(piece, self.piece))
            && self.shares[end] == end as f64
    }
}

pub(super) fn link(
    raw: &Raw,
    stretches: &[Stretch],
    margin: Margin,
    mut visit: impl FnMut(&[(Curve, usize)], bool),
) -> Result<()> {
    let links = Vec::from_iter(stretches.iter().map(|&Stretch { piece, cuts: [from, to] }| {
        let (piece, shares) = (&raw.pieces[piece], [from.placed, to.placed]);
        let hooks = [max(from.probed, from.placed), min(to.probed, to.placed)];
        let hooks = hooks.map(|share| piece.span.at(share));
        Link { piece, shares, hooks }
    }));
    let (next, is_led_to) = successors(raw, &links, margin);

    let (mut is_done, mut paths) = (alloc::vec![false; links.len()], Vec::new());
    let firsts = (0..links.len()).filter(|&link| !is_led_to[link]);
    for first in firsts.chain(0..links.len()) {
        let is_new = |&link: &usize| !core::mem::replace(&mut is_done[link], true);
        let path = core::iter::successors(Some(first), |&link| next[link]).take_while(is_new);
        paths.extend(Some(Vec::from_iter(path)).filter(|path| !path.is_empty()));
    }
    paths.sort_unstable_by_key(|path| path[0]);
    for path in paths {
        let is_closed = is_led_to[path[0]];
        let path = Vec::from_iter(path.into_iter().map(|link| &links[link]));
        let curves = draw(raw, &path, is_closed, margin.bound)?;
        // Where rims only touch, a crumb may be left. It is cut at both ends, and its length is in doubt.
        let is_whole =
            is_closed || path[0].is_outermost(raw, 0) && path[path.len() - 1].is_outermost(raw, 1);
        let least = 2.0 * margin.doubt(if is_whole { 0.0 } else { margin.distance.abs() });
        if curves.iter().map(|(curve, _)| curve.length()).sum::<f64>() > least {
            visit(&curves, is_closed);
        }
    }
    Ok(())
}

/// Where each link leads, and whether any leads to it.
fn successors(raw: &Raw, links: &[Link<'_>], margin: Margin) -> (Vec<Option<usize>>, Vec<bool>) {
    let reach = margin.doubt(margin.distance.abs());
    let is_on = |point: Point, link: &Link<'_>| {
        link.piece.span.carrier().distance(point).abs() <= (CLOSING + 1.0) * margin.bound
    };
    let leads = |from: &Link<'_>, to: &Link<'_>| {
        distance(from.hooks[1], to.hooks[0]) <= reach
            && is_on(from.hooks[1], to)
            && is_on(to.hooks[0], from)
            // The ends of an open path stay apart, however near they are.
            && (raw.is_closed || !(from.is_outermost(raw, 1) && to.is_outermost(raw, 0)))
    };
    let mut is_led_to = alloc::vec![false; links.len()];
    let mut next = alloc::vec![None; links.len()];
    for (from, pair) in links.windows(2).enumerate() {
        is_led_to[from + 1] = leads(&pair[0], &pair[1]);
        next[from] = is_led_to[from + 1].then_some(from + 1);
    }
    let starts = links.iter().zip(0..).filter(|&(_, link)| !is_led_to[link as usize]);
    let starts = KdTree::new(starts.map(|(link, number)| (link.hooks[0], number)));
    for (from, link) in links.iter().enumerate() {
        if next[from].is_some() {
            continue;
        }
        let ahead = |to: &usize| (to + links.len() - from) % links.len();
        starts.near([link.hooks[1]; 2], reach, |_, to| {
            let to = to as usize;
            if to != from && !is_led_to[to] && leads(link, &links[to]) {
                next[from] = next[from].into_iter().chain([to]).min_by_key(ahead);
            }
        });
        next[from].inspect(|&to| is_led_to[to] = true);
    }
    (next, is_led_to)
}

/// One curve for each run of links along the same raw curve.
fn draw(raw: &Raw, path: &[&Link<'_>], is_closed: bool, bound: f64) -> Result<Vec<(Curve, usize)>> {
    let runs = Vec::from_iter(path.chunk_by(|a, b| a.piece.curve == b.piece.curve));
    let (first, last) = (path[0], path[path.len() - 1]);
    let [start, end] =
        if is_closed { [junction(last, first); 2] } else { [first.end(0), last.end(1)] };
    let (mut curves, mut from) = (Vec::<(Curve, usize)>::with_capacity(runs.len()), start);
    for (index, run) in runs.iter().enumerate() {
        let (first, last) = (run[0].piece, run[run.len() - 1]);
        let to = runs.get(index + 1).map_or(end, |next| junction(last, next[0]));
        // Within the doubt of a shallow crossing, a junction may lie behind the one before it.
        let curve = match raw.curves[first.curve].circle {
            Some(circle) => {
                let sweep = run.iter().map(|link| link.piece.span.sweep(link.shares)).sum();
                CircularArc::on(circle, [from, to], sweep).map(Curve::Arc)
            }
            None => {
                let along = first.span.tangents[1] + last.piece.span.tangents[0];
                (Vector::between(from, to).dot(along) > 0.0).then_some(Curve::Line([from, to]))
            }
        };
        if let Some(curve) = curve.filter(|curve| curve.length() > bound) {
            curves.push((curve, first.curve));
            from = to;
        }
    }
    if let Some((last, _)) = curves.last_mut().filter(|_| is_closed) {
        *last = last.with_ends([last.start(), start])?;
    }
    Ok(curves)
}

/// One point for the end of a link and the start of the next. A line keeps its direction.
fn junction(before: &Link<'_>, after: &Link<'_>) -> Point {
    let ends = [before.end(1), after.end(0)];
    match [before, after].map(|link| link.piece.span.is_straight()) {
        [true, true] => shared_tip(ends, after.piece.span.tangents[0]),
        [false, true] => ends[1],
        [_, false] => ends[0],
    }
}
