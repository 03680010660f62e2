//! booleans
