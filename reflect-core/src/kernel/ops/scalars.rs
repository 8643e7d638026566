//! Reading and writing numbers, `bool`, `char` and text.

use alloc::borrow::Cow;

use super::Settable;
use crate::kernel::model::*;

impl<'a> Value<'a> {
    /// Reads a value of `T`'s kind.
    #[inline(always)]
    pub(crate) fn load<T: Scalar>(&self) -> Option<T> {
        // SAFETY: the kind gives the layout.
        (self.access.kind() == T::KIND).then(|| *unsafe { self.shared().cast() })
    }

    /// Overwrites a value of `T`'s kind, if it can be set and can hold `new`. Says whether it did.
    #[inline(always)]
    pub(crate) fn store<T: Scalar>(&mut self, new: T) -> bool {
        let is_valid =
            || !T::KIND.is_integer() || new != T::ZERO || !self.desc.has(TypeFlags::NONZERO);
        let may_store = self.access.can_set_as(T::KIND) && is_valid();
        if may_store {
            // SAFETY: the kind gives the layout, the value is ours alone, and `new` is valid for it.
            unsafe { self.ptr.cast().write(new) };
        }
        may_store
    }

    /// The text of a value of kind `String`.
    #[inline(always)]
    pub(crate) fn own_text(self) -> Option<&'a str> {
        let Shape::Text(text) = self.shape() else {
            return None;
        };
        // SAFETY: the value is borrowed for `'a`, and `self` is given up.
        let value = unsafe { Shared::new(self.ptr) };
        Some(match text {
            // SAFETY: the shape names the type.
            Text::String => unsafe { value.cast::<String>() },
            // SAFETY: the shape names the type.
            Text::Static => unsafe { value.cast::<&str>() },
            // SAFETY: the shape names the type.
            Text::Cow => unsafe { value.cast::<Cow<'_, str>>() },
            // SAFETY: the shape names the type, and the value has its length.
            Text::Str => unsafe { str::__join(self.raw()).as_ref() },
        })
    }
}

impl Settable<'_> {
    /// The value, if it is a `String` or wraps one.
    #[inline(always)]
    pub fn string(&mut self) -> Option<&mut String> {
        let is_string = matches!(self.0.desc.shape, Shape::Text(Text::String));
        // SAFETY: the shape names the type.
        is_string.then(|| unsafe { self.exclusive().cast() })
    }
}
