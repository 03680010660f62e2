//! The *routes* that paths take once they are noded, and what their vertices must be able to do.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::ops::Range;

use crate::Point;
use crate::arith::orient;
use crate::arrange::scratch::Buffers;

/// What the stages after noding need of a point. They serve doubles and rationals alike.
pub(crate) trait Vertex: Copy + Ord + Default + Debug + Send + Sync {
    /// Whether [`near`](Self::near) is the vertex itself.
    const IS_DOUBLE: bool;

    /// The vertex with each coordinate rounded, by a map that never reverses the order of two.
    fn near(self) -> Point;

    /// A number that is positive if `c` is left of `a`→`b`, and zero if it is on that line.
    fn side(a: Self, b: Self, c: Self) -> f64;
}

impl Vertex for Point {
    const IS_DOUBLE: bool = true;

    #[inline(always)]
    fn near(self) -> Point {
        self
    }

    #[inline(always)]
    fn side(a: Self, b: Self, c: Self) -> f64 {
        orient::side(a, b, c)
    }
}

#[derive(Default)]
pub(crate) struct Routes<V> {
    pub(crate) points: Vec<V>,
    /// Wherever paths meet, at least one of them ends or has its point marked here.
    pub(crate) is_node: Vec<bool>,
    /// For each input path, its *pieces*: each is known by the index of its first point.
    pub(crate) paths: Vec<Range<u32>>,
    /// If the run is traced: for each piece, which of its path's segments it is a part of.
    pub(crate) offsets: Vec<u32>,
}

impl<V: Default> Buffers for Routes<V> {
    fn size(&self) -> usize {
        self.points.len()
    }
}
