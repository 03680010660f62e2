//! `locate`, `closest` and `hull`: questions about points.

use exactgon::{Closest, Location, Point, Region, RegionIndex};
use serde_json::json;

use super::FillOption;
use crate::answer::{Answer, xy};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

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

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        match self {
            Self::Locate(query) => locate(&query, context),
            Self::Closest(query) => closest(&query, context),
            Self::Hull { a } => {
                let geometry = context.read(&a)?.flat(Ok)?;
                Ok(Answer::geometry(context.timed(|| geometry.convex_hull())))
            }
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
