//! The hull against its definition.

use arbitrary::{Result, Unstructured};
use exactgon::{ShapeMaker, convex_hull};

use crate::oracle::predicates::{lies_on, side};
use crate::oracle::{path_edges, sample};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let mut points: Vec<_> = maker.lines(u)?.iter().flatten().copied().collect();
    for _ in 0..*u.choose(&[0, 1, 2, 5, 20, 400])? {
        points.push(maker.point(u)?);
    }
    points.drain(..u.int_in_range(0..=4)?.min(points.len()));
    crate::show(&points);

    let corners = convex_hull(&points);
    assert_eq!(corners.first(), points.iter().min());
    assert!(corners.iter().all(|corner| points.contains(corner)), "a corner is no given point");
    if let [first] | [first, _] = corners[..] {
        let last = corners[corners.len() - 1];
        assert!(corners.len() == 1 || first != last, "a corner is there twice");
        assert!(points.iter().all(|&point| lies_on([first, last], point)), "they are not in line");
        return Ok(());
    }
    let closed: Vec<_> = corners.iter().chain(corners.first()).copied().collect();
    for &edge in sample(&Vec::from_iter(path_edges(&closed)), 64) {
        assert!(points.iter().all(|&point| side(edge, point).is_ge()), "{edge:?} cuts a point off");
        let in_line = corners.iter().filter(|&&corner| side(edge, corner).is_eq());
        assert_eq!(in_line.count(), 2, "a corner is in line with {edge:?}");
    }
    Ok(())
}
