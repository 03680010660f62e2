//! Small tools cut from a large valid region, one at a time. The answers are the areas cut away.

use clipper2_rust::{ClipType, Clipper64, Paths64};
use exactgon::Region;
use i_overlay::core::{fill_rule::FillRule, overlay_rule::OverlayRule};
use i_overlay::float::single::SingleFloatOverlay;

use crate::contest::Contest;
use crate::shapes::{Random, Ring, coast, moved, pebble, rectangle};
use crate::{area, clipper};

/// i_overlay moves every vertex in the ninth digit, and a notch is a millionth of the area.
const TOLERANCE: f64 = 1e-2;

const TOOLS: usize = 400;

pub fn run(group: &str) {
    let island = coast(100_000, 1);
    let notch = moved(&rectangle([-7.0, -12.0], [13.0, 8.0]), 0.3, island[777]);
    contest(&island, &[notch]).run(group, "a notch in a coastline");

    let mut random = Random(1);
    let mut tool = |centre| moved(&pebble(24, &mut random), 0.0, centre);
    let centres = (0..TOOLS).map(|k| [k % 20, k / 20].map(|at| 12.0 * at as f64 + 9.0));
    let holes = Vec::from_iter(centres.map(&mut tool));
    contest(&rectangle([0.0; 2], [250.0; 2]), &holes).run(group, "400 holes, one at a time");

    let island = coast(5000, 1);
    let bites = Vec::from_iter(island.iter().step_by(5).take(TOOLS).copied().map(tool));
    contest(&island, &bites).run(group, "400 bites along a rim");
}

/// The whole series is one call, in which each cut starts from the result of the one before.
fn contest(stock: &Ring, tools: &[Ring]) -> Contest<'static> {
    let rings = || [stock].into_iter().chain(tools);
    let (scale, whole) = (clipper::scale_for(rings()), area([stock]));
    let mut clipper = Clipper64::new();
    Contest::new(1, rings().map(Vec::len).sum(), TOLERANCE)
        .enter(
            "exactgon",
            [rings().map(|ring| Region::from_points(ring.clone()).expect("finite")).collect()],
            in_turn(Region::difference),
            |_, rest| whole - rest.area(),
        )
        .enter(
            "i_overlay",
            [rings().map(|ring| vec![vec![ring.clone()]]).collect()],
            in_turn(|rest: &Vec<Vec<Ring>>, tool| {
                rest.overlay(tool, OverlayRule::Difference, FillRule::NonZero)
            }),
            |_, rest| whole - area(rest.iter().flatten()),
        )
        .enter(
            "Clipper2",
            [rings().map(|ring| clipper::paths(std::slice::from_ref(ring), scale)).collect()],
            in_turn(move |rest, tool| {
                let (mut paths, rule) = (Paths64::new(), clipper2_rust::FillRule::NonZero);
                clipper.clear();
                clipper.add_subject(rest);
                clipper.add_clip(tool);
                clipper.execute(ClipType::Difference, rule, &mut paths, None);
                paths
            }),
            |_, rest| whole - clipper::area(rest, scale),
        )
}

/// Cuts from the first of some shapes each of the others.
fn in_turn<T>(mut cut: impl FnMut(&T, &T) -> T) -> impl FnMut(&Vec<T>) -> T {
    move |shapes| {
        let first = cut(&shapes[0], &shapes[1]);
        shapes[2..].iter().fold(first, |rest, tool| cut(&rest, tool))
    }
}
