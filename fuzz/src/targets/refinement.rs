//! Quality meshes, and meshes through points and lines: triangles that meet side to side, within a
//! boundary that is the input's but for rounding, constrained Delaunay, and each good or listed.

use std::collections::{BTreeMap, BTreeSet};

use arbitrary::{Result, Unstructured};
use exactgon::{ErrorKind, Fill, Lines, Mesh, Outline, Point, Region, ShapeMaker, Triangulator};

use super::FILLS;
use crate::oracle::cover::covers;
use crate::oracle::exact::Exact;
use crate::oracle::near::{is_clear, is_near, probes};
use crate::oracle::predicates::{
    circle_side, close_pairs, cross_inside, dot, double_area, lies_on, side, vector,
};
use crate::oracle::{Edge, line_edges, magnitude, ring_edges, sample, vertices};

const BUDGET: usize = 1500;
/// A vertex is welded, an edge is welded, and a crossing is rounded: by 16, 16 and 8 ulps.
const ULPS_MOVED: f64 = 40.0;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let (mut maker, fill) = (u.arbitrary::<ShapeMaker>()?, *u.choose(&FILLS)?);
    let angle = *u.choose(&[30.0, 0.0, 20.0, 33.0])?;
    let (share, point_count) = (*u.choose(&[f64::INFINITY, 0.3, 0.02])?, u.int_in_range(0..=5)?);
    let (has_lines, outline) = (u.arbitrary()?, maker.outline(u)?);
    let points: Vec<Point> = (2..point_count).map(|_| maker.point(u)).collect::<Result<_>>()?;
    let lines = if has_lines { maker.lines(u)? } else { Lines::new() };
    let region = Region::fill(&outline, fill).unwrap();
    let area = Some(share * region.area()).filter(|area| *area > 0.0).unwrap_or(f64::INFINITY);
    let mut triangulator = Triangulator::new().min_angle(angle).max_area(area).max_vertices(BUDGET);
    crate::show((&triangulator, fill, &outline, &points, &lines));
    let mesh = match triangulator.triangulate_through(&outline, fill, &points, &lines) {
        Ok(mesh) => mesh,
        Err(error) => {
            assert_eq!(error.kind(), ErrorKind::TooLarge);
            return Ok(());
        }
    };
    let given = [vertices(&outline), points.clone(), lines.iter().flatten().copied().collect()];
    assert!(mesh.vertices().starts_with(&given.concat()) && mesh.vertices().len() <= BUDGET);

    let is_welded = !(points.is_empty() && lines.is_empty());
    let size = magnitude(&given[0]);
    let slack = if is_welded { ULPS_MOVED * (size - size.next_down()) } else { 0.0 };
    let (rings, lines) = (ring_edges(&outline), line_edges(&lines));
    let boundary = assert_constrained_delaunay(&mesh, &lines, slack);
    assert_bounds_the_region(&mesh, &boundary, (&outline, fill), slack);
    assert_passes_through(&mesh, &points, &lines, slack);
    assert_good_or_listed(&mesh, angle, area);
    let edges = [rings, lines].concat();
    for (&point, vertex) in mesh.vertices().iter().zip(0..) {
        let edge = mesh.edge_of(vertex).map(|edge| edges[edge]);
        assert!(edge.is_none_or(|edge| is_near(edge, point, slack)), "{point} is off {edge:?}");
    }
    Ok(())
}

/// Returns the sides without a neighbour.
fn assert_constrained_delaunay(mesh: &Mesh, lines: &[Edge], slack: f64) -> Vec<Edge> {
    let (triangles, mut sides) = (Vec::from_iter(mesh.corners()), BTreeMap::new());
    for (&[a, b, c], number) in triangles.iter().zip(0..) {
        assert!(side([a, b], c).is_gt(), "{a} {b} {c} is flat or clockwise");
        for (edge, apex) in [([a, b], c), ([b, c], a), ([c, a], b)] {
            assert!(sides.insert(edge, (number, apex)).is_none(), "{edge:?} is used twice");
        }
    }
    let mut boundary = Vec::new();
    for (&corners, neighbours) in triangles.iter().zip(mesh.neighbours()) {
        for (k, neighbour) in neighbours.into_iter().enumerate() {
            let (a, b) = (corners[k], corners[(k + 1) % 3]);
            let twin = sides.get(&[b, a]);
            assert_eq!(neighbour, twin.map(|twin| twin.0), "across {a} {b}");
            match twin {
                None => boundary.push([a, b]),
                Some(&(_, apex)) if a < b && circle_side(corners, apex).is_gt() => {
                    assert!(runs_along([a, b], lines, slack), "{a} {b} should be flipped");
                }
                Some(_) => {}
            }
        }
    }
    boundary
}

fn runs_along(piece: Edge, edges: &[Edge], slack: f64) -> bool {
    edges.iter().any(|&edge| piece.iter().all(|&end| is_near(edge, end, slack)))
}

/// The boundary follows the rings and meets itself only at vertices, and one triangle lies wherever
/// the region does.
fn assert_bounds_the_region(mesh: &Mesh, boundary: &[Edge], input: (&Outline, Fill), slack: f64) {
    let rings = ring_edges(input.0);
    for &piece in sample(boundary, 64) {
        assert!(runs_along(piece, &rings, slack), "{piece:?} follows no ring");
    }
    for [one, other] in close_pairs(boundary).into_iter().map(|pair| pair.map(|k| boundary[k])) {
        let abuts = |edge: Edge, ends: Edge| {
            ends.iter().any(|&end| !edge.contains(&end) && lies_on(edge, end))
        };
        let clash = cross_inside(one, other) || abuts(one, other) || abuts(other, one);
        assert!(!clash, "{one:?} meets {other:?}");
    }
    for probe in probes(&rings, boundary, slack) {
        let turns = |[a, b, c]: [Point; 3]| [[a, b], [b, c], [c, a]].map(|edge| side(edge, probe));
        let holders: Vec<_> =
            mesh.corners().map(turns).filter(|t| t.iter().all(|t| t.is_ge())).collect();
        assert_eq!(!holders.is_empty(), covers(input.0, input.1, probe), "at {probe}");
        let is_strict = holders.iter().flatten().all(|turn| turn.is_gt());
        assert!(holders.len() <= 1 || !is_strict, "triangles overlap at {probe}");
    }
}

/// No line crosses a side, and no point lies in a triangle, but within rounding of a vertex.
fn assert_passes_through(mesh: &Mesh, points: &[Point], lines: &[Edge], slack: f64) {
    for [a, b, c] in mesh.corners() {
        let sides = [[a, b], [b, c], [c, a]];
        for (&line, own) in sample(lines, 16).flat_map(|line| sides.map(|own| (line, own))) {
            let is_clean = || {
                own.iter().all(|&end| !is_near(line, end, slack))
                    && line.iter().all(|&end| !is_near(own, end, slack))
            };
            assert!(!(cross_inside(line, own) && is_clean()), "{line:?} crosses {own:?}");
        }
        for &point in points.iter().filter(|&&p| sides.iter().all(|&own| side(own, p).is_ge())) {
            let corners = Vec::from_iter(mesh.corners().flatten().map(|corner| [corner; 2]));
            assert!(!is_clear(&corners, point, slack), "{point} is no vertex");
        }
    }
}

fn assert_good_or_listed(mesh: &Mesh, angle: f64, area: f64) {
    assert!(mesh.bad_triangles().is_sorted());
    let listed = BTreeSet::from_iter(mesh.bad_triangles());
    let sine = Exact::from(angle.to_radians().sin());
    for ([a, b, c], _) in mesh.corners().zip(0..).filter(|(_, number)| !listed.contains(number)) {
        let doubled = double_area([[a, b], [b, c], [c, a]]);
        if area.is_finite() {
            let room = Exact::from(area) + Exact::from(area) - doubled.clone();
            assert!(room.sign().is_ge(), "{a} {b} {c} is too large");
        }
        // An angle within the least one of 180° leaves too little for the other two.
        for [tip, one, other] in [[a, b, c], [b, c, a], [c, a, b]] {
            let [u, v] = [one, other].map(|end| vector(tip, end));
            let least = &(&sine * &sine) * &(&dot(&u, &u) * &dot(&v, &v));
            assert!((&doubled * &doubled - least).sign().is_ge(), "{a} {b} {c} is too thin");
        }
    }
}
