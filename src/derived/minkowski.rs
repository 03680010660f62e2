//! minkowski
