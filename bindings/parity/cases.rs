//! Prints cases with the results that Rust gives. C and Python must give the same bits.
//!
//! A line is the name of a call, then two rings and the result, each as a count and so many numbers.
//! A region is x, y and the bulge for each edge; a mesh is x and y for each corner of each triangle.

use exactgon::{
    CurvedOutline, CurvedRegion, Fill, Join, Lines, LoopFinder, Offset, Operation, Outline,
    Overlay, Region, Result, Triangulator,
};

/// A ring that crosses itself, with coordinates that use all their bits.
fn scribble(seed: u32, centre: f64) -> Vec<[f64; 2]> {
    let angles = (0..9).map(|k| f64::from(seed * 9 + k).powi(2));
    angles.map(|angle| [centre + 7.0 * angle.sin(), 5.0 * (1.7 * angle).cos()]).collect()
}

fn straight(region: Region) -> Vec<f64> {
    region.edges().flat_map(|[from, _]| [from.x(), from.y(), 0.0]).collect()
}

fn curved(region: CurvedRegion) -> Vec<f64> {
    let edges = region.edges().iter();
    edges
        .flat_map(|it| [it.start().x(), it.start().y(), it.as_arc().map_or(0.0, |arc| arc.bulge())])
        .collect()
}

fn results(rings: &[Vec<[f64; 2]>; 2]) -> Result<[(&'static str, Vec<f64>); 9]> {
    let outlines =
        [Outline::from_points(rings[0].clone())?, Outline::from_points(rings[1].clone())?];
    let boolean = |operation| Overlay::new().apply(operation, &outlines).map(straight);
    let (first, mut round) = (&outlines[0], Offset::new(0.3).join(Join::Round));
    let mut open = Lines::new();
    open.push(rings[0].clone())?;
    let mesh = Triangulator::new().min_angle(25.0).triangulate(first, Fill::Polygons)?;
    Ok([
        ("union", boolean(Operation::Union)?),
        ("intersection", boolean(Operation::Intersection)?),
        ("difference", boolean(Operation::Difference)?),
        ("xor", boolean(Operation::Xor)?),
        ("miter", straight(Offset::new(-0.1).apply(first)?)),
        ("round", straight(round.apply(first)?)),
        ("arcs", curved(round.apply_curved(&CurvedOutline::from(first))?)),
        ("loops", straight(LoopFinder::new().gap(2.0).find(&open)?.into_region()?)),
        ("mesh", mesh.corners().flatten().flat_map(<[f64; 2]>::from).collect()),
    ])
}

fn main() -> Result<()> {
    for (seed, centre) in (0..8).zip([0.0, 1e6].into_iter().cycle()) {
        let rings = [scribble(2 * seed, centre), scribble(2 * seed + 1, centre)];
        for (name, result) in results(&rings)? {
            print!("{name}");
            for numbers in [rings[0].as_flattened(), rings[1].as_flattened(), &result] {
                print!(" {}", numbers.len());
                numbers.iter().for_each(|number| print!(" {number:?}"));
            }
            println!();
        }
    }
    Ok(())
}
