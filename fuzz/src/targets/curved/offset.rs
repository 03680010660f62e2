//! Chains of curved offsets and strokes against distances from the true curves.

use arbitrary::{Result, Unstructured};
use exactgon::{Cap, CurvedOutline, CurvedRegion, Fill, Join, Offset};

use super::shapes::Maker;
use super::{judge, tolerance};
use crate::oracle::round::{Edge, Shape, Xy, gap, probes};

/// In distances: how far from its vertex the corner of a miter that the default limit cuts off can be.
/// An edge that retraces another to within the tolerance may be joined round 190°.
const MITER_REACH: f64 = 2.33;
/// The same for a square join, whose corners are a quarter of that turn from its sides.
const SQUARE_REACH: f64 = 1.49;

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let maker = Maker::new(u)?;
    let mut region =
        CurvedRegion::fill(&maker.polygons(u)?, Fill::Polygons).expect("within the limits");
    let mut paths = CurvedOutline::new();
    if u.ratio(1, 3)? {
        region = CurvedRegion::default();
        for _ in 0..u.int_in_range(1..=3)? {
            paths.push_path(maker.path(u)?).expect("its curves join");
        }
    }
    for _ in 0..u.int_in_range(1..=3)? {
        let width = (*u.choose(&[1.0, 2.0, 3.0, 0.5, 0.1, 1e-6, 9.0])? + maker.noise(u)?).abs()
            * maker.unit;
        let distance = if paths.is_empty() && u.arbitrary()? { -width } else { width };
        let join =
            *u.choose(&[Join::Round, Join::Round, Join::Miter, Join::Square, Join::Bevel])?;
        let cap = *u.choose(&[Cap::Round, Cap::Square, Cap::Butt])?;
        let mut offset = Offset::new(distance).join(join).cap(cap);
        let (figure, operand) = match paths.is_empty() {
            true => (region.as_outline(), (&region).into()),
            false => (&paths, exactgon::CurvedOperand::from(&paths)),
        };
        crate::show((&offset, figure));
        let trace = offset.trace_curved(operand).expect("within the limits");
        assert!(offset.apply_curved(operand).as_ref() == Ok(trace.region()));
        crate::show(trace.region());
        assert!((0..trace.region().edges().len()).all(|edge| trace.sources(edge).len() > 0));

        let shape = Shape::of(figure);
        let snap = tolerance(shape.magnitude + width, None);
        let cap = if paths.is_empty() { Cap::Round } else { cap };
        let side = if paths.is_empty() { distance.signum() } else { 0.0 };
        let band = Band { shape: &shape, width, side, margin: 4.0 * snap, join, cap };
        let expected = |probe: Xy| {
            let is_inside = shape.covers(probe, Fill::Positive);
            let is_clear = shape.distance(probe) > band.margin;
            match band.holds(probe) {
                Some(true) if is_clear || band.holds_discs() => Some(distance > 0.0),
                _ if is_clear && is_inside == (distance > 0.0) => Some(is_inside),
                Some(false) => Some(is_inside),
                _ => None,
            }
        };
        let near = [(figure.edges(), width), (figure.edges(), 0.0), (trace.region().edges(), 0.0)];
        let probes = near.map(|(curves, reach)| probes(curves, reach, snap, maker.unit));
        judge(trace.region(), snap, &probes.concat(), expected);
        (region, paths) = (trace.into(), CurvedOutline::new());
    }
    Ok(())
}

/// The strips, joins and caps along a shape's edges.
struct Band<'a> {
    shape: &'a Shape,
    width: f64,
    /// Positive if the strips lie on the right, negative if on the left, and 0 if on both sides.
    side: f64,
    margin: f64,
    join: Join,
    cap: Cap,
}

impl Band<'_> {
    /// Whether every point within the width of an edge is in it.
    fn holds_discs(&self) -> bool {
        self.join != Join::Bevel && self.cap != Cap::Butt
    }

    /// Nothing, if the point is near its rim, or in a join that the distance alone does not settle.
    fn holds(&self, point: Xy) -> Option<bool> {
        let (edges, distance) = (&self.shape.edges, self.shape.distance(point));
        let depth = self.width - self.margin;
        // A run of short edges counts as one corner.
        let mut strips = edges
            .iter()
            .filter(|edge| edge.length > 2.0 * self.margin && edge.is_beside(point, self.margin));
        let is_in_strip =
            |edge: &Edge| edge.right(point).abs() < depth && edge.right(point) * self.side >= 0.0;
        if (self.holds_discs() && distance < depth) || strips.any(is_in_strip) {
            return Some(true);
        }
        let reach = self.width
            * match (self.join, self.cap) {
                (Join::Miter, _) => MITER_REACH,
                (Join::Square, _) => SQUARE_REACH,
                (_, Cap::Square) => 1.42,
                (Join::Bevel, _) => 1.001,
                _ => 1.0,
            };
        let is_past_joins = edges
            .iter()
            .flat_map(|edge| edge.ends)
            .all(|end| gap(end, point) > reach + self.margin);
        (distance > self.width + self.margin && is_past_joins).then_some(false)
    }
}
