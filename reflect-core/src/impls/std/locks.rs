//! `Mutex`, `RwLock` and `OnceLock`.

use std::ops::{Deref, DerefMut};
use std::sync::{LockResult, Mutex, OnceLock, RwLock, TryLockError, TryLockResult};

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

fn unless_poisoned<T>(content: LockResult<T>) -> Result<T, Denied> {
    content.map_err(|_| Denied::Poisoned)
}

lock!(Mutex, lock try_lock, lock try_lock, unless_poisoned);
lock!(RwLock, read try_read, write try_write, unless_poisoned);
once!(OnceLock);
