//! The units that `$INSUNITS` can name.

/// The values of `$INSUNITS` that are passed on, with their millimetres. Metres are not among them:
/// that is what libraries write when nobody chose.
pub(super) const UNITS: [(i64, f64); 3] = [(1, 25.4), (4, 1.0), (5, 10.0)];

/// The `$INSUNITS` for a unit of so many millimetres.
pub(crate) fn unit_code(millimetres: f64) -> Option<i64> {
    UNITS.iter().find(|unit| unit.1 == millimetres).map(|unit| unit.0)
}
