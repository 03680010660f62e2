//! Sorts loose rings into shells and holes. Which ring lies in which is decided exactly, and rings
//! stay as drawn wherever they can say what the drawing covers.

use std::cell::OnceCell;
use std::collections::BinaryHeap;
use std::iter::{from_fn, once, once_with};

use exactgon::{
    Fill, Geometry, Operation, Outline, Overlay, PartKind, Rect, Region, RegionIndex, Result,
};
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::space::Xyz;

/// Adds polygons that cover what the rings do under a fill rule.
pub fn fill(rings: &[&[Xyz]], rule: Fill, out: &mut Geometry) -> Result<()> {
    if rings.is_empty() || (rings.len() == 1 && rule == Fill::EvenOdd) {
        return push_polygon(rings, out);
    }
    let (covered, polygons) = (Region::fill(&outline([rings])?, rule)?, nest(rings)?);
    if Region::fill(&outline(polygons.iter().map(Vec::as_slice))?, Fill::Polygons)? == covered {
        polygons.iter().try_for_each(|polygon| push_polygon(polygon, out))
    } else {
        push_region(covered, 0.0, out)
    }
}

/// Adds polygons in which a ring inside a shell is a hole, and one inside a hole a shell again.
pub fn cut_holes(rings: &[&[Xyz]], out: &mut Geometry) -> Result<()> {
    for polygon in nest(rings)? {
        let height = polygon[0][0].0[2];
        let is_level = polygon.iter().copied().flatten().all(|point| point.0[2] == height);
        if polygon.len() < 3 || !is_level || Region::new(&outline([&polygon[..]])?).is_ok() {
            push_polygon(&polygon, out)?;
        } else {
            // Where two holes overlap, the even-odd rule would fill them in again.
            let [shell, holes] =
                [&polygon[..1], &polygon[1..]].map(|rings| outline(rings.chunks(1)));
            let rest = Overlay::new().apply(Operation::Difference, [&shell?, &holes?])?;
            push_region(rest, height, out)?;
        }
    }
    Ok(())
}

/// Each shell with its holes, in the order drawn. A ring that is drawn twice counts once.
fn nest<'a>(rings: &[&'a [Xyz]]) -> Result<Vec<Vec<&'a [Xyz]>>> {
    if rings.len() == 1 {
        return Ok(vec![rings.to_vec()]);
    }
    let mut areas: Vec<_> = rings.iter().enumerate().map(Area::new).collect::<Result<_>>()?;
    areas.sort_by(|a, b| {
        let mut orders = b.size.iter().zip(&a.size).map(|(b, a)| b.total_cmp(a));
        orders.find(|order| order.is_ne()).unwrap_or(a.ring.cmp(&b.ring))
    });

    // For each ring, the shell of its polygon, and whether it is a copy of another ring.
    let (mut shells, mut is_copy) = (Vec::from_iter(0..rings.len()), vec![false; rings.len()]);
    let mut is_hole = vec![false; rings.len()];
    for pair in containers(&areas) {
        let (inner, outer) = pair?;
        let (ring, around) = (inner.ring, outer.ring);
        is_copy[ring] = inner.covers(outer)?;
        is_hole[ring] = is_hole[around] == is_copy[ring];
        if is_hole[ring] || is_copy[ring] {
            shells[ring] = shells[around];
        }
    }
    let mut order: Vec<_> = (0..rings.len()).filter(|&ring| !is_copy[ring]).collect();
    order.sort_by_key(|&ring| (shells[ring], is_hole[ring]));
    let polygons = order.chunk_by(|&a, &b| shells[a] == shells[b]);
    Ok(polygons.map(|polygon| polygon.iter().map(|&ring| rings[ring]).collect()).collect())
}

/// Each area that lies in another, with the least such other. Larger areas come first.
fn containers(areas: &[Area]) -> impl Iterator<Item = Result<(&Area, &Area)>> {
    // Concentric rings all lie in one another's boxes; the tree would list them all, every time.
    const TRIED_FIRST: usize = 16;
    let entry = |(rank, area): (usize, &Area)| {
        let [low, high]: [[f64; 2]; 2] = [area.bounds.min(), area.bounds.max()].map(Into::into);
        GeomWithData::new(Rectangle::from_corners(low, high), rank)
    };
    let tree = RTree::bulk_load(areas.iter().enumerate().map(entry).collect());
    areas.iter().enumerate().filter_map(move |(rank, inner)| {
        let recent = rank.saturating_sub(TRIED_FIRST);
        let earlier = once_with(|| {
            let corner = AABB::from_point(inner.bounds.min().into());
            let found = tree.locate_in_envelope_intersecting(corner).map(|entry| entry.data);
            let mut ranks: BinaryHeap<_> = found.filter(|&rank| rank < recent).collect();
            from_fn(move || ranks.pop())
        });
        let mut candidates = (recent..rank).rev().chain(earlier.flatten()).map(|rank| &areas[rank]);
        candidates.find_map(|outer| {
            outer.covers(inner).map(|covers| covers.then_some((inner, outer))).transpose()
        })
    })
}

/// What one ring encloses.
struct Area {
    ring: usize,
    outline: Outline,
    bounds: Rect,
    /// Width, height and area: none is less than that of a ring inside.
    size: [f64; 3],
    index: OnceCell<Result<Box<RegionIndex>>>,
}

impl Area {
    fn new((ring, points): (usize, &&[Xyz])) -> Result<Self> {
        let outline = Outline::from_points(*points)?;
        let only = outline.rings().next().expect("a stroke has a point");
        let (bounds, area) = (only.bounds(), only.signed_area().abs());
        let (low, high) = (bounds.min(), bounds.max());
        let size = [high.x() - low.x(), high.y() - low.y(), area];
        Ok(Self { ring, outline, bounds, size, index: OnceCell::new() })
    }

    fn region(&self) -> Result<Region> {
        Region::fill(&self.outline, Fill::Polygons)
    }

    fn covers(&self, other: &Self) -> Result<bool> {
        let steps =
            [(self.bounds.min(), other.bounds.min()), (other.bounds.max(), self.bounds.max())];
        if !steps.iter().all(|(low, high)| low.x() <= high.x() && low.y() <= high.y()) {
            return Ok(false);
        }
        let index = self.index.get_or_init(|| Ok(Box::new(RegionIndex::new(self.region()?))));
        Ok(index.as_ref().map_err(Clone::clone)?.covers(&other.region()?))
    }
}

fn outline<'a>(polygons: impl IntoIterator<Item = &'a [&'a [Xyz]]>) -> Result<Outline> {
    let mut outline = Outline::new();
    polygons.into_iter().try_for_each(|rings| outline.push_polygon(rings.iter().copied()))?;
    Ok(outline)
}

fn push_polygon(rings: &[&[Xyz]], out: &mut Geometry) -> Result<()> {
    let kinds = once(PartKind::Shell).chain(std::iter::repeat(PartKind::Hole));
    kinds.zip(rings).try_for_each(|(kind, ring)| super::push(out, kind, ring))
}

fn push_region(region: Region, height: f64, out: &mut Geometry) -> Result<()> {
    Geometry::from(region).parts().try_for_each(|part| {
        let points = part.points().iter().map(|point| Xyz([point.x(), point.y(), height]));
        super::push(out, part.kind(), &Vec::from_iter(points))
    })
}
