//! Making values: zero ones, and ones built from their parts under safety rule 7.

use core::any::TypeId;
use core::convert::Infallible;
use core::mem::{ManuallyDrop, take};

use crate::base::drop_order::drop_before_return;
use crate::base::kind::Kind;
use crate::base::limits::MAX_WRAPPERS;
use crate::base::slots::with_slots;
use crate::kernel::model::*;

/// Where a zero value is being made.
#[derive(Clone, Copy)]
struct Zeroing {
    /// How many wrappers are around it.
    depth: usize,
    /// Whether a generic type's inferred `Default` may serve.
    infers: bool,
}

const OUTERMOST: Zeroing = Zeroing {
    depth: 0,
    infers: true,
};

impl Desc {
    /// The underlying type, if a value of this type may be built from one.
    #[inline]
    pub(crate) fn constructible(&'static self) -> Result<&'static Desc, Refusal> {
        match self.has(TypeFlags::SEALED.with(TypeFlags::UNSTORABLE)) {
            true => Err(Refusal::Unbuildable(self)),
            false => Ok(self.underlying()),
        }
    }

    /// For an `Option`, a cell or a pointer: its content's type, in its owned form, and the entry that
    /// wraps one.
    pub(crate) fn wrapper(&self) -> Option<(&'static Desc, WrapFn)> {
        match self.shape {
            Shape::Option(ops) => Some((ops.elem, ops.wrap)),
            Shape::Cell(ops) => Some((ops.elem, ops.wrap)),
            Shape::Pointer(ops) => Some(((ops.elem)().owned(), ops.wrap?)),
            _ => None,
        }
    }

    /// The type and the offset of part `index` of a struct, a tuple or an array.
    fn part(&self, index: usize) -> Option<(&'static Desc, usize)> {
        if let Shape::List(ops) = self.shape {
            let elem = (ops.elem)();
            return (index < ops.fixed_len?).then(|| (elem, index * elem.size));
        }
        let field = self.record.fields().get(index)?;
        Some((field.ty(), field.offset as usize))
    }

    /// Whether a value is exactly its parts, and may be made of them.
    pub(super) fn is_sum_of_parts(&self) -> bool {
        self.record.has(RecordFlags::BUILDABLE) || self.kind == Kind::Array
    }

    /// The table of an enum whose variant with this index may be built.
    #[inline]
    pub(crate) fn buildable_variant(
        &'static self,
        index: usize,
    ) -> Result<&'static Variants, Refusal> {
        self.constructible()?;
        match self.shape {
            Shape::Variants(all) if all.list[index].record.has(RecordFlags::BUILDABLE) => Ok(all),
            _ => Err(Refusal::UnbuildableVariant(self, index as u32)),
        }
    }

    /// The type's `Default` where it has one, and otherwise a zero for each part.
    pub(crate) fn zero(&'static self) -> Result<Assignable, Refusal> {
        self.zero_at(OUTERMOST)
    }

    fn zero_at(&'static self, at: Zeroing) -> Result<Assignable, Refusal> {
        if self.has(TypeFlags::UNSTORABLE) {
            return Err(Refusal::NoZero(self));
        }
        // SAFETY: `out` is for this type.
        let fill = |out: Uninit<'_>| unsafe { write_zero(self, out, at) };
        // SAFETY: the type is sized, and `write_zero` writes one.
        let value = unsafe { Any::emplace(self, fill) }?;
        Ok(Assignable {
            value,
            target: self,
        })
    }

    /// Builds a struct, a tuple, an array, or the enum's variant with the index `variant`. `part` is
    /// asked for each part in turn, with its type.
    ///
    /// # Panics
    /// If it gives one for another type.
    pub(crate) fn build<E>(
        &'static self,
        variant: usize,
        mut part: impl FnMut(&'static Desc) -> Result<Assignable, E>,
    ) -> Result<Result<Any<'static>, E>, Refusal> {
        self.constructible()?;
        match self.shape {
            Shape::Variants(_) => _ = self.buildable_variant(variant)?,
            _ if self.is_sum_of_parts() => {}
            _ => return Err(Refusal::Unbuildable(self)),
        }
        let fill = |out: Uninit<'_>| match self.shape {
            // SAFETY: the variant is buildable, and `out` is for the enum.
            Shape::Variants(variants) => unsafe { write_variant(variants, variant, out, part) },
            _ => {
                let write = |ty: &'static Desc, _, out: Uninit<'_>| {
                    let part = part(ty)?;
                    assert!(part.target.same(ty));
                    // SAFETY: `out` is for a `ty`, which is the part's target.
                    unsafe { part.write_to(out) };
                    Ok(())
                };
                // SAFETY: `out` is for this type, and `write` writes each part.
                unsafe { write_parts(self, out, write) }
            }
        };
        // SAFETY: the type is sized, and `fill` writes one.
        Ok(unsafe { Any::emplace(self, fill) })
    }

    /// Puts a value in an `Option`, a pointer or a cell.
    pub(crate) fn wrap(&'static self, content: Assignable) -> Result<Any<'static>, Refusal> {
        self.constructible()?;
        let (_, wrap) = self.wrapper().ok_or(Refusal::WrongKind)?;
        let fill = |out: Uninit<'_>| {
            // SAFETY: the entry is of this type, which `out` is for.
            unsafe { wrap(content, out) };
            Ok(())
        };
        // SAFETY: the type is sized, and `fill` writes one.
        unsafe { Any::emplace(self, fill) }
    }
}

/// The first `count` parts of a value, which are dropped unless the whole is finished.
struct WrittenParts {
    desc: &'static Desc,
    start: Ptr,
    count: usize,
}

impl Drop for WrittenParts {
    fn drop(&mut self) {
        while let Some(last) = take(&mut self.count).checked_sub(1) {
            // Should this part's destructor panic, `earlier` drops the rest.
            let earlier = WrittenParts {
                count: last,
                ..*self
            };
            if let Some((
                &Desc {
                    drop: Some(drop), ..
                },
                offset,
            )) = self.desc.part(last)
            {
                // SAFETY: the part lies inside the value.
                let ptr = unsafe { self.start.add(offset) };
                // SAFETY: the part was written, and is no longer counted.
                let part = unsafe { Owned::new(ptr) };
                // SAFETY: the destructor is of the part's type.
                unsafe { drop(part) };
            }
            self.count = ManuallyDrop::new(earlier).count;
        }
    }
}

/// Writes each part of a value in turn. If one fails or panics, those before it are dropped.
///
/// # Safety
/// `out` is for a `desc`. `write` is given a part's type, offset and memory, and on success has
/// written it.
#[inline]
pub(super) unsafe fn write_parts<E>(
    desc: &'static Desc,
    out: Uninit<'_>,
    mut write: impl FnMut(&'static Desc, usize, Uninit<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let start = out.ptr();
    drop_before_return(
        WrittenParts {
            desc,
            start,
            count: 0,
        },
        |written| {
            while let Some((part, offset)) = desc.part(written.count) {
                // SAFETY: the part lies inside the value.
                let ptr = unsafe { start.add(offset) };
                // SAFETY: this part of `out` has not been written.
                write(part, offset, unsafe { Uninit::new(ptr) })?;
                written.count += 1;
            }
            // The parts now belong to the whole.
            written.count = 0;
            Ok(())
        },
    )
}

/// # Safety
/// The variant is buildable, and `out` is for the enum.
unsafe fn write_variant<E>(
    variants: &Variants,
    index: usize,
    out: Uninit<'_>,
    mut part: impl FnMut(&'static Desc) -> Result<Assignable, E>,
) -> Result<(), E> {
    let fields = variants.list[index].record.fields();
    with_slots(fields.len(), |slots| {
        for (slot, field) in slots.iter_mut().zip(fields) {
            *slot = Some(part(field.ty())?);
        }
        // SAFETY: the entry is of the enum, which `out` is for.
        unsafe { variants.write(index, slots, out) };
        Ok(())
    })
}

impl Variants {
    /// # Safety
    /// The variant is buildable, and `out` is for the enum.
    #[inline]
    unsafe fn write(&self, index: usize, given: &mut [Option<Assignable>], out: Uninit<'_>) {
        let mut fields = VariantFields {
            fields: self.list[index].record.fields().iter(),
            given: given.iter_mut(),
        };
        // SAFETY: the caller's promise is the entry's contract.
        unsafe { (self.build)(index, &mut fields, out) }
    }
}

impl VariantFields<'_> {
    /// Takes the next field: the value that was given for it, or else its zero.
    ///
    /// # Panics
    /// If it is not a `T`, which the derive rules out, or if it needs a zero and has none.
    #[inline]
    pub fn field<T: 'static>(&mut self) -> T {
        let ty = self.fields.next().expect("the variant has this field").ty();
        if let Some(given) = self.given.next().and_then(Option::take) {
            return given.take();
        }
        assert!(ty.id == TypeId::of::<T>());
        // SAFETY: `out` is for a `T`, which `ty` describes.
        let write = |out: Uninit<'_>| unsafe { write_zero(ty, out, OUTERMOST) };
        // SAFETY: `write_zero` writes a `T`.
        unsafe { Uninit::make(write) }
            .ok()
            .expect("the field has a zero")
    }
}

/// # Safety
/// `out` is for a `desc`. It is written on success only.
#[inline]
unsafe fn write_zero(desc: &'static Desc, out: Uninit<'_>, at: Zeroing) -> Result<(), Refusal> {
    match desc.hooks().default {
        // SAFETY: `out` is this long, and zero bytes are a value of the type.
        _ if desc.has(TypeFlags::ZEROED) => unsafe { out.ptr().write_bytes(0, desc.size) },
        // SAFETY: the hook is of this type.
        Some(default) => unsafe { default(out) },
        // SAFETY: the caller's promise is the same.
        None => return unsafe { write_zero_or_inferred(desc, out, at) },
    }
    Ok(())
}

/// An inferred `Default` serves only for a type that would have no zero without any.
///
/// # Safety
/// As for `write_zero`.
unsafe fn write_zero_or_inferred(
    desc: &'static Desc,
    out: Uninit<'_>,
    at: Zeroing,
) -> Result<(), Refusal> {
    let Some(default) = desc.inferred().default.filter(|_| at.infers) else {
        // SAFETY: the caller's promise is the same.
        return unsafe { write_zero_parts(desc, out, at) };
    };
    // SAFETY: `out` is used again only if nothing was written through this.
    let first_try = unsafe { Uninit::new(out.ptr()) };
    // SAFETY: the caller's promise is the same.
    if unsafe {
        write_zero_parts(
            desc,
            first_try,
            Zeroing {
                infers: false,
                ..at
            },
        )
    }
    .is_err()
    {
        // SAFETY: the hook is of this type.
        unsafe { default(out) };
    }
    Ok(())
}

/// # Safety
/// As for `write_zero`.
unsafe fn write_zero_parts(
    desc: &'static Desc,
    out: Uninit<'_>,
    at: Zeroing,
) -> Result<(), Refusal> {
    desc.constructible().map_err(|_| Refusal::NoZero(desc))?;
    if at.depth > MAX_WRAPPERS {
        return Err(Refusal::ContainsItself(desc));
    }
    if let Some((_, inner)) = desc.extra().wraps {
        // SAFETY: a transparent type that is not sealed is its field.
        unsafe { write_zero(inner, out, at) }
    } else if desc.is_sum_of_parts() {
        // SAFETY: `write_parts` gives memory for each part.
        let write = |part, _, out: Uninit<'_>| unsafe { write_zero(part, out, at) };
        // SAFETY: `out` is for this type, and `write` writes each part.
        unsafe { write_parts(desc, out, write) }
    } else if let Some((content, wrap)) = desc.wrapper() {
        let content = content.zero_at(Zeroing {
            depth: at.depth + 1,
            ..at
        });
        // SAFETY: the entry is of this type, which `out` is for.
        content.map(|content| unsafe { wrap(content, out) })
    } else if let (Kind::Struct, Shape::Variants(only)) = (desc.kind, desc.shape) {
        // SAFETY: such a struct is a built-in one whose one variant is buildable.
        unsafe { write_variant(only, 0, out, |field| field.zero_at(at)) }
    } else {
        Err(Refusal::NoZero(desc))
    }
}

/// The value, or else the zero value.
#[inline]
pub fn obtain<D: Describe<Of: Sized>>(value: Option<Assignable>) -> Result<D::Of, Refusal> {
    // SAFETY: `out` is for a `D::Of`, which the descriptor is true of.
    let write = |out: Uninit<'_>| unsafe { write_zero(D::DESC, out, OUTERMOST) };
    match value {
        Some(value) => Ok(value.take()),
        // SAFETY: `write_zero` writes a `D::Of`.
        None => unsafe { Uninit::make(write) },
    }
}

/// A list's new element.
#[inline]
pub fn make_element<D: Describe<Of: Sized>>(element: Element<'_>) -> Result<D::Of, Refusal> {
    let (index, given) = match element {
        Element::Whole(value) => return obtain::<D>(value),
        Element::Variant(index, given) => (index, given),
    };
    let variants = D::DESC.buildable_variant(index)?;
    let write = |out: Uninit<'_>| {
        // SAFETY: the variant is buildable, and `out` is for the enum, which `D::Of` is or wraps.
        unsafe { variants.write(index, given, out) };
        Ok(())
    };
    // SAFETY: `write` writes a `D::Of`.
    unsafe { Uninit::make(write) }
}

/// Moves a value into a `Box`. For an unsized type, the value is of its owned form.
///
/// # Panics
/// If it is for another type.
pub fn boxed<D: Describe>(value: Assignable) -> Box<D::Of> {
    let raw = match D::DESC.extra().unsized_ops {
        Some(ops) => (ops.boxed)(value),
        None => {
            assert!(value.target.same(D::DESC));
            let Ok(ptr) = Allocation::filled(value.target, |out| {
                // SAFETY: `out` is for the value's target.
                unsafe { value.write_to(out) };
                Ok::<(), Infallible>(())
            });
            Raw::thin(ptr)
        }
    };
    // SAFETY: either way, it is the pointer of a `Box` that holds a `D::Of`.
    unsafe { Box::from_raw(D::join(raw).as_ptr()) }
}
