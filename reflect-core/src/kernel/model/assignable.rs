//! The proof that a value may be stored in a place of some type.

use core::any::TypeId;
use core::convert::Infallible;
use core::slice::{Iter, IterMut};

use super::*;

/// A value that is ready to be stored as a `target`.
///
/// Invariant: `target` is sized and holds no borrow. If it is an interface, `value` is content that
/// it accepts. Otherwise `value` owns a `target`.
pub struct Assignable {
    pub(in crate::kernel) value: Any<'static>,
    pub(in crate::kernel) target: &'static Desc,
}

impl Assignable {
    /// Checks an owned value against a type, and gives it back if it does not fit as it is.
    #[inline(always)]
    pub fn new<'a>(value: Any<'a>, target: &'static Desc) -> Result<Self, Any<'a>> {
        let value = value.into_static()?;
        let fits = match target.shape {
            _ if target.has(TypeFlags::UNSTORABLE) => false,
            Shape::Interface(ops) => (ops.accepts)(&value, target),
            _ => value.desc.same(target),
        };
        if fits {
            Ok(Self { value, target })
        } else {
            Err(value)
        }
    }

    /// The value, or for an interface its content.
    #[inline(always)]
    pub fn into_any(self) -> Any<'static> {
        self.value
    }

    /// Moves the value to its place.
    ///
    /// # Safety
    /// `out` is for a value of the target type.
    pub unsafe fn write_to(self, out: Uninit<'_>) {
        let Self { value, target } = self;
        if let Shape::Interface(ops) = target.shape {
            // SAFETY: the interface accepts the content, and `out` is for one.
            return unsafe { (ops.store)(value, target, out) };
        }
        // SAFETY: both are of the target type.
        let copy = |from: Owned<'_>| unsafe { out.copy_from(from.ptr(), target.size) };
        // SAFETY: the value is owned.
        unsafe { value.dismantle(copy) }
    }

    /// The value as the Rust type that the target is.
    ///
    /// # Panics
    /// If the target is not `T`.
    #[inline(always)]
    pub fn take<T: 'static>(self) -> T {
        assert!(self.target.id == TypeId::of::<T>());
        if !matches!(self.target.shape, Shape::Interface(_)) {
            // SAFETY: it owns a `target`, which is `T`.
            return unsafe { self.value.into_inner() };
        }
        let write = |out: Uninit<'_>| {
            // SAFETY: `out` is for a `T`, which is the target.
            unsafe { self.write_to(out) };
            Ok::<(), Infallible>(())
        };
        // SAFETY: `write` writes a `T`.
        let Ok(value) = unsafe { Uninit::make(write) };
        value
    }
}

/// The fields of a variant that is being built, in order, and the values that were given for them.
pub struct VariantFields<'a> {
    pub(in crate::kernel) fields: Iter<'static, FieldDesc>,
    pub(in crate::kernel) given: IterMut<'a, Option<Assignable>>,
}

/// What a list's new element is made of.
pub enum Element<'a> {
    /// A value, or else the zero one.
    Whole(Option<Assignable>),
    /// The enum's variant with this index. A field that is given no value is zero.
    Variant(usize, &'a mut [Option<Assignable>]),
}
