//! `Vec`, `VecDeque` and `LinkedList`.

use alloc::collections::{LinkedList, VecDeque};

use crate::impls::keys::seek;
use crate::impls::prelude::*;

impl<T: 'static> List for Vec<T> {
    type Item = T;

    like_a_slice!();
    forward! {
        fn push(&mut self, item: T) = self.push(item);
        fn pop(&mut self) -> Option<T> = self.pop();
        fn remove(&mut self, index: usize) -> Option<T> = Some(self.remove(index));
        fn reserve(&mut self, additional: usize) = self.reserve_exact(additional);
    }
}

composite!([T] Vec<T>, T as D => Builder::<Self>::new().list::<D>(), { seek!(as a slice of T); });

impl<T: 'static> List for VecDeque<T> {
    type Item = T;

    forward! {
        fn len(&self) -> usize = self.len();
        fn get(&self, index: usize) -> Option<&T> = self.get(index);
        fn get_mut(&mut self, index: usize) -> Option<&mut T> = self.get_mut(index);
        fn iter(&self) -> impl Iterator<Item = &T> = self.iter();
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> = self.iter_mut();
        fn push(&mut self, item: T) = self.push_back(item);
        fn pop(&mut self) -> Option<T> = self.pop_back();
        fn remove(&mut self, index: usize) -> Option<T> = self.remove(index);
        fn swap(&mut self, a: usize, b: usize) = self.swap(a, b);
        fn capacity(&self) -> usize = self.capacity();
    }
}

composite!([T] VecDeque<T>, T as D => Builder::<Self>::new().list::<D>());
public_sequence!([T: GoType] VecDeque<T>, T);

/// An index is reached from the nearer end, so that neither end costs a walk.
impl<T: 'static> List for LinkedList<T> {
    type Item = T;

    forward! {
        fn len(&self) -> usize = self.len();
        fn get(&self, index: usize) -> Option<&T> = nth(self.iter(), index);
        fn get_mut(&mut self, index: usize) -> Option<&mut T> = nth(self.iter_mut(), index);
        fn iter(&self) -> impl Iterator<Item = &T> = self.iter();
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> = self.iter_mut();
        fn push(&mut self, item: T) = self.push_back(item);
        fn pop(&mut self) -> Option<T> = self.pop_back();
    }

    fn remove(&mut self, index: usize) -> Option<T> {
        let mut rest = self.split_off(index);
        let removed = rest.pop_front();
        self.append(&mut rest);
        removed
    }

    fn swap(&mut self, a: usize, b: usize) {
        let mut between = self.iter_mut().take(a.max(b) + 1).skip(a.min(b));
        if let (Some(first), Some(last)) = (between.next(), between.last()) {
            core::mem::swap(first, last);
        }
    }
}

fn nth<I: DoubleEndedIterator + ExactSizeIterator>(mut items: I, index: usize) -> Option<I::Item> {
    let from_end = items.len().checked_sub(index)?.checked_sub(1)?;
    if from_end < index {
        items.nth_back(from_end)
    } else {
        items.nth(index)
    }
}

composite!([T] LinkedList<T>, T as D => Builder::<Self>::new().list::<D>());
public_sequence!([T: GoType] LinkedList<T>, T);
