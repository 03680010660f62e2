//! Rounding one segment that has hot points near it: Milenkovic's shortest-path rounding.
//!
//! The segment is *pinned* to its own crossings, to hot points exactly on it, and to every rounded
//! point whose open cell it enters. Each other near point is an *obstacle*, which must stay on the
//! side of the segment where it was. Between pins the route is pulled taut among the obstacles.
//! `docs/guarantees.md` shows why no two routes cross.

use alloc::vec::Vec;

use crate::Point;
use crate::arith::mirror::Mirror;
use crate::arith::orient::side;
use crate::arrange::node::NearPoint;
use crate::arrange::precision::PrecisionModel;
use crate::arrange::prepare::Segments;
use crate::index::sort::Sorter;

/// How strong a claim a hot point has on the route.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// An input point: it pins if it is on the segment.
    Exact,
    /// It pins if the segment enters its cell.
    Rounded,
    /// The segment's own crossing: it pins.
    Own,
}

#[derive(Default)]
pub(super) struct Router {
    candidates: Vec<(Point, Claim)>,
    sorter: Sorter<(Point, Claim)>,
    funnel: Funnel,
}

impl Router {
    /// The points of the segment's route, without its ends.
    pub(super) fn route(
        &mut self,
        segments: Segments<'_>,
        segment: u32,
        crossings: impl Iterator<Item = Point>,
        near_points: &[NearPoint],
    ) -> impl Iterator<Item = Point> {
        let mirror = Mirror::for_segment(segments.rounded_ends(segment));
        let [start, end] = segments.rounded_ends(segment).map(|end| mirror.apply(end));
        let claim = |near: &NearPoint| if near.is_rounded { Claim::Rounded } else { Claim::Exact };
        self.candidates.clear();
        self.candidates.extend(crossings.map(|point| (mirror.apply(point), Claim::Own)));
        self.candidates
            .extend(near_points.iter().map(|near| (mirror.apply(near.point), claim(near))));
        self.sorter.sort(&mut self.candidates, |&(point, _)| point);

        let distinct = self.candidates.chunk_by(|one, next| one.0 == next.0);
        let inner = distinct.filter(|alike| alike[0].0 != start && alike[0].0 != end);
        self.funnel.route.clear();
        if start.x == end.x || start.y == end.y {
            // All of the box is on the route.
            self.funnel.route.extend(inner.map(|alike| alike[0].0));
        } else {
            let line = segments.ends(segment).map(|end| mirror.apply(end));
            self.funnel.restart(start);
            for alike in inner {
                let claim = alike.iter().fold(Claim::Exact, |most, &(_, claim)| most.max(claim));
                match obstacle_side(segments.precision, line, alike[0].0, claim) {
                    Some(wall) => self.funnel.pass(alike[0].0, wall),
                    None => self.funnel.pin(alike[0].0),
                }
            }
            self.funnel.pin(end);
            self.funnel.route.pop();
        }
        self.funnel.route.iter().map(move |&point| mirror.apply(point))
    }
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The side on which the route must leave the point, or `None` if it is a pin.
fn obstacle_side(
    precision: PrecisionModel,
    [a, b]: [Point; 2],
    point: Point,
    claim: Claim,
) -> Option<usize> {
    if claim == Claim::Own {
        return None;
    }
    let side = side(a, b, point);
    let pins =
        side == 0.0 || (claim == Claim::Rounded && precision.enters_cell(a, b, point, side > 0.0));
    (!pins).then_some(if side > 0.0 { LEFT } else { RIGHT })
}

/// The shortest path past obstacles given in order (Lee and Preparata, 1984).
///
/// From the *apex*, the last point that the route surely has, a wall on each side is the shortest way
/// to the newest obstacle of that side. Obstacles that the route only grazes stay in it as vertices,
/// since another route may end there.
#[derive(Default)]
struct Funnel {
    route: Vec<Point>,
    walls: [Vec<Point>; 2],
    /// Where the apex is in each wall. What comes before is spent.
    apexes: [usize; 2],
}

impl Funnel {
    fn restart(&mut self, apex: Point) {
        self.apexes = [0; 2];
        for wall in &mut self.walls {
            wall.clear();
            wall.push(apex);
        }
    }

    fn pass(&mut self, obstacle: Point, own: usize) {
        let (other, outward) = (1 - own, if own == LEFT { 1.0 } else { -1.0 });
        while let [.., from, to] = self.walls[own][self.apexes[own]..]
            && outward * side(from, to, obstacle) < 0.0
        {
            self.walls[own].pop();
        }
        if self.walls[own].len() == self.apexes[own] + 1 {
            // The funnel has closed: the way to the obstacle goes round part of the other wall.
            while let [from, to, ..] = self.walls[other][self.apexes[other]..]
                && outward * side(from, to, obstacle) <= 0.0
            {
                self.route.push(to);
                self.apexes[other] += 1;
                self.walls[own][self.apexes[own]] = to;
            }
        }
        self.walls[own].push(obstacle);
    }

    fn pin(&mut self, point: Point) {
        self.pass(point, LEFT);
        self.route.extend_from_slice(&self.walls[LEFT][self.apexes[LEFT] + 1..]);
        self.restart(point);
    }
}
