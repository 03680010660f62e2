//! Parts with exact fits give the same offsets however they are turned and shifted.

use exactgon::{
    Cap, Fill, Geometry, Join, Lines, LoopFinder, Offset, Outline, Point, Region, RegionIndex,
    Transform,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{JOINS, dot, normal};
use crate::support::{lattice_point, seeded, wkt};

/// The numbers of parts, of rings, and of vertices where a ring turns. No edge may be tiny.
fn census(region: &Region) -> [usize; 3] {
    let corners = region.rings().map(|ring| {
        let edges: Vec<_> = ring.edges().map(|ends| ends.map(<[f64; 2]>::from)).collect();
        for [a, b] in &edges {
            assert!((a[0] - b[0]).hypot(a[1] - b[1]) > 1e-6, "a tiny edge at {a:?} in {region}");
        }
        let pairs = edges.iter().zip(edges.iter().cycle().skip(1));
        pairs.filter(|([a, b], [c, d])| dot(normal(*a, *b), normal(*c, *d)) < 1.0 - 1e-9).count()
    });
    [region.polygons().len(), region.rings().len(), corners.sum()]
}

fn poses() -> impl Strategy<Value = Transform> {
    (0.0..360.0, select(&[0.0, 100.0, 1e6][..])).prop_map(|(degrees, shift)| {
        let turn = Transform::rotation(degrees, (0.0, 0.0)).unwrap();
        turn.then(&Transform::translation((shift, -0.7 * shift)).unwrap()).unwrap()
    })
}

/// Cells of side 2 that share sides or lie apart. A touch at a corner would not survive the pose.
fn parts() -> impl Strategy<Value = Region> {
    let part = vec(lattice_point(4), 1..16).prop_map(|cells| {
        let mut all = Outline::new();
        for [x, y] in cells.into_iter().map(|at| [2.0 * at.x(), 2.0 * at.y()]) {
            all.push_polygon([[[x, y], [x + 2.0, y], [x + 2.0, y + 2.0], [x, y + 2.0]]]).unwrap();
        }
        Region::fill(&all, Fill::Polygons).unwrap()
    });
    part.prop_map(|part| part.offset(1.0).unwrap().offset(-1.0).unwrap())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_pose_changes_no_offset(
        part in parts(),
        pose in poses(),
        distance in select(&[-2.0, -1.0, 1.0, 2.0, 3.0][..]),
        join in select(&JOINS[..]),
    ) {
        let mut offset = Offset::new(distance).join(join).tolerance(0.02);
        let posed = offset.apply(&part.transformed(&pose).unwrap()).unwrap();
        prop_assert_eq!(census(&posed), census(&offset.apply(&part).unwrap()));
    }

    #[test]
    fn a_pose_changes_no_stroke(
        steps in vec(-2..=2, 2..9),
        pose in poses(),
        cap in select(&[Cap::Butt, Cap::Square][..]),
    ) {
        let (mut at, mut line) = ([0.0; 2], Lines::new());
        let turns = steps.iter().enumerate().map(|(index, &step)| {
            at[index % 2] += f64::from(4 * step + 2);
            at
        });
        line.push(turns).unwrap();
        let mut offset = Offset::new(1.0).cap(cap);
        let posed = offset.apply(&Geometry::from(line.clone()).transformed(&pose, Fill::Polygons, 0.0).unwrap().into_lines().unwrap()).unwrap();
        prop_assert_eq!(census(&posed), census(&offset.apply(&line).unwrap()));
    }

    #[test]
    fn a_pose_changes_no_minkowski_sum(part in parts(), pose in poses()) {
        let tool: Region = wkt("POLYGON ((0 0, 2 0, 2 2, 0 2))");
        let [posed_part, posed_tool] = [&part, &tool].map(|one| one.transformed(&pose).unwrap());
        let posed = posed_part.minkowski_sum(&posed_tool).unwrap();
        prop_assert_eq!(census(&posed), census(&part.minkowski_sum(&tool).unwrap()));
    }

    #[test]
    fn out_and_back_by_a_round_join_gives_the_corners_again(
        pose in poses(),
        tolerance in select(&[1e-2, 1e-3, 1e-4][..]),
    ) {
        let square = wkt::<Region>("POLYGON ((0 0, 4 0, 4 4, 0 4))").transformed(&pose).unwrap();
        let mut offset = Offset::new(1.0).join(Join::Round).tolerance(tolerance);
        let grown = offset.apply(&square).unwrap();
        prop_assert_eq!(offset.set_distance(-1.0).apply(&grown).unwrap().edges().count(), 4);
    }
}

#[test]
fn a_slot_of_twice_the_distance_closes_and_such_a_wall_vanishes() {
    let slotted: Region = wkt("POLYGON ((0 0,72 30,52 78,28 68,38 44,14 34,4 58,-20 48))");
    let grown = slotted.offset(13.0).unwrap();
    assert_eq!(census(&grown), [1, 1, 4]);
    assert!((grown.offset(-13.0).unwrap().area() - 4056.0).abs() < 1e-9);
    assert!(wkt::<Region>("POLYGON ((0 0,32 24,26 32,-6 8))").offset(-5.0).unwrap().is_empty());
}

#[test]
fn a_slot_that_is_wider_than_the_bound_stays() {
    let slotted: Region =
        wkt("POLYGON ((0 0, 10 0, 10 10, 6.000000000001 10, 6.000000000001 4, 4 4, 4 10, 0 10))");
    assert_eq!(slotted.offset(1.0).unwrap().edges().count(), 8);
    assert_eq!(census(&Offset::new(1.0).snap(1e-9).apply(&slotted).unwrap()), [1, 1, 4]);
}

#[test]
fn an_edge_of_one_ulp_is_no_corner() {
    let open = wkt(
        "MULTILINESTRING ((0 0,10 0,12 5),(11.999999999999998 4.999999999999999,10 10,0 10,0 0))",
    );
    let house = LoopFinder::new().gap(1e-6).find(&open).unwrap().into_region().unwrap();
    assert_eq!(house.offset(1.0).unwrap().edges().count(), 5);
}

#[test]
fn a_speck_grows_as_a_point_does() {
    let speck: Region = wkt("POLYGON ((1 1, 1.0000000000000002 1, 1 1.0000000000000002))");
    for join in [Join::Miter, Join::Square] {
        assert_eq!(
            Offset::new(1.0).join(join).apply(&speck),
            Ok(wkt("POLYGON ((0 0, 2 0, 2 2, 0 2))"))
        );
    }
    for join in [Join::Round, Join::Bevel] {
        let disc = Offset::new(1.0).join(join).apply(&speck).unwrap();
        assert!((0.0..0.003).contains(&(disc.area() - std::f64::consts::PI)));
    }
}

#[test]
fn passes_do_not_multiply_vertices() {
    for join in [Join::Square, Join::Bevel] {
        let square: Region = wkt("POLYGON ((0 0, 10 0, 10 10, 0 10))");
        let last =
            (0..12).fold(square, |part, _| Offset::new(0.4).join(join).apply(&part).unwrap());
        assert!(last.edges().count() <= 128, "{join:?}");
    }
}

#[test]
fn a_grid_rounds_the_result() {
    let wedge: Region = wkt("POLYGON ((0 0, 4 0, 0 3))");
    let got = Offset::new(-0.52).grid(0.25).apply(&wedge);
    assert_eq!(got, Ok(wkt("POLYGON ((0.5 0.5, 2.5 0.5, 0.5 2))")));
}

#[test]
fn unequal_miters_run_on_to_where_they_meet() {
    for (lot, distances, wanted) in [
        ("0 0,20 0,25 30,0 30", &[-6.0, 0.0, -3.0, 0.0][..], "0 6,21 6,24.5 27,0 27"),
        ("0 0,30 0,30 22,28 25,0 25", &[-6.0, -3.0, -1.0, -8.0, -2.0], "2 6,27 6,27 17,2 17"),
        (
            "0 0,16 12,-2 36,-18 24",
            &[-2.0, -3.0, -2.0, 0.0],
            "-1.2 1.6,12.4 11.8,-3.2 32.6,-16.8 22.4",
        ),
        // These corners open, and the narrow edge's line cuts the end off the wide strip.
        ("0 0,20 0,25 30,0 30", &[6.0, 0.0, 0.0, 0.0], "0 -6,19 -6,25 30,0 30"),
    ] {
        let lot: Outline = wkt(&format!("POLYGON (({lot}))"));
        let got = Offset::per_edge(distances.iter().copied()).apply(&lot).unwrap();
        assert_eq!(census(&got), [1, 1, 4], "{got}");
        super::assert_alike(&got, &wkt(&format!("POLYGON (({wanted}))")), 1e-13);
    }
}

#[test]
fn a_round_setback_reaches_through_a_thin_wall() {
    let wall: Outline = wkt("POLYGON ((0 0, 10 0, 10 1, 0 1))");
    let got = Offset::per_edge([3.0, 0.0, 0.5, 0.0]).join(Join::Round).apply(&wall).unwrap();
    let nearest = RegionIndex::new(got).closest(crate::support::point(5.0, 0.1)).unwrap();
    assert_eq!(nearest.distance(), 2.9);
}

#[test]
fn a_needle_grows_at_its_blunt_end_too() {
    use exactgon::{Join, Location, Offset, Point, Region};

    let corners = [(1.0, 1.0), (2.0, 1.0), (1.0, 1.0 + 4.0 * f64::EPSILON)];
    for mirror in [1.0, -1.0] {
        let needle = Region::from_points(corners.map(|(x, y)| (mirror * x, y))).unwrap();
        for join in [Join::Miter, Join::Square, Join::Round] {
            let grown = Offset::new(10.0).join(join).apply(&needle).unwrap();
            for x in [-8.9, 11.9] {
                let beyond = Point::new(mirror * x, 1.0).unwrap();
                assert_eq!(grown.locate(beyond), Location::Inside, "{join:?}: {grown}");
            }
        }
    }
}

#[test]
fn needles_on_one_tiny_base_each_get_their_tip() {
    use exactgon::{Location, Point, Region};

    let tiny = 1e-30;
    let corners = [(0.0, 0.0), (3.0 * tiny, 0.0), (1.0, 0.0), (2.0 * tiny, tiny), (0.0, 1.0)];
    let grown = Region::from_points(corners).unwrap().offset(1.0).unwrap();
    for (x, y) in [(2.9, 0.0), (0.0, 2.9)] {
        assert_eq!(grown.locate(Point::new(x, y).unwrap()), Location::Inside, "{grown}");
    }
}

#[test]
fn three_edges_through_one_rounded_point_stay_there() {
    use exactgon::{Join, Offset, Region, Transform};

    let part: Region = "POLYGON ((0 10, 2 10, 2 6, 6 6, 6 0, 8 0, 8 6, 12 6, 12 12, 14 12, 16 12, \
        16 22, 12 22, 2 22, 2 16, 2 14, 0 14))"
        .parse()
        .unwrap();
    let turn = Transform::rotation(15777.0 * 360.0 / 65536.0, (0.0, 0.0)).unwrap();
    let posed = part.transformed(&(Transform::translation((1e3, -700.0)).unwrap() * turn)).unwrap();
    let inset = Offset::new(-4.0).join(Join::Bevel).tolerance(0.02).apply(&posed).unwrap();
    assert!(inset.edges().all(|[a, b]| (a.x() - b.x()).hypot(a.y() - b.y()) > 1.0), "{inset}");
}

#[test]
fn edges_that_meet_at_one_point_leave_no_needle() {
    let part: Region = wkt("POLYGON ((21 -42, 42 -14, 42 14, 30 30, 14 42, -21 42, -84 -42))");
    let bound = 32.0 * f64::EPSILON * 42.0;
    let near_collapse = (-32..=128).map(|step| 42.0 - f64::from(step) * bound / 16.0);
    for distance in near_collapse.chain([41.9999999999998]) {
        let inset = part.offset(-distance).unwrap();
        let is_long = |[a, b]: [Point; 2]| (a.x() - b.x()).hypot(a.y() - b.y()) > 0.99 * bound;
        assert!(inset.edges().all(is_long), "{distance}: {inset}");
    }
    assert!(!part.offset(-42.0 + 8.0 * bound).unwrap().is_empty());
}

#[test]
fn a_speck_with_two_edges_over_the_bound_grows_all_round() {
    let ulps = [[0, 0], [25, 0], [51, 0], [51, 25], [51, 51], [34, 51], [0, 51], [0, 40]];
    let corners = ulps.map(|at| at.map(|count| 1.0 + f64::from(count) * f64::EPSILON));
    let grown = Region::from_points(corners).unwrap().offset(1.0).unwrap();
    assert!(
        grown.covers(
            &Offset::new(0.99)
                .join(Join::Round)
                .cap(Cap::Round)
                .apply(&wkt::<Lines>("LINESTRING (1 1, 1 1)"))
                .unwrap()
        ),
        "{grown}"
    );
}

#[test]
fn a_needle_that_grazes_a_corner_keeps_its_strip() {
    let part: Region =
        wkt("POLYGON ((6875.362694422842 -1.9910576948454586, 3913424.0085347937 0, \
        2207881.140985989 0.8716371463093102, 3588003.9154123254 2.6666666666666665, \
        1959508.29792302 0.9985709222156737, 3913424.0085347937 3, \
        1959508.2979230199 0.9985709222156738, -78.79324245407463 0))");
    for join in JOINS {
        let grown = Offset::new(1575.8648490814926).join(join).apply(&part).unwrap();
        let beside_the_tip = crate::support::point(3_913_000.0, 1578.0);
        assert_eq!(grown.locate(beside_the_tip), exactgon::Location::Inside, "{join:?}");
    }
}
