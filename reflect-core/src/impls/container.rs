//! Describing a container of your own.
//!
//! Implement one of these traits, and derive with `#[go(sequence)]`, `#[go(map)]`, `#[go(set)]` or
//! `#[go(lock)]`. The type then has the kind `Slice`, `Map`, `Set` or `Cell` and every operation of
//! that kind; its own fields are not shown. The traits are safe: a wrong implementation gives wrong
//! answers or errors, never undefined behaviour.
//!
//! A container of your own is not opened behind an unexported field, because that would run its code there.
//!
//! ```
//! use gotype::{GoType, container::Sequence, value_of};
//!
//! #[derive(GoType, Default)]
//! #[go(sequence)]
//! struct Stack(Vec<u8>);
//!
//! impl Sequence for Stack {
//!     type Item = u8;
//!     fn len(&self) -> usize { self.0.len() }
//!     fn get(&self, index: usize) -> Option<&u8> { self.0.get(index) }
//!     fn get_mut(&mut self, index: usize) -> Option<&mut u8> { self.0.get_mut(index) }
//!     fn iter_mut(&mut self) -> impl Iterator<Item = &mut u8> { self.0.iter_mut() }
//!     fn push(&mut self, item: u8) { self.0.push(item) }
//!     fn pop(&mut self) -> Option<u8> { self.0.pop() }
//!     fn swap(&mut self, a: usize, b: usize) { self.0.swap(a, b) }
//! }
//!
//! let mut stack = Stack::default();
//! value_of(&mut stack).elem()?.append(7u8)?;
//! assert_eq!(value_of(&stack).to_string(), "[7]");
//! # Ok::<(), gotype::Error>(())
//! ```

#![allow(
    clippy::len_without_is_empty,
    reason = "these traits are called by gotype, which needs only `len`"
)]

use core::borrow::Borrow;
use core::hash::Hash;
use core::ops::{Deref, DerefMut};

use crate::GoType;
use crate::kernel::model::Own;
use crate::kernel::ops::clone_value;

/// A growable list: kind [`Slice`](crate::Kind::Slice). `Default` must give an empty one.
///
/// The [module](self) has an example.
#[diagnostic::on_unimplemented(
    note = "`#[go(sequence)]` needs `impl gotype::container::Sequence for {Self}`"
)]
pub trait Sequence: Default + 'static {
    /// The type of the elements.
    type Item: GoType;

    /// Whether elements can be changed in place. If not, `get_mut` and `iter_mut` are never called.
    const ADDRESSABLE: bool = true;

    /// The number of elements.
    fn len(&self) -> usize;
    /// The element at `index`.
    fn get(&self, index: usize) -> Option<&Self::Item>;
    /// The element at `index`, to be changed.
    fn get_mut(&mut self, index: usize) -> Option<&mut Self::Item>;
    /// Every element in order, to be changed.
    fn iter_mut(&mut self) -> impl Iterator<Item = &mut Self::Item>;
    /// Adds an element at the end.
    fn push(&mut self, item: Self::Item);
    /// Takes the last element.
    fn pop(&mut self) -> Option<Self::Item>;
    /// Exchanges two elements; both indices are in range.
    fn swap(&mut self, a: usize, b: usize);

    /// Every element in order. Override it if `get` is slow.
    fn iter(&self) -> impl Iterator<Item = &Self::Item> {
        (0..self.len()).map_while(|index| self.get(index))
    }

    /// How many elements fit without allocating.
    fn capacity(&self) -> usize {
        self.len()
    }

    /// The elements, if they lie side by side. This enables `slice` and `bytes`, and iteration with no allocation.
    fn as_slice(&self) -> Option<&[Self::Item]> {
        None
    }

    /// The same as [`as_slice`](Self::as_slice), to be changed.
    fn as_mut_slice(&mut self) -> Option<&mut [Self::Item]> {
        None
    }
}

/// A table of keys and values: kind [`Map`](crate::Kind::Map). `Default` must give an empty one.
///
/// The `_borrowed` methods look up a `String` key by `str`, and the like. By default they scan the entries.
///
/// ```
/// use gotype::{GoType, container::Map, value_of};
/// use std::collections::BTreeMap;
///
/// #[derive(GoType, Default)]
/// #[go(map)]
/// struct Scores(BTreeMap<String, u8>);
///
/// impl Map for Scores {
///     type Key = String;
///     type Value = u8;
///     fn len(&self) -> usize { self.0.len() }
///     fn iter(&self) -> impl Iterator<Item = (&String, &u8)> { self.0.iter() }
///     fn iter_mut(&mut self) -> impl Iterator<Item = (&String, &mut u8)> { self.0.iter_mut() }
///     fn get(&self, key: &String) -> Option<&u8> { self.0.get(key) }
///     fn get_mut(&mut self, key: &String) -> Option<&mut u8> { self.0.get_mut(key) }
///     fn insert(&mut self, key: String, value: u8) -> &mut u8 {
///         self.0.entry(key).and_modify(|old| *old = value).or_insert(value)
///     }
///     fn remove(&mut self, key: &String) -> Option<u8> { self.0.remove(key) }
///     fn clear(&mut self) { self.0.clear() }
/// }
///
/// let mut scores = Scores::default();
/// value_of(&mut scores).path_or_insert("ada")?.set_uint(7)?;
/// assert_eq!(scores.0["ada"], 7);
/// # Ok::<(), gotype::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    note = "`#[go(map)]` needs `impl gotype::container::Map for {Self}`"
)]
pub trait Map: Default + 'static {
    /// The type of the keys.
    type Key: GoType;
    /// The type of the values.
    type Value: GoType;

    /// The number of entries.
    fn len(&self) -> usize;
    /// Every entry.
    fn iter(&self) -> impl Iterator<Item = (&Self::Key, &Self::Value)>;
    /// Every entry, with values to be changed.
    fn iter_mut(&mut self) -> impl Iterator<Item = (&Self::Key, &mut Self::Value)>;
    /// The value for `key`.
    fn get(&self, key: &Self::Key) -> Option<&Self::Value>;
    /// The value for `key`, to be changed.
    fn get_mut(&mut self, key: &Self::Key) -> Option<&mut Self::Value>;
    /// Adds or replaces an entry, and gives its value.
    fn insert(&mut self, key: Self::Key, value: Self::Value) -> &mut Self::Value;
    /// Takes out the entry for `key`.
    fn remove(&mut self, key: &Self::Key) -> Option<Self::Value>;
    /// Removes every entry.
    fn clear(&mut self);

    /// [`get`](Self::get), by a borrowed form of the key.
    fn get_borrowed<Q: ?Sized + Hash + Ord>(&self, key: &Q) -> Option<&Self::Value>
    where
        Self::Key: Borrow<Q>,
    {
        self.iter()
            .find(|entry| entry.0.borrow() == key)
            .map(|entry| entry.1)
    }

    /// [`get_mut`](Self::get_mut), by a borrowed form of the key.
    fn get_borrowed_mut<Q: ?Sized + Hash + Ord>(&mut self, key: &Q) -> Option<&mut Self::Value>
    where
        Self::Key: Borrow<Q>,
    {
        self.iter_mut()
            .find(|entry| entry.0.borrow() == key)
            .map(|entry| entry.1)
    }

    /// [`remove`](Self::remove), by a borrowed form of the key.
    fn remove_borrowed<Q: ?Sized + Hash + Ord>(&mut self, key: &Q) -> Option<Self::Value>
    where
        Self::Key: Borrow<Q>,
    {
        let (found, _) = self.iter().find(|entry| entry.0.borrow() == key)?;
        let found = clone_value::<Own<Self::Key>>(found).ok()?;
        self.remove(&found)
    }
}

/// A collection of distinct members: kind [`Set`](crate::Kind::Set). `Default` must give an empty one.
///
/// The `_borrowed` methods look up a `String` member by `str`, and the like. By default they scan the members.
///
/// ```
/// use gotype::{GoType, container::Set, value_of};
///
/// #[derive(GoType, Default)]
/// #[go(set)]
/// struct Ports(std::collections::BTreeSet<u16>);
///
/// impl Set for Ports {
///     type Item = u16;
///     fn len(&self) -> usize { self.0.len() }
///     fn iter(&self) -> impl Iterator<Item = &u16> { self.0.iter() }
///     fn get(&self, port: &u16) -> Option<&u16> { self.0.get(port) }
///     fn insert(&mut self, port: u16) { self.0.insert(port); }
///     fn take(&mut self, port: &u16) -> Option<u16> { self.0.take(port) }
///     fn clear(&mut self) { self.0.clear() }
/// }
///
/// let mut ports = Ports::default();
/// value_of(&mut ports).elem()?.append(80u16)?;
/// assert!(value_of(&ports).contains(80u16)?);
/// # Ok::<(), gotype::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    note = "`#[go(set)]` needs `impl gotype::container::Set for {Self}`"
)]
pub trait Set: Default + 'static {
    /// The type of the members.
    type Item: GoType;

    /// The number of members.
    fn len(&self) -> usize;
    /// Every member.
    fn iter(&self) -> impl Iterator<Item = &Self::Item>;
    /// The member that equals `item`.
    fn get(&self, item: &Self::Item) -> Option<&Self::Item>;
    /// Adds a member, unless an equal one is there.
    fn insert(&mut self, item: Self::Item);
    /// Takes out the member that equals `item`.
    fn take(&mut self, item: &Self::Item) -> Option<Self::Item>;
    /// Removes every member.
    fn clear(&mut self);

    /// [`get`](Self::get), by a borrowed form of the member.
    fn get_borrowed<Q: ?Sized + Hash + Ord>(&self, item: &Q) -> Option<&Self::Item>
    where
        Self::Item: Borrow<Q>,
    {
        self.iter().find(|&member| member.borrow() == item)
    }

    /// [`take`](Self::take), by a borrowed form of the member.
    fn take_borrowed<Q: ?Sized + Hash + Ord>(&mut self, item: &Q) -> Option<Self::Item>
    where
        Self::Item: Borrow<Q>,
    {
        let found = clone_value::<Own<Self::Item>>(self.get_borrowed(item)?).ok()?;
        self.take(&found)
    }
}

/// A lock, or any other cell that lends its content under a guard: kind [`Cell`](crate::Kind::Cell).
///
/// For a lock of another crate, implement it on a struct that wraps one.
///
/// ```
/// use gotype::{GoType, container::Lock, value_of};
/// use std::cell::RefCell;
/// use std::ops::{Deref, DerefMut};
///
/// #[derive(GoType)]
/// #[go(lock)]
/// struct Counter(RefCell<u32>);
///
/// impl Lock for Counter {
///     type Content = u32;
///     fn new(content: u32) -> Self { Self(content.into()) }
///     fn get_mut(&mut self) -> &mut u32 { self.0.get_mut() }
///     fn read(&self, _wait: bool) -> Option<impl Deref<Target = u32>> { self.0.try_borrow().ok() }
///     fn write(&self, _wait: bool) -> Option<impl DerefMut<Target = u32>> { self.0.try_borrow_mut().ok() }
/// }
///
/// let counter = Counter::new(1);
/// value_of(&counter).lock_mut()?.value_mut().set_uint(2)?;
/// assert_eq!(value_of(&counter).to_string(), "2");
/// # Ok::<(), gotype::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    note = "`#[go(lock)]` needs `impl gotype::container::Lock for {Self}`"
)]
pub trait Lock: 'static {
    /// The type of what it guards.
    type Content: GoType;

    /// A lock around `content`. Any code may make one through [`Type::wrap`](crate::Type::wrap).
    fn new(content: Self::Content) -> Self;
    /// The content of a lock that nothing else can reach.
    fn get_mut(&mut self) -> &mut Self::Content;
    /// A guard for reading. `None` says that the lock is held; with `wait`, block instead if you can.
    fn read(&self, wait: bool) -> Option<impl Deref<Target = Self::Content>>;
    /// A guard for writing, on the same terms.
    fn write(&self, wait: bool) -> Option<impl DerefMut<Target = Self::Content>>;
}
