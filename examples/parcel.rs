//! Finds where one may build on a sloping parcel that has its own setback on each side.
//!
//! `cargo run --example parcel`

use exactgon::{Face, Join, Offset, Result, Source, Trace};

/// The ground rises by 7 in 24 to the north, so that 48 m on the map are 50 m on the slope.
const CORNERS: [[f64; 3]; 5] = [
    [0.0, 0.0, 100.0],
    [30.0, 0.0, 100.0],
    [30.0, 45.6, 113.3],
    [28.0, 48.0, 114.0],
    [0.0, 48.0, 114.0],
];
/// For each edge in order, its name and its setback along the ground.
const SIDES: [(&str, f64); 5] =
    [("street", 6.0), ("east", 3.0), ("corner", 1.0), ("rear", 8.0), ("west", 2.0)];

/// The plot, in the parcel's own plane. Round joins keep every setback at the corners too.
fn plot(parcel: &Face) -> Result<Trace> {
    let inward = SIDES.map(|(_, setback)| -setback);
    Offset::per_edge(inward).join(Join::Round).trace(&parcel.outline()?)
}

fn main() -> Result<()> {
    let parcel = Face::from_points(CORNERS)?;
    let plot = plot(&parcel)?;
    for (index, [start, _]) in plot.region().edges().enumerate() {
        if let Some(Source::Edge { edge, .. }) = plot.sources(index).next() {
            let [x, y, z] = parcel.plane().to_space(start)?;
            println!("the {} line starts at ({x:.2}, {y:.2}, {z:.2})", SIDES[edge].0);
        }
    }
    println!("buildable: {:.1} m² on the ground", plot.region().area());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setbacks_are_measured_along_the_ground() -> Result<()> {
        let parcel = Face::from_points(CORNERS)?;
        let plot = plot(&parcel)?;
        // Its neighbours' setbacks swallow the cut corner.
        assert_eq!(plot.region().edges().count(), 4);
        assert!((plot.region().area() - 900.0).abs() < 1e-9);
        for (x, uphill) in [(2.0, 6.0), (27.0, 6.0), (27.0, 42.0), (2.0, 42.0)] {
            let expected = [x, 0.96 * uphill, 100.0 + 0.28 * uphill];
            let is_there = |at: [f64; 3]| (0..3).all(|k| (at[k] - expected[k]).abs() < 1e-9);
            let mut corners = plot.region().edges().map(|[at, _]| parcel.plane().to_space(at));
            assert!(corners.any(|at| at.is_ok_and(is_there)), "{expected:?}");
        }
        main()
    }
}
