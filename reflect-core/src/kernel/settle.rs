//! Dropping an operand before a result is returned.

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
