//! Pointers whose target's type is erased, but whose ownership and lifetime are not.

use core::marker::PhantomData;
use core::mem::{MaybeUninit, transmute_copy};
use core::ptr::NonNull;

use super::Describe;

/// The bare address of a value.
pub type Ptr = NonNull<u8>;

/// An address, with the length of a `str`, a slice or the like. For any other value, `len` means
/// nothing.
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

    /// The typed pointer, if pointers to `T` are a bare address.
    #[inline(always)]
    pub(crate) fn to_thin<T: ?Sized>(self) -> Option<NonNull<T>> {
        // SAFETY: a pointer of this size has no metadata, so it has the layout of `Ptr`.
        (size_of::<NonNull<T>>() == size_of::<Ptr>()).then(|| unsafe { transmute_copy(&self.ptr) })
    }
}

/// The address of a value, for reading.
#[inline(always)]
pub fn shared_ptr<T: ?Sized>(value: &T) -> Ptr {
    NonNull::from(value).cast()
}

/// The address of a value, for writing too.
#[inline(always)]
pub fn exclusive_ptr<T: ?Sized>(value: &mut T) -> Ptr {
    NonNull::from(value).cast()
}

macro_rules! erased_pointers {
    ($($(#[$attribute:meta])* $name:ident;)*) => {$(
        $(#[$attribute])*
        #[repr(transparent)]
        pub struct $name<'a>(Ptr, PhantomData<&'a ()>);

        impl $name<'_> {
            /// # Safety
            /// `ptr` is what this type stands for, during the lifetime.
            #[inline(always)]
            pub(crate) unsafe fn new(ptr: Ptr) -> Self {
                Self(ptr, PhantomData)
            }

            #[allow(dead_code, reason = "not every kind of pointer needs it")]
            #[inline]
            pub(crate) fn ptr(&self) -> Ptr {
                self.0
            }
        }
    )*};
}

erased_pointers! {
    /// A `&'a T`, and passed exactly as one.
    #[derive(Clone, Copy)]
    Shared;
    /// A `&'a mut T`, and passed exactly as one.
    Exclusive;
    /// A `T` that the holder must move out or drop, in memory that lasts for `'a`.
    Owned;
    /// A `&'a mut MaybeUninit<T>`, and passed exactly as one.
    Uninit;
}

impl<'a> Shared<'a> {
    /// # Safety
    /// The value is a `T`.
    #[inline(always)]
    pub(crate) unsafe fn cast<T>(self) -> &'a T {
        // SAFETY: it is a `T`, readable for `'a`.
        unsafe { self.0.cast().as_ref() }
    }
}

impl<'a> Exclusive<'a> {
    /// # Safety
    /// The value is a `T`.
    #[inline(always)]
    pub(crate) unsafe fn cast<T>(self) -> &'a mut T {
        // SAFETY: it is a `T`, and nothing else reaches it during `'a`.
        unsafe { self.0.cast().as_mut() }
    }
}

impl Owned<'_> {
    /// # Safety
    /// The value is a `T`.
    #[inline(always)]
    pub(crate) unsafe fn read<T>(self) -> T {
        // SAFETY: it is a `T`, which is ours to move.
        unsafe { self.0.cast().read() }
    }
}

impl Uninit<'_> {
    /// # Safety
    /// The memory has the size and the alignment of a `T`.
    #[inline(always)]
    pub(crate) unsafe fn write<T>(self, value: T) {
        // SAFETY: a `T` fits, and nothing is there that needs dropping.
        unsafe { self.0.cast().write(value) }
    }

    /// Copies the bytes of a value.
    ///
    /// # Safety
    /// This memory and the value at `from` are both `size` bytes long.
    #[inline(always)]
    pub(crate) unsafe fn copy_from(self, from: Ptr, size: usize) {
        // SAFETY: both are long enough, and this memory overlaps no value.
        unsafe { self.0.copy_from_nonoverlapping(from, size) }
    }

    /// The `T` that `fill` writes.
    ///
    /// # Safety
    /// If `fill` succeeds, it has written a `T`.
    #[inline(always)]
    pub(crate) unsafe fn make<T, E>(
        fill: impl FnOnce(Uninit<'_>) -> Result<(), E>,
    ) -> Result<T, E> {
        let mut out = MaybeUninit::<T>::uninit();
        fill(Uninit(exclusive_ptr(&mut out), PhantomData))?;
        // SAFETY: `fill` succeeded.
        Ok(unsafe { out.assume_init() })
    }
}

/// A `&'a T` where `T` may be unsized.
#[derive(Clone, Copy)]
pub struct SharedWide<'a>(pub(super) Shared<'a>, pub(super) usize);

impl<'a> SharedWide<'a> {
    /// The pointer to a value that is sized.
    #[inline(always)]
    pub(crate) fn thin(self) -> Shared<'a> {
        self.0
    }

    /// # Safety
    /// The value is a `D::Of`.
    #[inline(always)]
    pub(crate) unsafe fn cast<D: Describe>(self) -> &'a D::Of {
        let (ptr, len) = (self.0.0, self.1);
        // SAFETY: it is a `D::Of` of this length, readable for `'a`.
        unsafe { D::join(Raw { ptr, len }).as_ref() }
    }
}

/// A borrow that is exclusive or not, as is known only at run time.
pub enum Place<'a> {
    Shared(Shared<'a>),
    Exclusive(Exclusive<'a>),
}

/// A [`Place`] with its type restored.
pub enum Borrowed<'a, T> {
    Shared(&'a T),
    Exclusive(&'a mut T),
}

impl<'a> Place<'a> {
    #[inline(always)]
    pub fn ptr(&self) -> Ptr {
        match self {
            Self::Shared(Shared(ptr, _)) | Self::Exclusive(Exclusive(ptr, _)) => *ptr,
        }
    }

    /// # Safety
    /// The value is a `T`.
    #[inline(always)]
    pub unsafe fn cast<T>(self) -> Borrowed<'a, T> {
        match self {
            // SAFETY: the caller says that it is a `T`.
            Self::Shared(value) => Borrowed::Shared(unsafe { value.cast() }),
            // SAFETY: the caller says that it is a `T`.
            Self::Exclusive(value) => Borrowed::Exclusive(unsafe { value.cast() }),
        }
    }
}
