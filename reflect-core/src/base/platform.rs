//! Locks and hash tables: the standard library's, or without it those of `spin` and `hashbrown`.

pub(crate) use chosen::*;

#[cfg(feature = "std")]
mod chosen {
    pub(crate) use std::collections::hash_map::Entry;
    pub(crate) use std::collections::{HashMap, HashSet};
    pub(crate) use std::hash::DefaultHasher as FixedHasher;
    pub(crate) use std::sync::{Mutex, OnceLock};
    use std::sync::{MutexGuard, PoisonError};

    /// A hasher that gives the same hash for the same input every time.
    pub(crate) fn fixed_hasher() -> FixedHasher {
        FixedHasher::new()
    }

    /// Takes the lock, even if a thread panicked while it held it.
    pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
        mutex.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(not(feature = "std"))]
mod chosen {
    use core::hash::BuildHasher;

    use foldhash::quality::{FixedState, FoldHasher};
    pub(crate) use hashbrown::hash_map::Entry;
    pub(crate) use hashbrown::{HashMap, HashSet};
    pub(crate) use spin::Mutex;

    pub(crate) type FixedHasher = FoldHasher<'static>;

    pub(crate) fn fixed_hasher() -> FixedHasher {
        FixedState::default().build_hasher()
    }

    pub(crate) fn lock<T>(mutex: &Mutex<T>) -> spin::MutexGuard<'_, T> {
        mutex.lock()
    }

    pub(crate) struct OnceLock<T>(spin::Once<T>);

    impl<T> Default for OnceLock<T> {
        fn default() -> Self {
            Self(spin::Once::new())
        }
    }

    impl<T> OnceLock<T> {
        pub(crate) fn get_or_init(&self, make: impl FnOnce() -> T) -> &T {
            self.0.call_once(make)
        }
    }
}
