//! What the kernel asks of a list, a map, a pointer or a lock in order to describe it.
//!
//! These traits are safe: a wrong implementation gives wrong answers, and nothing worse. Unlike the
//! public ones in `gotype::container`, they put no bound on the elements.

use core::borrow::Borrow;
use core::hash::Hash;
use core::ops::{Deref, DerefMut};

use super::kind::ChanDir;
use crate::base::prelude::*;

/// Selects the implementation that gotype has for a type of some library.
pub struct Builtin;

/// A list that can grow. `Default` gives an empty one.
///
/// `Via` lets a blanket implementation over a public trait stand beside the built-in ones.
pub trait List<Via = Builtin>: Default + 'static {
    type Item: 'static;

    /// Whether elements can be changed in place. If not, nothing here is asked for a `&mut` to one.
    const ADDRESSABLE: bool = true;
    /// Whether `as_slice` and `as_mut_slice` always succeed, so that nothing else finds elements.
    const CONTIGUOUS: bool = false;
    /// The length at which `push` must not be called, if there is one.
    const MAX_LEN: Option<usize> = None;

    fn len(&self) -> usize;
    fn get(&self, index: usize) -> Option<&Self::Item>;
    fn get_mut(&mut self, index: usize) -> Option<&mut Self::Item>;
    fn iter(&self) -> impl Iterator<Item = &Self::Item>;
    fn iter_mut(&mut self) -> impl Iterator<Item = &mut Self::Item>;
    fn push(&mut self, item: Self::Item);
    fn pop(&mut self) -> Option<Self::Item>;
    /// Exchanges two elements; both indices are in range.
    fn swap(&mut self, a: usize, b: usize);

    /// Takes out an element and closes the gap; the index is in range.
    fn remove(&mut self, index: usize) -> Option<Self::Item> {
        for next in index + 1..self.len() {
            self.swap(next - 1, next);
        }
        self.pop()
    }

    fn truncate(&mut self, len: usize) {
        for _ in len..self.len() {
            self.pop();
        }
    }

    /// Makes room for more elements, where that saves allocations.
    fn reserve(&mut self, _additional: usize) {}

    fn capacity(&self) -> usize {
        self.len()
    }

    fn as_slice(&self) -> Option<&[Self::Item]> {
        None
    }

    fn as_mut_slice(&mut self) -> Option<&mut [Self::Item]> {
        None
    }
}

/// A map or a set. `Default` gives an empty one.
///
/// In a set each member is its own value, and is never changed in place.
pub trait Keyed<Via = Builtin>: Default + 'static {
    type Key: 'static;
    type Value: 'static;

    const IS_SET: bool = false;

    fn len(&self) -> usize;
    fn iter(&self) -> impl Iterator<Item = (&Self::Key, &Self::Value)>;
    fn get(&self, key: &Self::Key) -> Option<&Self::Value>;
    fn remove(&mut self, key: &Self::Key) -> Option<Self::Value>;
    fn clear(&mut self);

    /// Adds or replaces an entry, and gives a map's new value. A set does not call `value`.
    fn insert<E>(
        &mut self,
        key: Self::Key,
        value: impl FnOnce() -> Result<Self::Value, E>,
    ) -> Result<Option<&mut Self::Value>, E>;

    fn get_borrowed<Q: ?Sized + Hash + Ord>(&self, key: &Q) -> Option<&Self::Value>
    where
        Self::Key: Borrow<Q>;

    fn remove_borrowed<Q: ?Sized + Hash + Ord>(&mut self, key: &Q) -> Option<Self::Value>
    where
        Self::Key: Borrow<Q>;

    fn iter_mut(&mut self) -> impl Iterator<Item = (&Self::Key, &mut Self::Value)> {
        core::iter::empty()
    }

    fn get_mut(&mut self, _key: &Self::Key) -> Option<&mut Self::Value> {
        None
    }

    fn get_borrowed_mut<Q: ?Sized + Hash + Ord>(&mut self, _key: &Q) -> Option<&mut Self::Value>
    where
        Self::Key: Borrow<Q>,
    {
        None
    }
}

/// A pointer through which the target is only read.
pub trait SharedPointer: Deref + 'static {
    fn from_box(target: Box<Self::Target>) -> Self;

    /// The target, if it may be changed because no other pointer leads to it.
    fn get_mut(&mut self) -> Option<&mut Self::Target> {
        None
    }
}

/// Why a cell did not open.
#[derive(Clone, Copy)]
pub enum Denied {
    /// Someone else holds it.
    Borrowed,
    /// A thread panicked while it held the lock.
    Poisoned,
    /// It has no guards, as a `Cell` or an atomic has none.
    CopyOnly,
    /// It has not been set yet.
    Empty,
    /// Its content changes only behind `&mut`.
    ReadOnly,
}

/// A value whose content can change behind `&`: a cell, a lock or an atomic.
///
/// It gives either a copy, by `load`, or guards. With `wait`, a lock blocks until it is free.
pub trait SharedCell<Via = Builtin>: 'static {
    type Content: 'static;

    /// Whether it starts empty and is set once.
    const IS_ONCE: bool = false;

    fn new(content: Self::Content) -> Self;
    fn get_mut(&mut self) -> Result<&mut Self::Content, Denied>;

    fn load(&self) -> Option<Self::Content> {
        None
    }

    fn read(&self, _wait: bool) -> Result<impl Deref<Target = Self::Content>, Denied> {
        Err::<&Self::Content, _>(Denied::CopyOnly)
    }

    fn write(&self, _wait: bool) -> Result<impl DerefMut<Target = Self::Content>, Denied> {
        Err::<&mut Self::Content, _>(Denied::CopyOnly)
    }
}

/// Why nothing passed through a channel.
#[derive(Clone, Copy)]
pub enum Stalled {
    WouldBlock,
    Closed,
}

/// One end of a channel.
pub trait ChannelEnd: 'static {
    type Item: 'static;

    const DIRECTION: ChanDir;

    /// Sends `item`, which a sender is always given, or gives the next one that is received.
    fn transfer(&self, item: Option<Self::Item>, wait: bool)
    -> Result<Option<Self::Item>, Stalled>;
}
