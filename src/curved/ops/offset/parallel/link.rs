//! Links the stretches of a parallel into paths.
//!
//! One stretch leads to another if they are no further apart than a shallow crossing is in
//! [doubt](Margin::doubt). Those that *fit*, with each one's end on the other's carrier, are paired first.
//! Of several, the next along the path wins. Where a feature as small as the bound was lost between two,
//! a short line bridges the gap. Both its ends are at the distance, so it is within a bound of that.

use alloc::vec::Vec;

use super::super::pen::shared_tip;
use super::cover::{Cover, Stretch};
use super::raw::{Piece, Raw};
use super::sieve::Margin;
use super::span::Span;
use crate::arith::ruler::distance;
use crate::arith::tolerance::JOINING;
use crate::arith::vector::Vector;
use crate::arith::{max, min};
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;
use crate::{CircularArc, Curve, Point, Result};

/// A stretch, with the points by which it is linked.
struct Link<'a> {
    piece: &'a Piece,
    shares: [f64; 2],
    /// The points by which it is paired with other links. Mostly these are its ends. Where a neck
    /// is exactly twice the distance wide, four ends meet at one point. There the hooks stop a
    /// little short, which pairs the links so that the neck closes.
    hooks: [Point; 2],
}

impl Link<'_> {
    fn end(&self, end: usize) -> Point {
        self.piece.span.at(self.shares[end])
    }

    fn chord(&self) -> f64 {
        distance(self.end(0), self.end(1))
    }

    /// Whether its start, or its end, is that of the raw parallel.
    fn is_outermost(&self, raw: &Raw, end: usize) -> bool {
        let outermost = [raw.pieces.first(), raw.pieces.last()][end];
        outermost.is_some_and(|piece| core::ptr::eq(piece, self.piece))
            && self.shares[end] == end as f64
    }

    fn fits(&self, next: &Self, bound: f64) -> bool {
        let is_on = |point: Point, link: &Self| {
            link.piece.span.carrier().distance(point).abs() <= JOINING * bound
        };
        is_on(self.hooks[1], next) && is_on(next.hooks[0], self)
    }

    /// Whether the two are the sides of a wedge so thin that they lie within the bound of each
    /// other. Its tip could then be anywhere along them, so their ends may be far apart.
    fn ends_in_wedge(&self, next: &Self, bound: f64) -> bool {
        let holds = |link: &Self, point: Point| {
            let ([from, to], ends) = (link.span().tangents, link.span().ends);
            Vector::between(ends[0], point).dot(from) >= 0.0
                && Vector::between(point, ends[1]).dot(to) >= 0.0
        };
        self.fits(next, bound)
            && self.span().tangents[1].dot(next.span().tangents[0]) < 0.0
            && (holds(self, next.hooks[0]) || holds(next, self.hooks[1]))
    }

    fn span(&self) -> Span {
        self.piece.span.part(self.shares)
    }
}

/// Visits each path, and gives the length that is in doubt: of the paths that are dropped as too short,
/// and of the junctions that leap.
pub(super) fn link(
    cover: &Cover<'_>,
    stretches: Vec<Stretch>,
    mut visit: impl FnMut(&[(Curve, usize)], bool),
) -> Result<f64> {
    let (raw, margin) = (cover.raw, cover.margin);
    let links = Vec::from_iter(stretches.into_iter().map(|Stretch { piece, cuts: [from, to] }| {
        let (piece, shares) = (&raw.pieces[piece], [from.placed, to.placed]);
        let hooks = [max(from.probed, from.placed), min(to.probed, to.placed)];
        let hooks = hooks.map(|share| piece.span.at(share));
        Link { piece, shares, hooks }
    }));
    let (next, is_led_to) = successors(raw, &links, margin);
    let leaps = links.iter().zip(&next).filter_map(|(link, &next)| {
        let gap = distance(link.end(1), links[next?].end(0));
        (gap > min(JOINING * margin.bound, link.chord() / 2.0)).then_some(gap)
    });
    let mut in_doubt: f64 = leaps.sum();

    let (mut is_done, mut paths) = (alloc::vec![false; links.len()], Vec::new());
    let firsts = (0..links.len()).filter(|&link| !is_led_to[link]);
    for first in firsts.chain(0..links.len()) {
        let is_new = |&link: &usize| !core::mem::replace(&mut is_done[link], true);
        let path = core::iter::successors(Some(first), |&link| next[link]).take_while(is_new);
        paths.extend(Some(Vec::from_iter(path)).filter(|path| !path.is_empty()));
    }
    drop(next);
    paths.sort_unstable_by_key(|path| path[0]);
    for path in paths {
        let is_closed = is_led_to[path[0]];
        let path = Vec::from_iter(path.into_iter().map(|link| &links[link]));
        // The tip of a miter can pass through a wall, and come out on the wrong side.
        if !is_closed && path.iter().all(|link| cover.hides(link.piece, link.span().at(0.5))) {
            continue;
        }
        let curves = draw(raw, &path, is_closed, margin.bound)?;
        // Where the rims of two tiles only touch, a tiny path may be left between them. Such a path
        // has ends that were cut or bridged, and it is dropped if it is no longer than those ends
        // are uncertain.
        let mut pairs = path.iter().zip(path.iter().cycle().skip(1));
        let is_whole = match is_closed {
            true => pairs.all(|(link, next)| link.fits(next, margin.bound)),
            false => path[0].is_outermost(raw, 0) && path[path.len() - 1].is_outermost(raw, 1),
        };
        let least = 2.0 * margin.doubt(if is_whole { 0.0 } else { margin.distance.abs() });
        if curves.iter().map(|(curve, _)| curve.length()).sum::<f64>() > least {
            visit(&curves, is_closed);
        } else {
            in_doubt += path.iter().map(|link| link.chord()).sum::<f64>();
        }
    }
    Ok(in_doubt)
}

/// Where each link leads, and whether any leads to it.
fn successors(raw: &Raw, links: &[Link<'_>], margin: Margin) -> (Vec<Option<usize>>, Vec<bool>) {
    let (reach, bound) = (margin.doubt(margin.distance.abs()), margin.bound);
    let leads = |from: &Link<'_>, to: &Link<'_>, must_fit: bool| {
        let is_near = distance(from.hooks[1], to.hooks[0]) <= reach;
        // The ends of an open path stay apart, however near they are.
        (raw.is_closed || !(from.is_outermost(raw, 1) && to.is_outermost(raw, 0)))
            && if must_fit {
                is_near && from.fits(to, bound)
            } else {
                is_near || from.ends_in_wedge(to, bound)
            }
    };
    let mut is_led_to = alloc::vec![false; links.len()];
    let mut next = alloc::vec![None; links.len()];
    for (from, pair) in links.windows(2).enumerate() {
        is_led_to[from + 1] = leads(&pair[0], &pair[1], true);
        next[from] = is_led_to[from + 1].then_some(from + 1);
    }
    let bounds = |link: usize| links[link].piece.span.bounds(links[link].shares);
    let starts = (0..links.len()).filter(|&link| !is_led_to[link]);
    let starts = ObbTree::new(starts.map(|link| (bounds(link), link)));
    for must_fit in [true, false] {
        for (from, link) in links.iter().enumerate() {
            if next[from].is_some() {
                continue;
            }
            let window =
                if must_fit { OrientedBox::around(&link.hooks[1..]) } else { bounds(from) };
            let ahead = |to: &usize| (to + links.len() - from) % links.len();
            starts.for_each(
                |node| node.distance(&window) <= reach,
                |to| {
                    if to != from && !is_led_to[to] && leads(link, &links[to], must_fit) {
                        next[from] = next[from].into_iter().chain([to]).min_by_key(ahead);
                    }
                },
            );
            next[from].inspect(|&to| is_led_to[to] = true);
        }
    }
    (next, is_led_to)
}

/// One curve for each run of links along the same raw curve.
fn draw(raw: &Raw, path: &[&Link<'_>], is_closed: bool, bound: f64) -> Result<Vec<(Curve, usize)>> {
    // A closed parallel may start within a curve that has run on to a corner. It starts there instead.
    let same = |a: &&Link<'_>, b: &&Link<'_>| a.piece.curve == b.piece.curve;
    let tail = path.iter().rev().take_while(|link| is_closed && same(link, &path[0])).count();
    let mut path = path.to_vec();
    path.rotate_right(tail);
    let runs = Vec::from_iter(path.chunk_by(same));
    let (first, last) = (path[0], path[path.len() - 1]);
    let [end, start] =
        if is_closed { joint(last, first, bound) } else { [last.end(1), first.end(0)] };
    let (mut curves, mut from) = (Vec::<(Curve, usize)>::with_capacity(runs.len()), start);
    for (index, run) in runs.iter().enumerate() {
        let (first, last) = (run[0].piece, run[run.len() - 1]);
        let [to, onward] = match runs.get(index + 1) {
            Some(next) => joint(last, next[0], bound),
            None => [end, if is_closed { start } else { end }],
        };
        // The place of a shallow crossing is uncertain, so a junction may lie behind the one before
        // it. The curve between the two would run backwards, and is left out.
        let curve = match raw.curves[first.curve].circle {
            Some(circle) => {
                let sweep = run.iter().map(|link| link.piece.span.sweep(link.shares)).sum();
                CircularArc::on(raw.circles[circle as usize], [from, to], sweep).map(Curve::Arc)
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
        if onward != to && distance(from, onward) > bound {
            curves
                .push((Curve::Line([core::mem::replace(&mut from, onward), onward]), first.curve));
        }
    }
    if let Some((last, _)) = curves.last_mut().filter(|_| is_closed) {
        *last = last.with_ends([last.start(), start])?;
    }
    Ok(curves)
}

/// Where a link ends and the next starts: one point, if they fit. A line then keeps its direction.
fn joint(before: &Link<'_>, after: &Link<'_>, bound: f64) -> [Point; 2] {
    let ends = [before.end(1), after.end(0)];
    match [before, after].map(|link| link.piece.span.is_straight()) {
        _ if !before.fits(after, bound) => ends,
        [true, true] => [shared_tip(ends, after.piece.span.tangents[0]); 2],
        [false, true] => [ends[1]; 2],
        [_, false] => [ends[0]; 2],
    }
}
