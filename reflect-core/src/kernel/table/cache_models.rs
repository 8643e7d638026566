//! Loom models of the cache. `tests/fixtures/loom` builds them, and `.ci/loom` runs them.
//!
//! Here the first table has four slots, so the second, third and fifth entries each make it grow. The front has one
//! place, so every new entry takes it from another.

use loom::cell::UnsafeCell;
use loom::sync::Arc;
use loom::thread::{self, JoinHandle};

use super::{AtomicPtr, Cache, Key, Mutex, Store, null_mut};

/// A value that fails the model if it is read without the write that made it happening before.
struct Watched(UnsafeCell<usize>);

// SAFETY: it is written only in `new`, before it is shared.
unsafe impl Sync for Watched {}

impl Watched {
    fn new(number: usize) -> Self {
        Self(UnsafeCell::new(number))
    }

    fn read(&self) -> usize {
        // SAFETY: the pointer is to our own field, which nothing writes.
        self.0.with(|number| unsafe { *number })
    }
}

type Shared = Arc<Cache<Watched, 1>>;

fn key(number: usize) -> Key {
    (number * 8, number)
}

fn add(cache: &Shared, number: usize) {
    assert_eq!(
        cache.get_or(key(number), || Watched::new(number)).read(),
        number
    );
}

fn find(cache: &Shared, number: usize) -> bool {
    cache
        .get(key(number))
        .inspect(|found| assert_eq!(found.read(), number))
        .is_some()
}

fn spawn<T: 'static>(cache: &Shared, work: impl FnOnce(&Shared) -> T + 'static) -> JoinHandle<T> {
    let cache = Arc::clone(cache);
    thread::spawn(move || work(&cache))
}

/// Checks every interleaving of `scenario`, on caches that start with the entries `0..count` for each of `counts`.
fn model(counts: std::ops::Range<usize>, scenario: fn(&Shared, usize)) {
    for count in counts {
        loom::model(move || {
            let store = Mutex::new(Store {
                tables: vec![],
                entries: vec![],
            });
            let (front, current) = ([AtomicPtr::new(null_mut())], AtomicPtr::new(null_mut()));
            let cache = Arc::new(Cache {
                front,
                current,
                store,
            });
            (0..count).for_each(|number| add(&cache, number));
            scenario(&cache, count);
        });
    }
}

/// Covers the first table, a growth, and a slot filled in place.
#[test]
fn a_reader_sees_a_new_entry_whole_or_not_at_all() {
    model(0..5, |cache, new| {
        let reader = spawn(cache, move |cache| find(cache, new));
        let writer = spawn(cache, move |cache| add(cache, new));
        reader.join().unwrap();
        writer.join().unwrap();
        assert!(find(cache, new));
    });
}

#[test]
fn growth_never_hides_an_old_entry() {
    model(1..4, |cache, new| {
        let writer = spawn(cache, move |cache| {
            (new..new + 2).for_each(|number| add(cache, number))
        });
        let held = cache.get(key(0)).unwrap();
        assert!(find(cache, new - 1));
        writer.join().unwrap();
        assert!(std::ptr::eq(held, cache.get(key(0)).unwrap()));
    });
}

#[test]
fn an_entry_that_loses_the_front_is_found_behind_it() {
    model(1..4, |cache, new| {
        let writer = spawn(cache, move |cache| add(cache, new));
        let reader = spawn(cache, move |cache| {
            cache.get_or(key(new - 1), || unreachable!()).read()
        });
        assert_eq!(reader.join().unwrap(), new - 1);
        writer.join().unwrap();
    });
}

#[test]
fn racing_inserts_of_one_key_agree() {
    model(0..5, |cache, new| {
        let racers = [100, 200].map(|own| {
            spawn(cache, move |cache| {
                cache.get_or(key(new), || Watched::new(own)).read()
            })
        });
        let winner = racers.map(|racer| racer.join().unwrap());
        assert_eq!(winner, [cache.get(key(new)).unwrap().read(); 2]);
        assert_eq!(cache.store.lock().unwrap().entries.len(), new + 1);
    });
}

#[test]
fn racing_inserts_of_two_keys_keep_both() {
    model(0..4, |cache, new| {
        let writers = [new, new + 1].map(|number| spawn(cache, move |cache| add(cache, number)));
        writers
            .into_iter()
            .for_each(|writer| writer.join().unwrap());
        assert!((0..new + 2).all(|number| find(cache, number)));
    });
}
