//! Steps through pointers, options and interfaces.

use super::LONGEST_CHAIN;
use super::Value;
use crate::kernel::bits::{POINTER, STICKY_RO, Step};
use crate::kernel::desc::{HOLDER, Shape};
use crate::kernel::ops::Target;
use crate::kernel::words::fetch;
use crate::{Any, Result, explain};

impl<'a> Value<'a> {
    /// What a pointer points to, or the content of an `Option`, an interface or an addressable cell.
    ///
    /// The target of `&mut` and of a `Box` that is not shared is addressable; that of `Rc`, `Arc` and `&` is not.
    ///
    /// # Errors
    /// `Nil` for `None` and a nil interface. `Unaddressable` for a shared cell and a `Weak`, which
    /// [`borrow`](Self::borrow) opens. `WrongKind` for any other kind.
    #[doc(alias = "Elem")]
    #[inline(always)]
    pub fn elem(self) -> Result<Self> {
        if self.bits.any(POINTER) {
            Ok(self.target())
        } else {
            fetch(|| self.moved().stored_elem())
        }
    }

    #[inline(never)]
    fn stored_elem(self) -> Result<Self> {
        match self.desc.shape {
            Shape::Pointer(_) => self
                .deref()
                .map_err(|weak| explain::needs_guard(weak.subject())),
            // SAFETY: the entry is of this value's type, and the content is a part of it.
            Shape::Option(ops) => unsafe {
                let content = (ops.get)(self.ptr, self.is_unique())
                    .ok_or_else(|| explain::nil(self.subject()))?;
                Ok(self
                    .child(ops.elem, content, Step::Part)
                    .through_reference())
            },
            Shape::Cell(ops) => self.open_exclusive(ops),
            Shape::Interface(_) if self.is_nil() => Err(explain::nil(self.subject())),
            Shape::Interface(_) => Ok(self.dynamic()),
            _ => Err(explain::wrong_kind(
                self.subject(),
                "`elem`",
                "a pointer, an `Option`, a cell or an interface",
            )),
        }
    }

    /// The target of a pointer, as an addressable value, if no other pointer leads to it.
    ///
    /// For a `Box` and a `&mut` this is [`elem`](Self::elem). For an addressable `Rc` or `Arc` it is their `get_mut`.
    pub fn unique_elem(self) -> Option<Self> {
        if let Shape::Pointer(ops) = self.desc.shape
            && let Some(get_mut) = ops.get_mut
            && !self.bits.any(POINTER)
        {
            if !self.can_addr() || self.bits.any(STICKY_RO) {
                return None;
            }
            // SAFETY: the entry is of this value's type, which stands for a live `&mut`.
            let target = unsafe { get_mut(self.ptr) }?;
            // SAFETY: `get_mut` found that this pointer alone owns the target.
            return Some(unsafe { self.any_child((ops.elem)(), target, Step::Owned) });
        }
        self.deref().ok().filter(Self::can_addr)
    }

    /// The value in an interface, which may be nil; any other value as it is.
    pub(crate) fn dynamic(self) -> Self {
        if self.bits.any(POINTER) || !self.desc.is(HOLDER) {
            return self;
        }
        // SAFETY: a holder starts with an `Any<'static>`, which lends its content for as long as it is borrowed.
        unsafe {
            let inner = self.ptr.cast::<Any<'a>>().as_ref();
            Self::new(
                inner.desc(),
                inner.raw(),
                self.bits.dynamic(inner.value_bits()),
            )
        }
    }

    /// One step through a pointer, or else the value back.
    #[inline]
    pub(crate) fn deref(self) -> Result<Self, Self> {
        match self.desc.shape {
            _ if self.bits.any(POINTER) => Ok(self.target()),
            Shape::Pointer(ops) => match ops.target {
                // SAFETY: the entry is of this value's type, and `ops.step` says how the target is held.
                Target::Direct(target) => {
                    Ok(unsafe { self.any_child((ops.elem)(), target(self.ptr), ops.step) })
                }
                Target::Weak(_) => Err(self),
            },
            _ => Err(self),
        }
    }

    /// What a pointer points to; any other value, and a `Weak`, as it is.
    #[doc(alias = "Indirect")]
    #[inline]
    pub fn indirect(self) -> Self {
        self.deref().unwrap_or_else(|same| same)
    }

    /// Through every pointer in a row.
    pub(crate) fn behind_pointers(mut self) -> Self {
        for _ in 0..LONGEST_CHAIN {
            match self.deref() {
                Ok(target) => self = target,
                Err(end) => return end,
            }
        }
        self
    }

    /// The pointer to an addressable value.
    #[doc(alias = "Addr")]
    #[inline]
    pub fn addr(self) -> Result<Self> {
        if self.can_addr() {
            Ok(self.pointer_to())
        } else {
            Err(explain::unaddressable(
                self.subject(),
                "take the address of",
            ))
        }
    }
}
