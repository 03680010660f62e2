//! One call for a whole array of geometries, spread over threads.

use std::ops::Range;

use exactgon::{Figure, Operand, Operation, Outline, Region};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::calls::{Failure, Outcome, run};
use crate::flat::{Column, PartArrays, Parts, Table, copy_of};
use crate::options::{BooleanOptions, OffsetOptions, operation_named};

type Indices<'py> = PyReadonlyArray1<'py, usize>;
/// Parts, and the offsets of the geometries in them.
type BatchArrays<'py> = (PartArrays<'py>, Indices<'py>);
/// Coordinates, and the offsets of rings, polygons and regions, each in the one before.
type Ragged = (Table<f64>, Column<i64>, Column<i64>, Column<i64>);

struct Batch(Parts, Vec<usize>);

impl Batch {
    fn new((parts, offsets): &BatchArrays<'_>) -> Self {
        Self(Parts::new(parts), copy_of(offsets))
    }

    fn parts_of(&self, items: Range<usize>) -> Range<usize> {
        self.1[items.start]..self.1[items.end]
    }

    fn outline(&self, items: Range<usize>) -> Outcome<Outline> {
        let outline = |items| Ok(self.0.geometry(self.parts_of(items))?.into_outline()?);
        outline(items.clone()).map_err(|failure| {
            // Only now is it worth finding the item at fault.
            let fault = |item: usize| Some((item, outline(item..item + 1).err()?));
            let found = items.clone().find_map(fault);
            found.map_or(failure, |(item, failure): (_, Failure)| failure.in_item(item))
        })
    }
}

/// Each thread keeps one `worker`, for its buffers. Of several errors, the first in order is given.
fn each<W>(
    count: usize,
    worker: impl Fn() -> W + Sync + Send,
    work: impl Fn(&mut W, usize) -> Outcome<Region> + Sync + Send,
) -> Outcome<Ragged> {
    let results: Vec<_> = (0..count).into_par_iter().map_init(worker, work).collect();
    let (mut values, mut rings, mut polygons, mut regions) = (vec![], vec![0], vec![0], vec![0]);
    for region in results {
        for polygon in region?.polygons() {
            for ring in polygon.rings().map(|ring| ring.vertices()) {
                values.extend(ring.iter().chain(&ring[..1]).flat_map(<[f64; 2]>::from));
                rings.push(values.len() as i64 / 2);
            }
            polygons.push(rings.len() as i64 - 1);
        }
        regions.push(polygons.len() as i64 - 1);
    }
    Ok((Table(values, 2), Column(rings), Column(polygons), Column(regions)))
}

/// The operation on each pair of the items that `picks` picks.
#[pyfunction]
pub(crate) fn boolean_each(
    py: Python<'_>,
    operation: &str,
    batches: [BatchArrays<'_>; 2],
    picks: [Indices<'_>; 2],
    options: &BooleanOptions,
) -> Outcome<Ragged> {
    let (batches, picks) = (batches.each_ref().map(Batch::new), picks.each_ref().map(copy_of));
    let operation = operation_named(operation)?;
    run(py, || {
        each(
            picks[0].len(),
            || options.overlay.clone(),
            |overlay, k| {
                let outline =
                    |side: usize| batches[side].outline(picks[side][k]..picks[side][k] + 1);
                let outlines = [outline(0)?, outline(1)?];
                Ok(overlay
                    .apply(operation, outlines.iter().map(|it| Operand::new(it, options.fill)))?)
            },
        )
    })
}

/// The union of each of `count` runs of as many items.
#[pyfunction]
pub(crate) fn union_each(
    py: Python<'_>,
    batch: BatchArrays<'_>,
    count: usize,
    options: &BooleanOptions,
) -> Outcome<Ragged> {
    let batch = Batch::new(&batch);
    let size = (batch.1.len() - 1) / count.max(1);
    run(py, || {
        each(
            count,
            || options.overlay.clone(),
            |overlay, k| {
                let outline = batch.outline(k * size..(k + 1) * size)?;
                Ok(overlay.apply(Operation::Union, [Operand::new(&outline, options.fill)])?)
            },
        )
    })
}

/// The offset of each item that `picks` picks, by its own distance.
#[pyfunction]
pub(crate) fn offset_each(
    py: Python<'_>,
    batch: BatchArrays<'_>,
    picks: Indices<'_>,
    distances: PyReadonlyArray1<'_, f64>,
    options: &OffsetOptions,
) -> Outcome<Ragged> {
    let (batch, picks, distances) = (Batch::new(&batch), copy_of(&picks), copy_of(&distances));
    run(py, || {
        each(
            picks.len(),
            || options.offset(&[0.0]),
            |offset, k| {
                let mut work = || -> Outcome<Region> {
                    let geometry = batch.0.geometry(batch.parts_of(picks[k]..picks[k] + 1))?;
                    Ok(offset
                        .set_distance(distances[k])
                        .apply(Figure::new(geometry, options.fill)?)?)
                };
                work().map_err(|failure| failure.in_item(picks[k]))
            },
        )
    })
}
