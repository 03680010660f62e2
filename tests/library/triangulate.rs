//! Triangulation, against an exact check of each of its promises.

use std::collections::{BTreeMap, BTreeSet};
use std::f64::consts::TAU;

use exactgon::{
    Face, Fill, Geometry, Location, Mesh, Orientation, Outline, Point, Region, Triangulator,
    incircle, orient2d,
};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{lattice_point, outlines, point, seeded, wkt};

const FILLS: [Fill; 5] =
    [Fill::Polygons, Fill::EvenOdd, Fill::NonZero, Fill::Positive, Fill::Negative];

/// Counter-clockwise triangles whose unpaired sides are a region's edges tile it exactly.
fn checked_mesh(outline: &Outline, fill: Fill, delaunay: bool) -> Mesh {
    let mesh = Triangulator::new().delaunay(delaunay).triangulate(outline, fill).unwrap();
    let given: Vec<Point> = outline.rings().flat_map(|ring| ring.vertices()).copied().collect();
    assert!(mesh.vertices().starts_with(&given));

    let mut left_of = BTreeMap::new();
    for ([a, b, c], triangle) in mesh.corners().zip(0..) {
        assert_eq!(orient2d(a, b, c), Orientation::CounterClockwise);
        for (side, apex) in [([a, b], c), ([b, c], a), ([c, a], b)] {
            assert_eq!(left_of.insert(side, (triangle, apex)), None);
        }
    }
    assert_eq!(mesh.neighbours().len(), mesh.triangles().len());
    for ([a, b, c], neighbours) in mesh.corners().zip(mesh.neighbours()) {
        let across = [[b, a], [c, b], [a, c]].map(|side| left_of.get(&side));
        assert_eq!(neighbours, across.map(|found| found.map(|(triangle, _)| *triangle)));
        for (_, apex) in across.into_iter().flatten().filter(|_| delaunay) {
            assert_ne!(incircle(a, b, c, *apex), Some(Location::Inside));
        }
    }
    let boundary = mesh.boundary().map(|side| side.map(|vertex| mesh.vertices()[vertex as usize]));
    assert_eq!(
        boundary.collect::<BTreeSet<_>>(),
        Region::fill(outline, fill).unwrap().edges().collect()
    );
    mesh
}

/// The number of triangles, after checking both kinds of mesh.
fn count(outline: &Outline, fill: Fill) -> usize {
    let [plain, delaunay] = [false, true].map(|delaunay| checked_mesh(outline, fill, delaunay));
    assert_eq!(plain.triangles().len(), delaunay.triangles().len());
    plain.triangles().len()
}

/// Those halves of a grid's cells that are chosen. Its rings touch and run straight all the time.
fn mosaic(side: usize) -> impl Strategy<Value = Region> {
    vec(any::<[bool; 3]>(), side * side).prop_map(move |cells| {
        let mut halves = Outline::new();
        for (k, [rising, first, second]) in cells.into_iter().enumerate() {
            let (x, y) = ((k % side) as f64, (k / side) as f64);
            let mut around = [[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]];
            around.rotate_left(rising.into());
            let [a, b, c, d] = around;
            for (_, half) in [(first, [a, b, c]), (second, [c, d, a])].iter().filter(|half| half.0)
            {
                halves.push_polygon([*half]).unwrap();
            }
        }
        Region::fill(&halves, Fill::Polygons).unwrap()
    })
}

/// Points a few steps of `f64` apart, at the smallest, a middling and the largest scale.
fn crowded_outlines() -> impl Strategy<Value = Outline> {
    prop_oneof![Just(0.0_f64), Just(1.0_f64.next_down()), Just(1e308)].prop_flat_map(|base| {
        let nudged = move |steps: u64| f64::from_bits(base.to_bits() + steps);
        outlines((0..6_u64, 0..6_u64).prop_map(move |(x, y)| point(nudged(x), nudged(y))))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_outline_is_tiled_under_any_rule(outline in outlines(lattice_point(5)), rule in 0..5_usize) {
        count(&outline, FILLS[rule]);
    }

    #[test]
    fn one_short_ring_is_tiled(ring in vec(lattice_point(3), 1..7), rule in 0..5_usize) {
        count(&Outline::from_points(ring).unwrap(), FILLS[rule]);
    }

    #[test]
    fn a_ring_that_is_simple_or_nearly_so_is_tiled(
        mut ring in vec(lattice_point(8), 5..36),
        stray in (any::<bool>(), lattice_point(8)),
        (start, reverse, rule) in (0..5_usize, any::<bool>(), 0..5_usize),
    ) {
        let bearing = |p: &Point| (p.y() - 3.4).atan2(p.x() - 3.7);
        ring.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
        ring.rotate_left(start);
        ring.dedup();
        ring.extend(stray.0.then_some(stray.1));
        if reverse {
            ring.reverse();
        }
        count(&Outline::from_points(ring).unwrap(), FILLS[rule]);
    }

    #[test]
    fn polygons_apart_or_not_are_tiled(
        pieces in vec((lattice_point(3), vec(lattice_point(3), 3..5)), 2..6),
        rule in 0..5_usize,
    ) {
        let mut outline = Outline::new();
        for (cell, ring) in pieces {
            let moved = ring.iter().map(|p| [p.x() + 2.0 * cell.x(), p.y() + 3.0 * cell.y()]);
            outline.push_polygon([moved]).unwrap();
        }
        count(&outline, FILLS[rule]);
    }

    #[test]
    fn scale_does_not_matter(outline in crowded_outlines()) {
        count(&outline, Fill::Polygons);
    }

    #[test]
    fn areas_add_up_exactly(region in mosaic(5), delaunay: bool) {
        // Whole coordinates this small round nothing.
        let area = |[a, b, c]: [Point; 3]| {
            ((b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x())) / 2.0
        };
        let mesh = checked_mesh(region.as_outline(), Fill::Positive, delaunay);
        prop_assert_eq!(mesh.corners().map(area).sum::<f64>(), region.area());
    }

    #[test]
    fn rings_may_run_either_way_and_repeat_points(
        region in mosaic(4),
        changes in vec((any::<bool>(), 0..99_usize, 0..99_usize), 32),
    ) {
        let (mut outline, mut changes) = (Outline::new(), changes.into_iter());
        for polygon in region.polygons() {
            let rings = polygon.rings().zip(&mut changes).map(|(ring, (reverse, start, repeat))| {
                let (mut points, length) = (ring.vertices().to_vec(), ring.vertices().len());
                points.insert(repeat % length, points[repeat % length]);
                points.rotate_left(start % length);
                if reverse {
                    points.reverse();
                }
                points
            });
            outline.push_polygon(rings).unwrap();
        }
        prop_assert_eq!(count(&outline, Fill::Polygons), region.triangulate().triangles().len());
    }

    #[test]
    fn reuse_and_skipping_neighbours_change_no_triangle(
        inputs in vec(outlines(lattice_point(9)), 3),
        delaunay: bool,
    ) {
        let mut reused = Triangulator::new().delaunay(delaunay).neighbours(false);
        let mut mesh = Mesh::default();
        for outline in &inputs {
            reused.triangulate_into(outline, Fill::EvenOdd, &mut mesh).unwrap();
            let fresh = Triangulator::new().delaunay(delaunay).triangulate(outline, Fill::EvenOdd)?;
            prop_assert_eq!((mesh.vertices(), mesh.triangles()), (fresh.vertices(), fresh.triangles()));
            prop_assert_eq!(mesh.neighbours().len(), 0);
        }
    }

    #[test]
    fn a_face_keeps_its_vertices_and_its_normal(
        region in mosaic(4),
        axes in [[-3..=3_i8, -3..=3, -3..=3], [-3..=3, -3..=3, -3..=3]],
        delaunay: bool,
    ) {
        let [u, v] = axes.map(|axis| axis.map(f64::from));
        let normal = cross(u, v);
        prop_assume!(normal != [0.0; 3] && !region.is_empty());
        let lift = |p: &Point| [0, 1, 2].map(|k| 7.0 + p.x() * u[k] + p.y() * v[k]);
        let mut solid = Geometry::new();
        for part in Geometry::from(region.clone()).parts() {
            solid.push_z(part.kind(), part.points().iter().map(lift)).unwrap();
        }
        let mesh = mesh_in_space(&solid, delaunay);
        let given: Vec<_> = region.rings().flat_map(|ring| ring.vertices()).map(lift).collect();
        prop_assert_eq!(mesh.vertices(), given);
        let areas: Vec<f64> = mesh.corners().map(|three| dot(twice_area(three), normal)).collect();
        prop_assert!(areas.iter().all(|area| *area > 0.0));
        prop_assert_eq!(areas.iter().sum::<f64>(), 2.0 * region.area() * dot(normal, normal));

        // Across a Delaunay side, the opposite angles' cotangents have no negative sum.
        let mut cotangents = BTreeMap::new();
        for (&[a, b, c], area) in mesh.triangles().iter().zip(areas).filter(|_| delaunay) {
            for (from, to, apex) in [(a, b, c), (b, c, a), (c, a, b)] {
                let arm = |end: u32| minus(mesh.vertices()[end as usize], mesh.vertices()[apex as usize]);
                let own = dot(arm(from), arm(to)) / area;
                prop_assert!(cotangents.get(&(to, from)).is_none_or(|other| own + other >= 0.0));
                cotangents.insert((from, to), own);
            }
        }
    }
}

#[test]
fn touching_rings_and_straight_runs() {
    for (text, triangles) in [
        ("POLYGON EMPTY", 0),
        ("POLYGON ((1 1, 1 1, 1 1, 1 1))", 0),
        ("POLYGON ((0 0, 1 1, 2 2, 0 0))", 0),
        ("POLYGON ((0 0, 1 0, 2 0, 3 0, 3 1, 3 2, 0 0))", 4),
        // A hole on a corner of the shell, then on its edge.
        ("POLYGON ((0 0, 6 0, 6 6, 0 6, 0 0), (0 0, 2 4, 4 2, 0 0))", 5),
        ("POLYGON ((0 0, 6 0, 6 6, 0 6, 0 0), (3 0, 2 2, 4 2, 3 0))", 6),
        // Two holes that touch, and an island in a hole.
        ("POLYGON ((0 0, 6 0, 6 6, 0 6, 0 0), (3 3, 1 2, 1 4, 3 3), (3 3, 5 2, 5 4, 3 3))", 10),
        ("MULTIPOLYGON (((0 0, 9 0, 0 9, 0 0), (1 1, 6 1, 1 6, 1 1)), ((2 2, 3 2, 2 3, 2 2)))", 7),
    ] {
        assert_eq!(count(&wkt(text), Fill::Polygons), triangles, "{text}");
    }
}

#[test]
fn a_repair_appends_its_crossings() {
    let mesh = checked_mesh(&wkt("POLYGON ((0 0, 2 2, 2 0, 0 2, 0 0))"), Fill::Polygons, false);
    assert_eq!(mesh.vertices()[4..], [point(1.0, 1.0)]);
    assert!(mesh.triangles().iter().all(|corners| corners.contains(&4)));
}

#[test]
fn shapes_on_which_flips_are_slow() {
    let around = |k: i32| (TAU * f64::from(k) / 600.0).sin_cos();
    let ellipse = (0..600).map(around).map(|(sin, cos)| [cos, 9.0 * sin]);
    let side = |x: f64| (0..300).map(move |k| [x, f64::from(k)]);
    for ring in [ellipse.collect::<Vec<_>>(), side(1.0).chain(side(0.0).rev()).collect()] {
        assert_eq!(count(&Outline::from_points(ring).unwrap(), Fill::Polygons), 598);
    }
}

#[test]
fn combs_with_many_teeth_in_any_direction() {
    let tooth = |k: u32| {
        let (y, tip) = (f64::from(2 * k), -f64::from(4000 + k * k % 997));
        [[0.0, y], [tip, y], [tip, y + 1.0], [0.0, y + 1.0]]
    };
    let comb = (0..800).flat_map(tooth).chain([[1.0, 1600.0], [1.0, -1.0]]);
    for [cos, sin] in [[1.0, 0.0], [-1.0, 0.0], [1.0, 1.0]] {
        let turned = comb.clone().map(|[x, y]| [cos * x - sin * y, sin * x + cos * y]);
        let mesh = checked_mesh(&Outline::from_points(turned).unwrap(), Fill::Polygons, false);
        assert_eq!(mesh.triangles().len(), 3200);
    }
}

#[test]
fn a_ring_that_winds_round_its_first_vertex_is_no_fan() {
    let overshooting = wkt("POLYGON ((0 0, 2 0, 0 2, -2 0, 0 -2, 3 1, 0 0))");
    assert_eq!(checked_mesh(&overshooting, Fill::Polygons, false).vertices().len(), 7);
}

#[test]
fn a_ring_that_only_turns_left_need_not_be_convex() {
    let pentagram = wkt("POLYGON ((0 3, 5 0, 3 5, 1 0, 6 3, 0 3))");
    assert_eq!(count(&pentagram, Fill::EvenOdd), 5);
}

#[test]
fn delaunay_is_measured_in_the_plane_and_not_in_its_shadow() {
    // The diagonal from vertex 0 to 2 is the shorter in the shadow, and the longer on the slope.
    let kite = wkt("POLYGON Z ((-8 0 -7, 0 -9 0, 8 0 7, 0 9 0, -8 0 -7))");
    let mesh = mesh_in_space(&kite, true);
    assert_eq!(mesh.triangles().len(), 2);
    assert!(mesh.triangles().iter().all(|corners| corners.contains(&1) && corners.contains(&3)));
}

#[test]
fn faces_in_different_planes_are_numbered_through() {
    let bow_tie_and_wall = "MULTIPOLYGON Z (((0 0 0, 2 2 1, 2 0 1, 0 2 0, 0 0 0)), \
        ((5 0 0, 5 0 1, 5 1 1, 5 1 0, 5 0 0)))";
    let mesh = mesh_in_space(&wkt(bow_tie_and_wall), false);
    assert_eq!(mesh.vertices()[4], [5.0, 0.0, 0.0]);
    assert_eq!(mesh.vertices()[8..], [[1.0, 1.0, 0.5]]);
    let neighbours = mesh.neighbours().map(|three| three.into_iter().flatten().collect::<Vec<_>>());
    assert_eq!(neighbours.collect::<Vec<_>>(), [vec![], vec![], vec![3], vec![2]]);
    assert!(mesh.corners().skip(2).all(|three| twice_area(three) == [-1.0, 0.0, 0.0]));
}

fn mesh_in_space(geometry: &Geometry, delaunay: bool) -> Mesh<[f64; 3]> {
    let faces = Face::all(geometry, 0.0).unwrap();
    Triangulator::new().delaunay(delaunay).triangulate_faces(&faces, Fill::Polygons).unwrap()
}

fn twice_area([a, b, c]: [[f64; 3]; 3]) -> [f64; 3] {
    cross(minus(b, a), minus(c, a))
}

fn minus(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [0, 1, 2].map(|k| a[k] - b[k])
}

fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|k| a[k] * b[k]).sum()
}

fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [(1, 2), (2, 0), (0, 1)].map(|(j, k)| a[j] * b[k] - a[k] * b[j])
}
