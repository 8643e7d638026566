//! Arrays, slices, `Vec`, and every [`Sequence`].

use std::borrow::Borrow;
use std::collections::{LinkedList, VecDeque};
use std::marker::PhantomData;
use std::ptr::NonNull;

use super::{composite, go_type};
use crate::container::Sequence;
use crate::kernel::bits::Step;
use crate::kernel::construct::{clone_of, gather, obtain};
use crate::kernel::desc::{COPY, Desc, Extra, INHERITS, Lazy, PLAIN, Shape, ZEROED};
use crate::kernel::hooks::{CloneFn, Probe};
use crate::kernel::ops::{Erased, Grow, ListOps, Scattered, Span, Unsized};
use crate::kernel::raw::{Ptr, Raw, entry, exclusive, shared};
use crate::kernel::settle::filled;
use crate::kernel::traits::{Describe, Finder, Own, lazy};
use crate::{Any, GoType, Kind, Operand, Result, Value};

const fn contiguous<D: Describe>(
    slice: Option<Lazy>,
    span: unsafe fn(Raw, bool) -> Span,
) -> ListOps {
    ListOps {
        elem: lazy::<D>,
        slice,
        fixed_len: None,
        step: Step::Part,
        custom: false,
        span,
        grow: None,
        scattered: None,
    }
}

#[inline(always)]
fn span<D: Describe<Of: Sized>>(elements: NonNull<[D::Of]>) -> Span {
    Span {
        start: Some(elements.cast()),
        len: elements.len(),
        elem: D::DESC,
    }
}

/// # Safety
/// As for `ListOps::span`, of a `Vec<D::Of>`.
unsafe fn vec_span<D: Describe<Of: Sized>>(raw: Raw, unique: bool) -> Span {
    let mut vec = raw.ptr.cast::<Vec<D::Of>>();
    // SAFETY: by the caller's promise.
    span::<D>(unsafe {
        if unique {
            vec.as_mut().as_mut_slice().into()
        } else {
            vec.as_ref().as_slice().into()
        }
    })
}

fn clone_all<T: GoType>(elements: &[T]) -> Result<Vec<T>> {
    gather(elements.iter().map(clone_of))
}

/// Boxes an iterator that borrows a container.
///
/// # Safety
/// It is dropped, or no longer used, before that borrow ends.
pub(super) unsafe fn erase<'c, T>(iterator: impl Iterator<Item = T> + 'c) -> Erased<T> {
    // SAFETY: by the caller's promise.
    unsafe {
        std::mem::transmute::<Box<dyn Iterator<Item = T> + 'c>, Erased<T>>(Box::new(iterator))
    }
}

go_type!([T: GoType] Vec<T> = &composite::<Self>(
    Kind::Slice,
    Shape::List(&const {
        let grow = Grow {
            push: entry!(|vec: &mut Self, new| obtain::<Own<T>>(new).map(|new| vec.push(new))),
            pop: entry!(|vec: &mut Self| vec.pop().map(Any::new)),
            truncate: entry!(|vec: &mut Self, len| vec.truncate(len)),
            capacity: entry!(|vec: &Self| vec.capacity()),
        };
        ListOps { grow: Some(grow), ..contiguous::<Own<T>>(Some(lazy::<Own<[T]>>), vec_span::<Own<T>>) }
    }),
    Some(entry!(|vec: &Self, out| clone_all(vec).map(|copy| out.cast().write(copy)))),
    Probe::<Self>::DEFAULT,
).with(INHERITS), {
    fn __seek<F: Finder<Self>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
        T::__seek_slice(probe, finder)
    }
});

/// A `Vec` of borrows, in a result.
pub struct VecOf<D>(PhantomData<D>);

// SAFETY: the table is written for `Vec<D::Of>`, and only reads.
unsafe impl<D: Describe<Of: Sized>> Describe for VecOf<D> {
    type Of = Vec<D::Of>;
    const DESC: &'static Desc = &composite::<Self::Of>(
        Kind::Slice,
        Shape::List(&const { contiguous::<D>(None, vec_span::<D>) }),
        None,
        None,
    )
    .borrowed::<Self>(true);
    const BORROWS: bool = true;
    const KNOWN: bool = D::KNOWN;
}

go_type!([T: GoType, const N: usize] [T; N] = &composite::<Self>(
    Kind::Array,
    Shape::List(&const {
        let span = |raw: Raw, _| Span { start: Some(raw.ptr), len: N, elem: T::__TYPE_DESC };
        ListOps { fixed_len: Some(N), ..contiguous::<Own<T>>(Some(lazy::<Own<[T]>>), span) }
    }),
    None,
    None,
).with(INHERITS | T::__TYPE_DESC.traits & (COPY | PLAIN | ZEROED)));

impl<T> Operand for [T] {}

go_type!(unsized [T: GoType] [T] = &Desc {
    extra: Some(&const {
        let dynamic = &const {
            Unsized {
                owned: lazy::<Own<Vec<T>>>,
                join: entry!(|raw, out| out.cast().write(raw.to_slice::<T>())),
                view: |value| value.into_slice(Self::__TYPE_DESC),
                to_owned: entry!(|raw| clone_all(raw.to_slice::<T>().as_ref()).map(Any::new)),
                boxed: entry!(|owned| Raw::slice(Box::leak(owned.into_inner::<Vec<T>>().into_boxed_slice()).into())),
            }
        };
        Extra { dynamic: Some(dynamic), ..Extra::NONE }
    }),
    ..Desc::unknown::<Self>()
}
.shaped(Kind::Slice, Shape::List(&const { contiguous::<Own<T>>(Some(lazy::<Own<Self>>), |raw, _| span::<Own<T>>(raw.to_slice())) }))
.with(INHERITS), {
    const __STATIC_REF: Option<&'static Desc> = Some(&composite::<&'static Self>(
        Kind::Slice,
        Shape::List(&const {
            let span = entry!(|raw: Raw, _| span::<Own<T>>(raw.ptr.cast().read()));
            ListOps { step: Step::Frozen, ..contiguous::<Own<T>>(Some(lazy::<Own<Self>>), span) }
        }),
        None,
        Probe::<&'static Self>::DEFAULT,
    ).with(COPY | INHERITS));

    #[inline(always)]
    fn __split(ptr: NonNull<Self>) -> Raw {
        Raw::slice(ptr)
    }

    #[inline(always)]
    fn __join(raw: Raw) -> NonNull<Self> {
        raw.to_slice()
    }

    fn __seek_behind<K: Borrow<Self>, F: Finder<K>>(probe: Value<'_>, finder: F) -> Option<F::Output> {
        T::__seek_slice(probe, finder)
    }
});

/// The table of a sequence; `CUSTOM` if its methods are a user's.
struct SequenceOps<S, const CUSTOM: bool>(PhantomData<S>);

impl<S: Sequence, const CUSTOM: bool> SequenceOps<S, CUSTOM> {
    const OPS: &'static ListOps = &ListOps {
        step: if S::ADDRESSABLE {
            Step::Part
        } else {
            Step::Frozen
        },
        custom: CUSTOM,
        grow: Some(Grow {
            push: entry!(|list: &mut S, new| obtain::<Own<S::Item>>(new).map(|new| list.push(new))),
            pop: entry!(|list: &mut S| list.pop().map(Any::new)),
            truncate: entry!(|list: &mut S, len| (len..list.len()).for_each(|_| drop(list.pop()))),
            capacity: entry!(|list: &S| list.capacity()),
        }),
        scattered: Some(Scattered {
            get: entry!(|ptr: Ptr, index, unique| {
                let mut list = ptr.cast::<S>();
                if unique {
                    list.as_mut().get_mut(index).map(exclusive)
                } else {
                    list.as_ref().get(index).map(shared)
                }
            }),
            iter: entry!(|ptr: Ptr, unique| {
                let mut list = ptr.cast::<S>();
                if unique {
                    erase(list.as_mut().iter_mut().map(exclusive))
                } else {
                    erase(list.as_ref().iter().map(shared))
                }
            }),
            swap: entry!(|list: &mut S, a, b| list.swap(a, b)),
        }),
        ..contiguous::<Own<S::Item>>(
            Some(lazy::<Own<[S::Item]>>),
            entry!(|raw: Raw, unique| {
                let mut list = raw.ptr.cast::<S>();
                let slice = if unique {
                    list.as_mut().as_mut_slice().map(NonNull::from)
                } else {
                    list.as_ref().as_slice().map(NonNull::from)
                };
                slice.map_or_else(
                    || Span {
                        start: None,
                        len: list.as_ref().len(),
                        elem: S::Item::__TYPE_DESC,
                    },
                    span::<Own<S::Item>>,
                )
            }),
        )
    };
}

impl Desc {
    /// Gives a derived type the kind `Slice`.
    ///
    /// # Safety
    /// The type is `S`.
    pub const unsafe fn sequence<S: Sequence>(self) -> Self {
        self.container(
            Kind::Slice,
            Shape::List(SequenceOps::<S, true>::OPS),
            clone_sequence::<S>,
            Probe::<S>::DEFAULT,
        )
    }

    /// A container is cloned element by element where its own `Clone` is not known.
    pub(super) const fn container(
        mut self,
        kind: Kind,
        shape: Shape,
        clone: CloneFn,
        empty: Option<unsafe fn(Ptr)>,
    ) -> Self {
        if self.hooks.clone.is_none() {
            self.hooks.clone = Some(clone);
        }
        self.hooks.default = empty;
        self.shaped(kind, shape)
    }
}

/// # Safety
/// As for any `CloneFn`, of an `S`.
unsafe fn clone_sequence<S: Sequence>(from: Ptr, out: Ptr) -> Result<()> {
    // SAFETY: by the caller's promise.
    unsafe {
        let list = from.cast::<S>().as_ref();
        filled(S::default(), |copy| {
            list.iter()
                .try_for_each(|item| clone_of(item).map(|item| copy.push(item)))
        })
        .map(|copy| out.cast().write(copy))
    }
}

/// A sequence whose methods touch no cell.
pub(super) const fn sequence<S: Sequence>() -> Desc {
    let shape = Shape::List(SequenceOps::<S, false>::OPS);
    Desc::opaque::<S>().container(Kind::Slice, shape, clone_sequence::<S>, Probe::<S>::DEFAULT)
}

go_type!([T: GoType] VecDeque<T> = &sequence::<Self>().with(INHERITS));
go_type!([T: GoType] LinkedList<T> = &sequence::<Self>().with(INHERITS));
