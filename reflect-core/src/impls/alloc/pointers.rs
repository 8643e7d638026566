//! `Box`, `Pin<Box<T>>`, `Rc`, `Arc`, their weak forms, and `Cow`.

use alloc::borrow::Cow;
use alloc::{rc, sync};
use core::pin::Pin;

use crate::impls::keys::seek;
use crate::impls::prelude::*;
use crate::kernel::ops::describe::clone_boxed;

composite!([T: ?Sized] Box<T>, T as D => {
    Builder::<Self>::new().boxed::<D>().clone_by(|this| clone_boxed::<D>(this))
}, { seek!(as a pointer to T); });

// Nothing behind `Pin` is addressable, so it counts as a shared pointer: safety rule 5.
impl<T: ?Sized + 'static> SharedPointer for Pin<Box<T>> {
    fn from_box(target: Box<T>) -> Self {
        Box::into_pin(target)
    }
}

composite!([T: ?Sized] Pin<Box<T>>, T as D => {
    Builder::<Self>::new()
        .shared_pointer::<D>()
        .clone_by(|this| clone_boxed::<D>(this).map(Box::into_pin))
});

macro_rules! counted {
    ($module:ident $strong:ident) => {
        impl<T: ?Sized + 'static> SharedPointer for $module::$strong<T> {
            fn from_box(target: Box<T>) -> Self {
                target.into()
            }

            fn get_mut(&mut self) -> Option<&mut T> {
                Self::get_mut(self)
            }
        }

        composite!([T: ?Sized] $module::$strong<T>, T as D => {
            Builder::<Self>::new().shared_pointer::<D>().cloned()
        }, { seek!(as a pointer to T); });

        composite!([T] $module::Weak<T>, T as D => {
            Builder::<Self>::new().weak_pointer::<D, _, _>(Self::upgrade).cloned().defaulted()
        });
    };
}
counted!(rc Rc);
counted!(sync Arc);

impl<B: ?Sized + ToOwned + 'static> SharedPointer for Cow<'static, B>
where
    B: OwnedFromBox,
{
    fn from_box(target: Box<B>) -> Self {
        Cow::Owned(B::unbox(target))
    }
}

/// Moves the content of a box into its owned form, with no clone.
pub trait OwnedFromBox: ToOwned {
    fn unbox(boxed: Box<Self>) -> Self::Owned;
}

impl<T: Clone> OwnedFromBox for T {
    fn unbox(boxed: Box<T>) -> T {
        *boxed
    }
}

impl<T: Clone> OwnedFromBox for [T] {
    fn unbox(boxed: Box<[T]>) -> Vec<T> {
        boxed.into_vec()
    }
}

composite!([T: Clone] Cow<'static, T>, T as D => Builder::<Self>::new().shared_pointer::<D>().cloned());
composite!([T: Clone] Cow<'static, [T]>, T as D => {
    Builder::<Self>::new().shared_pointer::<Composed<[T], parts!(D)>>().cloned()
});
