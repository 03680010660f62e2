//! Booleans on a grid, and with contacts welded.

use arbitrary::{Result, Unstructured};
use exactgon::{ErrorKind, Operand, Overlay, ShapeMaker};

use super::OPERATIONS;
use super::booleans::{Shape, assert_boolean};
use crate::oracle::exact::{Exact, Fraction};
use crate::oracle::near::{is_near, source_edge};
use crate::oracle::weld::weld;
use crate::oracle::{magnitude, ring_edges, sample, vertices};

/// A grid whose size is `digits` / `divisor` exactly.
#[derive(Clone, Copy, Debug)]
struct Grid {
    digits: f64,
    divisor: f64,
}

impl Grid {
    /// A short decimal or a power of two, of about this size.
    fn about(size: f64, u: &mut Unstructured<'_>) -> Result<Self> {
        Ok(if u.arbitrary()? && (1e-6..1e6).contains(&size) {
            let divisor = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6]
                .into_iter()
                .find(|divisor| size * divisor >= 1.0);
            let divisor = divisor.unwrap_or(1e7);
            Self { digits: (size * divisor).round(), divisor }
        } else {
            let binade = f64::from_bits(size.to_bits() >> 52 << 52);
            Self { digits: binade.max(f64::MIN_POSITIVE), divisor: 1.0 }
        })
    }

    fn size(self) -> f64 {
        self.digits / self.divisor
    }

    fn has(self, value: f64) -> bool {
        let index = Exact::from((value / self.size()).round());
        Fraction::new(&index * &self.digits.into(), self.divisor.into()).rounded() == value
    }
}

pub fn check(u: &mut Unstructured<'_>) -> Result<()> {
    let mut maker: ShapeMaker = u.arbitrary()?;
    let (operation, mode) = (*u.choose(&OPERATIONS)?, u.int_in_range(0..=3)?);
    let grid = Some(Grid::about(maker.length(u)?, u)?).filter(|_| mode != 2);
    let snap = Some(maker.length(u)?).filter(|_| mode >= 2);
    let shapes = Shape::several(&mut maker, u)?;
    let unwelded = || grid.map_or_else(Overlay::new, |grid| Overlay::new().grid(grid.size()));
    let mut overlay = snap.map_or_else(unwelded, |tolerance| unwelded().snap(tolerance));
    crate::show((&overlay, operation, &shapes));

    let input: Vec<_> = shapes.iter().map(Shape::edges).collect();
    let cell = grid.map_or(0.0, Grid::size);
    let reach = shapes.iter().map(|shape| magnitude(&vertices(&shape.raw().0))).fold(0.0, f64::max);
    let trace = match overlay.trace(operation, shapes.iter().map(Shape::operand)) {
        Ok(trace) => trace,
        Err(error) => {
            let is_due = match error.kind() {
                ErrorKind::Argument => reach > cell * 2_f64.powi(50),
                ErrorKind::Overflow => reach + 3.0 * cell >= f64::MAX,
                _ => false,
            };
            assert!(is_due && grid.is_some(), "{error}");
            return Ok(());
        }
    };
    // Welding moves an edge's ends by the tolerance, and then bends it by as much.
    let slack = 2.0 * cell + 2.0 * snap.unwrap_or(0.0);
    assert_boolean(operation, &shapes, trace.region(), slack);
    let edges = ring_edges(trace.region().as_outline());
    for &(number, &[start, _]) in sample(&Vec::from_iter(edges.iter().enumerate()), 64) {
        let is_on_grid = grid.is_none_or(|grid| grid.has(start.x()) && grid.has(start.y()));
        assert!(is_on_grid, "{start} is off the grid");
        let mut sources = trace.sources(number).map(|source| source_edge(source, &input));
        assert!(
            sources.len() > 0 && sources.all(|edge| is_near(edge, start, slack)),
            "{start} has strayed"
        );
    }

    let (outlines, fills): (Vec<_>, Vec<_>) = shapes.iter().map(Shape::raw).unzip();
    if let Some(tolerance) = snap
        && input.concat().len() < 100
        && let Some(welded) = weld(&outlines, tolerance)
    {
        let operands = welded.iter().zip(fills).map(|(outline, fill)| Operand::new(outline, fill));
        assert_eq!(unwelded().apply(operation, operands).as_ref(), Ok(trace.region()));
    }
    Ok(())
}
