//! The pipeline from raw edges to valid rings, behind booleans, loops and offsets.
//!
//! Code outside this folder uses only what this file exports. [`pipeline`] lists the stages, and
//! each has a folder:
//!
//! | Folder | Takes | Gives |
//! | --- | --- | --- |
//! | `prepare` | `Input` | `Merged`: the distinct paths, and the input's uses of them |
//! | `survey` | `Merged` | for piles: the open cells, which `node` searches, and a `Mask` over the rest, which `label` skips |
//! | `node` | `Merged` | `Contacts`, then `Ordered`: each segment's crossings and near points |
//! | `fit` | `Ordered` | for computed input with near misses: a welded `Input`, which takes the stages as it is |
//! | `walk` | `Ordered`, or two regions | in a plain case: the result itself |
//! | `round` | `Ordered` | `Noded`: paths that meet only at vertices |
//! | `label` | `Noded` | `HalfEdges`: the boundary of what a `Rule` keeps |
//! | `rings` | `HalfEdges` | `Polygons`, in canonical order |
//!
//! A folder's `mod.rs` deals out threads and buffers; the geometry is in the files beside it. Each stage
//! has a `check` that debug builds run. Two are no single step: `survey` later trims the routes of what it
//! left unnoded, and `fit` also takes the result of welded input.

mod concurrent;
mod fit;
mod graph;
mod label;
mod node;
mod pipeline;
mod precision;
mod prepare;
mod rings;
mod round;
mod rule;
mod scratch;
mod settings;
mod survey;
pub(crate) mod walk;

pub(crate) use concurrent::{weld_across, weld_with_crossings};
pub(crate) use graph::{Graph, GraphScratch};
pub(crate) use label::OUTSIDE;
#[cfg(feature = "rational")]
pub(crate) use pipeline::overlay_noded;
pub(crate) use pipeline::{Scratch, overlay};
pub(crate) use precision::{Fit, PrecisionModel};
pub(crate) use prepare::{Input, Role, SplitPaths, split, weld};
pub(crate) use rule::{Covers, Holds, Rule};
pub(crate) use scratch::{Buffers, Lease};
pub use settings::Forced;
pub(crate) use settings::{
    DEFAULT_LIMIT, FACES_LIMIT, GRAPH_LIMIT, HIGHEST_LIMIT, Settings, is_checked, too_many_points,
};
#[cfg(feature = "rational")]
pub(crate) use {
    prepare::PathUses,
    rings::Polygons,
    round::{Routes, Vertex},
};
