//! Buffers that outlive their `Overlay`, as new ones would double the time of a small boolean.
//!
//! Each thread keeps one set. It holds no result of a call, and after a large one no memory.

use alloc::boxed::Box;
#[cfg(feature = "std")]
use {core::cell::Cell, std::thread::LocalKey};

use crate::arrange::Scratch;

/// Buffers of which each thread has a spare set.
pub(crate) trait Spare: Default + 'static {
    #[cfg(feature = "std")]
    fn slot() -> &'static LocalKey<Cell<Option<Box<Self>>>>;
}

/// Gives a type its slot in each thread.
macro_rules! spare {
    ($buffers:ty) => {
        impl $crate::ops::overlay::spare::Spare for $buffers {
            #[cfg(feature = "std")]
            #[inline]
            fn slot()
            -> &'static std::thread::LocalKey<core::cell::Cell<Option<alloc::boxed::Box<Self>>>>
            {
                std::thread_local! {
                    static SLOT: core::cell::Cell<Option<alloc::boxed::Box<$buffers>>> =
                        const { core::cell::Cell::new(None) };
                }
                &SLOT
            }
        }
    };
}
pub(crate) use spare;

spare!(Scratch);

/// Takes the thread's spare buffers when it is first used, and leaves its own when it is dropped.
#[derive(Default)]
pub(crate) struct Borrowed<T: Spare>(Option<Box<T>>);

impl<T: Spare> Borrowed<T> {
    #[inline]
    pub(crate) fn get(&mut self) -> &mut T {
        #[cfg(feature = "std")]
        if self.0.is_none() {
            self.0 = T::slot().try_with(Cell::take).ok().flatten();
        }
        self.0.get_or_insert_default()
    }
}

#[cfg(feature = "std")]
impl<T: Spare> Drop for Borrowed<T> {
    #[inline]
    fn drop(&mut self) {
        if let Some(buffers) = self.0.take() {
            // A thread that is ending keeps nothing.
            _ = T::slot().try_with(|spare| spare.set(Some(buffers)));
        }
    }
}
