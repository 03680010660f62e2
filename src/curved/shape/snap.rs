//! The one tolerance of curved work: points and curves that are closer count as meeting.
//!
//! Tangency does not survive the rounding of a turned drawing, so exact answers about circles would
//! be hairlines. The tolerance acts in front of the exact pipeline, as a straight `snap` does.

use crate::Rect;
use crate::arith::{max, power_of_two};

/// The default, as a share of the greatest coordinate: 4096 of its ulps or more. That covers a centre
/// found from three rounded points of an arc of a few degrees.
const DEFAULT_SHARE: f64 = power_of_two(-40);
/// The least share: 64 ulps, well above the few by which a distance from a curve is in doubt.
const LEAST_SHARE: f64 = power_of_two(-46);

/// The tolerance for coordinates up to `magnitude`, if the caller has `given` this one. It is positive.
pub(crate) fn snap_for(magnitude: f64, given: Option<f64>) -> f64 {
    let snap = given.unwrap_or(DEFAULT_SHARE * magnitude);
    max(snap, max(LEAST_SHARE * magnitude, f64::MIN_POSITIVE))
}

/// The greatest coordinate of a box.
pub(crate) fn magnitude(bounds: Rect) -> f64 {
    max(bounds.min.magnitude(), bounds.max.magnitude())
}
