//! Booleans of any number of operands, chained, with their traces; and clipping.

use arbitrary::{Result, Unstructured};
use exactgon::{
    Fill, Forced, Keep, Lines, Operand, Operation, Outline, Overlay, Region, ShapeMaker,
};

use super::{FILLS, OPERATIONS};
use crate::oracle::cover::{covers, keeps};
use crate::oracle::near::{self, is_clear, is_near, leeway};
use crate::oracle::predicates::double_area;
use crate::oracle::validity::assert_region;
use crate::oracle::{Edge, line_edges, ring_edges, sample};

/// An operand that owns its shape.
#[derive(Debug)]
pub enum Shape {
    Raw(Outline, Fill),
    Valid(Region),
}

impl Shape {
    pub fn new(maker: &mut ShapeMaker, u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(if u.arbitrary()? {
            Self::Valid(maker.region(u)?)
        } else {
            Self::Raw(maker.outline(u)?, *u.choose(&FILLS)?)
        })
    }

    pub fn several(maker: &mut ShapeMaker, u: &mut Unstructured<'_>) -> Result<Vec<Self>> {
        (0..*u.choose(&[2, 2, 2, 1, 3, 5])?).map(|_| Self::new(maker, u)).collect()
    }

    pub fn operand(&self) -> Operand<'_> {
        match self {
            Self::Raw(outline, fill) => Operand::new(outline, *fill),
            Self::Valid(region) => region.into(),
        }
    }

    pub fn raw(&self) -> (Outline, Fill) {
        match self {
            Self::Raw(outline, fill) => (outline.clone(), *fill),
            Self::Valid(region) => (region.as_outline().clone(), Fill::Positive),
        }
    }

    pub fn edges(&self) -> Vec<Edge> {
        ring_edges(&self.raw().0)
    }
}

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let (mut maker, mut overlay) =
        (u.arbitrary::<ShapeMaker>()?, Overlay::new().force(super::forced(u)?));
    let (rounds, clips) = (*u.choose(&[1, 1, 2, 3])?, u.int_in_range(0..=3)? == 3);
    if u.int_in_range(0..=31)? == 31 {
        return check_pile(&mut overlay, &mut maker, u);
    }
    if clips {
        let (shape, lines) = (Shape::new(&mut maker, u)?, maker.lines(u)?);
        crate::show((&shape, &lines));
        [Keep::Inside, Keep::Outside]
            .into_iter()
            .for_each(|keep| check_clip(&mut overlay, &lines, &shape, keep));
        return Ok(());
    }
    let mut shapes = Shape::several(&mut maker, u)?;
    for _ in 0..rounds {
        let operation = *u.choose(&OPERATIONS)?;
        crate::show((operation, &shapes));
        let result = Shape::Valid(check_boolean(&mut overlay, operation, &shapes));
        if result.edges().len() > 200 {
            break;
        }
        // A result meets its own operand along edges that rounding has barely moved.
        let other = if u.arbitrary()? { Shape::new(&mut maker, u)? } else { shapes.swap_remove(0) };
        shapes = if u.arbitrary()? { vec![other, result] } else { vec![result, other] };
    }
    Ok(())
}

/// Much is buried only in a union of many, which other shapes seldom are.
fn check_pile(
    overlay: &mut Overlay,
    maker: &mut ShapeMaker,
    u: &mut Unstructured<'_>,
) -> Result<()> {
    let mut pile = Outline::new();
    for _ in 0..60 {
        pile.push_polygon([[maker.point(u)?, maker.point(u)?, maker.point(u)?]]).expect("finite");
    }
    crate::show(&pile);
    // Operands with different fills are kept apart, and not surveyed.
    let nothing = Outline::new();
    let apart = [(&pile, Fill::Polygons), (&nothing, Fill::EvenOdd), (&nothing, Fill::Negative)];
    let whole = overlay.apply(Operation::Union, apart.map(|(it, fill)| Operand::new(it, fill)));
    let mut surveying = overlay.clone().force(Forced { survey: true, ..Forced::default() });
    assert_eq!(surveying.apply(Operation::Union, [&pile]), whole);
    Ok(())
}

fn check_boolean(overlay: &mut Overlay, operation: Operation, shapes: &[Shape]) -> Region {
    let operands = || shapes.iter().map(Shape::operand);
    let result = overlay.apply(operation, operands()).expect("no limit is near");
    assert_boolean(operation, shapes, &result, 0.0);
    let input: Vec<_> = shapes.iter().map(Shape::edges).collect();
    let edges = ring_edges(result.as_outline());
    near::assert_no_other_vertices(&input.concat(), &edges);
    assert_eq!(result.union(&result), result);

    let trace = overlay.trace(operation, operands()).expect("no limit is near");
    assert_eq!(*trace.region(), result);
    for &(number, &edge) in sample(&Vec::from_iter(edges.iter().enumerate()), 32) {
        near::assert_sources(edge, &Vec::from_iter(trace.sources(number)), &input);
    }

    // All booleans of two operands round alike, so their areas add up exactly, even where no probe
    // fits between the edges. A large union is another matter: it may leave out buried polygons.
    if let [a, b] = shapes
        && input.concat().len() < 100
    {
        let mut area = |operation, operands: [&Shape; 2]| {
            let result = overlay.apply(operation, operands.map(Shape::operand));
            double_area(ring_edges(result.expect("no limit is near").as_outline()))
        };
        let [union, both, only_a, xor] = OPERATIONS.map(|operation| area(operation, [a, b]));
        assert!(
            (union - both - xor.clone()).sign().is_eq(),
            "the union is not the sum of its parts"
        );
        let only_b = area(Operation::Difference, [b, a]);
        assert!(
            (xor - only_a - only_b).sign().is_eq(),
            "the xor is not the sum of the differences"
        );
    }
    result
}

/// The result is a region, and is right wherever no input edge is within `slack`.
pub fn assert_boolean(operation: Operation, shapes: &[Shape], result: &Region, slack: f64) {
    assert_region(result);
    let operands: Vec<_> = shapes.iter().map(Shape::raw).collect();
    let input: Vec<_> = shapes.iter().flat_map(Shape::edges).collect();
    for probe in near::probes(&input, &ring_edges(result.as_outline()), slack) {
        let found = covers(result.as_outline(), Fill::NonZero, probe);
        assert_eq!(found, keeps(operation, &operands, probe), "at {probe} in {result}");
    }
}

fn check_clip(overlay: &mut Overlay, lines: &Lines, shape: &Shape, keep: Keep) {
    let clipped = overlay.clip(lines, shape.operand(), keep).expect("no limit is near");
    let (given, parts, boundary) = (line_edges(lines), line_edges(clipped.lines()), shape.edges());
    assert!(parts.len() == clipped.sources().len() && clipped.sources().is_sorted());
    near::assert_no_other_vertices(&[&given[..], &boundary].concat(), &parts);
    let (outline, fill) = shape.raw();
    for &(number, &edge) in sample(&Vec::from_iter(given.iter().enumerate()), 24) {
        let own = || parts.iter().zip(clipped.sources()).filter(|(_, source)| **source == number);
        own().for_each(|(&part, _)| near::assert_runs_along(part, edge, 0.0));
        for middle in near::stretch_middles(edge, &boundary) {
            if is_clear(&boundary, middle, 8.0 * leeway(edge)) {
                let is_kept = own().any(|(&part, _)| is_near(part, middle, 2.0 * leeway(edge)));
                let wanted = covers(&outline, fill, middle) == (keep == Keep::Inside);
                assert_eq!(is_kept, wanted, "{keep:?} at {middle} of {edge:?}");
            }
        }
    }
}
