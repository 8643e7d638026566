//! Dropping an operand before a result is returned.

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

/// [`settle`] for a call, which pays for it only if some argument is left that has a destructor.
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
    if slice.iter().any(|argument| argument.bits().any(DROP)) {
        return fetch(|| slowly(arguments, result.map(Any::moved)));
    }
    result
}
