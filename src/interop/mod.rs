//! The types and traits of other crates, each behind its feature.

#[cfg(feature = "arbitrary")]
pub(crate) mod arbitrary;
#[cfg(feature = "geo-types-0_7")]
mod geo_types;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "serde")]
mod serde_curved;
