//! The one check of a tolerance that the caller gives.

use alloc::format;

use super::point::Shortest;
use crate::{Error, ErrorKind, Result};

/// Refuses a value that is negative or not finite. The message calls it "the `name`".
pub(crate) fn check_tolerance(name: &str, value: f64) -> Result<()> {
    if value >= 0.0 && value.is_finite() {
        return Ok(());
    }
    let cause = format!("the {name} must be finite and not negative, not {}", Shortest(value));
    Err(Error::new(ErrorKind::Argument, cause))
}
