//! Taking a value back out of an `Any`.

use super::bits::OWNED;
use super::construct::{clone_into, take};
use super::desc::{BORROWS, Desc, HOLDER, RESULT, Shape};
use super::hooks::BoxError;
use super::settle::settle;
use super::traits::Own;
use crate::error::error;
use crate::{Any, Error, GoType, Result, Type, explain};

impl<'a> Any<'a> {
    /// Go's `x.(T)`: the value, if it is a `T`. An owned value moves, and a borrowed one is cloned.
    ///
    /// # Errors
    /// `Nil`, `TypeMismatch`, or `Unsupported` for a borrow of a type that is not `Clone`.
    #[inline(always)]
    pub fn assert<T: GoType>(self) -> Result<T> {
        if self.bits().any(OWNED) && self.desc().same(T::__TYPE_DESC) {
            // SAFETY: it is an owned `T`.
            return Ok(unsafe { self.into_inner() });
        }
        assert_slowly(self.moved())
    }

    /// Go's `v, ok := x.(T)`: as [`assert`](Self::assert), but a failure hands the value back and costs nothing.
    #[inline]
    pub fn downcast<T: 'static>(self) -> Result<T, Self> {
        if self.desc().id != std::any::TypeId::of::<T>() {
            return Err(self);
        }
        if self.bits().any(OWNED) {
            // SAFETY: it is an owned `T`.
            return Ok(unsafe { self.into_inner() });
        }
        let mut out = std::mem::MaybeUninit::<T>::uninit();
        // SAFETY: it is a borrowed `T`, and `out` is written on success.
        unsafe {
            match clone_into(self.desc(), self.raw().ptr, super::raw::exclusive(&mut out)) {
                Ok(()) => Ok(out.assume_init()),
                Err(_) => Err(self),
            }
        }
    }

    /// Ends the borrow, by cloning if the value is not owned already. A `str` becomes a `String`, a `[T]` a `Vec<T>`,
    /// and a `&mut T` a `T`.
    ///
    /// # Errors
    /// `Unsupported` if the type is not `Clone`, or holds borrows as a returned `Option<&str>` does.
    pub fn into_owned(self) -> Result<Any<'static>> {
        if !self.is_movable() {
            return settle(self, |this| this.operand().to_any());
        }
        // SAFETY: it borrows nothing.
        Ok(unsafe { self.forget_lifetime() })
    }

    /// Whether this owns a value that borrows nothing.
    #[inline]
    pub(super) fn is_movable(&self) -> bool {
        self.bits().any(OWNED) && !self.desc().is(BORROWS)
    }

    /// # Safety
    /// The result is not used after its borrows, if any, end.
    #[inline(always)]
    pub(super) unsafe fn forget_lifetime(self) -> Any<'static> {
        // SAFETY: only the lifetime changes.
        unsafe { std::mem::transmute(self) }
    }

    /// Splits a `Result`, such as a method returns. Any other value is `Ok` as it is.
    ///
    /// An error that converts to the box keeps its type, and can be downcast. Any other becomes its message: its own
    /// `Display` if it has one, and otherwise as gotype prints it.
    pub fn into_result(self) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let (true, Shape::Variants(variants)) = (self.desc().is(RESULT), self.desc().shape) else {
            return Ok(self);
        };
        let value = self.value().target();
        let failed = value.variant()?.index() == 1;
        let payload = value.field(0)?;
        let desc = variants.list[usize::from(failed)].record.fields[0].ty();
        let offset = payload.raw().ptr.addr().get() - self.raw().ptr.addr().get();
        let bits = self.bits();
        let part = if bits.any(OWNED) {
            // SAFETY: the payload is all that a `Result` owns, and is moved out once.
            unsafe { self.dismantle(|result| Any::read_from(desc, result.add(offset))) }
                .without_reference()
        } else {
            // SAFETY: the payload is borrowed for `'a`, as the whole is.
            unsafe { payload.stretch() }
                .through_reference()
                .interface()?
        };
        if failed {
            Err(part.into_error())
        } else {
            Ok(part.redacted_as(bits))
        }
    }

    /// Owns the value at `from`, which the caller must not drop.
    ///
    /// # Safety
    /// It is a value of type `desc`, whose borrows outlive the result.
    unsafe fn read_from(desc: &'static Desc, from: super::raw::Ptr) -> Any<'static> {
        // SAFETY: by the caller's promise.
        let Ok(any) = unsafe {
            Any::emplace(desc, |to| {
                to.copy_from_nonoverlapping(from, desc.size);
                Ok::<_, std::convert::Infallible>(())
            })
        };
        any
    }

    /// Turns an owned `&T` or `&mut T` into the borrow that it stands for.
    fn without_reference(mut self) -> Self {
        if self.desc().as_borrow().is_none() {
            return self;
        }
        // SAFETY: the reference's target is borrowed for `'a`, and the reference is given up.
        let mut target = unsafe { self.value_mut().through_reference().stretch() };
        if target.can_addr() {
            target = target.pointer_to();
        }
        target.lend()
    }

    fn into_error(self) -> BoxError {
        let this = match (!self.is_movable()).then(|| self.value().to_any()) {
            Some(Ok(copy)) => {
                drop(self);
                copy
            }
            _ => self,
        };
        match this.desc().hooks.error {
            // SAFETY: the value is owned, and the hook moves it out.
            Some(hook) if this.is_movable() => unsafe { this.dismantle(|error| hook(error)) },
            _ => settle(this, |this| {
                this.value()
                    .own_display()
                    .map_or_else(|| this.value().to_string(), |own| own.to_string())
                    .into()
            }),
        }
    }
}

#[inline(never)]
fn assert_slowly<T: GoType>(any: Any<'_>) -> Result<T> {
    if const { T::__TYPE_DESC.is(HOLDER) } {
        // SAFETY: it was prepared for `T`.
        return super::assign::prepare(any, T::__TYPE_DESC)
            .map(|prepared| unsafe { take::<Own<T>>(prepared) });
    }
    any.downcast()
        .map_err(|any| settle(any, |any| refuse(any, Type::of::<T>())))
}

#[cold]
fn refuse(any: &Any<'_>, wanted: Type) -> Error {
    let (from, to) = explain::distinguish(any.ty(), wanted);
    if any.is_nil() {
        return error!(Nil, "cannot assert nil to `{to}`");
    }
    if any.desc().same(wanted.desc()) {
        let operation = format!(
            "cannot assert a borrowed `{from}` to an owned one (`downcast_ref` borrows it)"
        );
        // Cloning it has just failed; a second try gives the reason.
        let cause = any
            .operand()
            .to_any()
            .err()
            .unwrap_or_else(|| explain::no_clone(wanted));
        return cause.context(operation);
    }
    let ty = Type::new(any.desc());
    if ty.owned() == wanted
        || any.desc().is(BORROWS)
            && ty.kind() == crate::Kind::String
            && wanted == Type::of::<String>()
    {
        return error!(
            TypeMismatch,
            "cannot assert `{from}` to `{to}`: it is a borrow; call `into_owned()` first"
        );
    }
    error!(
        TypeMismatch,
        "cannot assert `{from}` to `{to}`: the types differ"
    )
}
