//! Offsets against a plain raw curve, against pieces made one by one, and against distances.

use exactgon::{Cap, Fill, Join, Lines, Location, Offset, Region, RegionIndex};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::pieces::{COARSE_ARCS, by_raw_curve, filled, pieces, walks};
use super::{
    JOINS, Xy, assert_alike, assert_valid, distances, edges_of, middle, regions, rough_ring,
};
use crate::support::{lattice_point, seeded};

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
    fn per_edge_offsets_are_their_strips_and_joins(
        region in regions(),
        pattern in vec(select(&[0.0, 0.25, 0.25, 1.0, 1.5, 30.0][..]), 1..7),
        shrinks: bool,
    ) {
        let widths: Vec<f64> = pattern.into_iter().cycle().take(edges_of(&region).len()).collect();
        let signed = widths.iter().map(|&width| if shrinks { -width } else { width });
        let got = Offset::per_edge(signed).apply(&region).unwrap();
        assert_valid(&got);

        let (mut all, mut rest) = (Vec::new(), widths.into_iter());
        for walk in walks(&region, shrinks) {
            let mut widths: Vec<f64> = rest.by_ref().take(walk.len()).collect();
            if shrinks {
                widths.reverse();
            }
            all.extend(pieces(&walk, &widths, |_| Join::Miter).concat());
        }
        let all = filled(all, Fill::Polygons);
        assert_alike(&got, &if shrinks { region.difference(&all) } else { region.union(&all) }, 1e-11);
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
            [out, &back].map(|walk| pieces(walk, &[distance], |_| join)).concat()
        } else {
            let shape = |edge: usize| if (edge + 1).is_multiple_of(count) { end } else { join };
            pieces(&[out, &back].concat(), &[distance], shape)
        };
        let band = if [join, end].contains(&Join::Round) { COARSE_ARCS * distance } else { 1e-11 };
        assert_alike(&got, &filled(all.concat(), Fill::Polygons), band);
    }
}
