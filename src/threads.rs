//! Work split into parts, which run on threads under the feature `parallel`.
//!
//! Results always come back in the order of the parts, so no output depends on the thread count.

use alloc::vec::Vec;
use core::ops::Range;

#[cfg(feature = "parallel")]
use rayon::prelude::*;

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
    (0..parts).map(move |index| part(size, Share { index, count: parts }))
}

/// `work` applied to each part.
pub(crate) fn map<T: Send, R: Send>(
    parts: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    let parts = parts.into_iter();
    #[cfg(feature = "parallel")]
    if parts.size_hint().1 != Some(1) {
        return parts.collect::<Vec<T>>().into_par_iter().map(work).collect();
    }
    parts.map(work).collect()
}

/// One of `count` workers.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    pub(crate) index: usize,
    pub(crate) count: usize,
}

impl Share {
    pub(crate) const WHOLE: Self = Self { index: 0, count: 1 };

    /// Whether this worker gets the `item`, when items are dealt out in turn.
    #[inline(always)]
    pub(crate) fn owns(self, item: usize) -> bool {
        self.count == 1 || item % self.count == self.index
    }
}

/// The worker's range of `0..size`, cut into nearly equal ranges.
pub(crate) fn part(size: usize, share: Share) -> Range<usize> {
    let border = |index: usize| (size as u64 * index as u64 / share.count as u64) as usize;
    if share.count == 1 { 0..size } else { border(share.index)..border(share.index + 1) }
}

/// Calls `work` with each part and its number, on threads if `threaded`.
#[inline]
pub(crate) fn each<T: Send>(parts: &mut [T], threaded: bool, work: impl Fn(usize, &mut T) + Sync) {
    if threaded {
        #[cfg(feature = "parallel")]
        return parts.par_iter_mut().enumerate().for_each(|(index, part)| work(index, part));
    }
    parts.iter_mut().enumerate().for_each(|(index, part)| work(index, part));
}

/// Calls `work` with each part and its twin, on threads if there are several.
#[inline]
pub(crate) fn each_pair<T: Send, U: Send>(
    parts: &mut [T],
    twins: &mut [U],
    work: impl Fn(&mut T, &mut U) + Sync + Send,
) {
    map(parts.iter_mut().zip(twins), |(part, twin)| work(part, twin));
}

/// Makes `count` workers, keeping those there are, and runs `work` on each.
#[inline]
pub(crate) fn share_out<T: Send + Default>(
    workers: &mut Vec<T>,
    count: usize,
    work: impl Fn(Share, &mut T) + Sync,
) {
    workers.resize_with(count, T::default);
    each(workers, count > 1, |index, worker| work(Share { index, count }, worker));
}

/// Less new memory than this is not worth a thread.
const LEAST_BYTES: usize = 1 << 16;

/// Appends `make` of each of `sources`. Threads share that work, and the cost of touching new memory.
#[inline]
pub(crate) fn extend<S: Sync, T: Send>(
    items: &mut Vec<T>,
    sources: &[S],
    make: impl Fn(&S) -> T + Sync + Send,
) {
    if part_count(sources.len() * size_of::<T>(), LEAST_BYTES) > 1 {
        #[cfg(feature = "parallel")]
        return items.par_extend(sources.par_iter().map(make));
    }
    items.extend(sources.iter().map(make));
}

/// Makes `items` hold `length` copies of `value`, likewise.
pub(crate) fn refill<T: Copy + Send + Sync>(items: &mut Vec<T>, length: usize, value: T) {
    items.clear();
    if part_count(length * size_of::<T>(), 2 * LEAST_BYTES) > 1 {
        #[cfg(feature = "parallel")]
        return items.par_extend(rayon::iter::repeat_n(value, length));
    }
    items.resize(length, value);
}

/// Changes each item, then sorts them. Items that compare equal must be alike.
pub(crate) fn change_and_sort<T: Ord + Send>(
    items: &mut [T],
    change: impl Fn(&mut T) + Sync + Send,
) {
    if part_count(size_of_val(items), LEAST_BYTES) > 1 {
        #[cfg(feature = "parallel")]
        return {
            items.par_iter_mut().for_each(change);
            items.par_sort_unstable();
        };
    }
    items.iter_mut().for_each(change);
    items.sort_unstable();
}

/// Cuts the first `length` items off a slice.
#[inline(always)]
pub(crate) fn take_front<'a, T>(items: &mut &'a mut [T], length: usize) -> &'a mut [T] {
    items.split_off_mut(..length).expect("the parts add up to the whole")
}
