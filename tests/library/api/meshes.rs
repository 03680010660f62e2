//! Triangulators and their meshes.

use exactgon::{Fill, Lines, Mesh, Outline, Point, Result, Triangulator};

#[test]
fn a_cloned_triangulator_keeps_its_settings() -> Result<()> {
    let kite = Outline::from_points([(0.0, 0.0), (3.0, -1.0), (6.0, 0.0), (3.0, 1.0)])?;
    let mut first = Triangulator::new().delaunay(true).neighbours(false);
    let mesh = first.triangulate(&kite, Fill::Polygons)?;
    let mut second: Triangulator = first.clone();
    assert_eq!(second.triangulate(&kite, Fill::Polygons)?, mesh);
    assert_ne!(Triangulator::new().triangulate(&kite, Fill::Polygons)?, mesh);
    Ok(())
}

#[test]
fn quality_meshes() -> Result<()> {
    let slab = Outline::from_points([(0.0, 0.0), (8.0, 0.0), (8.0, 2.0), (0.0, 2.0)])?;
    let (points, lines): ([Point; 1], Lines) =
        ([Point::new(1.0, 1.0)?], "LINESTRING (4 -1, 4 3)".parse()?);
    let mut triangulator = Triangulator::new().min_angle(25.0).max_area(4.0).max_vertices(99_usize);
    let mesh: Mesh = triangulator.triangulate_through(&slab, Fill::Polygons, &points, &lines)?;
    let (bad, edge): (&[u32], Option<usize>) = (mesh.bad_triangles(), mesh.edge_of(7_u32));
    assert_eq!((bad, mesh.vertices()[7], edge), (&[][..], Point::new(4.0, 0.0)?, Some(0)));
    Ok(())
}
