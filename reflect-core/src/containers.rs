//! The container traits, for the standard library and the optional dependencies.

use std::borrow::Borrow;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, LinkedList, VecDeque, btree_map};
use std::hash::{BuildHasher, Hash};

use crate::GoType;
use crate::container::{Map, Sequence, Set};

/// Writes trait methods of one line. `<Q: K>` stands for a borrowed form `Q` of the key `K`.
macro_rules! forward {
    ($(fn $name:ident$(<$Q:ident: $key:ty>)?($($params:tt)*) $(-> $result:ty)? = $body:expr;)*) => {$(
        fn $name$(<$Q: ?Sized + Hash + Ord>)?($($params)*) $(-> $result)? $(where $key: Borrow<$Q>)? {
            $body
        }
    )*};
}

impl<T: GoType> Sequence for VecDeque<T> {
    type Item = T;

    forward! {
        fn len(&self) -> usize = self.len();
        fn get(&self, index: usize) -> Option<&T> = self.get(index);
        fn get_mut(&mut self, index: usize) -> Option<&mut T> = self.get_mut(index);
        fn iter(&self) -> impl Iterator<Item = &T> = self.iter();
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> = self.iter_mut();
        fn push(&mut self, item: T) = self.push_back(item);
        fn pop(&mut self) -> Option<T> = self.pop_back();
        fn swap(&mut self, a: usize, b: usize) = self.swap(a, b);
        fn capacity(&self) -> usize = self.capacity();
    }
}

/// An index is reached from the nearer end, so that the last element costs no walk.
impl<T: GoType> Sequence for LinkedList<T> {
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

    fn swap(&mut self, a: usize, b: usize) {
        let mut between = self.iter_mut().take(a.max(b) + 1).skip(a.min(b));
        if let (Some(first), Some(last)) = (between.next(), between.last()) {
            std::mem::swap(first, last);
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

/// A map's own `remove` leaks the value if the key's destructor panics.
fn without_key<K, V>((key, value): (K, V)) -> V {
    drop(key);
    value
}

macro_rules! map {
    ([$($generics:tt)*] $ty:ty, $remove:ident, |$map:ident, $key:ident, $value:ident| $insert:expr) => {
        impl<V: GoType, $($generics)*> Map for $ty {
            type Key = K;
            type Value = V;

            forward! {
                fn len(&self) -> usize = self.len();
                fn iter(&self) -> impl Iterator<Item = (&K, &V)> = self.iter();
                fn iter_mut(&mut self) -> impl Iterator<Item = (&K, &mut V)> = self.iter_mut();
                fn get(&self, key: &K) -> Option<&V> = self.get(key);
                fn get_mut(&mut self, key: &K) -> Option<&mut V> = self.get_mut(key);
                fn remove(&mut self, key: &K) -> Option<V> = self.$remove(key).map(without_key);
                fn clear(&mut self) = self.clear();
                fn get_borrowed<Q: K>(&self, key: &Q) -> Option<&V> = self.get(key);
                fn get_borrowed_mut<Q: K>(&mut self, key: &Q) -> Option<&mut V> = self.get_mut(key);
                fn remove_borrowed<Q: K>(&mut self, key: &Q) -> Option<V> = self.$remove(key).map(without_key);
            }

            fn insert(&mut self, $key: K, $value: V) -> &mut V {
                let $map = self;
                $insert
            }
        }
    };
}

macro_rules! set {
    ([$($generics:tt)*] $ty:ty, $take:ident) => {
        impl<$($generics)*> Set for $ty {
            type Item = T;

            forward! {
                fn len(&self) -> usize = self.len();
                fn iter(&self) -> impl Iterator<Item = &T> = self.iter();
                fn get(&self, item: &T) -> Option<&T> = self.get(item);
                fn insert(&mut self, item: T) = _ = self.insert(item);
                fn take(&mut self, item: &T) -> Option<T> = self.$take(item);
                fn clear(&mut self) = self.clear();
                fn get_borrowed<Q: T>(&self, item: &Q) -> Option<&T> = self.get(item);
                fn take_borrowed<Q: T>(&mut self, item: &Q) -> Option<T> = self.$take(item);
            }
        }
    };
}

map!([K: GoType + Hash + Eq, H: BuildHasher + Default + 'static] HashMap<K, V, H>, remove_entry, |map, key, value| {
    map.entry(key).insert_entry(value).into_mut()
});
map!([K: GoType + Ord] BTreeMap<K, V>, remove_entry, |map, key, value| match map.entry(key) {
    btree_map::Entry::Vacant(vacant) => vacant.insert(value),
    btree_map::Entry::Occupied(mut occupied) => {
        occupied.insert(value);
        occupied.into_mut()
    }
});
set!([T: GoType + Hash + Eq, H: BuildHasher + Default + 'static] HashSet<T, H>, take);
set!([T: GoType + Ord] BTreeSet<T>, take);

// Removing keeps the order of the rest.
#[cfg(feature = "indexmap")]
map!([K: GoType + Hash + Eq, H: BuildHasher + Default + 'static] indexmap::IndexMap<K, V, H>, shift_remove_entry, |map, key, value| {
    let (index, _) = map.insert_full(key, value);
    &mut map[index]
});
#[cfg(feature = "indexmap")]
set!([T: GoType + Hash + Eq, H: BuildHasher + Default + 'static] indexmap::IndexSet<T, H>, shift_take);

/// The methods of a sequence that dereferences to a slice.
#[cfg(any(feature = "smallvec", feature = "bytes"))]
macro_rules! like_a_slice {
    () => {
        forward! {
            fn len(&self) -> usize = self.len();
            fn get(&self, index: usize) -> Option<&Self::Item> = self[..].get(index);
            fn get_mut(&mut self, index: usize) -> Option<&mut Self::Item> = self[..].get_mut(index);
            fn iter_mut(&mut self) -> impl Iterator<Item = &mut Self::Item> = self[..].iter_mut();
            fn swap(&mut self, a: usize, b: usize) = self[..].swap(a, b);
            fn capacity(&self) -> usize = self.capacity();
            fn as_slice(&self) -> Option<&[Self::Item]> = Some(self);
            fn as_mut_slice(&mut self) -> Option<&mut [Self::Item]> = Some(self);
        }
    };
}

#[cfg(feature = "smallvec")]
impl<A: smallvec::Array<Item: GoType> + 'static> Sequence for smallvec::SmallVec<A> {
    type Item = A::Item;

    like_a_slice!();
    forward! {
        fn push(&mut self, item: A::Item) = self.push(item);
        fn pop(&mut self) -> Option<A::Item> = self.pop();
    }
}

#[cfg(feature = "bytes")]
impl Sequence for bytes::BytesMut {
    type Item = u8;

    like_a_slice!();
    forward! {
        fn push(&mut self, item: u8) = self.extend_from_slice(&[item]);
        fn pop(&mut self) -> Option<u8> = self.last().copied().inspect(|_| self.truncate(self.len() - 1));
    }
}

/// Its buffer may be shared, so a change takes the buffer over or copies it.
#[cfg(feature = "bytes")]
impl Sequence for bytes::Bytes {
    type Item = u8;
    const ADDRESSABLE: bool = false;

    forward! {
        fn len(&self) -> usize = self.len();
        fn get(&self, index: usize) -> Option<&u8> = self[..].get(index);
        fn get_mut(&mut self, _: usize) -> Option<&mut u8> = None;
        fn iter_mut(&mut self) -> impl Iterator<Item = &mut u8> = std::iter::empty();
        fn push(&mut self, item: u8) = edit(self, |bytes| bytes.extend_from_slice(&[item]));
        fn pop(&mut self) -> Option<u8> = self.last().copied().inspect(|_| self.truncate(self.len() - 1));
        fn swap(&mut self, a: usize, b: usize) = edit(self, |bytes| bytes[..].swap(a, b));
        fn as_slice(&self) -> Option<&[u8]> = Some(self);
    }
}

#[cfg(feature = "bytes")]
fn edit(frozen: &mut bytes::Bytes, change: impl FnOnce(&mut bytes::BytesMut)) {
    let mut bytes = std::mem::take(frozen).into();
    change(&mut bytes);
    *frozen = bytes.freeze();
}
