//! grow
