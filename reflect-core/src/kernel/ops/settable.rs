//! The proof that a value may be overwritten.

use core::mem::ManuallyDrop;

use crate::kernel::model::*;

/// A value that is addressable and exported, and is not itself a `&mut`.
pub struct Settable<'a>(pub(super) Value<'a>);

impl<'a> Settable<'a> {
    #[inline(always)]
    pub fn new(value: Value<'a>) -> Option<Self> {
        value.access.can_set().then_some(Self(value))
    }

    #[inline(always)]
    pub(super) fn exclusive(&mut self) -> Exclusive<'_> {
        // SAFETY: an addressable value is ours alone, for as long as `self` is borrowed.
        unsafe { Exclusive::new(self.0.ptr) }
    }

    /// Exchanges two values.
    ///
    /// # Panics
    /// Unless they are of one type, which is sized.
    #[inline]
    pub(super) fn exchange(&mut self, other: Settable<'_>) {
        let desc = self.0.desc;
        assert!(desc.same(other.0.desc) && !desc.has(TypeFlags::UNSTORABLE));
        // SAFETY: both are of this size, and two addressable values never overlap: safety rule 1.
        unsafe {
            core::ptr::swap_nonoverlapping(self.0.ptr.as_ptr(), other.0.ptr.as_ptr(), desc.size)
        }
    }

    /// Puts the new value in place, and only then drops the old: safety rule 9.
    ///
    /// # Panics
    /// If `new` is for another type.
    #[inline]
    pub fn replace(&mut self, mut new: Assignable) {
        if !new.target.has(TypeFlags::INTERFACE_VALUE) {
            return self.exchange(Settable(new.value.value_mut().target()));
        }
        assert!(self.0.desc.same(new.target));
        // SAFETY: an interface value starts with an `Any`, and has nothing else to drop.
        let old: ManuallyDrop<Any<'static>> = unsafe { self.0.ptr.cast().read() };
        // SAFETY: the old value was just moved out.
        let out = unsafe { Uninit::new(self.0.ptr) };
        // SAFETY: the place is of the target type. Should this panic, it has written nothing.
        unsafe { new.write_to(out) };
        drop(ManuallyDrop::into_inner(old));
    }
}
