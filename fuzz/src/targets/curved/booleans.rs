//! Chains of curved booleans against winding numbers at probes, and the sources of their edges.

use arbitrary::{Result, Unstructured};
use exactgon::{
    CurvedOperand, CurvedOutline, CurvedRegion, CurvedTrace, Fill, LoopFinder, Operation, Overlay,
    Source,
};

use super::shapes::Maker;
use super::{judge, tolerance};
use crate::oracle::round::{Edge, Shape, Xy, gap, probes};
use crate::oracle::stored::assert_serde;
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
    check_tools(&region, &maker, u)
}

/// Pieces cover the region once, and what the tools give can be stored as well.
fn check_tools(region: &CurvedRegion, maker: &Maker, u: &mut Unstructured<'_>) -> Result<()> {
    let mut cuts = CurvedOutline::new();
    for _ in 0..u.int_in_range(1..=3)? {
        cuts.push_path(maker.path(u)?).expect("its curves join");
    }
    crate::show(&cuts);
    assert_serde(&cuts);
    let pieces = region.split(&cuts).expect("within the limits");
    pieces.iter().for_each(assert_serde);
    let whole = Shape::of(region.as_outline());
    let parts = Vec::from_iter(pieces.iter().map(|piece| Shape::of(piece.as_outline())));
    let lines = Shape::of(&cuts);
    let snap = maker.coarsest_tolerance();
    for probe in probes(region.edges(), 0.0, snap, maker.unit) {
        if whole.distance(probe).min(lines.distance(probe)) > 8.0 * snap {
            let count = parts.iter().filter(|part| part.covers(probe, Fill::Positive)).count();
            assert_eq!(count, usize::from(whole.covers(probe, Fill::Positive)), "at {probe:?}");
        }
    }

    let least = *u.choose(&[0.01, 1.0, 9.0])? * maker.unit * maker.unit;
    assert_serde(&region.prune(least, 0.0).expect("within the limits"));
    cuts.append(region.as_outline());
    let finder = maker.snap.map_or_else(LoopFinder::new, |snap| LoopFinder::new().snap(snap));
    let loops = finder.faces(u.arbitrary()?).find_curved(&cuts).expect("within the limits");
    assert_serde(loops.outline());
    assert_serde(&loops.into_region().expect("within the limits"));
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
            // But an earlier step may have left an end up to two tolerances off its circle.
            let is_loose = |edge: Edge| edge.ends.iter().any(|&end| edge.right(end).abs() > snap);
            let may_be_new =
                arc.radius() < 0.1 * maker.unit || sources.iter().map(Edge::of).any(is_loose);
            assert!(is_kept || may_be_new, "edge {number} is on a new circle");
        }
    }
}
