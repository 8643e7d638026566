//! Passing a value on: as an `Any`, or as a typed reference.

use crate::kernel::model::ValueFlags;
use crate::reflect::explain;
use crate::{Any, Result, Value};

/// # Back to Rust types
impl<'a> Value<'a> {
    /// The value as an [`Any`] that borrows it. For an interface, that is its content. It stays
    /// [redacted](Self::is_redacted) if the value is.
    ///
    /// ```
    /// let pair = (1u8, 2i64);
    /// let second = gotype::value_of(&pair).field(1)?.interface()?;
    /// assert_eq!(second.assert::<i64>()?, 2);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported`; `Unsupported` for a bound method, which can only be called.
    #[doc(alias = "Interface")]
    #[inline]
    pub fn interface(self) -> Result<Any<'a>> {
        self.check_passable()?;
        // Go's result is a copy, so it is not addressable, though what a pointer leads to is.
        let is_pointer = self.access().has(ValueFlags::POINTER);
        Ok(Any::of_value(if is_pointer {
            self
        } else {
            self.unaddressable()
        }))
    }

    #[inline]
    pub(crate) fn check_passable(&self) -> Result<()> {
        match self.is_passable() {
            true => Ok(()),
            false => Err(explain::not_passable(self.subject())),
        }
    }

    /// The value, if it is a `T` or a `&mut T`, and is exported.
    ///
    /// ```
    /// let pair = (1u8, "one".to_owned());
    /// let second = gotype::value_of(&pair).field(1)?;
    /// assert_eq!(second.downcast_ref::<String>(), Some(&pair.1));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    #[doc(alias = "TypeAssert")]
    #[inline(always)]
    pub fn downcast_ref<T: ?Sized + 'static>(&self) -> Option<&T> {
        self.view().try_ref()
    }

    /// The value, if it is a `T` that can be set, or a `&mut T`.
    ///
    /// ```
    /// let mut pair = (1u8, vec![3, 1, 2]);
    /// let mut second = gotype::value_of(&mut pair).field(1)?;
    /// second.downcast_mut::<Vec<i32>>().unwrap().sort();
    /// assert_eq!(pair.1, [1, 2, 3]);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    #[inline(always)]
    pub fn downcast_mut<T: ?Sized + 'static>(&mut self) -> Option<&mut T> {
        self.reborrow().try_mut()
    }

    /// As [`downcast_ref`](Self::downcast_ref), for the whole lifetime.
    ///
    /// # Errors
    /// `Unexported`; `TypeMismatch`.
    #[inline]
    pub fn into_ref<T: ?Sized + 'static>(self) -> Result<&'a T> {
        let subject = self.subject();
        self.try_ref()
            .ok_or_else(|| explain::no_downcast::<T>(subject))
    }

    /// As [`downcast_mut`](Self::downcast_mut), for the whole lifetime.
    ///
    /// # Errors
    /// `Unexported`; `Unaddressable`; `TypeMismatch`.
    #[inline]
    pub fn into_mut<T: ?Sized + 'static>(self) -> Result<&'a mut T> {
        let subject = self.subject();
        self.try_mut()
            .ok_or_else(|| explain::no_downcast::<T>(subject))
    }
}
