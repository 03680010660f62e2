//! intersections
