//! Descriptions of types that need not be a [`GoType`].

use core::marker::PhantomData;
use core::ptr::NonNull;

use super::{Any, Desc, Finder, FutureOps, GoType, Raw, Value};

/// A way to describe the type `Of`, which need not be a [`GoType`]. Signatures are made of these.
///
/// # Safety
/// `DESC` is true of `Of`, with any of its lifetimes shortened if `HOLDS_BORROW`, and then has that
/// flag. If not `KNOWN`, no value is ever made or passed. With a `FUTURE`, `HOLDS_BORROW` is of its
/// output, and a value leaves its `Task` only if the form is `Static`.
pub unsafe trait Describe: 'static {
    /// The type, with `'static` for every lifetime.
    type Of: ?Sized + 'static;
    /// Its descriptor.
    const DESC: &'static Desc;
    /// Its descriptor as a whole result, if `deliver` unwraps it.
    const AS_RESULT: &'static Desc = Self::DESC;
    /// Whether its values hold borrows.
    const HOLDS_BORROW: bool = false;
    /// Whether its values can be handled at all.
    const KNOWN: bool = true;
    /// Its table, if it is the future of an async method.
    const FUTURE: Option<&'static FutureOps> = None;

    /// Erases a pointer.
    #[inline(always)]
    fn split(ptr: NonNull<Self::Of>) -> Raw {
        Raw::thin(ptr.cast())
    }

    /// Restores a pointer.
    #[inline(always)]
    fn join(raw: Raw) -> NonNull<Self::Of> {
        raw.to_thin().expect("unsized types override this")
    }

    /// Runs `finder` on the borrowed form of this key type that `probe` holds, if any.
    fn seek<F: Finder<Self::Of>>(_probe: Value<'_>, _finder: F) -> Option<F::Output> {
        None
    }

    /// Hands over a result. Whoever lengthened its lifetimes to `'static` must shorten the `Any`'s.
    #[inline(always)]
    fn deliver(value: Self::Of) -> Any<'static>
    where
        Self::Of: Sized,
    {
        Any::described::<Self>(value)
    }
}

/// A [`GoType`], by its own descriptor.
pub struct Own<T: ?Sized>(PhantomData<T>);

// SAFETY: by the contract of `GoType`.
unsafe impl<T: ?Sized + GoType> Describe for Own<T> {
    type Of = T;
    const DESC: &'static Desc = T::__TYPE_DESC;

    #[inline(always)]
    fn split(ptr: NonNull<T>) -> Raw {
        T::__split(ptr)
    }

    #[inline(always)]
    fn join(raw: Raw) -> NonNull<T> {
        T::__join(raw)
    }

    fn seek<F: Finder<T>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
        T::__seek(probe, finder)
    }
}

/// Any sized type, as opaque.
pub struct Foreign<T>(PhantomData<T>);

// SAFETY: the descriptor claims only the layout and the destructor.
unsafe impl<T: 'static> Describe for Foreign<T> {
    type Of = T;
    const DESC: &'static Desc = &Desc::opaque::<T>();
}

/// The descriptor of `D`, as a [`Lazy`](super::Lazy).
pub fn lazy<D: Describe>() -> &'static Desc {
    D::DESC
}
