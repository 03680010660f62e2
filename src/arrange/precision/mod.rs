//! How precise the output may be, and how precise the input is.

mod fit;
mod model;

pub(crate) use fit::Fit;
pub(crate) use model::PrecisionModel;
