//! Triangulators and their meshes.

use exactgon::{Fill, Outline, Result, Triangulator};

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
