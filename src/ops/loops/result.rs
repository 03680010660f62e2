//! The loops that were found, with what each is made of and what was left over.

use alloc::vec::Vec;

use crate::provenance::{Provenance, share_along};
use crate::shape::paths::Paths;
use crate::{Fill, Outline, Point, Region, Result, Source};

/// What [`LoopFinder::find`](crate::LoopFinder::find) found.
///
/// The loops are the rings of [`outline`](Self::outline): shells counter-clockwise and holes clockwise,
/// in the order of a [`Region`]'s. A segment is an edge of the [`Lines`](crate::Lines), by its number.
/// Loops of curves have other types for the outline and for an edge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loops<O = Outline, Edge = [Point; 2]> {
    pub(crate) outline: O,
    pub(crate) is_region: bool,
    pub(crate) sources: Provenance,
    pub(crate) segments: Paths,
    pub(crate) dangles: Vec<(usize, Edge)>,
    pub(crate) bridges: Vec<[Point; 2]>,
    pub(crate) loose_ends: Vec<Point>,
}

/// A stretch of a loop that runs along one segment, or a bridge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LoopItem {
    segment: Option<usize>,
    reversed: bool,
    ends: [Point; 2],
    part: [f64; 2],
}

impl LoopItem {
    /// The segment's number, the least one if several run together; `None` for a bridge.
    pub fn segment(self) -> Option<usize> {
        self.segment
    }

    /// Whether the loop runs against the segment.
    pub fn is_reversed(self) -> bool {
        self.reversed
    }

    /// Where the item starts and ends. The next one starts where it ends.
    pub fn ends(self) -> [Point; 2] {
        self.ends
    }

    /// How far along the segment it starts and ends: `[0, 1]` for all of it, `[1, 0]` if reversed.
    pub fn part(self) -> [f64; 2] {
        self.part
    }
}

/// Polygons of some kind, as loops have them.
pub trait Polygons {
    type Region;

    /// All that they cover. They are in the form of a region already if `is_region`.
    fn covered(self, is_region: bool) -> Result<Self::Region>;
}

impl Polygons for Outline {
    type Region = Region;

    fn covered(self, is_region: bool) -> Result<Region> {
        if is_region {
            Ok(Region::from_canonical(self))
        } else {
            Region::fill(&self, Fill::Positive)
        }
    }
}

impl Loops {
    /// The items of a ring of the outline, in order from its least segment. Empty past the last ring.
    pub fn items(&self, ring: usize) -> Vec<LoopItem> {
        let rings = &self.outline.rings;
        let points = if ring < rings.len() { rings.span(ring) } else { 0..0 };
        let mut items: Vec<LoopItem> = Vec::new();
        for (ends, point) in rings.points[points.clone()].windows(2).zip(points) {
            let (segment, reversed) = match self.sources(point - ring).next() {
                Some(Source::Edge { edge, reversed, .. }) => (Some(edge), reversed),
                _ => (None, false),
            };
            match items.last_mut() {
                Some(last) if segment.is_some() && last.segment == segment => {
                    last.ends[1] = ends[1]
                }
                _ => items.push(LoopItem {
                    segment,
                    reversed,
                    ends: [ends[0], ends[1]],
                    part: [0.0, 1.0],
                }),
            }
        }
        for item in &mut items {
            if let Some(segment) = item.segment {
                item.part = item.ends.map(|end| share_along(self.segments.edge(segment), end));
            }
        }
        let first =
            (0..items.len()).min_by_key(|&index| items[index].segment.unwrap_or(usize::MAX));
        items.rotate_left(first.unwrap_or(0));
        items
    }
}

impl<O: Polygons, Edge: Copy> Loops<O, Edge> {
    pub(crate) fn convert<T: From<O>, E>(self, edge: impl Fn(Edge) -> E) -> Loops<T, E> {
        let Self { outline, is_region, sources, segments, dangles, bridges, loose_ends } = self;
        let dangles = dangles.into_iter().map(|(number, own)| (number, edge(own))).collect();
        Loops {
            outline: outline.into(),
            is_region,
            sources,
            segments,
            dangles,
            bridges,
            loose_ends,
        }
    }

    /// The loops as polygons. Each is valid; faces that were asked for apart may share sides.
    pub fn outline(&self) -> &O {
        &self.outline
    }

    /// The [outline](Self::outline), without a copy.
    pub fn into_outline(self) -> O {
        self.outline
    }

    /// All that the polygons cover.
    ///
    /// # Errors
    /// Only for faces that were asked for apart, as [`Region::fill`].
    pub fn into_region(self) -> Result<O::Region> {
        self.outline.covered(self.is_region)
    }

    /// All segments along an edge of the outline, as in [`Trace::sources`](crate::Trace::sources).
    /// A bridge has none.
    pub fn sources(&self, edge: usize) -> impl ExactSizeIterator<Item = Source> + Clone + '_ {
        self.sources.of(edge)
    }

    /// Each input edge of which no part is in any loop, with its number.
    pub fn dangles(&self) -> impl ExactSizeIterator<Item = (usize, Edge)> + Clone + '_ {
        self.dangles.iter().copied()
    }

    /// The bridges that were built, in that order.
    pub fn bridges(&self) -> &[[Point; 2]] {
        &self.bridges
    }

    /// The ends that meet nothing, not even a bridge: where to look for a gap or an overshoot.
    pub fn loose_ends(&self) -> &[Point] {
        &self.loose_ends
    }
}
