//! The three predicates against big integers.

use std::cmp::Ordering;

use arbitrary::{Result, Unstructured};
use exactgon::{Location, ShapeMaker, incircle, intersect_segments, orient2d};

use crate::oracle::predicates::{circle_side, exact_side, meeting, side};

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let points = (0..6).map(|_| maker.point(u)).collect::<Result<Vec<_>>>()?;
    crate::show(&points);
    for four in points.windows(4) {
        let [a, b, c, d] = four.try_into().expect("a window has four");
        let turn = exact_side([a, b], c);
        assert_eq!(side([a, b], c), turn, "the oracle's own filter is wrong");
        for [p, q, r] in [[a, b, c], [b, c, a], [c, a, b]] {
            assert_eq!(orient2d(p, q, r) as i8, turn as i8, "the turn of {p} {q} {r}");
        }

        let location = turn.is_ne().then(|| match circle_side([a, b, c], d) {
            Ordering::Equal => Location::Boundary,
            depth if depth == turn => Location::Inside,
            _ => Location::Outside,
        });
        assert_eq!(incircle(a, b, c, d), location, "the circle of {four:?}");

        for [one, other] in [[[a, b], [c, d]], [[c, a], [b, d]], [[b, c], [d, a]]] {
            assert_eq!(
                intersect_segments(one, other),
                meeting(one, other),
                "{one:?} and {other:?}"
            );
        }
    }
    Ok(())
}
