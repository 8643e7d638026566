//! The table of a list that can grow.

use core::marker::PhantomData;
use core::ptr::NonNull;

use super::slices::{contiguous, span_of};
use super::*;
use crate::base::containers::{Builtin, List};
use crate::base::kind::Kind;
use crate::kernel::ops::make_element;

impl<L: 'static> Builder<L> {
    /// Gives a library's list the kind `Slice`.
    pub(crate) const fn trusted_list<D: Describe<Of = L::Item>>(self) -> Self
    where
        L: List + Trusted,
    {
        let table = &const { Entries::<L, Builtin, D>::table(false) };
        self.shaped(Kind::Slice, Shape::List(table), L::FLAGS)
    }

    /// The same, for a list whose methods are a user's.
    pub(crate) const fn custom_list<Via: 'static, D: Describe<Of = L::Item>>(self) -> Self
    where
        L: List<Via>,
    {
        let table = &const { Entries::<L, Via, D>::table(true) };
        self.shaped(Kind::Slice, Shape::List(table), TypeFlags::NONE)
    }
}

struct Entries<L, Via, D>(PhantomData<(L, Via, D)>);

impl<L: List<Via>, Via: 'static, D: Describe<Of = L::Item>> Entries<L, Via, D> {
    const fn table(custom: bool) -> ListOps {
        let grow = GrowOps {
            push: Self::push,
            remove: Self::remove,
            truncate: Self::truncate,
            capacity: Self::capacity,
        };
        let scattered = ScatteredOps {
            get: Self::get,
            iter: Self::iter,
            swap: Self::swap,
        };
        ListOps {
            frozen: !L::ADDRESSABLE,
            custom,
            grow: if D::HOLDS_BORROW { None } else { Some(grow) },
            scattered: if L::CONTIGUOUS { None } else { Some(scattered) },
            ..contiguous::<D>(Self::span)
        }
    }

    unsafe fn span(list: Place<'_>, _: usize) -> Span {
        // SAFETY: the list is an `L`.
        let slice = match unsafe { list.cast::<L>() } {
            Borrowed::Shared(list) => list.as_slice().map(NonNull::from).ok_or_else(|| list.len()),
            Borrowed::Exclusive(list) => list
                .as_mut_slice()
                .map(NonNull::from)
                .ok_or_else(|| list.len()),
        };
        match slice {
            Ok(slice) => span_of::<D>(slice),
            Err(len) => Span {
                start: None,
                len,
                elem: D::DESC,
            },
        }
    }

    unsafe fn push(list: Exclusive<'_>, new: Element<'_>) -> Result<(), Refusal> {
        // SAFETY: the list is an `L`.
        let list = unsafe { list.cast::<L>() };
        if let Some(most) = L::MAX_LEN.filter(|&most| list.len() >= most) {
            return Err(Refusal::Full(most));
        }
        list.push(make_element::<D>(new)?);
        Ok(())
    }

    unsafe fn remove(list: Exclusive<'_>, index: usize) -> Option<Any<'static>> {
        // SAFETY: the list is an `L`.
        unsafe { list.cast::<L>() }
            .remove(index)
            .map(Any::described::<D>)
    }

    unsafe fn truncate(list: Exclusive<'_>, len: usize) {
        // SAFETY: the list is an `L`.
        unsafe { list.cast::<L>() }.truncate(len);
    }

    unsafe fn capacity(list: Shared<'_>) -> usize {
        // SAFETY: the list is an `L`.
        unsafe { list.cast::<L>() }.capacity()
    }

    unsafe fn get(list: Place<'_>, index: usize) -> Option<Ptr> {
        // SAFETY: the list is an `L`.
        match unsafe { list.cast::<L>() } {
            Borrowed::Shared(list) => list.get(index).map(shared_ptr),
            Borrowed::Exclusive(list) => list.get_mut(index).map(exclusive_ptr),
        }
    }

    unsafe fn iter(list: Place<'_>) -> Erased<'_, Ptr> {
        // SAFETY: the list is an `L`.
        match unsafe { list.cast::<L>() } {
            Borrowed::Shared(list) => Box::new(list.iter().map(shared_ptr)),
            Borrowed::Exclusive(list) => Box::new(list.iter_mut().map(exclusive_ptr)),
        }
    }

    unsafe fn swap(list: Exclusive<'_>, a: usize, b: usize) {
        // SAFETY: the list is an `L`.
        unsafe { list.cast::<L>() }.swap(a, b);
    }
}
