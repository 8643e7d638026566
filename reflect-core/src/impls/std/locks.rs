//! `Mutex` and `RwLock`.

use std::ops::{Deref, DerefMut};
use std::sync::{LockResult, Mutex, RwLock, TryLockError, TryLockResult};

use crate::impls::prelude::*;

fn acquire<G>(
    wait: bool,
    blocking: impl FnOnce() -> LockResult<G>,
    attempt: impl FnOnce() -> TryLockResult<G>,
) -> Result<G, Denied> {
    let result = if wait {
        blocking().map_err(TryLockError::from)
    } else {
        attempt()
    };
    result.map_err(|failure| match failure {
        TryLockError::WouldBlock => Denied::Borrowed,
        TryLockError::Poisoned(_) => Denied::Poisoned,
    })
}

macro_rules! lock {
    ($lock:ident, $read:ident $try_read:ident, $write:ident $try_write:ident) => {
        impl<T: 'static> SharedCell for $lock<T> {
            type Content = T;

            fn new(content: T) -> Self {
                Self::new(content)
            }

            fn get_mut(&mut self) -> Result<&mut T, Denied> {
                self.get_mut().map_err(|_| Denied::Poisoned)
            }

            fn read(&self, wait: bool) -> Result<impl Deref<Target = T>, Denied> {
                acquire(wait, || self.$read(), || self.$try_read())
            }

            fn write(&self, wait: bool) -> Result<impl DerefMut<Target = T>, Denied> {
                acquire(wait, || self.$write(), || self.$try_write())
            }
        }

        composite!([T] $lock<T>, T as D => Builder::<Self>::new().cell::<Builtin, D>());
    };
}
lock!(Mutex, lock try_lock, lock try_lock);
lock!(RwLock, read try_read, write try_write);
