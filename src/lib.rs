//! Polygon geometry on `f64` in which every decision is exact.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod arith;
mod arrange;
mod derived;
mod error;
mod interop;
mod ops;
mod search;
mod shape;
mod threads;

#[cfg(doctest)]
#[doc = include_str!("../docs/guide.md")]
struct Guide;

pub use arith::{
    Intersection, Location, Orientation, Point, Rect, incircle, intersect_segments, orient2d,
};
#[cfg(feature = "rational")]
pub use derived::rational::{RationalOutline, RationalRegion};
pub use error::{Error, ErrorKind, Place, Result};
#[cfg(feature = "arbitrary")]
pub use interop::arbitrary::ShapeMaker;
pub use ops::overlay::*;
pub use shape::{Fill, Geometry, Lines, Outline, Part, PartKind, Polygon, Region, Ring};
#[allow(unused_imports)]
pub use {
    derived::{
        clearance::*, face_mesh::*, minkowski::*, offset::*, simplify::*, space::*, transform::*,
    },
    ops::{hull::*, index::*, loops::*, relate::*, simple::*, triangulate::*, validate::*},
};
