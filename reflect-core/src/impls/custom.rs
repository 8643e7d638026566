//! Connects the public container traits to the kernel's.

use core::ops::{Deref, DerefMut};

use super::container::{Lock, Map, Sequence, Set};
use super::prelude::*;

/// Selects a type's implementation of [`Sequence`].
pub struct AsSequence;
/// Selects a type's implementation of [`Map`].
pub struct AsMap;
/// Selects a type's implementation of [`Set`].
pub struct AsSet;
/// Selects a type's implementation of [`Lock`].
pub struct AsLock;

/// The calls that the derive makes for `#[go(sequence)]`, `#[go(map)]`, `#[go(set)]` and `#[go(lock)]`.
impl<T> Builder<T> {
    /// Gives the type the kind `Slice`.
    pub const fn sequence(self) -> Self
    where
        T: Sequence,
    {
        self.custom_list::<AsSequence, Own<<T as Sequence>::Item>>()
            .with_list_hooks::<AsSequence, Own<<T as Sequence>::Item>>()
    }

    /// Gives the type the kind `Map`.
    pub const fn map(self) -> Self
    where
        T: Map,
    {
        self.custom_keyed::<AsMap, Own<<T as Map>::Key>, Own<<T as Map>::Value>>()
            .with_keyed_hooks::<AsMap, Own<<T as Map>::Key>, Own<<T as Map>::Value>>()
    }

    /// Gives the type the kind `Cell`.
    pub const fn lock(self) -> Self
    where
        T: Lock,
    {
        self.custom_cell::<AsLock, Own<<T as Lock>::Content>>()
    }

    /// Gives the type the kind `Set`.
    pub const fn set(self) -> Self
    where
        T: Set,
    {
        self.custom_keyed::<AsSet, Own<<T as Set>::Item>, Own<<T as Set>::Item>>()
            .with_keyed_hooks::<AsSet, Own<<T as Set>::Item>, Own<<T as Set>::Item>>()
    }
}

impl<S: Sequence> List<AsSequence> for S {
    type Item = S::Item;

    const ADDRESSABLE: bool = <S as Sequence>::ADDRESSABLE;

    forward! {
        fn len(&self) -> usize = Sequence::len(self);
        fn get(&self, index: usize) -> Option<&S::Item> = Sequence::get(self, index);
        fn get_mut(&mut self, index: usize) -> Option<&mut S::Item> = Sequence::get_mut(self, index);
        fn iter(&self) -> impl Iterator<Item = &S::Item> = Sequence::iter(self);
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut S::Item> = Sequence::iter_mut(self);
        fn push(&mut self, item: S::Item) = Sequence::push(self, item);
        fn pop(&mut self) -> Option<S::Item> = Sequence::pop(self);
        fn swap(&mut self, a: usize, b: usize) = Sequence::swap(self, a, b);
        fn capacity(&self) -> usize = Sequence::capacity(self);
        fn as_slice(&self) -> Option<&[S::Item]> = Sequence::as_slice(self);
        fn as_mut_slice(&mut self) -> Option<&mut [S::Item]> = Sequence::as_mut_slice(self);
    }
}

impl<M: Map> Keyed<AsMap> for M {
    type Key = M::Key;
    type Value = M::Value;

    forward! {
        fn len(&self) -> usize = Map::len(self);
        fn iter(&self) -> impl Iterator<Item = (&M::Key, &M::Value)> = Map::iter(self);
        fn iter_mut(&mut self) -> impl Iterator<Item = (&M::Key, &mut M::Value)> = Map::iter_mut(self);
        fn get(&self, key: &M::Key) -> Option<&M::Value> = Map::get(self, key);
        fn get_mut(&mut self, key: &M::Key) -> Option<&mut M::Value> = Map::get_mut(self, key);
        fn remove(&mut self, key: &M::Key) -> Option<M::Value> = Map::remove(self, key);
        fn clear(&mut self) = Map::clear(self);
        fn get_borrowed<Q: M::Key>(&self, key: &Q) -> Option<&M::Value> = Map::get_borrowed(self, key);
        fn get_borrowed_mut<Q: M::Key>(&mut self, key: &Q) -> Option<&mut M::Value> =
            Map::get_borrowed_mut(self, key);
        fn remove_borrowed<Q: M::Key>(&mut self, key: &Q) -> Option<M::Value> =
            Map::remove_borrowed(self, key);
    }

    fn insert<E>(
        &mut self,
        key: M::Key,
        value: impl FnOnce() -> Result<M::Value, E>,
    ) -> Result<Option<&mut M::Value>, E> {
        Ok(Some(Map::insert(self, key, value()?)))
    }
}

impl<S: Set> Keyed<AsSet> for S {
    type Key = S::Item;
    type Value = S::Item;

    const IS_SET: bool = true;

    forward! {
        fn len(&self) -> usize = Set::len(self);
        fn iter(&self) -> impl Iterator<Item = (&S::Item, &S::Item)> =
            Set::iter(self).map(|member| (member, member));
        fn get(&self, member: &S::Item) -> Option<&S::Item> = Set::get(self, member);
        fn remove(&mut self, member: &S::Item) -> Option<S::Item> = Set::take(self, member);
        fn clear(&mut self) = Set::clear(self);
        fn get_borrowed<Q: S::Item>(&self, member: &Q) -> Option<&S::Item> =
            Set::get_borrowed(self, member);
        fn remove_borrowed<Q: S::Item>(&mut self, member: &Q) -> Option<S::Item> =
            Set::take_borrowed(self, member);
    }

    fn insert<E>(
        &mut self,
        member: S::Item,
        _: impl FnOnce() -> Result<S::Item, E>,
    ) -> Result<Option<&mut S::Item>, E> {
        Set::insert(self, member);
        Ok(None)
    }
}

impl<L: Lock> SharedCell<AsLock> for L {
    type Content = L::Content;

    forward! {
        fn new(content: L::Content) -> Self = Lock::new(content);
        fn get_mut(&mut self) -> Result<&mut L::Content, Denied> = Ok(Lock::get_mut(self));
        fn read(&self, wait: bool) -> Result<impl Deref<Target = L::Content>, Denied> =
            Lock::read(self, wait).ok_or(Denied::Borrowed);
        fn write(&self, wait: bool) -> Result<impl DerefMut<Target = L::Content>, Denied> =
            Lock::write(self, wait).ok_or(Denied::Borrowed);
    }
}
