//! Extrudes a plate with cut-outs to a watertight STL file whose walls know their source edges.
//!
//! `cargo run --example extrusion -- plate.stl`

use std::error::Error;
use std::f64::consts::TAU;

use exactgon::{Operation, Outline, Overlay, Point, Source, Trace};

const THICKNESS: f64 = 5.0;
/// STL holds `f32`, which rounds nothing on this grid.
const GRID: f64 = 1.0 / 4096.0;

struct Facet {
    /// Counter-clockwise as seen from outside.
    corners: [[f64; 3]; 3],
    normal: [f64; 3],
    /// For a wall, the operand and the edge of it that made the wall.
    source: Option<[usize; 2]>,
}

/// The plate, and then what is cut out of it: a notch, and a bore with a keyway.
fn sketch() -> exactgon::Result<[Outline; 4]> {
    let bore = (0..24).map(|k| (TAU * f64::from(k) / 24.0).sin_cos());
    Ok([
        "POLYGON ((0 0, 60 0, 60 40, 0 40))".parse()?,
        "POLYGON ((36 -3, 54 -3, 45 6))".parse()?,
        Outline::from_points(bore.map(|(sin, cos)| (20.0 + 8.0 * cos, 20.0 + 8.0 * sin)))?,
        "POLYGON ((18 20, 22 20, 22 31, 18 31))".parse()?,
    ])
}

fn extrude(profile: &Trace) -> Vec<Facet> {
    let bottom = |point: Point| [point.x(), point.y(), 0.0];
    let top = |point: Point| [point.x(), point.y(), THICKNESS];
    let mut facets = Vec::new();

    // The caps use every vertex of the profile and no other, so they meet the walls side to side.
    for [a, b, c] in profile.region().triangulate().corners() {
        facets.push(Facet { corners: [a, b, c].map(top), normal: [0., 0., 1.], source: None });
        facets.push(Facet { corners: [c, b, a].map(bottom), normal: [0., 0., -1.], source: None });
    }
    // The material lies to the left of every edge, on holes too.
    for (number, [a, b]) in profile.region().edges().enumerate() {
        let (dx, dy) = (b.x() - a.x(), b.y() - a.y());
        let normal = [dy, -dx, 0.0].map(|part| part / dx.hypot(dy));
        let source = profile.sources(number).find_map(|source| match source {
            Source::Edge { operand, edge, .. } => Some([operand, edge]),
            _ => None,
        });
        for corners in [[bottom(a), bottom(b), top(b)], [bottom(a), top(b), top(a)]] {
            facets.push(Facet { corners, normal, source });
        }
    }
    facets
}

/// Binary STL. A wall's two spare bytes hold its operand and edge, and a cap's hold 255.
fn stl(facets: &[Facet]) -> Vec<u8> {
    let mut bytes = vec![b' '; 80];
    bytes.extend((facets.len() as u32).to_le_bytes());
    for Facet { corners, normal, source } in facets {
        let numbers = normal.iter().chain(corners.as_flattened());
        bytes.extend(numbers.flat_map(|&number| (number as f32).to_le_bytes()));
        bytes.extend(source.map_or([u8::MAX; 2], |source| source.map(|number| number as u8)));
    }
    bytes
}

fn solid() -> exactgon::Result<Vec<Facet>> {
    Ok(extrude(&Overlay::new().grid(GRID).trace(Operation::Difference, &sketch()?)?))
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the STL file to write")?;
    let facets = solid()?;
    std::fs::write(&path, stl(&facets))?;
    println!("{path}: {} facets", facets.len());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The corners and the spare bytes of each facet, as read back from the file.
    fn written() -> Vec<([[f64; 3]; 3], [u8; 2])> {
        let bytes = stl(&solid().unwrap());
        let (records, rest) = bytes[84..].as_chunks::<50>();
        assert_eq!((&bytes[80..84], rest.len()), (&(records.len() as u32).to_le_bytes()[..], 0));
        let read = |record: &[u8; 50]| {
            let number = |k: usize| f32::from_le_bytes(record.as_chunks().0[k]).into();
            ([3, 6, 9].map(|k| [k, k + 1, k + 2].map(number)), [record[48], record[49]])
        };
        records.iter().map(read).collect()
    }

    #[test]
    fn each_side_is_used_once_in_each_direction() {
        let mut sides = BTreeSet::new();
        for (corners, _) in written() {
            let [a, b, c] = corners.map(|corner| corner.map(f64::to_bits));
            assert!([(a, b), (b, c), (c, a)].into_iter().all(|side| sides.insert(side)));
        }
        assert!(!sides.is_empty() && sides.iter().all(|&(a, b)| sides.contains(&(b, a))));
    }

    #[test]
    fn the_volume_is_that_of_the_sketch() {
        let minor = |b: [f64; 3], c: [f64; 3], k: usize| {
            b[(k + 1) % 3] * c[(k + 2) % 3] - b[(k + 2) % 3] * c[(k + 1) % 3]
        };
        let cones = written()
            .into_iter()
            .flat_map(|([a, b, c], _)| [0, 1, 2].map(|k| a[k] * minor(b, c, k) / 6.0));
        let (notch, bore) = (36.0, 12.0 * 64.0 * (TAU / 24.0).sin());
        let keyway = 4.0 * 3.0 + 4.0 * (TAU / 48.0).tan();
        let expected = (2400.0 - notch - bore - keyway) * THICKNESS;
        // Only the rim of the bore, under 60 long, has moved to the grid.
        assert!((cones.sum::<f64>() - expected).abs() < 60.0 * GRID * THICKNESS);
    }

    #[test]
    fn each_wall_stands_on_its_source_edge() {
        let (sketch, mut operands) = (sketch().unwrap(), BTreeSet::new());
        for (corners, [operand, edge]) in written() {
            if corners.iter().any(|corner| corner[2] != corners[0][2]) {
                let [a, b] = sketch[usize::from(operand)].edges().nth(edge.into()).unwrap();
                let (dx, dy) = (b.x() - a.x(), b.y() - a.y());
                let off = |[x, y, _]: [f64; 3]| (dx * (y - a.y()) - dy * (x - a.x())).abs();
                assert!(corners.map(off).iter().all(|off| off / dx.hypot(dy) <= GRID));
                operands.insert(operand);
            }
        }
        assert!(operands.into_iter().eq(0..4));
    }
}
