//! Finding keys in a map that refuses lookups.
//!
//! A lookup runs the keys' own `Hash` or `Ord`, which may not be allowed behind an unexported
//! field. Such a map still lists its entries, so they are indexed here by their content.

use alloc::collections::VecDeque;

use super::fingerprint::Fingerprints;
use crate::base::platform::HashMap;
use crate::{ErrorKind, Result, Type, Value};

/// Whether `map_index` works on this map or set.
pub(super) fn can_be_searched(map: &Value<'_>) -> bool {
    if map.ty().key().is_some_and(Type::holds_borrow) {
        return false;
    }
    if map.can_interface() {
        return true;
    }
    let Ok(mut entries) = map.view().entries() else {
        return false;
    };
    entries.next().is_none_or(|(key, _)| {
        let refusal = map.contains(key).err();
        refusal.is_none_or(|refusal| refusal.kind() != ErrorKind::Unexported)
    })
}

/// A key and its value. For a set, both are the member.
pub(super) type Entry<'v> = (Value<'v>, Value<'v>);

/// The entries of a map that have not been taken yet, by the fingerprints of their keys.
pub(super) struct KeyIndex<'v> {
    fingerprints: Fingerprints,
    buckets: HashMap<u64, VecDeque<Entry<'v>>>,
}

impl<'v> KeyIndex<'v> {
    pub(super) fn new(map: Value<'v>) -> Result<Self> {
        let mut fingerprints = Fingerprints::default();
        let mut buckets: HashMap<u64, VecDeque<Entry<'v>>> = HashMap::new();
        for (key, value) in map.entries()? {
            let bucket = buckets.entry(fingerprints.of(key.view())).or_default();
            bucket.push_back((key, value));
        }
        Ok(Self {
            fingerprints,
            buckets,
        })
    }

    /// Takes the only entry whose key can equal `key`, if fingerprints alone rule out all others.
    pub(super) fn take_only_candidate(&mut self, key: &Value<'_>) -> Option<Entry<'v>> {
        let fingerprint = self.fingerprints.of(key.view());
        let bucket = self.buckets.get_mut(&fingerprint)?;
        if bucket.len() == 1 && self.fingerprints.are_reliable() {
            bucket.pop_front()
        } else {
            None
        }
    }

    /// Takes the first entry whose key has the fingerprint of `key`, and which `matches` accepts.
    pub(super) fn take_similar(
        &mut self,
        key: &Value<'_>,
        matches: impl FnMut(&Entry<'v>) -> bool,
    ) -> Option<Entry<'v>> {
        let fingerprint = self.fingerprints.of(key.view());
        let bucket = self.buckets.get_mut(&fingerprint)?;
        let position = bucket.iter().position(matches)?;
        bucket.remove(position)
    }

    /// The entries that were never taken.
    #[cfg(feature = "diff")]
    pub(super) fn into_rest(self) -> impl Iterator<Item = Entry<'v>> {
        self.buckets.into_values().flatten()
    }

    /// Where fingerprints may have hidden an equal key, takes any entry that `matches` accepts.
    pub(super) fn take_dissimilar(
        &mut self,
        mut matches: impl FnMut(&Entry<'v>) -> bool,
    ) -> Option<Entry<'v>> {
        if self.fingerprints.are_reliable() {
            return None;
        }
        self.buckets.values_mut().find_map(|bucket| {
            let position = bucket.iter().position(&mut matches)?;
            bucket.remove(position)
        })
    }
}
