//! The public traits that tie Rust types to descriptors.

use core::borrow::Borrow;
use core::hash::Hash;
use core::ptr::NonNull;

use super::{Any, Desc, Raw, Value};
use crate::base::prelude::*;
use crate::base::proofs::Witness;

/// A type that can be reflected. Get it with `#[derive(GoType)]`.
///
/// ```
/// fn show(value: &impl gotype::GoType) -> String {
///     gotype::value_of(value).to_string()
/// }
///
/// assert_eq!(show(&vec![Some(1), None]), "[Some(1), None]");
/// ```
///
/// # Safety
/// Unsafe code trusts the descriptor, so this trait is implemented only by the derive and by gotype itself. Its items
/// are not part of the public API.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be reflected, because it does not implement `GoType`",
    label = "not a `GoType`",
    note = "if the type is yours, add `#[derive(GoType)]` to it",
    note = "on a field, `#[go(opaque)]` keeps it without looking inside, and `#[go(skip)]` leaves it out",
    note = "in a generic type, `#[go(bound = \"Field<T>: GoType\")]` says what a field's type needs"
)]
pub unsafe trait GoType: Operand + 'static {
    #[doc(hidden)]
    const __TYPE_DESC: &'static Desc;

    /// The descriptor of `&'static Self`, if that is not a pointer.
    #[doc(hidden)]
    const __STATIC_REF: Option<&'static Desc> = None;

    #[doc(hidden)]
    #[inline(always)]
    fn __split(ptr: NonNull<Self>) -> Raw {
        Raw::thin(ptr.cast())
    }

    #[doc(hidden)]
    #[inline(always)]
    fn __join(raw: Raw) -> NonNull<Self> {
        raw.to_thin().expect("unsized types override this")
    }

    /// Tells the witness if its fact is known to hold of this type.
    #[doc(hidden)]
    fn __prove<W: Witness<Self>>(_witness: &mut W) {}

    /// Runs `finder` on the borrowed form of this key type that `probe` holds, if any.
    #[doc(hidden)]
    fn __seek<F: Finder<Self>>(_probe: Value<'_>, _finder: F) -> Option<F::Output> {
        None
    }

    /// The same, for a key that is a pointer to this type.
    #[doc(hidden)]
    fn __seek_behind<K: Borrow<Self>, F: Finder<K>>(
        _probe: Value<'_>,
        _finder: F,
    ) -> Option<F::Output> {
        None
    }

    /// The same, for a key that is a list of this type.
    #[doc(hidden)]
    fn __seek_slice<K: Borrow<[Self]>, F: Finder<K>>(
        _probe: Value<'_>,
        _finder: F,
    ) -> Option<F::Output>
    where
        Self: Sized,
    {
        None
    }
}

/// A lookup in a table with keys of type `K`, by any borrowed form of them.
pub trait Finder<K: ?Sized> {
    type Output;

    fn find<Q: ?Sized + Hash + Ord>(self, key: &Q) -> Self::Output
    where
        K: Borrow<Q>;
}

/// What can be an argument, a key or a new value: a [`GoType`], a reference to one, an [`Any`], an
/// [`Iface`](crate::Iface) or a [`Value`].
///
/// A reference is always a borrow here, even a string literal. To pass a `&'static str` as such, write
/// `Any::new("text")`.
///
/// ```
/// let mut names = Vec::<String>::new();
/// let mut list = gotype::value_of(&mut names).elem()?;
/// list.append(String::from("moved"))?;
/// list.append("borrowed, and so cloned")?;
/// assert_eq!(names.len(), 2);
/// # Ok::<(), gotype::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be passed to gotype, because it does not implement `GoType`",
    note = "if the type is yours, add `#[derive(GoType)]` to it; otherwise pass `Any::opaque(value)`"
)]
pub trait Operand {
    #[doc(hidden)]
    fn __into_any<'a>(self) -> Any<'a>
    where
        Self: Sized + 'a;
}

/// What [`Type::of`](crate::Type::of) takes: a [`GoType`], or the `dyn` type of an [`Interface`].
///
/// ```
/// fn name_of<T: ?Sized + gotype::Described>() -> String {
///     gotype::Type::of::<T>().to_string()
/// }
///
/// assert_eq!(name_of::<[u8]>(), "[u8]");
/// ```
///
/// # Safety
/// As for [`GoType`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `Type`",
    note = "add `#[derive(GoType)]` to a struct or an enum, or `#[go_interface]` to a trait",
    note = "a generic type must also meet its bounds, and with `#[go(methods)]` have a `#[go_methods]` block"
)]
pub unsafe trait Described: 'static {
    #[doc(hidden)]
    const __DESC: &'static Desc;
}

// SAFETY: it is the type's own descriptor.
#[diagnostic::do_not_recommend]
unsafe impl<T: ?Sized + GoType> Described for T {
    const __DESC: &'static Desc = T::__TYPE_DESC;
}

/// The `dyn` type of a trait marked `#[go_interface]`.
///
/// ```
/// use gotype::{Interface, prelude::*};
///
/// fn satisfies<I: ?Sized + Interface>(value: &impl GoType) -> bool {
///     Any::from(value).into_iface::<I>().is_ok()
/// }
///
/// #[go_interface]
/// trait Closer {
///     fn close(&self);
/// }
///
/// assert!(!satisfies::<dyn Closer>(&7u8));
/// ```
///
/// # Safety
/// As for [`GoType`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an interface",
    note = "mark the trait `#[go_interface]`"
)]
pub unsafe trait Interface: Described + DynInterface {
    /// Boxes a value that satisfies the interface, as an `Iface` behind the `dyn` type.
    #[doc(hidden)]
    const __BOXED: fn(Any<'static>) -> Box<Self>;
}

/// The `dyn` type of an interface, with any lifetime.
///
/// Across an `await` the compiler forgets that `dyn I` is `'static`, and so cannot prove that it is an [`Interface`].
/// Whether an `Iface` is `Send` depends on this trait instead.
pub trait DynInterface {}
