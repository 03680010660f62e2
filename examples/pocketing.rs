//! Mills the inside of a DXF part, with G2 and G3 moves along its arcs.
//!
//! `cargo run --features formats --example pocketing`

use std::fmt::Write;

use exactgon::{Curve, CurvedOutline, CurvedRegion, Drawing, Fill, Format, Join, Offset};
use exactgon::{ReadOptions, Result, Shape, View};

/// Loose lines and arcs, and some circles.
const DRAWING: &[u8] = include_bytes!("../samples/bracket.dxf");
const TOOL_RADIUS: f64 = 2.0;
const STEPOVER: f64 = 1.5;
/// A controller takes an arc whose ends print alike for a whole circle, so a shorter one is a line.
const SHORTEST_ARC: f64 = 1e-3;

fn pocket() -> Result<CurvedRegion> {
    let drawing = Drawing::read(DRAWING, Format::Dxf, &ReadOptions::new())?;
    let outline = match drawing.into_view(View::Region)?.shape {
        Shape::Curved(outline) => outline,
        Shape::Straight(geometry) => CurvedOutline::try_from(&geometry)?,
    };
    CurvedRegion::fill(&outline, Fill::Polygons)
}

/// The paths of the tool's centre, from the walls inward. Round joins keep its radius from every corner.
fn passes(pocket: &CurvedRegion) -> Result<Vec<CurvedRegion>> {
    Offset::new(-STEPOVER).first(-TOOL_RADIUS).join(Join::Round).all_steps_curved(pocket)
}

fn cut(edge: &Curve) -> String {
    let to = format!("X{:.4} Y{:.4}", edge.end().x(), edge.end().y());
    let Some(arc) = edge.as_arc().filter(|_| edge.length() > SHORTEST_ARC) else {
        return format!("G1 {to}");
    };
    let code = if arc.sweep() > 0.0 { 3 } else { 2 };
    let (i, j) = (arc.centre().x() - arc.start().x(), arc.centre().y() - arc.start().y());
    format!("G{code} {to} I{i:.4} J{j:.4}")
}

fn program(passes: &[CurvedRegion]) -> String {
    let mut code = String::from("G17 G21 G90 F600\n");
    for ring in passes.iter().flat_map(CurvedRegion::rings) {
        let start = ring[0].start();
        _ = writeln!(code, "G0 Z5\nG0 X{:.4} Y{:.4}\nG1 Z-2", start.x(), start.y());
        ring.iter().for_each(|edge| _ = writeln!(code, "{}", cut(edge)));
    }
    code + "G0 Z5\nM2"
}

fn main() -> Result<()> {
    println!("{}", program(&passes(&pocket()?)?));
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use exactgon::Point;

    use super::*;

    /// Points that the tool's centre passes below the surface, as a controller reads the code.
    fn replay(code: &str) -> Vec<[f64; 2]> {
        let (mut at, mut height, mut passed) = ([0.0; 2], 5.0, Vec::new());
        for line in code.lines() {
            let word = |letter| line.split(' ').find_map(|w| w.strip_prefix(letter)?.parse().ok());
            let to: [f64; 2] = [word('X').unwrap_or(at[0]), word('Y').unwrap_or(at[1])];
            height = word('Z').unwrap_or(height);
            let centre = word('I').zip(word('J')).map(|(i, j)| [at[0] + i, at[1] + j]);
            for share in (0..=32).map(|step| f64::from(step) / 32.0).filter(|_| height < 0.0) {
                passed.push(centre.map_or(
                    [0, 1].map(|k| at[k] + share * (to[k] - at[k])),
                    |[x, y]| {
                        let [start, end] = [at, to].map(|end| (end[1] - y).atan2(end[0] - x));
                        let way = if word('G') == Some(3.0) { 1.0 } else { -1.0 };
                        let sweep = way * (TAU - (way * (start - end)).rem_euclid(TAU));
                        let (sin, cos) = (start + share * sweep).sin_cos();
                        let radius = (at[0] - x).hypot(at[1] - y);
                        [x + radius * cos, y + radius * sin]
                    },
                ));
            }
            at = to;
        }
        passed
    }

    #[test]
    fn the_moves_reach_the_walls_and_gouge_none() -> Result<()> {
        let pocket = pocket()?;
        let code = program(&passes(&pocket)?);
        assert!(code.contains("\nG2 ") && code.contains("\nG3 "));
        let mut least = vec![f64::INFINITY; pocket.edges().len()];
        for [x, y] in replay(&code) {
            let centre = Point::new(x, y)?;
            assert!(pocket.contains(centre), "{centre}");
            for (wall, least) in pocket.edges().iter().zip(&mut least) {
                let nearest = wall.closest(centre);
                *least = least.min((nearest.x() - x).hypot(nearest.y() - y));
            }
        }
        // The code has four decimals.
        assert!(least.iter().all(|least| (least - TOOL_RADIUS).abs() < 3e-4), "{least:?}");
        main()
    }
}
