//! Turns the loose segments of a drawing into G-code that mills a pocket round an island.
//!
//! `cargo run --example pocketing`

use exactgon::{Join, Lines, LoopFinder, Loops, Offset, Region, Result};

/// In no order or direction, and three corners are a little open.
const DRAWING: &str = "MULTILINESTRING ((30 15, 30 25), (0 40, 59.98 40), (60 0, 0.01 0), \
    (20 25, 30 25), (0 0, 0 40), (20 15.02, 20 25), (60 40, 60 0), (30 15, 20 15))";
const WIDEST_GAP: f64 = 0.05;
const TOOL_RADIUS: f64 = 3.0;
/// How much material the polygon that stands for an arc may leave.
const TOLERANCE: f64 = 0.01;

fn loops() -> Result<Loops> {
    LoopFinder::new().gap(WIDEST_GAP).find(&DRAWING.parse::<Lines>()?)
}

/// The paths of the tool's centre from the walls inward, one radius apart.
fn passes(pocket: &Region) -> Result<Vec<Region>> {
    let height = pocket.bounds().map_or(0.0, |bounds| bounds.max().y() - bounds.min().y());
    // A round join never comes nearer to a wall than the distance, so the tool cannot gouge.
    let mut offset = Offset::new(-TOOL_RADIUS).join(Join::Round).tolerance(TOLERANCE);
    let mut passes = offset.steps(pocket, (height / 2.0 / TOOL_RADIUS) as usize)?;
    passes.retain(|pass| !pass.is_empty());
    Ok(passes)
}

fn main() -> Result<()> {
    let loops = loops()?;
    for [from, to] in loops.bridges() {
        eprintln!("closed the gap from {from} to {to}");
    }
    for (segment, [from, _]) in loops.dangles() {
        eprintln!("segment {segment} at {from} bounds nothing");
    }
    println!("G21 G90 F600");
    for ring in passes(&loops.into_region()?)?.iter().flat_map(Region::rings) {
        let start = ring.vertices()[0];
        println!("G0 Z5\nG0 X{:.4} Y{:.4}\nG1 Z-2", start.x(), start.y());
        ring.edges().for_each(|[_, to]| println!("G1 X{:.4} Y{:.4}", to.x(), to.y()));
    }
    println!("G0 Z5\nM2");
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use exactgon::{Outline, RegionIndex};

    use super::*;

    #[test]
    fn the_segments_close_round_one_island() -> Result<()> {
        let loops = loops()?;
        assert_eq!((loops.bridges().len(), loops.dangles().len()), (3, 0));
        let drawn = "POLYGON ((0 0, 60 0, 60 40, 0 40), (20 15, 30 15, 30 25, 20 25))".parse()?;
        assert!(loops.into_region()?.equals(&drawn));
        main()
    }

    #[test]
    fn each_pass_keeps_its_distance_from_the_walls() -> Result<()> {
        let pocket = RegionIndex::new(loops()?.into_region()?);
        let passes = passes(pocket.region())?;
        // No point of the pocket is more than five radii from a wall.
        assert_eq!(passes.len(), 4);
        for (pass, step) in passes.iter().zip(1..) {
            for [vertex, _] in pass.edges() {
                let distance = pocket.closest(vertex).unwrap().distance();
                let excess = distance - f64::from(step) * TOOL_RADIUS;
                assert!((-1e-12..TOLERANCE + 1e-12).contains(&excess), "{vertex}");
            }
        }
        Ok(())
    }

    #[test]
    fn the_tool_clears_all_but_the_four_corners() -> Result<()> {
        let (pocket, mut swept) = (loops()?.into_region()?, Region::default());
        let mut tool = Offset::new(TOOL_RADIUS).join(Join::Round).tolerance(1e-5);
        for pass in passes(&pocket)? {
            swept = swept.union(&tool.apply(&Lines::from(Outline::from(pass)))?);
        }
        let corners = (4.0 - PI) * TOOL_RADIUS * TOOL_RADIUS;
        assert!((pocket.difference(&swept).area() - corners).abs() < TOLERANCE);
        assert!(swept.difference(&pocket).area() < 1e-6);
        Ok(())
    }
}
