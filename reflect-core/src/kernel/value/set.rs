//! Replacing and copying whole values.

use std::mem::take;

use super::Value;
use crate::kernel::bits::POINTER;
use crate::kernel::construct::{self, clone_into, put};
use crate::kernel::desc::{BORROWS, Desc, HOLDER, Shape, UNSIZED};
use crate::kernel::settle::settle;
use crate::kernel::{assign, bits::Step};
use crate::{Any, Kind, Operand, Result, Type, explain};

impl<'a> Value<'a> {
    #[inline(always)]
    pub(super) fn check_settable(&self, operation: &str) -> Result<()> {
        if self.can_set() {
            Ok(())
        } else {
            Err(explain::unsettable(self.subject(), operation))
        }
    }

    /// Replaces the value, and only then drops the old one.
    ///
    /// # Safety
    /// The value can be set, and `new` was prepared for its type.
    #[inline]
    unsafe fn replace(&mut self, new: Any<'static>) {
        // SAFETY: two valid values change places, and the old one is dropped once, by an `Any`.
        unsafe {
            if self.desc.is(HOLDER) {
                let old = self.ptr.cast::<Any<'static>>().read();
                put(new, self.desc, self.ptr);
                drop(old);
            } else {
                std::ptr::swap_nonoverlapping(
                    self.ptr.as_ptr(),
                    new.raw().ptr.as_ptr(),
                    self.desc.size,
                );
            }
        }
    }

    /// Assigns by Go's rules: an owned operand moves, and a borrowed one is cloned. A `str` stands in for a `String`,
    /// and a `[T]` for a `Vec<T>`. An interface takes any value that implements it, and an `Option` takes nil.
    ///
    /// The field of a `#[go(transparent)]` operand is cloned, not moved out, if the operand implements `Drop` or
    /// skips a field.
    ///
    /// # Errors
    /// `Unexported`, `Unaddressable`, `TypeMismatch`, `MissingMethod`, or `Unsupported` for a borrow of a type that
    /// is not `Clone`. The value is then as it was.
    #[doc(alias = "Set", alias = "SetBytes")]
    #[inline]
    pub fn set(&mut self, new: impl Operand) -> Result<()> {
        self.reborrow().assign(new.__into_any())
    }

    fn assign(mut self, new: Any<'_>) -> Result<()> {
        settle(new, |new| {
            self.check_settable("set")?;
            let new = assign::prepare(take(new), self.desc)
                .map_err(|cause| explain::during(cause, "set", self.subject()))?;
            // SAFETY: both were just checked.
            unsafe { self.replace(new) };
            Ok(())
        })
    }

    /// Sets the value to its type's [zero](Type::zero).
    #[doc(alias = "SetZero")]
    pub fn set_zero(&mut self) -> Result<()> {
        self.check_settable("set")?;
        let zero = construct::zero(self.desc)
            .map_err(|cause| explain::during(cause, "zero", self.subject()))?;
        // SAFETY: both were just checked.
        unsafe { self.replace(zero) };
        Ok(())
    }

    /// Switches an enum to the variant called `name`, with zero fields. The active variant keeps its fields.
    pub fn set_variant(&mut self, name: &str) -> Result<()> {
        if !self.bits.can_set_as(Kind::Enum) {
            return Err(explain::no_set(self.subject(), "`set_variant`", "an enum"));
        }
        let ty = Type::new(self.desc.underlying());
        let variant = ty
            .variant_by_name(name)
            .ok_or_else(|| explain::no_variant(self.ty(), name))?;
        if self.variant()?.index() == variant.index() {
            return Ok(());
        }
        let new = variant.build(|field| field.ty().zero());
        let new =
            new.map_err(|cause| explain::during(cause, "switch the variant of", self.subject()))?;
        self.reborrow().underlying().set(new)
    }

    /// As [`elem`](Self::elem), but `None` first becomes `Some` of a zero value.
    #[inline]
    pub fn elem_or_insert(self) -> Result<Self> {
        let Shape::Option(ops) = self.shape() else {
            return self.elem();
        };
        if self.is_nil() {
            self.check_settable("fill")?;
            let zero = construct::zero(ops.elem)
                .map_err(|cause| explain::during(cause, "fill", self.subject()))?;
            // SAFETY: it can be set, and `None` needs no dropping.
            unsafe { (ops.wrap)(zero, self.ptr) };
        }
        self.elem()
    }

    /// An owned copy. A `str` gives a `String`, a `[T]` a `Vec<T>`, a `&mut T` a `T`, and an interface its content.
    /// It stays [redacted](Self::is_redacted) if the value is.
    ///
    /// # Errors
    /// `Unexported`; `Unsupported` if the type is not `Clone`.
    pub fn to_any(&self) -> Result<Any<'static>> {
        self.check_passable()?;
        let this = self.view().target();
        let copy = match (this.desc.extras().dynamic, this.desc.shape) {
            _ if this.kind() == Kind::Invalid => Ok(Any::nil()),
            // SAFETY: the entry is of this value's type, which is exported.
            (Some(dynamic), _) => unsafe { (dynamic.to_owned)(this.raw()) },
            (_, Shape::Text(_)) if this.desc.is(BORROWS) => Ok(Any::new(this.str()?.to_owned())),
            (_, Shape::Interface(_)) if this.desc.is(BORROWS) => crate::kernel::assign::prepare(
                this.view().interface()?,
                <Any<'static> as crate::GoType>::__TYPE_DESC,
            ),
            (_, Shape::Pointer(_)) if this.desc.is(BORROWS) => this.view().indirect().to_any(),
            _ => this.clone_as(this.desc),
        };
        copy.map(|copy| copy.redacted_as(this.dynamic().bits))
    }

    /// Clones an exported value with the hooks of `desc`, which describes the same type.
    pub(in crate::kernel) fn clone_as(&self, desc: &'static Desc) -> Result<Any<'static>> {
        assert!(self.can_interface() && self.desc.same(desc) && !self.bits.any(POINTER));
        if desc.is(UNSIZED | BORROWS) {
            return Err(explain::no_clone(Type::new(desc)));
        }
        // SAFETY: the value is an exported, sized `desc`.
        unsafe { Any::emplace(desc, |out| clone_into(desc, self.ptr, out)) }
    }

    /// A read-only view of something that this value lends.
    ///
    /// # Safety
    /// `part` lives and stays unchanged for as long as this value is borrowed.
    pub(in crate::kernel) unsafe fn frozen<T: ?Sized + crate::GoType>(
        self,
        part: std::ptr::NonNull<T>,
    ) -> Value<'a> {
        // SAFETY: by the caller's promise.
        unsafe { self.any_child(T::__TYPE_DESC, T::__split(part), Step::Frozen) }
    }
}
