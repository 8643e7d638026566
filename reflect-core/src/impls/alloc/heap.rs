//! `BinaryHeap`, as a list in the heap's own order.
//!
//! An element is never changed in place. After any other change the heap puts itself back in order.

use alloc::collections::BinaryHeap;

use crate::impls::prelude::*;

impl<T: Ord + 'static> List for BinaryHeap<T> {
    type Item = T;

    const ADDRESSABLE: bool = false;

    forward! {
        fn len(&self) -> usize = self.len();
        fn get(&self, index: usize) -> Option<&T> = self.as_slice().get(index);
        fn get_mut(&mut self, _: usize) -> Option<&mut T> = None;
        fn iter(&self) -> impl Iterator<Item = &T> = self.iter();
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> = core::iter::empty();
        fn push(&mut self, item: T) = self.push(item);
        fn pop(&mut self) -> Option<T> = edit(self, Vec::pop);
        fn remove(&mut self, index: usize) -> Option<T> = Some(edit(self, |all| all.remove(index)));
        fn swap(&mut self, a: usize, b: usize) = edit(self, |all| all[..].swap(a, b));
        fn truncate(&mut self, len: usize) = edit(self, |all| all.truncate(len));
        fn capacity(&self) -> usize = self.capacity();
        fn as_slice(&self) -> Option<&[T]> = Some(self.as_slice());
    }
}

fn edit<T: Ord, R>(heap: &mut BinaryHeap<T>, change: impl FnOnce(&mut Vec<T>) -> R) -> R {
    let mut elements = core::mem::take(heap).into_vec();
    let result = change(&mut elements);
    *heap = elements.into();
    result
}

composite!([T: Ord] BinaryHeap<T>, T as D => Builder::<Self>::new().list::<D>());
