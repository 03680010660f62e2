//! Chains of curved booleans against winding numbers at probes, and the sources of their edges.

use arbitrary::{Result, Unstructured};
use exactgon::{
    CurvedOperand, CurvedOutline, CurvedRegion, CurvedTrace, Fill, Operation, Overlay, Source,
};

use super::shapes::Maker;
use super::{judge, tolerance};
use crate::oracle::round::{Edge, Shape, Xy, gap, probes};
use crate::targets::{FILLS, OPERATIONS};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let maker = Maker::new(u)?;
    let mut overlay = maker.snap.map_or_else(Overlay::new, |snap| Overlay::new().snap(snap));
    let mut region = CurvedRegion::default();
    for step in 0..u.int_in_range(1..=6)? {
        let operation = if step == 0 { Operation::Union } else { *u.choose(&OPERATIONS)? };
        let mut given = vec![(region.as_outline().clone(), Fill::Positive)];
        for _ in 0..*u.choose(&[1, 1, 1, 2, 3])? {
            given.push((
                maker.polygons(u)?,
                if u.ratio(1, 4)? { *u.choose(&FILLS)? } else { Fill::Polygons },
            ));
        }
        crate::show((operation, maker.snap, &given));

        let others = given[1..].iter().map(|(outline, fill)| CurvedOperand::new(outline, *fill));
        let operands = Vec::from_iter([(&region).into()].into_iter().chain(others));
        let trace = overlay.trace_curved(operation, operands.clone()).expect("within the limits");
        assert!(overlay.apply_curved(operation, operands).as_ref() == Ok(trace.region()));
        crate::show(trace.region());
        check_step(operation, &given, &trace, &maker);
        region = trace.into();
    }
    Ok(())
}

fn check_step(
    operation: Operation,
    given: &[(CurvedOutline, Fill)],
    trace: &CurvedTrace,
    maker: &Maker,
) {
    let shapes = Vec::from_iter(given.iter().map(|(outline, _)| Shape::of(outline)));
    let snap =
        tolerance(shapes.iter().map(|shape| shape.magnitude).fold(0.0, f64::max), maker.snap);
    let expected = |probe: Xy| {
        let is_clear = shapes.iter().all(|shape| shape.distance(probe) > 4.0 * snap);
        let mut covers =
            shapes.iter().zip(given).map(|(shape, (_, fill))| shape.covers(probe, *fill));
        is_clear.then(|| match operation {
            Operation::Union => covers.any(|covers| covers),
            Operation::Intersection => covers.all(|covers| covers),
            Operation::Difference => covers.next() == Some(true) && !covers.any(|covers| covers),
            _ => covers.filter(|&covers| covers).count() % 2 == 1,
        })
    };
    let inputs = Vec::from_iter(given.iter().flat_map(|(outline, _)| outline.edges()).copied());
    let probes =
        [&inputs, trace.region().edges()].map(|curves| probes(curves, 0.0, snap, maker.unit));
    judge(trace.region(), snap, &probes.concat(), expected);

    for (number, curve) in trace.region().edges().iter().enumerate() {
        let sources = Vec::from_iter(trace.sources(number).map(|source| match source {
            Source::Edge { operand, edge, .. } => given[operand].0.edges()[edge],
            _ => panic!("a boolean has no corners"),
        }));
        for at in [0.0, 0.3, 1.0].map(|share| curve.point_at(share).into()) {
            let is_near = |source| Edge::of(source).distance(at) <= 4.0 * snap;
            assert!(sources.iter().any(is_near), "no source of edge {number} passes {at:?}");
        }
        // Without noise, no end is welded far enough to have its circle fitted anew.
        if let Some(arc) = curve.as_arc().filter(|arc| maker.is_clean() && arc.sweep().abs() > 0.1)
        {
            let is_same = |other: exactgon::CircularArc| {
                gap(other.centre().into(), arc.centre().into())
                    + (other.radius() - arc.radius()).abs()
                    <= snap
            };
            let is_kept = sources.iter().filter_map(|source| source.as_arc()).any(is_same);
            assert!(is_kept || arc.radius() < 0.1 * maker.unit, "edge {number} is on a new circle");
        }
    }
}
