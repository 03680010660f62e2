//! What a run of the pipeline is told, and the limit that it works within.

use alloc::format;

use super::precision::{Fit, PrecisionModel};
use crate::{Error, ErrorKind, threads};

/// The highest limit, at which indices still leave room for their flag bits.
pub(crate) const HIGHEST_LIMIT: usize = 1 << 27;
/// The limit unless the caller sets another. `docs/guarantees.md` has the memory that each limit takes.
pub(crate) const DEFAULT_LIMIT: usize = 1 << 24;
/// That of loops, which take twice the memory for each crossing.
pub(crate) const GRAPH_LIMIT: usize = DEFAULT_LIMIT / 2;
/// That of splits, meshes and arcs, whose results take as much again.
pub(crate) const FACES_LIMIT: usize = GRAPH_LIMIT / 2;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) precision: PrecisionModel,
    /// For input that was computed: the bound within which its edges count as meeting.
    pub(crate) fit: Option<Fit>,
    /// The most points that noding may add.
    pub(crate) limit: usize,
    /// Whether to carry the input's edge numbers through.
    pub(crate) traces: bool,
    pub(crate) forced: Forced,
}

impl Default for Settings {
    fn default() -> Self {
        let (precision, forced) = Default::default();
        Self { precision, fit: None, limit: DEFAULT_LIMIT, traces: false, forced }
    }
}

/// Switches that force the strategies which otherwise only large input gets. None changes a
/// boolean's result, and none moves an offset's by more than its bounds.
///
/// Tests and fuzzers force them on input that is small enough for the checkers. This is no stable API.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Forced {
    /// Each stage cuts its work into shares, as for threads.
    pub shares: bool,
    /// Every repeated segment is merged.
    pub repeats: bool,
    /// Pairs of segments come from the tree of boxes.
    pub bvh: bool,
    /// They come from a binary space partition.
    pub bsp: bool,
    /// Or from a sweep, if none cross.
    pub sweep: bool,
    /// What is buried is found first, and left out.
    pub survey: bool,
    /// An offset takes each ring and line as crowded, and any number of them as many.
    pub crowded: bool,
    /// An offset rolls no disc to find what is buried.
    pub unrolled: bool,
    /// Nothing is walked, trimmed at arcs or sifted in front of the stages. Any other way implies this.
    pub staged: bool,
}

impl Forced {
    /// One way for each of the low bits.
    pub fn from_bits(bits: u8) -> Self {
        let [shares, repeats, bvh, bsp, survey, sweep, crowded, unrolled] =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|bit| bits >> bit & 1 == 1);
        Self { shares, repeats, bvh, bsp, sweep, survey, crowded, unrolled, staged: false }
    }

    /// Whether plain cases may skip the stages.
    #[inline]
    pub(crate) fn allows_filters(self) -> bool {
        self == Self::default()
    }
}

impl Settings {
    /// How many shares to make of `size` units of work, if one is worth a thread from `least` up.
    #[inline]
    pub(super) fn shares(&self, size: usize, least: usize) -> usize {
        // Three give a share with a neighbour on each side.
        if self.forced.shares { 3 } else { threads::part_count(size, least) }
    }
}

/// Whether to check a stage that has this many points. The checkers take quadratic time.
pub(crate) fn is_checked(points: usize) -> bool {
    cfg!(debug_assertions) && points <= 300
}

pub(crate) fn too_many_points(limit: usize) -> Error {
    Error::new(ErrorKind::TooLarge, format!("the edges cross or touch more than {limit} times"))
}

/// n copies of an edge that differ by rounding each pass through most of their n² crossings.
pub(super) fn too_many_touches(limit: usize) -> Error {
    let advice = "if they are copies that differ only by rounding, a snap makes them one";
    Error::new(ErrorKind::TooLarge, format!("{}; {advice}", too_many_points(limit)))
}
