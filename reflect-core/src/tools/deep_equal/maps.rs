//! Comparing maps and sets.

use super::{
    Stop, Task, Verdict, Walk, compare_roots, equal_if, equal_reads, equal_texts, unknown,
};
use crate::base::prelude::*;
use crate::tools::key_index::{Entry, KeyIndex, can_be_searched};
use crate::{Kind, Type, Value};

/// How many comparisons of keys may be under way inside one another. Each takes stack.
const MAX_NESTED_TRIALS: u32 = 64;

impl<'s> Walk<'s, '_> {
    pub(super) fn maps(&mut self, a: Value<'s>, b: Value<'s>, depth: u32) -> Verdict {
        equal_if(a.len().map_err(unknown)? == b.len().map_err(unknown)?)?;
        if can_be_searched(&a) && can_be_searched(&b) {
            self.run_all(pair_by_lookup(a, b)?, depth)
        } else {
            let tasks = self.pair_by_content(a, b)?;
            self.run_all(tasks.into_iter(), depth)
        }
    }

    /// Pairs the entries of two maps without running the code of their keys' type.
    fn pair_by_content(&self, a: Value<'s>, b: Value<'s>) -> Result<Vec<Task<'s>>, Stop> {
        let is_map = a.kind() == Kind::Map;
        let mut index = KeyIndex::new(b).map_err(unknown)?;
        let mut tasks = Vec::new();
        for (key, value) in a.entries().map_err(unknown)? {
            let other_value = match index.take_only_candidate(&key) {
                // If these keys differ then so do the maps, so they are compared like any parts.
                Some((other_key, other_value)) => {
                    tasks.push(Task::Compare(key, other_key));
                    other_value
                }
                None => self.find_by_trial(&key, &mut index)?,
            };
            if is_map {
                tasks.push(Task::Compare(value, other_value));
            }
        }
        Ok(tasks)
    }

    /// The value for `key`, found by comparing it with each candidate in a walk of its own.
    fn find_by_trial(&self, key: &Value<'_>, index: &mut KeyIndex<'s>) -> Result<Value<'s>, Stop> {
        if self.nested_trials == MAX_NESTED_TRIALS {
            return Err(Stop::Unknown);
        }
        let mut failure = Stop::Different;
        let mut matches = |(candidate, _): &Entry<'s>| {
            let verdict = compare_roots(key.view(), candidate.view(), self.nested_trials + 1);
            if verdict == Err(Stop::Unknown) {
                failure = Stop::Unknown;
            }
            verdict.is_ok()
        };
        let found = index
            .take_similar(key, &mut matches)
            .or_else(|| index.take_dissimilar(&mut matches));
        found.map(|(_, value)| value).ok_or(failure)
    }
}

/// Pairs the values of two maps by looking up each key of one in the other.
fn pair_by_lookup<'s>(a: Value<'s>, b: Value<'s>) -> Result<impl Iterator<Item = Task<'s>>, Stop> {
    let is_set = a.kind() == Kind::Set;
    // A map of the user's own may lend values that others lead to as well.
    let is_shared = a.ty().may_share();
    let (b, whole_b) = b.share();
    let mut in_step = has_plain_keys(&a).then(|| b.entries().ok()).flatten();
    let entries = a.entries().map_err(unknown)?;
    let tasks = entries
        .zip(repeat(whole_b))
        .filter_map(move |((key, value), b)| {
            // Sorted maps list their keys in one order, and need no lookup for as long as those agree.
            let found = match in_step.as_mut().and_then(Iterator::next) {
                Some((other_key, other_value)) if is_same_plain_key(&key, &other_key) => {
                    Ok(other_value)
                }
                _ => {
                    in_step = None;
                    b.map_index(key)
                }
            };
            match found {
                Ok(_) if is_set => None,
                Ok(other_value) => Some(Task::CompareTargets {
                    a: value,
                    b: other_value,
                    is_shared,
                }),
                Err(_) => Some(Task::Differ),
            }
        });
    Ok(tasks)
}

/// Whether the keys are built-in strings or integers, whose `Eq` is known, in a built-in map.
fn has_plain_keys(map: &Value<'_>) -> bool {
    let ty = map.ty();
    let is_plain = |key: Type| {
        (key.kind() == Kind::String || key.kind().is_integer()) && key.underlying() == key
    };
    !ty.may_share() && ty.key().or(ty.elem()).is_some_and(is_plain)
}

fn is_same_plain_key(a: &Value<'_>, b: &Value<'_>) -> bool {
    match a.kind() {
        Kind::String => equal_texts(a, b).is_ok(),
        _ => equal_reads(a.plain_bytes(), b.plain_bytes()).is_ok(),
    }
}

/// The same value again and again, each time with its whole lifetime.
fn repeat(value: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    let mut kept = Some(value);
    core::iter::from_fn(move || {
        let (given, rest) = kept.take()?.share();
        kept = Some(rest);
        Some(given)
    })
}
