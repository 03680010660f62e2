//! Finds where one may build on a sloping parcel that has its own setback on each side.
//!
//! `cargo run --example parcel`

use exactgon::{Clearance, Face, Fill, Geometry, Result};

/// The ground rises by 7 in 24 to the north, so that 48 m on the map are 50 m on the slope.
const PARCEL: &str = "POLYGON Z ((0 0 100, 30 0 100, 30 45.6 113.3, 28 48 114, 0 48 114))";
/// For each edge in order, its name and its setback along the ground.
const SIDES: [(&str, f64); 5] =
    [("street", 6.0), ("east", 3.0), ("corner", 1.0), ("rear", 8.0), ("west", 2.0)];
/// How far from one plane the surveyed corners may be.
const FLATNESS: f64 = 0.01;

fn building_line() -> Result<Clearance> {
    PARCEL.parse::<Geometry>()?.clearance(&SIDES.map(|(_, setback)| setback), FLATNESS)
}

/// The area within the line, on the ground and on the map.
fn areas(line: &Clearance) -> Result<[f64; 2]> {
    let measures = Face::from_points(line.vertices_3d())?.measure(Fill::Polygons)?;
    let [_, _, upward] = measures.normal().unwrap_or_default();
    Ok([measures.area(), measures.area() * upward.abs()])
}

fn main() -> Result<()> {
    let line = building_line()?;
    if !line.status().is_done() {
        println!("the setbacks leave no single plot: {:?}", line.status());
        return Ok(());
    }
    for ([x, y, z], edge) in line.vertices_3d().zip(line.edges()) {
        let side = edge.map_or("step", |edge| SIDES[edge].0);
        println!("the {side} line starts at ({x:.2}, {y:.2}, {z:.2})");
    }
    let [ground, map] = areas(&line)?;
    println!("buildable: {ground:.1} m² on the ground, {map:.1} m² on the map");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn are_close(found: &[f64], expected: &[f64]) -> bool {
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9)
    }

    #[test]
    fn setbacks_are_measured_along_the_ground() -> Result<()> {
        let line = building_line()?;
        // Its neighbours' setbacks swallow the cut corner.
        assert_eq!(line.edges(), [0, 1, 3, 4].map(Some));
        let expected = [(2.0, 6.0), (27.0, 6.0), (27.0, 42.0), (2.0, 42.0)]
            .map(|(x, uphill)| [x, 0.96 * uphill, 100.0 + 0.28 * uphill]);
        let found: Vec<f64> = line.vertices_3d().flatten().collect();
        assert!(are_close(&found, expected.as_flattened()), "{found:?}");
        assert!(are_close(&areas(&line)?, &[900.0, 864.0]));
        main()
    }
}
