//! Buffers that outlive their `Overlay`, as new ones would double the time of a small boolean.
//!
//! Each thread keeps one set. It holds no result of a call, and after a large one no memory.

use alloc::boxed::Box;

use crate::Curve;
use crate::arrange::Scratch;
use crate::curved::ops::offset::Sketch;
use crate::walk::Walk;

#[derive(Default)]
pub(crate) struct Buffers {
    pub(super) pipeline: Scratch,
    pub(crate) curved: Walk<Curve>,
    pub(crate) sketch: Sketch,
}

#[cfg(feature = "std")]
std::thread_local! {
    static SPARE: core::cell::Cell<Option<Box<Buffers>>> = const { core::cell::Cell::new(None) };
}

/// Takes the thread's spare buffers when it is first used, and leaves its own when it is dropped.
#[derive(Default)]
pub(crate) struct Borrowed(Option<Box<Buffers>>);

impl Borrowed {
    #[inline]
    pub(crate) fn get(&mut self) -> &mut Buffers {
        #[cfg(feature = "std")]
        if self.0.is_none() {
            self.0 = SPARE.try_with(core::cell::Cell::take).ok().flatten();
        }
        self.0.get_or_insert_default()
    }
}

#[cfg(feature = "std")]
impl Drop for Borrowed {
    #[inline]
    fn drop(&mut self) {
        if let Some(scratch) = self.0.take() {
            // A thread that is ending keeps nothing.
            _ = SPARE.try_with(|spare| spare.set(Some(scratch)));
        }
    }
}
