//! Sorts loose rings into shells and holes. Rings stay as drawn wherever they can say what the drawing
//! covers.

use alloc::{vec, vec::Vec};
use std::collections::BinaryHeap;
use std::iter::{from_fn, once, once_with};

use crate::{Fill, Geometry, Operation, Outline, Overlay, PartKind, Rect, Region, Result};

use super::area::Area;
use super::path::{Path, from_above, push};
use crate::index::rtree::BoxTree;

/// Adds polygons that cover what the rings do under a fill rule.
pub(crate) fn fill(rings: &[&Path], rule: Fill, out: &mut Geometry) -> Result<()> {
    if rings.is_empty() || (rings.len() == 1 && rule == Fill::EvenOdd) {
        return push_polygon(rings, out);
    }
    let (covered, (polygons, _)) = (Region::fill(&outline([rings])?, rule)?, nest(rings)?);
    if Region::fill(&outline(polygons.iter().map(Vec::as_slice))?, Fill::Polygons)? == covered {
        polygons.iter().try_for_each(|polygon| push_polygon(polygon, out))
    } else {
        push_region(covered, 0.0, out)
    }
}

/// Adds polygons in which a ring inside a shell is a hole, and one inside a hole a shell again. Tells
/// how many rings were left out as repeats.
pub(crate) fn cut_holes(rings: &[&Path], out: &mut Geometry) -> Result<usize> {
    let (polygons, repeats) = nest(rings)?;
    for polygon in polygons {
        let height = polygon[0].points[0][2];
        let is_level = polygon.iter().flat_map(|ring| &ring.points).all(|point| point[2] == height);
        if polygon.len() == 1 || !is_level || outline([&polygon[..]])?.is_valid() {
            push_polygon(&polygon, out)?;
        } else {
            // The even-odd rule would fill in where two holes overlap, or one sticks out.
            let [shell, holes] =
                [&polygon[..1], &polygon[1..]].map(|rings| outline(rings.chunks(1)));
            push_region(
                Overlay::new().apply(Operation::Difference, [&shell?, &holes?])?,
                height,
                out,
            )?;
        }
    }
    Ok(repeats)
}

/// Each shell with its holes, in the order drawn, and the number of rings that repeat another.
fn nest<'a>(rings: &[&'a Path]) -> Result<(Vec<Vec<&'a Path>>, usize)> {
    if rings.len() == 1 {
        return Ok((vec![rings.to_vec()], 0));
    }
    let areas = Area::all(rings)?;
    let depths = depths(&areas)?;
    let mut levels = vec![Vec::new(); depths.iter().flatten().max().map_or(0, |most| most + 1)];
    for (ring, depth) in depths.iter().enumerate() {
        depth.iter().for_each(|&depth| levels[depth].push(ring));
    }

    let mut polygons = vec![Vec::new(); rings.len()];
    for pair in levels.chunks(2) {
        let shells = Boxes::new(pair[0].iter().map(|&shell| (&areas[shell], shell)));
        pair[0].iter().for_each(|&shell| polygons[shell].push(rings[shell]));
        // Where shells overlap, a hole goes through each that it lies in.
        for &hole in pair.get(1).into_iter().flatten() {
            for shell in shells.around(&areas[hole]) {
                if areas[shell].covers(&areas[hole])? {
                    polygons[shell].push(rings[hole]);
                }
            }
        }
    }
    polygons.retain(|polygon| !polygon.is_empty());
    Ok((polygons, depths.iter().filter(|depth| depth.is_none()).count()))
}

/// For each ring one more than the depth of the least ring around it, or nothing if it repeats that.
fn depths(areas: &[Area<'_>]) -> Result<Vec<Option<usize>>> {
    // Concentric rings all lie in one another's boxes; the tree would list them all, every time.
    const TRIED_FIRST: usize = 16;
    let mut largest_first = Vec::from_iter(0..areas.len());
    largest_first.sort_by(|&a, &b| {
        let mut orders = areas[b].size.iter().zip(&areas[a].size).map(|(b, a)| b.total_cmp(a));
        orders.find(|order| order.is_ne()).unwrap_or(a.cmp(&b))
    });
    let ranks = Boxes::new(largest_first.iter().map(|&ring| &areas[ring]).zip(0..));

    let mut depths = vec![Some(0); areas.len()];
    // The ranks of the rings so far, without repeats.
    let mut kept: Vec<usize> = Vec::new();
    for (rank, &ring) in largest_first.iter().enumerate() {
        let recent = &kept[kept.len().saturating_sub(TRIED_FIRST)..];
        let untried = recent.first().copied().unwrap_or(0);
        let earlier = once_with(|| {
            let mut found: BinaryHeap<_> =
                ranks.around(&areas[ring]).into_iter().filter(|&rank| rank < untried).collect();
            from_fn(move || found.pop())
        });
        for outer in
            recent.iter().copied().rev().chain(earlier.flatten()).map(|rank| largest_first[rank])
        {
            if let Some(depth) = depths[outer]
                && areas[outer].covers(&areas[ring])?
            {
                depths[ring] = (!areas[ring].repeats(&areas[outer])?).then_some(depth + 1);
                break;
            }
        }
        kept.extend(depths[ring].map(|_| rank));
    }
    Ok(depths)
}

/// The boxes of areas, each with a number.
struct Boxes(BoxTree);

impl Boxes {
    fn new<'a>(areas: impl Iterator<Item = (&'a Area<'a>, usize)>) -> Self {
        Self(BoxTree::new(areas.map(|(area, number)| (area.bounds(), number as u32))))
    }

    /// The numbers of the areas that this one may lie in.
    fn around(&self, area: &Area<'_>) -> Vec<usize> {
        let (mut found, middle) = (Vec::new(), area.middle());
        self.0.meeting(Rect::spanning(middle, middle), |number| found.push(number as usize));
        found
    }
}

fn outline<'a>(polygons: impl IntoIterator<Item = &'a [&'a Path]>) -> Result<Outline> {
    let mut outline = Outline::new();
    for rings in polygons {
        outline.push_polygon(rings.iter().map(|ring| ring.points.iter().map(from_above)))?;
    }
    Ok(outline)
}

fn push_polygon(rings: &[&Path], out: &mut Geometry) -> Result<()> {
    let kinds = once(PartKind::Shell).chain(std::iter::repeat(PartKind::Hole));
    kinds.zip(rings).try_for_each(|(kind, ring)| push(out, kind, &ring.points))
}

fn push_region(region: Region, height: f64, out: &mut Geometry) -> Result<()> {
    Geometry::from(region).parts().try_for_each(|part| {
        let points = part.points().iter().map(|point| [point.x(), point.y(), height]);
        push(out, part.kind(), &Vec::from_iter(points))
    })
}
