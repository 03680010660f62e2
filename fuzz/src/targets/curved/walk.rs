//! Curved booleans and offsets, with the filters in front of the stages and without.

use arbitrary::{Result, Unstructured};
use exactgon::{Curve, CurvedRegion, CurvedTrace, Fill, Join, Offset, Overlay};

use super::shapes::Maker;
use super::{judge, tolerance};
use crate::oracle::round::{Edge, Shape, Xy, probes};
use crate::targets::{OPERATIONS, staged};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let maker = Maker::new(u)?;
    let mut is_general = true;
    let mut shape = |u: &mut Unstructured<'_>| {
        let is_blob = u.arbitrary()?;
        is_general &= is_blob;
        let outline = if is_blob { maker.blob(u)? } else { maker.polygons(u)? };
        Ok((CurvedRegion::fill(&outline, Fill::Polygons).expect("within the limits"), is_general))
    };
    let (mut region, mut is_general) = shape(u)?;
    for _ in 0..u.int_in_range(1..=4)? {
        let mut magnitude = Shape::of(region.as_outline()).magnitude;
        let traces = if u.ratio(1, 3)? {
            let distance = *u.choose(&[0.011, 0.13, 0.5, 1.0, 2.3, 7.0])?
                * *u.choose(&[1.0, -1.0])?
                * maker.unit;
            let join = *u.choose(&[Join::Round, Join::Round, Join::Miter, Join::Bevel])?;
            crate::show((distance, join, &region));
            magnitude += distance.abs();
            let offset = Offset::new(distance).join(join);
            [offset.clone(), offset.force(staged())].map(|mut offset| offset.trace_curved(&region))
        } else {
            let (operation, tool) = (*u.choose(&OPERATIONS)?, shape(u)?);
            crate::show((operation, &region, &tool.0));
            (magnitude, is_general) =
                (magnitude.max(Shape::of(tool.0.as_outline()).magnitude), tool.1);
            let operands = if u.ratio(1, 4)? { [&tool.0, &region] } else { [&region, &tool.0] };
            [Overlay::new(), Overlay::new().force(staged())]
                .map(|mut overlay| overlay.trace_curved(operation, operands))
        };
        let [found, expected] = traces.map(|trace| trace.expect("within the limits"));
        crate::show((found.region(), expected.region()));
        compare(&found, &expected, tolerance(magnitude, None), maker.unit);
        // Otherwise the stages may weld what an operand had by itself, or rename a shared edge.
        if is_general && maker.is_clean() {
            compare_edges(&found, &expected, tolerance(magnitude, None));
        }
        region = found.into();
    }
    Ok(())
}

fn compare(found: &CurvedTrace, expected: &CurvedTrace, snap: f64, unit: f64) {
    let shape = Shape::of(expected.region().as_outline());
    let near = [found, expected].map(|trace| probes(trace.region().edges(), 0.0, snap, unit));
    let is_inside = |probe: Xy| {
        (shape.distance(probe) > 8.0 * snap).then(|| shape.covers(probe, Fill::Positive))
    };
    judge(found.region(), snap, &near.concat(), is_inside);
}

/// The same rings, of edges along the same curves, with the same sources.
fn compare_edges(found: &CurvedTrace, expected: &CurvedTrace, snap: f64) {
    let sizes = |trace: &CurvedTrace| {
        let mut sizes =
            Vec::from_iter(trace.region().polygons().map(|polygon| polygon.rings().len()));
        sizes.sort_unstable();
        (sizes, trace.region().edges().len())
    };
    assert_eq!(sizes(found), sizes(expected));
    let others = Vec::from_iter(expected.region().edges().iter().map(Edge::of));
    for (number, curve) in found.region().edges().iter().enumerate() {
        let circle = |curve: &Curve| curve.as_arc().map(|arc| (arc.centre(), arc.radius()));
        let is_alike = |&other: &usize| {
            let is_near =
                |share: f64| others[other].distance(curve.point_at(share).into()) <= 4.0 * snap;
            [0.001, 0.5, 0.999].into_iter().all(is_near)
                && circle(curve) == circle(&expected.region().edges()[other])
                && found.sources(number).eq(expected.sources(other))
        };
        assert!((0..others.len()).any(|other| is_alike(&other)), "the stages have no {curve:?}");
    }
}
