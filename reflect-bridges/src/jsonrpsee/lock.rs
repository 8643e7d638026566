//! The async locks that a service may be behind.

use gotype::GoType;
use tokio::sync::{Mutex, RwLock};

use self::sealed::Open;

/// tokio's `Mutex` or its `RwLock`, around a service: what
/// [`Builder::locked_module`](super::Builder::locked_module) takes, as its example shows.
///
/// No other type can implement it.
pub trait AsyncLock: Open + Send + Sync + 'static {}

impl<S: GoType + Send + Sync> AsyncLock for Mutex<S> {}
impl<S: GoType + Send + Sync> AsyncLock for RwLock<S> {}

pub(super) mod sealed {
    use std::ops::{Deref, DerefMut};

    use super::*;

    pub trait Open {
        type Service: GoType + Send + Sync;

        fn read(&self) -> impl Future<Output: Deref<Target = Self::Service> + Send> + Send;

        fn write(&self) -> impl Future<Output: DerefMut<Target = Self::Service> + Send> + Send;
    }

    impl<S: GoType + Send + Sync> Open for Mutex<S> {
        type Service = S;

        fn read(&self) -> impl Future<Output: Deref<Target = S> + Send> + Send {
            self.lock()
        }

        fn write(&self) -> impl Future<Output: DerefMut<Target = S> + Send> + Send {
            self.lock()
        }
    }

    impl<S: GoType + Send + Sync> Open for RwLock<S> {
        type Service = S;

        fn read(&self) -> impl Future<Output: Deref<Target = S> + Send> + Send {
            RwLock::read(self)
        }

        fn write(&self) -> impl Future<Output: DerefMut<Target = S> + Send> + Send {
            RwLock::write(self)
        }
    }
}
