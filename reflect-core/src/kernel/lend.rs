//! Makes an `Any` of a reference.

use std::ptr::NonNull;

use super::bits::{EXCLUSIVE, POINTER};
use super::desc::HOLDER;
use crate::{Any, GoType, Operand};

impl<'a, T: ?Sized + GoType> From<&'a T> for Any<'a> {
    /// Borrows `value`. Its type is `T`.
    #[inline(always)]
    fn from(value: &'a T) -> Self {
        let raw = T::__split(NonNull::from(value));
        // SAFETY: it is borrowed for `'a`, and a holder starts with an `Any`.
        unsafe {
            if const { T::__TYPE_DESC.is(HOLDER) } {
                raw.ptr.cast::<Self>().as_ref().view()
            } else {
                Self::pointing(T::__TYPE_DESC, raw, 0)
            }
        }
    }
}

impl<'a, T: ?Sized + GoType> From<&'a mut T> for Any<'a> {
    /// Borrows `value`. Its type is the pointer to `T`.
    #[inline(always)]
    fn from(value: &'a mut T) -> Self {
        // SAFETY: it is borrowed exclusively for `'a`.
        unsafe {
            Self::pointing(
                T::__TYPE_DESC,
                T::__split(NonNull::from(value)),
                POINTER | EXCLUSIVE,
            )
        }
    }
}

impl Operand for Any<'_> {
    #[inline(always)]
    fn __into_any<'a>(self) -> Any<'a>
    where
        Self: 'a,
    {
        self
    }
}

macro_rules! lend {
    ($($reference:ty),*) => {$(
        impl<T: ?Sized + GoType> Operand for $reference {
            #[inline(always)]
            fn __into_any<'a>(self) -> Any<'a>
            where
                Self: 'a,
            {
                Any::from(self)
            }
        }
    )*};
}
lend!(&T, &mut T);
