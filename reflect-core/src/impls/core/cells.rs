//! `Cell`, `RefCell`, `OnceCell` and the atomics.

use core::cell::{Cell, OnceCell, RefCell};
use core::ops::{Deref, DerefMut};
use core::sync::atomic::{self, Ordering::SeqCst};

use crate::impls::prelude::*;
use crate::kernel::model::Refusal;
use crate::kernel::ops::describe::copy_from_cell;

/// Only the content's description knows whether it is `Copy`.
impl<T: 'static, D: Describe<Of = T>> SharedCell<D> for Cell<T> {
    type Content = T;

    forward! {
        fn new(content: T) -> Self = Self::new(content);
        fn get_mut(&mut self) -> Result<&mut T, Denied> = Ok(self.get_mut());
        fn load(&self) -> Option<T> = copy_from_cell::<D>(self);
    }
}

composite!([T] Cell<T>, T as D => {
    Builder::<Self>::new().cell::<D, D>().clone_by(|cell| match copy_from_cell::<D>(cell) {
        Some(copy) => Ok(Self::new(copy)),
        None => Err(Refusal::NoClone(Composed::<Self, parts!(D)>::DESC)),
    })
});

impl<T: 'static> SharedCell for RefCell<T> {
    type Content = T;

    forward! {
        fn new(content: T) -> Self = Self::new(content);
        fn get_mut(&mut self) -> Result<&mut T, Denied> = Ok(self.get_mut());
        fn read(&self, _: bool) -> Result<impl Deref<Target = T>, Denied> =
            self.try_borrow().map_err(|_| Denied::Borrowed);
        fn write(&self, _: bool) -> Result<impl DerefMut<Target = T>, Denied> =
            self.try_borrow_mut().map_err(|_| Denied::Borrowed);
    }
}

composite!([T] RefCell<T>, T as D => {
    Builder::<Self>::new().cell::<Builtin, D>().clone_by(|cell| {
        let content = cell.try_borrow().map_err(|_| Refusal::CloneOfBorrowed)?;
        clone_value::<D>(&content).map(Self::new)
    })
});

once!(OnceCell);

macro_rules! atomics {
    ($($width:literal: $($atomic:ident $content:ident),*;)*) => {$($(
        #[cfg(target_has_atomic = $width)]
        const _: () = {
            impl SharedCell for atomic::$atomic {
                type Content = $content;

                forward! {
                    fn new(content: $content) -> Self = Self::new(content);
                    fn get_mut(&mut self) -> Result<&mut $content, Denied> = Ok(self.get_mut());
                    fn load(&self) -> Option<$content> = Some(self.load(SeqCst));
                }
            }

            declare!(static atomic::$atomic = {
                Builder::<atomic::$atomic>::new().cell::<Builtin, Own<$content>>().spelled_as(|| stringify!($atomic))
            });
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
