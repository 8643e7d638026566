//! Reading maps.

use std::collections::HashMap;
use std::fmt;

use serde::de::{Error, MapAccess, Visitor};

use super::key::ScalarAsMap;
use super::{MergeSeed, to_format_error};
use crate::{Any, deep_equal};

/// Merges entries into a map.
pub(super) struct MapVisitor<'m, 'a>(pub(super) &'m mut MergeSeed<'a>);

impl<'de> Visitor<'de> for MapVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a map for {}", self.0.seed.plan.ty)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let first_key = self.next_key(&mut input)?;
        match first_key.as_ref().and_then(scalar_as_map) {
            Some(scalar) => Err(self.0.seed.context.wrong_form(scalar.unexpected(), &self)),
            None => self.merge_entries(first_key, input),
        }
    }
}

/// The scalar that a map with this first key stands for.
pub(super) fn scalar_as_map(key: &Any<'_>) -> Option<ScalarAsMap> {
    ScalarAsMap::with_key(key.value().str().ok()?)
}

impl MapVisitor<'_, '_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn next_key<'de, A: MapAccess<'de>>(
        &self,
        input: &mut A,
    ) -> Result<Option<Any<'static>>, A::Error> {
        let keys = self.0.seed.with_plan(self.0.seed.plan.key());
        let key = input.next_key_seed(keys);
        key.map_err(|error| keys.context.tracker.safe_to_show(keys.conceal(error)))
    }

    /// Merges the entry whose key has just been read, and all that follow it.
    pub(super) fn merge_entries<'de, A: MapAccess<'de>>(
        self,
        mut next_key: Option<Any<'static>>,
        mut input: A,
    ) -> Result<(), A::Error> {
        let (values, context) = (self.0.seed.elem(), self.0.seed.context);
        let _level = context.tracker.descend(A::Error::custom)?;
        let mut had_entries = !to_format_error(self.0.target.is_empty())?;
        if had_entries && context.replaces_maps() {
            to_format_error(self.0.target.clear())?;
            had_entries = false;
        }
        // A scalar has nothing to merge, so it replaces the old value with no lookup.
        let merges_values = had_entries && !values.plan.form.is_scalar();
        let mut seen_keys = SeenKeys::default();

        while let Some(key) = next_key {
            let map = &mut self.0.target;
            let in_entry = |error| context.tracker.in_entry(key.value(), values.conceal(error));
            let mut is_known = false;
            let mut is_repeat = false;
            if merges_values || context.is_strict {
                is_known = to_format_error(map.contains(key.view()))?;
                // A map that started empty has only the keys that the input gave.
                let was_given = !had_entries || !seen_keys.insert(&key);
                is_repeat = is_known && was_given;
            }
            if is_repeat && context.is_strict {
                let error = Error::custom("repeated key; give it once");
                return Err(in_entry(context.tracker.safe_to_show(error)));
            }

            if is_known && merges_values {
                let _scope = is_repeat.then(|| context.enter_repeat());
                let old = to_format_error(map.reborrow().map_index(key.view()))?;
                let read = input.next_value_seed(values.merging_into(old));
                read.map_err(in_entry)?;
            } else {
                let value = input.next_value_seed(values).map_err(in_entry)?;
                to_format_error(map.set_map_index(key, value))?;
            }
            next_key = self.next_key(&mut input)?;
        }
        Ok(())
    }
}

/// The keys that the input has given for a map that already had entries.
///
/// Reflection cannot hash a key, so they are grouped by how they print. A key that cannot be cloned
/// is known by that text alone.
#[derive(Default)]
struct SeenKeys(Option<HashMap<String, Vec<Option<Any<'static>>>>>);

impl SeenKeys {
    /// Adds `key`, and says whether it is new.
    #[inline(never)]
    fn insert(&mut self, key: &Any<'_>) -> bool {
        let groups = self.0.get_or_insert_default();
        let alike = groups.entry(format!("{:?}", key.value())).or_default();
        let is_same = |seen: &Option<Any<'static>>| {
            seen.as_ref()
                .is_none_or(|seen| deep_equal(seen.value(), key.value()))
        };
        if alike.iter().any(is_same) {
            return false;
        }
        alike.push(key.value().to_any().ok());
        true
    }
}
