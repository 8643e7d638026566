//! Views: descriptions of types whose lifetimes are not `'static`. Safety rule 16.
//!
//! A view is built from the inside out, in a scope where the lifetimes are parameters. Each step
//! names the real type of its part, so the compiler refuses one that takes a borrow for `'static`.

#![allow(missing_docs, reason = "only generated code names these items")]

use alloc::borrow::Cow;
use alloc::collections::{BTreeMap, BTreeSet, VecDeque};
use alloc::{rc::Rc, sync::Arc};
use core::marker::PhantomData;
use core::ptr::NonNull;
#[cfg(feature = "std")]
use std::collections::{HashMap, HashSet};

use crate::kernel::model::*;
use crate::kernel::ops::describe::*;

/// A type with lifetime parameters that [`view_of`](crate::view_of) can read.
///
/// `#[derive(GoType)]` implements it. So does a slice or a standard collection of such a type.
///
/// ```
/// #[derive(gotype::GoType)]
/// struct Word<'a>(pub &'a str);
///
/// fn show(value: &impl gotype::Borrowing) -> String {
///     gotype::view_of(value).to_string()
/// }
///
/// assert_eq!(show(&Word(&String::from("local"))), r#"Word("local")"#);
/// ```
///
/// # Safety
/// As for [`GoType`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be read by `view_of`",
    note = "if it has no lifetime parameter, use `value_of`",
    note = "otherwise derive `GoType` for it; no trait bound of the type may name one of its lifetimes"
)]
pub unsafe trait Borrowing {
    #[doc(hidden)]
    type __View: Describe;
}

/// The same, once the parts `P` that the type holds are described.
///
/// # Safety
/// `View::Of` is `Self` with `'static` for each lifetime, and `View` holds a borrow if they differ.
/// No entry or hook of it writes a borrow, or runs code that only the `'static` type has.
pub unsafe trait Opens<P> {
    type View: Describe;
}

/// A derived type's view. Only its `'static` instance can be described, so this is the bridge.
///
/// # Safety
/// `DESC` is from `Builder::view`, and its parts are views of the fields for every lifetime.
pub unsafe trait HasView {
    const DESC: &'static Desc;
}

pub struct ViewOf<T>(PhantomData<T>);

// SAFETY: by the contract of `HasView`.
unsafe impl<T: HasView + 'static> Describe for ViewOf<T> {
    type Of = T;
    const DESC: &'static Desc = T::DESC;
    const HOLDS_BORROW: bool = true;
}

/// The type `T`, which `D` describes as `Opens` demands. It is invariant in `T`.
pub struct Seen<T: ?Sized, D>(PhantomData<(D, *mut T)>);

/// The constituents of a `Seen`.
pub trait Part {
    type Real: ?Sized;
    type Of: ?Sized + 'static;
    type View: Describe<Of = Self::Of>;
}

impl<T: ?Sized, D: Describe> Part for Seen<T, D> {
    type Real = T;
    type Of = D::Of;
    type View = D;
}

/// A part that has a lifetime and is not opened: opaque, with no hooks. `S` is its `'static` form.
pub type Closed<S> = Lent<Foreign<S>>;

macro_rules! opens {
    ([$($generics:tt)*] $real:ty, $($part:ident)* => $of:ty) => {
        // SAFETY: the container is the standard library's, and has no cell. A shared one runs no code
        // of its parts, but for that of its keys, which `seek` allows only if they hold no borrow.
        unsafe impl<$($generics)*> Opens<($($part,)*)> for $real
        where
            $of: Composite<parts!($($part::View),*)>,
        {
            type View = Composed<$of, parts!($($part::View),*)>;
        }
    };
    (($bound:path) $($name:ident<$($part:ident),+>)*) => {$(
        opens!([$($part: $bound),+] $name<$($part::Real),+>, $($part)+ => $name<$($part::Of),+>);
    )*};
    ($($part:ident $index:tt)*) => {
        opens!([$($part: Part<Real: Sized, Of: Sized>),*] ($($part::Real,)*), $($part)* => ($($part::Of,)*));
    };
}

opens! {
    (Part<Real: Sized, Of: Sized>)
    Option<A> Result<A, B> Vec<A> VecDeque<A> BTreeSet<A> BTreeMap<A, B>
}
#[cfg(feature = "std")]
opens!((Part<Real: Sized, Of: Sized>) HashSet<A> HashMap<A, B>);
opens!((Part) Box<A> Rc<A> Arc<A>);
opens!([A: Part<Real: Sized, Of: Sized>, const N: usize] [A::Real; N], A => [A::Of; N]);
each_prefix!(opens [A 0] B 1 C 2 D 3 E 4 F 5 G 6 H 7 I 8 J 9 K 10 L 11);

macro_rules! views {
    ($trait:path, $item:ident: $([$($generics:tt)*] $real:ty => $view:ty;)*) => {$(
        // SAFETY: each is the description of a reference, of a slice or of a marker, or is one of
        // those above. `Lent` makes it hold a borrow where its part may hold none.
        unsafe impl<$($generics)*> $trait for $real {
            type $item = $view;
        }
    )*};
}

views! { Opens<(A,)>, View:
    [A: Part] &A::Real => RefTo<A::View>;
    [A: Part] &mut A::Real => MutTo<A::View>;
    [A: Part] PhantomData<A::Real> => Lent<Own<PhantomData<A::Of>>>;
    [A: Part<Real: Sized, Of: Sized>] [A::Real] => Composed<[A::Of], parts!(A::View)>;
}

// A `&[T]` is a list, as a `&'static [T]` is, and not a pointer to one.
views! { Opens<[A; 1]>, View:
    [A: Part<Real: Sized, Of: Sized>] &[A::Real] => Lent<Composed<&'static [A::Of], parts!(A::View)>>;
}

views! { Borrowing, __View:
    [] &str => Lent<Own<&'static str>>;
    [T: Borrowing<__View: Describe<Of: Sized>>] Option<T> => Option<T::__View>;
    [T: Borrowing<__View: Describe<Of: Sized>>] Vec<T> => Vec<T::__View>;
    [T: Borrowing<__View: Describe<Of: Sized>>] [T] => <Self as Opens<(Seen<T, T::__View>,)>>::View;
}

// SAFETY: `B` is `'static`, and `Lent` makes the description hold a borrow.
unsafe impl<B: ?Sized + ToOwned + 'static> Borrowing for Cow<'_, B>
where
    Cow<'static, B>: GoType,
{
    type __View = Lent<Own<Cow<'static, B>>>;
}

impl<T: 'static> Builder<T> {
    /// The view of a derived type.
    ///
    /// # Safety
    /// `display` is the type's `Display` for every lifetime.
    pub const unsafe fn view(self, display: Option<FormatFn>) -> Desc {
        let mut view = self.borrowed::<Foreign<T>>().finish();
        view.flags = view.flags.with(TypeFlags::DERIVED);
        view.hooks.display = display;
        view
    }
}

impl<'v> Value<'v> {
    /// The value behind a shared reference, by its view.
    #[inline]
    pub(crate) fn of_borrowing<T: ?Sized + Borrowing>(value: &'v T) -> Self {
        // SAFETY: the two pointers' types differ only in lifetimes.
        let erased: NonNull<<T::__View as Describe>::Of> =
            unsafe { core::mem::transmute_copy(&value) };
        // SAFETY: the value is shared for `'v`, and a view lends no borrow for longer.
        Self::of_ref::<T::__View>(unsafe { erased.as_ref() })
    }
}
