//! The shortcuts that only larger input takes: merged repeats, the partition for edges whose boxes all
//! meet, buried polygons, and counts shared among operands.

use exactgon::{Operand, Overlay, Ring};
use proptest::array::uniform4;
use proptest::collection::vec;

use super::judge::{checked, combine, covers, edges};
use super::*;
use crate::awkward::awkward;
use crate::support::seeded;

fn rings_of(region: &Region) -> impl Iterator<Item = Vec<Point>> {
    region.rings().map(|ring| ring.vertices().to_vec())
}

#[test]
fn copies_count_by_direction_wherever_they_start() {
    let gear = star((0.0, 0.0), 150, |k| 10.0 + k % 3.0);
    let copy = |k: usize| {
        let mut ring = gear.clone();
        ring.rotate_left(k * 37 % 150);
        if k.is_multiple_of(3) {
            ring.reverse();
        }
        ring
    };
    // Eight run forwards and four backwards.
    let (copies, one) = (polygons((0..12).map(copy)), valid([gear]));
    let nothing = Region::default();
    let expected = [&one, &nothing, &one, &one, &nothing];
    assert_eq!(FILLS.map(|fill| Region::fill(&copies, fill).unwrap()).each_ref(), expected);
    let trace = Overlay::new().trace(Operation::Union, [&copies]).unwrap();
    assert!((0..150).all(|edge| trace.sources(edge).len() == 12));
}

/// A cell of a map. Its sides wiggle, and are shared point for point with its neighbours'.
fn country(column: u32, row: u32) -> Vec<Point> {
    const STEPS: u32 = 12;
    let corners = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)];
    let side = |ends: &[(u32, u32)]| {
        let [(x0, y0), (x1, y1)] = [ends[0], ends[1]].map(|(x, y)| (column + x, row + y));
        (0..STEPS).map(move |k| (x0 * (STEPS - k) + x1 * k, y0 * (STEPS - k) + y1 * k))
    };
    let wiggle = |along: u32, across: u32| f64::from(along) + f64::from(across * 7 % 5) / 16.0;
    ring(corners.windows(2).flat_map(side).map(|(x, y)| (wiggle(x, y), wiggle(y, x))))
}

/// Triangles round the origin. Each is `width` wide at its far side, and starts 2 above the last.
fn fan(width: i32) -> Vec<Vec<Point>> {
    (0..300).map(|k| ring([(0, 0), (500, 2 * k), (500, 2 * k + width)])).collect()
}

fn hatching() -> Vec<Vec<Point>> {
    (0..300)
        .map(|k| ring([(2 * k, 0), (2 * k + 1, 0), (2 * k + 901, 900), (2 * k + 900, 900)]))
        .collect()
}

#[test]
fn a_closed_fan_dissolves_into_its_rim() {
    let rim = [(0, 0)].into_iter().chain((0..=300).map(|k| (500, 2 * k)));
    assert_eq!(Region::fill(&polygons(fan(2)), Fill::Polygons).unwrap(), valid([ring(rim)]));
}

#[test]
fn a_crowd_is_cut_as_each_of_its_parts_is_alone() {
    let knife = ring([(-50.3, 210.1), (1400.0, 330.7), (1400.0, 333.3), (90.9, 251.0)]);
    for (parts, degrees) in [(fan(1), 0.0), (fan(1), 100.0), (hatching(), 0.0), (hatching(), 7.0)] {
        let parts: Vec<_> = parts.iter().map(|part| turned(part, degrees)).collect();
        let knife = valid([turned(&knife, degrees)]);
        let alone = |part: &Vec<Point>| valid([part.clone()]).difference(&knife);
        let pieces: Vec<_> = parts.iter().map(alone).collect();
        assert_eq!(valid(parts).difference(&knife), valid(pieces.iter().flat_map(rings_of)));
    }
}

#[test]
fn hatching_whose_bars_nearly_touch_keeps_the_promises() {
    // Each bar has a vertex on its neighbour's side, until turning rounds it off.
    let bar = |k: i32| ring([(k, 0), (k + 1, 0), (k + 301, 300), (k + 900, 900)]);
    let bars = polygons((0..250).map(|k| turned(&bar(k), 11.0)));
    let knife = polygons([turned(&ring([(-9, 300), (999, 300), (600, 450)]), 11.0)]);
    checked(Operation::Xor, &[(bars, Fill::Polygons), (knife, Fill::NonZero)]);
}

#[test]
fn concentric_circles_alternate() {
    let circles: Vec<_> = (0..120).map(|k| star((0.0, 0.0), 16, |_| f64::from(9000 + k))).collect();
    let mut annuli = Outline::new();
    circles.chunks(2).for_each(|pair| annuli.push_polygon(pair.iter().rev()).unwrap());
    assert_eq!(Region::fill(&polygons(circles), Fill::EvenOdd), Region::new(&annuli));
}

#[test]
fn a_wreath_of_discs_keeps_its_pinhole() {
    let centres = star((0.0, 0.0), 60, |_| 1.01).into_iter().chain(star((0.0, 0.0), 30, |_| 1.1));
    let discs = polygons(centres.map(|centre| star((centre.x(), centre.y()), 12, |_| 1.0)));
    let wreath = Region::fill(&discs, Fill::Polygons).unwrap();
    assert_eq!((wreath.polygons().len(), wreath.rings().len()), (1, 2));
    assert!(!covers(wreath.as_outline(), Fill::Positive, point(0.0, 0.0)));
}

/// A union may leave out buried polygons, but an intersection with a frame looks at them all.
fn assert_burying_changes_nothing(pile: &Outline, fill: Fill) {
    let (pile, frame) = (Operand::new(pile, fill), valid([rectangle([-99, -99, 99, 99])]));
    let framed = Overlay::new().trace(Operation::Intersection, [pile, (&frame).into()]);
    assert_eq!(Overlay::new().trace(Operation::Union, [pile]), framed);
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn countries_dissolve_along_their_borders(chosen in vec(0..4_u8, 64)) {
        // Bit 0 puts a country in the first operand, and bit 1 in the second.
        let with = |is_in: &dyn Fn(u8) -> bool| {
            let cells = (0..64).filter(|&cell| is_in(chosen[cell as usize]));
            polygons(cells.map(|cell| country(cell % 8, cell / 8)))
        };
        let filled = [1, 2].map(|bit| (with(&|bits| bits & bit != 0), Fill::Polygons));
        for operation in OPERATIONS {
            let kept = edges(&with(&|bits| combine(operation, [bits & 1 != 0, bits > 1].into_iter())));
            let all = std::collections::BTreeSet::from_iter(kept);
            let border = all.iter().copied().filter(|&[from, to]| !all.contains(&[to, from]));
            let result = Overlay::new().apply(operation, judge::operands(&filled)).unwrap();
            let mut found = edges(result.as_outline());
            found.sort();
            assert_eq!(found, Vec::from_iter(border));
        }
    }

    #[test]
    fn burying_discs_changes_nothing(
        discs in vec((0.0..0.5, 0.0..0.5, 0.3..1.0), 70),
        fill in select(&FILLS[..4]),
    ) {
        let pile = polygons(discs.into_iter().map(|(x, y, radius)| star((x, y), 9, |_| radius)));
        assert_burying_changes_nothing(&pile, fill);
    }

    #[test]
    fn boxes_flush_with_the_boundary_are_not_buried(reaches in vec(uniform4(1..7_i32), 80), flipped in 0..160) {
        // Under the nonzero rule a box that runs clockwise takes away from the others.
        let sign = |k| if k == flipped { -1 } else { 1 };
        let boxes = (0..).zip(reaches).map(|(k, [l, b, r, t])| [-l * sign(k), -b, r * sign(k), t]);
        let pile = polygons(boxes.map(rectangle));
        assert_burying_changes_nothing(&pile, Fill::Polygons);
        assert_burying_changes_nothing(&pile, Fill::NonZero);
    }

    #[test]
    fn many_operands_agree_with_counting_cells(boxes in vec((uniform4(0..5), select(&FILLS[..4])), 70)) {
        let spread = |[l, b, r, t]: [i32; 4]| rectangle([l, b, 3 + l + r, 5 + t]);
        let all: Vec<_> = boxes.iter().map(|&(b, _)| valid([spread(b)])).collect();
        let (outlines, fills) = (all.iter().map(Region::as_outline), boxes.iter().map(|one| one.1));
        let ways: [Vec<Operand<'_>>; 3] = [
            all.iter().map(Into::into).collect(),
            outlines.clone().map(Into::into).collect(),
            outlines.zip(fills).map(|(outline, fill)| Operand::new(outline, fill)).collect(),
        ];
        for operation in OPERATIONS {
            let results = ways.clone().map(|way| Overlay::new().apply(operation, way).unwrap());
            assert!(results.iter().all(|result| result == &results[0]));
            for cell in 0..121 {
                let centre = point(f64::from(cell % 11) + 0.5, f64::from(cell / 11) + 0.5);
                let has = |region: &Region| covers(region.as_outline(), Fill::Positive, centre);
                assert_eq!(has(&results[0]), combine(operation, all.iter().map(has)), "{centre}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn long_scribbles_on_few_points_keep_the_promises(
        (ring, stops) in (awkward(|points| vec(points, 7)), vec(0..7_usize, 400)),
        fill in select(&FILLS),
    ) {
        let scribble = polygons(stops.chunks(100).map(|part| part.iter().map(|&k| ring[k]).collect()));
        let region = checked(Operation::Union, &[(scribble, fill)]);
        judge::assert_noded(&Vec::from_iter(region.rings().flat_map(Ring::edges)));
    }
}
