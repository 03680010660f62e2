//! Affine maps: what they keep exactly, and that regions stay valid.

use exactgon::{ErrorKind, Fill, Geometry, Region, Transform};
use proptest::prelude::*;

use crate::support::{lattice_point, outlines, point, seeded, wkt};

const ORIGIN: (f64, f64) = (0.0, 0.0);

fn image(text: &str, transform: exactgon::Result<Transform>) -> exactgon::Result<String> {
    Ok(wkt::<Geometry>(text).transformed(&transform?, Fill::Polygons, 0.0)?.to_string())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_image_is_valid_and_its_area_scales_by_the_determinant(
        outline in outlines(lattice_point(6)),
        entries in [-3..=3, -3..=3, -3..=3, -3..=3],
        shift in prop::sample::select(vec![0.1, 1e16]),
    ) {
        let [a, b, d, e] = entries.map(|entry: i32| f64::from(entry) / 3.0);
        let region = Region::fill(&outline, Fill::Polygons).unwrap();
        let image = region.transformed(&Transform::affine([[a, b, shift], [d, e, 0.0]]).unwrap()).unwrap();
        prop_assert!(image.as_outline().is_valid());
        prop_assert!(shift > 1.0 || (image.area() - region.area() * (a * e - b * d).abs()).abs() < 1e-12);
    }

    #[test]
    fn quarter_turns_are_exact(outline in outlines(lattice_point(6)), turns in -9..9) {
        let region = Region::fill(&outline, Fill::Polygons).unwrap();
        let [there, back] = [turns, 4 - turns].map(|k| Transform::rotation(f64::from(90 * k), ORIGIN).unwrap());
        prop_assert_eq!(region.transformed(&there).unwrap().transformed(&back).unwrap(), region);
    }

    #[test]
    fn the_centre_stays_where_it_is(degrees in -400.0..400.0, factor in -3.0..3.0, x in -1e9..1e9) {
        let centre = point(x, 0.1);
        let turn = Transform::rotation(degrees, centre).unwrap();
        let both = Transform::scaling(factor, centre).unwrap().then(&turn).unwrap();
        prop_assert_eq!(both.apply(centre).unwrap(), centre);
    }
}

#[test]
fn maps_compose_in_order() {
    let (turn, step) = (
        Transform::rotation(90.0, (1.0, 0.0)).unwrap(),
        Transform::translation((2.0, 0.0)).unwrap(),
    );
    assert_eq!(image("POINT (3 0)", turn.then(&step)).unwrap(), "POINT (3 2)");
    assert_eq!(image("POINT (3 0)", step.then(&turn)).unwrap(), "POINT (1 4)");
}

#[test]
fn a_full_turn_about_a_far_point_moves_nothing() {
    let full = Transform::rotation(360.0, (1e9, 1e9));
    assert_eq!(
        image("LINESTRING (0.1 0.2, 1e-30 3)", full).unwrap(),
        "LINESTRING (0.1 0.2, 1e-30 3)"
    );
}

#[test]
fn a_third_of_a_turn_about_the_diagonal_exchanges_the_axes() {
    let turn = Transform::rotation_3d(120.0, [5e300; 3], [0.0; 3]).unwrap();
    let [x, y, z] = turn.apply_3d([1.0, 2.0, 3.0]).unwrap();
    assert!((x - 3.0).abs() + (y - 1.0).abs() + (z - 2.0).abs() < 1e-14);
    assert_eq!(turn.apply(point(1.0, 2.0)).unwrap_err().kind(), ErrorKind::Argument);
}

#[test]
fn polygons_in_space_keep_their_order_unless_they_need_repair() {
    let lift = || Transform::translation_3d([0.0, 0.0, 1.0]);
    let wall = image("POLYGON Z ((0 4 0, 0 0 0, 0 0 3))", lift()).unwrap();
    assert_eq!(wall, "MULTIPOLYGON Z (((0 4 1, 0 0 1, 0 0 4, 0 4 1)))");
    let bow_tie = image("POLYGON Z ((0 0 0, 2 2 2, 2 0 2, 0 2 0))", lift()).unwrap();
    assert_eq!(wkt::<Geometry>(&bow_tie).parts().len(), 2);
    assert!(bow_tie.contains("1 1 2"), "{bow_tie}");
    let crushed = image("POLYGON Z ((0 4 0, 0 0 0, 0 0 3))", Transform::scaling_3d(0.0, [0.0; 3]));
    assert_eq!(crushed.unwrap(), "MULTIPOLYGON EMPTY");
}

#[test]
fn only_a_result_out_of_range_overflows() {
    let shrink = Transform::scaling(0.0, (-1e308, 0.0));
    assert_eq!(image("POINT (1.7e308 0)", shrink).unwrap(), "POINT (-1e308 0)");
    let grown = image("POLYGON ((0 0, 1e308 0, 0 1))", Transform::scaling(2.0, ORIGIN));
    assert_eq!(grown.unwrap_err().kind(), ErrorKind::Overflow);
}

#[test]
fn bad_arguments_are_refused() {
    let refused = [
        Transform::rotation(f64::NAN, ORIGIN),
        Transform::rotation_3d(1.0, [0.0; 3], [0.0; 3]),
        Transform::scaling(f64::INFINITY, ORIGIN),
        Transform::scaling(1.0, (f64::NAN, 0.0)),
        Transform::translation((0.0, f64::NAN)),
        Transform::affine([[1.0, 0.0, 0.0], [0.0, f64::NAN, 0.0]]),
    ];
    assert_eq!(refused.map(|result| result.unwrap_err().kind()), [ErrorKind::Argument; 6]);
}

#[test]
fn maps_compose_without_a_check_at_each_step() {
    let chain = Transform::default().then_scale(2.0, ORIGIN).then_rotate(90.0, ORIGIN);
    let chain = chain.then_translate((1.0, 0.0));
    assert_eq!(chain.apply(point(3.0, 0.0)), Ok(point(1.0, 6.0)));
    let shift = Transform::default().then_translate((1.0, 0.0));
    assert_eq!((chain * shift).apply(point(2.0, 0.0)), Ok(point(1.0, 6.0)));

    let spoilt = chain.then_rotate(f64::NAN, ORIGIN).then_scale(0.0, ORIGIN);
    let overflowed = chain.then_scale(1e300, ORIGIN).then_scale(1e300, ORIGIN);
    for map in [spoilt, overflowed, shift * spoilt, spoilt * shift] {
        assert_eq!(map.apply(point(0.0, 0.0)).unwrap_err().kind(), ErrorKind::Argument);
        assert_eq!(Region::default().transformed(&map).unwrap_err().kind(), ErrorKind::Argument);
    }
}
