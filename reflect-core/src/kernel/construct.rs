//! Making values: zero, clone, parse, wrap and build.

use std::mem::{ManuallyDrop, MaybeUninit};

use super::desc::{BORROWS, COPY, DECLARED, Desc, HOLDER, SEALED, Shape, UNSIZED, ZEROED};
use super::ops::{Variants, Wrap};
use super::raw::{Ptr, Raw, exclusive, shared};
use super::room::Room;
use super::settle::{filled, settle};
use super::traits::{Describe, Own};
use crate::error::error;
use crate::{Any, GoType, Kind, Result, Type, explain};

/// How many pointers deep a zero value may go. A type that goes deeper is taken to contain itself.
const DEEPEST_ZERO: u32 = 64;

impl Desc {
    /// A hook that makes values of this type: its own, or that of a field from which it may be built.
    pub(crate) fn builder<H>(
        &'static self,
        hook: impl FnMut(&'static Desc) -> Option<H>,
    ) -> Option<H> {
        self.layers()
            .take(if self.is(SEALED) { 1 } else { usize::MAX })
            .find_map(hook)
    }

    /// The underlying type, if a value of this type may be built from one.
    pub(crate) fn constructible(&'static self) -> Result<&'static Desc> {
        if self.is(SEALED | BORROWS | UNSIZED) {
            Err(explain::unbuildable(Type::new(self)))
        } else {
            Ok(self.underlying())
        }
    }

    /// The content's type, in its owned form, and the function that wraps one.
    fn wrapper(&self) -> Option<(&'static Desc, Wrap)> {
        match self.shape {
            Shape::Option(ops) => Some((ops.elem, ops.wrap)),
            Shape::Cell(ops) => Some((ops.elem, ops.wrap)),
            Shape::Pointer(ops) => Some((Type::new((ops.elem)()).owned().desc(), ops.wrap?)),
            _ => None,
        }
    }

    /// The type and the offset of part `index` of a struct, a tuple or an array.
    fn part(&self, index: usize) -> Option<(&'static Desc, usize)> {
        match self.shape {
            Shape::List(ops) => (index < ops.fixed_len?)
                .then(ops.elem)
                .map(|elem| (elem, index * elem.size)),
            _ => self
                .record
                .fields
                .get(index)
                .map(|field| (field.ty(), field.offset as usize)),
        }
    }

    /// Whether a value is exactly its parts, and may be made of them.
    fn is_sum_of_parts(&self) -> bool {
        self.record.buildable || self.kind == Kind::Array
    }
}

/// Writes each part of a value in turn. If one fails or panics, those before it are dropped.
///
/// # Safety
/// `out` has room for a `desc`, and on success `write` has written a part of the type that it is given.
#[inline]
unsafe fn write_parts(
    desc: &'static Desc,
    out: Ptr,
    mut write: impl FnMut(&'static Desc, usize, Ptr) -> Result<()>,
) -> Result<()> {
    struct Written(&'static Desc, Ptr, usize);
    impl Drop for Written {
        fn drop(&mut self) {
            while let Some((part, offset)) =
                self.2.checked_sub(1).and_then(|last| self.0.part(last))
            {
                // Should a destructor panic, the twin drops the rest.
                let twin = Written(self.0, self.1, self.2 - 1);
                self.2 = 0;
                // SAFETY: the part was written, and is no longer counted.
                part.drop
                    .inspect(|drop| unsafe { drop(self.1.add(offset)) });
                self.2 = ManuallyDrop::new(twin).2;
            }
        }
    }
    settle(Written(desc, out, 0), |written| {
        while let Some((part, offset)) = desc.part(written.2) {
            // SAFETY: the part lies inside the value.
            write(part, offset, unsafe { out.add(offset) })?;
            written.2 += 1;
        }
        // The parts now belong to the whole.
        written.2 = 0;
        Ok(())
    })
}

/// Every part, or the first error.
pub(super) fn gather<T>(mut parts: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    let room = Vec::with_capacity(parts.size_hint().0);
    filled(room, |made| {
        parts.try_for_each(|part| part.map(|part| made.push(part)))
    })
}

/// # Safety
/// `out` has room for a `desc`. It is written on success only.
#[inline]
unsafe fn zero_into(desc: &'static Desc, out: Ptr, depth: u32) -> Result<()> {
    // SAFETY: each way writes a `desc`.
    unsafe {
        match (desc.is(ZEROED), desc.size, desc.hooks.default) {
            (true, 8, _) => out.write_bytes(0, 8),
            (true, 4, _) => out.write_bytes(0, 4),
            (true, size, _) => out.write_bytes(0, size),
            (_, _, Some(default)) => default(out),
            _ => return zero_by_parts(desc, out, depth),
        }
    }
    Ok(())
}

/// # Safety
/// As for `zero_into`.
unsafe fn zero_by_parts(desc: &'static Desc, out: Ptr, depth: u32) -> Result<()> {
    if desc.is(SEALED | BORROWS | UNSIZED) {
        return Err(explain::no_zero(Type::new(desc)));
    }
    if depth > DEEPEST_ZERO {
        return Err(error!(
            Unsupported,
            "`{}` contains itself; put the pointer in an `Option`",
            Type::new(desc)
        ));
    }
    // SAFETY: each way writes a `desc`, or the field that is the whole of one.
    unsafe {
        if let Some((_, inner)) = desc.extra.and_then(|extra| extra.wraps) {
            zero_into(inner, out, depth)
        } else if desc.is_sum_of_parts() {
            write_parts(desc, out, |part, _, at| zero_into(part, at, depth))
        } else if let Some((content, wrap)) = desc.wrapper() {
            zero_at(content, depth + 1).map(|content| wrap(content, out))
        } else if let (Kind::Struct, Shape::Variants(only)) = (desc.kind, desc.shape) {
            let parts = only.list[0]
                .record
                .fields
                .iter()
                .map(|field| zero_at(field.ty(), depth));
            write_variant(only, 0, gather(parts)?, out);
            Ok(())
        } else {
            Err(explain::no_zero(Type::new(desc)))
        }
    }
}

fn zero_at(desc: &'static Desc, depth: u32) -> Result<Any<'static>> {
    if desc.is(UNSIZED) {
        return Err(explain::no_zero(Type::new(desc)));
    }
    // SAFETY: the type is sized, and `zero_into` writes one.
    unsafe { Any::emplace(desc, |out| zero_into(desc, out, depth)) }
}

/// The zero value, prepared for `desc`.
pub(crate) fn zero(desc: &'static Desc) -> Result<Any<'static>> {
    zero_at(desc, 0)
}

/// # Safety
/// `from` is a valid `desc` that is exported, and `out` has room for one. It is written on success only.
#[inline]
pub(super) unsafe fn clone_into(desc: &'static Desc, from: Ptr, out: Ptr) -> Result<()> {
    // SAFETY: each way writes a copy. Only built-in types are cloned part by part: safety rule 7.
    unsafe {
        if desc.is(COPY) {
            out.copy_from_nonoverlapping(from, desc.size);
            Ok(())
        } else if let Some(clone) = desc.hooks.clone {
            clone(from, out)
        } else if desc.is_sum_of_parts() && !desc.is(DECLARED | BORROWS) {
            write_parts(desc, out, |part, offset, at| {
                clone_into(part, from.add(offset), at)
            })
        } else {
            Err(explain::no_clone(Type::new(desc)))
        }
    }
}

/// # Safety
/// On success, `write` has written a `T`.
#[inline(always)]
unsafe fn make<T>(write: impl FnOnce(Ptr) -> Result<()>) -> Result<T> {
    let mut out = MaybeUninit::<T>::uninit();
    write(exclusive(&mut out))?;
    // SAFETY: by the caller's promise.
    Ok(unsafe { out.assume_init() })
}

#[inline]
pub(super) fn clone_with<D: Describe<Of: Sized>>(value: &D::Of) -> Result<D::Of> {
    // SAFETY: the descriptor is true of the value, and a `Copy` value may be read.
    unsafe {
        if const { D::DESC.is(COPY) } {
            Ok(std::ptr::read(value))
        } else {
            make(|out| clone_into(D::DESC, shared(value), out))
        }
    }
}

/// Clones a value whose `Clone` is known only to its descriptor.
pub(crate) fn clone_of<T: GoType>(value: &T) -> Result<T> {
    clone_with::<Own<T>>(value)
}

/// Moves a prepared value to its place.
///
/// # Safety
/// `value` was prepared for `target`, and `out` has room for one.
pub(super) unsafe fn put(value: Any<'static>, target: &'static Desc, out: Ptr) {
    // SAFETY: a holder is prepared as its content, which satisfies it; anything else as an owned `target`.
    unsafe {
        if target.is(HOLDER) {
            super::iface::hold(value, target, out);
        } else {
            value.dismantle(|from| out.copy_from_nonoverlapping(from, target.size));
        }
    }
}

/// # Safety
/// `value` was prepared for `D`.
#[inline(always)]
pub(super) unsafe fn take<D: Describe<Of: Sized>>(value: Any<'static>) -> D::Of {
    let mut out = MaybeUninit::uninit();
    // SAFETY: as in `put`.
    unsafe {
        if const { !D::DESC.is(HOLDER) } {
            return value.into_inner();
        }
        put(value, D::DESC, exclusive(&mut out));
        out.assume_init()
    }
}

/// The prepared value, or else the zero value.
///
/// # Safety
/// As for `take`.
#[inline]
pub(super) unsafe fn obtain<D: Describe<Of: Sized>>(value: Option<Any<'static>>) -> Result<D::Of> {
    // SAFETY: by the caller's promise; `zero_into` writes a `D::Of`.
    unsafe {
        value.map_or_else(
            || make(|out| zero_into(D::DESC, out, 0)),
            |value| Ok(take::<D>(value)),
        )
    }
}

/// # Safety
/// `value` was prepared for the owned form of `T`.
pub(super) unsafe fn boxed<T: ?Sized + GoType>(value: Any<'static>) -> Box<T> {
    // SAFETY: either way, the result is the pointer of a `Box<T>` that holds the value.
    unsafe {
        let raw = match T::__TYPE_DESC.extras().dynamic {
            Some(dynamic) => (dynamic.boxed)(value),
            None => {
                let room = Room::new(T::__TYPE_DESC);
                put(value, T::__TYPE_DESC, room.0);
                Raw::thin(ManuallyDrop::new(room).0)
            }
        };
        Box::from_raw(T::__join(raw).as_ptr())
    }
}

/// The fields of a variant that is being built, each prepared for its descriptor.
pub struct FieldValues(
    std::vec::IntoIter<Any<'static>>,
    std::slice::Iter<'static, super::record::FieldDesc>,
);

impl FieldValues {
    /// Takes the next field.
    ///
    /// # Panics
    /// If that is not a `T`, which the derive rules out.
    pub fn field<T: 'static>(&mut self) -> T {
        let (value, field) = self
            .0
            .next()
            .zip(self.1.next())
            .expect("one part for each field");
        assert!(
            field.ty().id == std::any::TypeId::of::<T>(),
            "the part has the field's type"
        );
        let mut out = MaybeUninit::uninit();
        // SAFETY: the part was prepared for this field, which is a `T`.
        unsafe {
            put(value, field.ty(), exclusive(&mut out));
            out.assume_init()
        }
    }
}

/// # Safety
/// The variant is buildable, `parts` were prepared for its fields, and `out` has room for the enum.
unsafe fn write_variant(variants: &Variants, index: usize, parts: Vec<Any<'static>>, out: Ptr) {
    let fields = variants.list[index].record.fields.iter();
    // SAFETY: by the caller's promise.
    unsafe { (variants.build)(index, &mut FieldValues(parts.into_iter(), fields), out) }
}

/// Builds a struct, a tuple, an array, or with `variant` an enum. `part` gives each part, by its index.
pub(crate) fn build<'p>(
    desc: &'static Desc,
    variant: usize,
    part: &mut dyn FnMut(usize) -> Result<Any<'p>>,
    context: &dyn Fn(usize, crate::Error) -> crate::Error,
) -> Result<Any<'static>> {
    desc.constructible()?;
    let mut index = 0;
    let mut next = |ty| {
        index += 1;
        super::assign::prepare(part(index - 1)?, ty).map_err(|cause| context(index - 1, cause))
    };
    // SAFETY: every part is prepared for its place, and the type may be made of its parts.
    unsafe {
        match desc.shape {
            Shape::Variants(variants) if variants.list[variant].record.buildable => {
                let parts = variants.list[variant]
                    .record
                    .fields
                    .iter()
                    .map(|field| next(field.ty()));
                let parts = gather(parts)?;
                Any::emplace(desc, |out| {
                    write_variant(variants, variant, parts, out);
                    Ok(())
                })
            }
            Shape::Variants(variants) => Err(explain::unbuildable_variant(
                desc,
                &variants.list[variant].record,
            )),
            _ if desc.is_sum_of_parts() => Any::emplace(desc, |out| {
                write_parts(desc, out, |ty, _, at| {
                    next(ty).map(|value| put(value, ty, at))
                })
            }),
            _ => Err(explain::unbuildable(Type::new(desc))),
        }
    }
}

/// Puts a value in an `Option`, a pointer or a cell.
pub(crate) fn wrap(desc: &'static Desc, content: Any<'_>) -> Result<Any<'static>> {
    settle(content, |content| {
        desc.constructible()?;
        let Some((ty, wrap)) = desc.wrapper() else {
            return Err(error!(
                WrongKind,
                "only an `Option`, a cell or an owning pointer can be made from its content"
            ));
        };
        let content = super::assign::prepare(std::mem::take(content), ty)?;
        // SAFETY: the content is prepared, and `wrap` writes the container.
        unsafe {
            Any::emplace(desc, |out| {
                wrap(content, out);
                Ok(())
            })
        }
    })
}

/// Runs the type's `FromStr`, if it has one.
pub(crate) fn parse(desc: &'static Desc, text: &str) -> Option<Result<Any<'static>, String>> {
    let hook = desc.builder(|layer| layer.hooks.parse)?;
    // SAFETY: the hook is of a layer of this type, from which it may be built.
    Some(unsafe { Any::emplace(desc, |out| hook(text, out)) })
}

/// Makes a `target` of an owned value of its underlying type.
pub(crate) fn rename(value: Any<'static>, target: &'static Desc) -> Result<Any<'static>> {
    if value.desc().same(target) {
        return Ok(value);
    }
    let value = filled(value, |value| {
        match value.desc().same(target.constructible()?) && value.is_movable() {
            true => Ok(()),
            false => Err(explain::mismatch(value.ty(), Type::new(target))),
        }
    })?;
    // SAFETY: the value is owned, and the target has its layout and may be built from it.
    Ok(unsafe { value.retag(target) })
}
