//! Making, measuring and moving arcs and outlines.

use std::f64::consts::{FRAC_PI_2, PI};

use exactgon::{
    CircularArc, Curve, CurvedOutline, ErrorKind, Orientation, Place, Rect, Result, Transform,
};

use super::{assert_is, sites};
use crate::support::point;

#[test]
fn all_constructors_agree() -> Result<()> {
    let quarter = CircularArc::from_angles((1.0, 2.0), 5.0, 90.0, -90.0)?;
    assert_eq!(
        ([quarter.start(), quarter.end()], quarter.sweep()),
        ([point(1.0, 7.0), point(6.0, 2.0)], -FRAC_PI_2)
    );
    assert_eq!(CircularArc::through((1.0, 7.0), (4.0, 6.0), (6.0, 2.0))?, quarter);
    assert_eq!(
        CircularArc::around((1.0, 2.0), (1.0, 7.0), (6.0, 2.0), Orientation::Clockwise)?,
        quarter
    );
    let bulged = CircularArc::from_bulge((1.0, 7.0), (6.0, 2.0), quarter.bulge())?;
    assert!(Curve::line(bulged.centre(), quarter.centre())?.length() < 1e-14);

    let circle = CircularArc::circle((1.0, 2.0), 5.0)?;
    assert_eq!(CircularArc::from_angles((1.0, 2.0), 5.0, -180.0, 360.0)?, circle);
    assert_eq!(CircularArc::through((-4.0, 2.0), (6.0, 2.0), (-4.0, 2.0))?, circle);
    assert_eq!(circle.halves().map(|half| half.bulge()), [1.0; 2]);
    Ok(())
}

#[test]
fn a_nearly_straight_arc_is_placed_right() -> Result<()> {
    let flat = Curve::from_bulge((-10.0, 0.0), (10.0, 0.0), -1e-12)?;
    for at in [flat.point_at(0.75), flat.closest(point(5.0, 3.0))] {
        assert!((at.x() - 5.0).abs() < 1e-11 && (at.y() - 7.5e-12).abs() < 1e-15, "{at}");
    }
    assert!((flat.bounds().max().y() - 1e-11).abs() < 1e-18);
    Ok(())
}

#[test]
fn bad_arcs_get_typed_errors() {
    use ErrorKind::{Argument, Invalid, NotFinite, Overflow};
    let (zero, east, north) = ((0.0, 0.0), (1.0, 0.0), (0.0, 1.001));
    for (arc, kind) in [
        (CircularArc::circle(zero, 0.0), Argument),
        (CircularArc::circle(zero, f64::NAN), NotFinite),
        (CircularArc::circle(zero, 1e200), Overflow),
        (CircularArc::from_bulge(zero, east, f64::INFINITY), NotFinite),
        (CircularArc::from_bulge(zero, east, 1e300), Overflow),
        (CircularArc::from_bulge(zero, east, 0.0), Argument),
        (CircularArc::through(zero, east, (2.0, 0.0)), Argument),
        (CircularArc::around(zero, east, north, Orientation::Clockwise), Invalid),
        (CircularArc::around(zero, east, east, Orientation::Collinear), Argument),
        (CircularArc::from_angles(zero, 1.0, 10.0, 0.0), Argument),
        (CircularArc::from_angles(zero, 1.0, 10.0, 400.0), Argument),
    ] {
        assert_eq!(arc.map_err(|error| error.kind()), Err(kind));
    }
}

#[test]
fn rings_close_across_rounding_and_nothing_more() -> Result<()> {
    let arc = Curve::Arc(CircularArc::from_angles((0.0, 0.0), 2.0, 30.0, 120.0)?);
    let side = |x: f64| Curve::line((-x, 1.0), (x, 1.0));
    let mut outline = CurvedOutline::new();
    outline.push_polygon([[arc, side(3.0_f64.sqrt().next_up())?]])?;
    assert_eq!(outline.edges()[1].end(), outline.edges()[0].start());

    let (before, gap) = (outline.clone(), Curve::line(arc.end(), (1.732, 1.0))?);
    let error = outline.push_polygon([before.edges(), &[arc, gap]]).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Invalid, Some(Place::Edge(5))));
    assert!(error.reason().starts_with("the ring does not close"));
    assert_eq!(outline.push_path([arc, side(1.732)?]).unwrap_err().place(), Some(Place::Edge(2)));
    assert_eq!(outline, before);
    Ok(())
}

#[test]
fn measures_come_from_the_true_arcs() {
    for site in sites() {
        let dome = site.ring(&[(3.0, 0.0, 1.0), (-3.0, 0.0, 0.0)]);
        assert_is(&dome, 4.5 * PI, [1, 0, 1, 1]);
        assert!((dome.perimeter() - 3.0 * PI - 6.0).abs() < 1e-10);
        assert!(Curve::Line([dome.centroid().unwrap(), site.xy((0.0, 4.0 / PI))]).length() < 1e-10);
        let sliver = site.ring(&[(3.0, 0.0, 1e-4), (-3.0, 0.0, 0.0)]);
        assert!(Curve::Line([sliver.centroid().unwrap(), site.xy((0.0, 1.2e-4))]).length() < 1e-10);

        let bitten = dome.difference(&site.disc(0.0, 3.0, 1.0));
        assert!(
            dome.is_convex()
                && site.plate([0.0, 0.0, 9.0, 7.0], 2.0).is_convex()
                && !bitten.is_convex()
        );
        let holds = [(2.0, 2.0), (0.0, 2.5), (2.2, 2.2), (0.0, -0.1)]
            .map(|at| bitten.contains(site.xy(at)));
        assert_eq!(holds, [true, false, false, false]);
    }
    let site = sites().next().unwrap();
    let lens = site.ring(&[(4.0, 3.0, 0.5), (-4.0, 3.0, 0.5)]);
    assert_eq!(lens.bounds(), Some(Rect::spanning(point(-4.0, 1.0), point(4.0, 5.0))));
    // On the chords of both arcs.
    assert!(
        lens.contains(point(0.0, 3.0))
            && site.ring(&[(0.0, 1.0, 0.5), (0.0, -1.0, 0.5)]).contains(point(0.0, 0.0))
    );
}

#[test]
fn similarities_keep_arcs_and_other_maps_are_refused() -> Result<()> {
    let site = sites().next().unwrap();
    let part = site.plate([0.0, 0.0, 20.0, 10.0], 2.0).difference(&site.disc(5.0, 5.0, 1.5));
    let mirror = Transform::affine([[-2.0, 0.0, 0.0], [0.0, 2.0, 1.0]])?;
    let image = part.transformed(&mirror)?;
    assert_is(&image, 4.0 * part.area(), [1, 1, 5, 4]);
    assert_eq!(image.edges()[8], site.circle(-10.0, 11.0, 3.0).reversed().into());
    for site in sites() {
        assert_eq!(
            part.transformed(&site.0)?.edges()[8],
            site.circle(5.0, 5.0, 1.5).reversed().into()
        );
        let flat = Curve::from_bulge((0.0, 0.0), (20.0, 0.0), 1e-9)?.transformed(&site.0)?;
        assert!(
            Curve::Line([flat.closest(site.xy((10.0, 1.0))), site.xy((10.0, -1e-8))]).length()
                < 1e-10
        );
    }
    let error =
        part.transformed(&Transform::affine([[2.0, 0.0, 0.0], [0.0, 1.0, 0.0]])?).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::Argument, Some(Place::Edge(0))));
    Ok(())
}

#[test]
fn a_circle_smaller_than_an_ulp_is_a_point() {
    use exactgon::{CircularArc, Curve, CurvedOutline, CurvedRegion, Fill};

    let speck = Curve::from(CircularArc::circle((5.0, 5.0), 1e-30).unwrap());
    assert!(speck.flatten(1e-33).unwrap().iter().all(|&at| at == speck.start()));
    assert!(speck.tangent_at(0.3).iter().all(|part| part.is_finite()));
    let mut outline = CurvedOutline::new();
    outline.push_polygon([[speck]]).unwrap();
    assert!(CurvedRegion::fill(&outline, Fill::Polygons).unwrap().is_empty());
}

#[test]
fn no_row_of_bulges_is_lost() -> Result<()> {
    let (a, b) = ([0.0, 0.0, 1.0], [2.0, 0.0, 0.0]);
    let dome =
        [Curve::from_bulge((0.0, 0.0), (2.0, 0.0), 1.0)?, Curve::line((2.0, 0.0), (0.0, 0.0))?];
    assert_eq!(Curve::from_bulges(&[a, b], true)?, dome);
    assert_eq!(Curve::from_bulges(&[a, b, a], true)?, dome);
    assert_eq!(Curve::from_bulges(&[a, b], false)?, dome[..1]);
    assert_eq!(Curve::from_bulges(&[b], true)?, [Curve::line((2.0, 0.0), (2.0, 0.0))?]);
    let hole = CircularArc::circle((3.0, 0.0), 1.0)?.reversed();
    assert_eq!(Curve::from_bulges(&[[2.0, 0.0, -2.0]], true)?, [hole.into()]);
    let error = Curve::from_bulges(&[a, [2.0, 0.0, f64::INFINITY]], false).unwrap_err();
    assert_eq!((error.kind(), error.place()), (ErrorKind::NotFinite, Some(Place::Edge(1))));
    Ok(())
}
