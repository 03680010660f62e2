//! Offsets and booleans of lines and arcs, beside cavalier_contours. The answers are areas.

use cavalier_contours::polyline::{BooleanOp, PlineSource, PlineSourceMut, Polyline};
use cavalier_contours::shape_algorithms::{Shape, ShapeOffsetOptions};
use exactgon::{Join, Offset};

use crate::bulges::{Bulged, drilled_plate, gear, profile, region};
use crate::contest::Contest;
use crate::shapes::Random;

const TOLERANCE: f64 = 1e-6;
const PEER: &str = "cavalier_contours";

pub fn run(group: &str) {
    let mut random = Random(1);
    for edges in [12, 100, 10_000] {
        // Enough different shapes that the processor cannot learn the branches of one.
        let mut profiles = |x: f64| {
            Vec::from_iter(
                (0..3000_usize.div_ceil(edges)).map(|_| profile([x, 0.0], edges, &mut random)),
            )
        };
        let (ones, others) = (profiles(0.0), profiles(edges as f64 / 8.0));
        let name = |what| format!("{what}, {edges} edges");
        offsets(&ones, -0.2).run(group, &name("offset a profile"));
        offsets(&[gear([0.0; 2], edges)], 0.2).run(group, &name("offset a gear"));
        unions(&ones, &others).run(group, &name("unite two profiles"));
    }
    offsets(&[profile([0.0; 2], 1000, &mut random)], -20.0)
        .run(group, "offset a profile far in, 1000 edges");
    plate(&drilled_plate(4900), -0.1).run(group, "offset a plate, 4900 holes");
    plate(&drilled_plate(900), -0.25).run(group, "offset a plate until its 900 holes merge");
}

fn polyline(ring: &Bulged) -> Polyline {
    let mut polyline = Polyline::new_closed();
    ring.iter().for_each(|&[x, y, bulge]| polyline.add(x, y, bulge));
    polyline
}

fn contest<'a>(calls: usize, rings: &[Bulged]) -> Contest<'a> {
    Contest::new(calls, rings.iter().map(Vec::len).sum(), TOLERANCE)
}

/// The peer's offsets are to the left, so inward.
fn offsets(rings: &[Bulged], distance: f64) -> Contest<'_> {
    let mut offset = Offset::new(distance).join(Join::Round);
    contest(rings.len(), rings)
        .enter(
            "exactgon",
            rings.chunks(1).map(region),
            move |region| offset.apply_curved(region).expect("within the limits"),
            |_, result| result.area(),
        )
        .enter(
            PEER,
            rings.iter().map(polyline),
            move |polyline| polyline.parallel_offset(-distance),
            |_, result| result.iter().map(Polyline::area).sum(),
        )
}

fn plate(rings: &[Bulged], distance: f64) -> Contest<'_> {
    let mut offset = Offset::new(distance).join(Join::Round);
    contest(1, rings)
        .enter(
            "exactgon",
            [region(rings)],
            move |region| offset.apply_curved(region).expect("within the limits"),
            |_, result| result.area(),
        )
        .enter(
            PEER,
            [Shape::from_plines(rings.iter().map(polyline))],
            move |shape| shape.parallel_offset(-distance, &ShapeOffsetOptions::default()),
            |_, result| {
                result
                    .ccw_plines
                    .iter()
                    .chain(&result.cw_plines)
                    .map(|one| one.polyline.area())
                    .sum()
            },
        )
}

fn unions<'a>(ones: &'a [Bulged], others: &'a [Bulged]) -> Contest<'a> {
    contest(ones.len(), &[ones, others].concat())
        .enter(
            "exactgon",
            ones.chunks(1).map(region).zip(others.chunks(1).map(region)),
            |(one, other)| one.union(other),
            |_, result| result.area(),
        )
        .enter(
            PEER,
            ones.iter().map(polyline).zip(others.iter().map(polyline)),
            |(one, other)| one.boolean(other, BooleanOp::Or),
            |_, result| {
                let [kept, holes] = [&result.pos_plines, &result.neg_plines]
                    .map(|rings| rings.iter().map(|ring| ring.pline.area().abs()).sum::<f64>());
                kept - holes
            },
        )
}
