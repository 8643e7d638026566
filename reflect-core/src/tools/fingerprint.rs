//! Hashing any value by its content, to find the likely equal ones among many.

use core::hash::{Hash, Hasher};

use super::key_index::can_be_searched;
use super::place::{Place, is_unsized};
use crate::base::platform::HashMap;
use crate::base::platform::{FixedHasher, fixed_hasher};
use crate::base::prelude::*;
use crate::{Kind, Result, Value};

/// How many levels of a value count towards its fingerprint. This also ends cycles.
const MAX_DEPTH: usize = 64;

/// Takes fingerprints of values that stay borrowed for as long as it lives.
#[derive(Default)]
pub(super) struct Fingerprints {
    /// Those of shared values, by the depth at which they were met. There can be exponentially more
    /// ways through a graph than it has nodes.
    shared: HashMap<(Place, usize), u64>,
    unreliable: bool,
}

impl Fingerprints {
    pub(super) fn of(&mut self, value: Value<'_>) -> u64 {
        self.at_depth(value, 0)
    }

    /// Whether, of the values so far, any that `deep_equal` finds equal have one fingerprint.
    ///
    /// That is not sure once a part is opaque, since equal values may print differently, or cannot
    /// be read.
    pub(super) fn are_reliable(&self) -> bool {
        !self.unreliable
    }

    fn at_depth(&mut self, value: Value<'_>, depth: usize) -> u64 {
        let mut hasher = fixed_hasher();
        if depth < MAX_DEPTH && self.hash(value, depth + 1, &mut hasher).is_err() {
            self.unreliable = true;
        }
        hasher.finish()
    }

    /// The fingerprint of a part. It is remembered if the part `is_shared`.
    fn of_part(&mut self, part: Value<'_>, is_shared: bool, depth: usize) -> u64 {
        // Only a slice's length can be read, so other unsized values cannot be told apart by place.
        if !is_shared || is_unsized(part.ty()) && part.kind() != Kind::Slice {
            return self.at_depth(part, depth);
        }
        let key = (Place::of(&part), depth);
        if let Some(&known) = self.shared.get(&key) {
            return known;
        }
        let fingerprint = self.at_depth(part, depth);
        self.shared.insert(key, fingerprint);
        fingerprint
    }

    fn hash(&mut self, value: Value<'_>, depth: usize, hasher: &mut FixedHasher) -> Result<()> {
        let is_shared = value.ty().may_share();
        match value.kind() {
            _ if value.is_nil() => {}
            Kind::Struct | Kind::Tuple | Kind::Enum => {
                if value.kind() == Kind::Enum {
                    value.variant()?.index().hash(hasher);
                }
                for (_, field) in value.fields()? {
                    self.at_depth(field, depth).hash(hasher);
                }
            }
            Kind::Array | Kind::Slice => {
                for element in value.iter()? {
                    self.of_part(element, is_shared, depth).hash(hasher);
                }
            }
            Kind::Map | Kind::Set => self.hash_entries(value, depth)?.hash(hasher),
            Kind::Cell => self.at_depth(value.borrow()?.value(), depth).hash(hasher),
            Kind::Pointer if value.ty().is_weak() => {
                let target = value.borrow()?;
                self.of_part(target.value(), true, depth).hash(hasher);
            }
            Kind::Pointer | Kind::Option | Kind::Interface => {
                self.of_part(value.elem()?, is_shared, depth).hash(hasher);
            }
            _ => self.hash_leaf(&value, hasher)?,
        }
        Ok(())
    }

    /// A sum over the entries, so that their order does not count.
    fn hash_entries(&mut self, map: Value<'_>, depth: usize) -> Result<u64> {
        // A map that can be searched finds keys by their own `Eq`, which may ignore a part of them.
        self.unreliable |= can_be_searched(&map);
        let is_set = map.kind() == Kind::Set;
        let is_shared = map.ty().may_share();
        let mut sum = 0u64;
        for (key, value) in map.entries()? {
            let mut hasher = fixed_hasher();
            self.of_part(key, is_shared, depth).hash(&mut hasher);
            if !is_set {
                self.of_part(value, is_shared, depth).hash(&mut hasher);
            }
            sum = sum.wrapping_add(hasher.finish());
        }
        Ok(sum)
    }

    fn hash_leaf(&mut self, value: &Value<'_>, hasher: &mut FixedHasher) -> Result<()> {
        match value.kind() {
            Kind::String => value.str()?.hash(hasher),
            Kind::Bool => value.bool()?.hash(hasher),
            Kind::Char => value.char()?.hash(hasher),
            kind if kind.is_int() => value.int128()?.hash(hasher),
            kind if kind.is_uint() => value.uint128()?.hash(hasher),
            kind if kind.is_float() => float_bits(value.float()?).hash(hasher),
            kind if kind.is_complex() => {
                let (re, im) = value.complex()?;
                (float_bits(re), float_bits(im)).hash(hasher);
            }
            _ => {
                self.unreliable = true;
                if let Some(own) = value.own_debug() {
                    format!("{own:?}").hash(hasher);
                } else if let Some(own) = value.own_display() {
                    own.to_string().hash(hasher);
                }
            }
        }
        Ok(())
    }
}

/// The bits of a number, with one pattern for both zeros, which are equal.
fn float_bits(number: f64) -> u64 {
    if number == 0.0 { 0 } else { number.to_bits() }
}
