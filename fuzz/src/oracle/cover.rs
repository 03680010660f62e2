//! Which points a shape covers, by counting the edges below them.

use exactgon::{Fill, Location, Operation, Outline, Point, Ring};

use super::Edge;
use super::predicates::{lies_on, side};

/// How often the ring winds round the points of an edge that come just after its start.
pub fn winding_after(ring: Ring<'_>, [from, toward]: Edge) -> i32 {
    let count = |[a, b]: Edge| {
        let edge @ [low, high] = [a.min(b), a.max(b)];
        let spans =
            if toward < from { low < from && from <= high } else { low <= from && from < high };
        let is_below = spans && side(edge, from).then_with(|| side(edge, toward)).is_gt();
        i32::from(is_below) * if a < b { 1 } else { -1 }
    };
    ring.edges().map(count).sum()
}

/// For a point that is on none of the rings.
pub fn winding<'a>(rings: impl IntoIterator<Item = Ring<'a>>, point: Point) -> i32 {
    rings.into_iter().map(|ring| winding_after(ring, [point; 2])).sum()
}

/// By the even-odd rule.
pub fn locate(ring: Ring<'_>, point: Point) -> Location {
    if ring.vertices()[0] == point || ring.edges().any(|edge| lies_on(edge, point)) {
        Location::Boundary
    } else if winding([ring], point) % 2 == 0 {
        Location::Outside
    } else {
        Location::Inside
    }
}

/// For a point that is on no edge.
pub fn covers(outline: &Outline, fill: Fill, point: Point) -> bool {
    let count = || winding(outline.rings(), point);
    match fill {
        Fill::Polygons => {
            outline.polygons().any(|polygon| winding(polygon.rings(), point) % 2 != 0)
        }
        Fill::EvenOdd => count() % 2 != 0,
        Fill::NonZero => count() != 0,
        Fill::Positive => count() > 0,
        Fill::Negative => count() < 0,
        _ => unimplemented!("{fill:?}"),
    }
}

/// Whether the result of a boolean of one or more operands covers a point that is on no edge.
pub fn keeps(operation: Operation, operands: &[(Outline, Fill)], point: Point) -> bool {
    let each: Vec<_> =
        operands.iter().map(|(outline, fill)| covers(outline, *fill, point)).collect();
    let count = each.iter().filter(|&&covers| covers).count();
    match operation {
        Operation::Union => count > 0,
        Operation::Intersection => count == each.len(),
        Operation::Difference => each[0] && count == 1,
        Operation::Xor => count % 2 == 1,
        _ => unimplemented!("{operation:?}"),
    }
}
