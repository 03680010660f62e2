//! Structures that find what is near what.

pub(crate) mod intersections;
pub(crate) mod point_tree;
pub(crate) mod rtree;
pub(crate) mod run_tree;
pub(crate) mod sort;
pub(crate) mod sweep_line;
