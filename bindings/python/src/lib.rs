//! `exactgon._core`: the library's calls on opaque handles and arrays. It holds no geometry.
//!
//! The package `exactgon` beside this crate is the public face, with the classes and the docs.

mod bulk;
mod calls;
mod drawing;
mod flat;
mod handle;
mod operations;
mod options;
mod queries;
mod tools;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    use crate::{
        bulk::{boolean_each, offset_each, union_each},
        drawing::Document,
        handle::Handle,
        operations::{boolean, clip, fill, flatten, loops, transform},
        operations::{offset, offset_lines, offset_steps},
        options::{BooleanOptions, MeshOptions, OffsetOptions},
        queries::{clearance, closest, crossings, incircle, intersect_segments, is_simple},
        queries::{locate, measure, orient2d, relate, triangulate, validate},
        tools::{as_geometry, simplify, simplify_lines, split, without_holes},
        tools::{chain, decompose, distance, hull, minkowski, pairs_within, parts, prune},
    };
}
