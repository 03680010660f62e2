//! Quality meshes of a valid polygon, from its rings on. The answers are the areas that they cover.
//!
//! A mesher that adds more vertices has a harder job, so the counts go to standard error.

use exactgon::{Fill, Mesh, Triangulator};
use spade::{
    AngleLimit, ConstrainedDelaunayTriangulation, Point2, RefinementParameters, RefinementResult,
    Triangulation,
};

use crate::contest::Contest;
use crate::shapes::{Ring, circle, coast, rectangle};
use crate::{area, polygon};

const TOLERANCE: f64 = 1e-6;
const MOST_VERTICES: usize = 10_000_000;

type SpadeMesh = ConstrainedDelaunayTriangulation<Point2<f64>>;

pub fn run(group: &str) {
    let hole =
        |k: u16| circle([k % 30, k / 30].map(f64::from), 0.3, 24).into_iter().rev().collect();
    let plate: Vec<Ring> =
        [rectangle([-1.0; 2], [30.0; 2])].into_iter().chain((0..900).map(hole)).collect();
    let room = |k: u16| {
        let [x, y] = [k % 20, k / 20].map(|step| 5.0 * f64::from(step));
        rectangle([x + 0.15, y + 0.15], [x + 5.0, y + 5.0]).into_iter().rev().collect()
    };
    let walls: Vec<Ring> =
        [rectangle([0.0; 2], [100.15; 2])].into_iter().chain((0..400).map(room)).collect();
    let disc = vec![circle([0.0; 2], 100.0, 500)];
    for (job, rings, angle, max_area) in [
        ("refine a coastline to 30°", &vec![coast(20_000, 1)], 30.0, f64::INFINITY),
        ("refine a plate to 30°", &plate, 30.0, f64::INFINITY),
        ("refine a plate to 20°", &plate, 20.0, f64::INFINITY),
        ("refine walls to 30°", &walls, 30.0, f64::INFINITY),
        ("refine a disc to 30° and a small area", &disc, 30.0, 0.1),
    ] {
        let covered = |library: &str, triangles: Vec<Ring>| {
            let thin = triangles.iter().filter(|corners| least_angle(corners) < angle).count();
            eprintln!("{job}: {library} makes {} triangles, {thin} too thin", triangles.len());
            area(&triangles)
        };
        Contest::new(1, rings.iter().map(Vec::len).sum(), TOLERANCE)
            .enter(
                "exactgon",
                [polygon(rings)],
                |outline| {
                    let mut triangulator = Triangulator::new().min_angle(angle).max_area(max_area);
                    triangulator.triangulate(outline, Fill::Polygons).expect("within the budget")
                },
                |_, mesh: &Mesh| {
                    covered("exactgon", mesh.corners().map(|c| c.map(Into::into).into()).collect())
                },
            )
            .enter(
                "spade",
                [rings],
                |rings| by_spade(rings, angle, max_area),
                |_, (mesh, result)| covered("spade", spade_triangles(mesh, result)),
            )
            .run(group, job);
    }
}

fn by_spade(rings: &[Ring], angle: f64, max_area: f64) -> (SpadeMesh, RefinementResult) {
    let (mut vertices, mut edges) = (Vec::new(), Vec::new());
    for ring in rings {
        let first = vertices.len();
        edges.extend((0..ring.len()).map(|k| [first + k, first + (k + 1) % ring.len()]));
        vertices.extend(ring.iter().copied().map(Point2::from));
    }
    let mut mesh = SpadeMesh::bulk_load_cdt(vertices, edges).expect("the rings are valid");
    let mut parameters = RefinementParameters::new()
        .exclude_outer_faces(true)
        .with_angle_limit(AngleLimit::from_deg(angle))
        .with_max_additional_vertices(MOST_VERTICES);
    if max_area.is_finite() {
        parameters = parameters.with_max_allowed_area(max_area);
    }
    let result = mesh.refine(parameters);
    (mesh, result)
}

fn spade_triangles(mesh: &SpadeMesh, result: &RefinementResult) -> Vec<Ring> {
    let outside: std::collections::HashSet<_> = result.excluded_faces.iter().collect();
    let inside = mesh.inner_faces().filter(|face| !outside.contains(&face.fix()));
    inside.map(|face| face.positions().map(Into::into).into()).collect()
}

/// In degrees.
fn least_angle(corners: &Ring) -> f64 {
    let angle = |k: usize| {
        let [u, v] = [1, 2]
            .map(|ahead| [0, 1].map(|axis| corners[(k + ahead) % 3][axis] - corners[k][axis]));
        (u[0] * v[1] - u[1] * v[0]).atan2(u[0] * v[0] + u[1] * v[1]).to_degrees()
    };
    (0..3).map(angle).fold(f64::MAX, f64::min)
}
