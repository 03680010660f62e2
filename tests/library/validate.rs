//! Validity, problems, hole labels and `Region::new`, against the rules applied pair by pair.

use std::collections::BTreeSet;

use exactgon::{
    ErrorKind, Fill, HoleLabel, Intersection, Location, Orientation, Outline, Place, Point,
    Polygon, ProblemKind, Region, Ring, intersect_segments, orient2d,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, outlines, point, seeded, wkt};

/// Where a point lies by the even-odd rule.
pub fn locate<'a>(rings: impl IntoIterator<Item = Ring<'a>>, at: Point) -> Location {
    let mut inside = false;
    for ring in rings {
        for [a, b] in ring.edges().chain([[ring.vertices()[0]; 2]]) {
            if intersect_segments([a, b], [at, at]) != Intersection::Apart {
                return Location::Boundary;
            }
            let (a, b) = (a.min(b), a.max(b));
            inside ^= a < at && at < b && orient2d(a, b, at) == Orientation::CounterClockwise;
        }
    }
    if inside { Location::Inside } else { Location::Outside }
}

/// On a lattice of size 8 or less, points of the ring that lie between all the lattice points on it.
fn samples(ring: Ring<'_>) -> impl Iterator<Item = Point> {
    ring.edges().filter(|[a, b]| a != b).flat_map(|[a, b]| {
        let along = move |t: f64| point(a.x() + t * (b.x() - a.x()), a.y() + t * (b.y() - a.y()));
        (0..16).map(move |k| along(f64::from(2 * k + 1) / 32.0))
    })
}

fn is_valid_by_pairs(outline: &Outline) -> bool {
    let polygons: Vec<_> = outline.polygons().collect();
    let rings: Vec<_> = polygons
        .iter()
        .enumerate()
        .flat_map(|(k, p)| p.rings().map(move |ring| (k, ring)))
        .collect();
    // For each polygon and point of touching, the rings there.
    let mut touches = BTreeSet::new();
    for (index, &(polygon, ring)) in rings.iter().enumerate() {
        if BTreeSet::from_iter(ring.vertices()).len() < 3 || !ring.is_simple() {
            return false;
        }
        for (earlier, &(other_polygon, other)) in rings[..index].iter().enumerate() {
            for (a, b) in ring.edges().flat_map(|a| other.edges().map(move |b| (a, b))) {
                match intersect_segments(a, b) {
                    Intersection::Crossing(_) | Intersection::Overlapping(..) => return false,
                    Intersection::Touching(at) if polygon == other_polygon => {
                        touches.extend([((polygon, at), index), ((polygon, at), earlier)]);
                    }
                    _ => {}
                }
            }
        }
    }

    let lies = |ring, rings: &[Ring<'_>], wanted| {
        samples(ring).all(|at| locate(rings.iter().copied(), at) == wanted)
    };
    let is_placed_well = rings.iter().enumerate().all(|(index, &(own, ring))| {
        let shell = rings.iter().position(|&(polygon, _)| polygon == own).unwrap();
        let kin = (0..rings.len()).filter(|&k| index != shell && k != index && rings[k].0 == own);
        let side = |k| if k == shell { Location::Inside } else { Location::Outside };
        let mut others = (0..polygons.len()).filter(|&k| k != own);
        kin.into_iter().all(|k| lies(ring, &[rings[k].1], side(k)))
            && others.all(|k| lies(ring, &Vec::from_iter(polygons[k].rings()), Location::Outside))
    });

    // The graph of rings and touching points must be a forest: pull off leaves until none is left.
    let mut links = Vec::from_iter(touches);
    while let Some(leaf) = links.iter().position(|link| {
        links.iter().filter(|other| other.0 == link.0).count() == 1
            || links.iter().filter(|other| other.1 == link.1).count() == 1
    }) {
        links.swap_remove(leaf);
    }
    is_placed_well && links.is_empty()
}

fn labels_by_pairs(polygon: Polygon<'_>) -> Vec<HoleLabel> {
    let label = |(index, hole): (usize, Ring<'_>)| {
        let has = |ring, wanted| hole.vertices().iter().any(|&at| locate([ring], at) == wanted);
        let is_in = |ring| has(ring, Location::Inside) && !has(ring, Location::Outside);
        if has(polygon.shell(), Location::Outside) {
            HoleLabel::Outside
        } else if !has(polygon.shell(), Location::Inside) {
            HoleLabel::Coincident
        } else if polygon.holes().enumerate().any(|(k, other)| k != index && is_in(other)) {
            HoleLabel::Nested
        } else {
            HoleLabel::Ok
        }
    };
    polygon.holes().enumerate().map(label).collect()
}

fn outline(polygons: &[Vec<Vec<Point>>]) -> Outline {
    let mut outline = Outline::new();
    polygons.iter().for_each(|rings| outline.push_polygon(rings).unwrap());
    outline
}

/// Outlines grown ring by ring from a square: each ring that keeps them valid is kept. The last one
/// tried is returned as well, so half of them are just barely invalid or valid.
pub fn grown(size: u8) -> impl Strategy<Value = (Outline, Outline)> {
    let small = (lattice_point(size - 2), vec(lattice_point(2), 3..5)).prop_map(|(at, ring)| {
        ring.iter().map(|p| point(at.x() + p.x(), at.y() + p.y())).collect::<Vec<_>>()
    });
    let ring = prop_oneof![3 => small, 1 => vec(lattice_point(size), 3..5)];
    (any::<bool>(), vec((0..3_usize, ring), 1..14)).prop_map(move |(framed, attempts)| {
        let far = f64::from(size);
        let frame = vec![point(0.0, 0.0), point(far, 0.0), point(far, far), point(0.0, far)];
        let mut kept = if framed { vec![vec![frame]] } else { Vec::new() };
        let mut tried = Vec::new();
        for (polygon, ring) in attempts {
            tried.clone_from(&kept);
            match tried.get_mut(polygon.saturating_sub(1)).filter(|_| polygon != 0) {
                Some(rings) => rings.push(ring),
                None => tried.push(vec![ring]),
            }
            if outline(&tried).is_valid() {
                kept.clone_from(&tried);
            }
        }
        (outline(&kept), outline(&tried))
    })
}

fn check(outline: &Outline) -> Result<(), TestCaseError> {
    let (validation, valid) = (outline.validate(), is_valid_by_pairs(outline));
    prop_assert_eq!(validation.is_valid(), valid, "{} {:?}", outline, validation);
    prop_assert_eq!(outline.is_valid(), valid);
    for (polygon, labels) in outline.polygons().zip(validation.holes()) {
        prop_assert_eq!(labels, labels_by_pairs(polygon), "{}", outline);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn tangles_are_judged_as_by_pairs(outline in outlines(lattice_point(4))) {
        check(&outline)?;
    }

    #[test]
    fn near_misses_are_judged_as_by_pairs((kept, tried) in grown(5)) {
        check(&kept)?;
        check(&tried)?;
    }

    #[test]
    fn a_valid_outline_gives_the_region_that_filling_it_does((outline, _) in grown(6)) {
        prop_assert_eq!(Region::new(&outline).unwrap(), Region::fill(&outline, Fill::Polygons).unwrap());
    }

    #[test]
    fn filled_outlines_are_valid_and_canonical(outline in outlines(lattice_point(5))) {
        let region = Region::fill(&outline, Fill::EvenOdd).unwrap();
        prop_assert_eq!(Region::new(region.as_outline()), Ok(region));
    }

    #[test]
    fn any_rings_are_labelled_as_by_pairs(rings in vec(vec(lattice_point(5), 1..6), 2..7)) {
        check(&outline(&[rings]))?;
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn holes_are_labelled_in_a_dense_scribble(
        shell in vec(lattice_point(40), 400),
        holes in vec(vec(lattice_point(40), 1..5), 30),
    ) {
        let mut rings = vec![shell];
        rings.extend(holes);
        check(&outline(&[rings]))?;
    }

    #[test]
    fn many_holes_are_labelled_as_by_pairs(boxes in vec((lattice_point(30), 0..5_u8), 150)) {
        let square = |(at, size): (Point, u8)| {
            let corner = |(x, y): (u8, u8)| point(at.x() + f64::from(x), at.y() + f64::from(y));
            [(0, 0), (size, 0), (size, size), (0, size)].map(corner).to_vec()
        };
        check(&outline(&[[(point(1.0, 1.0), 30)].into_iter().chain(boxes).map(square).collect()]))?;
    }
}

type Found = (ProblemKind, [f64; 2], Vec<(usize, usize)>);

fn problems(text: &str) -> Vec<Found> {
    let validation = wkt::<Outline>(text).validate();
    let ids =
        |rings: &[exactgon::RingId]| rings.iter().map(|id| (id.polygon(), id.ring())).collect();
    validation.problems().iter().map(|p| (p.kind(), p.at().into(), ids(p.rings()))).collect()
}

const SHELL: &str = "(0 0, 9 0, 9 9, 0 9, 0 0)";

#[test]
fn faults_of_one_ring_have_a_kind_and_a_place() {
    for (ring, kind, at) in [
        ("1 1, 2 2, 1 1, 2 2", ProblemKind::TooFewPoints, [1.0, 1.0]),
        ("0 0, 1 2, 1 0, 0 1", ProblemKind::SelfCrossing, [1.0 / 3.0, 2.0 / 3.0]),
        ("0 0, 1 1, 2 2, 2 0, 1 1, 0 2", ProblemKind::SelfCrossing, [1.0, 1.0]),
        ("0 0, 1 1, 2 0, 2 2, 1 1, 0 2", ProblemKind::SelfTouch, [1.0, 1.0]),
        ("0 0, 4 0, 4 4, 2 0, 0 4", ProblemKind::SelfTouch, [2.0, 0.0]),
        ("0 0, 2 0, 2 2, 3 3, 5 3, 3 3, 2 2, 0 2", ProblemKind::SelfOverlap, [2.0, 2.0]),
    ] {
        assert_eq!(problems(&format!("POLYGON (({ring}))")), [(kind, at, vec![(0, 0)])], "{ring}");
    }
}

#[test]
fn faults_of_two_rings_name_both() {
    let found = |holes: &str| problems(&format!("POLYGON ({SHELL}, {holes})"));
    let one = |kind, at, rings: [usize; 2]| (kind, at, rings.map(|ring| (0, ring)).to_vec());
    assert_eq!(
        found("(8 1, 10 1, 9 3, 8 3)"),
        [[9.0, 1.0], [9.0, 3.0]].map(|at| one(ProblemKind::RingsCross, at, [0, 1]))
    );
    assert_eq!(
        found("(1 0, 2 0, 3 0, 2 1)"),
        [one(ProblemKind::RingsShareSide, [1.0, 0.0], [0, 1])]
    );
    assert_eq!(
        found("(9 1, 11 1, 11 2)"),
        [one(ProblemKind::HoleOutsideShell, [9.0, 1.0], [1, 0])]
    );
    assert_eq!(
        found("(2 2, 3 2, 2 3), (1 1, 8 1, 1 8)"),
        [one(ProblemKind::NestedHole, [2.0, 2.0], [1, 2])]
    );
    assert_eq!(
        found("(0 4, 4 4, 2 5), (4 4, 9 4, 6 5)"),
        [one(ProblemKind::DisconnectedInterior, [9.0, 4.0], [0, 2])]
    );
    assert_eq!(
        problems(&format!("MULTIPOLYGON (((1 1, 2 1, 1 2)), ({SHELL}))")),
        [(ProblemKind::NestedShell, [1.0, 1.0], vec![(0, 0), (1, 0)])]
    );
}

#[test]
fn a_crossing_does_not_hide_problems_elsewhere() {
    let text = format!("POLYGON ({SHELL}, (1 1, 3 3, 3 1, 1 3), (11 1, 12 1, 11 2), (5 5, 5 5))");
    let kinds: Vec<_> = problems(&text).into_iter().map(|found| found.0).collect();
    use ProblemKind::{HoleOutsideShell, SelfCrossing, TooFewPoints};
    assert_eq!(kinds, [TooFewPoints, SelfCrossing, HoleOutsideShell]);
}

#[test]
fn an_island_in_a_faulty_hole_is_not_called_nested() {
    let text = format!("MULTIPOLYGON (({SHELL}, (1 1, 8 1, 1 8, 8 8, 1 8)), ((2 2, 3 2, 2 3)))");
    assert_eq!(problems(&text), [(ProblemKind::SelfOverlap, [1.0, 8.0], vec![(0, 1)])]);
}

#[test]
fn every_ring_that_crosses_at_a_shared_point_is_named() {
    // The first wedge holds the second, and the third has one arm in both and one outside.
    let text = "MULTIPOLYGON (((0 0, 8 -8, 8 8)), ((0 0, 4 -1, 4 1)), ((0 0, 1 0, 0 1)))";
    let at_origin = problems(text).into_iter().filter(|found| found.1 == [0.0, 0.0]);
    let pairs: Vec<_> = at_origin.map(|found| found.2).collect();
    assert_eq!(pairs, [[(0, 0), (2, 0)], [(1, 0), (2, 0)]]);
}

#[test]
fn a_limit_cuts_the_list_but_not_the_verdict_or_the_labels() {
    let square = |r: f64| [(-r, -r), (r, -r), (r, r), (-r, r)];
    let mut target = Outline::new();
    target.push_polygon((1..=300).rev().map(|r| square(r.into()))).unwrap();
    for (limit, listed, complete) in [(0, 0, false), (297, 297, false), (298, 298, true)] {
        let validation = target.validate_up_to(limit);
        assert!(!validation.is_valid());
        assert_eq!((validation.problems().len(), validation.is_complete()), (listed, complete));
        let labels = validation.holes().next().unwrap();
        assert_eq!((labels[0], &labels[1..]), (HoleLabel::Ok, &[HoleLabel::Nested; 298][..]));
    }
}

#[test]
fn a_new_region_is_canonical() {
    let text = "MULTIPOLYGON (((9 4, 12 4, 12 6)), ((9 9, 9 9, 9 0, 0 0, 0 0, 0 9), \
                (5 0, 6 1, 5 1), (1 1, 3 0, 3 1), (1 1, 2 3, 1 3)))";
    assert_eq!(
        Region::new(&wkt(text)).unwrap().to_string(),
        "MULTIPOLYGON (((0 0, 3 0, 5 0, 9 0, 9 4, 9 9, 0 9, 0 0), (1 1, 3 1, 3 0, 1 1), \
         (1 1, 1 3, 2 3, 1 1), (5 0, 5 1, 6 1, 5 0)), ((9 4, 12 4, 12 6, 9 4)))"
    );
    assert_eq!(Region::new(&Outline::new()), Ok(Region::default()));
}

#[test]
fn an_invalid_outline_is_refused_with_its_place() {
    let error = Region::new(&wkt("POLYGON ((0 0, 2 2, 2 0, 0 2))")).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert_eq!(error.place(), Some(Place::Point(point(1.0, 1.0))));
}
