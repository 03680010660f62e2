//! Booleans and offsets. Each takes regions, or paths where the caller's numbering matters.

use exactgon::{CurvedOperand, Figure, Offset, Operand, Operation, Overlay};

use crate::choices::{self, with};
use crate::paths::{CheckedPaths, exactgon_paths};
use crate::pointers::{array, make, required};
use crate::region::{AnyRegion, exactgon_region};
use crate::status::{Outcome, exactgon_status};

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct exactgon_boolean_options {
    /// Rounds the result to multiples of this size.
    pub grid: f64,
    /// First welds what is this near.
    pub snap: f64,
    /// Refuses input with more crossings. The default is 2^25.
    pub max_crossings: usize,
    /// Keeps the sources of each edge, for `exactgon_region_sources`.
    pub trace: bool,
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct exactgon_offset_options {
    /// An `EXACTGON_JOIN_`.
    pub join: u32,
    /// An `EXACTGON_CAP_`, for the ends of lines.
    pub cap: u32,
    /// How far a miter may reach, over the distance. The default is 2.
    pub miter_limit: f64,
    /// How far the chords of a round join may be from its arc. The default is 1/1000 of the distance.
    pub tolerance: f64,
    /// As in `exactgon_boolean_options`.
    pub grid: f64,
    pub snap: f64,
    /// Makes round joins and caps true arcs. Input with arcs always gets them.
    pub arcs: bool,
    /// Keeps the sources of each edge, for `exactgon_region_sources`.
    pub trace: bool,
}

/// The handle of a region, or of a trace, by whichever of the two calls the option `trace` picks.
macro_rules! result {
    ($kind:ident, $traces:expr, $plain:expr, $traced:expr) => {
        Ok(if $traces {
            let trace = $traced?;
            exactgon_region::traced(AnyRegion::$kind(trace.region().clone()), |edge| {
                trace.sources(edge)
            })
        } else {
            AnyRegion::$kind($plain?).into()
        })
    };
}

impl exactgon_boolean_options {
    fn overlay(&self) -> Overlay {
        let overlay =
            with(with(Overlay::new(), self.grid, Overlay::grid), self.snap, Overlay::snap);
        with(overlay, self.max_crossings, Overlay::max_crossings)
    }

    fn straight(&self, operation: Operation, all: Vec<Operand<'_>>) -> Outcome<exactgon_region> {
        let mut overlay = self.overlay();
        result!(Straight, self.trace, overlay.apply(operation, all), overlay.trace(operation, all))
    }

    fn curved(
        &self,
        operation: Operation,
        all: Vec<CurvedOperand<'_>>,
    ) -> Outcome<exactgon_region> {
        let mut overlay = self.overlay();
        result!(
            Curved,
            self.trace,
            overlay.apply_curved(operation, all),
            overlay.trace_curved(operation, all)
        )
    }
}

impl exactgon_offset_options {
    fn offset(&self, distances: &[f64]) -> Outcome<Offset> {
        let offset = match *distances {
            [distance] => Offset::new(distance),
            _ => Offset::per_edge(distances.iter().copied()),
        };
        let offset = offset.join(choices::join(self.join)?).cap(choices::cap(self.cap)?);
        let offset = with(with(offset, self.grid, Offset::grid), self.snap, Offset::snap);
        Ok(with(
            with(offset, self.miter_limit, Offset::miter_limit),
            self.tolerance,
            Offset::tolerance,
        ))
    }

    fn straight(&self, distances: &[f64], figure: Figure<'_>) -> Outcome<exactgon_region> {
        let mut offset = self.offset(distances)?;
        result!(Straight, self.trace, offset.apply(figure), offset.trace(figure))
    }

    fn curved(&self, distances: &[f64], figure: CurvedOperand<'_>) -> Outcome<exactgon_region> {
        let mut offset = self.offset(distances)?;
        result!(Curved, self.trace, offset.apply_curved(figure), offset.trace_curved(figure))
    }
}

/// `EXACTGON_UNION` or another operation on any number of regions. It has arcs if one of them has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn exactgon_boolean(
    operation: u32,
    regions: *const *const exactgon_region,
    count: usize,
    options: *const exactgon_boolean_options,
    out: *mut *mut exactgon_region,
) -> exactgon_status {
    unsafe {
        make(out, || {
            let (operation, options) = (choices::operation(operation)?, options.as_ref());
            let options = options.copied().unwrap_or_default();
            let shapes = array(regions, count, "regions")?.iter();
            let shapes = shapes.map(|&region| Ok(&required(region, "regions[k]")?.shape));
            let shapes = shapes.collect::<Outcome<Vec<_>>>()?;
            let straight = shapes.iter().map(|shape| match shape {
                AnyRegion::Straight(region) => Some(region.into()),
                AnyRegion::Curved(_) => None,
            });
            if let Some(operands) = straight.collect() {
                return options.straight(operation, operands);
            }
            let curved = Vec::from_iter(shapes.into_iter().map(AnyRegion::curved));
            options.curved(operation, curved.iter().map(|region| region.as_ref().into()).collect())
        })
    }
}

/// As `exactgon_boolean`, for rings as the caller has them. Sources are in the caller's numbering.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn exactgon_boolean_paths(
    operation: u32,
    operands: *const exactgon_paths,
    count: usize,
    options: *const exactgon_boolean_options,
    out: *mut *mut exactgon_region,
) -> exactgon_status {
    unsafe {
        make(out, || {
            let (operation, options) = (choices::operation(operation)?, options.as_ref());
            let options = options.copied().unwrap_or_default();
            let given = array(operands, count, "operands")?.iter().map(|paths| paths.checked());
            let given = given.collect::<Outcome<Vec<_>>>()?;
            if given.iter().any(CheckedPaths::is_curved) {
                let outlines =
                    given.iter().map(CheckedPaths::curved_outline).collect::<Outcome<Vec<_>>>()?;
                let all =
                    outlines.iter().zip(&given).map(|(it, own)| CurvedOperand::new(it, own.fill));
                return options.curved(operation, all.collect());
            }
            let outlines = given.iter().map(CheckedPaths::outline).collect::<Outcome<Vec<_>>>()?;
            let all = outlines.iter().zip(&given).map(|(it, own)| Operand::new(it, own.fill));
            options.straight(operation, all.collect())
        })
    }
}

/// The region grown by a positive distance, or shrunk by a negative one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn exactgon_offset(
    region: *const exactgon_region,
    distance: f64,
    options: *const exactgon_offset_options,
    out: *mut *mut exactgon_region,
) -> exactgon_status {
    unsafe {
        make(out, || {
            let options = options.as_ref().copied().unwrap_or_default();
            match &required(region, "region")?.shape {
                AnyRegion::Straight(region) if !options.arcs => {
                    options.straight(&[distance], region.into())
                }
                shape => options.curved(&[distance], shape.curved().as_ref().into()),
            }
        })
    }
}

/// As `exactgon_offset`, for rings as the caller has them, by one distance or by one for each edge.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn exactgon_offset_paths(
    rings: *const exactgon_paths,
    distances: *const f64,
    count: usize,
    options: *const exactgon_offset_options,
    out: *mut *mut exactgon_region,
) -> exactgon_status {
    unsafe {
        make(out, || {
            let options = options.as_ref().copied().unwrap_or_default();
            let (rings, distances) =
                (required(rings, "rings")?.checked()?, array(distances, count, "distances")?);
            if options.arcs || rings.is_curved() {
                options.curved(distances, CurvedOperand::new(&rings.curved_outline()?, rings.fill))
            } else {
                options.straight(distances, Operand::new(&rings.outline()?, rings.fill).into())
            }
        })
    }
}

/// All that lies within a distance to either side of the lines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn exactgon_stroke(
    lines: *const exactgon_paths,
    distance: f64,
    options: *const exactgon_offset_options,
    out: *mut *mut exactgon_region,
) -> exactgon_status {
    unsafe {
        make(out, || {
            let options = options.as_ref().copied().unwrap_or_default();
            let lines = required(lines, "lines")?.checked()?;
            if options.arcs || lines.is_curved() {
                options.curved(&[distance], (&lines.curved_lines()?).into())
            } else {
                options.straight(&[distance], (&lines.lines()?).into())
            }
        })
    }
}
