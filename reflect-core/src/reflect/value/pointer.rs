//! Steps through pointers, options and interfaces.

use crate::kernel::model::{Refusal, Shape, TypeFlags, ValueFlags};
use crate::kernel::tricks::load_result;
use crate::reflect::explain::{self, Wanted};
use crate::{Kind, Result, Type, Value};

/// # Pointers, options and interfaces
impl Value<'_> {
    /// What a pointer points to, or the content of an `Option`, an interface or an addressable cell.
    ///
    /// The target of `&mut` and of a `Box` that is not shared is addressable; that of `Rc`, `Arc` and
    /// `&` is not. The same goes for the concrete value behind a [trait object](crate::Reflect).
    ///
    /// ```
    /// use gotype::{ErrorKind, value_of};
    ///
    /// assert_eq!(value_of(&Some(Box::new(5u8))).elem()?.elem()?.uint()?, 5);
    /// assert_eq!(value_of(&None::<u8>).elem().unwrap_err().kind(), ErrorKind::Nil);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Nil` for `None` and a nil interface. `Unaddressable` for a shared cell and a `Weak`, which
    /// [`borrow`](Self::borrow) opens. `WrongKind` for any other kind.
    #[doc(alias = "Elem")]
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn elem(self) -> Result<Self> {
        if self.access().has(ValueFlags::POINTER) {
            return Ok(self.target());
        }
        match self.desc().shape() {
            Shape::Option(ops) if !ops.elem.has(TypeFlags::HOLDS_BORROW) => {
                let subject = self.subject();
                self.option_content().ok_or_else(|| explain::nil(subject))
            }
            _ => load_result(|| self.stored_elem()),
        }
    }

    #[inline(never)]
    fn stored_elem(self) -> Result<Self> {
        let subject = self.subject();
        match self.desc().shape() {
            Shape::Pointer(_) => self.deref().map_err(|_| explain::needs_guard(subject)),
            Shape::Option(_) => match self.option_content() {
                Some(content) => Ok(content.through_reference()),
                None => Err(explain::nil(subject)),
            },
            _ => self.other_elem(),
        }
    }

    #[inline(never)]
    fn other_elem(self) -> Result<Self> {
        let subject = self.subject();
        match self.desc().shape() {
            Shape::Cell(_) => self.cell_content().map_err(|refusal| match refusal {
                Refusal::Shared => explain::needs_guard(subject),
                _ => explain::unopened_cell(subject, refusal),
            }),
            Shape::Interface(_) if self.is_nil() => Err(explain::nil(subject)),
            Shape::Interface(_) => Ok(self.dynamic()),
            Shape::Variants(_) if self.kind() == Kind::Interface => {
                self.variant_content().ok_or_else(|| explain::nil(subject))
            }
            _ => self
                .concrete(false)
                .map_err(|_| explain::wrong_kind(subject, "`elem`", Wanted::Wrapper)),
        }
    }

    /// The content of an interface that is an enum, as a JSON value is: its variant's one field.
    #[inline(never)]
    pub(super) fn variant_content(self) -> Option<Self> {
        let (_, content) = self.any_fields().ok()?.next()?;
        Some(content)
    }

    /// The target of a pointer, as an addressable value, if no other pointer leads to it.
    ///
    /// For a `Box` and a `&mut` this is [`elem`](Self::elem). For an addressable `Rc` or `Arc` it is
    /// their `get_mut`.
    ///
    /// ```
    /// let mut count = std::rc::Rc::new(1u8);
    /// gotype::value_of(&mut count).elem()?.unique_elem().unwrap().set_uint(2)?;
    ///
    /// let other = count.clone();
    /// assert!(gotype::value_of(&mut count).elem()?.unique_elem().is_none());
    /// assert_eq!(*other, 2);
    /// # Ok::<(), gotype::Error>(())
    /// ```
    #[must_use]
    pub fn unique_elem(self) -> Option<Self> {
        match self.shape() {
            Shape::Pointer(ops) if ops.get_mut.is_some() => self.unshared_target(),
            Shape::Object(_) => self.concrete(true).ok().filter(Self::can_addr),
            _ => self.deref().ok().filter(Self::can_addr),
        }
    }

    /// An opaque value, as an equal [`Type`] that knows more of it shows it. Any other value, and one
    /// that is not exported, stays as it is.
    ///
    /// `deep_equal` opens an `Any::opaque(list)` with it, by the type of a field that holds such
    /// lists. It is not public, because it would open a `#[go(opaque)]` field too.
    pub(crate) fn described_by(self, ty: Type) -> Self {
        match self.kind() {
            Kind::Opaque => self.described_as(ty.desc()),
            _ => self,
        }
    }

    /// What a pointer points to; any other value, and a `Weak`, as it is.
    #[doc(alias = "Indirect")]
    #[inline]
    #[must_use]
    pub fn indirect(self) -> Self {
        self.deref().unwrap_or_else(|same| same)
    }

    /// The pointer to an addressable value.
    ///
    /// # Errors
    /// `Unaddressable`.
    #[doc(alias = "Addr")]
    #[inline]
    pub fn addr(self) -> Result<Self> {
        if !self.can_addr() {
            return Err(explain::unaddressable(
                self.subject(),
                "take the address of",
            ));
        }
        Ok(self.pointer_to())
    }
}
