//! Replacing and copying whole values.

use core::mem::take;

use crate::base::drop_order::drop_before_return;
use crate::kernel::model::Shape;
use crate::kernel::ops::Settable;
use crate::reflect::assign::assign;
use crate::reflect::explain::{self, Wanted};
use crate::{Any, Kind, Operand, Result, Type, Value};

/// # Setting and copying
impl Value<'_> {
    /// The proof that the value can be set, or else why `operation` is refused.
    #[inline(always)]
    pub(crate) fn settable(&mut self, operation: &'static str) -> Result<Settable<'_>> {
        let subject = self.subject();
        Settable::new(self.reborrow()).ok_or_else(|| explain::unsettable(subject, operation))
    }

    /// Assigns by Go's rules: an owned operand moves, and a borrowed one is cloned. A `str` stands in
    /// for a `String`, and a `[T]` for a `Vec<T>`. An interface takes any value that implements it, and
    /// an `Option` takes nil.
    ///
    /// The field of a `#[go(transparent)]` operand is cloned, not moved out, if the operand implements
    /// `Drop` or skips a field.
    ///
    /// ```
    /// let mut names = (String::new(), vec![1u8]);
    /// gotype::value_of(&mut names).field(0)?.set("Ada")?;
    /// gotype::value_of(&mut names).field(1)?.set(vec![2u8, 3])?;
    /// assert_eq!(names, ("Ada".to_owned(), vec![2, 3]));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported`, `Unaddressable`, `TypeMismatch`, `MissingMethod`, or `Unsupported` for a borrow of
    /// a type that is not `Clone`. The value is then as it was.
    #[doc(alias = "Set", alias = "SetBytes")]
    #[inline]
    pub fn set(&mut self, new: impl Operand) -> Result<()> {
        self.reborrow().set_any(new.__into_any())
    }

    fn set_any(mut self, new: Any<'_>) -> Result<()> {
        drop_before_return(new, |new| {
            let subject = self.subject();
            let mut place = self.settable("set")?;
            let new = assign(take(new), subject.desc())
                .map_err(|cause| explain::during(cause, "set", subject))?;
            place.replace(new);
            Ok(())
        })
    }

    /// Sets the value to its type's [zero](Type::zero).
    ///
    /// ```
    /// let mut entry = (5u8, "five".to_owned());
    /// gotype::value_of(&mut entry).elem()?.set_zero()?;
    /// assert_eq!(entry, (0, String::new()));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported`; `Unaddressable`; those of [`Type::zero`].
    #[doc(alias = "SetZero")]
    pub fn set_zero(&mut self) -> Result<()> {
        let subject = self.subject();
        let mut place = self.settable("set")?;
        let refuse = |refusal| explain::during(explain::refused(refusal), "zero", subject);
        place.replace(subject.desc().zero().map_err(refuse)?);
        Ok(())
    }

    /// Switches an enum to the variant called `name`, with zero fields. The active variant keeps its
    /// fields.
    ///
    /// ```
    /// #[derive(gotype::GoType, Debug, PartialEq)]
    /// enum Light {
    ///     Off,
    ///     On { level: u8 },
    /// }
    ///
    /// let mut light = Light::Off;
    /// gotype::value_of(&mut light).elem()?.set_variant("On")?;
    /// assert_eq!(light, Light::On { level: 0 });
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `NotFound`, with the nearest name; those of [`set_zero`](Self::set_zero); `WrongKind`.
    pub fn set_variant(&mut self, name: &str) -> Result<()> {
        let subject = self.subject();
        if !self.access().can_set_as(Kind::Enum) {
            return Err(explain::no_set(subject, "`set_variant`", Wanted::Enum));
        }
        let variant = Type::new(self.desc().underlying())
            .variant_by_name(name)
            .ok_or_else(|| explain::no_variant(self.ty(), name))?;
        if self.variant()?.index() == variant.index() {
            return Ok(());
        }
        let new = variant
            .build(|field| field.ty().zero())
            .map_err(|cause| explain::during(cause, "switch the variant of", subject))?;
        self.reborrow().underlying().set(new)
    }

    /// As [`elem`](Self::elem), but `None` or an unset `OnceLock` is first given a zero value.
    ///
    /// ```
    /// let mut port = None::<u16>;
    /// gotype::value_of(&mut port).elem()?.elem_or_insert()?.set_uint(80)?;
    /// assert_eq!(port, Some(80));
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of `elem`, and for `None` those of [`set_zero`](Self::set_zero).
    #[inline]
    pub fn elem_or_insert(mut self) -> Result<Self> {
        if matches!(self.shape(), Shape::Option(_)) && self.is_nil() {
            self.fill()?;
        } else if self.kind() == Kind::Cell && self.is_nil() {
            self.fill_cell()?;
        }
        self.elem()
    }

    #[cold]
    fn fill_cell(&mut self) -> Result<()> {
        let ty = self.ty();
        let content = ty.elem().expect("a cell has a content").zero()?;
        self.set(ty.wrap(content)?)
    }

    fn fill(&mut self) -> Result<()> {
        let subject = self.subject();
        let mut place = self.settable("fill")?;
        let (content, _) = subject.desc().wrapper().expect("an `Option` has a content");
        let refuse = |refusal| explain::during(explain::refused(refusal), "fill", subject);
        place.fill(content.zero().map_err(refuse)?);
        Ok(())
    }

    /// An owned copy. A `str` gives a `String`, a `[T]` a `Vec<T>`, a `&mut T` a `T`, and an interface
    /// its content. It stays [redacted](Self::is_redacted) if the value is.
    ///
    /// ```
    /// let copy = gotype::value_of("Ada").to_any()?;
    /// assert_eq!(copy.assert::<String>()?, "Ada");
    /// # Ok::<(), gotype::Error>(())
    /// ```
    ///
    /// # Errors
    /// `Unexported`; `Unsupported` if the type is not `Clone`.
    pub fn to_any(&self) -> Result<Any<'static>> {
        self.check_passable()?;
        let copy = self.owned_copy().map_err(explain::refused)?;
        Ok(copy.redacted_if(self.view().target().dynamic().is_redacted()))
    }
}
