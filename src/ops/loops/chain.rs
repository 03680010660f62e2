//! Following a drawing from a loose end, to learn which other end is its own.

use super::Drawing;
use crate::arith::orient::side;
use crate::arith::ruler::distance;

/// A chain stops where more links than this meet, so that following all chains takes linear time.
const MOST_LINKS: usize = 8;

/// The run of links, and of bridges so far, from a loose end. It goes round corners and straight
/// through whatever crosses it, up to a fork or another loose end.
#[derive(Clone, Copy)]
pub(super) struct Chain {
    /// The number of the loose end at which it stops, if it does at one.
    pub(super) far_end: Option<u32>,
    pub(super) length: f64,
    pub(super) is_straight: bool,
}

impl Chain {
    /// `ends` are the nodes of all loose ends, in rising order.
    pub(super) fn follow(drawing: &Drawing, start: u32, ends: &[u32]) -> Self {
        let (mut node, mut link) = (start, drawing.graph.around(start)[0]);
        let (mut length, mut is_straight) = (0.0, true);
        loop {
            let next = drawing.graph.across(link, node);
            length += distance(drawing.point(node), drawing.point(next));
            node = next;
            // Only a way that is the same from both sides is taken, so no chain runs in a circle.
            let way = onward(drawing, node, link);
            let Some(way) = way.filter(|&way| onward(drawing, node, way) == Some(link)) else {
                let far_end = ends.binary_search(&node).ok().map(|end| end as u32);
                return Self { far_end, length, is_straight };
            };
            is_straight = is_straight && are_in_line(drawing, node, [link, way]);
            link = way;
        }
    }
}

/// The link by which to leave a node that was reached by `link`.
fn onward(drawing: &Drawing, node: u32, link: u32) -> Option<u32> {
    let around = drawing.graph.around(node);
    let mut others = around.iter().copied().filter(|&other| other != link);
    match around.len() {
        2 => others.next(),
        3..=MOST_LINKS => others.find(|&other| are_in_line(drawing, node, [link, other])),
        _ => None,
    }
}

/// Whether two links at a node are collinear, or would be but for the rounding of a crossing.
fn are_in_line(drawing: &Drawing, node: u32, links: [u32; 2]) -> bool {
    let [before, after] = links.map(|link| drawing.point(drawing.graph.across(link, node)));
    let [one, other] = links.map(|link| drawing.origins_of(link).map(|origin| origin.edge).min());
    one == other || side(before, drawing.point(node), after) == 0.0
}
