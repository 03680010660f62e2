//! The raw curve of a walk whose edges each move by their own width, with miter joins.
//!
//! Two moved edges run on to where they meet, if that is within the limit. It may lie beside the wider
//! one's strip, and cut a corner off that; or beyond its end, at a corner that closes:
//!
//! ```text
//!      opens                closes
//!   ---------v              ---------v
//!     wide  / \ narrow        wide  /|\ narrow
//!   =======m   \            =========+=m
//! ```

use super::builder::CurveBuilder;
use super::walk::{Edge, Walk};
use crate::arith::max;
use crate::arith::vector::Vector;

/// Two edges of unequal width, with all lengths as shares of the greater.
#[derive(Clone, Copy)]
struct Corner<'a> {
    edges: [&'a Edge; 2],
    shares: [f64; 2],
    width: f64,
    /// The way from the vertex to where the moved lines meet, times `sin`.
    towards: Vector,
    sin: f64,
}

impl<'a> Corner<'a> {
    fn new(edges @ [before, after]: [&'a Edge; 2], widths: &[f64]) -> Option<Self> {
        let [first, second] = edges.map(|edge| widths[edge.label.number()]);
        let width = max(first, second);
        let shares = [first / width, second / width];
        let towards = before.along * shares[1] - after.along * shares[0];
        let sin = before.along.cross(after.along);
        (first != second).then_some(Self { edges, shares, width, towards, sin })
    }

    /// Where the moved lines meet, if that is within the limit.
    fn tip(self, limit: f64) -> Option<Vector> {
        (self.towards.length() <= limit * self.sin.abs()).then(|| self.towards * (1.0 / self.sin))
    }

    /// How far a point lies beyond each strip's end at this corner.
    fn beyond(self, point: Vector) -> [f64; 2] {
        [point.dot(self.edges[0].along), -point.dot(self.edges[1].along)]
    }

    /// How much of each moved edge the tip of a corner that opens would cut off.
    fn trims(self, limit: f64) -> [f64; 2] {
        let tip = self.tip(limit).filter(|_| self.sin > 0.0);
        tip.map_or([0.0; 2], |tip| self.beyond(tip).map(|ahead| max(-ahead, 0.0) * self.width))
    }

    /// The end of a strip at this corner.
    fn end(self, side: usize) -> Vector {
        self.edges[side].normal() * self.shares[side]
    }

    /// For a corner that opens and gets no tip: as much of the wedge between the strips' ends as lies
    /// behind both moved lines, cut off square at the limit.
    fn cut(self, limit: f64) -> [Vector; 2] {
        let ([before, after], [first, second]) = (self.edges, self.shares);
        let cos = before.along.dot(after.along);
        if second <= first * cos {
            return [self.end(0), before.normal() * if cos > 0.0 { second / cos } else { 0.0 }];
        } else if first <= second * cos {
            return [after.normal() * if cos > 0.0 { first / cos } else { 0.0 }, self.end(1)];
        }
        let outward = self.towards.normalized().0;
        [(0, before.along), (1, after.along)].map(|(side, along)| {
            self.end(side) + along * ((limit - self.end(side).dot(outward)) / along.dot(outward))
        })
    }
}

/// Draws the whole raw curve. `widths` go by the numbers of the edges.
pub(crate) fn uneven_circuit(
    builder: &mut CurveBuilder<'_>,
    walk: &Walk,
    widths: &[f64],
    limit: f64,
) {
    let edges = &walk.edges;
    let corner_after = |index: usize| Corner::new([&edges[index], &edges[index + 1]], widths);
    let trims =
        |index: usize| corner_after(index % walk.len()).map_or([0.0; 2], |c| c.trims(limit));
    // The cuts at the two ends of a strip must not overlap, or some of it would count less than nothing.
    let has_room =
        |index: usize| trims(index + walk.len() - 1)[1] + trims(index)[0] <= edges[index].length;

    builder.curves.label = edges[0].label;
    for index in 0..walk.len() {
        let (before, after) = (&edges[index], &edges[index + 1]);
        builder.width = widths[after.label.number()];
        match corner_after(index) {
            None if after.opens() => builder.join(before, after),
            None => builder.spoke(before, after),
            Some(corner) => {
                let fits = |side: usize| trims(index)[side] == 0.0 || has_room(index + side);
                draw(builder, corner, corner.tip(limit).filter(|_| fits(0) && fits(1)), limit);
            }
        }
        builder.follow(after);
    }
    builder.curves.close();
}

fn draw(builder: &mut CurveBuilder<'_>, corner: Corner<'_>, tip: Option<Vector>, limit: f64) {
    let [before, after] = corner.edges;
    let [out, back] = match tip {
        Some(tip) if corner.sin > 0.0 => [tip; 2],
        None if after.opens() => corner.cut(limit),
        _ => [0, 1].map(|side| {
            tip.filter(|&tip| corner.beyond(tip)[side] > 0.0).unwrap_or(corner.end(side))
        }),
    };
    // On a moved edge along an axis, a point takes that edge's own coordinate.
    let mut first = (out * corner.width).added_to(after.start);
    before.align(&mut first, (corner.end(0) * corner.width).added_to(after.start));
    builder.curves.line_to(first);
    if out != back {
        builder.curves.label = before.label.corner_with(after.label);
        if tip.map_or(!after.opens(), |_| corner.sin < 0.0) {
            builder.curves.line_to(after.start);
        }
        builder.curves.line_to((back * corner.width).added_to(after.start));
    }
}
