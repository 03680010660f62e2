//! Clearance: each edge lies on its moved line, and a convex ring becomes the meet of its half-planes.

use arbitrary::{Result, Unstructured};
use exactgon::{
    Clearance, ClearanceStatus as Status, ErrorKind, Outline, Point, Ring, ShapeMaker, convex_hull,
};

use crate::oracle::moved::{Scale, along, dot, right_of};
use crate::oracle::near::midpoint;
use crate::oracle::predicates::double_area;
use crate::oracle::validity::is_simple;
use crate::oracle::{Edge, magnitude, ring_edges, sample};

/// For rounding and what sharp corners make of it.
const MARGIN_ULPS: f64 = 4096.0;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let (mode, is_uneven, length) = (u.int_in_range(0..=3)?, u.arbitrary()?, maker.length(u)?);
    let source = if mode == 0 { maker.outline(u)? } else { maker.region(u)?.into() };
    let Some(vertices) = source.rings().map(Ring::vertices).max_by_key(|ring| ring.len()) else {
        return Ok(());
    };
    let (is_convex, mut vertices) = (mode == 1, vertices.to_vec());
    if is_convex {
        vertices = convex_hull(&vertices);
    }
    if u.arbitrary()? {
        vertices.reverse();
    }
    let outline = Outline::from_points(vertices).expect("they are finite");
    let (ring, edges) = (outline.rings().next().expect("there is one"), ring_edges(&outline));
    let distances = (0..if is_uneven { edges.len() } else { 1 })
        .map(|_| Ok(length * u.choose(&[1.0, -1.0, 0.5, 0.0, 0.3])?));
    let distances = distances.collect::<Result<Vec<f64>>>()?;
    crate::show((&outline, &distances));

    let clearance = match ring.clearance(&distances) {
        Ok(clearance) => clearance,
        Err(error) => {
            // The tip of a sharp corner may go any distance.
            assert_eq!(error.kind(), ErrorKind::Overflow, "{error}");
            return Ok(());
        }
    };
    let status = clearance.status();
    if edges.len() < 3 {
        assert_eq!(status, Status::TooFewVertices);
    } else if edges.iter().any(|[from, to]| from == to) {
        assert_eq!(status, Status::EdgeWithoutLength);
    } else if distances.iter().all(|&distance| distance == 0.0) {
        assert_eq!((status, clearance.vertices()), (Status::Unmoved, ring.vertices()));
    } else {
        assert!(status.is_done() || clearance.vertices().is_empty());
        let reach =
            magnitude(edges.as_flattened()).max(magnitude(clearance.vertices())).max(length);
        let outward = f64::from(double_area(ring.edges()).sign() as i8);
        let moved = Moved { edges, distances, outward, scale: Scale(reach) };
        let result = Outline::from_points(clearance.vertices()).expect("they are finite");
        assert!(result.rings().all(is_simple), "{result} is not simple");
        // Any other ring has no inward side to speak of.
        if is_simple(ring) && status.is_done() {
            moved.assert_carries(&clearance, &ring_edges(&result));
            moved.assert_no_undercut(&clearance, &ring_edges(&result));
        }
        if is_convex && !moved.may_have_flat_steps() {
            moved.assert_is_meet(&clearance);
        }
    }
    Ok(())
}

struct Moved {
    edges: Vec<Edge>,
    distances: Vec<f64>,
    /// 1 if outward is to the right, else −1.
    outward: f64,
    scale: Scale,
}

impl Moved {
    /// How far a point is on the inner side of an edge's moved line, in margins.
    fn depth(&self, number: usize, point: Point) -> f64 {
        let (edge, distance) = (self.edges[number], self.distances[number % self.distances.len()]);
        let out = self.outward * dot(self.scale.between(edge[0], point), right_of(along(edge)));
        (-out - distance / self.scale.0) / self.scale.ulps(MARGIN_ULPS)
    }

    fn assert_carries(&self, clearance: &Clearance, result: &[Edge]) {
        assert_eq!(f64::from(double_area(result.iter().copied()).sign() as i8), self.outward);
        let mut kept: Vec<_> = clearance.edges().iter().flatten().copied().collect();
        assert_eq!(clearance.status() == Status::Done, kept.len() == self.edges.len());
        let first = (0..kept.len()).min_by_key(|&index| kept[index]);
        kept.rotate_left(first.unwrap_or(0));
        assert!(kept.is_sorted_by(|a, b| a < b), "the edges are out of order: {kept:?}");
        for (&edge @ [from, to], number) in result.iter().zip(clearance.edges()) {
            let Some(number) = *number else { continue };
            let is_on_line = edge.iter().all(|&end| self.depth(number, end).abs() <= 1.0);
            assert!(is_on_line, "{edge:?} is off the line of edge {number}");
            let length = dot(self.scale.between(from, to), along(self.edges[number]));
            assert!(length >= -self.scale.ulps(MARGIN_ULPS), "edge {number} has turned round");
        }
    }

    /// Each edge and the next, by their numbers, if their distances differ.
    fn uneven_corners(&self) -> impl Iterator<Item = [usize; 2]> {
        let count = self.distances.len();
        let corners = (0..count).map(move |before| [before, (before + 1) % count]);
        corners.filter(|&[before, after]| self.distances[before] != self.distances[after])
    }

    fn may_have_flat_steps(&self) -> bool {
        let cos = |[a, b]: [usize; 2]| dot(along(self.edges[a]), along(self.edges[b]));
        self.uneven_corners().any(|corner| cos(corner) > 1.01_f64.to_radians().cos())
    }

    /// While every edge is there, one that moves inward more reaches the foot of its reflex corner.
    fn assert_no_undercut(&self, clearance: &Clearance, result: &[Edge]) {
        for corner in self.uneven_corners().filter(|_| clearance.status() == Status::Done) {
            let [first, second] = corner.map(|number| along(self.edges[number]));
            let [before, after] = corner.map(|number| self.distances[number]);
            let is_reflex = self.outward * dot(right_of(first), second) > 1e-9;
            let wider = usize::from(after > before);
            if is_reflex && before.min(after) >= 0.0 && dot(first, second) > 0.0 {
                let index = clearance.edges().iter().position(|&it| it == Some(corner[wider]));
                let end = result[index.expect("no edge is dropped")][1 - wider];
                let past = self.scale.between(self.edges[corner[1]][0], end);
                let short = if wider == 0 { -dot(past, first) } else { dot(past, second) };
                assert!(
                    short <= self.scale.ulps(MARGIN_ULPS),
                    "edge {} is cut short",
                    corner[wider]
                );
            }
        }
    }

    fn assert_is_meet(&self, clearance: &Clearance) {
        let depth = |point| {
            (0..self.edges.len()).map(|number| self.depth(number, point)).fold(f64::MAX, f64::min)
        };
        for &vertex in sample(clearance.vertices(), 32) {
            assert!(depth(vertex) >= -1.0, "{vertex} is beyond a moved line");
        }
        // A needle's tip goes so far that doubles there cannot tell its sides apart.
        let directions: Vec<_> =
            self.edges.iter().chain(&self.edges[..1]).map(|&edge| along(edge)).collect();
        let has_needle = directions.windows(2).any(|pair| dot(pair[0], pair[1]) < 1e-14 - 1.0);
        if clearance.status() == Status::Vanished && !has_needle {
            let corners = || sample(&self.edges, 6).map(|edge| edge[0]);
            let chords = sample(&self.edges, 6)
                .flat_map(|&edge| corners().map(move |corner| [midpoint(edge), corner]));
            chords
                .map(midpoint)
                .for_each(|point| assert!(depth(point) <= 1.0, "{point} should be left"));
        }
    }
}
