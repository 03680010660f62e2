//! Booleans that round nothing: the laws of sets hold exactly, however long the chain.

use exactgon::{ErrorKind, Place, RationalOutline, RationalRegion};
use proptest::collection::vec;
use rug::Rational;

use super::*;
use crate::awkward::awkward;
use crate::support::{lattice_point, seeded, wkt};

fn apply(operation: Operation, a: &RationalRegion, b: &RationalRegion) -> RationalRegion {
    RationalRegion::overlay(operation, [a, b].map(RationalRegion::as_outline), Fill::NonZero)
        .unwrap()
}

/// Collinear vertices stay, so equal sets need not have equal rings.
#[track_caller]
fn assert_same_set(a: &RationalRegion, b: &RationalRegion) {
    assert!(a.xor(b).unwrap().is_empty(), "{a} is not {b}");
    assert_eq!(a.area(), b.area());
}

fn assert_laws(a: &RationalRegion, b: &RationalRegion) {
    let [either, both, rest, one] = OPERATIONS.map(|operation| apply(operation, a, b));
    assert_eq!(either, b.union(a).unwrap());
    assert_eq!(either.area() + both.area(), a.area() + b.area());
    assert_same_set(&rest.union(&both).unwrap(), a);
    assert_same_set(&either.difference(&both).unwrap(), &one);
    assert_same_set(&one.xor(b).unwrap(), a);
    assert!(rest.intersection(b).unwrap().is_empty());
}

fn assert_laws_along(chain: Vec<(Operation, Vec<Point>)>) {
    let mut so_far = RationalRegion::default();
    for (operation, ring) in chain {
        let outline = RationalOutline::from(&polygons([ring]));
        let next = RationalRegion::overlay(Operation::Union, [&outline], Fill::EvenOdd).unwrap();
        assert_laws(&so_far, &next);
        so_far = apply(operation, &next, &so_far);
    }
    assert_eq!(wkt::<RationalRegion>(&so_far.to_string()), so_far);
    assert!(so_far.to_region().unwrap().as_outline().is_valid());
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn the_laws_of_sets_hold_through_chains_of_ten(
        chain in vec((select(&OPERATIONS), vec(lattice_point(7), 3..5)), 10),
    ) {
        assert_laws_along(chain);
    }

    #[test]
    fn they_hold_at_every_scale(chain in awkward(|points| vec((select(&OPERATIONS), vec(points, 3)), 10))) {
        assert_laws_along(chain);
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn the_rounded_boolean_has_nearly_the_exact_area(
        operation in select(&OPERATIONS),
        (outline, fill) in filled(lattice_point(6)),
        other in outlines(lattice_point(6)),
    ) {
        let exact = [&outline, &other].map(RationalOutline::from);
        let exact = RationalRegion::overlay(operation, &exact, fill).unwrap();
        let rounded = judge::checked(operation, &[(outline, fill), (other, fill)]);
        assert!((exact.area().to_f64() - rounded.area()).abs() < 1e-12);
    }
}

#[test]
fn fractions_closer_than_any_doubles_stay_apart() {
    let (tiny, third) = (Rational::from(1) >> 2000_u32, Rational::from((1, 3)));
    let strip =
        |x: &Rational| wkt::<RationalRegion>(&format!("POLYGON ((0 0, {x} 0, {x} 1, 0 1))"));
    let sliver = strip(&(third.clone() + &tiny)).difference(&strip(&third)).unwrap();
    assert_eq!(sliver.area(), tiny);
    assert_eq!(sliver.to_region(), Ok(Region::default()));
}

#[test]
fn the_way_back_rounds_to_the_nearest_double() {
    // Truncating a tenth would give the double below 0.1.
    let wedge: RationalRegion = wkt("POLYGON ((0 0, 1/10 0, -1/10 2/3))");
    assert_eq!(wedge.to_region(), Ok(valid([ring([(0.0, 0.0), (0.1, 0.0), (-0.1, 2.0 / 3.0)])])));
    let huge: RationalRegion = wkt(&format!("POLYGON ((0 0, 1{} 0, 0 1))", "0".repeat(400)));
    let error = huge.to_region().unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Overflow, Some(Place::Vertex(1))));
}

#[test]
fn a_bad_fraction_is_named() {
    for fraction in ["1/0", "1/-2", "1/", "0.5/2"] {
        let error =
            format!("POLYGON ((0 0, {fraction} 0, 0 1))").parse::<RationalOutline>().unwrap_err();
        let place = Some(Place::Text { line: 1, column: 16 });
        assert_eq!((error.kind(), error.place()), (ErrorKind::Syntax, place), "{fraction}");
    }
}
