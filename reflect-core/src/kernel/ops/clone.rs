//! Cloning values.

use super::make::write_parts;
use crate::kernel::model::*;

/// # Safety
/// `from` is a `desc`, and `out` is for one. It is written on success only.
#[inline]
pub(super) unsafe fn write_clone(
    desc: &'static Desc,
    from: Shared<'_>,
    out: Uninit<'_>,
) -> Result<(), Refusal> {
    if desc.has(TypeFlags::COPY) {
        // SAFETY: both are of this type, which may be copied.
        unsafe { out.copy_from(from.ptr(), desc.size) };
        Ok(())
    } else if let Some(clone) = desc.clone_hook() {
        // SAFETY: the hook is of this type.
        unsafe { clone(from, out) }
    } else if desc.is_sum_of_parts() && !desc.has(TypeFlags::DERIVED.with(TypeFlags::HOLDS_BORROW))
    {
        // Only built-in types are cloned part by part: safety rule 7.
        let write = |part, offset, out: Uninit<'_>| {
            // SAFETY: the part lies inside the value.
            let ptr = unsafe { from.ptr().add(offset) };
            // SAFETY: the part is readable as the whole is.
            let from = unsafe { Shared::new(ptr) };
            // SAFETY: both are of the part's type.
            unsafe { write_clone(part, from, out) }
        };
        // SAFETY: `out` is for this type, and `write` writes each part.
        unsafe { write_parts(desc, out, write) }
    } else {
        Err(Refusal::NoClone(desc))
    }
}

/// Clones a value whose `Clone` is known only to its descriptor.
#[inline]
pub fn clone_value<D: Describe<Of: Sized>>(value: &D::Of) -> Result<D::Of, Refusal> {
    if const { D::DESC.has(TypeFlags::COPY) } {
        // SAFETY: the type is `Copy`.
        return Ok(unsafe { core::ptr::read(value) });
    }
    let value = Value::of_ref::<D>(value);
    // SAFETY: the descriptor is true of both.
    let write = |out: Uninit<'_>| unsafe { write_clone(D::DESC, value.shared(), out) };
    // SAFETY: `write_clone` writes a `D::Of`.
    unsafe { Uninit::make(write) }
}

impl Value<'_> {
    /// Clones the value, or the target of a `&mut`, with the hooks of `desc`, which is of its type.
    pub(crate) fn clone_as(&self, desc: &'static Desc) -> Result<Any<'static>, Refusal> {
        if !self.is_passable() {
            return Err(Refusal::Unexported);
        }
        if desc.has(TypeFlags::UNSTORABLE) || !self.desc.same(desc) {
            return Err(Refusal::NoClone(desc));
        }
        // SAFETY: both are of this type.
        let fill = |out: Uninit<'_>| unsafe { write_clone(desc, self.shared(), out) };
        // SAFETY: the type is sized, and `write_clone` writes one.
        unsafe { Any::emplace(desc, fill) }
    }

    /// An owned copy. A `str` gives a `String`, a `[T]` a `Vec<T>`, a `&mut T` or a borrow in a result a
    /// `T`, and an interface its content.
    pub(crate) fn owned_copy(&self) -> Result<Any<'static>, Refusal> {
        let this = self.view().target();
        let holds_borrow = this.desc.has(TypeFlags::HOLDS_BORROW);
        match (this.desc.extra().unsized_ops, this.desc.shape) {
            _ if !this.is_passable() => Err(Refusal::Unexported),
            _ if core::ptr::eq(this.desc, &NIL) => Ok(Any::nil()),
            // SAFETY: the entry is of this value's type.
            (Some(ops), _) => unsafe { (ops.to_owned)(this.shared_wide()) },
            (_, Shape::Text(_)) if holds_borrow => Ok(Any::described::<Own<String>>(
                this.own_text().unwrap_or_default().to_owned(),
            )),
            (_, Shape::Interface(_)) if holds_borrow => Any::of_value(this).copy_content(),
            (_, Shape::Pointer(_)) if holds_borrow => match this.view().deref() {
                Ok(target) => target.owned_copy(),
                Err(weak) => Err(Refusal::NoClone(weak.desc)),
            },
            _ => this.clone_as(this.desc),
        }
    }
}

impl Any<'_> {
    /// An owned copy that an interface can hold in place of this one.
    pub(crate) fn copy_content(&self) -> Result<Any<'static>, Refusal> {
        let copy = self.operand().owned_copy()?.like(self);
        Ok(copy.with_flags(self.storage.flags().only(ValueFlags::REDACTED)))
    }
}
