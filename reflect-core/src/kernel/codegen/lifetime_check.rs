//! Calls that never run, in which the compiler checks a method's lifetimes against its description.
//!
//! A descriptor's function pointer has `'static` for every lifetime, so it alone would accept a
//! method whose lifetimes are related in a way that its tokens do not show.

use core::any::TypeId;
use core::marker::PhantomData;

use crate::kernel::model::{Any, MethodFlags, Ptr};

/// A lifetime that can be neither shortened nor lengthened. `F` below is `fn(&()) -> T`, in which
/// the input's lifetime stands for every lifetime of `T` that is not `'static`.
#[derive(Clone, Copy)]
pub struct LifetimeCheck<'t>(PhantomData<fn(&'t ()) -> &'t ()>);

impl<'t> LifetimeCheck<'t> {
    /// An argument whose borrows last just this long.
    pub fn make<F: FnOnce(&'t ()) -> T, T>(self) -> T {
        unreachable!()
    }

    /// Takes a result whose borrows last at least this long.
    pub fn keep<F: FnOnce(&'t ()) -> T, T>(self, _: T) {}
}

/// The receiver in a signature's identity: a borrow for `'r` of a value of any type. It is passed
/// exactly as a thin reference is.
#[repr(transparent)]
pub struct ErasedSelf<'r>(Ptr, PhantomData<&'r ()>);

impl<'r> ErasedSelf<'r> {
    /// The receiver at `ptr`, which counts as borrowed for as long as `owner` is.
    #[inline(always)]
    pub fn new<T>(ptr: Ptr, _owner: &'r T) -> Self {
        Self(ptr, PhantomData)
    }

    /// The `self` of a method that takes it by value.
    ///
    /// # Safety
    /// The method's type is `T`, and it has these flags. The receiver is then an `Any` that owns a
    /// `T` if they say `CONSUMING`, and otherwise a `T`, which is `Copy`.
    #[inline(always)]
    pub unsafe fn take<T>(self, flags: MethodFlags) -> T {
        if !flags.has(MethodFlags::CONSUMING) {
            // SAFETY: it is a `T`, which may be copied.
            return unsafe { self.0.cast().read() };
        }
        // SAFETY: it is an `Any`, which is lent exclusively to the call.
        let owner = unsafe { self.0.cast::<Any<'_>>().as_mut() };
        // SAFETY: that owns a `T`.
        unsafe { core::mem::take(owner).into_inner() }
    }

    /// Stands for the receiver in a call that never runs.
    pub fn pretend<T>(self) -> &'r mut T {
        unreachable!()
    }
}

/// `<fn(&()) -> T as ResultFor<'r>>::Type` is `T` with `'r` for each elided lifetime, even one that
/// an alias hides from the macro.
pub trait ResultFor<'r> {
    /// The result's type.
    type Type;
}

impl<'r, F: FnOnce(&'r ()) -> T, T> ResultFor<'r> for F {
    // `T` is the same type, but the compiler cannot infer it under `for<..>`.
    type Type = F::Output;
}

/// The id of the function pointer type `F`. The argument is a closure that calls a method, so this
/// compiles only if the method can be used as an `F`: safety rule 8.
pub const fn signature_id<F: Copy + 'static>(_: F) -> TypeId {
    TypeId::of::<F>()
}
