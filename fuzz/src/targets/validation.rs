//! The sweep for crossings, and simplicity and validity, against all pairs.

use std::collections::BTreeSet;

use arbitrary::{Result, Unstructured};
use exactgon::{
    Fill, HoleLabel, Intersection, Lines, Location, Outline, Point, Polygon, ProblemKind, Region,
    Ring,
};

use crate::oracle::cover::locate;
use crate::oracle::path_edges;
use crate::oracle::validity::{Chain, assert_region, is_simple, validate};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    if u.int_in_range(0..=2)? == 2 {
        check_lines(&u.arbitrary()?)
    } else {
        check_outline(&u.arbitrary()?)
    }
    Ok(())
}

fn check_lines(lines: &Lines) {
    crate::show(lines);
    let chain = Chain::new(lines.iter().map(path_edges));
    let ends_at = |edge: usize, point: Point| {
        let is_first = chain.edges[edge][0] == point && !chain.next.contains(&Some(edge));
        is_first || (chain.edges[edge][1] == point && chain.next[edge].is_none())
    };
    let (mut places, mut is_simple) = (BTreeSet::new(), true);
    for (pair, contact) in chain.contacts() {
        match contact {
            Intersection::Touching(at) | Intersection::Crossing(at) => places.extend([at]),
            Intersection::Overlapping(from, to) => places.extend([from, to]),
            Intersection::Apart => {}
        }
        is_simple = is_simple
            && matches!(contact, Intersection::Touching(at) if pair.iter().all(|&edge| ends_at(edge, at)));
    }
    assert_eq!(lines.is_simple(), is_simple);
    assert!(lines.first_fault().is_none_or(|fault| places.contains(&fault)));
    assert_eq!(lines.crossings(), Ok(Vec::from_iter(places)));
}

fn check_outline(outline: &Outline) {
    crate::show(outline);
    let (verdict, validation) = (validate(outline), outline.validate());
    assert_eq!(
        validation.is_valid(),
        verdict.is_ok(),
        "{verdict:?} but {:?}",
        validation.problems()
    );
    assert_eq!(outline.is_valid(), verdict.is_ok(), "{verdict:?}");
    outline.rings().for_each(|ring| assert_eq!(ring.is_simple(), is_simple(ring), "{ring:?}"));

    use ProblemKind::{
        RingsCross, RingsShareSide, SelfCrossing, SelfOverlap, SelfTouch, TooFewPoints,
    };
    let has =
        |kinds: &[ProblemKind]| validation.problems().iter().any(|one| kinds.contains(&one.kind()));
    let has_knot = outline.rings().any(|ring| !is_simple(ring));
    assert!(
        has_knot || !has(&[SelfCrossing, SelfOverlap, SelfTouch]),
        "{:?}",
        validation.problems()
    );
    if has_knot && validation.is_complete() {
        let kinds =
            [TooFewPoints, SelfCrossing, SelfOverlap, SelfTouch, RingsCross, RingsShareSide];
        assert!(has(&kinds), "{:?}", validation.problems());
    }

    assert_eq!(validation.holes().len(), outline.polygons().len());
    for (polygon, labels) in outline.polygons().zip(validation.holes()) {
        assert_eq!(labels, Vec::from_iter(polygon.holes().map(|hole| label(hole, polygon))));
    }

    let region = Region::new(outline).ok();
    assert_eq!(region, verdict.is_ok().then(|| Region::fill(outline, Fill::Polygons).unwrap()));
    region.iter().for_each(assert_region);
}

fn label(hole: Ring<'_>, polygon: Polygon<'_>) -> HoleLabel {
    let has =
        |ring, location| hole.vertices().iter().any(|&vertex| locate(ring, vertex) == location);
    if has(polygon.shell(), Location::Outside) {
        HoleLabel::Outside
    } else if !has(polygon.shell(), Location::Inside) {
        HoleLabel::Coincident
    } else if polygon
        .holes()
        .any(|other| !has(other, Location::Outside) && has(other, Location::Inside))
    {
        HoleLabel::Nested
    } else {
        HoleLabel::Ok
    }
}
