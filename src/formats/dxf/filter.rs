//! The clip boundary of an `INSERT`, as AutoCAD's XCLIP sets it: a `SPATIAL_FILTER`.

use alloc::{vec, vec::Vec};

use super::edges::polyline;
use super::records::Record;
use super::sections::Sections;
use crate::formats::sketch::{Element, Paint, PathBuilder, Sketch, Window};
use crate::formats::source::unsupported;
use crate::{Fill, Result, Transform};

/// The filter that clips an insert, if one does. It lies two dictionaries below the insert's own.
pub(super) fn find<'a>(sections: &Sections<'a>, insert: Record<'_>) -> Result<Option<Record<'a>>> {
    let Some(handle) = insert.text(360) else { return Ok(None) };
    let object = |handle: &str| sections.objects.get(&handle.to_uppercase()).copied();
    if object(handle).is_none() && !sections.has_end {
        return Err(insert.source.cut_off());
    }
    let entry = |dictionary: Record<'a>, name| {
        let entry = dictionary.items(3).find(|entry| entry.is(name))?;
        object(entry.text(360).or(entry.text(350))?)
    };
    let filter = object(handle).and_then(|own| entry(entry(own, "ACAD_FILTER")?, "SPATIAL"));
    Ok(match filter {
        Some(filter) if filter.number_or(71, 1.0)? != 0.0 => Some(filter),
        _ => None,
    })
}

/// What shows of a block that has this placement.
pub(super) fn window(
    builder: &mut PathBuilder,
    filter: Record<'_>,
    placement: Transform,
) -> Result<Window> {
    if filter.integer(72)? != 0 || filter.integer(73)? != 0 {
        return Err(
            filter.blame(unsupported("the front and back clip planes of a block are not read"))
        );
    }
    // The first of two matrices, row by row, leads from the boundary's coordinates to the block's.
    let numbers = filter.numbers(40)?;
    let Some((&[x, y, z], _)) = numbers.as_chunks::<4>().0.split_first_chunk() else {
        return Err(filter.fail("this clip boundary has no matrix"));
    };
    builder.placement = placement * Transform::affine_3d([x, y, z])?;
    let mut corners =
        filter.items(10).map(|corner| corner.point(10)).collect::<Result<Vec<_>>>()?;
    if let [[x0, y0, _], [x1, y1, _]] = corners[..] {
        corners = vec![[x0, y0, 0.0], [x1, y0, 0.0], [x1, y1, 0.0], [x0, y1, 0.0]];
    }
    let vertices = Vec::from_iter(corners.into_iter().map(|corner| (corner, 0.0)));
    let mut sketch = Sketch::default();
    let boundary = Vec::from_iter(polyline(builder, &vertices, true)?);
    sketch.add(Element::new(boundary, Paint::Filled(Fill::EvenOdd), 0));
    sketch.into_window()
}
