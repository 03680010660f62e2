//! The properties that bear on geometry, from attributes, style sheets and `style`.
//!
//! Servo's `cssparser` and `selectors` do the parsing and the matching.

mod cascade;
mod selector;
mod sheet;
mod style;

pub(super) use cascade::Cascade;
pub(super) use sheet::functions;
pub(super) use style::Style;
