//! `measure`, `transform` and `clearance`, which work in the plane or in space.

use exactgon::{
    ClearanceStatus, CurvedOutline, CurvedRegion, Fill, Geometry, Length, Point, Shape, Transform,
};
use serde_json::json;

use super::values::FillOption;
use crate::answer::{Answer, xy};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::tell::{tell, tell_idle};

/// `--flatness`, for every command that takes polygons in space.
#[derive(clap::Args, Clone, Copy)]
pub struct FlatnessOption {
    /// How far a vertex in space may be from its polygon's plane, beyond what rounding explains
    #[arg(long, value_name = "TOL", default_value = "0", allow_hyphen_values = true)]
    flatness: Length,
}

impl FlatnessOption {
    pub fn length(self, context: &Context) -> Outcome<f64> {
        context.length("flatness", self.flatness)
    }
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Report area, perimeter, centroid, mean vertex, bounds and convexity
    ///
    /// Flat polygons in space get points with z, and their normal. Unless all lie in one plane, each
    /// is measured on its own and they are added up, as for the surface of a solid.
    #[command(
        after_help = "Example:\n  exactgon measure 'POLYGON Z ((0 0 0, 4 0 0, 0 3 4, 0 0 0))'"
    )]
    Measure(Polygons),
    /// Mirror, scale and turn about a point, then move
    ///
    /// Polygons stay a valid region, and follow any points and lines. The result has z if the input has,
    /// or if it leaves the xy plane.
    #[command(after_help = "Example:\n  exactgon transform plate.wkt --rotate 30 --translate -5,0")]
    Transform(Motion),
    /// Move the edges of one ring inward, each by its own distance, and report how it went
    ///
    /// The ring lies in the plane or flat in space. "edges" gives the input edge that leaves each vertex,
    /// or null for a step between unequal distances. The status is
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
    /// First mirror in the line through the centre at this angle: 0 flips y, and 90 flips x
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true)]
    mirror: Option<f64>,
    /// Multiply distances from the centre by F
    #[arg(long, value_name = "F", default_value_t = 1.0, allow_hyphen_values = true)]
    scale: f64,
    /// Turn counter-clockwise, as seen from the tip of the axis
    #[arg(long, value_name = "DEGREES", default_value_t = 0.0, allow_hyphen_values = true)]
    rotate: f64,
    /// The direction of the axis
    #[arg(long, value_name = "X,Y,Z", default_value = "0,0,1", allow_hyphen_values = true, value_parser = xyz)]
    axis: [f64; 3],
    /// The centre of mirroring, scaling and turning
    #[arg(long, value_name = "X,Y[,Z]", default_value = "0,0", allow_hyphen_values = true, value_parser = xy_or_xyz)]
    about: [Length; 3],
    /// Then move by this much
    #[arg(long, value_name = "X,Y[,Z]", default_value = "0,0", allow_hyphen_values = true, value_parser = xy_or_xyz)]
    translate: [Length; 3],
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
    distance: Vec<Length>,
    #[command(flatten)]
    flatness: FlatnessOption,
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        match self {
            Self::Measure(polygons) => {
                context.read_splines_as_arcs(true);
                measure(&polygons, context)
            }
            Self::Transform(motion) => transform(&motion, context),
            Self::Clearance(margins) => {
                context.read_splines_as_arcs(false);
                clearance(&margins, context)
            }
        }
    }
}

fn measure(Polygons { a, fill, flatness }: &Polygons, context: &mut Context) -> Outcome<Answer> {
    let input = context.read(a)?;
    let name = input.name.clone();
    let geometry = match input.faces()? {
        Shape::Straight(geometry) => geometry,
        Shape::Curved(outline) => return measure_curved(&name, &outline, *fill, context),
    };
    let flatness = flatness.length(context)?;
    let measures = context.timed(|| geometry.measure(fill.rule(), flatness));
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
    answer.picture.push(geometry.into());
    Ok(answer)
}

fn measure_curved(
    name: &str,
    outline: &CurvedOutline,
    fill: FillOption,
    context: &mut Context,
) -> Outcome<Answer> {
    let report = context.timed(|| {
        let region = CurvedRegion::fill(outline, fill.rule())?;
        let report = json!({
            "area": region.area(),
            "perimeter": region.perimeter(),
            "centroid": region.centroid().map(xy),
            "bounds": region.bounds().map(|bounds| [xy(bounds.min()), xy(bounds.max())].concat()),
            "convex": region.is_convex(),
            "vertex_mean": vertex_mean(&region)?,
        });
        Ok((report, region))
    });
    let (report, region) = report.map_err(|error| Failure::within(name, &error))?;
    let marks = Vec::from_iter(region.centroid().map(|at| (at, "centroid".to_owned())));
    Ok(Answer { marks, picture: vec![region.into()], ..Answer::report(report) })
}

/// Arcs count with a vertex for each quarter turn, so that a circle's mean is its centre.
fn vertex_mean(region: &CurvedRegion) -> exactgon::Result<Option<[f64; 2]>> {
    let flat = region.as_outline().flatten(f64::MAX)?.into_outline()?;
    let total: usize = flat.rings().map(|ring| ring.vertices().len()).sum();
    let shares = flat.rings().map(|ring| {
        xy(ring.vertex_mean()).map(|mean| mean * (ring.vertices().len() as f64 / total as f64))
    });
    Ok(shares.reduce(|[x, y], [right, up]| [x + right, y + up]))
}

fn transform(motion: &Motion, context: &mut Context) -> Outcome<Answer> {
    if motion.rotate == 0.0 && motion.axis != [0.0, 0.0, 1.0] {
        tell_idle("--axis", "there is no --rotate");
    }
    context.read_for_scale(motion.scale);
    let Input { name, drawing, is_replaced, .. } = context.read(&motion.a)?;
    if is_replaced && drawing.has_replaced_curves() {
        return Err(Failure::would_lose(&name, "its ellipses, splines or tilted arcs"));
    }
    let point = |name, [x, y, z]: [Length; 3]| {
        Outcome::Ok([context.length(name, x)?, context.length(name, y)?, context.length(name, z)?])
    };
    let (about @ [x, y, _], step) =
        (point("coordinate", motion.about)?, point("step", motion.translate)?);
    let mirror = motion.mirror.map(|degrees| Transform::mirror(degrees, [x, y])).transpose()?;
    let transform = (mirror.unwrap_or_default())
        .then(&Transform::scaling_3d(motion.scale, about)?)?
        .then(&Transform::rotation_3d(motion.rotate, motion.axis, about)?)?
        .then(&Transform::translation_3d(step)?)?;
    let (fill, flatness) = (motion.fill.rule(), motion.flatness.length(context)?);
    // SVG and DXF hold the paths as they are. The other formats hold polygons, which are to stay valid.
    let holds_paths = context.options.writes_drawing() && fill == Fill::Polygons;
    let drawing = if holds_paths { Ok(drawing) } else { drawing.into_nested() };
    let image = context.timed(|| drawing?.transformed(&transform, fill, flatness));
    super::features::answer(&name, image, context)
}

fn clearance(
    Margins { a, distance, flatness }: &Margins,
    context: &mut Context,
) -> Outcome<Answer> {
    let input = context.read(a)?;
    let (name, geometry) = (input.name.clone(), input.flat_faces()?);
    let (distance, flatness) = (context.lengths("distance", distance)?, flatness.length(context)?);
    let result = context.timed(|| geometry.clearance(&distance, flatness));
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
    answer.picture = vec![geometry.into(), Geometry::from(result).into()];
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

fn xyz(text: &str) -> Result<[f64; 3], String> {
    let numbers = text
        .split(',')
        .map(|one| one.trim().parse().map_err(|_| format!("{one:?} is not a number")));
    numbers
        .collect::<Result<Vec<_>, _>>()?
        .try_into()
        .map_err(|_| "expected three numbers, X,Y,Z".into())
}

fn xy_or_xyz(text: &str) -> Result<[Length; 3], String> {
    let lengths = text.split(',').map(str::parse).collect::<exactgon::Result<Vec<_>>>();
    match lengths.map_err(|error| error.to_string())?[..] {
        [x, y] => Ok([x, y, 0.0.into()]),
        [x, y, z] => Ok([x, y, z]),
        _ => Err("expected two or three numbers, X,Y or X,Y,Z".into()),
    }
}
