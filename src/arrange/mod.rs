//! The one pipeline behind every operation that makes a region.
