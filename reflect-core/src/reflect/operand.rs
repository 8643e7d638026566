//! How a Rust reference becomes a `Value` or an `Any`.

use crate::kernel::model::Own;
use crate::{Any, GoType, Operand, Value};

/// Starts reflecting: `&x` is Go's `ValueOf(x)`, and `&mut x` is Go's `ValueOf(&x)`, whose `elem()`
/// can be set.
///
/// ```
/// use gotype::value_of;
///
/// let mut count = 1u32;
/// assert_eq!(value_of(&count).uint()?, 1);
/// value_of(&mut count).elem()?.set_uint(2)?;
/// assert_eq!(count, 2);
/// # Ok::<(), gotype::Error>(())
/// ```
#[doc(alias = "ValueOf")]
#[inline(always)]
#[must_use]
pub fn value_of<'a>(x: impl Reference<'a>) -> Value<'a> {
    x.lend()
}

/// `&T` or `&mut T`, for a [`GoType`]: what [`value_of`] takes.
///
/// ```
/// fn can_change<'a>(x: impl gotype::Reference<'a>) -> bool {
///     gotype::value_of(x).indirect().can_set()
/// }
///
/// assert!(can_change(&mut 1u8) && !can_change(&1u8));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a reference to a `GoType`",
    note = "pass `&x` to read a value, or `&mut x` to change it"
)]
pub trait Reference<'a>: sealed::Lend<'a> {}

impl<'a, T: ?Sized + GoType> Reference<'a> for &'a T {}
impl<'a, T: ?Sized + GoType> Reference<'a> for &'a mut T {}

mod sealed {
    pub trait Lend<'a> {
        fn lend(self) -> crate::Value<'a>;
    }
}

impl<'a, T: ?Sized + GoType> sealed::Lend<'a> for &'a T {
    #[inline(always)]
    fn lend(self) -> Value<'a> {
        Value::of_ref::<Own<T>>(self)
    }
}

impl<'a, T: ?Sized + GoType> sealed::Lend<'a> for &'a mut T {
    #[inline(always)]
    fn lend(self) -> Value<'a> {
        Value::of_mut::<Own<T>>(self)
    }
}

impl<'a, T: ?Sized + GoType> From<&'a T> for Any<'a> {
    /// Borrows `value`. Its type is `T`.
    #[inline(always)]
    fn from(value: &'a T) -> Self {
        Self::of_ref::<Own<T>>(value)
    }
}

impl<'a, T: ?Sized + GoType> From<&'a mut T> for Any<'a> {
    /// Borrows `value`. Its type is the pointer to `T`.
    #[inline(always)]
    fn from(value: &'a mut T) -> Self {
        Self::of_mut::<Own<T>>(value)
    }
}

macro_rules! operands {
    ($([$($generics:tt)*] $ty:ty = $into_any:expr;)*) => {$(
        impl<$($generics)*> Operand for $ty {
            #[inline(always)]
            fn __into_any<'a>(self) -> Any<'a>
            where
                Self: 'a,
            {
                $into_any(self)
            }
        }
    )*};
}

operands! {
    [T: ?Sized + GoType] &T = Any::from;
    [T: ?Sized + GoType] &mut T = Any::from;
    [] Any<'_> = core::convert::identity;
    [] Value<'_> = Any::of_value;
}

/// Reads a value whose type has lifetime parameters that are not `'static`.
///
/// Nothing in a view is addressable. A part whose type mentions a lifetime can be walked, printed,
/// compared and encoded, but is never downcast, cloned or called. Any other part is an ordinary
/// shared value.
///
/// ```
/// use gotype::{GoType, view_of};
///
/// #[derive(GoType)]
/// struct Word<'a> {
///     pub text: &'a str,
///     pub line: u32,
/// }
///
/// let source = String::from("local");
/// let word = Word { text: &source, line: 7 };
/// assert_eq!(view_of(&word).path("text")?.str()?, "local");
/// assert_eq!(view_of(&word).path("line")?.downcast_ref(), Some(&7u32));
/// assert!(view_of(&word).downcast_ref::<Word<'static>>().is_none());
/// # Ok::<(), gotype::Error>(())
/// ```
#[inline]
pub fn view_of<T: ?Sized + crate::Borrowing>(x: &T) -> Value<'_> {
    Value::of_borrowing(x)
}
