//! Plane sweeps: the status structure that they share, and Bentley and Ottmann's search for crossings.

pub(crate) mod bentley_ottmann;
pub(crate) mod ring_sets;
pub(crate) mod status;
