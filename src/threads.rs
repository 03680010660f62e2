//! Work split into parts, which run on threads under the feature `parallel`.
//!
//! Results always come back in the order of the parts, so no output depends on the thread count.

use alloc::vec::Vec;
use core::ops::Range;

/// How many parts to make of `size` units of work, if a part is worth a thread from `least` up.
pub(crate) fn part_count(size: usize, least: usize) -> usize {
    let most = (size / least).max(1);
    // Small work returns before it can start the thread pool.
    if most == 1 { 1 } else { most.min(available()) }
}

fn available() -> usize {
    #[cfg(feature = "parallel")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "parallel"))]
    1
}

/// `0..size` in `parts` nearly equal ranges.
pub(crate) fn ranges(size: usize, parts: usize) -> impl ExactSizeIterator<Item = Range<usize>> {
    let border = move |part: usize| (size as u64 * part as u64 / parts as u64) as usize;
    (0..parts).map(move |part| border(part)..border(part + 1))
}

/// `work` applied to each part.
pub(crate) fn map<T: Send, R: Send>(
    parts: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    let parts = parts.into_iter();
    #[cfg(feature = "parallel")]
    if parts.size_hint().1 != Some(1) {
        use rayon::prelude::*;
        return parts.collect::<Vec<T>>().into_par_iter().map(work).collect();
    }
    parts.map(work).collect()
}
