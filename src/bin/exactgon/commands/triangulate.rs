//! `triangulate`: regions, and flat polygons in space, as triangles.

use exactgon::{Face, Geometry, Mesh, Triangulator};
use serde_json::{Value, json};

use super::FillOption;
use super::space::FlatnessOption;
use crate::answer::{Answer, xy};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::tell;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Cut a region into triangles
    ///
    /// The triangles run counter-clockwise, use every vertex and meet side to side. There are no new
    /// vertices, unless the input needs the repair of `union`. Flat polygons in space keep their
    /// coordinates and their normal.
    #[command(after_help = "Example:\n  \
        exactgon triangulate 'POLYGON ((0 0, 3 -1, 6 0, 3 1, 0 0))' --delaunay --indexed")]
    Triangulate {
        /// Polygons: a file, - for standard input, or WKT
        #[arg(value_name = "A")]
        operand: String,
        /// Avoid thin triangles: give the constrained Delaunay triangulation
        #[arg(long)]
        delaunay: bool,
        /// Print JSON: the vertices as written, triangles as indices, and their neighbours
        #[arg(long)]
        indexed: bool,
        #[command(flatten)]
        fill: FillOption,
        #[command(flatten)]
        flatness: FlatnessOption,
    },
}

impl Command {
    pub fn run(self, context: &mut Context) -> Outcome<Answer> {
        let Self::Triangulate { operand, delaunay, indexed, fill, flatness } = self;
        let input = context.read(&operand)?;
        let name = input.name.clone();
        let refuse = |error| Failure::within(&name, &error);
        let mut triangulator = Triangulator::new().delaunay(delaunay).neighbours(indexed);
        if input.geometry.has_z() {
            if input.geometry.had_m() {
                tell(format_args!("note: {name}: dropped M"));
            }
            let mesh = context.timed(|| {
                let faces = Face::all(&input.geometry, flatness.flatness)?;
                triangulator.triangulate_faces(&faces, fill.rule())
            });
            Ok(answer(&mesh.map_err(refuse)?, indexed, |vertex| json!(vertex)))
        } else {
            let outline = input.outline()?;
            let mesh = context.timed(|| triangulator.triangulate(&outline, fill.rule()));
            Ok(answer(&mesh.map_err(refuse)?, indexed, |&vertex| json!(xy(vertex))))
        }
    }
}

fn answer<V>(mesh: &Mesh<V>, indexed: bool, coordinates: impl Fn(&V) -> Value) -> Answer
where
    for<'a> &'a Mesh<V>: Into<Geometry>,
{
    if !indexed {
        return Answer::geometry(mesh);
    }
    let report = json!({
        "vertices": mesh.vertices().iter().map(coordinates).collect::<Value>(),
        "triangles": mesh.triangles(),
        "neighbours": mesh.neighbours().collect::<Vec<_>>(),
    });
    Answer { picture: vec![mesh.into()], ..Answer::report(report) }
}
