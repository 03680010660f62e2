//! Transforms, and flat polygons in space.

use exactgon::{
    Face, FaceIndex, Fill, Geometry, Location, Measures, Mesh, Outline, Plane, Point, Result,
    Transform, Triangulator,
};

use super::square;

const SHELF: [[f64; 3]; 4] = [[0.0, 0.0, 5.0], [2.0, 0.0, 5.0], [2.0, 2.0, 5.0], [0.0, 2.0, 5.0]];

#[test]
fn transforms() -> Result<()> {
    let flat: Transform = Transform::default()
        .then(&Transform::translation((1.0, 0.0))?)?
        .then(&Transform::scaling(2.0, [0.0, 0.0])?)?
        .then(&Transform::rotation(90.0, Point::default())?)?
        .then(&Transform::affine([[1.0, 0.0, 2.0], [0.0, 1.0, -2.0]])?)?;
    assert_eq!(flat.apply(Point::default())?, Point::new(2.0, 0.0)?);
    assert_eq!(square(0.0, 1.0)?.transformed(&flat)?, square(0.0, 2.0)?);
    let moved: Geometry =
        Geometry::from(square(0.0, 1.0)?).transformed(&flat, Fill::Polygons, 0.0)?;
    assert_eq!(moved, square(0.0, 2.0)?.into());

    let rows = [[1.0, 0.0, 0.0, 7.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0]];
    let spatial: Transform = Transform::translation_3d((0.0, 1.0, 0.0))?
        .then(&Transform::scaling_3d(2.0, [0.0; 3])?)?
        .then(&Transform::rotation_3d(90.0, [1.0, 0.0, 0.0], (0.0, 0.0, 0.0))?)?
        .then(&Transform::affine_3d(rows)?)?;
    assert_eq!(spatial.apply_3d([0.0; 3])?, [7_f64, 0.0, 2.0]);
    Ok(())
}

#[test]
fn faces() -> Result<()> {
    let face: Face = Face::from_points(SHELF)?;
    let geometry: Geometry = "POLYGON Z ((0 0 5, 2 0 5, 2 2 5, 0 2 5, 0 0 5))".parse()?;
    assert_eq!(Face::all(&geometry, 0.0)?, vec![Face::new(&geometry, 0.0)?]);
    let (turned, shadow): (Outline, &Outline) = (face.outline()?, face.shadow());
    assert!(turned.is_valid() && shadow.is_valid());
    assert_eq!(face.lift(Point::default()), SHELF[0]);

    let plane: &Plane = face.plane();
    assert_eq!((plane.normal(), plane.height([0.0, 0.0, 8.0])), ([0_f64, 0.0, 1.0], 3_f64));
    assert_eq!(plane.to_space(plane.to_plane(SHELF[2])?)?, SHELF[2]);

    let measures: Measures = face.measure(Fill::Polygons)?;
    assert_eq!(measures, geometry.measure(Fill::Polygons, 0.0)?);
    assert_eq!((measures.area(), measures.perimeter(), measures.is_convex()), (4_f64, 8_f64, true));
    assert_eq!([measures.centroid(), measures.vertex_mean()], [Some([1_f64, 1.0, 5.0]); 2]);
    assert_eq!(measures.bounds(), Some([SHELF[0], SHELF[2]]));
    assert_eq!(measures.normal(), Some(plane.normal()));

    let index: FaceIndex = FaceIndex::new(&face, Fill::Polygons)?;
    let above = (1.0, 0.5, 6.0);
    assert_eq!(index.locate(above, 1.0)?, Location::Inside);
    assert_eq!(index.closest(above)?, Some([1_f64, 0.0, 5.0]));
    assert_eq!(index.closest_covered(above)?, Some([1_f64, 0.5, 5.0]));

    let mesh: Mesh<[f64; 3]> =
        Triangulator::default().triangulate_faces(&[face], Fill::Polygons)?;
    assert!(mesh.vertices() == SHELF && Geometry::from(&mesh).has_z());
    Ok(())
}
