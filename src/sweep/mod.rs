//! Plane sweeps: the status structure that they share, Bentley and Ottmann's search for crossings,
//! and the nesting of rings.

pub(crate) mod bentley_ottmann;
pub(crate) mod nesting;
pub(crate) mod ring_sets;
pub(crate) mod status;
