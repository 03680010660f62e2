//! The triangles of a valid polygon, as indices. The answers are the sums of their unsigned areas.
//!
//! Only exactgon checks its input on the way.

use earcut::{Earcut, Refiner};
use exactgon::{Fill, Mesh, Triangulator};
use i_triangle::float::{triangulation::Triangulation, triangulator};

use crate::contest::Contest;
use crate::shapes::Ring;
use crate::{Buffers, area, polygon};

const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Ears,
    Delaunay,
}

fn covered(points: &[[f64; 2]], indices: &[u32]) -> f64 {
    let triangle = |corners: &[u32]| corners.iter().map(|&k| points[k as usize]).collect();
    indices.chunks(3).map(|corners| area([&triangle(corners)]).abs()).sum()
}

pub fn contest(inputs: &[Vec<Ring>], method: Method, buffers: Buffers) -> Contest<'_> {
    let delaunay = method == Method::Delaunay;
    let with_hole_starts = |rings: &Vec<Ring>| {
        let starts = rings[..rings.len() - 1].iter().scan(0, |start, ring| {
            *start += ring.len() as u32;
            Some(*start)
        });
        (rings.concat(), Vec::from_iter(starts))
    };
    Contest::new(inputs.len(), inputs.iter().flatten().map(Vec::len).sum(), TOLERANCE)
        .enter_into(
            "exactgon",
            inputs.iter().map(|rings| polygon(rings)),
            None,
            move |outline, slot| {
                let new =
                    || (Triangulator::new().delaunay(delaunay).neighbours(false), Mesh::default());
                let (triangulator, mesh) = buffers.take(slot, new);
                triangulator
                    .triangulate_into(outline, Fill::Polygons, mesh)
                    .expect("within limits");
            },
            |_, slot| {
                let (_, mesh) = slot.as_ref().expect("the work has run");
                let points = Vec::from_iter(mesh.vertices().iter().map(Into::into));
                covered(&points, mesh.triangles().as_flattened())
            },
        )
        .enter_into(
            "earcut",
            inputs.iter().map(with_hole_starts),
            None,
            move |(points, starts), slot| {
                let (earcut, indices) = buffers.take(slot, || (Earcut::new(), Vec::new()));
                earcut.earcut_slice(points, starts, indices);
                if delaunay {
                    Refiner::new().refine(indices, points);
                }
            },
            |(points, _), slot| slot.as_ref().map_or(0.0, |(_, indices)| covered(points, indices)),
        )
        .enter_into(
            "i_triangle",
            inputs,
            None,
            move |&rings, slot| {
                let new = || {
                    (triangulator::Triangulator::<u32>::default(), Triangulation::with_capacity(0))
                };
                let (triangulator, mesh) = buffers.take(slot, new);
                triangulator.delaunay(delaunay);
                triangulator.uncheck_triangulate_into(rings, mesh);
            },
            |_, slot| slot.as_ref().map_or(0.0, |(_, mesh)| covered(&mesh.points, &mesh.indices)),
        )
}
