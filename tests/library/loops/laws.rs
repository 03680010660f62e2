//! The laws of loops, and depths against a flood of cells.

use exactgon::{Fill, Point};
use proptest::array::uniform2;
use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::awkward::awkward;
use crate::booleans::judge::{Edge, assert_noded, covers, edges, is_near};
use crate::booleans::regions;
use crate::support::{lattice_point, seeded};

/// The loops, once it is checked that they are valid and that their items join up along the segments.
fn checked(finder: LoopFinder, segments: &[Edge]) -> Loops {
    let mut lines = Lines::new();
    segments.iter().for_each(|ends| lines.push(ends).unwrap());
    let loops = finder.find(&lines).unwrap();
    assert_noded(&edges(loops.outline()));
    for ring in 0..loops.outline().rings().len() {
        let items = loops.items(ring);
        for (item, next) in items.iter().zip(items.iter().cycle().skip(1)) {
            assert_eq!(item.ends()[1], next.ends()[0]);
            assert!(item.part().iter().all(|share| (0.0..=1.0).contains(share)), "{item:?}");
            if let Some(segment) = item.segment() {
                assert!(item.ends().iter().all(|&end| is_near(end, segments[segment], 0.0)));
                assert!(!dangles(&loops).contains(&segment));
            }
        }
    }
    let region = loops.clone().into_region().unwrap();
    assert_eq!(Region::new(region.as_outline()), Ok(region));
    loops
}

const SIZE: usize = 7;

/// For each cell, the fewest walls crossed from the corner cell. Walls run along the lattice.
fn flood(walls: &[Edge]) -> [[u32; SIZE]; SIZE] {
    let is_wall = |from: Point, to: Point| {
        let is_level = |a: Point, b: Point| a.y() == b.y();
        walls.iter().any(|&[a, b]| {
            let is_on = |p: Point| if is_level(a, b) { is_level(a, p) } else { a.x() == p.x() };
            is_on(from) && is_on(to) && a.min(b) <= from && to <= a.max(b)
        })
    };
    let corner = |x: usize, y: usize| point(x as f64, y as f64);
    let mut steps = Vec::new();
    for (i, j) in (1..SIZE).flat_map(|i| (0..SIZE).map(move |j| (i, j))) {
        steps.push(([i - 1, j], [i, j], is_wall(corner(i, j), corner(i, j + 1))));
        steps.push(([j, i - 1], [j, i], is_wall(corner(j, i), corner(j + 1, i))));
    }
    let mut depths = [[99; SIZE]; SIZE];
    depths[0][0] = 0;
    for &([x, y], [u, v], is_wall) in steps.iter().cycle().take(steps.len() * SIZE * SIZE) {
        depths[x][y] = depths[x][y].min(depths[u][v] + u32::from(is_wall));
        depths[u][v] = depths[u][v].min(depths[x][y] + u32::from(is_wall));
    }
    depths
}

fn wall() -> impl Strategy<Value = Edge> {
    (1..7_u8, 1..5_u8, 3..7_u8, any::<bool>()).prop_map(|(across, from, to, is_level)| {
        let at = |along: u8| if is_level { [along, across] } else { [across, along] };
        [from, to].map(at).map(|[x, y]| point(x.into(), y.into()))
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn faces_of_odd_depth_are_filled(walls in vec(wall(), 10..40)) {
        let [odd, all] = [false, true].map(|each| checked(LoopFinder::new().faces(each), &walls));
        for (x, column) in (0_u8..).zip(flood(&walls)) {
            for (y, depth) in (0_u8..).zip(column) {
                let centre = point(f64::from(x) + 0.5, f64::from(y) + 0.5);
                assert_eq!(covers(odd.outline(), Fill::Positive, centre), depth % 2 == 1);
                assert_eq!(covers(all.outline(), Fill::EvenOdd, centre), depth > 0);
            }
        }
    }

    #[test]
    fn shuffling_reversing_and_repeating_change_nothing(
        segments in awkward(|points| vec(uniform2(points), 3..12)),
        changes in vec((any::<u8>(), any::<bool>()), 20),
        each in any::<bool>(),
    ) {
        let mut changed: Vec<_> = changes.iter().zip(segments.iter().cycle()).collect();
        changed.sort();
        let turn = |(&(_, is_turned), &[a, b]): (&(u8, bool), &Edge)| if is_turned { [b, a] } else { [a, b] };
        let changed: Vec<_> = changed.into_iter().map(turn).collect();
        let [before, after] = [segments, changed].map(|all| checked(LoopFinder::new().faces(each), &all));
        assert_eq!(before.outline(), after.outline());
    }

    #[test]
    fn the_edges_of_a_region_give_it_back(region in awkward(regions)) {
        let loops = checked(LoopFinder::new().gap(1.0), &edges(region.as_outline()));
        assert_eq!((loops.dangles().len(), loops.bridges().len()), (0, 0));
        assert_eq!(loops.into_region().unwrap(), region);
    }

    #[test]
    fn bridges_are_short_and_use_each_end_once(
        segments in vec(uniform2(lattice_point(12)), 2..10),
        gap in 0.0..4.0,
    ) {
        let plain = checked(LoopFinder::new(), &segments);
        let bridged = checked(LoopFinder::new().gap(gap), &segments);
        let mut starts = plain.loose_ends().to_vec();
        for &[from, to] in bridged.bridges() {
            assert!((to.x() - from.x()).hypot(to.y() - from.y()) <= gap);
            starts.remove(starts.iter().position(|&end| end == from).expect("a loose end"));
            assert!(!bridged.loose_ends().contains(&from) && !bridged.loose_ends().contains(&to));
        }
    }

    #[test]
    fn gaps_are_bridged_at_every_scale(
        segments in awkward(|points| vec(uniform2(points), 2..8)),
        gap in prop::sample::select(&[0.0, 1e-322, 1e-15, 1.0, f64::MAX]),
    ) {
        checked(LoopFinder::new().gap(gap), &segments);
    }
}
