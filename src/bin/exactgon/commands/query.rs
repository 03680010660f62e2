//! Questions about one shape, and moving it: locate, closest, hull, measure, transform and clearance.

use exactgon::{
    ClearanceStatus, Closest, Geometry, Location, Point, Region, RegionIndex, Transform,
};
use serde_json::json;

use super::FillOption;
use crate::answer::{Answer, xy};
use crate::context::{Context, Input};
use crate::failure::{Failure, Outcome};
use crate::tell;

/// `--flatness`, for every command that takes polygons in space.
#[derive(clap::Args, Clone, Copy)]
pub struct FlatnessOption {
    /// How far a vertex in space may be from its polygon's plane, beyond what rounding explains
    #[arg(long, value_name = "TOL", default_value_t = 0.0, allow_hyphen_values = true)]
    pub flatness: f64,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Tell whether each point is inside a region, on its boundary or outside
    #[command(after_help = "Example:\n  exactgon locate plate.wkt 'MULTIPOINT (1 1, 9 9)'")]
    Locate(PointQuery),
    /// Find the nearest point of a region's boundary, its distance and its edge, for each point
    #[command(after_help = "Example:\n  exactgon closest plate.wkt 'POINT (9 9)'")]
    Closest(PointQuery),
    /// Print the convex hull of all vertices
    ///
    /// It is a polygon, or where it has no area a line, a point or an empty collection.
    #[command(after_help = "Example:\n  exactgon hull 'MULTIPOINT (0 0, 4 0, 1 1, 0 4)'")]
    Hull {
        /// Points, lines or polygons
        a: String,
    },
    /// Report area, perimeter, centroid, mean vertex, bounds and convexity
    ///
    /// Flat polygons in space get points with z, and their normal. Those that lie in different planes
    /// are added up, as for the surface of a solid.
    #[command(
        after_help = "Example:\n  exactgon measure 'POLYGON Z ((0 0 0, 4 0 0, 0 3 4, 0 0 0))'"
    )]
    Measure(Polygons),
    /// Scale and turn about a point, then move
    ///
    /// Polygons stay a valid region, and follow any points and lines. The result has z if the input has,
    /// or if it leaves the xy plane.
    #[command(after_help = "Example:\n  exactgon transform plate.wkt --rotate 30 --translate -5,0")]
    Transform(Motion),
    /// Move the edges of one ring inward, each by its own distance, and report how it went
    ///
    /// The ring lies in the plane or flat in space. "edges" gives the input edge that leaves each vertex,
    /// or null for a step between collinear neighbours. The status is
    ///   0 done
    ///   1 fewer than three vertices (exit status 2)
    ///   2 an edge has no length (exit status 2)
    ///   3 neither one distance nor one per edge (exit status 2)
    ///   4 all distances are zero
    ///   5 done, and vertices were removed
    ///   6 fewer than three vertices remain (exit status 1)
    ///   7 the result crosses or touches itself (exit status 1)
    #[command(
        verbatim_doc_comment,
        after_help = "Example:\n  exactgon clearance 'POLYGON ((0 0, 9 0, 9 9, 0 9))' --distance 1,-2,0,3"
    )]
    Clearance(Margins),
}

#[derive(clap::Args)]
pub struct PointQuery {
    /// The region
    a: String,
    /// The points
    points: String,
    #[command(flatten)]
    fill: FillOption,
}

#[derive(clap::Args)]
pub struct Polygons {
    /// The polygons, in the plane or flat in space
    a: String,
    #[command(flatten)]
    fill: FillOption,
    #[command(flatten)]
    flatness: FlatnessOption,
}

#[derive(clap::Args)]
pub struct Motion {
    /// Points, lines or polygons
    a: String,
    /// Multiply distances from the centre by F
    #[arg(long, value_name = "F", default_value_t = 1.0, allow_hyphen_values = true)]
    scale: f64,
    /// Turn counter-clockwise, as seen from the tip of the axis
    #[arg(long, value_name = "DEGREES", default_value_t = 0.0, allow_hyphen_values = true)]
    rotate: f64,
    /// The direction of the axis
    #[arg(long, value_name = "X,Y,Z", default_value = "0,0,1", allow_hyphen_values = true, value_parser = xyz)]
    axis: [f64; 3],
    /// The centre of scaling and turning
    #[arg(long, value_name = "X,Y[,Z]", default_value = "0,0", allow_hyphen_values = true, value_parser = xy_or_xyz)]
    about: [f64; 3],
    /// Then move by this much
    #[arg(long, value_name = "X,Y[,Z]", default_value = "0,0", allow_hyphen_values = true, value_parser = xy_or_xyz)]
    translate: [f64; 3],
    #[command(flatten)]
    fill: FillOption,
    #[command(flatten)]
    flatness: FlatnessOption,
}

#[derive(clap::Args)]
pub struct Margins {
    /// One ring
    a: String,
    /// One distance, or one per edge; negative is outward
    #[arg(
        long,
        value_name = "C[,C...]",
        required = true,
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    distance: Vec<f64>,
    #[command(flatten)]
    flatness: FlatnessOption,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        match self {
            Self::Locate(query) => locate(&query, context),
            Self::Closest(query) => closest(&query, context),
            Self::Hull { a } => {
                let geometry = context.read(&a)?.flat(Ok)?;
                Ok(Answer::geometry(context.timed(|| geometry.convex_hull())))
            }
            Self::Measure(polygons) => measure(&polygons, context),
            Self::Transform(motion) => transform(&motion, context),
            Self::Clearance(margins) => clearance(&margins, context),
        }
    }
}

impl PointQuery {
    fn prepare(&self, context: &mut Context) -> Outcome<(RegionIndex, Vec<Point>)> {
        let outline = context.read(&self.a)?.outline()?;
        let points = context.read(&self.points)?.points()?;
        let index =
            context.timed(|| Region::fill(&outline, self.fill.rule()).map(RegionIndex::new))?;
        Ok((index, points))
    }
}

/// A plot with more labels than this could not be read.
const MOST_MARKS: usize = 200;

fn locate(query: &PointQuery, context: &mut Context) -> Outcome<Answer> {
    let (index, points) = query.prepare(context)?;
    let name = |location| match location {
        Location::Inside => "inside",
        Location::Boundary => "boundary",
        Location::Outside => "outside",
    };
    let names: Vec<_> = context.timed(|| index.locate_all(&points)).into_iter().map(name).collect();
    let mut answer = Answer::report(json!({ "locations": names }));
    answer.marks =
        points.iter().copied().zip(names.into_iter().map(Into::into)).take(MOST_MARKS).collect();
    answer.picture = vec![index.region().clone().into(), points.into()];
    Ok(answer)
}

fn closest(query: &PointQuery, context: &mut Context) -> Outcome<Answer> {
    let (index, points) = query.prepare(context)?;
    let found: Option<Vec<_>> = context.timed(|| index.closest_all(&points)).into_iter().collect();
    let found = found.ok_or(Failure("the region is empty, so it has no closest point".into()))?;
    if let Some(far) = found.iter().position(|closest| closest.distance().is_infinite()) {
        return Err(Failure(format!("at {}: the distance is too large for f64", points[far])));
    }
    let mut answer = Answer::report(json!({
        "points": found.iter().map(|closest| xy(closest.point())).collect::<Vec<_>>(),
        "distances": found.iter().map(Closest::distance).collect::<Vec<_>>(),
        "edges": found.iter().map(|closest| closest.edge_ends().map(xy)).collect::<Vec<_>>(),
    }));
    let mut ways = exactgon::Lines::new();
    points.iter().zip(&found).try_for_each(|(&from, to)| ways.push([from, to.point()]))?;
    let mark = |closest: &Closest| (closest.point(), format!("{:?}", closest.distance()));
    answer.marks = found.iter().map(mark).take(MOST_MARKS).collect();
    answer.picture = vec![index.region().clone().into(), ways.into()];
    Ok(answer)
}

/// Reads an operand for a command that keeps Z.
fn read_in_space(operand: &str, context: &mut Context) -> Outcome<Input> {
    let input = context.read(operand)?;
    if input.geometry.had_m() {
        tell(format_args!("note: {}: dropped M", input.name));
    }
    Ok(input)
}

fn measure(Polygons { a, fill, flatness }: &Polygons, context: &mut Context) -> Outcome<Answer> {
    let Input { name, geometry, .. } = read_in_space(a, context)?;
    let measures = context.timed(|| geometry.measure(fill.rule(), flatness.flatness));
    let measures = measures.map_err(|error| Failure::within(&name, &error))?;
    let point = |point: [f64; 3]| point[..if geometry.has_z() { 3 } else { 2 }].to_vec();
    let mut report = json!({
        "area": measures.area(),
        "perimeter": measures.perimeter(),
        "centroid": measures.centroid().map(point),
        "bounds": measures.bounds().map(|corners| corners.map(point).concat()),
        "convex": measures.is_convex(),
        "vertex_mean": measures.vertex_mean().map(point),
    });
    if geometry.has_z() {
        report["normal"] = json!(measures.normal());
    }
    let mut answer = Answer::report(report);
    if let Some([x, y, _]) = measures.centroid() {
        answer.marks.push((Point::new(x, y)?, "centroid".into()));
    }
    answer.picture.push(geometry);
    Ok(answer)
}

fn transform(motion: &Motion, context: &mut Context) -> Outcome<Answer> {
    let transform = Transform::scaling_3d(motion.scale, motion.about)?
        .then(&Transform::rotation_3d(motion.rotate, motion.axis, motion.about)?)?
        .then(&Transform::translation_3d(motion.translate)?)?;
    let Input { name, geometry, .. } = read_in_space(&motion.a, context)?;
    let (fill, flatness) = (motion.fill.rule(), motion.flatness.flatness);
    let image = context.timed(|| geometry.transformed(&transform, fill, flatness));
    Ok(Answer::geometry(image.map_err(|error| Failure::within(&name, &error))?))
}

fn clearance(
    Margins { a, distance, flatness }: &Margins,
    context: &mut Context,
) -> Outcome<Answer> {
    let Input { name, geometry, .. } = read_in_space(a, context)?;
    let result = context.timed(|| geometry.clearance(distance, flatness.flatness));
    let result = result.map_err(|error| Failure::within(&name, &error))?;
    let vertex = |(k, &point): (usize, &Point)| {
        xy(point).into_iter().chain(result.heights().map(|heights| heights[k])).collect::<Vec<_>>()
    };
    let mut answer = Answer::report(json!({
        "status": result.status().code(),
        "vertices": result.vertices().iter().enumerate().map(vertex).collect::<Vec<_>>(),
        "edges": result.edges(),
    }));
    if let Some((status, cause)) = complaint(&result, &geometry, distance.len()) {
        tell(format_args!("{}: {name}: {cause}", if status == 2 { "error" } else { "note" }));
        answer.status = status;
    }
    answer.picture = vec![geometry, result.into()];
    Ok(answer)
}

/// The exit status and its cause, unless there is a result.
fn complaint(result: &exactgon::Clearance, ring: &Geometry, given: usize) -> Option<(u8, String)> {
    Some(match (result.status(), result.place()) {
        (ClearanceStatus::TooFewVertices, _) => {
            (2, "the ring has fewer than three vertices".into())
        }
        (ClearanceStatus::EdgeWithoutLength, Some(exactgon::Place::Edge(edge))) => {
            (2, format!("edge {edge}, at {}, has no length", ring.points()[edge]))
        }
        (ClearanceStatus::WrongDistanceCount, _) => {
            (2, format!("expected 1 distance or {}, found {given}", ring.points().len() - 1))
        }
        (ClearanceStatus::Vanished, _) => (1, "nothing of the ring remains".into()),
        (ClearanceStatus::SelfIntersecting, _) => {
            (1, "the result crosses or touches itself; `exactgon offset` can split it".into())
        }
        _ => return None,
    })
}

fn numbers(text: &str) -> Result<Vec<f64>, String> {
    let number = |part: &str| part.trim().parse().map_err(|_| format!("{part:?} is not a number"));
    text.split(',').map(number).collect()
}

fn xyz(text: &str) -> Result<[f64; 3], String> {
    numbers(text)?.try_into().map_err(|_| "expected three numbers, X,Y,Z".into())
}

fn xy_or_xyz(text: &str) -> Result<[f64; 3], String> {
    match numbers(text)?[..] {
        [x, y] => Ok([x, y, 0.0]),
        [x, y, z] => Ok([x, y, z]),
        _ => Err("expected two or three numbers, X,Y or X,Y,Z".into()),
    }
}
