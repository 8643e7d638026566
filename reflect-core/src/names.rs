//! Hashing and comparing the short names of fields, methods and tag keys.

use crate::hint::unlikely;

const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Digests a name. Two names of one length, up to 8 bytes, are equal exactly when their keys are.
///
/// gotype-derive has a twin of this and of [`slot`], with which it lays out each struct's index.
#[inline(always)]
pub(crate) const fn key(name: &[u8]) -> u64 {
    let len = name.len();
    if let (Some(first), Some(last), ..=8) = (name.first_chunk::<4>(), name.last_chunk::<4>(), len)
    {
        return u32::from_le_bytes(*first) as u64 | (u32::from_le_bytes(*last) as u64) << 32;
    }
    let Some(last) = name.last_chunk::<8>() else {
        return if len == 0 {
            0
        } else {
            name[0] as u64 | (name[len / 2] as u64) << 8 | (name[len - 1] as u64) << 16
        };
    };
    let (mut digest, mut rest) = (0u64, name);
    while let Some((word, tail @ [_, ..])) = rest.split_first_chunk::<8>() {
        digest = (digest ^ u64::from_le_bytes(*word))
            .wrapping_mul(SPREAD)
            .rotate_left(29);
        rest = tail;
    }
    digest ^ u64::from_le_bytes(*last)
}

/// Where a probe for `key` starts, in a table of `2^(64 - shift)` slots.
#[inline(always)]
pub(crate) const fn slot(key: u64, seed: u8, shift: u8) -> usize {
    key.rotate_left(seed as u32)
        .wrapping_mul(SPREAD)
        .wrapping_shr(shift as u32) as usize
}

/// Whether two names that have the same [`key`] are equal.
#[inline(always)]
pub(crate) fn confirm(a: &[u8], b: &[u8]) -> bool {
    // The key and the whole words settle the last bytes. A call to `memcmp` would cost every caller its registers.
    a.len() == b.len()
        && (a.len() <= 8
            || a.as_chunks::<8>()
                .0
                .iter()
                .zip(b.as_chunks::<8>().0)
                .all(|(a, b)| a == b))
}

/// A name's key, the name, and its value.
type Slot<T> = (u64, &'static str, T);

/// A read-only hash table from names to small values.
pub(crate) struct NameIndex<T> {
    /// Probes run forwards without wrapping, and the last slot is empty.
    slots: Box<[Option<Slot<T>>]>,
    seed: u8,
    shift: u8,
}

impl<T: Copy> NameIndex<T> {
    /// Where a name is repeated, the first entry is found.
    pub(crate) fn new(entries: Vec<(&'static str, T)>) -> Self {
        let mut best = Self::seeded(&entries, 0);
        for seed in 1..16 {
            if best.0 > 0 {
                best =
                    std::cmp::min_by_key(best, Self::seeded(&entries, seed * 4), |layout| layout.0);
            }
        }
        best.1
    }

    /// The table for one seed, and how many extra probes it takes to find every name.
    fn seeded(entries: &[(&'static str, T)], seed: u8) -> (usize, Self) {
        let size = (entries.len() * 4).next_power_of_two().max(2);
        let shift = 64 - size.trailing_zeros() as u8;
        let (mut slots, mut probes) = (vec![None; size + 1], 0);
        for &(name, value) in entries {
            let key = key(name.as_bytes());
            let mut at = slot(key, seed, shift);
            while slots[at].is_some() {
                (at, probes) = (at + 1, probes + 1);
            }
            slots[at] = Some((key, name, value));
            if at + 1 == slots.len() {
                slots.push(None);
            }
        }
        (
            probes,
            Self {
                slots: slots.into(),
                seed,
                shift,
            },
        )
    }

    #[inline(always)]
    pub(crate) fn get(&self, name: &str) -> Option<T> {
        let key = key(name.as_bytes());
        let mut at = slot(key, self.seed, self.shift);
        loop {
            let &(stored_key, stored, value) = self.slots.get(at)?.as_ref()?;
            if stored_key == key && confirm(name.as_bytes(), stored.as_bytes()) {
                return Some(value);
            }
            unlikely();
            at += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_changed_byte_makes_another_name() {
        for len in 1..40 {
            let name = vec![b'a'; len];
            for at in 0..len {
                let mut other = name.clone();
                other[at] = b'b';
                assert_ne!(key(&name), key(&other), "length {len}, byte {at}");
            }
        }
    }

    #[test]
    fn long_names_that_share_a_key_are_told_apart() {
        for len in 9..40 {
            let name = vec![b'a'; len];
            for at in 0..len - 8 {
                // Change one byte, then cancel its effect on the key in the last word.
                let mut other = name.clone();
                other[at] = b'b';
                let difference = (key(&name) ^ key(&other)).to_le_bytes();
                other[len - 8..]
                    .iter_mut()
                    .zip(difference)
                    .for_each(|(byte, flip)| *byte ^= flip);
                assert!(
                    len % 8 != 0 || key(&name) == key(&other),
                    "length {len}, byte {at}"
                );
                assert!(
                    !confirm(&name, &other) && confirm(&other, &other),
                    "length {len}, byte {at}"
                );
            }
        }
    }

    #[test]
    fn names_that_share_a_key_are_told_apart_by_length() {
        assert_eq!(key(b"a"), key(b"aa"));
        let index = NameIndex::new(vec![("a", 1), ("aa", 2), ("aaaa", 4), ("a", 9)]);
        let found = ["a", "aa", "aaa", "aaaa", "aaaaa", ""].map(|name| index.get(name));
        assert_eq!(found, [Some(1), Some(2), None, Some(4), None, None]);
    }
}
