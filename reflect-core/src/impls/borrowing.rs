//! How generated code finds the view of a field whose type mentions a lifetime.
//!
//! The derive follows the type as it is written, and asks about each part, innermost first, in a
//! closure that never runs. Method resolution gives the answer as a type: a `Seen`. Which types
//! may be opened is for the kernel to say, by `Opens` and `Borrowing`.

#![allow(missing_docs, reason = "only generated code names these items")]

use core::fmt::{Debug, Display};
use core::marker::PhantomData;

pub use super::walk::{Exported, Unexported};
use super::walk::{Finish, Start, Walk};
use crate::kernel::codegen::Probe;
use crate::kernel::codegen::view::{Borrowing, Closed, Opens, Seen};
pub use crate::kernel::codegen::view::{HasView, ViewOf};
use crate::kernel::model::{Desc, Describe, FormatFn, SerializeFn};

/// A question about `T`, whose `'static` form is `S`, and whose parts have been seen as `P`.
pub struct Look<T: ?Sized, S: ?Sized, P>(PhantomData<(P, *mut T, *mut S)>);

/// Stands for the parts of a type that is asked about as a whole.
pub struct Whole;

pub fn look<T: ?Sized, S: ?Sized, P>(_: P) -> Look<T, S, P> {
    Look(PhantomData)
}

// `look(..).__go_see()` takes the first of these three whose bounds hold: the inherent method, for a
// type that has a view; `Opened`, for a known container; and `Unopened`, for anything else.

impl<T: ?Sized + Borrowing, S: ?Sized> Look<T, S, Whole> {
    pub fn __go_see(self) -> Seen<T, T::__View> {
        unreachable!()
    }
}

pub trait Opened {
    type Answer;

    fn __go_see(self) -> Self::Answer;
}

impl<T: ?Sized + Opens<P>, S: ?Sized, P> Opened for Look<T, S, P> {
    type Answer = Seen<T, T::View>;

    fn __go_see(self) -> Self::Answer {
        unreachable!()
    }
}

pub trait Unopened {
    type Answer;

    fn __go_see(self) -> Self::Answer;
}

impl<T, S, P> Unopened for &Look<T, S, P> {
    type Answer = Seen<T, Closed<S>>;

    fn __go_see(self) -> Self::Answer {
        unreachable!()
    }
}

/// A part that mentions no lifetime, and so is described as a field of that type would be.
pub fn fixed<T: ?Sized, Q, End>(_: impl Fn(Walk<Start<T, Q>>) -> End) -> Seen<T, End::Description>
where
    End: Finish<Description: Describe<Of = T>>,
{
    unreachable!()
}

/// The view of a field of type `T`. It is closed if it leads to a foreign type that has no size.
pub const fn field<T, S: 'static, D: Describe<Of = S>>(
    _: &impl Fn() -> Seen<T, D>,
) -> &'static Desc {
    if D::KNOWN { D::DESC } else { closed::<S>() }
}

/// The view of a field that is not to be opened.
pub const fn closed<S: 'static>() -> &'static Desc {
    Closed::<S>::DESC
}

/// As `Probe`, for a type that is not `'static`. These hooks take one shared reference and give
/// nothing back. If only the `'static` instance has the trait, asking does not compile.
pub struct Shows<T>(PhantomData<T>);

impl<T: Display> Shows<T> {
    pub const DISPLAY: Option<FormatFn> = Probe::<T>::DISPLAY;
}

impl<T: Debug> Shows<T> {
    pub const DEBUG: Option<FormatFn> = Probe::<T>::DEBUG;
}

#[cfg(feature = "serde")]
impl<T: serde::Serialize> Shows<T> {
    pub const SERIALIZE: Option<SerializeFn> = Probe::<T>::SERIALIZE;
}

/// The answers for a type that lacks the trait.
pub trait Unshown {
    const DISPLAY: Option<FormatFn> = None;
    const DEBUG: Option<FormatFn> = None;
    const SERIALIZE: Option<SerializeFn> = None;
}

impl<T> Unshown for Shows<T> {}
