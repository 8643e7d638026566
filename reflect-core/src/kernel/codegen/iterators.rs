//! Describing a result that is an iterator, so that its items can be taken.

#![allow(missing_docs, reason = "the question has one method and one answer")]

use core::marker::PhantomData;

use super::{Classify, ResultFor};
use crate::kernel::model::*;
use crate::kernel::ops::describe::Builder;

/// Asks whether a result is an iterator, in the way that `classify` explains.
pub trait OfItems {
    type Answer;

    fn __go_items(&self) -> Self::Answer {
        unreachable!()
    }
}

impl<F: for<'r> ResultFor<'r, Type: Iterator>> OfItems for &Classify<F> {
    type Answer = Items<for<'r> fn(&'r ()) -> <<F as ResultFor<'r>>::Type as Iterator>::Item>;
}

impl<F> OfItems for Classify<F> {
    type Answer = NoItems;
}

/// The answer for an iterator, with the question about its items.
pub struct Items<F>(pub Classify<F>);

impl<F> Items<F> {
    pub fn iterator<D, I>(&self, _whole: D, _item: I) -> Iterated<D, I> {
        unreachable!()
    }
}

/// The answer for any other result.
pub struct NoItems(pub Classify<fn(&())>);

impl NoItems {
    pub fn iterator<D, I>(&self, whole: D, _item: I) -> D {
        whole
    }
}

/// The iterator that `D` describes, whose items `I` describes. Where `D` cannot carry its borrows,
/// it is opaque.
pub struct Iterated<D, I>(PhantomData<(D, I)>);

// SAFETY: the descriptor is that of `D`, or claims only a layout and holds a borrow. The hook is the
// type's own, and is there only if the items are `KNOWN`.
unsafe impl<D, I> Describe for Iterated<D, I>
where
    D: Describe<Of: Sized + Iterator<Item = I::Of>>,
    I: Describe<Of: Sized>,
{
    type Of = D::Of;
    const DESC: &'static Desc = &{
        let mut desc = *D::DESC;
        if I::KNOWN {
            if !D::KNOWN {
                desc = Builder::<D::Of>::new().borrowed::<Self>().finish();
            }
            desc.extra = Some(
                &const {
                    Extra {
                        next: Some(next::<D::Of, I>),
                        ..*D::DESC.extra()
                    }
                },
            );
        }
        desc
    };
    const HOLDS_BORROW: bool = D::HOLDS_BORROW || !D::KNOWN;
    const KNOWN: bool = D::KNOWN || I::KNOWN;

    fn deliver(value: D::Of) -> Any<'static> {
        if D::KNOWN && D::HOLDS_BORROW {
            return D::deliver(value);
        }
        Any::described::<Self>(value)
    }
}

/// # Safety
/// `iterator` is a `T`.
unsafe fn next<T: Iterator, I: Describe<Of = T::Item>>(
    iterator: Exclusive<'_>,
) -> Option<Any<'static>> {
    // SAFETY: it is a `T`.
    unsafe { iterator.cast::<T>() }.next().map(I::deliver)
}
