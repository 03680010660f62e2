//! What a path covers, as tiles: a strip along each span, a disc about each end, and the tips of its joins.

use alloc::vec::Vec;
use core::cell::Cell;

use super::clear::Clearance;
use super::raw::{Piece, Raw, Tip};
use super::sieve::{Cut, Margin, Sieve};
use super::span::Span;
use crate::arith::ruler::distance;
use crate::arith::tolerance::{LEAST_RADIUS, PROBE};
use crate::arith::vector::Vector;
use crate::arrange::too_many_points;
use crate::curved::shape::carrier::Carrier;
use crate::index::obb_tree::ObbTree;
use crate::index::oriented_box::OrientedBox;
use crate::{Curve, Point, Result};

/// How many vertices to each side of a hint are tried. Tune it by `curves/offset/profile, far`.
const HINTED: usize = 12;

/// A plain search tries at most this many tiles for each piece. Tune it by `curves/offset/*`.
const PLAIN_TRIES: usize = 24;

/// How far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub(in super::super) enum Effort {
    Any,
    /// It gives up where many tiles are about equally near, or where two stretches run together. A
    /// cascade is quicker at both, and keeps the sources of each.
    Plain,
}

impl Effort {
    /// An eighth of the tries are granted at the start, and the others piece by piece.
    fn is_spent(self, sieve: &Sieve, done: usize, all: usize) -> bool {
        self == Self::Plain && sieve.tries > PLAIN_TRIES * (done + all / 8)
    }
}

/// A part of a piece that is not covered.
pub(super) struct Stretch {
    pub(super) piece: usize,
    pub(super) cuts: [Cut; 2],
}

impl Stretch {
    /// The parts of the piece that the sieve has left, if they have length. A piece that only
    /// touches the rim of the cover from within leaves none.
    fn all(piece: usize, sieve: &Sieve) -> impl Iterator<Item = Self> {
        let long = sieve.free.iter().filter(|[from, to]| from.placed < to.placed);
        long.map(move |&cuts| Self { piece, cuts })
    }
}

pub(super) struct Cover<'a> {
    pub(super) raw: &'a Raw,
    pub(super) margin: Margin,
    clearance: Clearance,
    /// Both trees hold only the tiles that are sought.
    spans: ObbTree<u32>,
    /// Each box holds only what stands out from the disc.
    tips: ObbTree<u32>,
}

impl<'a> Cover<'a> {
    pub(super) fn new(raw: &'a Raw, margin: Margin, clearance: Clearance) -> Self {
        let is_sought = |span: usize, _: &Span| clearance.is_sought(span);
        let spans =
            distinct(&raw.path, is_sought, |span| [span.ends[0], span.at(0.5), span.ends[1]]);
        let spans = ObbTree::new(spans.map(|(span, number)| (span.bounds([0.0, 1.0]), number)));
        let tips = distinct(
            &raw.tips,
            |_, tip| clearance.is_sought(tip.along as usize),
            |tip| tip.outline,
        );
        let tips = ObbTree::new(tips.map(|(tip, number)| (tip_bounds(tip), number)));
        Self { raw, margin, clearance, spans, tips }
    }

    /// What is left of the raw parallel, in its order. Pieces may be cut `limit` times in all.
    pub(super) fn sift(&self, limit: usize, effort: Effort) -> Result<Option<Vec<Stretch>>> {
        let (mut stretches, mut last_cover) = (Vec::new(), 0);
        let mut sieve = Sieve::new(self.margin);
        for (index, piece) in self.raw.pieces.iter().enumerate() {
            sieve.load(piece.span, Cut::WHOLE);
            if self.clearance.is_clear(piece.along as usize) {
                self.take_neighbours(piece.along as usize, &mut sieve);
            } else {
                last_cover = self.take_all(last_cover, &mut sieve);
            }
            stretches.extend(Stretch::all(index, &sieve));
            if stretches.len() > self.raw.pieces.len() + limit {
                return Err(too_many_points(limit));
            }
            if effort.is_spent(&sieve, index, self.raw.pieces.len()) {
                return Ok(None);
            }
        }
        Ok(self.once(&stretches, effort, &mut sieve))
    }

    /// Takes away every tile. `hint` is the span that last covered a piece, and the next hint is returned.
    fn take_all(&self, hint: usize, sieve: &mut Sieve) -> usize {
        let Margin { distance, bound } = self.margin;
        let mut last_cover = self.bury(hint, sieve);
        take_near(&self.spans, distance.abs() + bound, sieve, |span, sieve| {
            let has_taken = self.take_span(span, sieve);
            last_cover = if has_taken { span } else { last_cover };
            has_taken
        });
        take_near(&self.tips, 2.0 * bound, sieve, |tip, sieve| {
            sieve.take(&tip_tile(&self.raw.tips[tip], distance))
        });
        last_cover
    }

    /// Takes away the strips before and after a span, where the corner between closes. Each holds the
    /// kite of that corner, so only its near end and its near rim can cut the piece.
    fn take_neighbours(&self, span: usize, sieve: &mut Sieve) {
        let (path, width) = (&self.raw.path, self.margin.distance.abs());
        let sign = self.margin.distance.signum();
        for (corner, other, end) in [(span, span - 1, 1), (span + 1, span + 1, 0)] {
            if path[corner - 1].tangents[1].cross(path[corner].tangents[0]) * sign < 0.0 {
                let other = &path[other];
                let end = between(other.ends, other.tangents)[end];
                sieve.take(&[end, rim(&other.moved(sign * width), sign)]);
            }
        }
    }

    /// Whether a point of a tip is cut off from its own part of the path by what another part covers.
    pub(super) fn hides(&self, piece: &Piece, point: Point) -> bool {
        let Some(foot) = piece.base.map(|base| Curve::Line(base).closest(point)) else {
            return false;
        };
        let (outward, length) = Vector::heading(foot, point);
        let (width, bound) = (self.margin.distance.abs(), self.margin.bound);
        let least = width + 2.0 * PROBE * bound;
        if length <= least {
            return false;
        }
        let mut sieve = Sieve::new(self.margin);
        sieve.load(Span::line([(outward * least).added_to(foot), point], outward), Cut::WHOLE);
        take_near(&self.spans, width + bound, &mut sieve, |span, sieve| {
            self.take_span(span, sieve)
        });
        sieve.extent() != Some([0.0, 1.0]) || sieve.free.len() > 1
    }

    /// Removes what is there twice. Where the path runs along itself to within the bound, so do two
    /// stretches of its parallel, and the later one is cut away.
    fn once(
        &self,
        stretches: &[Stretch],
        effort: Effort,
        sieve: &mut Sieve,
    ) -> Option<Vec<Stretch>> {
        let Margin { distance, bound } = self.margin;
        let part = |stretch: &Stretch| {
            self.raw.pieces[stretch.piece].span.part(stretch.cuts.map(|cut| cut.placed))
        };
        let sought = stretches.iter().zip(0..).filter(|(stretch, _)| {
            self.clearance.is_sought(self.raw.pieces[stretch.piece].along as usize)
        });
        let parts = ObbTree::new(sought.map(|(it, number)| (part(it).bounds([0.0, 1.0]), number)));
        // Stretches whose directions differ by more than this do not run together. They cross at a
        // definite point, and both end there already.
        let most_slope = (PROBE * PROBE * bound / self.margin.doubt(distance.abs())).min(0.5);
        let mut kept = Vec::with_capacity(stretches.len());
        for (number, &Stretch { piece: index, cuts }) in stretches.iter().enumerate() {
            let piece = &self.raw.pieces[index];
            let (start, right) = (piece.span.ends[0], piece.span.tangents[0].right());
            sieve.load(piece.span, cuts);
            let take = |other: usize, sieve: &mut Sieve| {
                let earlier = &self.raw.pieces[stretches[other].piece];
                if earlier.curve >= piece.curve
                    || (earlier.span.carrier().gradient(start) - right).extent() > most_slope
                {
                    return false;
                }
                let probe = part(&stretches[other]).moved((PROBE * bound).copysign(distance));
                take_strip(&probe, bound, bound, sieve)
            };
            if !self.clearance.is_clear(piece.along as usize) {
                take_near(&parts, 2.0 * PROBE * bound, sieve, take);
            } else if number > 0 {
                take(number - 1, sieve);
            }
            // Stretches that only follow each other overlap by less than the doubt.
            let length = |cuts: &[Cut; 2]| {
                let [from, to] = cuts.map(|cut| piece.span.at(cut.probed));
                Vector::between(from, to).length()
            };
            let is_twice = || {
                let lost = length(&cuts) - sieve.free.iter().map(length).sum::<f64>();
                lost > self.margin.doubt(distance.abs()).min(length(&cuts) / 2.0)
            };
            let all = self.raw.pieces.len();
            if effort.is_spent(sieve, all, all) || (effort == Effort::Plain && is_twice()) {
                return None;
            }
            kept.extend(Stretch::all(index, sieve));
        }
        Some(kept)
    }

    /// A quick first pass, which takes away the discs about a few vertices of the path. The vertex
    /// that covered the last piece, `hint`, is likely to be near one that covers this piece. So
    /// each round takes the vertex beside it that is nearest to what is left. Gives the last one
    /// tried.
    fn bury(&self, mut hint: usize, sieve: &mut Sieve) -> usize {
        while let Some(middle) = sieve.middle() {
            let beside = hint.saturating_sub(HINTED)..self.raw.path.len().min(hint + HINTED);
            let gaps = beside
                .map(|span| (Vector::between(self.raw.path[span].ends[1], middle).squared(), span));
            hint = gaps
                .fold((f64::INFINITY, hint), |best, next| if next.0 < best.0 { next } else { best })
                .1;
            if !sieve.take(&[disc(self.raw.path[hint].ends[1], self.margin.distance.abs())]) {
                break;
            }
        }
        hint
    }

    /// Takes away a span's strip and the disc at its end, and for the first also that at its start.
    fn take_span(&self, index: usize, sieve: &mut Sieve) -> bool {
        let (span, width) = (&self.raw.path[index], self.margin.distance.abs());
        take_strip(span, width, self.margin.bound, sieve)
            | sieve.take(&[disc(span.ends[1], width)])
            | (index == 0 && sieve.take(&[disc(span.ends[0], width)]))
    }
}

/// Takes away what is within `width` of a span, to either side.
fn take_strip(span: &Span, width: f64, bound: f64, sieve: &mut Sieve) -> bool {
    let rim_on = |sign: f64| {
        let moved = span.moved(sign * width);
        // Without an inner rim, the strip is the sector up to the centre.
        (!moved.has_collapsed(LEAST_RADIUS * bound)).then(|| rim(&moved, sign))
    };
    let [start, end] = between(span.ends, span.tangents);
    if sieve.is_beyond(&start) || sieve.is_beyond(&end) {
        return false;
    }
    match [1.0, -1.0].map(rim_on) {
        [Some(right), Some(left)] => sieve.take(&[start, end, right, left]),
        [Some(outer), None] | [None, Some(outer)] => sieve.take(&[start, end, outer]),
        [None, None] => false,
    }
}

/// The side of a strip along a span that was moved right, or if the `sign` is negative, left.
fn rim(moved: &Span, sign: f64) -> Carrier {
    let carrier @ Carrier { normal, curvature, .. } = moved.carrier();
    Carrier { normal: normal * sign, curvature: curvature * sign, ..carrier }
}

/// The first wanted item with each key, and its number. A path that is retraced has each tile many times.
fn distinct<T, K: Ord>(
    items: &[T],
    is_wanted: impl Fn(usize, &T) -> bool,
    key: impl Fn(&T) -> K,
) -> impl Iterator<Item = (&T, u32)> {
    let wanted = items.iter().enumerate().filter(|&(number, item)| is_wanted(number, item));
    let mut keyed = Vec::from_iter(wanted.map(|(number, item)| (key(item), number as u32)));
    keyed.sort_unstable();
    keyed.dedup_by(|later, first| later.0 == first.0);
    keyed.into_iter().map(move |(_, number)| (&items[number as usize], number))
}

/// Visits the items within `reach` of what is left in the sieve. A visit says whether it took anything.
fn take_near(
    tree: &ObbTree<u32>,
    reach: f64,
    sieve: &mut Sieve,
    mut visit: impl FnMut(usize, &mut Sieve) -> bool,
) {
    let Some(left) = sieve.bounds().map(Cell::new) else { return };
    let is_emptied = |item: u32| {
        sieve.tries += 1;
        visit(item as usize, sieve) && sieve.bounds().inspect(|&bounds| left.set(bounds)).is_none()
    };
    // In the tree's own order, each tile along a curve could shave off just a little more than the last.
    tree.find_nearest_first(reach, |bounds| bounds.distance(&left.get()), is_emptied);
}

fn half_plane(anchor: Point, outward: Vector) -> Carrier {
    Carrier { anchor, normal: outward, curvature: 0.0, anchor_level: 0.0 }
}

fn disc(centre: Point, radius: f64) -> Carrier {
    Span::pivot(centre, [Vector::WEST; 2], 0.0).moved(radius).carrier()
}

/// What is ahead of one point and behind another, each along its tangent.
fn between([start, end]: [Point; 2], [first, last]: [Vector; 2]) -> [Carrier; 2] {
    [half_plane(start, -first), half_plane(end, last)]
}

/// Curved sides lead ever further from the vertex, so the disc through their corner holds the tip.
fn tip_radius(tip: &Tip) -> f64 {
    distance(tip.vertex, tip.outline[1])
}

fn tip_bounds(tip: &Tip) -> OrientedBox {
    match tip.curvatures {
        None => OrientedBox::around(&tip.outline),
        Some(_) => OrientedBox::around(&[tip.vertex]).grown(tip_radius(tip)),
    }
}

fn tip_tile(tip: &Tip, distance: f64) -> [Carrier; 5] {
    let side = |anchor: Point, along: Vector, curvature: f64| Carrier {
        curvature: curvature * distance.signum(),
        ..half_plane(anchor, along.right() * distance.signum())
    };
    let ([end, corner, _, start], [from, to]) = (tip.outline, tip.tangents);
    let [behind, ahead] = between([tip.vertex; 2], tip.tangents);
    // Circles cross twice, and the disc leaves out what lies between them past their second crossing.
    let ([first, second], cap) = match tip.curvatures {
        Some(curvatures) => (curvatures, disc(tip.vertex, tip_radius(tip))),
        None => ([0.0; 2], side(corner, tip.cut(distance), 0.0)),
    };
    [side(end, from, first), side(start, to, second), cap, behind, ahead]
}
