//! Go's `itabTable`, made general: a table that only grows, and is read without a lock.
//!
//! Readers load the current table, then probe its slots. Writers take turns under `store`. A `Release` store of a slot
//! publishes that entry, and a `Release` store of `current` publishes a whole new table. A reader with an old table, or
//! one that sees a slot still empty, merely misses: it then takes the lock and looks again. Entries and old tables are
//! freed only with the cache, so a reader never holds a dangling pointer.
//!
//! A hot cache also has a front: a fixed array in which each entry has one place, which a later entry may take. A hit
//! there needs no table and no probe. Only writers store to it, so readers never contend.

use core::ptr::{NonNull, null_mut};
#[cfg(not(all(test, loom)))]
use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

#[cfg(all(test, loom))]
use loom::sync::atomic::AtomicPtr;

use crate::base::platform::{Mutex, lock};
use crate::base::prelude::*;

/// Two addresses, or an address and a number. A `const` descriptor may have several addresses, and so several entries.
pub type Key = (usize, usize);

/// The slots of the first table. Each later one has twice as many, and none gets more than a quarter full.
const FIRST: usize = if cfg!(all(test, loom)) { 4 } else { 256 };

/// Invariant: every pointer in `front`, in `current` and in a table's slots is null or is owned by `store`.
pub struct Cache<V, const FRONT: usize = 0> {
    front: [AtomicPtr<Entry<V>>; FRONT],
    current: AtomicPtr<Table<V>>,
    store: Mutex<Store<V>>,
}

struct Store<V> {
    tables: Vec<AliasedBox<Table<V>>>,
    entries: Vec<AliasedBox<Entry<V>>>,
}

struct Entry<V> {
    key: Key,
    value: V,
}

/// Invariant: the number of slots is a power of two, and some slot is null.
struct Table<V> {
    slots: Box<[AtomicPtr<Entry<V>>]>,
}

/// A `Box` that makes no claim to be the only pointer to its content.
struct AliasedBox<T>(NonNull<T>);

// SAFETY: the content is shared with readers on any thread, and dropped on any thread.
unsafe impl<T: Send + Sync> Send for AliasedBox<T> {}

impl<T> AliasedBox<T> {
    fn new(value: T) -> Self {
        Self(NonNull::from(Box::leak(Box::new(value))))
    }

    fn get(&self) -> &T {
        // SAFETY: the content lives as long as `self`, and is only ever shared.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Drop for AliasedBox<T> {
    fn drop(&mut self) {
        // SAFETY: it came from a `Box`, and no borrow of the cache outlives the cache.
        drop(unsafe { Box::from_raw(self.0.as_ptr()) });
    }
}

#[inline(always)]
fn hash((a, b): Key) -> usize {
    let mixed = (a as u64)
        .rotate_left(17)
        .wrapping_add(b as u64)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed >> 40) as usize
}

impl<V> Table<V> {
    fn put(&self, entry: &AliasedBox<Entry<V>>) {
        let mask = self.slots.len() - 1;
        let mut at = hash(entry.get().key) & mask;
        while !self.slots[at].load(Relaxed).is_null() {
            at = (at + 1) & mask;
        }
        self.slots[at].store(entry.0.as_ptr(), Release);
    }
}

impl<V: Send + Sync, const FRONT: usize> Cache<V, FRONT> {
    #[cfg(not(all(test, loom)))]
    pub const fn new() -> Self {
        let front = [const { AtomicPtr::new(null_mut()) }; FRONT];
        let store = Store {
            tables: vec![],
            entries: vec![],
        };
        Self {
            front,
            current: AtomicPtr::new(null_mut()),
            store: Mutex::new(store),
        }
    }

    /// A key's place in the front. Keys are the addresses of descriptors, which are multiples of 8.
    #[inline(always)]
    fn place(&self, (a, b): Key) -> Option<&AtomicPtr<Entry<V>>> {
        self.front.get(((a ^ b) / 8).checked_rem(FRONT)?)
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<&V> {
        // SAFETY: the table is null or owned by `store`, and this load pairs with the store that published it.
        let table = unsafe { self.current.load(Acquire).as_ref() }?;
        let mask = table.slots.len() - 1;
        let mut at = hash(key);
        loop {
            // SAFETY: the mask keeps the index in bounds.
            let slot = unsafe { table.slots.get_unchecked(at & mask) };
            // SAFETY: the entry is null or owned by `store`, and is published as the table is.
            let entry = unsafe { slot.load(Acquire).as_ref() }?;
            if entry.key == key {
                return Some(&entry.value);
            }
            at += 1;
        }
    }

    /// `build` runs outside the lock, so it may use the cache. Of two racing values the first stays.
    #[inline(always)]
    pub fn get_or(&self, key: Key, build: impl FnOnce() -> V) -> &V {
        if FRONT == 0 {
            return self.get(key).unwrap_or_else(|| self.insert(key, build));
        }
        let entry = self
            .place(key)
            .map_or(null_mut(), |place| place.load(Acquire));
        // SAFETY: the entry is null or owned by `store`, and the load pairs with its publication.
        match unsafe { entry.as_ref() } {
            Some(entry) if entry.key == key => &entry.value,
            _ => self.behind_front(key, build),
        }
    }

    #[cold]
    #[inline(never)]
    fn behind_front(&self, key: Key, build: impl FnOnce() -> V) -> &V {
        self.get(key).unwrap_or_else(|| self.insert(key, build))
    }

    #[cold]
    #[inline(never)]
    fn insert(&self, key: Key, build: impl FnOnce() -> V) -> &V {
        let entry = AliasedBox::new(Entry {
            key,
            value: build(),
        });
        let mut store = lock(&self.store);
        if let Some(first) = self.get(key) {
            return first;
        }
        let published = entry.0;
        store.entries.push(entry);
        match store.tables.last().map(AliasedBox::get) {
            Some(table) if store.entries.len() * 4 <= table.slots.len() => {
                table.put(&store.entries[store.entries.len() - 1]);
            }
            full => {
                let size = full.map_or(FIRST, |table| table.slots.len() * 2);
                let table = AliasedBox::new(Table {
                    slots: (0..size).map(|_| AtomicPtr::new(null_mut())).collect(),
                });
                store
                    .entries
                    .iter()
                    .for_each(|entry| table.get().put(entry));
                let pointer = table.0.as_ptr();
                store.tables.push(table);
                self.current.store(pointer, Release);
            }
        }
        self.place(key)
            .inspect(|place| place.store(published.as_ptr(), Release));
        // SAFETY: `store` owns the entry for as long as `self` is borrowed.
        unsafe { &published.as_ref().value }
    }
}

#[cfg(all(test, loom))]
#[path = "cache_models.rs"]
mod models;
#[cfg(all(test, not(loom)))]
#[path = "cache_tests.rs"]
mod tests;
