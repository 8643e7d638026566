//! Trait objects: pointers whose target's type is known only at run time.

use super::describe::Builder;
use crate::base::kind::Kind;
use crate::kernel::model::*;

/// A `Box`, an `Rc` or an `Arc` of a `dyn` type.
pub trait ObjectPointer: Sized + 'static {
    const ADOPTION: Adoption;

    /// The concrete value. With `unshare`, an `Rc` or an `Arc` tries its `get_mut`.
    fn target(this: Borrowed<'_, Self>, unshare: bool) -> Value<'_>;
}

impl<P: ObjectPointer> Builder<P> {
    /// Gives a pointer to a trait object the kind `Interface`.
    pub(crate) const fn object(self) -> Self {
        let table = &const {
            ObjectOps {
                // SAFETY: the value is a `P`.
                target: |pointer, unshare| P::target(unsafe { pointer.cast() }, unshare),
                adoption: P::ADOPTION,
            }
        };
        // SAFETY: the table is written for `P`.
        unsafe { self.shape(Kind::Interface, Shape::Object(table)) }
    }
}

impl Value<'_> {
    /// The concrete value behind a trait object, or else the value back.
    pub(crate) fn concrete(mut self, unshare: bool) -> Result<Self, Self> {
        let Shape::Object(ops) = self.shape() else {
            return Err(self);
        };
        // The counts of an unexported pointer may be another thread's.
        let is_ours = !self.access.has(ValueFlags::STICKY_RO);
        // SAFETY: the entry is of this value's type.
        let target = unsafe { (ops.target)(self.reborrow().into_place(is_ours), unshare) };
        let (desc, raw, is_unique) = (
            target.desc,
            target.raw(),
            target.access.has(ValueFlags::UNIQUE),
        );
        // SAFETY: safe code lent the target from this value, exclusively if it is unique, and `self`
        // is given up.
        Ok(unsafe {
            self.wide_child(
                desc,
                raw,
                if is_unique { Edge::Owned } else { Edge::Shared },
            )
        })
    }
}
