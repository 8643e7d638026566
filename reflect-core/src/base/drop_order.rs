//! Dropping a user's value before a result is returned.
//!
//! Rust leaks a function's return value if a local's destructor panics on the way out. These
//! functions drop the local while the result is still a local too, so that nothing leaks: safety
//! rule 9.

use crate::base::prelude::*;

/// Runs `operation`, drops `operand`, and only then returns.
#[inline(always)]
pub(crate) fn drop_before_return<O, R>(mut operand: O, operation: impl FnOnce(&mut O) -> R) -> R {
    let result = operation(&mut operand);
    drop(operand);
    result
}

/// Gives `first` together with what `second` makes. If that fails, `first` is dropped.
#[inline(always)]
pub(crate) fn try_pair<T, R, E>(
    mut first: T,
    second: impl FnOnce(&mut T) -> Result<R, E>,
) -> Result<(T, R), E> {
    match second(&mut first) {
        Ok(second) => Ok((first, second)),
        Err(cause) => {
            drop(first);
            Err(cause)
        }
    }
}

/// Fills `whole` and gives it. If that fails, what was filled is dropped.
#[inline(always)]
pub(crate) fn try_fill<T, E>(whole: T, fill: impl FnOnce(&mut T) -> Result<(), E>) -> Result<T, E> {
    try_pair(whole, fill).map(|(whole, ())| whole)
}

/// Every item, or the first error. The items before an error are dropped.
pub(crate) fn try_collect<T, E>(
    mut items: impl Iterator<Item = Result<T, E>>,
) -> Result<Vec<T>, E> {
    let collected = Vec::with_capacity(items.size_hint().0);
    try_fill(collected, |collected| {
        items.try_for_each(|item| item.map(|item| collected.push(item)))
    })
}
