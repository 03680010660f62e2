//! The pairs of segments to test, for most input: those whose boxes meet. And when to give up on that.

use core::ops::{ControlFlow, Range};

use super::intersector::{Found, Intersector};
use super::tally::Tally;
use crate::index::segment_bvh::SegmentBvh;
use crate::threads::{self, Share};

/// Past this many tests of boxes for each point and crossing, a partition is quicker. Both find the same.
const TESTS_PER_CONTACT: usize = 32;
/// Small inputs are never worth a partition.
const FREE_CONTACTS: usize = 256;
/// Boxes that each meet this many others would use up the tests, unless they hold crossings.
const CROWDED: usize = 256;
/// Beyond this many crossings and four for each point, they are counted before more are stored. So
/// input past the limit is refused in little time and memory.
const UNCOUNTED_CROSSINGS: usize = 1 << 22;

/// Why a search for contacts stopped early.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Halt {
    /// Far more boxes meet than segments do.
    Wasteful,
    TooMany,
}

/// For so [few](super::intersector::FEW) segments that no index pays.
pub(super) fn test_all(intersector: Intersector<'_>, paths: &[Range<u32>], found: &mut Found) {
    found.clear();
    paths.iter().for_each(|path| intersector.test_folds(path, found));
    intersector.test_among(paths.iter().flat_map(Clone::clone), found);
}

/// Fills one list of `contacts` for each share of the work.
pub(super) fn test_meeting_boxes(
    intersector: Intersector<'_>,
    paths: &[Range<u32>],
    tree: &SegmentBvh,
    limit: usize,
    contacts: &mut [Found],
) -> Result<(), Halt> {
    let pairing = Pairing { intersector, paths, tree };
    let uncounted = UNCOUNTED_CROSSINGS + 4 * intersector.segments.exact.len();
    match pairing.search(limit.min(uncounted), contacts) {
        Err(Halt::TooMany)
            if limit > uncounted && !pairing.surely_cross_more_than(limit, contacts.len()) =>
        {
            pairing.search(limit, contacts)
        }
        searched => searched,
    }
}

struct Pairing<'a> {
    intersector: Intersector<'a>,
    paths: &'a [Range<u32>],
    tree: &'a SegmentBvh,
}

impl Pairing<'_> {
    /// How many tests one of `workers` may make before it has any crossing to show for them.
    fn free_tests(&self, workers: usize) -> usize {
        // Where boxes are crowded, crossings must show early on that the tests are worth it.
        let points = self.intersector.segments.exact.len()
            / if self.tree.crowding() > CROWDED { 32 } else { 1 };
        TESTS_PER_CONTACT * (points / workers + FREE_CONTACTS)
    }

    fn search(&self, limit: usize, contacts: &mut [Found]) -> Result<(), Halt> {
        let Self { intersector, paths, tree } = *self;
        let (tally, count) = (Tally::new(limit), contacts.len());
        let free_tests = self.free_tests(count);
        let outcomes = threads::map(contacts.iter_mut().enumerate(), |(index, found)| {
            let (share, mut is_too_many, mut tests) = (Share { index, count }, tally.watcher(), 0);
            found.clear();
            paths[threads::part(paths.len(), share)]
                .iter()
                .for_each(|path| intersector.test_folds(path, found));
            tree.pairs(share, |batch| {
                intersector.test_pairs(batch.pairs, found);
                tests += batch.pairs.len() + batch.run_tests;
                if is_too_many(intersector.count(found)) {
                    ControlFlow::Break(Halt::TooMany)
                } else if tests > free_tests + TESTS_PER_CONTACT * found.crossings.len() {
                    ControlFlow::Break(Halt::Wasteful)
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        outcomes.into_iter().filter_map(ControlFlow::break_value).max().map_or(Ok(()), Err)
    }

    /// Counts the crossings that the filter is sure of, for as long as that is not wasteful.
    fn surely_cross_more_than(&self, limit: usize, count: usize) -> bool {
        let (tally, free_tests) = (Tally::new(limit), self.free_tests(count));
        let outcomes = threads::map(0..count, |index| {
            let (mut is_too_many, mut crossings, mut tests) = (tally.watcher(), 0, 0);
            self.tree.pairs(Share { index, count }, |batch| {
                let outcomes =
                    batch.pairs.iter().map(|&pair| self.intersector.segments.compare_bands(pair));
                crossings += outcomes.filter(|&(is_apart, is_sure)| !is_apart & is_sure).count();
                tests += batch.pairs.len() + batch.run_tests;
                match is_too_many(crossings) {
                    false if tests <= free_tests + TESTS_PER_CONTACT * crossings => {
                        ControlFlow::Continue(())
                    }
                    is_too_many => ControlFlow::Break(is_too_many),
                }
            })
        });
        outcomes.contains(&ControlFlow::Break(true))
    }
}
