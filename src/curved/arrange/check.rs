//! The checkers of the steps, for debug builds. They try all pairs, where the steps search.

use alloc::vec::Vec;

use super::chords::Chords;
use super::layout::{Answer, Behind};
use super::meet::{Stop, meet_pair};
use super::network::{Edge, NONE, Network};
use super::path::Path;
use crate::arith::ruler::distance;
use crate::arith::tolerance::{OFF_EDGE, OVERLAP, THIN};
use crate::arith::vector::Vector;
use crate::index::sort::sorted_set;
use crate::{Curve, CurvedOutline, Point};

fn assert_on(network: &Network, edge: &Edge, vertex: u32, tolerances: f64) {
    let point = network.point(vertex);
    let off = edge.carrier.distance(point).abs() / network.snap;
    // A line that is too long for `f64` has no distances.
    assert!(off.is_nan() || off <= tolerances + THIN, "{point} is {off} tolerances off its edge");
}

/// Step 1: vertices are apart, and the edges of a path have length, fit their ends and follow on.
pub(super) fn welded(network: &Network) {
    let points = &network.vertices.all;
    for (index, &point) in points.iter().enumerate() {
        let is_apart = |&other: &Point| distance(point, other) > (1.0 - THIN) * network.snap;
        assert!(points[..index].iter().all(is_apart), "{point} is not welded");
    }
    for edge in network.edges.iter().filter(|edge| edge.curve != NONE) {
        assert!(edge.extent != 0.0, "the edge at {} has no length", edge.carrier.anchor);
        // The level, which the welder goes by, is no less than half the distance.
        edge.ends.iter().for_each(|&end| assert_on(network, edge, end, OFF_EDGE));
    }
    for pair in network.edges.windows(2).filter(|pair| pair[0].path == pair[1].path) {
        assert_eq!(pair[0].ends[1], pair[1].ends[0], "path {} has a gap", pair[0].path);
    }
}

/// Step 2: each stop is on its edge, and the search has missed no meeting.
pub(super) fn met(network: &Network, stops: &[Stop]) {
    for stop in stops {
        assert_on(network, &network.edges[stop.edge as usize], stop.vertex, OFF_EDGE);
    }
    let is_vertex = |point: Point| {
        network.vertices.all.iter().any(|&it| distance(it, point) <= (1.0 + THIN) * network.snap)
    };
    for second in 0..network.edges.len() as u32 {
        for first in 0..second {
            meet_pair(network, [first, second], |point| {
                assert!(is_vertex(point), "edges {first} and {second} meet unseen at {point}");
            });
        }
    }
}

/// Step 3: each edge's chords lead along it, and no other vertex is on it or in a circular segment.
pub(super) fn settled(chords: &Chords) {
    let network = &chords.network;
    let vertices = sorted_set(chords.all.iter().flat_map(|chord| chord.ends));
    for (edge, number) in network.edges.iter().zip(0..) {
        let mut own = Vec::from([edge.ends[0]]);
        for (chord, positions) in
            chords.along(number).map(|it| (chords.get(it), chords.positions(it)))
        {
            assert!(own.last() == Some(&chord.ends[0]), "the chords of edge {number} have a gap");
            assert!(positions.is_sorted(), "a chord of edge {number} runs backward");
            assert_on(network, edge, chord.ends[1], OFF_EDGE);
            own.push(chord.ends[1]);
        }
        assert_eq!(own.last(), Some(&edge.ends[1]), "the chords of edge {number} stop short");
        for &vertex in vertices.iter().filter(|vertex| !own.contains(vertex)) {
            assert_clear(chords, number, network.point(vertex));
        }
    }
}

fn assert_clear(chords: &Chords, number: u32, point: Point) {
    let (edge, snap) = (chords.edge_of(number), chords.network.snap);
    // Near the end of `f64`, far past where arcs can be, the search's lengths overflow and nothing
    // is pinned.
    let Some(position) = edge.position(point).filter(|_| (snap * snap).is_finite()) else { return };
    let distance = edge.carrier.distance(point);
    assert!(distance.abs() > (1.0 - THIN) * snap, "{point} is not pinned");
    let beside = chords.along(number).find(|&chord| position <= chords.positions(chord)[1]);
    if let Some(chord) = beside.filter(|_| distance * edge.carrier.curvature < 0.0) {
        let [from, to] = chords.points(chord);
        let left = Vector::heading(from, to).0.cross(Vector::between(from, point));
        // A chord is not split within the tolerance of its ends, and so may keep a circular segment
        // that deep.
        let is_clear = left * edge.carrier.curvature.signum() > 0.0 || chords.depth(chord) <= snap;
        assert!(is_clear, "{point} is in the circular segment from {from} to {to}");
    }
}

/// Step 4: each edge of the answer has a source, and lies within the box of each source's chord.
pub(super) fn answered(chords: &Chords, behind: &Behind, (polygons, sources): &Answer) {
    for (edge, ends) in polygons.edges().enumerate() {
        let mut along = sources.of(edge).map(|it| behind.of(it)).peekable();
        assert!(along.peek().is_some(), "{ends:?} has no source");
        for (chord, _) in along {
            let bounds = Curve::Line(chords.points(chord)).bounds();
            assert!(ends.iter().all(|&end| bounds.contains(end)), "{ends:?} is off its chord");
        }
    }
}

/// Step 5: rings close, no vertex has moved, and each curve fits its ends and follows the input.
pub(super) fn rebuilt(paths: &[Path<'_>], snap: f64, corners: &[Point], result: &CurvedOutline) {
    for ring in result.rings() {
        for (curve, next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let end = curve.end();
            assert_eq!(end, next.start(), "a ring is open");
            assert!(ring.len() == 1 || corners.contains(&end), "{end} is new");
            if let Curve::Arc(arc) = curve {
                assert!(arc.slack() <= (OFF_EDGE + THIN) * snap, "{arc:?} is off its circle");
            }
            let middle = curve.point_at(0.5);
            let is_near = |given: &Curve| {
                // An arc that a coarser tolerance has left off its circle is fitted anew.
                let slack = given.as_arc().map_or(0.0, |arc| arc.slack());
                distance(given.closest(middle), middle) <= OVERLAP * (snap + slack)
            };
            assert!(paths.iter().flat_map(|path| path.curves).any(is_near), "{curve:?} strays");
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};

    use super::super::meet::meet;
    use super::super::path::Tracing;
    use super::super::settle::settle;
    use super::*;
    use crate::{Fill, Operand, Operation, Outline, Overlay};

    fn fails(check: impl FnOnce()) -> bool {
        catch_unwind(AssertUnwindSafe(check)).is_err()
    }

    #[test]
    fn a_step_that_is_left_out_is_caught() {
        // One triangle crosses the circle, and the other lies in the circular segment of a quarter.
        let text = "MULTISURFACE (CURVEPOLYGON (CIRCULARSTRING (-5 0, 5 0, -5 0)), \
            ((0 0, 9 1, 3 3)), ((-3.4 -3.4, -3 -3.4, -3.4 -3)))";
        let outline: CurvedOutline = text.parse().unwrap();
        let paths = Vec::from_iter(Path::all(&outline, Tracing::Untraced));
        let boxes = Vec::from_iter(outline.edges().iter().map(Curve::bounds));
        let weld = || Network::weld(&paths, &boxes, 1e-9);

        let mut doubled = weld();
        doubled.vertices.push_lone(doubled.point(0));
        assert!(fails(|| welded(&doubled)) && !fails(|| welded(&weld())));

        let mut network = weld();
        assert!(fails(|| met(&network, &[])));
        let stops = meet(&mut network, 99).unwrap();
        met(&network, &stops);

        let mut chords = Chords::new(network, stops, 99);
        chords.split_wide().unwrap();
        assert!(fails(|| settled(&chords)));
        settle(&mut chords).unwrap();
        settled(&chords);

        let layout = super::super::Layout::new(&paths, &chords, 1);
        let unite = |outline| {
            let operands = [Operand::new(outline, Fill::Positive)];
            let (region, sources) = Overlay::new().run(Operation::Union, &operands, true).unwrap();
            (Outline::from(region), sources)
        };
        let other = "POLYGON ((20 0, 29 0, 20 9))".parse().unwrap();
        let (answer, wrong) = (unite(&layout.outlines[0]), unite(&other));
        answered(&chords, &layout.behind, &answer);
        assert!(fails(|| answered(&chords, &layout.behind, &wrong)));
        assert!(fails(|| rebuilt(&paths, 1e-9, &answer.0.rings.points, &(&answer.0).into())));
    }
}
