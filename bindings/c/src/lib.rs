//! exactgon for C. It holds no geometry: each function checks its pointers, converts flat arrays,
//! and makes one call of the library. `cbindgen.toml` states the contract for pointers.

#![allow(non_camel_case_types, reason = "the types have the names that C sees")]

mod choices;
mod mesh;
mod operations;
mod paths;
mod pointers;
mod queries;
mod region;
mod report;
mod status;

pub use {
    choices::*, mesh::*, operations::*, paths::*, queries::*, region::*, report::*, status::*,
};
