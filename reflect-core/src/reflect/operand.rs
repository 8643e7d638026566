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
pub fn value_of<'a>(x: impl Reference<'a>) -> Value<'a> {
    x.lend()
}

/// `&T` or `&mut T`, for a [`GoType`]: what [`value_of`] takes.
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
    [] Any<'_> = std::convert::identity;
    [] Value<'_> = Any::of_value;
}
