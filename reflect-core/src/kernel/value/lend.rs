//! Passing a value on: as an `Any`, or as a typed reference.

use super::Value;
use crate::error::error;
use crate::kernel::bits::{ADDR, Bits, EXCLUSIVE, POINTER, REDACT};
use crate::kernel::desc::BOUND;
use crate::kernel::traits::typed;
use crate::{Any, Operand, Result, explain};
use std::ptr::NonNull;

impl<'a> Value<'a> {
    /// The value as an [`Any`] that borrows it. For an interface, that is its content. It stays
    /// [redacted](Self::is_redacted) if the value is.
    ///
    /// # Errors
    /// `Unexported`; `Unsupported` for a bound method, which can only be called.
    #[doc(alias = "Interface")]
    #[inline]
    pub fn interface(self) -> Result<Any<'a>> {
        self.check_passable()?;
        // Go's result is a copy, so it is not addressable.
        let bits = if self.bits.any(POINTER) {
            self.bits
        } else {
            Bits::new(self.kind(), self.bits.only(!ADDR))
        };
        Ok(Self { bits, ..self }.lend())
    }

    #[inline]
    pub(crate) fn check_passable(&self) -> Result<()> {
        if !self.can_interface() {
            return Err(explain::unexported(self.subject(), "use"));
        }
        match self.subject().method() {
            Some(method) => Err(error!(
                Unsupported,
                "the bound method `{method}` can be called, but not passed on"
            )),
            None => Ok(()),
        }
    }

    /// The value as an `Any` with the same access, which refuses every use if the value may not be passed on.
    #[inline]
    pub(in crate::kernel) fn lend(self) -> Any<'a> {
        if !self.can_interface() || std::ptr::eq(self.desc, &BOUND) {
            return Any::refusing(self);
        }
        let value = self.dynamic();
        // SAFETY: the borrow passes on with its flags, and is no holder unless it is a pointer to one.
        unsafe {
            Any::pointing(
                value.desc,
                value.raw(),
                value.bits.only(EXCLUSIVE | POINTER | REDACT),
            )
        }
    }

    #[inline(always)]
    fn try_ref<T: ?Sized + 'static>(&self) -> Option<NonNull<T>> {
        typed(self.desc, self.raw()).filter(|_| self.can_interface())
    }

    #[inline(always)]
    pub(in crate::kernel) fn try_mut<T: ?Sized + 'static>(self) -> Option<&'a mut T> {
        // SAFETY: it is a `T`, exclusively ours for `'a`.
        self.try_ref()
            .filter(|_| self.bits.any(ADDR))
            .map(|mut ptr| unsafe { ptr.as_mut() })
    }

    /// The value, if it is a `T` or a `&mut T`, and is exported.
    #[doc(alias = "TypeAssert")]
    #[inline(always)]
    pub fn downcast_ref<T: ?Sized + 'static>(&self) -> Option<&T> {
        // SAFETY: it is a `T`, readable for as long as `self` is borrowed.
        self.try_ref().map(|ptr| unsafe { ptr.as_ref() })
    }

    /// The value, if it is a `T` that can be set, or a `&mut T`.
    #[inline(always)]
    pub fn downcast_mut<T: ?Sized + 'static>(&mut self) -> Option<&mut T> {
        self.reborrow().try_mut()
    }

    /// As [`downcast_ref`](Self::downcast_ref), for the whole lifetime and with a reason for a refusal.
    #[inline]
    pub fn into_ref<T: ?Sized + 'static>(self) -> Result<&'a T> {
        // SAFETY: it is a `T`, borrowed for `'a`, and `self` is given up.
        let found = self.try_ref().map(|ptr| unsafe { ptr.as_ref() });
        found.ok_or_else(|| explain::no_downcast::<T>(self.subject()))
    }

    /// As [`downcast_mut`](Self::downcast_mut), for the whole lifetime and with a reason for a refusal.
    #[inline]
    pub fn into_mut<T: ?Sized + 'static>(self) -> Result<&'a mut T> {
        let subject = self.subject();
        self.try_mut()
            .ok_or_else(|| explain::no_downcast::<T>(subject))
    }
}

impl Operand for Value<'_> {
    #[inline]
    fn __into_any<'a>(self) -> Any<'a>
    where
        Self: 'a,
    {
        self.lend()
    }
}
