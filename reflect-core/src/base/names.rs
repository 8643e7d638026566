//! Hashing and comparing the short names of fields, methods and tag keys.
//!
//! Soundness does not rest on any of this: a wrong answer here would only find another member.

use crate::base::prelude::*;

const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Digests a name. Two names of one length, up to 8 bytes, are equal exactly when their keys are.
///
/// gotype-derive has a twin of this and of [`slot`], with which it lays out each struct's index.
#[inline(always)]
pub const fn key(name: &[u8]) -> u64 {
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

/// Mixes a key, so that its highest bits can choose a slot.
#[inline(always)]
pub const fn spread(key: u64, seed: u8) -> u64 {
    key.rotate_left(seed as u32).wrapping_mul(SPREAD)
}

/// Where a probe for `key` starts, in a table of `2^(64 - shift)` slots.
#[inline(always)]
pub const fn slot(key: u64, seed: u8, shift: u8) -> usize {
    spread(key, seed).wrapping_shr(shift as u32) as usize
}

/// Whether two names that have the same [`key`] are equal.
#[inline(always)]
pub fn confirm(a: &[u8], b: &[u8]) -> bool {
    // Equal keys and equal whole words leave no room for the last bytes to differ. A call to
    // `memcmp` would cost every caller its registers.
    a.len() == b.len()
        && (a.len() <= 8
            || a.as_chunks::<8>()
                .0
                .iter()
                .zip(b.as_chunks::<8>().0)
                .all(|(a, b)| a == b))
}

/// `stored == wanted`, with no call to `memcmp` if `wanted` is short.
#[inline(always)]
pub fn equal(stored: &[u8], wanted: &[u8]) -> bool {
    match wanted.len() {
        len if len != stored.len() => false,
        len @ ..=8 => key(&stored[..len]) == key(wanted),
        _ => stored == wanted,
    }
}

/// A name's key, the name, and its value.
type Slot<T> = (u64, &'static str, T);

/// A read-only hash table from names to small values.
pub struct NameIndex<T> {
    /// Probes run forwards without wrapping, and the last slot is empty.
    slots: Box<[Option<Slot<T>>]>,
    seed: u8,
    shift: u8,
}

impl<T: Copy> NameIndex<T> {
    /// Where a name is repeated, the first entry is found.
    pub fn new(entries: Vec<(&'static str, T)>) -> Self {
        let (mut fewest_probes, mut best) = Self::seeded(&entries, 0);
        for seed in (4..64).step_by(4) {
            if fewest_probes == 0 {
                break;
            }
            let (probes, table) = Self::seeded(&entries, seed);
            if probes < fewest_probes {
                (fewest_probes, best) = (probes, table);
            }
        }
        best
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
    pub fn get(&self, name: &str) -> Option<T> {
        let key = key(name.as_bytes());
        let mut at = slot(key, self.seed, self.shift);
        loop {
            let &(stored_key, stored, value) = self.slots.get(at)?.as_ref()?;
            if stored_key == key && confirm(name.as_bytes(), stored.as_bytes()) {
                return Some(value);
            }
            at += 1;
        }
    }
}

#[cfg(test)]
#[path = "names_tests.rs"]
mod tests;
