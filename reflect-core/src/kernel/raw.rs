//! Pointers with their type erased.

use std::mem::transmute_copy;
use std::ptr::NonNull;

/// The address of a sized value.
pub type Ptr = NonNull<u8>;

/// The address of any value, with its length if it is a `str`, a slice or the like. Otherwise `len` means nothing.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Raw {
    pub(crate) ptr: Ptr,
    pub(crate) len: usize,
}

impl Raw {
    #[inline(always)]
    pub(crate) const fn thin(ptr: Ptr) -> Self {
        Self { ptr, len: 0 }
    }

    #[inline(always)]
    pub(crate) const fn slice<T>(slice: NonNull<[T]>) -> Self {
        Self {
            ptr: slice.cast(),
            len: slice.len(),
        }
    }

    #[inline(always)]
    pub(crate) const fn to_slice<T>(self) -> NonNull<[T]> {
        NonNull::slice_from_raw_parts(self.ptr.cast(), self.len)
    }

    /// The typed pointer, if pointers to `T` are a bare address.
    #[inline(always)]
    pub(crate) fn to_thin<T: ?Sized>(self) -> Option<NonNull<T>> {
        // SAFETY: a pointer of this size has no metadata, so it has the layout of `Ptr`.
        (size_of::<NonNull<T>>() == size_of::<Ptr>()).then(|| unsafe { transmute_copy(&self.ptr) })
    }
}

#[inline(always)]
pub(crate) fn shared<T>(value: &T) -> Ptr {
    NonNull::from(value).cast()
}

#[inline(always)]
pub(crate) fn exclusive<T>(value: &mut T) -> Ptr {
    NonNull::from(value).cast()
}

/// Writes a table entry: a closure over an erased pointer, which it first turns back into a reference.
macro_rules! entry {
    (|$this:ident: &mut $ty:ty $(, $arg:pat_param)*| $body:expr) => {
        |ptr: $crate::kernel::raw::Ptr $(, $arg)*| {
            // SAFETY: an entry is stored only as an `unsafe fn` in the table of `$ty`, whose callers pass a valid
            // `$ty`, held exclusively, and whatever else the entry's documentation asks for.
            unsafe { let $this = ptr.cast::<$ty>().as_mut(); $body }
        }
    };
    (|$this:ident: &$ty:ty $(, $arg:pat_param)*| $body:expr) => {
        |ptr: $crate::kernel::raw::Ptr $(, $arg)*| {
            // SAFETY: as above, for a shared borrow.
            unsafe { let $this = ptr.cast::<$ty>().as_ref(); $body }
        }
    };
    (|$($arg:tt $(: $ty:ty)?),*| $body:expr) => {
        |$($arg $(: $ty)?),*| {
            // SAFETY: as above: callers keep to the documentation of the table's field.
            unsafe { $body }
        }
    };
}
pub(crate) use entry;
