//! Triangles that all run counter-clockwise, and whose unpaired sides are a region's edges, tile it.

use std::collections::BTreeMap;

use arbitrary::{Result, Unstructured};
use exactgon::{Mesh, Point, Region, ShapeMaker, Triangulator};

use super::FILLS;
use crate::oracle::predicates::{circle_side, side};
use crate::oracle::{ring_edges, vertices};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let (mut maker, delaunay) = (u.arbitrary::<ShapeMaker>()?, u.arbitrary()?);
    let (mut triangulator, mut mesh) = (Triangulator::new().delaunay(delaunay), Mesh::default());
    // A second round finds what the first has left in the buffers.
    for _ in 0..u.int_in_range(1..=2)? {
        let (fill, outline) = (*u.choose(&FILLS)?, maker.outline(u)?);
        crate::show((&triangulator, fill, &outline));
        let region = Region::fill(&outline, fill).unwrap();
        triangulator.triangulate_into(&outline, fill, &mut mesh).expect("no limit is near");
        assert_tiles(&mesh, &region, delaunay);
        assert!(mesh.vertices().starts_with(&vertices(&outline)), "the vertices are renumbered");

        let unlinked =
            Triangulator::new().delaunay(delaunay).neighbours(false).triangulate(&outline, fill);
        assert_eq!(unlinked.expect("no limit is near").triangles(), mesh.triangles());
        assert_tiles(&region.triangulate(), &region, false);
    }
    Ok(())
}

fn assert_tiles(mesh: &Mesh, region: &Region, delaunay: bool) {
    let corners_of = |numbers: &[u32; 3]| numbers.map(|number| mesh.vertices()[number as usize]);
    let triangles: Vec<[Point; 3]> = mesh.triangles().iter().map(corners_of).collect();
    let mut sides = BTreeMap::new();
    for (number, &[a, b, c]) in triangles.iter().enumerate() {
        assert!(side([a, b], c).is_gt(), "{a} {b} {c} is flat or clockwise");
        for (k, edge) in [[a, b], [b, c], [c, a]].into_iter().enumerate() {
            assert!(sides.insert(edge, (number, k)).is_none(), "{edge:?} is used twice");
        }
    }
    let (neighbours, mut unpaired) = (Vec::from_iter(mesh.neighbours()), Vec::new());
    for (&[a, b], &(number, k)) in &sides {
        let twin = sides.get(&[b, a]);
        assert_eq!(neighbours[number][k], twin.map(|twin| twin.0 as u32), "across {a} {b}");
        match twin {
            None => unpaired.push([a, b]),
            Some(&(other, k)) if delaunay && a < b => {
                let apex = triangles[other][(k + 2) % 3];
                assert!(circle_side(triangles[number], apex).is_le(), "{a} {b} should be flipped");
            }
            Some(_) => {}
        }
    }
    let mut boundary = ring_edges(region.as_outline());
    boundary.sort();
    assert_eq!(unpaired, boundary);
}
