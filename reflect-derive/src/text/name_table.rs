//! The hash table through which a field is found by its name.
//!
//! gotype computes `name_key` and `home_slot` again at run time. `tests/macros/names.rs` checks
//! that the two agree, on names of every length.

const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A seed is a rotation of the key, so there are 64.
const SEEDS: u8 = 64;

/// A table with linear probing, which never wraps around.
pub(super) struct NameTable {
    pub(super) seed: u8,
    pub(super) shift: u8,
    /// Each is 0 if it is empty, and otherwise one more than the index of a field.
    pub(super) slots: Vec<u16>,
    /// How far the keys are from their home slots, in total.
    displacement: usize,
}

impl NameTable {
    /// The table of these keys, with the first seed that displaces them least.
    pub(super) fn new(keys: &[u64]) -> Self {
        let mut best = Self::with_seed(keys, 0);
        for seed in 1..SEEDS {
            if best.displacement == 0 {
                break;
            }
            let candidate = Self::with_seed(keys, seed);
            if candidate.displacement < best.displacement {
                best = candidate;
            }
        }
        best
    }

    fn with_seed(keys: &[u64], seed: u8) -> Self {
        let homes = (keys.len() * 2).next_power_of_two().max(2);
        let shift = 64 - homes.trailing_zeros() as u8;
        let mut slots = vec![0u16; homes + keys.len() + 1];
        let mut displacement = 0;
        for (index, &key) in keys.iter().enumerate() {
            let home = home_slot(key, seed, shift);
            let distance = slots[home..].iter().take_while(|&&slot| slot != 0).count();
            slots[home + distance] = index as u16 + 1;
            displacement += distance;
        }
        // A search stops at an empty slot, so one must follow the last that is used.
        let last_used = slots.iter().rposition(|&slot| slot != 0);
        let needed = last_used.map_or(0, |last| last + 2);
        slots.truncate(needed.max(homes));
        Self {
            seed,
            shift,
            slots,
            displacement,
        }
    }
}

/// A name as one word. Two names of one length up to eight bytes never share a key.
pub(crate) fn name_key(name: &str) -> u64 {
    let name = name.as_bytes();
    let len = name.len();
    match len {
        0 => 0,
        1..4 => little_endian(&[name[0], name[len / 2], name[len - 1]]),
        4..=8 => little_endian(&name[..4]) | (little_endian(&name[len - 4..]) << 32),
        _ => {
            let mut digest = 0;
            for chunk in name[..len - 1].chunks_exact(8) {
                digest ^= little_endian(chunk);
                digest = digest.wrapping_mul(MULTIPLIER).rotate_left(29);
            }
            digest ^ little_endian(&name[len - 8..])
        }
    }
}

/// Reads up to eight bytes as a number.
fn little_endian(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word[..bytes.len()].copy_from_slice(bytes);
    u64::from_le_bytes(word)
}

fn home_slot(key: u64, seed: u8, shift: u8) -> usize {
    let hash = key.rotate_left(seed.into()).wrapping_mul(MULTIPLIER);
    (hash >> shift) as usize
}
