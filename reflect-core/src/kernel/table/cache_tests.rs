//! The cache on real threads. `cache_models.rs` checks its memory orderings.

use std::panic::catch_unwind;
use std::sync::{Arc, Barrier};
use std::{ptr, thread};

use super::{Cache, FIRST, Key, hash};

const MANY: usize = 10_000;

/// Spaced as the descriptors of one interface and many types are.
fn key(number: usize) -> Key {
    (0x5555_1000, 0x5556_0000 + number * 96)
}

#[test]
fn entries_stay_where_they_are_as_the_table_grows() {
    let cache = Cache::<_, 64>::new();
    let values: Vec<&usize> = (0..MANY)
        .map(|number| cache.get_or(key(number), || number))
        .collect();
    for (number, value) in values.into_iter().enumerate() {
        assert_eq!(*value, number);
        assert!(ptr::eq(value, cache.get_or(key(number), || unreachable!())));
        assert_eq!(cache.get(key(MANY + number)), None);
    }
}

#[test]
fn a_hit_takes_few_probes_in_a_large_table() {
    for stride in [1, 8, 64, 96, 128, 4096] {
        let cache = Cache::<_>::new();
        for number in 0..MANY {
            cache.get_or((0x5555_1000, 0x5556_0000 + number * stride), || ());
        }
        let store = cache.store.lock().unwrap();
        let slots = &store.tables.last().unwrap().get().slots;
        let probes = store.entries.iter().map(|entry| {
            let from_home = slots[hash(entry.get().key) % slots.len()..]
                .iter()
                .chain(slots);
            1 + from_home
                .take_while(|slot| slot.load(super::Relaxed) != entry.0.as_ptr())
                .count()
        });
        let probes: usize = probes.sum();
        assert!(probes < MANY * 2, "{probes} probes for keys {stride} apart");
    }
}

#[test]
fn colliding_keys_wrap_around_the_end() {
    let keys: Vec<Key> = (0..)
        .map(key)
        .filter(|&key| hash(key) % FIRST == FIRST - 1)
        .take(9)
        .collect();
    let cache = Cache::<_>::new();
    for &key in &keys[1..] {
        cache.get_or(key, || key);
    }
    assert!(keys[1..].iter().all(|key| cache.get(*key) == Some(key)));
    assert_eq!(cache.get(keys[0]), None);
}

#[test]
fn racing_threads_agree_and_every_value_is_dropped_once() {
    let (cache, start, alive) = (Cache::<_, 64>::new(), Barrier::new(4), Arc::new(()));
    let winners = thread::scope(|scope| {
        let (cache, start, alive) = (&cache, &start, &alive);
        let racers = [0, 1, 2, 3].map(|racer| {
            scope.spawn(move || {
                start.wait();
                (0..MANY)
                    .map(|number| cache.get_or(key(number), || (racer, Arc::clone(alive))).0)
                    .collect::<Vec<u8>>()
            })
        });
        racers.map(|racer| racer.join().unwrap())
    });
    assert!(winners.iter().all(|seen| *seen == winners[0]));
    assert_eq!(Arc::strong_count(&alive), 1 + MANY);
    drop(cache);
    assert_eq!(Arc::strong_count(&alive), 1);
}

#[test]
fn a_builder_may_use_the_cache() {
    let cache = Cache::<_>::new();
    assert_eq!(*cache.get_or(key(0), || cache.get_or(key(1), || 1) + 1), 2);
    assert_eq!(
        *cache.get_or(key(2), || cache.get_or(key(2), || 1) + 1),
        1,
        "the first value stays"
    );
}

#[test]
fn a_panicking_builder_leaves_no_entry() {
    static CACHE: Cache<u8> = Cache::new();
    assert!(catch_unwind(|| CACHE.get_or(key(0), || panic!("on purpose"))).is_err());
    assert_eq!(CACHE.get(key(0)), None);
    assert_eq!(*CACHE.get_or(key(0), || 7), 7);
}
