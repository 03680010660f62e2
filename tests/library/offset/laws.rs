//! Offsets against a plain raw curve, against pieces made one by one, and against distances.

use exactgon::{Cap, Fill, Forced, Join, Lines, Location, Offset, Point, Region, RegionIndex};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::pieces::{COARSE_ARCS, by_raw_curve, clipped, filled, pieces};
use super::{
    JOINS, Xy, assert_alike, assert_valid, distances, dot, edges_of, middle, normal, regions,
    rough_ring,
};
use crate::support::{lattice_point, seeded};

fn distance_to(edge: [Point; 2], point: Point) -> f64 {
    let [whole, part] = [edge[1], point].map(|to| [to.x() - edge[0].x(), to.y() - edge[0].y()]);
    let share = (dot(part, whole) / dot(whole, whole)).clamp(0.0, 1.0);
    (part[0] - share * whole[0]).hypot(part[1] - share * whole[1])
}

fn holds(outer: &Region, inner: &Region) -> bool {
    inner.is_empty() || outer.covers(inner)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn pruning_keeps_the_region_of_the_plain_raw_curve(
        region in regions(), distance in distances(), join in select(&JOINS[..]),
    ) {
        let got = Offset::new(distance).join(join).apply(&region).unwrap();
        assert_valid(&got);
        let band = if join == Join::Round { COARSE_ARCS * distance.abs() } else { 1e-11 };
        assert_alike(&got, &by_raw_curve(&region, distance, join), band);
    }

    #[test]
    fn no_way_changes_an_offset(
        region in regions(), distance in distances(), join in select(&JOINS[..]),
        forced in (1..=u8::MAX).prop_map(Forced::from_bits),
    ) {
        let mut plain = Offset::new(distance).join(join).tolerance(0.01 * distance.abs());
        let got = plain.clone().force(forced).apply(&region).unwrap();
        // The chords of an arc depend on where it is cut short.
        let band = if join == Join::Round { 0.01 * distance.abs() } else { 1e-11 };
        assert_alike(&got, &plain.apply(&region).unwrap(), band);
    }

    #[test]
    fn a_region_lies_between_its_inward_and_outward_offsets(
        region in regions(), distance in distances(), join in select(&JOINS[..]),
    ) {
        let [less, more] = [-distance.abs(), distance.abs()]
            .map(|distance| Offset::new(distance).join(join).apply(&region).unwrap());
        prop_assert!(holds(&region, &less) && holds(&more, &region));
    }

    #[test]
    fn round_offsets_grow_with_the_distance(region in regions(), distance in distances()) {
        let [less, more] = [distance, distance + 0.0101]
            .map(|distance| Offset::new(distance).join(Join::Round).tolerance(0.01).apply(&region));
        prop_assert!(holds(&more.unwrap(), &less.unwrap()));
    }

    /// A crack or a speck would have edges nearer than the distance.
    #[test]
    fn a_round_offset_keeps_its_distance_within_the_tolerance(
        region in regions(), distance in distances(),
    ) {
        let got = Offset::new(distance).join(Join::Round).tolerance(0.01).apply(&region).unwrap();
        let (width, index) = (distance.abs(), RegionIndex::new(region));
        for at in edges_of(&got).into_iter().flat_map(|edge| [edge[0], middle(edge)]) {
            let gap = index.closest(at).unwrap().distance() - width;
            prop_assert!((-1e-12..0.01 + 1e-12).contains(&gap), "{at} is off by {gap}");
            prop_assert_eq!(index.locate(at) == Location::Inside, distance < 0.0);
        }
    }

    #[test]
    fn a_round_setback_is_just_far_enough_from_every_edge(
        region in regions(),
        pattern in vec(select(&[0.0, 0.25, 0.25, 1.0, 1.5, 30.0][..]), 1..7),
        shrinks: bool,
    ) {
        let widths: Vec<f64> = pattern.into_iter().cycle().take(edges_of(&region).len()).collect();
        let signed = widths.iter().map(|&width| if shrinks { -width } else { width });
        let got = Offset::per_edge(signed).join(Join::Round).tolerance(0.01).apply(&region).unwrap();
        assert_valid(&got);
        let given = edges_of(&region);
        for at in edges_of(&got).into_iter().flat_map(|edge| [edge[0], middle(edge)]) {
            let spare = given.iter().zip(&widths).map(|(&edge, width)| distance_to(edge, at) - width);
            let spare = spare.fold(f64::MAX, f64::min);
            prop_assert!((-1e-12..0.01 + 1e-12).contains(&spare), "{at} is off by {spare}");
        }
    }

    #[test]
    fn a_convex_ring_shrinks_by_miters_to_the_meet_of_half_planes(
        points in vec(lattice_point(12), 3..9),
        pattern in vec(select(&[0.0, 0.25, 1.0, 1.5][..]), 8),
    ) {
        let ring = Region::from_points(exactgon::convex_hull(&points)).unwrap();
        let edges = edges_of(&ring);
        prop_assume!(!edges.is_empty());
        let distances = pattern[..edges.len()].iter().map(|width| -width);
        let got = Offset::per_edge(distances).miter_limit(1e3).apply(&ring).unwrap();
        let mut wanted: Vec<Xy> = edges.iter().map(|edge| edge[0].into()).collect();
        for ([a, b], width) in edges.iter().map(|edge| edge.map(Xy::from)).zip(pattern) {
            wanted = clipped(&wanted, normal(a, b), dot(a, normal(a, b)) - width);
        }
        assert_alike(&got, &filled([wanted], Fill::Polygons), 1e-11);
    }

    #[test]
    fn strokes_are_their_strips_joins_and_caps(
        mut line in prop_oneof![
            vec(lattice_point(5).prop_map(Xy::from), 2..9),
            vec(0.0..2.0, 30..50).prop_map(|dents| rough_ring(&dents)),
        ],
        closes: bool,
        distance in distances().prop_map(f64::abs),
        join in select(&JOINS[..]),
        (cap, end) in select(&[
            (Cap::Butt, Join::Bevel), (Cap::Square, Join::Square), (Cap::Round, Join::Round),
        ][..]),
    ) {
        line.extend(closes.then_some(line[0]));
        let mut lines = Lines::new();
        lines.push(line.iter().copied()).unwrap();
        line.dedup();
        prop_assume!(line.len() > 1);
        let got = Offset::new(distance).join(join).cap(cap).apply(&lines).unwrap();
        assert_valid(&got);

        let count = line.len() - 1;
        let (out, back): (_, Vec<Xy>) = (&line[..count], line[1..].iter().rev().copied().collect());
        let all = if line[0] == line[count] {
            [out, &back].map(|walk| pieces(walk, distance, |_| join)).concat()
        } else {
            let shape = |edge: usize| if (edge + 1).is_multiple_of(count) { end } else { join };
            pieces(&[out, &back].concat(), distance, shape)
        };
        let band = if [join, end].contains(&Join::Round) { COARSE_ARCS * distance } else { 1e-11 };
        assert_alike(&got, &filled(all.concat(), Fill::Polygons), band);
    }
}
