//! Cells, locks and atomics.

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::ptr::NonNull;
use std::sync::atomic::{self, Ordering::SeqCst};
use std::sync::{LockResult, Mutex, RwLock, TryLockError, TryLockResult};

use super::{composite, go_type};
use crate::kernel::construct::{clone_of, take};
use crate::kernel::desc::{COPY, Desc, INHERITS, Shape};
use crate::kernel::hooks::CloneFn;
use crate::kernel::ops::{CellOps, Opened, Refusal, Request};
use crate::kernel::raw::{entry, exclusive, shared};
use crate::kernel::traits::Own;
use crate::{Any, ErrorKind, GoType, Kind};

/// A cell whose content is a `$T`. `$open` has the cell as a `&'static`, which the guard's owner shortens.
macro_rules! cell {
    ($ty:ty, $T:ty, $synchronised:literal, $clone:expr, $get_mut:expr, |$cell:ident, $request:pat_param| $open:expr) => {
        composite::<$ty>(
            Kind::Cell,
            Shape::Cell(
                &const {
                    CellOps {
                        elem: <$T>::__TYPE_DESC,
                        synchronised: $synchronised,
                        get_mut: entry!(
                            |cell: &mut $ty| $get_mut(cell.get_mut()).map(exclusive::<$T>)
                        ),
                        open: entry!(|$cell: &$ty, $request| $open),
                        wrap: entry!(|content, out| out
                            .cast()
                            .write(<$ty>::new(take::<Own<$T>>(content)))),
                    }
                },
            ),
            $clone,
            None,
        )
    };
}

fn reading<G: Deref<Target: Sized> + 'static>(guard: G) -> Opened {
    Opened::Locked(shared(&*guard), Any::opaque(guard))
}

/// The guards of the standard library point to their content, so moving one leaves the address good.
fn writing<G: std::ops::DerefMut<Target: Sized> + 'static>(mut guard: G) -> Opened {
    Opened::Locked(NonNull::from(&mut *guard).cast(), Any::opaque(guard))
}

fn unpoisoned<G>(result: LockResult<G>) -> Result<G, Refusal> {
    result.map_err(|_| Refusal::Poisoned)
}

fn acquire<G>(
    request: Request,
    wait: impl FnOnce() -> LockResult<G>,
    attempt: impl FnOnce() -> TryLockResult<G>,
) -> Result<G, Refusal> {
    match if request.wait {
        wait().map_err(TryLockError::from)
    } else {
        attempt()
    } {
        Ok(guard) => Ok(guard),
        Err(TryLockError::WouldBlock) => Err(Refusal::Borrowed),
        Err(TryLockError::Poisoned(_)) => Err(Refusal::Poisoned),
    }
}

go_type!([T: GoType] Cell<T> = &cell!(
    Self, T, false,
    if T::__TYPE_DESC.is(COPY) {
        Some(entry!(|cell: &Self, out| {
            out.cast().write(cell.as_ptr().read());
            Ok(())
        }))
    } else {
        None
    },
    Ok,
    |cell, request| match T::__TYPE_DESC.is(COPY) && !request.write {
        true => Ok(Opened::Copied(Any::new(cell.as_ptr().read()))),
        false => Err(Refusal::CopyOnly),
    }
));

go_type!([T: GoType] RefCell<T> = &cell!(
    Self, T, false,
    Some::<CloneFn>(entry!(|cell: &Self, out| {
        let busy = |_| crate::Error::new(ErrorKind::Borrowed, "cannot clone a `RefCell` that is borrowed for writing");
        clone_of::<T>(&*cell.try_borrow().map_err(busy)?).map(|copy| out.cast().write(Self::new(copy)))
    })),
    Ok,
    |cell, request| match request.write {
        true => cell.try_borrow_mut().map(writing).map_err(|_| Refusal::Borrowed),
        false => cell.try_borrow().map(reading).map_err(|_| Refusal::Borrowed),
    }
));

go_type!([T: GoType] Mutex<T> = &cell!(Self, T, true, None, unpoisoned, |lock, request| {
    acquire(request, || lock.lock(), || lock.try_lock()).map(writing)
}).with(INHERITS));

go_type!([T: GoType] RwLock<T> = &cell!(Self, T, true, None, unpoisoned, |lock, request| match request.write {
    true => acquire(request, || lock.write(), || lock.try_write()).map(writing),
    false => acquire(request, || lock.read(), || lock.try_read()).map(reading),
}).with(INHERITS));

macro_rules! atomics {
    ($($width:literal: $($atomic:ident $ty:ident),*;)*) => {$($(
        #[cfg(target_has_atomic = $width)]
        const _: () = {
            go_type!(static atomic::$atomic = Desc {
                spelling: Some(|| stringify!($atomic)),
                ..cell!(atomic::$atomic, $ty, true, None, Ok, |cell, request| match request.write {
                    true => Err(Refusal::CopyOnly),
                    false => Ok(Opened::Copied(Any::new(cell.load(SeqCst)))),
                })
            }.with(INHERITS));
        };
    )*)*};
}

atomics! {
    "8": AtomicBool bool, AtomicI8 i8, AtomicU8 u8;
    "16": AtomicI16 i16, AtomicU16 u16;
    "32": AtomicI32 i32, AtomicU32 u32;
    "64": AtomicI64 i64, AtomicU64 u64;
    "ptr": AtomicIsize isize, AtomicUsize usize;
}
