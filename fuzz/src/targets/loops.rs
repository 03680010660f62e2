//! Loops against the depths of an exact arrangement, with their items, dangles and bridges.

use std::collections::BTreeSet;

use arbitrary::{Result, Unstructured};
use exactgon::{LoopFinder, Loops, Outline, Point, ShapeMaker, Source};

use crate::oracle::cover::winding;
use crate::oracle::depth::Depths;
use crate::oracle::near::{assert_runs_along, is_near, leeway, probes};
use crate::oracle::predicates::{cross_inside, lies_on};
use crate::oracle::validity::{assert_region, validate};
use crate::oracle::{Edge, line_edges, ring_edges, sample};

/// The exact arrangement takes time in the cube of this.
const MOST_EDGES: usize = 24;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let (mut maker, faces) = (u.arbitrary::<ShapeMaker>()?, u.int_in_range(0..=3)? == 3);
    let gap = if u.arbitrary()? { Some(maker.length(u)?) } else { None };
    let finder = gap.map_or_else(LoopFinder::new, |gap| LoopFinder::new().gap(gap)).faces(faces);
    let lines = maker.lines(u)?;
    crate::show((&finder, &lines));
    let (loops, segments) = (finder.find(&lines).expect("no limit is near"), line_edges(&lines));

    assert_region(&loops.clone().into_region().unwrap());
    for polygon in loops.outline().polygons().filter(|_| faces).take(64) {
        let mut face = Outline::new();
        face.push_polygon(polygon.rings().map(|ring| ring.vertices())).expect("they are finite");
        assert_eq!(validate(&face), Ok(()), "{face}");
    }
    for &bridge @ [from, to] in loops.bridges() {
        let length = (to.x() - from.x()).hypot(to.y() - from.y());
        let rounding = segments.iter().map(|&segment| leeway(segment)).fold(0.0, f64::max);
        assert!(gap.is_some_and(|gap| length <= gap + 2.0 * rounding), "{bridge:?} is too long");
    }

    if let Some(gap) = gap.filter(|_| segments.len() <= MOST_EDGES) {
        let plain = LoopFinder::new().find(&lines).expect("no limit is near");
        // An end that overshoots is a dangle. It is within the gap of another segment at a fork.
        let is_at_fork = |&end: &Point| {
            let near =
                || segments.iter().enumerate().filter(|(_, edge)| is_near(**edge, end, 2.0 * gap));
            near().any(|(own, &one)| {
                near().any(|(number, &other)| own != number && meet(one, other, 0.0))
            })
        };
        let ends: Vec<_> =
            plain.loose_ends().iter().copied().filter(|end| !is_at_fork(end)).collect();
        assert_bridged(&loops, &ends, &segments, gap);
    }

    // Closing a gap to the middle of a segment bends that by rounding, which the oracle cannot follow.
    let grazes = |&vertex: &Point| {
        segments.iter().any(|&edge| is_near(edge, vertex, 0.0) && !lies_on(edge, vertex))
    };
    if gap.is_some() && segments.as_flattened().iter().any(grazes) {
        return Ok(());
    }
    if loops.bridges().is_empty() {
        assert_items(&loops, &segments);
    }
    let is_loose_end =
        |end| lines.iter().any(|line| line.first() == Some(end) || line.last() == Some(end));
    let drawing = [&segments[..], loops.bridges()].concat();
    if drawing.len() <= MOST_EDGES && loops.bridges().as_flattened().iter().all(is_loose_end) {
        let depths = Depths::new(&drawing);
        for probe in probes(&drawing, &ring_edges(loops.outline()), 0.0) {
            let (found, depth) = (winding(loops.outline().rings(), probe), depths.at(probe));
            let is_filled = if faces { depth > 0 } else { depth % 2 == 1 };
            assert_eq!(found, i32::from(is_filled), "{probe} has the depth {depth}");
        }
    }
    Ok(())
}

fn meet(one: Edge, other: Edge, slack: f64) -> bool {
    let reaches = |one: Edge, other: Edge| other.iter().any(|&end| is_near(one, end, slack));
    cross_inside(one, other) || reaches(one, other) || reaches(other, one)
}

/// No end stays loose within the gap of a part of the drawing that it is not connected to.
fn assert_bridged(loops: &Loops, ends: &[Point], segments: &[Edge], gap: f64) {
    let drawing = [segments, loops.bridges()].concat();
    let rounding = 2.0 * segments.iter().map(|&segment| leeway(segment)).fold(0.0, f64::max);
    let stays = |end: &&Point| {
        loops.loose_ends().contains(end) && !loops.bridges().as_flattened().contains(end)
    };
    for &end in ends.iter().filter(stays) {
        let (mut apart, mut pending) = (drawing.clone(), vec![[end; 2]]);
        while let Some(edge) = pending.pop() {
            pending.extend(apart.extract_if(.., |&mut other| meet(edge, other, rounding)));
        }
        let is_in_reach = |edge: &&Edge| {
            gap > 8.0 * rounding
                && edge[0] != edge[1]
                && segments.contains(edge)
                && is_near(**edge, end, gap / 2.0)
        };
        assert_eq!(apart.iter().find(is_in_reach), None, "{end} needs a bridge");
    }
}

/// Items join up along their segments, and each segment is in a loop or dangles.
fn assert_items(loops: &Loops, segments: &[Edge]) {
    for &ring in sample(&Vec::from_iter(0..loops.outline().rings().len()), 32) {
        let items = loops.items(ring);
        for (item, next) in items.iter().zip(items.iter().cycle().skip(1)) {
            assert_eq!(item.ends()[1], next.ends()[0]);
            let [from, to] = segments[item.segment().expect("there is no bridge")];
            assert_runs_along(
                item.ends(),
                if item.is_reversed() { [to, from] } else { [from, to] },
                0.0,
            );
        }
    }
    let sources = (0..ring_edges(loops.outline()).len()).flat_map(|edge| loops.sources(edge));
    let used: BTreeSet<_> = sources
        .filter_map(|source| if let Source::Edge { edge, .. } = source { Some(edge) } else { None })
        .collect();
    let has_length = |number: &usize| segments[*number][0] != segments[*number][1];
    let unused = (0..segments.len()).filter(|number| !used.contains(number));
    assert!(
        loops.dangles().map(|(number, _)| number).filter(has_length).eq(unused.filter(has_length))
    );
}
