//! Arrays, `[T]` and `&'static [T]`.

use core::borrow::Borrow;
use core::ptr::NonNull;

use super::*;
use crate::base::drop_order::try_collect;
use crate::base::kind::Kind;
use crate::kernel::ops::clone_value;

/// The description of `[D::Of]`.
type SliceOf<D> = Composed<[<D as Describe>::Of], parts!(D)>;

/// The table of a list whose elements lie side by side, and whose length is fixed.
pub(super) const fn contiguous<D: Describe<Of: Sized>>(
    span: unsafe fn(Place<'_>, usize) -> Span,
) -> ListOps {
    ListOps {
        elem: lazy::<D>,
        slice: if D::HOLDS_BORROW {
            None
        } else {
            Some(lazy::<SliceOf<D>>)
        },
        fixed_len: None,
        frozen: false,
        custom: false,
        span,
        grow: None,
        scattered: None,
    }
}

#[inline(always)]
pub(super) fn span_of<D: Describe<Of: Sized>>(elements: NonNull<[D::Of]>) -> Span {
    Span {
        start: Some(elements.cast()),
        len: elements.len(),
        elem: D::DESC,
    }
}

/// The span of a list that is nothing but its elements.
fn span_in_place<D: Describe>(list: Place<'_>, len: usize) -> Span {
    Span {
        start: Some(list.ptr()),
        len,
        elem: D::DESC,
    }
}

impl<T: 'static, D: Describe<Of = T>, const N: usize> Composite<parts!(D)> for [T; N] {
    const BUILDER: Builder<Self> = {
        let table = &const {
            ListOps {
                fixed_len: Some(N),
                ..contiguous::<D>(|array, _| span_in_place::<D>(array, N))
            }
        };
        let inherited = TypeFlags::COPY
            .with(TypeFlags::PLAIN)
            .with(TypeFlags::ZEROED);
        let flags = D::DESC
            .flags
            .only(inherited)
            .with(TypeFlags::INHERITS_THREADS);
        Builder::new().shaped(Kind::Array, Shape::List(table), flags)
    };
}

impl<T: 'static, D: Describe<Of = T>> Composite<parts!(D)> for &'static [T] {
    const BUILDER: Builder<Self> = {
        let table = &const {
            // SAFETY: the list is a `&'static [T]`, which has the layout of a `NonNull<[T]>`.
            let span = |list: Place<'_>, _| span_of::<D>(unsafe { list.ptr().cast().read() });
            ListOps {
                frozen: true,
                ..contiguous::<D>(span)
            }
        };
        let flags = TypeFlags::COPY.with(TypeFlags::INHERITS_THREADS);
        Builder::new()
            .defaulted()
            .shaped(Kind::Slice, Shape::List(table), flags)
    };
}

// SAFETY: the tables are written for `[T]`, and `split` and `join` keep its length.
unsafe impl<T: 'static, D: Describe<Of = T>> Describe for Composed<[T], parts!(D)> {
    type Of = [T];
    const DESC: &'static Desc = &{
        let extra = &const {
            let unsized_ops = &const {
                UnsizedOps {
                    owned: lazy::<Vec<D>>,
                    join: write_pointer::<Self>,
                    view: |value| value.into_slice(Self::DESC),
                    to_owned: to_vec::<D>,
                    boxed: leak_boxed::<Self, Vec<T>>,
                }
            };
            Extra {
                unsized_ops: Some(unsized_ops),
                ..Extra::NONE
            }
        };
        let table = &const { contiguous::<D>(span_in_place::<D>) };
        let flags = TypeFlags::INHERITS_THREADS;
        let mut slice =
            Builder::<[T]>::without_layout().shaped(Kind::Slice, Shape::List(table), flags);
        if !D::HOLDS_BORROW {
            slice.0.extra = Some(extra);
        }
        slice.finish_as::<Self>()
    };
    const HOLDS_BORROW: bool = D::HOLDS_BORROW;
    const KNOWN: bool = D::KNOWN;

    #[inline(always)]
    fn split(slice: NonNull<[T]>) -> Raw {
        Raw {
            ptr: slice.cast(),
            len: slice.len(),
        }
    }

    #[inline(always)]
    fn join(raw: Raw) -> NonNull<[T]> {
        NonNull::slice_from_raw_parts(raw.ptr.cast(), raw.len)
    }
}

pub(super) unsafe fn write_pointer<D: Describe>(raw: Raw, out: Uninit<'_>) {
    // SAFETY: `out` is for a pointer to the type.
    unsafe { out.write(D::join(raw)) }
}

pub(super) fn leak_boxed<D: Describe, O: Into<Box<D::Of>> + 'static>(owned: Assignable) -> Raw {
    D::split(Box::leak(owned.take::<O>().into()).into())
}

unsafe fn to_vec<D: Describe<Of: Sized>>(slice: SharedWide<'_>) -> Result<Any<'static>, Refusal> {
    // SAFETY: the value is a `[D::Of]`.
    let elements = unsafe { slice.cast::<SliceOf<D>>() };
    try_collect(elements.iter().map(clone_value::<D>)).map(Any::described::<Vec<D>>)
}

impl<'a> Value<'a> {
    /// The `str`, `[T]` or the like that this value may stand in for, if `target` is such a type.
    #[inline]
    pub(crate) fn view_as(self, target: &'static Desc) -> Option<Self> {
        let view = target.extra?.unsized_ops?.view;
        let mut value = self.target();
        if let Shape::Pointer(ops) = value.desc.shape
            && (ops.elem)().has(TypeFlags::UNSIZED)
        {
            value = value.deref().ok()?;
        }
        if value.desc.same(target) {
            return Some(value);
        }
        if value.desc.wraps_named_type() {
            return None;
        }
        view(value)
    }
}

impl<T> Operand for [T] {}

// SAFETY: all of it comes from descriptions of `[T]` and of `&'static [T]`.
unsafe impl<T: GoType> GoType for [T] {
    const __TYPE_DESC: &'static Desc = SliceOf::<Own<T>>::DESC;
    const __STATIC_REF: Option<&'static Desc> = Some(Composed::<&Self, parts!(Own<T>)>::DESC);

    #[inline(always)]
    fn __split(slice: NonNull<Self>) -> Raw {
        SliceOf::<Own<T>>::split(slice)
    }

    #[inline(always)]
    fn __join(raw: Raw) -> NonNull<Self> {
        SliceOf::<Own<T>>::join(raw)
    }

    fn __seek_behind<K: Borrow<Self>, F: Finder<K>>(
        probe: Value<'_>,
        finder: F,
    ) -> Option<F::Output> {
        T::__seek_slice(probe, finder)
    }
}
