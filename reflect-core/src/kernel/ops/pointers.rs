//! Stepping through pointers and options.

use super::Settable;
use crate::base::limits::MAX_WRAPPERS;
use crate::kernel::model::*;

impl<'a> Value<'a> {
    /// One step through a pointer that is not a `Weak`, or else the value back.
    #[inline(always)]
    pub(crate) fn deref(self) -> Result<Self, Self> {
        if self.access.has(ValueFlags::POINTER) {
            return Ok(self.target());
        }
        let Shape::Pointer(
            ops @ PointerOps {
                target: Target::Direct(follow),
                ..
            },
        ) = self.desc.shape
        else {
            return Err(self);
        };
        // SAFETY: the entry is of this value's type.
        let target = unsafe { follow(self.ptr) };
        // SAFETY: the table says how the target is held, and `self` is given up.
        Ok(unsafe { self.wide_child((ops.elem)(), target, ops.edge) })
    }

    /// Through every pointer in a row, up to the limit.
    #[inline]
    pub(crate) fn behind_pointers(mut self) -> Self {
        for _ in 0..MAX_WRAPPERS {
            match self.deref() {
                Ok(target) => self = target,
                Err(end) => return end,
            }
        }
        self
    }

    /// The target of a borrow inside a result, such as the `&T` of an `Option<&T>`; any other value
    /// as it is.
    #[inline]
    pub(crate) fn through_reference(self) -> Self {
        match self.desc.as_borrow() {
            Some(_) => self.deref().unwrap_or_else(|same| same),
            None => self,
        }
    }

    /// The target of an addressable `Rc` or `Arc`, if no other pointer leads to it.
    pub(crate) fn unshared_target(mut self) -> Option<Self> {
        let Shape::Pointer(ops) = self.shape() else {
            return None;
        };
        // The counts of an unexported pointer may be another thread's.
        let is_ours =
            self.access.has(ValueFlags::ADDRESSABLE) && !self.access.has(ValueFlags::STICKY_RO);
        let Place::Exclusive(pointer) = self.reborrow().into_place(is_ours) else {
            return None;
        };
        // SAFETY: the entry is of this value's type.
        let target = unsafe { ops.get_mut?(pointer) }?;
        // SAFETY: this pointer alone owns the target, and `self` is given up.
        Some(unsafe { self.wide_child((ops.elem)(), target, Edge::Owned) })
    }

    /// The content of a `Some`.
    #[inline(always)]
    pub(crate) fn option_content(mut self) -> Option<Self> {
        let Shape::Option(ops) = self.shape() else {
            return None;
        };
        // SAFETY: the entry is of this value's type.
        let content = unsafe { (ops.get)(self.reborrow().into_place(true)) }?;
        // SAFETY: the content was taken with this value's access, and `self` is given up.
        Some(unsafe { self.child(ops.elem, content, Edge::Part) })
    }
}

impl Settable<'_> {
    /// Writes `Some` over an `Option`. What was there is not dropped, so it should be `None`.
    pub fn fill(&mut self, content: Assignable) {
        if let Shape::Option(ops) = self.0.desc.shape {
            // SAFETY: the value is ours alone, and `wrap` writes either a whole one or nothing.
            let out = unsafe { Uninit::new(self.0.ptr) };
            // SAFETY: the entry is of this value's type.
            unsafe { (ops.wrap)(content, out) }
        }
    }
}
