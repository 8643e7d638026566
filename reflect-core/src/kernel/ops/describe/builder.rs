//! A descriptor under construction, and the facts that any type may have.

use core::fmt;
use core::marker::PhantomData;

use super::hooks::{self, Stateless, require_no_size};
use super::*;
use crate::base::kind::Kind;

/// A descriptor under construction. Invariant: all that it says is true of `T`.
pub struct Builder<T: ?Sized>(pub(super) Desc, pub(super) PhantomData<*mut T>);

/// Gives an id to the borrowed form of what `D` describes.
struct BorrowedForm<D>(D);

impl<T: ?Sized + 'static> Builder<T> {
    /// A type of which only the name is known, and of which no value is ever owned.
    pub(crate) const fn without_layout() -> Self {
        Self(Desc::unknown::<T>(), PhantomData)
    }

    /// The descriptor.
    pub const fn finish(self) -> Desc {
        self.0
    }

    /// The descriptor, which holds a borrow if `D` says so.
    pub(super) const fn finish_as<D: Describe>(self) -> Desc {
        if D::HOLDS_BORROW {
            self.borrowed::<D>().0
        } else {
            self.0
        }
    }

    /// A type of its own, which has the same layout and can only be read: safety rule 3.
    pub(in crate::kernel) const fn borrowed<D: Describe>(mut self) -> Self {
        let kept = TypeFlags::RESULT
            .with(TypeFlags::INTERFACE_VALUE)
            .with(TypeFlags::UNSIZED);
        self.0.id = core::any::TypeId::of::<BorrowedForm<D>>();
        self.0.flags = self.0.flags.only(kept).with(TypeFlags::HOLDS_BORROW);
        self.0.hooks = Hooks::NONE;
        self.0.record.flags = self.0.record.flags.without(RecordFlags::BUILDABLE);
        self
    }

    /// # Safety
    /// The kind and the table are true of `T`.
    pub(crate) const unsafe fn shape(self, kind: Kind, shape: Shape) -> Self {
        self.shaped(kind, shape, TypeFlags::NONE)
    }

    /// # Safety
    /// The flags are true of `T`.
    pub(crate) const unsafe fn flags(mut self, flags: TypeFlags) -> Self {
        self.0.flags = self.0.flags.with(flags);
        self
    }

    /// The one step in which this folder changes a kind. Its callers uphold the invariant.
    pub(super) const fn shaped(mut self, kind: Kind, shape: Shape, flags: TypeFlags) -> Self {
        self.0.kind = kind;
        self.0.shape = shape;
        self.0.flags = self.0.flags.without(TypeFlags::PLAIN).with(flags);
        self
    }

    /// Gives the whole name, and the module.
    pub(crate) const fn named(mut self, name: &'static PackedNames, package: &'static str) -> Self {
        self.0.spelling = None;
        self.generic_named(name, package)
    }

    /// The same for a generic type, whose arguments the compiler spells.
    pub(crate) const fn generic_named(
        mut self,
        name: &'static PackedNames,
        package: &'static str,
    ) -> Self {
        self.0.record = Record::named(name, package);
        self
    }

    /// Replaces the compiler's spelling of a type that has no name of its own.
    pub(crate) const fn spelled_as(mut self, spelling: fn() -> &'static str) -> Self {
        self.0.spelling = Some(spelling);
        self
    }

    /// Lets an opaque type's own code run behind an unexported field: safety rule 6.
    pub(crate) const fn inert(mut self) -> Self
    where
        T: Sync,
    {
        self.0.flags = self.0.flags.with(TypeFlags::INERT);
        self
    }

    /// Gives a number, `bool`, `char` or a string its kind.
    pub(crate) const fn primitive(self) -> Self
    where
        T: Primitive,
    {
        self.shaped(T::KIND, T::SHAPE, T::FLAGS)
    }
}

impl<T: 'static> Builder<T> {
    /// An opaque type with no hooks.
    pub(crate) const fn new() -> Self {
        Self(Desc::opaque::<T>(), PhantomData)
    }

    /// Adds the type's `Clone`.
    pub(crate) const fn cloned(mut self) -> Self
    where
        T: Clone,
    {
        self.0.hooks.clone = Some(hooks::clone::<T>);
        self
    }

    /// Adds the type's `Default`.
    pub(crate) const fn defaulted(mut self) -> Self
    where
        T: Default,
    {
        self.0.hooks.default = Some(hooks::default::<T>);
        self
    }

    /// Whether a way to clone has been added.
    pub(crate) const fn is_cloned(&self) -> bool {
        self.0.hooks.clone.is_some()
    }

    // Each of the rest puts a function in the place of a trait.

    pub(crate) const fn clone_by<F>(mut self, function: F) -> Self
    where
        F: Stateless + Fn(&T) -> Result<T, Refusal>,
    {
        require_no_size(function);
        self.0.hooks.clone = Some(hooks::clone_by::<T, F>);
        self
    }

    pub(crate) const fn default_by<F: Stateless + Fn() -> T>(mut self, function: F) -> Self {
        require_no_size(function);
        self.0.hooks.default = Some(hooks::default_by::<T, F>);
        self
    }

    #[allow(dead_code, reason = "only optional features need it")]
    pub(crate) const fn eq_by<F: Stateless + Fn(&T, &T) -> bool>(mut self, function: F) -> Self {
        require_no_size(function);
        self.0.hooks.eq = Some(hooks::eq_by::<T, F>);
        self
    }

    pub(crate) const fn parse_by<F>(mut self, function: F) -> Self
    where
        F: Stateless + Fn(&str) -> Result<T, String>,
    {
        require_no_size(function);
        self.0.hooks.parse = Some(hooks::parse_by::<T, F>);
        self
    }

    pub(crate) const fn display_by<F>(mut self, function: F) -> Self
    where
        F: Stateless + Fn(&T, &mut fmt::Formatter<'_>) -> fmt::Result,
    {
        require_no_size(function);
        self.0.hooks.display = Some(hooks::display_by::<T, F>);
        self
    }
}
