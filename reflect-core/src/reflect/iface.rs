//! Asserting a value to an interface, and taking it back out.

use alloc::sync::Arc;

use super::explain;
use crate::kernel::dispatch::{Itab, Mode};
use crate::kernel::model::{Desc, Interface};
use crate::kernel::table::Cache;
use crate::{Any, Error, GoType, Iface, Operand, Result, SyncAny, Type};

impl<'a> Any<'a> {
    /// Go's `x.(I)`: the value as an interface, if its methods match. The answer is cached, and costs
    /// no allocation.
    ///
    /// A method that takes `&mut self` needs a pointer that is not shared: `Any::from(&mut x)`, or an
    /// owned `Box`.
    ///
    /// ```
    /// use gotype::prelude::*;
    ///
    /// #[go_interface]
    /// trait Shape {
    ///     fn area(&self) -> f64;
    /// }
    ///
    /// #[derive(GoType)]
    /// struct Square(f64);
    ///
    /// #[go_methods]
    /// impl Square {
    ///     pub fn area(&self) -> f64 { self.0 * self.0 }
    /// }
    ///
    /// assert_eq!(Any::new(Square(3.0)).assert_iface::<dyn Shape>()?.area(), 9.0);
    /// assert!(Any::new(3.0).assert_iface::<dyn Shape>().is_err());
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Nil`; `MissingMethod`, which says whether the method is absent, has another signature or
    /// needs `&mut`; `TypeMismatch` if the interface is `Send` or `Sync` and the value is not known
    /// to be.
    #[inline(always)]
    pub fn assert_iface<I: ?Sized + Interface>(self) -> Result<Iface<'a, I>> {
        self.into_iface_or(|any, itab| refusal(itab, Mode::of(&any)))
    }

    /// Go's `v, ok := x.(I)`: as [`assert_iface`](Self::assert_iface), but a failure hands the value
    /// back.
    ///
    /// # Errors
    /// The value itself, if it does not satisfy `I`.
    #[inline(always)]
    pub fn into_iface<I: ?Sized + Interface>(self) -> Result<Iface<'a, I>, Self> {
        self.into_iface_or(|any, _| any)
    }
}

impl<'a, I: ?Sized> Iface<'a, I> {
    /// The value, if it is a `T` or a borrow of one.
    #[inline]
    pub fn downcast_ref<T: ?Sized + 'static>(&self) -> Option<&T> {
        Self::as_any(self).downcast_ref()
    }

    /// Go's `x.(J)`: the same value as another interface.
    ///
    /// # Errors
    /// Those of [`Any::assert_iface`].
    #[inline]
    pub fn assert_iface<J: ?Sized + Interface>(self) -> Result<Iface<'a, J>> {
        self.into_any().assert_iface()
    }

    /// Go's `x.(T)`: the value, if it is a `T`.
    ///
    /// # Errors
    /// Those of [`Any::assert`].
    #[inline]
    pub fn assert<T: GoType>(this: Self) -> Result<T> {
        this.into_any().assert()
    }

    /// Go's `v, ok := x.(T)`: a failure hands the value back.
    ///
    /// # Errors
    /// The value itself, as from [`Any::downcast`].
    #[inline]
    pub fn downcast<T: 'static>(this: Self) -> Result<T, Self> {
        Self::try_with(this, Any::downcast)
    }

    /// Go's `v, ok := x.(J)`: a failure hands the value back.
    ///
    /// # Errors
    /// The value itself, if it does not satisfy `J`.
    #[inline]
    pub fn into_iface<J: ?Sized + Interface>(this: Self) -> Result<Iface<'a, J>, Self> {
        Self::try_with(this, Any::into_iface)
    }
}

impl<I: ?Sized + Interface> Iface<'static, I> {
    /// The value as a plain trait object, for code that knows nothing of gotype.
    ///
    /// ```
    /// # use std::sync::Arc;
    /// # use gotype::{Any, GoType, Iface, go_interface, go_methods};
    /// # #[go_interface] trait Shape { fn area(&self) -> f64; }
    /// # #[derive(GoType)] struct Square(f64);
    /// # #[go_methods] impl Square { pub fn area(&self) -> f64 { self.0 * self.0 } }
    /// let shape: Arc<dyn Shape> = Iface::into_arc(Any::new(Square(3.0)).assert_iface()?);
    /// assert_eq!(shape.area(), 9.0);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    pub fn into_arc(this: Self) -> Arc<I> {
        I::__BOXED(this.into_any()).into()
    }
}

/// The `Iface` that a value has just been taken out of.
pub fn reassert<I: ?Sized + Interface>(value: Any<'static>) -> Iface<'static, I> {
    value.assert_iface().expect("the value is unchanged")
}

impl TryFrom<Any<'_>> for SyncAny {
    type Error = Error;

    /// Takes an owned value, or clones a borrowed one.
    ///
    /// # Errors
    /// `TypeMismatch` if the value is not known to be `Send + Sync`, and `Unsupported` for a borrow
    /// of a type that is not `Clone`.
    fn try_from(any: Any<'_>) -> Result<Self> {
        any.assert()
    }
}

impl<I: ?Sized> Operand for Iface<'_, I> {
    #[inline]
    fn __into_any<'a>(self) -> Any<'a>
    where
        Self: 'a,
    {
        self.into_any()
    }
}

impl Operand for SyncAny {
    #[inline]
    fn __into_any<'a>(self) -> Any<'a> {
        self.into_any()
    }
}

/// Whether a value of this interface type may hold the content.
pub(crate) fn check_holds(content: &Any<'_>, interface: &'static Desc) -> Result<()> {
    let itab = Itab::of(interface, content.desc());
    let mode = Mode::of(content);
    if itab.grants(mode) {
        Ok(())
    } else {
        Err(refusal(itab, mode))
    }
}

/// Why the itab does not grant the mode. Each error is made once, and then costs no allocation.
#[cold]
#[inline(never)]
fn refusal(itab: &'static Itab, mode: Mode) -> Error {
    static REFUSALS: Cache<Error> = Cache::new();
    let key = (core::ptr::from_ref(itab).addr(), mode.index());
    Error::cached(REFUSALS.get_or(key, || {
        let shortfall = itab.shortfalls[mode.index()].expect("the mode is not granted");
        let mut ty = Type::new(itab.ty);
        if mode.has(Mode::POINTER) {
            ty = ty.pointer_to();
        }
        explain::unsatisfied(ty, Type::new(itab.interface), shortfall)
    }))
}
