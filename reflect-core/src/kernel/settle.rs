//! Dropping a user's value before a result is returned.

use super::bits::DROP;
use super::words::fetch;
use crate::{Any, Result};

/// Runs `operation`, drops `operand`, and only then returns.
///
/// Rust leaks a function's return value if a local's destructor panics on the way out. Here the result is still a
/// local, so it is dropped: safety rule 9.
#[inline(always)]
pub(crate) fn settle<O, R>(mut operand: O, operation: impl FnOnce(&mut O) -> R) -> R {
    let result = operation(&mut operand);
    drop(operand);
    result
}

/// Runs `step`, and gives `value` back beside its result. If it fails, `value` is dropped as by [`settle`].
#[inline(always)]
pub(crate) fn keep<T, R>(mut value: T, step: impl FnOnce(&mut T) -> Result<R>) -> Result<(T, R)> {
    match step(&mut value) {
        Ok(result) => Ok((value, result)),
        Err(cause) => {
            drop(value);
            Err(cause)
        }
    }
}

/// Fills `whole` and gives it. If that fails, what was filled is dropped as by [`settle`].
#[inline(always)]
pub(crate) fn filled<T>(whole: T, fill: impl FnOnce(&mut T) -> Result<()>) -> Result<T> {
    keep(whole, fill).map(|(whole, ())| whole)
}

/// [`settle`] for a call. An array of arguments costs nothing unless one is left that has a destructor.
#[inline(always)]
pub(crate) fn settle_call<'a, A: AsMut<[Any<'a>]>>(
    mut arguments: A,
    call: impl FnOnce(&mut [Any<'a>]) -> Result<Any<'a>>,
) -> Result<Any<'a>> {
    #[cold]
    #[inline(never)]
    fn slowly<A, R>(arguments: A, result: R) -> R {
        drop(arguments);
        result
    }
    let slice = arguments.as_mut();
    let result = call(slice);
    if may_have_destructor::<A>() || slice.iter().any(|argument| argument.bits().any(DROP)) {
        return fetch(|| slowly(arguments, result.map(Any::moved)));
    }
    result
}

/// Whether a container may drop more than its arguments. The answer is a constant.
///
/// An array is told by its name, since a type that borrows has no `TypeId`. Should the compiler spell it otherwise,
/// calls only get slower.
#[inline(always)]
fn may_have_destructor<A>() -> bool {
    std::mem::needs_drop::<A>() && !matches!(std::any::type_name::<A>().as_bytes(), [b'[', ..])
}
