//! `BTreeMap` and `BTreeSet`.

use alloc::collections::btree_map::Entry;
use alloc::collections::{BTreeMap, BTreeSet};

use crate::impls::prelude::*;

map!([K: Ord + 'static, V: 'static] BTreeMap<K, V>, remove_entry, |map, key, value| {
    match map.entry(key) {
        Entry::Vacant(vacant) => vacant.insert(value),
        Entry::Occupied(mut occupied) => {
            occupied.insert(value);
            occupied.into_mut()
        }
    }
});
public_map!([K: GoType + Ord, V: GoType] BTreeMap<K, V>);

set!([T: Ord + 'static] BTreeSet<T>, take);
public_set!([T: GoType + Ord] BTreeSet<T>);
