//! The limit on contacts, which all threads count against together.

use core::sync::atomic::{AtomicUsize, Ordering};

pub(super) struct Tally {
    limit: usize,
    total: AtomicUsize,
}

impl Tally {
    pub(super) fn new(limit: usize) -> Self {
        Self { limit, total: AtomicUsize::new(0) }
    }

    /// For one thread: takes its count so far, and says whether all together are surely past the limit.
    pub(super) fn watcher(&self) -> impl FnMut(usize) -> bool {
        // Reporting less often keeps the threads from queueing for the total.
        const STEP: usize = 4096;
        let mut reported = 0;
        move |count| {
            let news = count - reported;
            if news < STEP {
                return count > self.limit;
            }
            reported = count;
            self.total.fetch_add(news, Ordering::Relaxed) + news > self.limit
        }
    }
}
