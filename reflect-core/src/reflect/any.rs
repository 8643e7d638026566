//! Putting a value in an `Any`, and taking it back out.

use super::assign::assign;
use super::explain;
use crate::base::drop_order::drop_before_return;
use crate::base::prelude::*;
use crate::kernel::model::{BoxError, Foreign, Own, TypeFlags, ValueFlags};
use crate::{Any, GoType, Kind, Result, Type};

impl Any<'static> {
    /// Takes ownership of `value`.
    ///
    /// ```
    /// let any = gotype::Any::new(7u8);
    /// assert_eq!(any.ty(), gotype::Type::of::<u8>());
    /// ```
    #[inline(always)]
    pub fn new<T: GoType>(value: T) -> Self {
        Self::described::<Own<T>>(value)
    }

    /// Takes ownership of a value that is not a [`GoType`], to set an opaque field or to pass as an
    /// argument.
    ///
    /// ```
    /// struct Token(u8); // as if from another crate
    ///
    /// let any = gotype::Any::opaque(Token(7));
    /// assert_eq!(any.ty().kind(), gotype::Kind::Opaque);
    /// assert_eq!(any.downcast_ref::<Token>().unwrap().0, 7);
    /// ```
    #[inline]
    pub fn opaque<T: 'static>(value: T) -> Self {
        let mut value = Some(value);
        let slot: &mut dyn core::any::Any = &mut value;
        if let Some(any) = slot.downcast_mut::<Option<Self>>().and_then(Option::take) {
            return any;
        }
        value.map_or(Self::nil(), Self::described::<Foreign<T>>)
    }
}

impl Default for Any<'_> {
    fn default() -> Self {
        Self::nil()
    }
}

impl<'a> Any<'a> {
    /// The type of the value. A `&mut T` is a pointer, and a `&T` is a `T`. For nil, its kind is
    /// `Invalid`.
    #[inline]
    pub fn ty(&self) -> Type {
        self.value().ty()
    }

    /// Whether there is no value at all. As in Go, an `Any` that holds `None` is not nil; its
    /// [`Value`](crate::Value) is.
    #[inline]
    #[must_use]
    pub fn is_nil(&self) -> bool {
        self.desc().kind() == Kind::Invalid
    }

    /// The value, if it is a `T` or a borrow of one.
    ///
    /// ```
    /// let any = gotype::Any::from("Ada");
    /// assert_eq!(any.downcast_ref::<str>(), Some("Ada"));
    /// assert_eq!(any.downcast_ref::<u8>(), None);
    /// ```
    #[inline(always)]
    pub fn downcast_ref<T: ?Sized + 'static>(&self) -> Option<&T> {
        self.value().try_ref()
    }

    /// The value, if it is an owned `T` or a `&mut T`.
    ///
    /// ```
    /// let mut count = 1u8;
    /// *gotype::Any::from(&mut count).downcast_mut::<u8>().unwrap() += 1;
    /// assert_eq!(count, 2);
    /// ```
    #[inline]
    pub fn downcast_mut<T: ?Sized + 'static>(&mut self) -> Option<&mut T> {
        self.value_mut().try_mut()
    }

    /// Go's `x.(T)`: the value, if it is a `T`. An owned value moves, and a borrowed one is cloned.
    ///
    /// ```
    /// assert_eq!(gotype::Any::new(7u8).assert::<u8>()?, 7);
    /// assert!(gotype::Any::new(7u8).assert::<i8>().is_err());
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Nil`, `TypeMismatch`, or `Unsupported` for a borrow of a type that is not `Clone`.
    #[inline(always)]
    pub fn assert<T: GoType>(self) -> Result<T> {
        match self.take_owned() {
            Ok(value) => Ok(value),
            Err(any) => any.assert_by_cloning(),
        }
    }

    #[inline(never)]
    fn assert_by_cloning<T: GoType>(self) -> Result<T> {
        if const { T::__TYPE_DESC.has(TypeFlags::INTERFACE_VALUE) } {
            return assign(self, T::__TYPE_DESC).map(|content| content.take());
        }
        let refuse = |any: &mut Self| explain::no_assertion(any, Type::of::<T>());
        self.downcast()
            .map_err(|any| drop_before_return(any, refuse))
    }

    /// Go's `v, ok := x.(T)`: as [`assert`](Self::assert), but a failure hands the value back and costs
    /// nothing.
    ///
    /// ```
    /// let any = gotype::Any::new(7u8).downcast::<String>().unwrap_err();
    /// assert_eq!(any.downcast::<u8>().ok(), Some(7));
    /// ```
    ///
    /// # Errors
    /// The value itself, if it is not a `T`, or is a borrow of one that is not `Clone`.
    #[inline]
    pub fn downcast<T: 'static>(self) -> Result<T, Self> {
        self.take_or_clone()
    }

    /// Ends the borrow, by cloning if the value is not owned already. A `str` becomes a `String`, a
    /// `[T]` a `Vec<T>`, and a `&mut T` a `T`.
    ///
    /// ```
    /// let text = String::from("Ada");
    /// let owned = gotype::Any::from(text.as_str()).into_owned()?;
    /// drop(text);
    /// assert_eq!(owned.assert::<String>()?, "Ada");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unsupported` if the type is not `Clone`, or holds borrows as a returned `Option<&str>` does.
    pub fn into_owned(self) -> Result<Any<'static>> {
        self.into_static()
            .or_else(|any| drop_before_return(any, |any| any.operand().to_any()))
    }

    /// Makes an owned value count as `&mut T`, so that its `&mut self` methods satisfy interfaces.
    /// After [`Type::zero`], this is Go's `reflect.New`. A `&mut T` stays as it is.
    ///
    /// ```
    /// let ty = gotype::Type::of::<u8>();
    /// assert_eq!(ty.zero()?.into_pointer()?.ty(), ty.pointer_to());
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unaddressable` for a shared borrow and for nil.
    #[doc(alias = "New")]
    pub fn into_pointer(self) -> Result<Self> {
        if !self.access().has(ValueFlags::ADDRESSABLE) {
            let ty = self.ty();
            drop(self);
            return Err(explain::shared_pointee(ty));
        }
        Ok(self.with_flags(ValueFlags::POINTER))
    }

    /// The same value, marked as [redacted](crate::Value::is_redacted) so that it does not print.
    /// This is for what a tool makes out of a redacted value.
    ///
    /// ```
    /// assert_eq!(gotype::Any::new(1234).into_redacted().to_string(), "<redacted>");
    /// ```
    #[must_use]
    pub fn into_redacted(self) -> Self {
        self.with_flags(ValueFlags::REDACTED)
    }

    /// Keeps a copy or a part out of print if its source is redacted.
    #[inline]
    pub(crate) fn redacted_if(self, is_redacted: bool) -> Self {
        self.with_flags(ValueFlags::REDACTED.when(is_redacted))
    }

    /// Splits a `Result`, such as a method returns. Any other value is `Ok` as it is.
    ///
    /// An error that converts to the box keeps its type, and can be downcast. Any other becomes its
    /// message: its own `Display` if it has one, and otherwise as gotype prints it.
    ///
    /// ```
    /// let returned = gotype::Any::new(Err::<u8, String>("no such user".into()));
    /// assert_eq!(returned.into_result().unwrap_err().to_string(), "no such user");
    /// ```
    ///
    /// # Errors
    /// The `Err` that the value holds.
    pub fn into_result(self) -> Result<Self, Box<dyn core::error::Error + Send + Sync>> {
        let is_redacted = self.value().is_redacted();
        match self.result_payload() {
            Ok((error, true)) => Err(error.into_error()),
            Ok((value, false)) => Ok(value.redacted_if(is_redacted)),
            Err(other) => Ok(other),
        }
    }

    /// As [`into_result`](Self::into_result), but the error stays an `Any`, so that its fields can
    /// be read or encoded.
    ///
    /// ```
    /// use gotype::Any;
    ///
    /// let error = Any::new(Err::<u8, _>((404u16, "gone"))).split_result().unwrap_err();
    /// assert_eq!(error.value().field(0)?.uint()?, 404);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// The `Err` that the value holds.
    pub fn split_result(self) -> Result<Self, Self> {
        let is_redacted = self.value().is_redacted();
        match self.result_payload() {
            Ok((error, true)) => Err(error.redacted_if(is_redacted)),
            Ok((value, false)) => Ok(value.redacted_if(is_redacted)),
            Err(other) => Ok(other),
        }
    }

    fn into_error(self) -> BoxError {
        let owned = match (!self.is_movable()).then(|| self.value().to_any()) {
            Some(Ok(copy)) => {
                drop(self);
                copy
            }
            _ => self,
        };
        // Its own conversion would box a wrapper, which cannot be downcast to the error inside.
        #[cfg(feature = "anyhow")]
        let owned = match owned.take_owned::<anyhow::Error>() {
            Ok(error) => return error.reallocate_into_boxed_dyn_error_without_backtrace(),
            Err(other) => other,
        };
        let message = |error: &mut Self| match error.value().own_display() {
            Some(own) => own.to_string(),
            None => error.value().to_string(),
        };
        owned
            .into_boxed_error()
            .unwrap_or_else(|error| drop_before_return(error, message).into())
    }
}
