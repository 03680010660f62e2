//! rtree
