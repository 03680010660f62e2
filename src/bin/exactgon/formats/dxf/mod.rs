//! DXF as text, of any version, in world coordinates.

mod entities;
mod read;
mod records;
mod spline;
mod write;

pub use read::read;
pub use write::write;

/// The values of `$INSUNITS` that are passed on, with their millimetres. Metres are not among them:
/// that is what libraries write when nobody chose.
const UNITS: [(i64, f64); 3] = [(1, 25.4), (4, 1.0), (5, 10.0)];

/// The `$INSUNITS` for a unit of so many millimetres.
pub fn unit_code(millimetres: f64) -> Option<i64> {
    UNITS.iter().find(|unit| unit.1 == millimetres).map(|unit| unit.0)
}
