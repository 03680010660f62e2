//! Turns, circles, crossings and areas, straight from their formulas.

use std::cmp::Ordering;

use exactgon::{Intersection, Point};

use super::exact::{Exact, Fraction};
use super::{Edge, clamped};

pub fn vector(from: Point, to: Point) -> [Exact; 2] {
    [Point::x, Point::y].map(|part| Exact::from(part(to)) - Exact::from(part(from)))
}

fn cross(u: &[Exact; 2], v: &[Exact; 2]) -> Exact {
    &u[0] * &v[1] - &u[1] * &v[0]
}

pub fn dot(u: &[Exact; 2], v: &[Exact; 2]) -> Exact {
    &u[0] * &v[0] + &u[1] * &v[1]
}

/// Greater if `c` is left of the edge.
pub fn exact_side([a, b]: Edge, c: Point) -> Ordering {
    cross(&vector(a, b), &vector(a, c)).sign()
}

/// As [`exact_side`], but it trusts doubles that are a million times their error from zero.
pub fn side(edge @ [a, b]: Edge, c: Point) -> Ordering {
    let (left, right) = ((b.x() - a.x()) * (c.y() - a.y()), (b.y() - a.y()) * (c.x() - a.x()));
    if (left - right).abs() > 1e-9 * (left.abs() + right.abs()) + 1e-300 {
        left.total_cmp(&right)
    } else if a == b || edge.contains(&c) {
        Ordering::Equal
    } else {
        exact_side(edge, c)
    }
}

/// Greater if `d` is in the circle through three points that run counter-clockwise.
pub fn circle_side(corners: [Point; 3], d: Point) -> Ordering {
    let [u, v, w] = corners.map(|corner| vector(d, corner));
    let term = |own, next, last| &dot(own, own) * &cross(next, last);
    (term(&u, &v, &w) + term(&v, &w, &u) + term(&w, &u, &v)).sign()
}

/// Twice the area that the edges wind round counter-clockwise.
pub fn double_area(edges: impl IntoIterator<Item = Edge>) -> Exact {
    let term = |edge: Edge| {
        let [a, b] = edge.map(|end| [end.x().into(), end.y().into()]);
        cross(&a, &b)
    };
    edges.into_iter().map(term).fold(Exact::default(), |sum, term| sum + term)
}

pub fn lies_on(edge @ [a, b]: Edge, point: Point) -> bool {
    (a.min(b)..=a.max(b)).contains(&point) && side(edge, point).is_eq()
}

pub fn boxes_meet([a, b]: Edge, [c, d]: Edge) -> bool {
    [Point::x, Point::y].iter().all(|part| {
        part(a).min(part(b)) <= part(c).max(part(d)) && part(c).min(part(d)) <= part(a).max(part(b))
    })
}

/// Whether the edges share one point, which is inside both.
pub fn cross_inside(one: Edge, other: Edge) -> bool {
    let parts = |edge, [a, b]: Edge| side(edge, a) as i8 * (side(edge, b) as i8) < 0;
    boxes_meet(one, other) && parts(one, other) && parts(other, one)
}

/// Where the lines of two edges cross. They must not be parallel.
pub fn crossing([a, b]: Edge, [c, d]: Edge) -> [Fraction; 2] {
    let other = vector(c, d);
    let [from, to] = [a, b].map(|end| cross(&other, &vector(c, end)));
    [Point::x, Point::y].map(|part| {
        Fraction::new(&from * &part(b).into() - &to * &part(a).into(), from.clone() - to.clone())
    })
}

pub fn meeting(one: Edge, other: Edge) -> Intersection {
    if !boxes_meet(one, other) {
        return Intersection::Apart;
    }
    if cross_inside(one, other) {
        return Intersection::Crossing(clamped(crossing(one, other).map(Fraction::rounded)));
    }
    let ends = one.into_iter().chain(other);
    let shared: Vec<_> = ends.filter(|&end| lies_on(one, end) && lies_on(other, end)).collect();
    match shared.iter().min().zip(shared.iter().max()) {
        None => Intersection::Apart,
        Some((&least, &most)) if least == most => Intersection::Touching(least),
        Some((&least, &most)) => Intersection::Overlapping(least, most),
    }
}

/// The numbers of all pairs of edges whose boxes meet, the lesser first.
pub fn close_pairs(edges: &[Edge]) -> Vec<[usize; 2]> {
    let left = |index: usize| edges[index][0].min(edges[index][1]);
    let mut order: Vec<_> = (0..edges.len()).collect();
    order.sort_by_key(|&index| left(index));
    let mut pairs = Vec::new();
    for (place, &one) in order.iter().enumerate() {
        let right = edges[one][0].max(edges[one][1]);
        let later = order[place + 1..].iter().take_while(|&&other| left(other).x() <= right.x());
        let close = later.filter(|&&other| boxes_meet(edges[one], edges[other]));
        pairs.extend(close.map(|&other| [one.min(other), one.max(other)]));
    }
    pairs
}
