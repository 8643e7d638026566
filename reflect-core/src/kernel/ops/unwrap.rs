//! Taking a value out of an `Any`, or giving it another name.

use core::any::TypeId;
use core::convert::Infallible;

use super::clone::write_clone;
use crate::kernel::model::*;

impl<'a> Any<'a> {
    /// Moves out an owned `T`, or else gives the `Any` back.
    #[inline(always)]
    pub(crate) fn take_owned<T: GoType>(self) -> Result<T, Self> {
        if !self.storage.has(Storage::OWNED) || !self.desc.same(T::__TYPE_DESC) {
            return Err(self);
        }
        // SAFETY: it is an owned `T`.
        Ok(unsafe { self.into_inner() })
    }

    /// Moves out an owned `T` or clones a borrowed one, or else gives the `Any` back.
    #[inline]
    pub(crate) fn take_or_clone<T: 'static>(self) -> Result<T, Self> {
        if self.desc.id != TypeId::of::<T>() {
            return Err(self);
        }
        if self.storage.has(Storage::OWNED) {
            // SAFETY: it is an owned `T`.
            return Ok(unsafe { self.into_inner() });
        }
        // SAFETY: both are of this type.
        let write = |out: Uninit<'_>| unsafe { write_clone(self.desc, self.value().shared(), out) };
        // SAFETY: `write_clone` writes a `T`.
        unsafe { Uninit::make(write) }.map_err(|_| self)
    }

    /// Whether the value is owned and may be given the type `target`: they have one underlying type,
    /// `target` may be built from that, and no layer that is left behind has anything to drop.
    pub(crate) fn can_become(&self, target: &'static Desc) -> bool {
        let has_nothing_to_drop = |layer: &Desc| match layer.extra().wraps {
            Some((own, _)) if layer.drop.is_some() => {
                layer.has(TypeFlags::NO_OWN_DROP) && own.has(RecordFlags::COMPLETE)
            }
            _ => true,
        };
        self.is_movable()
            && target
                .constructible()
                .is_ok_and(|inner| inner.same(self.desc.underlying()))
            && self.desc.layers().all(has_nothing_to_drop)
    }

    /// The value as a `target` if it [can become](Self::can_become) one, or else the `Any` back.
    pub(crate) fn renamed(mut self, target: &'static Desc) -> Result<Self, Self> {
        if !self.can_become(target) {
            return Err(self);
        }
        let cleanup = Storage::NEEDS_DROP.when(target.drop.is_some());
        self.storage = self.storage.without(Storage::THREAD_SAFE).with(cleanup);
        self.desc = target;
        Ok(self)
    }

    /// The borrow that this stands for, or else the `Any` back if it holds its value itself.
    pub(crate) fn into_borrow(mut self) -> Result<Value<'a>, Self> {
        if self.storage.has(Storage::OWNED.with(Storage::INLINE)) {
            return Err(self);
        }
        // SAFETY: the value is borrowed for `'a`, and `self` is given up.
        Ok(unsafe { self.value_mut().with_lifetime() })
    }

    /// The next item of an iterator.
    pub(crate) fn advance(&mut self) -> Result<Option<Any<'_>>, Refusal> {
        let next = self.desc.extra().next.ok_or(Refusal::WrongKind)?;
        let Place::Exclusive(iterator) = self.value_mut().into_place(true) else {
            return Err(Refusal::Shared);
        };
        // SAFETY: the hook is of this type. An item borrows only what the iterator does, and that
        // outlives `self`.
        Ok(unsafe { next(iterator) })
    }

    /// The payload of a `Result`, and whether it is the error; or else the `Any` back.
    pub(crate) fn result_payload(self) -> Result<(Self, bool), Self> {
        let result = self.value().target();
        let Some((_, variant)) = result
            .active_variant()
            .filter(|_| self.desc.has(TypeFlags::RESULT))
        else {
            return Err(self);
        };
        let (_, payload) = result
            .any_fields()
            .into_iter()
            .flatten()
            .next()
            .expect("a variant has one field");
        if !self.storage.has(Storage::OWNED) {
            // SAFETY: the payload is borrowed for `'a`, as the whole is.
            let payload = unsafe { payload.with_lifetime() };
            return Ok((Any::of_value(payload.through_reference()), variant == 1));
        }
        let desc = payload.desc;
        let offset = payload.ptr.addr().get() - self.raw().ptr.addr().get();
        let move_out = |result: Owned<'_>| {
            // SAFETY: the payload lies inside the `Result`.
            let from = unsafe { result.ptr().add(offset) };
            let fill = |out: Uninit<'_>| {
                // SAFETY: both are of the payload's type.
                unsafe { out.copy_from(from, desc.size) };
                Ok::<(), Infallible>(())
            };
            // SAFETY: `fill` moves the payload, which is all that a `Result` owns.
            let Ok(payload) = unsafe { Any::emplace(desc, fill) };
            payload
        };
        // SAFETY: the value is owned.
        let payload: Self = unsafe { self.dismantle(move_out) };
        Ok((payload.without_reference(), variant == 1))
    }

    /// Turns an owned `&T` or `&mut T` into the borrow that it stands for.
    fn without_reference(mut self) -> Self {
        if self.desc.as_borrow().is_none() {
            return self;
        }
        // SAFETY: the reference's target is borrowed for `'a`, and the reference is given up.
        let target = unsafe { self.value_mut().through_reference().with_lifetime() };
        let is_exclusive = target.access.has(ValueFlags::ADDRESSABLE);
        Any::of_value(if is_exclusive {
            target.pointer_to()
        } else {
            target
        })
    }

    /// An owned error as the box that it converts to, or else the `Any` back.
    pub(crate) fn into_boxed_error(self) -> Result<BoxError, Self> {
        let Some(hook) = self.desc.hooks().error.filter(|_| self.is_movable()) else {
            return Err(self);
        };
        // SAFETY: the hook is of the value's type.
        let convert = |error: Owned<'_>| unsafe { hook(error) };
        // SAFETY: the value is owned.
        Ok(unsafe { self.dismantle(convert) })
    }
}
