//! The public methods of `Value`, one file for each sort of value.

mod cell;
mod channel;
mod data_eq;
mod fields;
mod hooks;
mod lend;
mod list;
mod map;
mod pointer;
mod scalar;
mod set;

use crate::kernel::model::{Refusal, Request, Shape, Subject, ValueFlags};
use crate::{Kind, Type, Value};

impl Subject {
    /// The value's type.
    #[inline]
    pub(crate) fn ty(self) -> Type {
        if self.access().has(ValueFlags::POINTER) {
            Type::new(self.desc()).pointer_to()
        } else if let Some(entry) = self.method() {
            Type::of_method(entry.desc, None)
        } else {
            Type::new(self.desc())
        }
    }
}

/// # Asking about a value
impl Value<'_> {
    /// The value's type.
    #[doc(alias = "Type")]
    #[inline]
    pub fn ty(&self) -> Type {
        self.subject().ty()
    }

    /// The kind of the value's type.
    ///
    /// ```
    /// use gotype::{Kind, value_of};
    ///
    /// assert_eq!(value_of(&vec![1u8]).kind(), Kind::Slice);
    /// assert_eq!(value_of(&mut 1u8).kind(), Kind::Pointer);
    /// ```
    #[doc(alias = "Kind", alias = "IsValid")]
    #[inline(always)]
    pub fn kind(&self) -> Kind {
        self.access().kind()
    }

    /// Whether the value was reached through `&mut`: Go's `flagAddr`.
    #[doc(alias = "CanAddr")]
    #[inline]
    #[must_use]
    pub fn can_addr(&self) -> bool {
        self.access()
            .flags()
            .only(ValueFlags::ADDRESSABLE.with(ValueFlags::POINTER))
            == ValueFlags::ADDRESSABLE
    }

    /// Whether the value is addressable and exported.
    ///
    /// ```
    /// let mut count = 1u8;
    /// assert!(!gotype::value_of(&count).can_set());
    /// assert!(gotype::value_of(&mut count).elem()?.can_set());
    /// # Ok::<(), gotype::Error>(())
    /// ```
    #[doc(alias = "CanSet")]
    #[inline]
    #[must_use]
    pub fn can_set(&self) -> bool {
        self.access().can_set()
    }

    /// Whether a field on the way to the value is marked `#[go(redact)]`, so that it does not print.
    ///
    /// The [`Any`](crate::Any) from [`interface`](Self::interface), [`to_any`](Self::to_any),
    /// [`convert`](Self::convert) or [`remove`](Self::remove) keeps the mark. A typed value, a place of
    /// a concrete type that is set from it and the result of a call do not.
    #[inline]
    #[must_use]
    pub fn is_redacted(&self) -> bool {
        self.access().has(ValueFlags::REDACTED)
    }

    /// Where the value is stored; for a `&mut T`, where the `T` is. Use it to tell shared values apart.
    #[doc(alias = "UnsafeAddr", alias = "Pointer", alias = "UnsafePointer")]
    #[inline]
    pub fn address(&self) -> usize {
        self.raw().ptr.addr().get()
    }

    /// Whether this is `None`, a nil interface, a dangling `Weak`, or a `OnceLock` or `OnceCell` that
    /// has not been set.
    ///
    /// ```
    /// assert!(gotype::value_of(&None::<u8>).is_nil());
    /// assert!(!gotype::value_of(&Vec::<u8>::new()).is_nil());
    /// ```
    #[doc(alias = "IsNil")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[must_use]
    pub fn is_nil(&self) -> bool {
        match self.shape() {
            Shape::Option(_) => self.view().option_content().is_none(),
            Shape::Interface(_) => self.view().dynamic().kind() == Kind::Invalid,
            Shape::Pointer(ops) if !ops.stable => self.view().dangles(),
            Shape::Cell(ops) if ops.is_once => self.view().dangles(),
            Shape::Variants(_) if self.kind() == Kind::Interface => {
                self.view().variant_content().is_none()
            }
            _ => self.kind() == Kind::Invalid,
        }
    }

    /// An unexported `Weak` or `OnceCell` is never asked, since it may be another thread's.
    #[inline(never)]
    fn dangles(self) -> bool {
        let request = Request {
            write: false,
            wait: false,
        };
        matches!(self.guard(request), Err(Refusal::Dangling))
    }
}
